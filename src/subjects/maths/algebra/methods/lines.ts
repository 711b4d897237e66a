import type Fraction from "fraction.js";
import type { Values } from "../../../../domain/words.ts";
import type { Diagram } from "../../diagram.ts";
import { expressionAnswer } from "../answers/expression.ts";
import { beyond } from "../engine/effort.ts";
import { parseStatement } from "../engine/parse.ts";
import { coefficientOf, degreeIn, isOrdinary, numberIn } from "../engine/polynomial.ts";
import { numberTree, tidied } from "../engine/tidy.ts";
import { equationOf, gapOf, letter, lettersOf, product, sum, type Tree } from "../engine/tree.ts";
import { polynomialOf } from "../engine/value.ts";
import { written, writtenEquation } from "../engine/write.ts";
import { type Slips, type Steps, slip, step } from "../teaching.ts";

export interface Line {
  text: string;
  gradient: Fraction;
  intercept: Fraction;
}

/** Any line but an upright one. */
export function lineIn(text: string): Line {
  const equation = equationOf(parseStatement(text) ?? beyond()) ?? beyond();
  const gap = polynomialOf(gapOf(equation));
  const isLine =
    isOrdinary(gap) &&
    lettersOf(gapOf(equation)).every((name) => "xy".includes(name)) &&
    degreeIn(gap, "x") <= 1 &&
    degreeIn(gap, "y") === 1;
  if (!isLine) beyond();
  const ys = numberIn(coefficientOf(gap, "y", 1)) ?? beyond();
  const part = (index: number): Fraction =>
    (numberIn(coefficientOf(coefficientOf(gap, "y", 0), "x", index)) ?? beyond()).div(ys).neg();
  return { text: writtenEquation(equation), gradient: part(1), intercept: part(0) };
}

export function show(value: Fraction): string {
  return written(numberTree(value, { inDecimals: value.d % 5n === 0n && value.d > 5n }));
}

export function lineTree(gradient: Fraction, number: Fraction): Tree {
  return tidied(sum(product([numberTree(gradient), letter("x")]), numberTree(number)));
}

export function numberStep(name: string, values: Values, value: Fraction, slips: Slips = []): Steps[number] {
  return step(name, values, expressionAnswer(numberTree(value)), slips);
}

/** The gradient of a parallel or perpendicular line, and the ways of getting only half way to it. */
export function gradientBeside(
  relation: "parallel" | "perpendicular",
  own: Fraction,
): { gradient: Fraction; slips: Slips } {
  if (relation === "parallel") return { gradient: own, slips: [] };
  const gradient = own.equals(0) ? beyond() : own.inverse().neg();
  const slips = [own.neg(), gradient.neg()].flatMap((wrong) => slip("half-of-negative-reciprocal", () => show(wrong)));
  return { gradient, slips };
}

/** A point on the y-axis says as much as its height: (0, 3) is 3. */
export function asHeight(reply: string): string {
  return reply.replace(/\( ?0 ?[,;](.+)\)/, "$1");
}

/** Axes with some lines and points on them. */
export function sketchOf(lines: Omit<Line, "text">[], points: Record<"x" | "y", Fraction>[] = []): Diagram {
  return {
    kind: "graph",
    curves: lines.map(({ gradient, intercept }) => [0, gradient.valueOf(), intercept.valueOf()]),
    points: points.filter(({ x, y }) => 100n % (x.d * y.d) === 0n).map(({ x, y }) => [x.valueOf(), y.valueOf()]),
  };
}

/** The equation behind working such as 5 = 2 + c. Null for working that has x or y in it. */
export function findingIntercept(
  gradient: Fraction,
  point: Record<"x" | "y", Fraction>,
  working: string,
): string | null {
  const [name] = /[xy]\b(?! ?[\d(-])/.test(working) ? [] : (/\b[bc]\b/.exec(working) ?? []);
  return name ? `${show(point.y)} = ${show(gradient.mul(point.x))} + ${name}` : null;
}
