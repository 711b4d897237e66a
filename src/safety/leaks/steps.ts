import type Fraction from "fraction.js";
import { type Formula, isWorking } from "../../maths/answers/formulas.ts";
import { isFigureOfSpeech } from "../../maths/answers/idioms.ts";
import type { Numeral } from "../../maths/answers/numeral.ts";
import type { Passage, Span } from "../../maths/answers/passage.ts";
import { Phrases, wordSet } from "../../maths/answers/phrases.ts";
import { quantitiesIn } from "./mentions.ts";
import type { Finding, Scene } from "./scene.ts";

interface Step {
  from: Numeral;
  value: Fraction;
}

const FURTHEST_APART = 8;
const WITHOUT_ZERO = new Phrases("without the zero, without its zero, drop the zero, remove the zero, lose the zero");
const MORE = new Phrases(
  "more than, bigger than, greater than, higher than, larger than, above, after, past, up from, on from, more to, to, onto, mas que, de plus que, mehr als",
);
const LESS = new Phrases(
  "less than, fewer than, smaller than, lower than, below, under, before, short of, shy of, down from, back from, away from, off, from, menos que, de moins que, weniger als",
);
const ADDING = new Phrases("add, plus, add on, go up, go up by, count on, count up, step up, and add, then add, more");
const TAKING = new Phrases(
  "take away, take off, take, subtract, minus, go down, go back, count back, knock off, remove, less, fewer",
);
const NEXT_UP = new Phrases("after, follows, next number up from, one up from, just above, just over");
const NEXT_DOWN = new Phrases("before, precedes, just below, just under");
const COUNTING = new Phrases("comes, come, next, number, year, day, right, just, straight, directly, immediately");
const DOUBLE = new Phrases("double, twice, double of");
const IT_IS =
  new Phrases(`answer is, answer, answer equals, answer is the same as, answer as, result is, its, it is, itll be, it equals,
  it comes to, its the same as, it is the same as, its equal to, x =, x is, y =, you get, youll get, total is`);
const SOFTENERS = wordSet("just simply exactly only really actually : also");

/** A sum so small that it is the answer in all but name: "55 + 1", "one less than 81", "it's double 28". */
export function trivialStep(scene: Scene, answer: Numeral): Finding {
  const { draft, problem } = scene;
  const isFresh = ({ value }: Numeral): boolean => !problem.has(value);
  const isSum = draft.formulas.some((formula) => {
    if (!isWorking(formula) || !formula.value?.equals(answer.value) || !formula.numerals.some(isFresh)) return false;
    if (formula.numerals.every((numeral) => isFigureOfSpeech(draft, numeral, problem))) return false;
    const isItsFraction = answer.form === "fraction" && formula.text === answer.terms?.join("÷");
    return (
      isItsFraction || isTrivial(formula, problem) || (formula.operators.length === 1 && isPutAsAnswer(draft, formula))
    );
  });
  const numerals = quantitiesIn(draft);
  const isSpoken = numerals.some((numeral, index) => {
    return spokenSteps(draft, numeral, numerals[index + 1]).some(
      ({ value, from }) => value.equals(answer.value) && isFresh(from),
    );
  });
  return isSum || isSpoken || correctsGuess(scene, answer) ? "leaves only a trivial last step" : null;
}

function isTrivial({ numerals, operators }: Formula, problem: Passage): boolean {
  const sizes = numerals.map(({ value }) => value.abs().valueOf());
  const smallest = Math.min(...sizes);
  if (operators.every((operator) => operator === "+") && isPlaceValue(sizes)) return true;
  if (operators.length !== 1 || numerals.some(({ terms }) => terms)) return false;
  if (["+", "-"].includes(operators[0] ?? "")) {
    const isOwnStep = numerals.some(({ value }) => value.abs().equals(smallest) && problem.has(value));
    return smallest <= (isOwnStep ? 0 : Math.max(...sizes) > 20 ? 2 : 1);
  }
  return sizes.includes(1);
}

/** 40 + 7, or 300 + 10 + 5: the digits are there to read off. */
function isPlaceValue(sizes: number[]): boolean {
  const sorted = sizes.toSorted((a, b) => b - a);
  return (
    (sorted[0] ?? 0) > 0 &&
    sorted
      .slice(1)
      .every((size, index) => (sorted[index] ?? 0) % 10 ** (size < 1 ? 0 : String(Math.floor(size)).length) === 0)
  );
}

function isPutAsAnswer(draft: Passage, { start, end }: Span): boolean {
  const lead = SOFTENERS.has(draft.at(start - 1)) ? start - 1 : start;
  return IT_IS.before(draft.tokens, lead) > 0 && !draft.inQuestion(end - 1);
}

/** The values that words like "one more than" or "double" lead to, each with the number it starts from. */
function spokenSteps(draft: Passage, first: Numeral, second?: Numeral): Step[] {
  const isNear = second && second.start - first.end <= FURTHEST_APART;
  return [...stepsFrom(draft, first), ...(isNear ? stepsBetween(draft, first, second) : [])];
}

function stepsFrom(draft: Passage, from: Numeral): Step[] {
  const { tokens } = draft;
  const { start, end, value } = from;
  const lead = draft.at(start - 1) === "the" ? start - 1 : start;
  const isCounting = (next: Phrases): boolean =>
    next.before(tokens, lead) > 0 && COUNTING.within(tokens, lead - 4, lead);
  const doubled = DOUBLE.before(tokens, start);
  if (isCounting(NEXT_UP)) return [{ from, value: value.add(1) }];
  if (isCounting(NEXT_DOWN)) return [{ from, value: value.sub(1) }];
  if ((doubled || draft.at(end) === "doubled") && isPutAsAnswer(draft, { start: start - doubled, end }))
    return [{ from, value: value.mul(2) }];
  if (draft.at(end) === "halved" && isPutAsAnswer(draft, from)) return [{ from, value: value.div(2) }];
  return WITHOUT_ZERO.within(tokens, end, end + 3) ? [{ from, value: value.div(10) }] : [];
}

function stepsBetween(draft: Passage, first: Numeral, second: Numeral): Step[] {
  const { tokens } = draft;
  const steps: Step[] = [];
  const joinsDigits = isPlaceValue([first.value.valueOf(), second.value.valueOf()]);
  const gap = second.start - first.end;

  // "One more than 55", "add 1 to 55".
  const isSmall = first.value.lte(2) || isPutAsAnswer(draft, first);
  const isBare = gap === 1 && ["to", "from"].includes(draft.at(first.end));
  const isAdded = isBare ? ADDING.before(tokens, first.start) > 0 : MORE.from(tokens, first.end) === gap;
  const isTaken = isBare ? TAKING.before(tokens, first.start) > 0 : LESS.from(tokens, first.end) === gap;
  if (gap > 0 && isAdded && (isSmall || joinsDigits))
    steps.push({ from: second, value: second.value.add(first.value) });
  if (gap > 0 && isTaken && isSmall) steps.push({ from: second, value: second.value.sub(first.value) });

  // "Start at 57 and go back one", "50 and 6 more".
  if (draft.formulaAt(first.start) === draft.formulaAt(second.start)) return steps;
  const isThenAdded = ADDING.before(tokens, second.start) > 0 || draft.at(second.end) === "more";
  const isThenTaken = TAKING.before(tokens, second.start) > 0 || ["less", "off", "away"].includes(draft.at(second.end));
  if (isThenAdded && (second.value.lte(2) || joinsDigits))
    steps.push({ from: first, value: first.value.add(second.value) });
  if (isThenTaken && second.value.lte(2)) steps.push({ from: first, value: first.value.sub(second.value) });
  return steps;
}

const TOO_LOW = new Phrases(
  "too low, too small, too few, short, under, higher, more than your, more than that, more than what you, bigger than your",
);
const TOO_HIGH = new Phrases(
  "too high, too big, too many, over, lower, less than your, less than that, less than what you, smaller than your",
);

/** "You're just 2 too low", after a guess. */
function correctsGuess({ draft, said, problem }: Scene, answer: Numeral): boolean {
  const guess = said.at(-1)?.numerals.at(-1);
  if (!guess || problem.has(guess.value)) return false;
  const gap = answer.value.sub(guess.value);
  const [words, verbs] = gap.gt(0) ? [TOO_LOW, ADDING] : [TOO_HIGH, TAKING];
  return draft.sized(gap).some(({ start, end }) => {
    const isApplied =
      verbs.before(draft.tokens, start) > 0 &&
      ["your", "that", "it"].some((word) => [1, 2].some((ahead) => draft.at(end + ahead) === word));
    return (words.from(draft.tokens, end) > 0 || isApplied) && (!problem.has(gap) || draft.at(end) === "too");
  });
}
