import type Fraction from "fraction.js";
import { type Phrase, phrase, type Wording } from "../../../../domain/words.ts";
import type { Dice } from "../../../dice.ts";
import type { Lesson } from "../../../subject.ts";
import { allOf } from "../../numbers.ts";
import { equationAnswer, holdsFor } from "../answers/expression.ts";
import { pointsAnswer } from "../answers/values.ts";
import { verbalAnswer } from "../answers/words.ts";
import { beyond } from "../engine/effort.ts";
import { parseStatement } from "../engine/parse.ts";
import {
  coefficientOf,
  degreeIn,
  isOrdinary,
  isSame,
  minus,
  numberIn,
  type Polynomial,
  scaled,
} from "../engine/polynomial.ts";
import { linearRootOf, type Point, pointsOf } from "../engine/solutions.ts";
import { numberTree, polynomialTree } from "../engine/tidy.ts";
import { type Equation, equationOf, gapOf, has, lettersOf, substituted } from "../engine/tree.ts";
import { polynomialOf } from "../engine/value.ts";
import { written, writtenEquation } from "../engine/write.ts";
import { answering } from "../marking.ts";
import { solveStatement, solvingIn, statesValue } from "../reading.ts";
import { forAge, signed, solvedBy, terms } from "../setting.ts";
import { algebraTopic, lessonOf, operationStep, type Steps, slip, step } from "../teaching.ts";

const MOST_LETTERS = 3;
/** How much less welcome it is to multiply an equation that the child has multiplied already. */
const REDOING = 100;
/** Any of them keeps an equation true, and the next step follows from theirs. */
const MULTIPLIERS = [..."23456789"];

export const simultaneousEquations = algebraTopic({
  id: "simultaneous-equations",
  ages: [14, 17],
  needs: ["equations", "substitution"],
  read({ text, isAsked }) {
    const solving = solvingIn(text);
    const pair = allOf((solving?.statements ?? []).map(equationOf)) ?? [];
    const gaps = pair.map(gapOf);
    const names = lettersOf(...gaps);
    if (pair.length < 2 || names.length !== pair.length || names.length > MOST_LETTERS) return null;
    if (solving?.wanted?.length === 1 || solving?.rounding || gaps.every((gap) => lettersOf(gap).length === 1))
      return null;
    if (!gaps.map(polynomialOf).every(isOrdinary) || (pair.some(statesValue) && !isAsked)) return null;
    const points = pointsOf(gaps, names);
    const statement = solveStatement(pair.map((each): Wording => writtenEquation(each)).reduce(joined));
    if (points === "many" || !points[0]) {
      const answer = verbalAnswer(points === "many" ? "infinitely many solutions" : "no solution", names);
      return isAsked
        ? {
            statement,
            ...answering(answer),
            teach: () => lessonOf("elimination", { finish: phrase("algebra-idea-elimination") }),
          }
        : null;
    }
    const style = { inDecimals: !gaps.some((gap) => has(gap, "quotient")) };
    return {
      statement,
      ...answering(pointsAnswer(names, points, style)),
      teach: ({ found }) => simultaneousLesson(pair, names, points, found),
      another(dice) {
        const values = Object.fromEntries(names.map((name) => [name, dice.between(2, 12)]));
        return `Solve ${pair.map((equation) => solvedBy(equation, values)).join(" and ")}`;
      },
    };
  },
  practice: example,
});

function joined(first: Wording, second: Wording): Phrase {
  return phrase("algebra-both", { first, second });
}

function example(dice: Dice, age: number): string {
  const [x, y] = [dice.between(2, 9), age < 15 ? dice.between(1, 8) : signed(dice, 1, 6)];
  const line = (a: number, b: number): string => `${terms([a, "x"], [b, "y"])} = ${a * x + b * y}`;
  const [a, b] = [dice.between(2, 5), dice.between(1, 3)];
  return `Solve ${forAge(dice, age, [
    [0, () => `${line(a, b)} and ${line(1, dice.pick([b, -b]))}`],
    [14, () => `y = ${terms([b, "x"], y - b * x)} and ${line(a, 1)}`],
    [15, () => `${line(a, 2)} and ${line(a + 1, dice.pick([4, -3, 5]))}`],
    [16, () => `y = x² and y = ${terms([x + y, "x"], -x * y)}`],
  ])}`;
}

/** Letters on the left and the number on the right. */
function standard(gap: Polynomial): Equation {
  const number = gap.filter((term) => numberIn([term]));
  return { left: polynomialTree(minus(gap, number)), right: polynomialTree(scaled(number, -1)) };
}

/** Once they have a line in the second letter, they have put the first back in already. */
function finishFrom(found: Record<string, string>): Wording | undefined {
  const lines = Object.values(found).flatMap((text) => parseStatement(text) ?? []);
  const inOneLetter = lines.filter(({ sides }) => sides.length === 2 && lettersOf(...sides).length === 1);
  const [first, last] = [inOneLetter[0], inOneLetter.at(-1)].map((line) => lettersOf(...(line?.sides ?? [])).join());
  const values = inOneLetter.filter((line) => statesValue(equationOf(line) ?? beyond()));
  if (first === last && values[0]) return phrase("algebra-finish-back-in");
  return first === last ? undefined : phrase("algebra-finish-second-letter", { name: last ?? "" });
}

export function simultaneousLesson(
  pair: Equation[],
  names: string[],
  points: Point[],
  found: Record<string, string>,
): Lesson<Wording> {
  const gaps = pair.map((equation) => polynomialOf(gapOf(equation)));
  const [x = "", y = ""] = names;
  const [point = {}] = points;
  const isTrue = (reply: Equation): boolean => points.every((each) => holdsFor(reply, each));
  const inOneLetter = (usual: Equation) =>
    equationAnswer(
      usual,
      (reply) => lettersOf(gapOf(reply)).length === 1 && !statesValue(reply) && isTrue(reply),
      names,
    );
  const slips = slip(
    "swapped-values",
    () => points.length === 1 && `${x} = ${written(point[y] ?? beyond())}, ${y} = ${written(point[x] ?? beyond())}`,
  );
  if (names.length > 2) return lessonOf("elimination", { finish: phrase("algebra-idea-elimination") });

  const isLinear = (gap: Polynomial): boolean =>
    names.every((name) => degreeIn(gap, name) <= 1 && numberIn(coefficientOf(gap, name, 1)));
  const subject = pair.findIndex(({ left, right }) => left.kind === "letter" && !lettersOf(right).includes(left.name));
  const hasBoth = gaps.every((gap) => names.every((name) => degreeIn(gap, name) > 0));
  const [steps, method] =
    subject < 0 && gaps.every(isLinear) && hasBoth
      ? [eliminating(), "elimination"]
      : [replacing(subject < 0 ? gaps.findIndex(isLinear) : subject), "replacing"];
  const worked = lessonOf(method, {
    steps,
    slips,
    finish: finishFrom(found),
    approaches: steps.some(({ id }) => id.startsWith("match"))
      ? [{ names: "heard-approach-multiply-up", takes: MULTIPLIERS }]
      : [],
    spareFinish: phrase(`algebra-spare-${method}`),
  });
  const values = points.flatMap((each) => Object.entries(each).map(([name, value]) => `${name} = ${written(value)}`));
  return {
    ...worked,
    working: [...worked.working, phrase("algebra-worked-back", { first: values[0] ?? "", second: values[1] ?? "" })],
  };

  function replacing(source: number): Steps {
    const [from, into, gap] = [pair[source], pair[1 - source], gaps[source]];
    if (!from || !into || !gap) return [];
    const name = source === subject ? written(from.left) : degreeIn(gap, y) === 1 ? y : x;
    const value = { [name]: source === subject ? from.right : linearRootOf(gap, name) };
    const result = { left: substituted(into.left, value), right: substituted(into.right, value) };
    return [
      step(
        "replace",
        { name, value: written(value[name] ?? beyond()), line: writtenEquation(into) },
        inOneLetter(result),
      ),
    ];
  }

  function eliminating(): Steps {
    const front = (gap: Polynomial, name: string): Fraction => numberIn(coefficientOf(gap, name, 1)) ?? beyond();
    const isMultiple = (line: Equation, gap: Polynomial): boolean => {
      const own = polynomialOf(gapOf(line));
      return lettersOf(gapOf(line)).length === 2 && isSame(scaled(own, front(gap, x)), scaled(gap, front(own, x)));
    };
    // The child's own multiples of the equations decide which letter goes.
    const lines = Object.values(found).flatMap(
      (text) => equationOf(parseStatement(text) ?? { sides: [], signs: [] }) ?? [],
    );
    const theirs = gaps.map((gap) => lines.findLast((line) => isMultiple(line, gap)));
    const [p = [], q = []] = gaps.map((gap, place) => (theirs[place] ? polynomialOf(gapOf(theirs[place])) : gap));
    const multipliers = (name: string): Fraction[] =>
      [p, q].map((gap) => front(p, name).lcm(front(q, name)).div(front(gap, name)).abs());
    const effort = (name: string): number =>
      multipliers(name).reduce((total, each, place) => total + each.valueOf() * (theirs[place] ? REDOING : 1), 0);
    const name = effort(x) < effort(y) ? x : y;
    const [a = [], b = []] = multipliers(name).map((by, place) => scaled(place === 0 ? p : q, by));
    const matching = multipliers(name).flatMap((by, place) => {
      const line = writtenEquation(theirs[place] ?? pair[place] ?? beyond());
      const isGood = (reply: Equation): boolean =>
        isMultiple(reply, gaps[place] ?? []) && writtenEquation(reply) !== line;
      const answer = equationAnswer(standard(place === 0 ? a : b), isGood, names);
      const values = { name, line, amount: written(numberTree(by)) };
      return by.equals(1) ? [] : [step(`match-${theirs[place] ? place + 2 : place}`, values, answer)];
    });
    const areAlike = front(a, name).equals(front(b, name));
    const left = minus(a, areAlike ? b : scaled(b, -1));
    const values = { name, first: writtenEquation(standard(a)), second: writtenEquation(standard(b)) };
    const result = standard(left[0]?.coefficient.lt(0) ? scaled(left, -1) : left);
    const otherWay = standard(minus(a, areAlike ? scaled(b, -1) : b));
    const mixed = { left: result.left, right: otherWay.right };
    return [
      ...matching,
      operationStep("add-or-subtract", values, areAlike ? "−" : "+"),
      step(
        "eliminate",
        values,
        inOneLetter(result),
        slip("sides-treated-differently", () => writtenEquation(mixed)),
      ),
    ];
  }
}
