import type { Expression } from "../expression.ts";
import { degreeIn, degreeOfTerm, polynomialIn } from "./polynomials.ts";
import { isClose, lettersIn, type Point, samplePoints, valueAt } from "./values.ts";

// An equation here is its left side minus its right, which a solution makes zero.

/** Points at which all the equations hold. Empty when they are beyond this small solver. */
export function solutionsOf(equations: Expression[]): Point[] {
  const [first, second] = equations;
  const letters = lettersIn(...equations);
  const [x, y] = letters;
  if (!first || !x) return [];
  if (second) return y && letters.length === 2 && equations.length === 2 ? crossing(first, second, x, y) : [];
  if (!y) return rootsOf(first, x).map((root) => ({ [x]: root }));
  return pointsOnFormula(first, letters);
}

function rootsOf(equation: Expression, letter: string): number[] {
  const polynomial = polynomialIn(equation);
  if (!polynomial || degreeIn(equation) !== 2) return straightRoot(equation, letter, {});
  const termOfDegree = (degree: number) => polynomial.find((term) => degreeOfTerm(term) === degree);
  const [a = 1, b = 0, c = 0] = [2, 1, 0].map((degree) => termOfDegree(degree)?.coefficient.valueOf() ?? 0);
  if (isClose(b * b, 4 * a * c)) return [-b / (2 * a)];
  return [1, -1].map((sign) => (-b + sign * Math.sqrt(b * b - 4 * a * c)) / (2 * a)).filter(Number.isFinite);
}

/** The root, if the equation is a straight line in this letter. */
function straightRoot(equation: Expression, letter: string, others: Point): number[] {
  const [at0 = 0, at1 = 0, at7 = 0] = [0, 1, 7].map((value) => valueAt(equation, { ...others, [letter]: value }));
  const slope = at1 - at0;
  return slope !== 0 && Math.abs((at7 - at0) / slope - 7) < 1e-9 ? [-at0 / slope] : [];
}

function crossing(first: Expression, second: Expression, x: string, y: string): Point[] {
  if (degreeIn(first) !== 1 || degreeIn(second) !== 1) return [];
  const coefficients = (equation: Expression): [number, number, number] => {
    const at = (across: number, up: number): number => valueAt(equation, { [x]: across, [y]: up });
    return [at(1, 0) - at(0, 0), at(0, 1) - at(0, 0), -at(0, 0)];
  };
  const [[a, b, e], [c, d, f]] = [coefficients(first), coefficients(second)];
  if (isClose(a * d, b * c)) return [];
  return [{ [x]: (e * d - b * f) / (a * d - b * c), [y]: (a * f - e * c) / (a * d - b * c) }];
}

/** A formula holds at endless points, and a rearrangement must hold at all of them. A few will do. */
function pointsOnFormula(formula: Expression, letters: string[]): Point[] {
  for (const letter of letters) {
    const points = samplePoints(letters).flatMap((others) =>
      straightRoot(formula, letter, others).map((root) => ({ ...others, [letter]: root })),
    );
    if (points.length > 1) return points;
  }
  return [];
}
