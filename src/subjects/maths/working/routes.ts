import { type Expression, partsOf } from "../expression.ts";
import type { Rule } from "./rule.ts";
import { bare, fractionsIn, negated, number, over, placeParts, sumOf, termsOf, times } from "./terms.ts";
import { lettersIn, valueAt } from "./values.ts";

// The right rules. Each gives what a child may find on the way, by one of the methods that schools teach.

const MOST_TERMS = 9;

/** Every total of some of the terms. */
function runningTotals(terms: Expression[]): Expression[] {
  if (terms.length > MOST_TERMS) return terms;
  const choices: Expression[][] = [[]];
  for (const term of terms) choices.push(...choices.map((chosen) => [...chosen, term]));
  return choices.slice(1).map(sumOf);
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
      if (expression.kind !== "divide") return [];
      const [dividend, divisor] = [valueAt(expression.left), valueAt(expression.right)];
      const chunks = runningTotals(placeParts(Math.floor(dividend / divisor)).map(number)).map((one) => valueAt(one));
      return chunks.flatMap((chunk) => [chunk, chunk * divisor, dividend - chunk * divisor]).map(number);
    },
  },
  {
    id: "one-share-first",
    apply(expression) {
      if (expression.kind !== "multiply") return [];
      const { left, right } = expression;
      if (left.kind === "fraction") return [over(right, Number(left.bottom)), times(right, Number(left.top))];
      if (left.kind !== "percent") return [];
      const easyShares = [1, 5, 10, 20, 25, 50, ...placeParts(valueAt(left.inner))];
      return easyShares.map((share) => times(right, share / 100));
    },
  },
  {
    id: "common-denominator",
    apply(expression) {
      const [first, second] = fractionsIn(expression);
      if (!first || !second || lettersIn(expression).length > 0) return [];
      const product = first.bottom * second.bottom;
      const lowest = product === 0n ? 0 : number(Number(first.bottom));
      const common = lowest && lowest.kind === "number" ? lowest.value.lcm(Number(second.bottom)).valueOf() : 0;
      const amounts = [number(1), first, second, expression];
      return [Number(product), common].flatMap((bottom) => amounts.map((amount) => times(amount, bottom)));
    },
  },
];

/** Everything that a right method may find on the way through this expression. */
export function routeThrough(expression: Expression): Expression[] {
  return partsOf(expression).flatMap((part) => RIGHT_RULES.flatMap((rule) => rule.apply(part)));
}
