import type { Expression, Operation } from "../../expression.ts";
import { isPlainValue, replaced } from "../../numbers.ts";
import { type Finding, resultsOf } from "../findings.ts";
import { type Goal, isOnRoute } from "../goal.ts";
import { IT } from "../reading/prose.ts";
import { isLone } from "../reading/sides.ts";
import { type Rule, usedOnce } from "../rule.ts";
import { number, numbersIn, over, placeParts } from "../terms.ts";
import { isAbout, isAmong, isClose, placesIn, valueAt } from "../values.ts";

// True sums can lead to a wrong answer. Run them again with one thing changed, and see whether they reach the right one.

/** One change that would have led to the right answer. */
export interface Mending {
  /** Which finding it is in. */
  at: number;
  /**
   * A `move` is a sum done the wrong way, and a `number` is the wrong one to use. A `part` is a piece of the right one,
   * as 120 is of 138, so the child may be coming to the rest. A `gap` is a number that missed its own sum: the 8 of
   * 280 + 8, for 48 × 7.
   */
  kind: "move" | "number" | "part" | "gap";
  /** What that sum came to. */
  result: number;
  /** The wrong value rests on more than one sum. */
  isBuiltUp: boolean;
}

interface Sum {
  at: number;
  expression: Expression;
  /** As the child wrote it, perhaps rounded. Later sums take it up by this value. */
  result: number;
}

const MOST_SUMS = 8;
const MOST_NUMBERS = 24;
const MOST_FRESH_NUMBERS = 6;
const OPERATIONS: Operation["kind"][] = ["add", "subtract", "multiply", "divide"];

const ANOTHER_MOVE: Rule = {
  id: "another-move",
  apply(sum) {
    if (!("left" in sum) || sum.kind === "power") return [];
    const turned = { ...sum, left: sum.right, right: sum.left };
    return [sum, turned].flatMap((one) => OPERATIONS.map((kind) => ({ ...one, kind })));
  },
};

/** The changes that would turn the sums behind `wrong` into sums for `right`, the likeliest first. */
export function mendingsOf(findings: Finding[], wrong: number, right: number, goal: Goal): Mending[] {
  const written = sumsIn(findings, goal);
  // A share is often worked out as 0.2 and given as 20%, and pence as pounds.
  const last = written.findLastIndex(({ result }) =>
    [result, result * 100, result / 100].some((one) => isAbout(one, wrong)),
  );
  const sums = behindLast(written.slice(0, last + 1)).slice(-MOST_SUMS);
  if (sums.flatMap(({ expression }) => numbersIn(expression)).length > MOST_NUMBERS) return [];
  const wanted = (right * (sums.at(-1)?.result ?? Number.NaN)) / wrong;
  const isRight = (changed: Sum[]): boolean => {
    const value = rerun(changed);
    return isAbout(value, wanted) || isAbout(value, right);
  };

  // The sums are right as they are, and only their result is in another form.
  if (isRight(sums)) return [];

  const mended = sums.flatMap((sum, index): [Sum, Mending["kind"]][] => {
    const mends = (expression: Expression): boolean => isRight(sums.with(index, { ...sum, expression }));
    const fresh = freshNumbersIn(sums.slice(0, index + 1)).filter((value) => numbersIn(sum.expression).includes(value));
    const kind = changeThatMends(sum.expression, fresh, mends, goal);
    return kind ? [[sum, kind]] : [];
  });
  const claimed = resultsOf(findings.slice(0, sums[0]?.at)).filter((one) => isOnRoute(number(one), goal));
  const isBuiltUp =
    sums.length > 1 || freshNumbersIn(sums).some((one) => isAmong(one, claimed) && !isAmong(one, goal.givens));
  const mixedUp = mixUpsIn(sums, isRight).map((sum): [Sum, Mending["kind"]] => [sum, "move"]);
  // Up to the last line that could be mended, the working might still have come right.
  return [...mixedUp, ...mended.reverse()].map(([{ at, result }, kind]) => {
    return { at, kind, result, isBuiltUp };
  });
}

function changeThatMends(
  sum: Expression,
  fresh: number[],
  mends: (changed: Expression) => boolean,
  goal: Goal,
): Mending["kind"] | null {
  if (usedOnce(ANOTHER_MOVE, sum).some(mends)) return "move";
  const isAdded = sum.kind === "add" || sum.kind === "subtract";
  const changeAmong = (rivals: (value: number, goal: Goal) => number[]) =>
    fresh
      .flatMap((from) => rivals(from, goal).map((to) => ({ from, to })))
      .find(({ from, to }) => mends(swapped(sum, from, to)));
  if (isAdded && changeAmong(scaledByTask)) return "gap";
  const change = changeAmong(rivalsOf);
  if (!change) return null;
  const { from, to } = change;
  const isOfGiven = goal.givens.includes(to) && !goal.givens.includes(from);
  const isFound = isAmong(from, placeParts(to)) || isOnRoute(number(from), goal);
  const isPiece = placesIn(to / from) === 0 || (isFound && !goal.givens.includes(from));
  const isOfStep = isAdded && isAmong(to, goal.steps) && isPiece;
  return from < to && (isOfGiven || isOfStep) ? "part" : "number";
}

/** What the task's own product or division would make of a piece of one of its numbers. */
function scaledByTask(piece: number, { expression: task }: Goal): number[] {
  if (task?.kind !== "multiply" && task?.kind !== "divide") return [];
  const [left, right] = [valueAt(task.left), valueAt(task.right)];
  // One more group may be added at a time.
  if (isAmong(piece, [left, right])) return [];
  return task.kind === "divide" ? [piece / right] : [left, right].filter((by) => by !== 2).map((by) => piece * by);
}

/** The last sum, and those whose results it rests on. */
function behindLast(sums: Sum[]): Sum[] {
  const kept = sums.slice(-1);
  for (const sum of sums.slice(0, -1).reverse()) {
    const taken = kept.flatMap(({ expression }) => numbersIn(expression));
    if (isAmong(Math.abs(sum.result), taken)) kept.unshift(sum);
  }
  return kept;
}

/** Two numbers in each other's place: 18 ÷ 2 and then × 3, for two thirds of 18. */
function mixUpsIn(sums: Sum[], isRight: (changed: Sum[]) => boolean): Sum[] {
  const fresh = freshNumbersIn(sums);
  return fresh.flatMap((one, index) =>
    fresh.slice(index + 1).flatMap((other) => {
      const first = sums.find(({ expression }) => numbersIn(expression).includes(one));
      const changed = sums.map((sum) => ({ ...sum, expression: swapped(sum.expression, one, other, true) }));
      return first && isRight(changed) ? [first] : [];
    }),
  );
}

function sumsIn(findings: Finding[], { givens, givenTexts }: Goal): Sum[] {
  const sums: Sum[] = [];
  for (const [at, { statement, outcome }] of findings.entries()) {
    for (const [index, side] of outcome ? statement.sides.entries() : []) {
      const gives = (it: number): boolean =>
        !!outcome && isClose(valueAt(side.expression, { [IT]: it }), valueAt(outcome));
      // The 1/8 of "12.5% is 1/8" is no sum.
      const isRenamed = index > 0 && statement.sides.every(isLone) && statement.sides[0]?.expression.kind === "percent";
      const previous = number(
        sums.at(-1)?.result ?? [...resultsOf(findings.slice(0, at)), ...givens].find(gives) ?? givens[0] ?? Number.NaN,
      );
      const expression = replaced(side.expression, (part) => {
        if (part.kind === "letter" && part.name === IT) return previous;
        const isDivision =
          part.kind === "fraction" && !isRenamed && !part.whole && !givenTexts.includes(`${part.top}/${part.bottom}`);
        return isDivision ? over(Number(part.top), Number(part.bottom)) : undefined;
      });
      const [value, next] = [valueAt(expression), statement.sides[index + 1]];
      const stated = next && isLone(next) ? valueAt(next.expression) : value;
      const isSum = !side.isUnsaid && !isPlainValue(expression) && Number.isFinite(value);
      if (isSum) sums.push({ at, expression, result: Math.abs(stated / value - 1) < 0.05 ? stated : value });
    }
  }
  return sums;
}

/** What the last sum comes to when each takes up the new results of those before it. */
function rerun(sums: Sum[]): number {
  const values: number[] = [];
  for (const { expression } of sums) {
    const anew = (old: number): number | undefined => values.findLast((_, at) => isClose(sums[at]?.result ?? 0, old));
    values.push(valueAt(withNumbers(expression, anew)));
  }
  return values.at(-1) ?? Number.NaN;
}

/** The numbers that the child brought in, and did not work out. */
function freshNumbersIn(sums: Sum[]): number[] {
  const fresh = sums.flatMap(({ expression }, index) => {
    const earlier = sums.slice(0, index).map(({ result }) => result);
    return numbersIn(expression).filter((value) => !isAmong(value, earlier));
  });
  return [...new Set(fresh)].slice(-MOST_FRESH_NUMBERS);
}

/** What the child may have needed in its place. */
function rivalsOf(value: number, { givens, steps }: Goal): number[] {
  const multipliers = givens.filter((given) => given < 1).flatMap((share) => [1 + share, 1 - share]);
  // A number that is copied rightly from the task has not lost its point.
  const shifted = isAmong(value, givens) ? [] : [value * 10, value / 10];
  return [...new Set([...shifted, givens.length, ...givens, ...multipliers, ...steps])];
}

function swapped(expression: Expression, one: number, other: number, bothWays = false): Expression {
  return withNumbers(expression, (value) => (value === one ? other : bothWays && value === other ? one : undefined));
}

function withNumbers(expression: Expression, swap: (value: number) => number | undefined): Expression {
  return replaced(expression, (part) => {
    const value = isPlainValue(part) ? swap(valueAt(part)) : undefined;
    return value === undefined ? undefined : number(value);
  });
}
