import Fraction from "fraction.js";
// biome-ignore lint/suspicious/noShadowRestrictedNames: it is never used as a method, so nothing is shadowed.
import { type Expression, isSchoolSized, valueOf } from "./expression.ts";

/** Each term's letters in alphabetical order ("xxy" is x²y, "" the constant) with its coefficient, which is never 0. */
export type Polynomial = ReadonlyMap<string, Fraction>;

const MOST_TERMS = 40;
const HIGHEST_DEGREE = 24;

/** The expression multiplied out. Null when it is no polynomial (1/x, √2) or too large. */
export function polynomialOf(expression: Expression): Polynomial | null {
  const polynomial = multipliedOut(expression);
  if (!polynomial || polynomial.size > MOST_TERMS) return null;
  const fits = [...polynomial].every(([letters, value]) => letters.length <= HIGHEST_DEGREE && isSchoolSized(value));
  return fits ? polynomial : null;
}

export function polynomialFrom(terms: Iterable<readonly [string, Fraction]>): Polynomial {
  const sums = new Map<string, Fraction>();
  for (const [letters, value] of terms) sums.set(letters, value.add(sums.get(letters) ?? 0));
  return new Map([...sums].filter(([, value]) => !value.equals(0)));
}

export function coefficientOf(polynomial: Polynomial, letters: string): Fraction {
  return polynomial.get(letters) ?? new Fraction(0);
}

export function degreeOf(polynomial: Polynomial): number {
  return Math.max(0, ...[...polynomial.keys()].map((letters) => letters.length));
}

export function scaled(polynomial: Polynomial, factor: Fraction | number): Polynomial {
  return polynomialFrom([...polynomial].map(([letters, value]) => [letters, value.mul(factor)]));
}

export function difference(a: Polynomial, b: Polynomial): Polynomial {
  return polynomialFrom([...a, ...scaled(b, -1)]);
}

export function product(a: Polynomial, b: Polynomial): Polynomial {
  const terms = [...a].flatMap(([lettersA, valueA]) =>
    [...b].map(([lettersB, valueB]) => [[...lettersA, ...lettersB].sort().join(""), valueA.mul(valueB)] as const),
  );
  return polynomialFrom(terms);
}

/** Divides by a single term. Null unless it goes into every term. */
export function quotient(dividend: Polynomial, divisor: Polynomial): Polynomial | null {
  const [term] = divisor;
  if (!term || divisor.size > 1) return null;
  const [divisorLetters, divisorValue] = term;
  const terms: [string, Fraction][] = [];
  for (const [letters, value] of dividend) {
    const left = [...divisorLetters].reduce((rest, letter) => rest.replace(letter, ""), letters);
    if (left.length !== letters.length - divisorLetters.length) return null;
    terms.push([left, value.div(divisorValue)]);
  }
  return polynomialFrom(terms);
}

function multipliedOut(expression: Expression): Polynomial | null {
  if (expression.kind === "letter") return new Map([[expression.name, new Fraction(1)]]);
  if (expression.kind === "brackets") return polynomialOf(expression.inner);
  if (expression.kind === "negative") {
    const inner = polynomialOf(expression.inner);
    return inner && scaled(inner, -1);
  }
  const value = valueOf(expression);
  if (value) return polynomialFrom([["", value]]);
  if (!("left" in expression)) return null;

  const left = polynomialOf(expression.left);
  const right = left && polynomialOf(expression.right);
  if (!left || !right) return null;
  if (expression.kind === "add") return polynomialFrom([...left, ...right]);
  if (expression.kind === "subtract") return difference(left, right);
  if (expression.kind === "multiply") return product(left, right);
  if (expression.kind === "divide") return quotient(left, right);
  return degreeOf(left) > 0 && degreeOf(right) === 0 ? power(left, coefficientOf(right, "")) : null;
}

function power(base: Polynomial, exponent: Fraction): Polynomial | null {
  if (exponent.d !== 1n || exponent.lt(0) || exponent.gt(HIGHEST_DEGREE)) return null;
  let result = polynomialFrom([["", new Fraction(1)]]);
  for (let done = 0n; done < exponent.n; done++) {
    result = product(result, base);
    if (result.size > MOST_TERMS) return null;
  }
  return result;
}
