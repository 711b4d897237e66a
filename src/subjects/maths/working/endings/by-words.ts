import { heard } from "../../../../domain/words.ts";
import { firstToGive } from "../blame/origin.ts";
import { type Finding, resultsOf } from "../findings.ts";
import { answerOf, type Goal, isTarget, knownSlipFor } from "../goal.ts";
import { isOneStepShort } from "../progress.ts";
import { type Piece, plays } from "../reading/pieces.ts";
import { IT } from "../reading/prose.ts";
import { isLone, type Side } from "../reading/sides.ts";
import type { Statement } from "../reading/statements.ts";
import { isFactorOfTask, miscopiesTask } from "../strays.ts";
import { bare, numbersIn, termsOf } from "../terms.ts";
import { areSame, isAmong, isClose, valueAt } from "../values.ts";
import { type Candidate, isDeclared, sourceOf, standsAlone } from "./candidate.ts";
import { isWholeCircle } from "./circles.ts";
import { misplacesPoint } from "./last-words.ts";

/** What the child calls it, or sets it equal to. Null when that does not settle it. */
export function byItsWords(candidate: Candidate, goal: Goal): boolean | null {
  const { side, statement, at, findings } = candidate;
  if (statement.isCalledAnswer || (statement.opening === "answer" && standsAlone(statement))) return true;
  if (isNamedAsAsked(candidate, goal) || misplacesPoint(statement, findings[at - 1], goal)) return true;
  if (isEquatedWithTask(candidate, goal) || roundsTheGiven(candidate, goal)) return true;
  if (finishesRestatement(candidate, goal) || mistakesPartForRest(candidate, goal)) return true;
  if (concludesInAnswersForm(candidate, goal) || echoesVerb(candidate, goal)) return true;
  if (
    isWholeCircle(candidate, goal) ||
    (statement.sides.length === 1 && termsOf(bare(side.expression)).length > 1 && isFactorOfTask(side.expression, goal))
  )
    return false;
  if (standsAlone(statement) && !goal.expression && (statement.isOfAnother || isOtherwiseNamed(statement, goal)))
    return false;
  if (side.remainder !== null) return goal.expression !== null && isDeclared(candidate) && isQuotientSized(side, goal);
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

/** "8 eggs left" or "220 after the first year", where the problem speaks of nothing left and no first year. */
function isOtherwiseNamed({ label, opening }: Statement, { words }: Goal): boolean {
  const known = stemsOf(words);
  return opening === null && label.length > 1 && stemsOf(label).some((word) => !known.includes(word));
}

function stemsOf(words: Piece[]): string[] {
  const roles = ["left", "not"] as const;
  return words.map((word) => roles.find((role) => plays(word, role)) ?? word.text.replace(/s$/, ""));
}

/** "So the sale price is $20", to "What is the sale price?". */
function isNamedAsAsked({ side, statement }: Candidate, goal: Goal): boolean {
  const isStated = statement.opening === "result" && standsAlone(statement) && statement.isLast;
  return isStated && statement.name === goal.name && !isAmong(valueAt(side.expression), goal.givens);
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

/** The 21 r 2 of 87 ÷ 4, and not the 1 r 3 of one of its columns. */
function isQuotientSized({ expression }: Side, { target }: Goal): boolean {
  return target !== null && valueAt(expression) > valueAt(target) / 2;
}

/** "So 12 are girls", where 12 are the boys. "The new price is £9", where £9 is the rise. */
function mistakesPartForRest({ side, statement, findings }: Candidate, goal: Goal): boolean {
  const [value, answer] = [valueAt(side.expression), answerOf(goal)];
  const isRise = goal.givens.some((given) => given < 1) && isAmong(answer - value, goal.givens);
  if (goal.expression || !(isRise || isAmong(answer + value, goal.givens)) || isAmong(value, goal.givens)) return false;
  // A subtraction may be the first of several.
  const [sum] = findings[sourceOf(side.expression, findings)]?.statement.sides ?? [];
  return sum?.expression.kind !== "subtract" && isWanted(statement.label, goal.wanted);
}

/** The child names it in the question's own words, and in no others. */
function isWanted(label: Piece[], wanted: Piece[]): boolean {
  const [said, asked] = [stemsOf(label), stemsOf(wanted)];
  if (plays(label[0], "new")) return label.length <= 2 && (asked.length === 0 || plays(wanted[0], "new"));
  const isEchoed = said.every((word) => asked.includes(word)) && said.includes(asked.at(-1) ?? "");
  return (
    isEchoed &&
    said.includes("not") === asked.includes("not") &&
    (asked.length < 2 || said.length > 1 || !plays(wanted[0], "new"))
  );
}

/** "You pay £63", to "What do you pay?". */
function echoesVerb({ side, statement, at }: Candidate, goal: Goal): boolean {
  const verb = statement.name.split(" ").at(-1)?.replace(/s$/, "");
  const asked = goal.words.findLast(({ kind }) => kind === "word");
  const isEchoed =
    plays(asked, "helping", "got") && asked?.text === verb && statement.isLast && statement.label.length === 0;
  const isKnown = isAmong(valueAt(side.expression), [...goal.steps, ...goal.givens]);
  return at > 0 && isEchoed && standsAlone(statement) && !isKnown;
}
