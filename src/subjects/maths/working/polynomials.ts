import Fraction from "fraction.js";
import { beyond, bounded } from "../algebra/engine/effort.ts";
import { isOrdinary, type Polynomial, type Term } from "../algebra/engine/polynomial.ts";
import { letter, negative, power, product, quotient, root, sum, type Tree, whole } from "../algebra/engine/tree.ts";
import { polynomialOf } from "../algebra/engine/value.ts";
import type { Expression } from "../expression.ts";

// Working keeps a child's brackets and mixed numbers, which the algebra engine does not. This is the way across.

/** Every line of working may be multiplied out, and none that a child writes takes more steps. */
const ALLOWANCE = 2000;

/** Null when it is no polynomial (1/x, √2) or too large. */
export function polynomialIn(expression: Expression): Polynomial | null {
  const polynomial = bounded(() => polynomialOf(treeOf(expression)), ALLOWANCE);
  return polynomial && isOrdinary(polynomial) ? polynomial : null;
}

/** In all its letters together. Null when it is no polynomial. */
export function degreeIn(expression: Expression): number | null {
  const polynomial = polynomialIn(expression);
  return polynomial && Math.max(0, ...polynomial.map(degreeOfTerm));
}

export function degreeOfTerm({ powers }: Term): number {
  return Object.values(powers).reduce((total, index) => total + index.valueOf(), 0);
}

function treeOf(expression: Expression): Tree {
  switch (expression.kind) {
    case "number":
      return /^-?\d+(?:\.\d+)?$/.test(expression.text)
        ? { ...expression, value: new Fraction(expression.text) }
        : beyond();
    case "fraction":
      return sum(whole(expression.whole), quotient(whole(expression.top), whole(expression.bottom)));
    case "letter":
      return letter(expression.name);
    case "brackets":
      return treeOf(expression.inner);
    case "negative":
      return negative(treeOf(expression.inner));
    case "percent":
      return quotient(treeOf(expression.inner), whole(100));
    case "squareRoot":
      return root(treeOf(expression.inner));
    case "cubeRoot":
      return root(treeOf(expression.inner), 3);
    case "add":
      return sum(treeOf(expression.left), treeOf(expression.right));
    case "subtract":
      return sum(treeOf(expression.left), negative(treeOf(expression.right)));
    case "multiply":
      return product([treeOf(expression.left), treeOf(expression.right)]);
    case "divide":
      return quotient(treeOf(expression.left), treeOf(expression.right));
    case "power":
      return power(treeOf(expression.left), treeOf(expression.right));
  }
}

/** They differ, and yet have the same degree and a term in common: 8x + 1 and 4(2x + 1). */
export function areNearlySame(one: Expression, other: Expression): boolean {
  const [first, second] = [polynomialIn(one), polynomialIn(other)];
  if (!first || !second || first.length < 2 || degreeIn(one) !== degreeIn(other)) return false;
  const apart = polynomialIn({ kind: "subtract", left: one, right: other })?.length ?? 0;
  return apart > 0 && apart < Math.min(first.length, second.length);
}
