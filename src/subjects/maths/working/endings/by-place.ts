import type { Expression } from "../../expression.ts";
import { resultsOf } from "../findings.ts";
import { answerOf, type Goal, isInAnswersUnit, knownSlipFor } from "../goal.ts";
import { gatheredBy, isOneStepShort, unusedGivens } from "../progress.ts";
import type { Side } from "../reading/sides.ts";
import { isLone } from "../reading/sides.ts";
import { ORDER_SLIPS, slipsInto } from "../strays.ts";
import { fractionsIn } from "../terms.ts";
import { areSame, isAmong, placesIn, valueAt } from "../values.ts";
import { type Candidate, isDeclared, sourceOf } from "./candidate.ts";
import { endsProse } from "./last-words.ts";

const COLUMN_LIMIT = 100;

/** Whether the working has nowhere left to go. */
export function byWhereItEnds(candidate: Candidate, goal: Goal): boolean {
  const { side, statement, at, findings } = candidate;
  if (statement.opening === "answer") return true;
  if (goal.expression) return endsSum(candidate, goal.expression, goal);
  const isSettled = isDeclared(candidate) || !isOneStepShort(side, findings.slice(0, at), goal);
  const endsOnKnownSlip = isSettled && knownSlipFor(side.expression, goal) !== null;
  return isWrittenUp(candidate, goal) || endsOnKnownSlip || endsWordProblem(candidate, goal);
}

/** The last result over again, by itself and in the answer's own unit, or as a percentage where one is asked for. */
function isWrittenUp(candidate: Candidate, goal: Goal): boolean {
  const { side, statement, at, findings } = candidate;
  const previous = findings[at - 1];
  if (!previous?.outcome || previous.statement.sides.length < 2 || !isDeclared(candidate) || statement.name)
    return false;
  if (side.expression.kind === "percent") return goal.target?.kind === "percent" && valueAt(side.expression) < 1;
  return isInAnswersUnit(side, goal) && areSame(previous.outcome, side.expression);
}

function endsSum(candidate: Candidate, task: Expression, goal: Goal): boolean {
  const { side, statement, at, findings } = candidate;
  const earlier = findings.slice(0, at);
  const value = valueAt(side.expression);
  const isShort = isOneStepShort(side, earlier, goal);
  // A whole number in a task on fractions is a top or a bottom, unless the child has just cancelled to it.
  const isTopOrBottom =
    side.expression.kind === "number" && fractionsIn(task).length > 0 && !Number.isInteger(valueAt(task));
  if (isTopOrBottom && Number.isInteger(value)) return false;
  // "And the one I carried is 14" is about one column.
  if (statement.name !== "" && value < COLUMN_LIMIT && value * 5 < valueAt(task)) return false;
  // The 5/6 after 24/6 = 4 is the rest of the answer.
  const isRest = isAmong(valueAt(task) - value, resultsOf(earlier)) && !isAmong(value, resultsOf(earlier));
  if (isRest && statement.opening === null && !isAmong(valueAt(task), resultsOf(earlier))) return false;
  if (isDeclared(candidate)) return at > 0 || !isShort || sourceOf(side.expression, findings) < 0;
  if (endsProse(statement) && !isShort && slipsInto(side, earlier, goal).length > 0) return true;
  const isOutOfOrder = slipsInto(side, earlier, goal).some((slip) => ORDER_SLIPS.includes(slip));
  if (isOutOfOrder && gatheredBy(statement, earlier).length > 0) return true;
  const isRunningChain = statement.sides.length > 2;
  if (isRunningChain && !isShort && slipsInto(side, earlier, goal).length > 0) return true;
  const isRightSize = Math.abs(value / valueAt(task) - 1) < 0.5;
  const gathers = gatheredBy(statement, earlier).length > (isRightSize && task.kind === "multiply" ? 0 : 1);
  return gathers && !isShort && !isLandmark(value, task);
}

/** Where a child pauses when counting on, or when building up a product or a quotient from multiples. */
function isLandmark(value: number, task: Expression): boolean {
  if (!("left" in task)) return false;
  const [left, right, answer] = [valueAt(task.left), valueAt(task.right), valueAt(task)];
  const isMultipleOf = (factor: number): boolean => placesIn(value / factor) === 0;
  if (task.kind === "add" || task.kind === "subtract") return isMultipleOf(10) || value < answer;
  if (task.kind === "divide") return value < answer || (isMultipleOf(right) && value < left);
  if (task.left.kind === "percent") return isMultipleOf(right / 200);
  const isBridge = isMultipleOf(100) && value < answer;
  return isBridge || isMultipleOf(left) || isMultipleOf(right) || placesIn(answer) > placesIn(value);
}

/** Nobody knows every route through a word problem. Working has ended when it has used all that the problem gives. */
function endsWordProblem(candidate: Candidate, goal: Goal): boolean {
  const { side, statement, at, findings } = candidate;
  const earlier = findings.slice(0, at);
  if (!isDeclared(candidate) && statement.sides.length === 1) return false;
  // "8 pens = £4.80", where the problem asks about 8 pens.
  const [asked = side] = statement.sides;
  if (isLone(asked) && asked.units[0] === "thing" && valueAt(asked.expression) === goal.givens.at(-1)) return true;
  if (isDeclared(candidate) && at === 0 && sourceOf(side.expression, findings) < 0)
    return !statement.runsOn && !isMultiplier(side, goal);
  const isNew = isDeclared(candidate) && at > 0 && !isAmong(valueAt(side.expression), resultsOf(earlier));
  const isRightSize = Math.abs(valueAt(side.expression) / answerOf(goal) - 1) < 0.25;
  if (isNew && isRightSize && statement.name === "" && !isOneStepShort(side, earlier, goal)) return true;
  const isAllUsed = goal.givens.length > 0 && unusedGivens(findings, goal).length === 0;
  const hasEnoughToGoOn = goal.givens.length > 1 || side.units.length > 0;
  return hasEnoughToGoOn && isAllUsed && (isNew || !isOneStepShort(side, earlier, goal));
}

/** The 108% or 1.08 of "increase by 8%". */
function isMultiplier({ expression }: Side, goal: Goal): boolean {
  return (
    isAmong(answerOf(goal) / valueAt(expression), goal.givens) &&
    isAmong(Math.abs(valueAt(expression) - 1), goal.givens)
  );
}
