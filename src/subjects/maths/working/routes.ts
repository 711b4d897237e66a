import Fraction from "fraction.js";
import { type Expression, partsOf } from "../expression.ts";
import { polynomialIn } from "./polynomials.ts";
import type { Rule } from "./rule.ts";
import { bare, fractionsIn, negated, number, over, placeParts, sumOf, termsOf, times } from "./terms.ts";
import { lettersIn, valueAt } from "./values.ts";

// The right rules. Each gives what a child may find on the way, by one of the methods that schools teach.

const MOST_TERMS = 9;
const MOST_PARTS = 40;
const LARGEST_FACTOR = 50;

/** Every way to choose some of them. */
function choicesOf(parts: Expression[]): Expression[][] {
  if (parts.length > MOST_TERMS) return parts.map((part) => [part]);
  const choices: Expression[][] = [[]];
  for (const part of parts) choices.push(...choices.map((chosen) => [...chosen, part]));
  return choices.slice(1);
}

function runningTotals(terms: Expression[]): Expression[] {
  return choicesOf(terms).map(sumOf);
}

/** π × 3² ÷ 2 as π, 3, 3 and a half. */
function factorsOf(expression: Expression): Expression[] {
  if (expression.kind === "multiply") return [...factorsOf(expression.left), ...factorsOf(expression.right)];
  if (expression.kind === "divide") return [...factorsOf(expression.left), over(1, expression.right)];
  const index = expression.kind === "power" ? valueAt(expression.right) : 0;
  const isRepeated = expression.kind === "power" && Number.isInteger(index) && index > 1 && index < MOST_TERMS;
  return isRepeated ? Array.from({ length: index }, () => expression.left) : [expression];
}

/** The terms with every bracket multiplied out and nothing collected. */
export function multipliedOut(written: Expression): Expression[] {
  const expression = bare(written);
  const terms = termsOf(expression);
  if (terms.length > 1) return terms.flatMap(multipliedOut);
  if (expression.kind === "negative") return multipliedOut(expression.inner).map(negated);
  const isSquare = expression.kind === "power" && valueAt(expression.right) === 2;
  if (expression.kind !== "multiply" && !isSquare) return [expression];
  const [left, right] = [multipliedOut(expression.left), multipliedOut(isSquare ? expression.left : expression.right)];
  return left.length * right.length > MOST_TERMS ? [expression] : grid(left, right);
}

function grid(left: Expression[], right: Expression[]): Expression[] {
  return left.flatMap((one) => right.map((other) => times(one, other)));
}

/** A number by place value, or a mixed number as its whole and its fraction. */
function partitioned(expression: Expression): Expression[] {
  if (expression.kind === "negative") return partitioned(expression.inner).map(negated);
  if (expression.kind === "fraction" && expression.whole > 0n) {
    return [number(Number(expression.whole)), { ...expression, whole: 0n }];
  }
  return expression.kind === "number" ? placeParts(valueAt(expression)).map(number) : [expression];
}

const RIGHT_RULES: Rule[] = [
  { id: "one-part-at-a-time", apply: (expression) => [expression] },
  {
    id: "multiply-in-any-order",
    apply: (expression) => choicesOf(factorsOf(expression)).map((some) => some.reduce(times)),
  },
  { id: "multiply-out", apply: (expression) => runningTotals(multipliedOut(expression)) },
  {
    id: "partition",
    apply: (expression) => runningTotals(termsOf(expression).flatMap(partitioned)),
  },
  {
    id: "grid-method",
    apply: (expression) =>
      expression.kind === "multiply"
        ? runningTotals(grid(partitioned(expression.left), partitioned(expression.right)))
        : [],
  },
  {
    id: "repeated-adding",
    apply(expression) {
      if (expression.kind !== "multiply" || expression.left.kind !== "number" || expression.right.kind !== "number")
        return [];
      const [groups = 0, size = 0] = [valueAt(expression.left), valueAt(expression.right)].sort((a, b) => a - b);
      const isFew = Number.isInteger(groups) && groups > 0 && groups <= MOST_TERMS;
      return isFew ? Array.from({ length: groups }, (_, done) => times(done + 1, size)) : [];
    },
  },
  {
    id: "chunking",
    apply(expression) {
      if (expression.kind !== "divide" || expression.right.kind === "fraction") return [];
      const [dividend, divisor] = [valueAt(expression.left), valueAt(expression.right)];
      const chunks = runningTotals(placeParts(Math.floor(dividend / divisor)).map(number)).map((one) => valueAt(one));
      const oneAtATime = Array.from({ length: MOST_TERMS }, (_, done) => done + 1);
      const left = oneAtATime.map((chunk) => dividend - chunk * divisor).filter((rest) => rest > 0);
      return [...left, ...chunks.flatMap((chunk) => [chunk, chunk * divisor, dividend - chunk * divisor])].map(number);
    },
  },
  {
    id: "one-share-first",
    apply(expression) {
      if (expression.kind !== "multiply") return [];
      const { left, right } = expression;
      if (left.kind === "fraction") {
        const bottom = Number(left.bottom);
        const halvings = [2, 4].filter((by) => bottom % by === 0);
        return [times(right, Number(left.top)), ...[bottom, ...halvings].map((by) => over(right, by))];
      }
      if (left.kind !== "percent") return [];
      const easyShares = [1, 5, 10, 20, 25, 50, ...placeParts(valueAt(left.inner))];
      return easyShares.map((share) => times(right, share / 100));
    },
  },
  {
    id: "cancel",
    apply(expression) {
      if (expression.kind !== "fraction") return [];
      const parts = [Number(expression.top), Number(expression.bottom)];
      const factors = Array.from({ length: LARGEST_FACTOR - 1 }, (_, index) => index + 2);
      const common = factors.filter((factor) => parts.every((part) => part % factor === 0));
      return common.flatMap((factor) => parts.map((part) => number(part / factor)));
    },
  },
  {
    id: "common-factor",
    apply(expression) {
      const [first, ...rest] = polynomialIn(expression)?.map(({ coefficient }) => coefficient) ?? [];
      return first && rest.length > 0 ? [number(rest.reduce((factor, one) => factor.gcd(one), first).valueOf())] : [];
    },
  },
  {
    id: "common-denominator",
    apply(expression) {
      const [first, second] = fractionsIn(expression);
      if (!first || !second || lettersIn(expression).length > 0) return [];
      const [a, b] = [Number(first.bottom), Number(second.bottom)];
      const lowest = a * b > 0 && Number.isSafeInteger(a * b) ? new Fraction(a).lcm(b).valueOf() : 0;
      const amounts = [number(1), first, second, expression];
      return [a * b, lowest].flatMap((bottom) => amounts.map((amount) => times(amount, bottom)));
    },
  },
];

/** Everything that a right method may find on the way through this expression. */
export function routeThrough(expression: Expression): Expression[] {
  const parts = partsOf(expression);
  return parts.length > MOST_PARTS ? parts : parts.flatMap((part) => RIGHT_RULES.flatMap((rule) => rule.apply(part)));
}
