import { heard } from "../../../../domain/words.ts";
import { firstToGive } from "../blame/origin.ts";
import { type Finding, resultsOf } from "../findings.ts";
import { answerOf, type Goal, isTarget, knownSlipFor } from "../goal.ts";
import { isOneStepShort } from "../progress.ts";
import { IT } from "../reading/prose.ts";
import { isLone, type Side } from "../reading/sides.ts";
import { isFactorOfTask, miscopiesTask } from "../strays.ts";
import { bare, numbersIn, termsOf } from "../terms.ts";
import { areSame, isAmong, isClose, valueAt } from "../values.ts";
import { type Candidate, isDeclared, sourceOf, standsAlone } from "./candidate.ts";
import { isWholeCircle } from "./circles.ts";
import { misplacesPoint } from "./last-words.ts";
import { isCalledWhatIsAsked, isOtherwiseNamed } from "./names.ts";

/** What the child calls it, or sets it equal to. Null when that does not settle it. */
export function byItsWords(candidate: Candidate, goal: Goal): boolean | null {
  const { side, statement, at, findings } = candidate;
  if (statement.isCalledAnswer || (statement.opening === "answer" && standsAlone(statement))) return true;
  if (isCalledWhatIsAsked(candidate, goal) || misplacesPoint(statement, findings[at - 1], goal)) return true;
  if (isEquatedWithTask(candidate, goal) || roundsTheGiven(candidate, goal)) return true;
  if (finishesRestatement(candidate, goal) || concludesInAnswersForm(candidate, goal)) return true;
  if (
    isWholeCircle(candidate, goal) ||
    (statement.sides.length === 1 && termsOf(bare(side.expression)).length > 1 && isFactorOfTask(side.expression, goal))
  )
    return false;
  if (standsAlone(statement) && !goal.expression && (statement.isOfAnother || isOtherwiseNamed(statement, goal)))
    return false;
  if (side.remainder !== null) return isDeclared(candidate) && isWholeDivision(side, goal);
  if (isLastAdjustment(side, findings.slice(0, at), goal) || isHalfwayThroughPlan(candidate, goal)) return false;
  if (isCancelledFromAnswer(candidate, goal)) return true;
  const isCopy = goal.givenTexts.includes(side.text) && firstToGive(side.expression, findings, goal) === null;
  if (isCopy) return false;
  return concludesWithSlip(candidate, goal) ? true : null;
}

/** It is falsely set equal to the task, or comes from a line that is meant as the task. */
function isEquatedWithTask({ side, statement, at, findings }: Candidate, goal: Goal): boolean {
  const isTask = (one: Side): boolean => isTarget(one.expression, goal) && (!isLone(one) || goal.expression !== null);
  if (findings[at]?.truth.is === "false" && statement.sides.some(isTask)) return true;
  return [at, sourceOf(side.expression, findings)].some((index) => {
    const finding = findings[index];
    return finding && miscopiesTask(finding, findings.slice(0, index), goal);
  });
}

/** The "−1" after 36 + 60 = 96 says what to do next. */
function isLastAdjustment({ others }: Side, earlier: Finding[], goal: Goal): boolean {
  const point = { [IT]: resultsOf(earlier).at(-1) ?? Number.NaN };
  return others.some((reading) => isClose(valueAt(reading, point), answerOf(goal)));
}

/** The 646 after "add 300 take 22": what the child has said that they will do is half done. */
function isHalfwayThroughPlan({ side, at, findings }: Candidate, goal: Goal): boolean {
  const [plan, result] = findings[at - 1]?.statement.sides ?? [];
  const left = Math.abs(answerOf(goal) - valueAt(side.expression));
  if (!plan || result || !goal.expression || isTarget(plan.expression, goal) || isAmong(left, goal.givens))
    return false;
  return numbersIn(plan.expression).length === 2 && isClose(numbersIn(plan.expression)[1] ?? 0, left);
}

/** "Same as 4.8 ÷ 6", and then 0.8: the child has said that this sum is the task. */
function finishesRestatement(candidate: Candidate, goal: Goal): boolean {
  const [first] = candidate.findings;
  if (!goal.expression || !first?.outcome || !first.statement.isLast || !isDeclared(candidate)) return false;
  const isRestated = heard("heard-working-restating").some((words) => first.statement.name.endsWith(words));
  return isRestated && candidate.at === 1 && areSame(first.outcome, candidate.side.expression);
}

/** "So 15/5", where a mixed number is to become a fraction with that bottom, or the other way round. */
function concludesInAnswersForm(candidate: Candidate, { expression: task, answers }: Goal): boolean {
  const { side, statement } = candidate;
  const [found, answer] = [side.expression, answers[0]?.expression];
  if (task?.kind !== "fraction" || found.kind !== "fraction" || answer?.kind !== "fraction") return false;
  const isConverted = !task.whole !== !answer.whole && !found.whole === !answer.whole;
  const isOverOne = found.bottom === answer.bottom && valueAt(found) > 1;
  const concludes = isDeclared(candidate) && statement.name === "" && statement.sides.length === 1;
  return isConverted && isOverOne && concludes && statement.isLast;
}

/** 5/12 under 35/60, where that is the answer but for cancelling. */
function isCancelledFromAnswer(candidate: Candidate, goal: Goal): boolean {
  const [from, to] = [candidate.findings[candidate.at - 1]?.outcome, candidate.side.expression];
  if (from?.kind !== "fraction" || to.kind !== "fraction" || !isTarget(from, goal)) return false;
  const isSameSort = from.whole === to.whole && from.top < from.bottom === to.top < to.bottom;
  return isSameSort && to.bottom < from.bottom && isDeclared(candidate);
}

/** "So 4.6" for 4.678 to one place: a lesson passes through it, but no sum leads on from it. */
function concludesWithSlip({ side, statement, at, findings }: Candidate, goal: Goal): boolean {
  const concludes = statement.opening === "result" && statement.name === "" && statement.isLast;
  if (!concludes || !standsAlone(statement) || goal.expression || sourceOf(side.expression, findings) >= 0)
    return false;
  return knownSlipFor(side.expression, goal) !== null && !isOneStepShort(side, findings.slice(0, at), goal);
}

/** 3.456 ≈ 3.45, and nothing else, where the task is to round it. */
function roundsTheGiven({ statement, findings }: Candidate, { expression, target, givens }: Goal): boolean {
  const [first] = statement.sides;
  if (expression || !target || !first || findings.length > 1 || statement.relations[0]?.sign !== "≈") return false;
  const value = valueAt(first.expression);
  return isLone(first) && isAmong(value, givens) && Math.abs(value / valueAt(target) - 1) < 0.5;
}

/** The 21 r 2 or the 3 r 21 of 87 ÷ 4, and not the 1 r 3 of one of its columns or the 10 r 47 of a first chunk. */
function isWholeDivision({ expression, remainder }: Side, { expression: task }: Goal): boolean {
  if (!task) return false;
  const isSwapped =
    remainder === Math.floor(valueAt(task)) && task.kind === "divide" && remainder >= valueAt(task.right);
  return isSwapped || valueAt(expression) > valueAt(task) / 2;
}
