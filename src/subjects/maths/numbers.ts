import Fraction from "fraction.js";
import { type Expression, valueOf as exactValue, parseExpression } from "./expression.ts";

/** A number as it stands, with nothing to work out: 7, −3, 2 1/4, 15%. */
export function isPlainValue(expression: Expression): boolean {
  if (expression.kind === "negative" || expression.kind === "percent" || expression.kind === "brackets") {
    return isPlainValue(expression.inner);
  }
  return expression.kind === "number" || expression.kind === "fraction";
}

export function plainValueIn(text: string): Fraction | null {
  const expression = parseExpression(text);
  return expression && isPlainValue(expression) ? exactValue(expression) : null;
}

/** Rebuilds an expression, swapping each outermost part for which `swap` gives something. */
export function replaced(expression: Expression, swap: (part: Expression) => Expression | undefined): Expression {
  const swapped = swap(expression);
  if (swapped) return swapped;
  if ("inner" in expression) return { ...expression, inner: replaced(expression.inner, swap) };
  if (!("left" in expression)) return expression;
  return { ...expression, left: replaced(expression.left, swap), right: replaced(expression.right, swap) };
}

export function isWhole(value: Fraction): boolean {
  return value.d === 1n;
}

export function isCounting(value: Fraction): boolean {
  return isWhole(value) && value.gt(0);
}

export function total(values: Fraction[]): Fraction {
  return values.reduce((sum, value) => sum.add(value), new Fraction(0));
}

export function highestCommonFactor(values: Fraction[]): Fraction {
  return values.reduce((factor, value) => factor.gcd(value), new Fraction(0));
}

export function lowestCommonMultiple(values: Fraction[]): Fraction {
  return values.reduce((multiple, value) => multiple.lcm(value));
}

export function ascending(values: Fraction[]): Fraction[] {
  return values.toSorted((a, b) => a.compare(b));
}

export function powerOfTen(exponent: number): Fraction {
  return new Fraction(10).pow(exponent);
}

/** The place of the first digit that is not zero: 100 for 347, 0.01 for 0.052. */
export function leadingPlace(value: Fraction): Fraction {
  const place = powerOfTen(String(value.n).length - String(value.d).length);
  return place.gt(value.abs()) ? place.div(10) : place;
}

/** Halves go away from zero, as schools teach. */
export function rounded(value: Fraction, step: Fraction): Fraction {
  return value.abs().div(step).add(1, 2).floor().mul(step).mul(value.s);
}

export function primeFactorsOf(number: number): number[] {
  const primes: number[] = [];
  let rest = number;
  for (let prime = 2; prime * prime <= rest; prime++) {
    for (; rest % prime === 0; rest /= prime) primes.push(prime);
  }
  return rest > 1 ? [...primes, rest] : primes;
}

export function factorsOf(number: number): number[] {
  const factors = new Set([1]);
  for (const prime of primeFactorsOf(number)) {
    for (const factor of [...factors]) factors.add(factor * prime);
  }
  return [...factors].sort((a, b) => a - b);
}

/** The list itself when nothing in it is missing. */
export function allOf<T>(items: (T | null | undefined)[]): T[] | null {
  const present = items.filter((item) => item !== null && item !== undefined);
  return present.length === items.length ? present : null;
}

/** 347 as 300, 40 and 7. */
export function placeParts(number: number): number[] {
  const digits = [...String(number)];
  return digits.map((digit, index) => Number(digit) * 10 ** (digits.length - 1 - index)).filter(Boolean);
}

/** The numbers from `first` to `last`, both included. */
export function counting(first: number, last: number): number[] {
  return Array.from({ length: Math.max(0, last - first + 1) }, (_, index) => first + index);
}
