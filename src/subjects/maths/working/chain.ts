import { type Expression, partsOf } from "../expression.ts";
import { isDoubtful } from "./doubts.ts";
import { asksForWhole, type Goal, isShareTask } from "./goal.ts";
import {
  divisionIn,
  hasLetters,
  isConversion,
  isNextShare,
  isShare,
  type Link,
  type Setting,
  valuesOf,
} from "./link.ts";
import { isLone, type Side } from "./reading/sides.ts";
import type { Relation, Statement } from "./reading/statements.ts";
import { fractionsIn, headsOf, number } from "./terms.ts";
import { areSame, isClose, lettersIn, placesIn, valueAt } from "./values.ts";

// Is a chain of equals signs true? It is false only if it is false in every sense that the child may fairly mean.

export type Truth = { is: "true" | "unsure" } | { is: "false"; before: Side; after: Side };

export const TRUE: Truth = { is: "true" };
export const UNSURE: Truth = { is: "unsure" };

export function truthOf(statement: Statement, setting: Setting): Truth {
  const { sides, relations } = statement;
  let truth = TRUE;
  let isRunning = false;
  for (const [index, { sign, isSpoken }] of relations.entries()) {
    const [before, after] = [sides[index], sides[index + 1]];
    if (!before || !after) return UNSURE;
    const link: Link = { before, after, sign, isRunning, isLast: index === relations.length - 1 };
    const isEqual = holds(link, setting) || isCarried(link, statement.carried);
    isRunning = !isEqual && runsOn(link, setting);
    if (isEqual || isRunning) continue;
    // In "(1) − (2) gives 3 × 3 = 9" and "20 × 7 is 2 × 7 with a nought", the word is no equals sign.
    const isLoose =
      isSpoken &&
      !isLone(after) &&
      (link.isLast ? statement.runsOn || statement.isJoined : !relations[index + 1]?.isSpoken);
    if (!isLoose && !isDoubtful(link, setting)) return statement.isHedged ? UNSURE : { is: "false", before, after };
    truth = UNSURE;
  }
  return truth;
}

function readingsOf({ expression, others }: Side, { expression: task }: Goal): Expression[] {
  // The task itself means what it says.
  return task && areSame(task, expression) ? [expression] : [expression, ...others];
}

function holds(link: Link, setting: Setting): boolean {
  const { before, after, sign } = link;
  const tail = link.isRunning && "right" in before.expression ? [before.expression.right] : [];
  const lefts = valuesOf([...readingsOf(before, setting.goal), ...tail], setting);
  const rights = valuesOf(readingsOf(after, setting.goal), setting);
  if (sign !== "=" && sign !== "≈") return lefts.some((left) => rights.some((right) => compares(left, sign, right)));
  if (after.remainder !== null) return leavesRemainder(link);
  if (before.remainder !== null) return false;
  if (before.parts && after.parts && before.parts.length > 2) return isSameRatio(before.parts, after.parts);
  if (isConversion(link)) return isClose(valueAt(before.inBaseUnits), valueAt(after.inBaseUnits));
  return (
    lefts.some((left) => rights.some((right) => isClose(left, right)) || roundsTo(left, link, setting.goal)) ||
    isClose(valueAt(before.inBaseUnits), valueAt(after.inBaseUnits)) ||
    [before.expression, ...tail].some((share) => isShareOf(share, rights, after, setting)) ||
    isShareOf(after.expression, lefts, before, setting) ||
    isPerCentAddedOn(link)
  );
}

export function compares(left: number, sign: Relation, right: number): boolean {
  if (isClose(left, right)) return sign !== "<" && sign !== ">";
  return sign === "<" || sign === "≤" ? left < right : (sign === ">" || sign === "≥") && left > right;
}

/** 20 × 7 = 140 + 21. In an equation that would be adding to one side only, unless the chain goes on to work it out. */
function runsOn(link: Link, setting: Setting): boolean {
  if (hasLetters(link) && (link.isLast || lettersIn(link.after.expression).length > 0)) return false;
  const { expression } = link.after;
  // The 32/4 of 20 + 12 = 32/4 = 8 is the next division.
  const top =
    expression.kind === "fraction" && !expression.whole && !link.isLast ? [number(Number(expression.top))] : [];
  const heads = [...headsOf(expression), ...top];
  return heads.some((head) => {
    const after = { ...link.after, expression: head, inBaseUnits: head, others: [], units: [], parts: null };
    return holds({ ...link, after }, setting);
  });
}

function leavesRemainder({ before, after }: Link): boolean {
  const [dividend, divisor] = divisionIn(before) ?? [Number.NaN, 0];
  const remainder = after.remainder ?? 0;
  return remainder < divisor && isClose(valueAt(after.expression) * divisor + remainder, dividend);
}

/** 7 + 5 = 2, carry 1. */
function isCarried({ before, after, isLast }: Link, carried: number | null): boolean {
  return isLast && carried !== null && isClose(valueAt(before.expression), carried * 10 + valueAt(after.expression));
}

function isSameRatio(first: Expression[], second: Expression[]): boolean {
  const [scale = 0, ...scales] = first.map((part, index) => valueAt(part) / valueAt(second[index] ?? part));
  return first.length === second.length && scales.every((other) => isClose(other, scale));
}

/** Long decimals are cut short without a word. A short one needs an ≈, or a task that asks for it. */
function roundsTo(exact: number, link: Link, goal: Goal): boolean {
  const written = link.after.expression.kind === "negative" ? link.after.expression.inner : link.after.expression;
  const digits = written.kind === "percent" ? written.inner : written;
  if (digits.kind !== "number") return false;
  const scale = written.kind === "percent" ? 100 : 1;
  const [value, shown] = [exact * scale, valueAt(link.after.expression) * scale];
  const places = digits.text.split(".")[1]?.length ?? 0;
  const isAsked = goal.answers.some(({ expression }) => isClose(valueAt(expression), shown)) && !goal.expression;
  const isLong = placesIn(value) > 3 ? places > 0 || scale > 1 : placesIn(value) === 3 && places === 2;
  const error = Math.abs(value - shown) * 10 ** places;
  if (link.sign === "≈") return error < 1;
  const isCutShort = Math.abs(shown) < Math.abs(value) && error < 1 - 1e-9;
  return isAsked ? error < 1 - 1e-9 : isLong && (error <= 0.5 + 1e-9 || isCutShort);
}

/** "10% = 8" and "1/4 is 5" leave out what they are a share of. */
function isShareOf(share: Expression, amounts: number[], amount: Side, setting: Setting): boolean {
  const { goal, results } = setting;
  const isOfFractions = fractionsIn(share).length > 0 && fractionsIn(amount.expression).some(isShare);
  if (!isShare(share) || isShare(amount.expression) || isOfFractions) return false;
  const mayDropSign = partsOf(share).some(({ kind }) => kind === "percent") && !isNextShare(share, setting);
  const answers = goal.answers.map(({ expression }) => valueAt(expression));
  // A task on per cent has one whole. Elsewhere a share may be of anything found so far.
  const found = isShareTask(goal) && share.kind === "percent" ? [] : [...results, ...answers];
  const isReversed = share.kind === "percent" && asksForWhole(goal);
  const wholes = [...(isReversed ? answers : [...goal.givens, ...found]), ...(mayDropSign ? [100] : [])];
  return wholes.some((whole) => whole > 1 && amounts.some((one) => isClose(valueAt(share) * whole, one)));
}

/** 80 + 15% = 92, as on a calculator. */
function isPerCentAddedOn({ before: { expression }, after }: Link): boolean {
  if ((expression.kind !== "add" && expression.kind !== "subtract") || expression.right.kind !== "percent")
    return false;
  const change = valueAt(expression.right) * (expression.kind === "add" ? 1 : -1);
  return isClose(valueAt(expression.left) * (1 + change), valueAt(after.expression));
}
