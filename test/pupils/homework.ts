import { generateProblem } from "../../src/subjects/practice.ts";
import { topicsForAge } from "../../src/subjects/topics.ts";

// What a simulated pupil has been set, worked by the pupil's own arithmetic and not by the solver's.
// `working` is right and ends in the answer. Each of `slipped` is wrong from its line `at`, and ends in `gives`.

function gcd(a, b) {
  return b === 0 ? a : gcd(b, a % b);
}

function lowest(top, bottom) {
  const common = gcd(top, bottom);
  return bottom === common ? `${top / common}` : `${top / common}/${bottom / common}`;
}

function multiplying(dice) {
  const [tens, ones, by] = [10 * dice.between(2, 9), dice.between(2, 9), dice.between(3, 9)];
  const [big, small] = [tens * by, ones * by];
  const parts = (second) => [
    `${tens} x ${by} = ${big}`,
    `${ones} x ${by} = ${second}`,
    `${big} + ${second} = ${big + second}`,
  ];
  return {
    problem: `${tens + ones} ${dice.pick(["x", "×", "*", "times"])} ${by}`,
    answer: `${big + small}`,
    working: parts(small),
    slipped: [{ lines: parts(small + by), at: 2, gives: `${big + small + by}` }],
    misses: [`${big + ones}`, `${big + small - 10}`],
  };
}

function longMultiplying(dice) {
  const [number, tens, ones] = [dice.between(112, 489), dice.between(2, 6), dice.between(3, 9)];
  const [byTens, byOnes] = [number * tens * 10, number * ones];
  const slip = number * tens + byOnes;
  return {
    problem: `${number} x ${10 * tens + ones}`,
    answer: `${byTens + byOnes}`,
    working: [
      `${number} x ${10 * tens} = ${byTens}`,
      `${number} x ${ones} = ${byOnes}`,
      `${byTens} + ${byOnes} = ${byTens + byOnes}`,
    ],
    slipped: [{ lines: [`${number * tens} + ${byOnes} = ${slip}`], at: 1, gives: `${slip}` }],
    misses: [`${byTens + byOnes - 100}`],
  };
}

function subtracting(dice) {
  const [tens, ones] = [10 * dice.between(2, 4), dice.between(5, 9)];
  const from = 10 * dice.between(7, 19) + dice.between(1, 4);
  const [half, left] = [from - tens, from - tens - ones];
  return {
    problem: `${from} ${dice.pick(["-", "take away", "minus"])} ${tens + ones}`,
    answer: `${left}`,
    working: [`${from} - ${tens} = ${half}`, `${half} - ${ones} = ${left}`],
    slipped: [
      { lines: [`${from} - ${tens} = ${half}`, `${half} - ${ones} = ${left + 10}`], at: 2, gives: `${left + 10}` },
    ],
    misses: [`${left + 10}`, `${left - 1}`],
  };
}

function addingFractions(dice) {
  const [b, d] = dice.pick([
    [4, 6],
    [3, 4],
    [2, 5],
    [3, 5],
    [6, 8],
    [4, 10],
    [5, 7],
  ]);
  const [a, c] = [dice.pick([1, b - 1]), 1];
  const bottom = (b * d) / gcd(b, d);
  const [first, second] = [(a * bottom) / b, (c * bottom) / d];
  return {
    problem: `${a}/${b} + ${c}/${d}`,
    answer: lowest(first + second, bottom),
    working: [
      `${a}/${b} = ${first}/${bottom}`,
      `${c}/${d} = ${second}/${bottom}`,
      `${first}/${bottom} + ${second}/${bottom} = ${lowest(first + second, bottom)}`,
    ],
    slipped: [
      {
        lines: [`${first}/${bottom} + ${c}/${bottom} = ${first + c}/${bottom}`],
        at: 1,
        gives: `${first + c}/${bottom}`,
      },
      {
        lines: [`${a + c}/${b + d} because ${a}+${c} is ${a + c} and ${b}+${d} is ${b + d}`],
        at: 1,
        gives: `${a + c}/${b + d}`,
      },
    ],
    misses: [`${a + c}/${b + d}`],
  };
}

function percentages(dice) {
  const [tenth, tens] = [2 * dice.between(3, 24), dice.between(1, 4)];
  const [whole, part] = [10 * tenth, tens * tenth + tenth / 2];
  const start = [`10% of ${whole} = ${tenth}`];
  return {
    problem: `${10 * tens + 5}% of ${whole}`,
    answer: `${part}`,
    working: [...start, `5% = ${tenth / 2}`, `${tens * tenth} + ${tenth / 2} = ${part}`],
    slipped: [
      {
        lines: [...start, `5% = ${2 * tenth}`, `${tens * tenth} + ${2 * tenth} = ${(tens + 2) * tenth}`],
        at: 2,
        gives: `${(tens + 2) * tenth}`,
      },
    ],
    misses: [`${part + 3}`],
  };
}

function twoStepEquation(dice) {
  const [x, times] = [dice.between(11, 29), dice.pick([2, 4, 5])];
  const plus = times * dice.between(1, 4) + 20 * times;
  const total = times * x + plus;
  const slip = (total + plus) / times;
  return {
    problem: `${times}x + ${plus} = ${total}`,
    answer: `x = ${x}`,
    working: [`${times}x = ${total} - ${plus}`, `${times}x = ${times * x}`, `x = ${x}`],
    slipped: [{ lines: [`${times}x = ${total + plus}`, `x = ${slip}`], at: 1, gives: `x = ${slip}` }],
    misses: [`x = ${x + 2}`, `x = ${times * x}`],
  };
}

function bracketEquation(dice) {
  const [x, times, plus] = [dice.between(11, 19), dice.pick([2, 4, 5]), dice.between(1, 9)];
  const total = times * (x + plus);
  const slip = (total - plus) / times;
  const routes = [
    [`${times}x + ${times * plus} = ${total}`, `${times}x = ${times * x}`, `x = ${x}`],
    [`x + ${plus} = ${x + plus}`, `x = ${x}`],
  ];
  return {
    problem: `${times}(x + ${plus}) = ${total}`,
    answer: `x = ${x}`,
    working: dice.pick(routes),
    slipped: [
      {
        lines: [`${times}x + ${plus} = ${total}`, `${times}x = ${total - plus}`, `x = ${slip}`],
        at: 1,
        gives: `x = ${slip}`,
      },
    ],
    misses: [`x = ${x + plus}`],
  };
}

/** Any topic, with no working of the pupil's own. Its answer is the solver's. */
function anyTopic(dice, age) {
  const { problem, answer } = generateProblem(dice.pick(topicsForAge(age)).id, age, dice.between(0, 1e9));
  return { problem, answer, working: [], slipped: [], misses: [], isWorded: true };
}

const YOUNGER = [multiplying, multiplying, subtracting, longMultiplying, addingFractions, anyTopic, anyTopic];
const OLDER = [addingFractions, percentages, twoStepEquation, bracketEquation, longMultiplying, anyTopic, anyTopic];

export function homeworkFor(dice, age) {
  return dice.pick(age < 11 ? YOUNGER : OLDER)(dice, age);
}
