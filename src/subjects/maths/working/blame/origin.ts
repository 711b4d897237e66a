import type { Expression } from "../../expression.ts";
import { isPlainValue } from "../../numbers.ts";
import { sourceOf } from "../endings/candidate.ts";
import { misplacesPoint } from "../endings/last-words.ts";
import { type Finding, hasOwnLine, isCopied, resultsOf } from "../findings.ts";
import { answerOf, type Goal, isOnRoute, isTarget, knownSlipFor } from "../goal.ts";
import { isShare } from "../link.ts";
import { lacksLastCell } from "../progress.ts";
import { IT } from "../reading/prose.ts";
import { isLone } from "../reading/sides.ts";
import { numbersIn } from "../terms.ts";
import {
  areSame,
  isAbout,
  isAmong,
  isClose,
  isRoundedTo,
  lettersIn,
  placesIn,
  sampleValue,
  valueAt,
} from "../values.ts";
import { wrongColumnIn, wrongRemainderIn } from "./columns.ts";
import { mendingsOf } from "./mending.ts";
import { outOfOrderIn, wrongAddendIn, wrongPartIn } from "./parts.ts";

/** Where a wrong final answer comes from, when no line is plainly false. Null if it comes from nowhere. */
export function originOf(final: Expression, findings: Finding[], goal: Goal): number | null {
  const [wrong, right] = [sampleValue(final), answerOf(goal)];
  // Where one of the task's numbers is to be picked, no true line that renames or lists them is at fault.
  if ([wrong, right].every((one) => isAmong(one, goal.givens)) && sourceOf(final, findings) < 0) return null;
  const first = firstToGive(final, findings, goal);
  if (lacksLastCell(wrong, goal)) return first;
  const last = findings.at(-1);
  if (
    (first ?? findings.length) >= findings.length - 1 &&
    last &&
    misplacesPoint(last.statement, findings.at(-2), goal)
  )
    return null;
  const before = first === null ? findings : findings.slice(0, first + 1);
  const claim = before.slice(0, -1).findIndex((_, at) => accountsFor(at, before, wrong, goal));
  const mendings = mendingsOf(before, wrong, right, goal);
  const isShort = stopsShort(before, final, goal);
  const suspects = [
    claim < 0 ? null : claim,
    outOfOrderIn(before, goal),
    ...mendings.filter(({ kind }) => kind !== "part" || !isShort).map(({ at }) => at),
    endOfCountingIn(before, final),
    isAmong(wrong, goal.steps) ? null : turningIn(before, goal),
    isShort ? null : first,
  ];
  const suspect =
    suspects.find((at) => at !== null && !isSoundStep(findings[at], goal)) ??
    mendings.find(({ kind, result }) => kind === "move" || (kind !== "part" && !isAmong(result, goal.steps)))?.at;
  const part = claim < 0 ? (wrongPartIn(before, final, goal) ?? wrongAddendIn(before, wrong, goal)) : null;
  const column = wrongColumnIn(before, wrong, goal.expression) ?? wrongRemainderIn(before, goal.expression);
  return column ?? [part, suspect].find((at) => typeof at === "number" && !convertsRightly(findings[at], goal)) ?? null;
}

/** "Half of 84 is 42" is a fair start on 84 ÷ 4, as 200 + 356 is on 199 + 356. What is wrong is to stop there. */
function stopsShort(findings: Finding[], final: Expression, goal: Goal): boolean {
  const [task, sum] = [goal.expression, findings[0]?.statement.sides[0]?.expression];
  if (!task || !sum || !("left" in sum) || findings[0]?.truth.is !== "true" || findings.length > 1) return false;
  if (sum.kind === "multiply" && isShare(sum.left))
    return isAmong(answerOf(goal), [valueAt(final) / 2, valueAt(final) + Math.max(...goal.givens)]);
  const changed = numbersIn(sum).filter((one) => !isAmong(one, goal.givens));
  const isRounded = (one: number): boolean => one % 10 === 0 && goal.givens.some((given) => Math.abs(given - one) <= 3);
  return sum.kind === task.kind && changed.length === 1 && changed.every(isRounded);
}

/** The 23 ÷ 4 = 5 r 3 of 23/4, or the 3 × 5 = 15 of 3 2/5: a fault lies in what is made of it. */
function convertsRightly(finding: Finding | undefined, goal: Goal): boolean {
  const [task, sum] = [goal.expression, finding?.statement.sides[0]?.expression];
  if (task?.kind !== "fraction" || !sum || finding?.truth.is !== "true") return false;
  if (task.whole === 0n) return sum.kind === "divide" && isTarget(sum, goal);
  return sum.kind === "multiply" && valueAt(sum) === Number(task.whole * task.bottom);
}

/** The first result that the lesson's routes do not find and that the next sum takes up: the "10% = 18" before 180 + 18. */
function turningIn(findings: Finding[], goal: Goal): number | null {
  const at = findings.findIndex(({ statement, outcome }, index) => {
    const [next] = findings[index + 1]?.statement.sides ?? [];
    const isTakenUp = !!outcome && !!next && !isLone(next) && isAmong(valueAt(outcome), numbersIn(next.expression));
    return isTakenUp && statement.sides.length > 1 && !isOnRoute(outcome, goal);
  });
  // There are too many ways through a sum of two numbers to tell.
  const isKnown = goal.steps.length > 0 && (!goal.expression || goal.givens.length > 2);
  return at >= 0 && isKnown ? at : null;
}

/** "7 14 21 28 36", before "so 36". */
function endOfCountingIn(findings: Finding[], final: Expression): number | null {
  const at = findings.findIndex(({ statement, outcome }, index) => {
    const counted = findings
      .slice(Math.max(0, index - 3), index)
      .filter((one) => one.statement.step === statement.step);
    return statement.isLast && counted.length === 3 && !!outcome && areSame(outcome, final);
  });
  return at < 0 ? null : at;
}

/** It is right, whatever is made of it afterwards. A sum's routes are so many that only its lesson's steps count. */
function isSoundStep(finding: Finding | undefined, goal: Goal): boolean {
  const found = finding?.outcome;
  if (!found || isTarget(found, goal)) return !!found;
  const isPerCentLeft = isClose(valueAt(found) / 100, answerOf(goal) / Math.max(...goal.givens));
  if (leavesRightRemainder(finding, goal) || isPerCentLeft) return true;
  if (isAmong(valueAt(found), goal.givens)) return false;
  return goal.expression || goal.letterAsked || knownSlipFor(found, goal)
    ? isAmong(valueAt(found), goal.steps)
    : isOnRoute(found, goal);
}

/** 80 ÷ 12 = 6 r 8, where the answer is 7 boxes. */
function leavesRightRemainder({ statement, truth }: Finding, goal: Goal): boolean {
  const last = statement.sides.at(-1);
  return truth.is === "true" && !!last?.remainder && valueAt(last.expression) + 1 === answerOf(goal);
}

/** The first finding that arrives at this value, and does not merely copy it from the task. */
export function firstToGive(value: Expression, findings: Finding[], goal: Goal): number | null {
  const values = value.kind === "percent" ? [value, value.inner] : [value];
  const at = findings.findIndex(({ statement, outcome }, index) => {
    if (!outcome || (statement.sides.every(isLone) && !isClaim(index, findings))) return false;
    if (isCopied(statement, goal)) return false;
    // "Then times 4" leaves its result to the next line.
    const exact = valueAt(outcome, { [IT]: resultsOf(findings.slice(0, index)).at(-1) ?? Number.NaN });
    const isRounded = (one: number): boolean => isAbout(exact, one) || (placesIn(exact) > 0 && isRoundedTo(exact, one));
    return values.some((one) => areSame(outcome, one) || isRounded(valueAt(one)));
  });
  return at < 0 ? null : at;
}

/** A number that is stated, and not only mentioned or counted through. */
function isClaim(at: number, findings: Finding[]): boolean {
  const statement = findings[at]?.statement;
  if (!statement || statement.isHedged) return false;
  return statement.sides.length > 1 || statement.opening === "result" || hasOwnLine(statement, findings);
}

/**
 * It could not be judged by itself ("6 and 9 is 14", "1 pen = 60p", a row of a long multiplication), but it is out by
 * just as much as the final answer is.
 */
function accountsFor(at: number, findings: Finding[], wrong: number, goal: Goal): boolean {
  const { statement, truth, outcome } = findings[at] ?? {};
  const [first] = statement?.sides ?? [];
  if (!outcome || !first || statement?.isAsked) return false;
  const isAlgebra = !!goal.expression && lettersIn(outcome).some((letter) => letter !== IT);
  if (!isAlgebra && (truth?.is !== "unsure" || !isPlainValue(outcome))) return false;
  const [claimed, right] = [sampleValue(outcome), answerOf(goal)];
  const isOutAsMuch = (meant: number): boolean =>
    isClose(Math.abs(claimed - meant), Math.abs(wrong - right)) || isClose(claimed / meant, wrong / right);
  if (!isLone(first) && !isAlgebra) return isOutAsMuch(valueAt(first.expression));
  if (statement?.isGuessed && statement.sides.length > 1 && isOutAsMuch(valueAt(first.expression))) return true;
  const isKnown = isOnRoute(outcome, goal) || isAmong(claimed, [...goal.givens, ...resultsOf(findings.slice(0, at))]);
  const rivals = goal.route.flatMap((value) => (statement?.sides.at(-1)?.units.length ? [value, value * 100] : value));
  return (
    !isKnown && isClaim(at, findings) && rivals.some((one) => Math.abs(Math.log(claimed / one)) < 1 && isOutAsMuch(one))
  );
}
