import { heard } from "../../../../domain/words.ts";
import { type Expression, partsOf } from "../../expression.ts";
import { mendingsOf } from "../blame/mending.ts";
import { firstToGive } from "../blame/origin.ts";
import { type Finding, hasOwnLine, resultsOf } from "../findings.ts";
import { answerOf, type Goal, isInAnswersUnit, isOnRoute, isTarget, knownSlipFor } from "../goal.ts";
import { areNearlySame } from "../polynomials.ts";
import { gatheredBy, isOneStepShort, usesEveryGiven } from "../progress.ts";
import { IT } from "../reading/prose.ts";
import { isLone, type Side } from "../reading/sides.ts";
import { assignmentIn, expressionsOf, type Statement, unknownsIn } from "../reading/statements.ts";
import { isLoose } from "../slips/find.ts";
import { miscopiesTask, ORDER_SLIPS, slipsInto } from "../strays.ts";
import { fractionsIn } from "../terms.ts";
import { areSame, isAmong, isClose, placesIn, valueAt } from "../values.ts";
import { endsProse, misplacesPoint } from "./last-words.ts";

const COLUMN_LIMIT = 100;
const ROUNDING = 0.06;

/** A value that may be the final answer, and its place in the working. */
export interface Candidate {
  side: Side;
  statement: Statement;
  at: number;
  findings: Finding[];
}

/** Whether a value that is not the answer is meant as one. When in doubt it is a step. */
export function isPutForward(candidate: Candidate, goal: Goal): boolean {
  return byItsWords(candidate, goal) ?? byItsValue(candidate, goal) ?? byWhereItEnds(candidate, goal);
}

/** What the child calls it, or sets it equal to. Null when that does not settle it. */
function byItsWords(candidate: Candidate, goal: Goal): boolean | null {
  const { side, statement, at, findings } = candidate;
  if (statement.isCalledAnswer || (statement.opening === "answer" && standsAlone(statement))) return true;
  if (isNamedAsAsked(candidate, goal) || misplacesPoint(statement, findings[at - 1], goal)) return true;
  if (isEquatedWithTask(candidate, goal) || roundsTheGiven(candidate, goal)) return true;
  if (finishesRestatement(candidate, goal) || isCalledLeft(candidate, goal)) return true;
  if (concludesInAnswersForm(candidate, goal)) return true;
  if (isWholeCircle(candidate, goal)) return false;
  if (statement.isOfAnother && standsAlone(statement) && !goal.expression) return false;
  if (side.remainder !== null) return goal.expression !== null && isDeclared(candidate) && isQuotientSized(side, goal);
  if (isLastAdjustment(side, findings.slice(0, at), goal)) return false;
  const isCopy = goal.givenTexts.includes(side.text) && firstToGive(side.expression, findings, goal) === null;
  if (isCopy) return false;
  return concludesWithSlip(candidate, goal) || isCancelledFromAnswer(candidate, goal) ? true : null;
}

/** Whether a right route or a known slip gives this value. Null when neither does. */
function byItsValue(candidate: Candidate, goal: Goal): boolean | null {
  const { side, statement, at, findings } = candidate;
  const earlier = findings.slice(0, at);
  const isAskedFor = isAmong(valueAt(side.expression), goal.steps);
  if (!isAskedFor && givesLetterAsked(statement, goal)) return true;
  const isScaling = goal.expression?.kind === "multiply" || goal.expression?.kind === "divide";
  if (isScaling && finishesSumAbove(candidate) && isOneStepShort(side, earlier, goal)) return false;

  const isGiven = isAmong(valueAt(side.expression), goal.givens);
  const isStep = !isGiven && isOnRoute(side.expression, goal);
  const slips = slipsInto(side, earlier, goal);
  // The 5/4 of 2 3/4 + 1 1/2 is its fractions added, though it is also its two numbers taken away.
  const isChance = isStep && (finishesSumAbove(candidate) || slips.some(isLoose));
  if (isChance && fractionsIn(side.expression).length > 0) return false;
  const isSlip = slips.length > 0 || knownSlipFor(side.expression, goal) !== null;
  if (isSlip && !isAskedFor && isConclusion(candidate)) return true;
  // On the way to a semicircle or a hemisphere, the whole may go by the same letter.
  const mayBeWhole = valueAt(side.expression) > answerOf(goal) && (isStep || goal.answers[0]?.units[0] === "thing");
  const mayBeStep = mayBeWhole || (isStep && !isSlip);
  if (!isAskedFor && !mayBeStep && isCircleFormula(statement, goal)) return true;

  const isRepeated = !goal.expression && !isAskedFor && isDeclared(candidate);
  if ((!isStep || isRepeated) && isOneChangeAway(candidate, goal)) return true;
  if (!isStep && (finishesFormula(candidate, goal) || isNearlyTheExpression(candidate, goal))) return true;
  if (!isStep && !isGiven) return null;
  return isSlip && at > 1 && isDeclared(candidate) && sourceOf(side.expression, findings) < 0;
}

/** Whether the working has nowhere left to go. */
function byWhereItEnds(candidate: Candidate, goal: Goal): boolean {
  const { side, statement, at, findings } = candidate;
  if (statement.opening === "answer") return true;
  if (goal.expression) return endsSum(candidate, goal.expression, goal);
  const isSettled = isDeclared(candidate) || !isOneStepShort(side, findings.slice(0, at), goal);
  const endsOnKnownSlip = isSettled && knownSlipFor(side.expression, goal) !== null;
  return isWrittenUp(candidate, goal) || endsOnKnownSlip || endsWordProblem(candidate, goal);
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

/** The last word, with no name to set it apart. */
function isConclusion(candidate: Candidate): boolean {
  const { side, statement } = candidate;
  return isDeclared(candidate) ? statement.name === "" : endsProse(statement) && /\d[.,]\d/.test(side.text);
}

/** "96 ÷ 2" on one line and "48" on the next say no more than 96 ÷ 2 = 48. */
function finishesSumAbove({ side, statement, at, findings }: Candidate): boolean {
  const [sum, other] = findings[at - 1]?.statement.sides ?? [];
  return !!sum && !other && !isLone(sum) && statement.opening === null && areSame(sum.expression, side.expression);
}

/** With one operation or number changed, the working would end on the answer. So it was meant to end here. */
function isOneChangeAway({ side, at, findings }: Candidate, goal: Goal): boolean {
  const mendings = mendingsOf(findings.slice(0, at + 1), valueAt(side.expression), answerOf(goal), goal);
  // A sum may be done in parts of the child's choosing, so there a changed number proves nothing.
  const isLastSum = !goal.expression && !isOneStepShort(side, findings.slice(0, at), goal);
  return mendings.some(({ kind }) => kind === "move" || (kind === "number" && isLastSum));
}

/** Working that opens on a formula and closes on an amount in the unit that is asked for: "C = πd … C = 14.13 cm". */
function finishesFormula({ side, statement, at, findings }: Candidate, goal: Goal): boolean {
  const formula = findings[0]?.statement;
  if (!formula || at === 0 || !isInAnswersUnit(side, goal) || !standsAlone(statement)) return false;
  const isSubject = unknownsIn(formula).length > 1 && formula.sides[0]?.text === statement.sides[0]?.text;
  const isCarriedOn = findings.slice(1, at + 1).every((one) => one.statement.opening === "equals");
  // An area or a volume may be built up from pieces.
  const mayBePiece =
    /m\^?[²³23]$/.test(side.text) && !side.text.includes("/") && valueAt(side.expression) < answerOf(goal);
  return (isSubject || isCarriedOn) && !mayBePiece;
}

/** 3n − 2 on a line of its own, where the answer is 3n + 2. */
function isNearlyTheExpression(candidate: Candidate, { target, expression }: Goal): boolean {
  return !expression && !!target && isDeclared(candidate) && areNearlySame(target, candidate.side.expression);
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

/** "12 are left", to "How many are left?", where 12 are what went. A subtraction may be the first of several. */
function isCalledLeft({ side, statement, findings }: Candidate, goal: Goal): boolean {
  if (!goal.asksWhatIsLeft || !statement.isCalledLeft || statement.sides.length > 1) return false;
  const [sum] = findings[sourceOf(side.expression, findings)]?.statement.sides ?? [];
  const isBuiltUp = sum?.expression.kind === "multiply" || sum?.expression.kind === "add";
  const [whole = 0] = goal.givens.toSorted((a, b) => b - a);
  return isBuiltUp && isClose(whole - valueAt(side.expression), answerOf(goal));
}

/** "So 15/5", where a mixed number is to become a fraction with that bottom, or the other way round. */
function concludesInAnswersForm({ side, statement }: Candidate, { expression: task, answers }: Goal): boolean {
  const [found, answer] = [side.expression, answers[0]?.expression];
  if (task?.kind !== "fraction" || found.kind !== "fraction" || answer?.kind !== "fraction") return false;
  const isConverted = !task.whole !== !answer.whole && !found.whole === !answer.whole;
  const isOverOne = found.bottom === answer.bottom && valueAt(found) > 1;
  const concludes = statement.opening === "result" && statement.name === "" && statement.sides.length === 1;
  return isConverted && isOverOne && concludes && statement.isLast;
}

/** 5/12 under 35/60, where that is the answer but for cancelling. */
function isCancelledFromAnswer(candidate: Candidate, goal: Goal): boolean {
  const [from, to] = [candidate.findings[candidate.at - 1]?.outcome, candidate.side.expression];
  if (from?.kind !== "fraction" || to.kind !== "fraction" || !isTarget(from, goal)) return false;
  const isSameSort = from.whole === to.whole && from.top < from.bottom === to.top < to.bottom;
  return isSameSort && to.bottom < from.bottom && isDeclared(candidate);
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

/** "x = 80", to "Find x". */
function givesLetterAsked(statement: Statement, { letterAsked }: Goal): boolean {
  return letterAsked !== null && assignmentIn(statement)?.letter === letterAsked && standsAlone(statement);
}

/** "C = π × 8" is on the way round a half or a quarter of that circle, to which only its straight sides are added. */
function isWholeCircle({ side, statement }: Candidate, goal: Goal): boolean {
  const straight = (share: number): number => answerOf(goal) - valueAt(side.expression) * share;
  const isSides = (length: number): boolean =>
    goal.givens.some((given) => [given, 2 * given].some((sides) => Math.abs(length - sides) < ROUNDING));
  return usesPi(statement) && [1 / 2, 1 / 4].map(straight).some(isSides);
}

function usesPi(statement: Statement): boolean {
  return expressionsOf(statement)
    .flatMap(partsOf)
    .some((part) => part.kind === "letter" && part.name === "π");
}

/** "C = π × 5 = 15.7", to "Find the circumference": it has π, and the initial of what is asked for. */
function isCircleFormula(statement: Statement, { name }: Goal): boolean {
  return usesPi(statement) && name !== null && assignmentIn(statement)?.letter === name[0];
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

/** Which finding works this value out, or -1. */
function sourceOf(value: Expression, findings: Finding[]): number {
  return findings.findIndex(
    ({ statement, outcome }) => outcome && areSame(outcome, value) && !statement.sides.every(isLone),
  );
}

function standsAlone(statement: Statement): boolean {
  const isRestated = statement.sides.every(isLone) && (statement.opening === "equals" || isCancelled(statement));
  return statement.sides.length === 1 || (statement.sides.length === 2 && (isRestated || !!assignmentIn(statement)));
}

/** "So 8/24, which is 1/3". */
function isCancelled({ opening, name, sides }: Statement): boolean {
  const [from, to] = sides.map(({ expression }) => expression);
  const isLower = from?.kind === "fraction" && to?.kind === "fraction" && to.bottom <= from.bottom;
  return opening === "result" && name === "" && isLower;
}

/** "So 151", or 151 on a line of its own. */
function isDeclared({ statement, findings }: Candidate): boolean {
  const isAlone = hasOwnLine(statement, findings) && statement.opening !== "words";
  return standsAlone(statement) && (statement.opening === "result" || isAlone);
}

/** The 21 r 2 of 87 ÷ 4, and not the 1 r 3 of one of its columns. */
function isQuotientSized({ expression }: Side, { target }: Goal): boolean {
  return target !== null && valueAt(expression) > valueAt(target) / 2;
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
  return isMultipleOf(left) || isMultipleOf(right) || placesIn(answer) > placesIn(value);
}

/** Nobody knows every route through a word problem. Working has ended when it has used all that the problem gives. */
function endsWordProblem(candidate: Candidate, goal: Goal): boolean {
  const { side, statement, at, findings } = candidate;
  const earlier = findings.slice(0, at);
  if (!isDeclared(candidate) && statement.sides.length === 1) return false;
  // "8 pens = £4.80", where the problem asks about 8 pens.
  const [asked = side] = statement.sides;
  if (isLone(asked) && asked.units[0] === "thing" && valueAt(asked.expression) === goal.givens.at(-1)) return true;
  if (isDeclared(candidate) && at === 0 && sourceOf(side.expression, findings) < 0) return !statement.runsOn;
  const isNew = isDeclared(candidate) && at > 0 && !isAmong(valueAt(side.expression), resultsOf(earlier));
  const isRightSize = Math.abs(valueAt(side.expression) / answerOf(goal) - 1) < 0.25;
  if (isNew && isRightSize && statement.name === "" && !isOneStepShort(side, earlier, goal)) return true;
  const hasEnoughToGoOn = goal.givens.length > 1 || side.units.length > 0;
  return hasEnoughToGoOn && usesEveryGiven(findings, goal) && (isNew || !isOneStepShort(side, earlier, goal));
}
