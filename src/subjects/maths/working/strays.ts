import type { Expression } from "../expression.ts";
import { isPlainValue } from "../numbers.ts";
import { type Finding, resultsOf, unknownsIn } from "./findings.ts";
import { type Goal, isOnRoute, isTarget } from "./goal.ts";
import { slipBetween } from "./slips.ts";
import { bare, fractionsIn, numbersIn, termsOf } from "./terms.ts";
import { areSame, isAmong, isClose, lettersIn, valueAt } from "./values.ts";

// A true sum can still be a wrong turn. These are the signs that one is, and not a step on some route of the child's own.

const SCALES = [2, 10, 100, 1000, 60, Math.PI];

/** One more sum, with a number that is to hand, would give the answer. */
export function isOneStepShort(value: number, earlier: Finding[], goal: Goal): boolean {
  const answer = goal.target ? valueAt(goal.target) : Number.NaN;
  const toHand = [...goal.givens, ...resultsOf(earlier)].filter((other) => !isClose(other, value));
  const factors = [...toHand, ...SCALES, goal.givens.length];
  const reached = [
    ...toHand.flatMap((other) => [value + other, value - other, other - value, other / value]),
    ...factors.flatMap((factor) => [value * factor, value / factor]),
    ...[-value, Math.sqrt(value), value * value, 100 - value, 180 - value, 360 - value],
  ];
  // The key's answer may be rounded, as for a length or a count of buses.
  const isNear = (one: number): boolean => !goal.expression && Math.abs(one - answer) < Math.abs(answer) * 0.005;
  const isRounded = !goal.expression && !Number.isInteger(value) && Math.abs(value - answer) < 1;
  return isRounded || reached.some((one) => isClose(one, answer) || isNear(one));
}

/** How many of its numbers are results from earlier in the working. */
export function gathered({ statement }: Finding, earlier: Finding[]): number {
  const results = resultsOf(earlier).map(Math.abs);
  const operands = statement.sides.slice(0, -1).flatMap(({ expression }) => numbersIn(expression));
  return operands.filter((operand) => isAmong(operand, results)).length;
}

export function usesEveryGiven(findings: Finding[], goal: Goal): boolean {
  const used = findings.flatMap(({ statement }) => statement.sides).flatMap(({ expression }) => numbersIn(expression));
  return goal.givens.length > 1 && goal.givens.every((given) => isAmong(given, used) || isAmong(given * 100, used));
}

/** The latest form of the whole task: itself, or the child's last right rewriting of it. */
export function formsOfTask(earlier: Finding[], goal: Goal): Expression[] {
  const sides = earlier.flatMap(({ statement }) => statement.sides.map(({ expression }) => expression));
  const rewritten = sides.findLast((side) => !isPlainValue(side) && isTarget(side, goal));
  return [rewritten, goal.expression].filter((form) => form !== undefined && form !== null);
}

/** It opens with what is meant as the whole task over again, and is not: 9/12 + 1/12 for 3/4 + 1/6. */
export function miscopiesTask(finding: Finding, earlier: Finding[], goal: Goal): boolean {
  const { statement } = finding;
  const [side] = statement.sides;
  if (!side || !goal.expression || statement.isHedged || statement.isAsked || isPlainValue(side.expression))
    return false;
  if ([side.expression, side.inBaseUnits, ...side.others].some((reading) => isTarget(reading, goal))) return false;
  const forms = formsOfTask(earlier, goal);
  const isKnownSlip = (): boolean => forms.some((form) => slipBetween(form, side.expression) !== null);

  if (lettersIn(goal.expression).length > 0) {
    const isWhole = statement.sides.length === 1 || statement.sides.length > 2 || termsOf(side.expression).length > 2;
    const isShared = unknownsIn(statement).every((letter) => goal.letters?.has(letter));
    if (!isShared || lettersIn(side.expression).length === 0 || statement.opening === "words") return false;
    const hasParts = termsOf(side.expression).length > 1 || /\)/.test(side.text);
    if (!isOnRoute(side.expression, goal))
      return isKnownSlip() || (isWhole && hasParts && !isFactor(side.expression, goal));
    return statement.sides.length === 1 && termsOf(side.expression).length > 1 && isTelltale(forms, side.expression);
  }
  const value = valueAt(side.expression);
  if (!Number.isFinite(value) || isOnRoute(side.expression, goal) || isOneStepShort(value, earlier, goal)) return false;
  return isKnownSlip() || forms.some((form) => changedPart(form, side.expression) !== null);
}

/** x² + 9 is part of (x + 3)², but nobody finds it on the way. */
function isTelltale(forms: Expression[], side: Expression): boolean {
  return forms.some((form) => ["squared-each-term", "missed-middle-terms"].includes(slipBetween(form, side) ?? ""));
}

function isFactor(expression: Expression, { expression: task }: Goal): boolean {
  const [letter = ""] = lettersIn(expression);
  const [at0, at1] = [0, 1].map((value) => valueAt(expression, { [letter]: value }));
  const root = (at0 ?? 0) / ((at0 ?? 0) - (at1 ?? 0));
  const isStraight = termsOf(bare(expression)).length > 1 && valueAt(expression, { [letter]: root }) === 0;
  return task !== null && isStraight && valueAt(task, { [letter]: root }) === 0;
}

/** Where two sums are alike but for one part that was being worked out, that part of the second. */
export function changedPart(before: Expression, after: Expression): Expression | null {
  if (!("left" in before) || !("left" in after) || before.kind !== after.kind) return null;
  const isSameLeft = areSame(before.left, after.left);
  if (isSameLeft === areSame(before.right, after.right)) return null;
  const [from, to] = isSameLeft ? [before.right, after.right] : [before.left, after.left];
  const isRewritten = isPlainValue(from) ? fractionsIn(from).length > 0 && fractionsIn(to).length > 0 : true;
  return isRewritten ? (changedPart(from, to) ?? to) : null;
}
