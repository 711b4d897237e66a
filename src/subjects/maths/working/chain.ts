import { type Expression, partsOf } from "../expression.ts";
import { isPlainValue } from "../numbers.ts";
import type { Goal } from "./goal.ts";
import { IT } from "./prose.ts";
import type { Side } from "./sides.ts";
import type { Relation, Statement } from "./statements.ts";
import { bare, headsOf } from "./terms.ts";
import { areSame, isClose, lettersIn, type Point, placesIn, valueAt } from "./values.ts";

// Is a chain of equals signs true? It is false only if it is false in every sense that the child may fairly mean.

export type Truth = { is: "true" | "unsure" } | { is: "false"; before: Side; after: Side };

export interface Setting {
  goal: Goal;
  point: Point;
  /** What the working has found so far. */
  results: number[];
}

interface Link {
  before: Side;
  after: Side;
  sign: Relation;
  /** The side before is itself a running total: the 140 + 21 of 20 × 7 = 140 + 21 = 161. */
  isRunning: boolean;
  isLast: boolean;
}

const TRUE: Truth = { is: "true" };
export const UNSURE: Truth = { is: "unsure" };
const UNIT_SIZES = [10, 60, 100, 1000, 3600, 10_000, 1_000_000];
const OTHER_PIS = [3.14, Math.PI, Math.PI, 22 / 7];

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
    const isLoose = isSpoken && !isLone(after) && (link.isLast ? statement.runsOn : !relations[index + 1]?.isSpoken);
    if (!isLoose && !isDoubtful(link, setting)) return statement.isHedged ? UNSURE : { is: "false", before, after };
    truth = UNSURE;
  }
  return truth;
}

export function isLone({ expression }: Side): boolean {
  return isPlainValue(expression);
}

function hasLetters({ before, after }: Link): boolean {
  return lettersIn(before.expression, after.expression).some((letter) => letter !== IT);
}

function valuesOf(expressions: Expression[], { goal, point, results }: Setting): number[] {
  return expressions.flatMap((expression) => {
    const names = partsOf(expression).flatMap((part) => (part.kind === "letter" ? [part.name] : []));
    if (names.includes(IT))
      return [...results, ...goal.givens].map((it) => valueAt(expression, { ...point, [IT]: it }));
    const pis = names.includes("π") ? [Math.PI, ...OTHER_PIS] : [Math.PI];
    return pis.map((π) => valueAt(expression, { ...point, π }));
  });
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
  const heads = headsOf(link.after.expression);
  return heads.some((head) => {
    const after = { ...link.after, expression: head, inBaseUnits: head, others: [], units: [], parts: null };
    return holds({ ...link, after }, setting);
  });
}

function divisionIn({ expression }: Side): [dividend: number, divisor: number] | null {
  if (expression.kind === "divide") return [valueAt(expression.left), valueAt(expression.right)];
  return expression.kind === "fraction" && !expression.whole
    ? [Number(expression.top), Number(expression.bottom)]
    : null;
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

/** 1.5 km = 1500 m. */
function isConversion({ before, after }: Link): boolean {
  const [from, to] = [before.units.at(-1), after.units.at(-1)];
  if (typeof from !== "object" || typeof to !== "object" || !isLone(before) || !isLone(after)) return false;
  return from !== to && from.family !== null && from.family === to.family;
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

function isShare(expression: Expression): boolean {
  if (expression.kind === "add" || expression.kind === "subtract") {
    return isShare(expression.left) && isShare(expression.right);
  }
  return expression.kind === "percent" || expression.kind === "fraction";
}

/** "10% = 8" and "1/4 is 5" leave out what they are a share of. */
function isShareOf(share: Expression, amounts: number[], amount: Side, { goal, results }: Setting): boolean {
  if (!isShare(share) || isShare(amount.expression)) return false;
  const isPerCent = partsOf(share).some(({ kind }) => kind === "percent");
  const answers = goal.answers.map(({ expression }) => valueAt(expression));
  const wholes = [...goal.givens, ...results, ...answers, ...(isPerCent ? [100] : [])];
  return wholes.some((whole) => whole > 1 && amounts.some((one) => isClose(valueAt(share) * whole, one)));
}

/** 80 + 15% = 92, as on a calculator. */
function isPerCentAddedOn({ before: { expression }, after }: Link): boolean {
  if ((expression.kind !== "add" && expression.kind !== "subtract") || expression.right.kind !== "percent")
    return false;
  const change = valueAt(expression.right) * (expression.kind === "add" ? 1 : -1);
  return isClose(valueAt(expression.left) * (1 + change), valueAt(after.expression));
}

/** Not true as it stands, but children write such things and mean something true. */
function isDoubtful(link: Link, setting: Setting): boolean {
  const [left] = valuesOf([link.before.expression], setting);
  const right = valueAt(link.after.expression, setting.point);
  if (left === undefined || !Number.isFinite(left) || !Number.isFinite(right)) return !isRootOfNegative(link, setting);
  if (isRough(link, left, right, setting) || isAboutTime(link, setting.goal)) return true;
  if (hasLetters(link)) return false;
  if (isConversion(link)) return false;
  return (
    isPairing(link, setting.goal) || isWholeTimes(link, setting.goal) || changesUnit(link, left / right, setting.goal)
  );
}

function isRootOfNegative({ before, after }: Link, { point }: Setting): boolean {
  const roots = [before, after].flatMap(({ expression }) => partsOf(expression));
  return (
    roots.some((part) => part.kind === "squareRoot" && valueAt(part.inner, point) < 0) &&
    Object.keys(point).length === 1
  );
}

function isRough({ sign, after }: Link, left: number, right: number, { goal, results }: Setting): boolean {
  const error = Math.abs(left - right) / Math.max(Math.abs(left), Math.abs(right));
  if (sign === "≈" || (goal.isEstimate && !isLone(after))) return error < 0.5;
  // An earlier rounding spoils the last digits.
  return error < 0.005 && placesIn(left) > 4 && (results.some((one) => placesIn(one) > 0) || Math.abs(left) > 100);
}

function isAboutTime(link: Link, goal: Goal): boolean {
  const sides = [link.before, link.after];
  const isTimed = sides.some(({ units }) => units.some((unit) => unit !== "thing" && unit.measures === "time"));
  const looksLikeClock = sides.some(({ text }) => /\d[.:]\d\d/.test(text));
  return (
    (goal.hasClock && !isConversion(link)) || (isTimed && looksLikeClock && !goal.expression && !isConversion(link))
  );
}

/** "3 pens = 45p", "5 = 20", "2:3 = 5 parts": an equals sign that means "goes with". */
function isPairing({ before, after, isLast }: Link, goal: Goal): boolean {
  if (before.remainder !== null) return true;
  if (after.remainder !== null) return divisionIn(before) === null;
  if (before.parts || after.parts) {
    if (before.parts && after.parts) return before.parts.length !== after.parts.length;
    return (
      goal.answers.length > 1 ||
      goal.answers.some(({ parts }) => parts) ||
      after.units.includes("thing") ||
      !!after.parts
    );
  }
  if (!isLone(before)) return false;
  const [from, to] = [bare(before.expression), bare(after.expression)];
  if (goal.expression && isPlainValue(goal.expression) && areSame(goal.expression, from)) return false;
  if (isShare(from)) {
    if (isShare(to)) return from.kind === "percent" && to.kind === "percent";
    const isOwnDecimal = from.kind === "fraction" && to.kind === "number" && to.text.includes(".") && !goal.hasUnits;
    // Without the answer, the whole may be what the task is to find.
    return from.kind === "fraction" ? !isOwnDecimal && !isShareTask(goal) : goal.target === null;
  }
  if (isShare(to)) return from.kind !== "number" || !from.text.includes(".") || before.units.length > 0;
  return isLone(after) || !isLast || before.units.length > 0;
}

function isShareTask({ expression }: Goal): boolean {
  return expression?.kind === "multiply" && expression.written === "of";
}

/** "9 ÷ 4 = 2" on the way through a long division, or when counting boxes. */
function isWholeTimes({ before, after }: Link, goal: Goal): boolean {
  const division = before.expression.kind === "divide" || !goal.expression ? divisionIn(before) : null;
  if (!division?.every(Number.isInteger) || goal.equations.length > 0) return false;
  return Math.floor(division[0] / division[1]) === valueAt(after.expression);
}

/** 3 × 45 = £1.35, or 12 ÷ 80 = 15%. */
function changesUnit({ before, after }: Link, ratio: number, goal: Goal): boolean {
  const named = (side: Side): string => [...new Set(side.units.map((unit) => unit === "thing" || unit.symbol))].join();
  const mayChange = named(before) !== named(after) || new Set(before.units).size > 1;
  const hasPerCent = [before, after].some(({ expression }) =>
    partsOf(expression).some(({ kind }) => kind === "percent"),
  );
  const sizes = mayChange && !goal.expression ? UNIT_SIZES : hasPerCent || mayChange ? [100, 1000] : [];
  return sizes.some((size) => isClose(ratio, size) || isClose(ratio, 1 / size));
}
