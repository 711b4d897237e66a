import Fraction from "fraction.js";
import { type Phrase, phrase, type Values } from "../../../../domain/words.ts";
import type { Exercise } from "../../../subject.ts";
import { heardPhrases } from "../../phrases.ts";
import { bareReply } from "../../replies.ts";
import { expressionAnswer, formulaAnswer } from "../answers/expression.ts";
import { pointsAnswer } from "../answers/values.ts";
import { verbalAnswer } from "../answers/words.ts";
import { LINE_KINDS } from "../cued/lines.ts";
import { beyond } from "../engine/effort.ts";
import { parseTree } from "../engine/parse.ts";
import { numberTree, tidied } from "../engine/tidy.ts";
import { equationOf, isPlainNumber, lettersOf, root, substituted } from "../engine/tree.ts";
import { numberOf, sameValue } from "../engine/value.ts";
import { written } from "../engine/write.ts";
import { type Answer, answering } from "../marking.ts";
import {
  asHeight,
  findingIntercept,
  gradientBeside,
  type Line,
  lineIn,
  lineTree,
  numberStep,
  show,
  sketchOf,
} from "../methods/lines.ts";
import { forAge, signed, terms } from "../setting.ts";
import { algebraTopic, lessonOf, type Slips, type Steps, slip, step } from "../teaching.ts";

interface Point {
  x: Fraction;
  y: Fraction;
}

const POINT = /(?<![a-z])[a-z]? ?\((-?[\d./]+) ?[,;] ?(-?[\d./]+)\)/g;
const NAMED_FORM = /,? (?:[a-z]{2,},? ){1,6}y = m ?x ?\+ ?[bc]$/;

/** Each way of asking, with what it makes of the gaps in its phrase. */
const KINDS: [string, (first: string, second: string) => Exercise][] = [
  ["midpoint", (points) => midpoint(...twoPoints(points))],
  ["distance", (points) => distance(...twoPoints(points))],
  ["parallel", (line, point) => beside("parallel", lineIn(line), pointIn(point))],
  ["perpendicular", (line, point) => beside("perpendicular", lineIn(line), pointIn(point))],
  [
    "gradient-intercept",
    (gradient, intercept) => withGradient(numberFrom(gradient), { x: new Fraction(0), y: numberFrom(intercept) }),
  ],
  ["gradient-point", (gradient, point) => withGradient(numberFrom(gradient), pointIn(point))],
  ["through", (points) => through(...twoPoints(points))],
  ["gradient", (given) => (given.includes("=") ? gradientOf(lineIn(given)) : gradientBetween(...twoPoints(given)))],
  ["y-intercept", (line) => intercept("y", lineIn(line))],
  ["x-intercept", (line) => intercept("x", lineIn(line))],
];
const READERS = KINDS.map(([name, solve]) => ({ read: heardPhrases(`heard-algebra-line-${name}`), solve }));
const pairOf = heardPhrases("heard-algebra-line-pair");

export const straightLines = algebraTopic({
  id: "straight-lines",
  ages: [13, 17],
  needs: ["substitution", "equations"],
  read({ text }) {
    const plain = text
      .replace(NAMED_FORM, "")
      .replace(/\b([xy])-(?=int)/, "$1 ")
      .replace(POINT, " ($1;$2)")
      .replace(/ +/g, " ")
      .trim();
    for (const { read, solve } of READERS) {
      const [first, second = ""] = read(plain) ?? [];
      if (first) return solve(first, second);
    }
    return null;
  },
  kinds: LINE_KINDS,
  practice(dice, age) {
    const [m, c, x, run] = [
      age < 14 ? dice.between(2, 5) : signed(dice, 2, 5),
      signed(dice, 1, 9),
      dice.between(1, 4),
      dice.pick([2, 4]),
    ];
    const points = `(${x}, ${m * x + c}) and (${x + run}, ${m * (x + run) + c})`;
    return forAge(dice, age, [
      [0, () => `Find the midpoint of ${points}`],
      [13, () => `Find the gradient of the line through ${points}`],
      [14, () => `Find the gradient of ${run}y = ${terms([run * m, "x"], run * c)}`],
      [15, () => `Find the equation of the line through ${points}`],
      [
        15,
        () => `Find the equation of the line parallel to y = ${terms([m, "x"], c + run)} through (${x}, ${m * x + c})`,
      ],
      [16, () => `Find the equation of the line perpendicular to y = ${terms([m, "x"], c)} through (${m * x}, ${run})`],
    ]);
  },
});

function numberFrom(text: string): Fraction {
  const tree = parseTree(text.replace(/^(?:[mcb] )?= /, ""));
  return tree && isPlainNumber(tree) ? numberOf(tree) : beyond();
}

function pointIn(text: string): Point {
  const [, x = "", y = ""] = /^\((.+);(.+)\)$/.exec(text) ?? [];
  return { x: numberFrom(x), y: numberFrom(y) };
}

function twoPoints(text: string): [Point, Point] {
  const [first = "", second = ""] = pairOf(text) ?? /^(\S+?),? (\S+)$/.exec(text)?.slice(1) ?? [];
  const [a, b] = [pointIn(first), pointIn(second)];
  return a.x.equals(b.x) && a.y.equals(b.y) ? beyond() : [a, b];
}

function writtenPoint({ x, y }: Point): string {
  return `(${show(x)}, ${show(y)})`;
}

function between(task: string, a: Point, b: Point): Phrase {
  return phrase(`algebra-task-${task}`, { first: writtenPoint(a), second: writtenPoint(b) });
}

function changeSteps(a: Point, b: Point): Steps {
  const ends = (axis: "x" | "y"): Values => ({ axis, from: show(a[axis]), to: show(b[axis]) });
  return [numberStep("change-1", ends("y"), b.y.sub(a.y)), numberStep("change-2", ends("x"), b.x.sub(a.x))];
}

function lineAt(gradient: Fraction, { x, y }: Point): Omit<Line, "text"> {
  return { gradient, intercept: y.sub(gradient.mul(x)) };
}

function gradientSlips(gradient: Fraction): Slips {
  if (gradient.equals(0)) return [];
  return [
    ...slip("run-over-rise", () => show(gradient.inverse())),
    ...slip("subtracted-in-mixed-order", () => show(gradient.neg())),
  ];
}

function gradientBetween(a: Point, b: Point): Exercise {
  const gradient = a.x.equals(b.x) ? null : b.y.sub(a.y).div(b.x.sub(a.x));
  return {
    statement: between("gradient-between", a, b),
    ...(gradient ? { answer: show(gradient) } : answering(verbalAnswer("undefined", []))),
    teach: () =>
      lessonOf("gradient", {
        steps: changeSteps(a, b),
        slips: gradient ? gradientSlips(gradient) : [],
        diagram: sketchOf(gradient ? [lineAt(gradient, a)] : [], [a, b]),
      }),
  };
}

function gradientOf({ text, gradient, intercept: number }: Line): Exercise {
  const withLetter = written(lineTree(gradient, new Fraction(0))).replace(/^0$/, "x");
  const rearranged = step("y-alone", { line: text }, formulaAnswer("y", lineTree(gradient, number)));
  return {
    statement: phrase("algebra-task-gradient", { line: text }),
    answer: show(gradient),
    mark: (reply) =>
      bareReply(reply) === withLetter.replace("−", "-") ? { verdict: "wrong", given: withLetter } : null,
    teach: () =>
      lessonOf("read-line", {
        steps: text.startsWith("y = ") ? [] : [rearranged],
        slips: [
          ...slip("swapped-gradient-and-intercept", () => show(number)),
          ...slip("kept-the-letter", () => withLetter),
        ],
        diagram: sketchOf([{ gradient, intercept: number }]),
      }),
  };
}

/** The number, or the point where the line crosses. */
function intercept(axis: "x" | "y", { text, gradient, intercept: number }: Line): Exercise {
  const value = axis === "y" ? number : gradient.equals(0) ? beyond() : number.neg().div(gradient);
  const asNumber = (reply: string): string =>
    axis === "y" ? asHeight(reply) : reply.replace(/\((.+)[,;] ?0 ?\)/, "$1");
  const other = axis === "y" ? "x" : "y";
  return {
    statement: phrase(`algebra-task-${axis}-intercept`, { line: text }),
    ...answering({ ...expressionAnswer(numberTree(value)), prepare: asNumber }),
    // Working with the other letter gone has put nothing in its place.
    equationFor: (working) =>
      new RegExp(`${other}(?! ?[\\d(]| ?= ?0)`).test(working) ? null : text.replaceAll(other, "(0)"),
    teach: () =>
      lessonOf("intercept", {
        steps: [numberStep("on-axis", { axis, other }, new Fraction(0))],
        slips: slip("swapped-gradient-and-intercept", () => show(gradient)),
        diagram: sketchOf([{ gradient, intercept: number }]),
      }),
  };
}

/** y = 2x + c and c = 3 are each a part of y = 2x + 3. */
function lineAnswer(gradient: Fraction, intercept: Fraction): Answer {
  const answer = formulaAnswer("y", lineTree(gradient, intercept), true);
  const known = { m: numberTree(gradient), c: numberTree(intercept), b: numberTree(intercept) };
  return {
    ...answer,
    letters: ["x", "y", "m", "c"],
    judge(said) {
      const last = said.statements.at(-1);
      const equation = last && lettersOf(...last.sides).some((name) => name in known) ? equationOf(last) : null;
      if (!equation) return answer.judge(said);
      const [left, right] = [equation.left, equation.right].map((side) =>
        substituted(side, { ...known, y: lineTree(gradient, intercept) }),
      );
      return left && right && sameValue(left, right) ? "part" : "wrong";
    },
  };
}

/** Once they have put the point in, the question is about their own line. */
function goingOn(constant: Steps[number], found: Record<string, string>): Steps[number] {
  const line = Object.values(found).findLast((kept) => /^[^a-z]*=[^a-z]*\d[^a-z]*c[^a-z]*$/.test(kept));
  return line ? { ...constant, ask: phrase("algebra-finish-equation", { line, name: "c" }) } : constant;
}

function lineExercise(statement: Phrase, gradient: Fraction, point: Point, first: Steps, slips: Slips = []): Exercise {
  const number = point.y.sub(gradient.mul(point.x));
  const values = { gradient: show(gradient), point: writtenPoint(point), x: show(point.x), y: show(point.y) };
  const instead = (wrong: Fraction): string => `y = ${written(lineTree(gradient, wrong))}`;
  return {
    statement,
    ...answering(lineAnswer(gradient, number)),
    equationFor: (working) => findingIntercept(gradient, point, working),
    teach: ({ found }) =>
      lessonOf("line", {
        steps: [...first, goingOn(numberStep("constant", values, number), found)],
        diagram: sketchOf([lineAt(gradient, point)], [point]),
        slips: [
          ...slips,
          ...slip("took-y-for-intercept", () => instead(point.y)),
          ...slip("kept-the-sign", () => instead(point.y.add(gradient.mul(point.x)))),
        ],
      }),
  };
}

function through(a: Point, b: Point): Exercise {
  const statement = between("line-through", a, b);
  if (a.x.equals(b.x))
    return {
      statement,
      ...answering(formulaAnswer("x", numberTree(a.x), true)),
      teach: () => lessonOf("upright", { steps: changeSteps(a, b) }),
    };
  const gradient = b.y.sub(a.y).div(b.x.sub(a.x));
  const values = { first: writtenPoint(a), second: writtenPoint(b) };
  return lineExercise(statement, gradient, a, [numberStep("gradient", values, gradient, gradientSlips(gradient))]);
}

function withGradient(gradient: Fraction, point: Point): Exercise {
  return lineExercise(
    phrase("algebra-task-line-gradient", { gradient: show(gradient), point: writtenPoint(point) }),
    gradient,
    point,
    [],
  );
}

function beside(relation: "parallel" | "perpendicular", line: Line, point: Point): Exercise {
  const { gradient, slips } = gradientBeside(relation, line.gradient);
  const statement = phrase(`algebra-task-${relation}`, { line: line.text, point: writtenPoint(point) });
  const exercise = lineExercise(statement, gradient, point, [
    numberStep(relation, { line: line.text }, gradient, slips),
  ]);
  const approaches = [{ names: `heard-approach-${relation}` }];
  return { ...exercise, teach: (pupil) => ({ ...exercise.teach(pupil), approaches }) };
}

function midpoint(a: Point, b: Point): Exercise {
  const middle = { x: a.x.add(b.x).div(2), y: a.y.add(b.y).div(2) };
  const total = (axis: "x" | "y", id: string): Steps[number] =>
    numberStep(id, { axis, from: show(a[axis]), to: show(b[axis]) }, a[axis].add(b[axis]));
  return {
    statement: between("midpoint", a, b),
    ...answering({
      ...pointsAnswer(["x", "y"], [{ x: numberTree(middle.x), y: numberTree(middle.y) }]),
      text: writtenPoint(middle),
    }),
    teach: () =>
      lessonOf("midpoint", {
        steps: [total("x", "total-1"), total("y", "total-2")],
        diagram: sketchOf([], [a, b]),
        slips: [
          ...slip("halved-the-difference", () => writtenPoint({ x: b.x.sub(a.x).div(2), y: b.y.sub(a.y).div(2) })),
          ...slip("swapped-values", () => writtenPoint({ x: middle.y, y: middle.x })),
        ],
      }),
  };
}

function distance(a: Point, b: Point): Exercise {
  const [across, up] = [b.x.sub(a.x), b.y.sub(a.y)];
  const square = across.mul(across).add(up.mul(up));
  const values = { across: show(across.abs()), up: show(up.abs()) };
  return {
    statement: between("distance", a, b),
    ...answering(expressionAnswer(tidied(root(numberTree(square))), (reply) => reply.kind !== "sum")),
    teach: () =>
      lessonOf("distance", {
        steps: [...changeSteps(a, b), numberStep("squares-added", values, square)],
        diagram: sketchOf([], [a, b]),
        slips: slip("added-under-root", () => show(across.abs().add(up.abs()))),
      }),
  };
}
