import { type Finding, resultsOf } from "./findings.ts";
import { type Goal, isInAnswersUnit } from "./goal.ts";
import { IT } from "./reading/prose.ts";
import type { Side } from "./reading/sides.ts";
import { expressionsOf, type Statement } from "./reading/statements.ts";
import { numbersIn } from "./terms.ts";
import { isAmong, isClose, lettersIn, valueAt } from "./values.ts";

// How far working has come.

const POWERS_OF_TEN = [10, 100, 1000];

/** One more sum, with a number that is to hand, would give the answer. */
export function isOneStepShort(side: Side, earlier: Finding[], goal: Goal): boolean {
  const value = valueAt(side.expression);
  const answer = goal.target ? valueAt(goal.target) : Number.NaN;
  const toHand = [...goal.givens, ...resultsOf(earlier)].filter((other) => !isClose(other, value));
  const factors = [...toHand, ...(isInAnswersUnit(side, goal) ? [] : POWERS_OF_TEN)];
  const addends = toHand.filter((other) => goal.expression || !isSpent(other, value, earlier));
  const reached = [-value, ...addends.flatMap((other) => [value + other, value - other, other - value])];
  reached.push(...toHand.map((other) => other / value));
  if (goal.expression) {
    if (goal.givens.length === 2 && goal.expression.kind !== "power") factors.push(2);
    return isAmong(answer, [...reached, ...factors.flatMap((factor) => [value * factor, value / factor])]);
  }

  // A word problem leaves numbers unsaid, and its answer may be rounded.
  factors.push(2, Math.PI, goal.givens.length, ...(isInAnswersUnit(side, goal) ? [] : [60]));
  reached.push(...factors.flatMap((factor) => [value * factor, value / factor]));
  // 9 × 2 is two sides of a rectangle, with the other two to come.
  if (isAmong(value / 2, goal.givens)) reached.push(...goal.givens.map((other) => value + 2 * other));
  reached.push(
    Math.sqrt(value),
    value ** 2,
    ...[1, 100, 180, 360].map((whole) => whole - value),
    value - 1,
    value - 100,
  );
  const isUnrounded = !Number.isInteger(value) && Math.abs(value - answer) < 1 && Number.isInteger(answer);
  const mayBeRounded = (one: number): boolean => !Number.isInteger(one) && Math.abs(one / answer - 1) < 0.005;
  return isUnrounded || isAmong(answer, reached) || reached.some(mayBeRounded);
}

/** The earlier results that a statement works with. */
export function gatheredBy(statement: Statement, earlier: Finding[]): number[] {
  const sums = expressionsOf(statement).slice(0, -1);
  const carriedOn = lettersIn(...sums).includes(IT) ? resultsOf(earlier).slice(-1).map(Math.abs) : [];
  const operands = [...sums.flatMap(numbersIn), ...carriedOn];
  return resultsOf(earlier).filter((result) => isAmong(Math.abs(result), operands));
}

export function unusedGivens(findings: Finding[], { givens }: Goal): number[] {
  const used = findings.flatMap(({ statement }) => expressionsOf(statement)).flatMap(numbersIn);
  return givens.filter((given) => !isAmong(given, used) && !isAmong(given * 100, used));
}

/** The 2 of "for 2 years" counts something once it has been multiplied by, and is not added on afterwards. */
function isSpent(given: number, value: number, earlier: Finding[]): boolean {
  const sums = earlier.flatMap(({ statement }) => expressionsOf(statement));
  const scaled = sums.filter(({ kind }) => kind === "multiply" || kind === "divide").flatMap(numbersIn);
  return given * 20 < value && isAmong(given, scaled);
}

/** A grid's total so far, with only the ones times the ones to come. */
export function lacksLastCell(value: number, { expression: task }: Goal): boolean {
  const factors = task?.kind === "multiply" ? [valueAt(task.left), valueAt(task.right)] : [];
  const [left = 0, right = 0] = factors.filter((factor) => Number.isInteger(factor) && factor > 10);
  return right > 0 && left * right - value === (left % 10) * (right % 10);
}
