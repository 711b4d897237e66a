import { type Expression, partsOf } from "../expression.ts";
import { type Goal, isShareTask } from "./goal.ts";
import { IT } from "./reading/prose.ts";
import { isLone, type Side } from "./reading/sides.ts";
import type { Relation } from "./reading/statements.ts";
import { isAmong, lettersIn, type Point, SCHOOL_PIS, valueAt } from "./values.ts";

export interface Setting {
  goal: Goal;
  point: Point;
  /** What the working has found so far. */
  results: number[];
}

/** One equals sign, and what stands on each side of it. */
export interface Link {
  before: Side;
  after: Side;
  sign: Relation;
  /** The side before is itself a running total: the 140 + 21 of 20 × 7 = 140 + 21 = 161. */
  isRunning: boolean;
  isLast: boolean;
}

const PIS = [...SCHOOL_PIS, 22 / 7];

export function hasLetters({ before, after }: Link): boolean {
  return lettersIn(before.expression, after.expression).some((letter) => letter !== IT);
}

export function valuesOf(expressions: Expression[], { goal, point, results }: Setting): number[] {
  return expressions.flatMap((expression) => {
    const names = partsOf(expression).flatMap((part) => (part.kind === "letter" ? [part.name] : []));
    if (names.includes(IT))
      return [...results, ...goal.givens].map((it) => valueAt(expression, { ...point, [IT]: it }));
    const pis = names.includes("π") ? PIS : [Math.PI];
    return pis.map((π) => valueAt(expression, { ...point, π }));
  });
}

export function divisionIn({ expression }: Side): [dividend: number, divisor: number] | null {
  if (expression.kind === "divide") return [valueAt(expression.left), valueAt(expression.right)];
  return expression.kind === "fraction" && !expression.whole
    ? [Number(expression.top), Number(expression.bottom)]
    : null;
}

/** 1.5 km = 1500 m. */
export function isConversion({ before, after }: Link): boolean {
  const [from, to] = [before.units.at(-1), after.units.at(-1)];
  if (typeof from !== "object" || typeof to !== "object" || !isLone(before) || !isLone(after)) return false;
  return from !== to && from.family !== null && from.family === to.family;
}

/** "100% − 25% = 75" only drops a sign, but a "5% = 5" after "10% = 8" is a share of the same whole. */
export function isNextShare(share: Expression, { goal, results }: Setting): boolean {
  return share.kind === "percent" && isShareTask(goal) && results.length > 0 && !isAmong(valueAt(share), goal.givens);
}

export function isShare(expression: Expression): boolean {
  if (expression.kind === "add" || expression.kind === "subtract") {
    return isShare(expression.left) && isShare(expression.right);
  }
  return expression.kind === "percent" || (expression.kind === "fraction" && expression.top <= expression.bottom);
}
