import type { Expression, Operation } from "../expression.ts";
import { written } from "../notation.ts";
import { isPlainValue } from "../numbers.ts";
import type { Finding } from "./findings.ts";
import { type Goal, isOnRoute, isTarget } from "./goal.ts";
import { divisionIn } from "./link.ts";
import { areNearlySame } from "./polynomials.ts";
import { gatheredBy, isOneStepShort, lacksLastCell } from "./progress.ts";
import type { Side } from "./reading/sides.ts";
import { expressionsOf, type Statement, unknownsIn } from "./reading/statements.ts";
import { multipliedOut } from "./routes.ts";
import { slipBetween } from "./slips/find.ts";
import { solutionsOf } from "./solutions.ts";
import { fractionsIn, numbersIn, termsOf } from "./terms.ts";
import { areSame, hasSameDigits, isAmong, isClose, lettersIn, placesIn, valueAt } from "./values.ts";

// A true sum can still be a wrong turn. These are the signs that one is, and not a step on a route of the child's own.

/** Parts of the right answer, but nobody finds x² + 9 on the way to (x + 3)². */
const TELLTALE_SLIPS = ["squared-each-term", "missed-middle-terms", "missed-part-products"];

/** These turn a fraction into so many others that, with no fraction written, a match is chance. */
const RESCALING_SLIPS = ["changed-top-only", "changed-bottom-only", "added-to-top-and-bottom"];

/** No right route passes through what these give, however near the answer it lands. */
export const ORDER_SLIPS = ["left-to-right", "wrong-order", "ignored-brackets"];

/** The whole task: as the child last rewrote it, and as it was set. */
export function formsOfTask(earlier: Finding[], goal: Goal): Expression[] {
  if (!goal.expression) return [];
  const sides = earlier.flatMap(({ statement }) => expressionsOf(statement));
  const rewritten = sides.findLast((side) => !isPlainValue(side) && isTarget(side, goal));
  return rewritten ? [rewritten, goal.expression] : [goal.expression];
}

/** It opens with what is meant as the whole task over again, and is not: 9/12 + 1/12 for 3/4 + 1/6. */
export function miscopiesTask({ statement, truth }: Finding, earlier: Finding[], goal: Goal): boolean {
  const [side] = statement.sides;
  if (!side || !goal.expression || statement.isHedged || statement.isAsked) return false;
  // "1/4 × 3 = 3/12" does not mean what it says.
  if (statement.sides.length > 1 && truth.is === "unsure" && unknownsIn(statement).length === 0) return false;
  const isTask = [side.expression, side.inBaseUnits, ...side.others].some((reading) => isTarget(reading, goal));
  const isDivision = statement.sides.length > 1 && divisionIn(side) && fractionsIn(goal.expression).length === 0;
  if (earlier.length === 0 && !isTarget(side.expression, goal) && invertsOperation(statement, goal.expression))
    return !isTask || statement.sides.length > 1;
  if (isTask) return false;
  if (isPlainValue(side.expression) && !isDivision) return isCancelledTo(side, statement, goal);
  if (misplacesPerCent(side.expression, goal.expression) || dividesByPerCent(side, goal.expression)) return true;
  const miscopies = lettersIn(goal.expression).length > 0 ? miscopiesAlgebra : miscopiesSum;
  return miscopies(side, statement, earlier, goal);
}

/** A fraction by itself, under the answer in an unfinished form that leaves nothing to work out on the side. */
export function changesValue({ statement }: Finding, earlier: Finding[], goal: Goal): boolean {
  const [side, other] = statement.sides;
  const above = earlier.at(-1);
  const [before, now] = [above?.outcome, side?.expression];
  if (
    !above ||
    !before ||
    now?.kind !== "fraction" ||
    other ||
    statement.opening ||
    statement.label.length > 0 ||
    statement.isJoined
  )
    return false;
  if (above.statement.step === statement.step || !isTarget(before, goal) || isTarget(now, goal)) return false;
  const terms = termsOf(before).map((term) => (term.kind === "negative" ? term.inner : term));
  const isReady = terms.every((term) => term.kind === "fraction" && !term.whole && term.bottom === now.bottom);
  const keepsTop = before.kind === "fraction" && !before.whole && before.top === now.top;
  const factors = before.kind === "multiply" ? fractionsIn(before).filter(({ whole }) => !whole) : [];
  const isHalfRight =
    factors.length === 2 &&
    (["top", "bottom"] as const).some(
      (half) => now[half] === factors.reduce((product, one) => product * one[half], 1n),
    );
  const isCopy = fractionsIn(before).some((one) => areSame(one, now));
  return keepsTop || (!isCopy && (isHalfRight || (isReady && terms.length > 1)));
}

/** The 6/8 of "again 6/8", where the task is only to simplify a fraction. */
function isCancelledTo({ expression: found }: Side, { sides, isLast }: Statement, goal: Goal): boolean {
  const [task, answer] = [goal.expression, goal.answers[0]?.expression];
  if (task?.kind !== "fraction" || found.kind !== "fraction" || answer?.kind !== "fraction") return false;
  const areProper = [task, found].every(({ whole, top, bottom }) => whole === 0n && top < bottom);
  return areProper && sides.length === 1 && isLast && found.bottom < task.bottom;
}

/** 70 ÷ 5 for 5% of 70. It works only for 10%. */
function dividesByPerCent(side: Side, task: Expression): boolean {
  const [amount, divisor] = divisionIn(side) ?? [];
  if (task.kind !== "multiply" || task.left.kind !== "percent") return false;
  return amount === valueAt(task.right) && divisor === valueAt(task.left.inner) && divisor !== 100;
}

/** 0.8 × 50 for 8% of 50. A tenth and a hundredth are fair first steps. */
function misplacesPerCent(sum: Expression, task: Expression): boolean {
  if (sum.kind !== "multiply" || task.kind !== "multiply" || task.left.kind !== "percent") return false;
  const share = valueAt(sum) / valueAt(task.right);
  const isWritten = [sum.left, sum.right].some((one) => one.kind === "number" && isClose(valueAt(one), share));
  return isWritten && placesIn(share) > 0 && !isAmong(share, [0.1, 0.01]) && hasSameDigits(share, valueAt(task.left));
}

export function slipsInto(side: Side, earlier: Finding[], goal: Goal): string[] {
  const slips = formsOfTask(earlier, goal).flatMap((form) => slipBetween(form, side.expression) ?? []);
  return slips.filter((slip) => fractionsIn(side.expression).length > 0 || !RESCALING_SLIPS.includes(slip));
}

function miscopiesSum(side: Side, statement: Statement, earlier: Finding[], goal: Goal): boolean {
  if (!Number.isFinite(valueAt(side.expression)) || isFirstJump(side.expression, goal)) return false;
  if (lacksLastCell(valueAt(side.expression), goal)) return false;
  if (statement.sides.length === 1 && isNextForm(side.expression, earlier, goal)) return true;
  if (changesOnePartOfTask(side.expression, earlier, goal)) return true;
  const slips = slipsInto(side, earlier, goal);
  const isOutOfOrder = slips.some((slip) => ORDER_SLIPS.includes(slip));
  if (miswritesMixedNumber(goal.expression, side.expression)) return true;
  if (slips.length > 0 && keepsTops(goal.expression, side.expression)) return true;
  if (isOnRoute(side.expression, goal)) {
    // 16 ÷ 4, for 24 − 8 ÷ 4, lands on the route by chance: nothing there gives a 16.
    const isKnown = (one: number): boolean => isAmong(one, [...goal.givens, ...goal.route.map(Math.abs)]);
    if (isOutOfOrder && goal.givens.length > 2 && !(divisionIn(side) ?? numbersIn(side.expression)).every(isKnown))
      return true;
    const addsUpEverything = earlier.length > 1 && gatheredBy(statement, earlier).length === earlier.length;
    if (addsUpEverything) return slips.some((slip) => TELLTALE_SLIPS.includes(slip));
    return isOutOfOrder && statement.sides.length === 1 && numbersIn(side.expression).length > 2;
  }
  if (isOneStepShort(side, earlier, goal)) return isOutOfOrder;
  return slips.length > 0 || formsOfTask(earlier, goal).some((form) => changedPart(form, side.expression));
}

/** 5/6 × 5 for 5/6 ÷ 5. Adding and taking away are left out, as either may be a jump to a round number. */
function invertsOperation(statement: Statement, task: Expression): boolean {
  const [sum, ...results] = expressionsOf(statement);
  if (!sum || !("left" in task) || !("left" in sum)) return false;
  const isInverse = [task.kind, sum.kind].sort().join() === "divide,multiply";
  const isMeant = results.every((result) => areSame(result, sum));
  const isTurned = task.kind === "multiply" && areSame(task.left, sum.right) && areSame(task.right, sum.left);
  return isInverse && isMeant && (isTurned || (areSame(task.left, sum.left) && areSame(task.right, sum.right)));
}

/** The 20/5 of 20/5 − 5/3, for 4 1/5 − 1 2/3. Borrowing a whole leaves the same fraction over. */
function miswritesMixedNumber(task: Expression | null, sum: Expression): boolean {
  if (!task || sum.kind !== task.kind) return false;
  const [given, written] = [fractionsIn(task), fractionsIn(sum)];
  const isAlike = given.length === written.length && given.every(({ bottom }, at) => bottom === written[at]?.bottom);
  return (
    isAlike &&
    given.some(({ whole, top, bottom }, at) => {
      const one = written[at];
      return whole > 0n && one?.whole === 0n && bottom > 0n && one.top > bottom && one.top % bottom !== top;
    })
  );
}

/** The same tops over one new bottom are the task again, whatever they happen to come to. */
function keepsTops(task: Expression | null, sum: Expression): boolean {
  if (!task || sum.kind !== task.kind) return false;
  const [given, written] = [fractionsIn(task), fractionsIn(sum)];
  const hasOneBottom = written.length > 1 && new Set(written.map(({ bottom }) => bottom)).size === 1;
  const isKept = given.every(({ whole, top }, at) => whole === written[at]?.whole && top === written[at]?.top);
  return hasOneBottom && isKept && given.length === written.length && termsOf(task).length === given.length;
}

/** It follows a rewriting of the whole task, with one part newly worked out: 48 ÷ 12 after 48 ÷ 6 × 2. */
function isNextForm(sum: Expression, earlier: Finding[], goal: Goal): boolean {
  const previous = earlier.at(-1)?.outcome;
  if (!previous || !isTarget(previous, goal)) return false;
  if (miswritesPower(previous, sum)) return true;
  if (numbersIn(previous).length < 3) return false;
  const [before, now] = [numbersIn(previous), numbersIn(sum)];
  const kept = now.filter((one) => isAmong(one, before));
  return now.length === before.length - 1 && kept.length === now.length - 1 && fractionsIn(previous).length === 0;
}

/** 12.5 × 2 after √25 × 2: a power or a root has become a number, and all else is as it was. */
function miswritesPower(before: Expression, after: Expression): boolean {
  if (!("left" in before) || !("left" in after) || changedPart(before, after)?.kind !== "number") return false;
  const changed = areSame(before.left, after.left) ? before.right : before.left;
  return ["power", "squareRoot", "cubeRoot"].includes(changed.kind);
}

/** Straight after the whole task, a line of its shape with one part changed: 21/12 + 24/12 after 7/4 + 8/3. */
function changesOnePartOfTask(sum: Expression, earlier: Finding[], goal: Goal): boolean {
  const previous = earlier.at(-1)?.outcome;
  if (!previous || previous.kind !== sum.kind || !isTarget(previous, goal)) return false;
  if (isStandardForm(previous) && isStandardForm(sum)) return true;
  const [before, now] = [fractionsIn(previous), fractionsIn(sum)];
  const isAlike = now.length === before.length && now.every(({ whole }, at) => !whole === !before[at]?.whole);
  // 3/4 + 1/4 may only be filling up a whole.
  return now.length > 1 && isAlike && placesIn(valueAt(sum)) > 0 && changedPart(previous, sum) !== null;
}

function isStandardForm(expression: Expression): boolean {
  if (expression.kind !== "multiply" || expression.left.kind !== "number") return false;
  return expression.right.kind === "power" && valueAt(expression.right.left) === 10;
}

/** 596 − 55 or 590 − 50 on the way to 596 − 57, whatever slip would give the same number. */
function isFirstJump(sum: Expression, { expression: task }: Goal): boolean {
  if (!task || !("left" in task) || !("left" in sum) || sum.kind !== task.kind || task.kind === "power") return false;
  if (takesSomePieces(sum, task)) return true;
  const operands = [task.left, task.right, sum.left, sum.right];
  const [a = 0, b = 0, c = 0, d = 0] = operands.map((operand) => valueAt(operand));
  const isBetween = (one: number, other: number): boolean => one > other / 5 && one < other * 5;
  const isTensFirst = (task.kind === "add" || task.kind === "subtract") && c % 10 === 0 && d % 10 === 0;
  const isJump = (a === c && isBetween(d, b)) || (b === d && isBetween(c, a));
  return operands.every(({ kind }) => kind === "number") && (isJump || isTensFirst);
}

/** 3/4 + 1/6 on the way to 3/4 + 5/6. */
function takesSomePieces(sum: Operation, task: Operation): boolean {
  const [some, all] = [sum.right, task.right];
  if ((task.kind !== "add" && task.kind !== "subtract") || some.kind !== "fraction" || all.kind !== "fraction")
    return false;
  const isFewer = !some.whole && !all.whole && some.bottom === all.bottom && some.top < all.top;
  return isFewer && written(sum.left) === written(task.left);
}

function miscopiesAlgebra(side: Side, statement: Statement, earlier: Finding[], goal: Goal): boolean {
  const isInTasksLetters = unknownsIn(statement).every((letter) => goal.letters?.has(letter));
  if (!isInTasksLetters || lettersIn(side.expression).length === 0 || statement.opening === "words") return false;
  const terms = termsOf(side.expression).length;
  const standsAlone = statement.sides.length === 1;
  const slips = slipsInto(side, earlier, goal);
  if (goal.isPresumed && slips.length === 0 && !(goal.expression && areNearlySame(goal.expression, side.expression)))
    return false;
  if (isOnRoute(side.expression, goal)) {
    const previous = earlier.at(-1);
    const isNextLine =
      !!previous?.outcome && isTarget(previous.outcome, goal) && termsOf(previous.outcome).length > terms;
    const dropsTerms = isNextLine && previous.statement.step < statement.step && !side.text.includes("(");
    const hasEveryTerm = goal.expression !== null && terms > 2 && terms >= multipliedOut(goal.expression).length;
    return (
      standsAlone && terms > 1 && (dropsTerms || hasEveryTerm || slips.some((slip) => TELLTALE_SLIPS.includes(slip)))
    );
  }
  const looksWhole = (standsAlone || statement.sides.length > 2 || terms > 2) && (terms > 1 || side.text.includes("("));
  return slips.length > 0 || (looksWhole && !isFactorOfTask(side.expression, goal));
}

/** The 2x + 3 of 6x + 9, or of 6xy + 9y. */
export function isFactorOfTask(expression: Expression, { expression: task, points }: Goal): boolean {
  const isProduct = expression.kind === "multiply";
  const zeros = isProduct ? [] : solutionsOf([expression]);
  return !!task && zeros.length > 0 && zeros.every((zero) => Math.abs(valueAt(task, { ...points[0], ...zero })) < 1e-9);
}

/** Where two sums are alike but for one part that was being worked out, that part of the second. */
export function changedPart(before: Expression, after: Expression): Expression | null {
  if (!("left" in before) || !("left" in after) || before.kind !== after.kind) return null;
  const isSameLeft = areSame(before.left, after.left);
  if (isSameLeft === areSame(before.right, after.right)) return null;
  const [from, to] = isSameLeft ? [before.right, after.right] : [before.left, after.left];
  // 20 × 7 is a piece of 23 × 7, and 3 + 4 a piece of 3 + 4 × 5.
  const isPiece = isPlainValue(from)
    ? fractionsIn(from).length === 0 || fractionsIn(to).length === 0
    : isPlainValue(to) && isAmong(valueAt(to), numbersIn(from));
  return isPiece ? null : (changedPart(from, to) ?? to);
}
