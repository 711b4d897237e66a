import type Fraction from "fraction.js";
import { equationAnswer, expressionAnswer } from "../answers/expression.ts";
import { beyond } from "../engine/effort.ts";
import { quadraticIn } from "../engine/factors.ts";
import { isCollected } from "../engine/forms.ts";
import { commonFactorOf, isSame, numberIn, overTerm, type Polynomial, scaled } from "../engine/polynomial.ts";
import { numberTree, polynomialTree } from "../engine/tidy.ts";
import { type Equation, gapOf, letter, power, sum, type Tree, whole } from "../engine/tree.ts";
import { polynomialOf } from "../engine/value.ts";
import { written, writtenEquation } from "../engine/write.ts";
import { type Steps, slip, step } from "../teaching.ts";

export interface Quadratic {
  a: Fraction;
  b: Fraction;
  c: Fraction;
}

export function numbersOf(polynomial: Polynomial, name: string): Quadratic {
  const { a, b, c } = quadraticIn(polynomial, name);
  return { a: numberIn(a) ?? beyond(), b: numberIn(b) ?? beyond(), c: numberIn(c) ?? beyond() };
}

/** Everything on one side, with whole numbers and a positive first term. */
export function oneSided(equation: Equation): Polynomial {
  const gap = polynomialOf(gapOf(equation));
  const { s, d } = commonFactorOf(gap).coefficient;
  return scaled(gap, Number(s * d));
}

export function toZeroSteps(equation: Equation): Steps {
  const polynomial = oneSided(equation);
  const isZeroForm = ({ left, right }: Equation): boolean =>
    [left, right].some((side) => written(side) === "0") && [left, right].every(isCollected);
  if (isZeroForm(equation)) return [];
  const primitive = (each: Polynomial): Polynomial => overTerm(each, { ...commonFactorOf(each), powers: {} });
  const isGood = (reply: Equation): boolean =>
    isZeroForm(reply) && isSame(primitive(oneSided(reply)), primitive(polynomial));
  return [
    step(
      "to-zero",
      { line: writtenEquation(equation) },
      equationAnswer({ left: polynomialTree(polynomial), right: whole(0) }, isGood),
    ),
  ];
}

/** a(x + shift)² + rest. */
export function completed({ a, b, c }: Quadratic, name: string): { shift: Fraction; square: Tree; rest: Fraction } {
  const shift = b.div(a.mul(2));
  return { shift, square: power(sum(letter(name), numberTree(shift)), whole(2)), rest: c.sub(a.mul(shift).mul(shift)) };
}

export function halvingSteps(quadratic: Quadratic, name: string): Steps {
  const { a, b } = quadratic;
  const { shift } = completed(quadratic, name);
  const [middle, half] = [numberTree(b.div(a)), numberTree(shift)];
  const values = { name, first: written(numberTree(a)), middle: written(middle), half: written(half) };
  return [
    ...(a.equals(1) ? [] : [step("front-out", values, expressionAnswer(middle))]),
    step(
      "halve",
      values,
      // The bracket itself says as much as its number.
      {
        ...expressionAnswer(half),
        prepare: (reply) => reply.replace(/^\([a-z] ?\+? ?(-? ?[\d./]+) ?\)(?: ?\^ ?2| ?²)?$/, "$1"),
      },
      slip("did-not-halve", () => written(middle)),
    ),
    step("extra", values, expressionAnswer(numberTree(shift.mul(shift)))),
  ];
}
