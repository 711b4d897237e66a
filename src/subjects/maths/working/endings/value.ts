import Fraction from "fraction.js";
import type { Expression } from "../../expression.ts";
import { written } from "../../notation.ts";
import { type Finding, resultsOf } from "../findings.ts";
import { type Goal, isOnRoute, isTarget, knownSlipFor } from "../goal.ts";
import { isLone, type Side } from "../reading/sides.ts";
import { assignmentIn, type Statement, unknownsIn } from "../reading/statements.ts";
import { gatheredBy, isOneStepShort, miscopiesTask, slipsInto, usesEveryGiven } from "../strays.ts";
import { fractionsIn, number } from "../terms.ts";
import { areSame, isAmong, isClose, lettersIn, placesIn, valueAt } from "../values.ts";
import type { Ending, Marker } from "./ending.ts";
import { endsProse, misplacesPoint } from "./last-words.ts";

/** A value that may be the final answer, and its place in the working. */
interface Candidate {
  side: Side;
  statement: Statement;
  at: number;
  findings: Finding[];
}

/** The final answer to a task that has one number or expression for its answer. It comes last, or is announced. */
export function valueIn(findings: Finding[], goal: Goal, marker: Marker): Ending | null {
  let isLast = true;
  for (const [at, { statement, outcome }] of [...findings.entries()].reverse()) {
    const side = statement.sides.at(-1);
    if (!side || !outcome || isUnsettled(findings[at])) continue;
    const standsAlone = statement.sides.length === 1;
    const isAnnounced = statement.opening === "answer" || (at === 0 && statement.opening === "result" && standsAlone);
    const is = (isLast || isAnnounced) && verdictOn({ side, statement, at, findings }, goal, marker);
    if (is) return { text: side.text, is, at };
    // A check, or a stray number in a closing remark, may follow the answer.
    const isRemark = standsAlone && isLone(side) && statement.opening === "words";
    isLast &&= isRemark || isAmong(valueAt(outcome), goal.givens);
  }
  return null;
}

function isUnsettled(finding: Finding | undefined): boolean {
  return !!finding?.statement.isHedged && finding.truth.is !== "true" && unknownsIn(finding.statement).length === 0;
}

function verdictOn(candidate: Candidate, goal: Goal, marker: Marker): Ending["is"] | null {
  const { side, statement } = candidate;
  const isAlgebra = goal.target !== null && lettersIn(goal.target).length > 0;
  const isStillAnEquation =
    !isAlgebra && !goal.expression && unknownsIn(statement).length > 0 && !assignmentIn(statement);
  if (isStillAnEquation || isOneOfSeveralGuesses(candidate, goal)) return null;

  const marked = marker(side.text);
  if (hasRightRemainder(side, goal))
    return marked === "right" || (goal.expression && marked !== "unfinished") ? "right" : "unfinished";
  const hasRightValue = isTarget(side.expression, goal) && !(goal.expression && side.remainder);
  if (marked === "right" && (isLone(side) || hasRightValue)) return "right";
  if (hasRightValue && !isLone(side)) return null;
  if (hasRightValue) return marked === null && isInLowestTerms(side) ? "right" : "unfinished";
  if (!isLone(side) && !isAlgebra) return null;
  if (marked === "unfinished" || isNearly(side.expression, goal)) return goal.isEstimate ? null : "unfinished";
  return !statement.isHedged && isPutForward(candidate, goal) ? "wrong" : null;
}

/** 9 r 3 is 75 ÷ 8, even where the key says 9.375. */
function hasRightRemainder({ expression, remainder }: Side, { expression: task, target, givens }: Goal): boolean {
  if (remainder === null || !target) return false;
  const divisors = task?.kind === "divide" ? [valueAt(task.right)] : givens;
  return divisors.some(
    (divisor) => remainder < divisor && isClose(valueAt(expression) + remainder / divisor, valueAt(target)),
  );
}

/** "150, 160, 161" after some working is still a list of guesses. */
function isOneOfSeveralGuesses({ side, statement, at, findings }: Candidate, goal: Goal): boolean {
  const previous = findings[at - 1]?.statement;
  const [rival] = previous?.sides.length === 1 && !previous.isHedged ? previous.sides : [];
  if (!rival || !isLone(rival) || statement.sides.length > 1 || previous?.line !== statement.line) return false;
  const ratio = valueAt(rival.expression) / valueAt(side.expression);
  const isKnown =
    isOnRoute(rival.expression, goal) || isAmong(valueAt(rival.expression), resultsOf(findings.slice(0, at - 1)));
  // "Between 4.6 and 4.7" chooses neither.
  const isPair = statement.opening === "words" && statement.name === "";
  return (
    ratio !== 1 &&
    Math.abs(ratio - 1) < 0.3 &&
    (!isKnown || isPair) &&
    statement.opening !== "answer" &&
    statement.opening !== "result"
  );
}

function isInLowestTerms({ expression }: Side): boolean {
  return fractionsIn(expression).every(({ top, bottom }) => bottom > 1n && new Fraction(top, bottom).d === bottom);
}

/** Rounding on the way may move the last digit. */
function isNearly(expression: Expression, goal: Goal): boolean {
  const [value, answer] = [valueAt(expression), valueAt(goal.target ?? number(0))];
  const error = Math.abs(value / answer - 1);
  if (goal.isEstimate) return error < 0.3;
  const isLong = goal.expression ? placesIn(answer) > 3 : placesIn(answer) > 0 && goal.givens.length > 0;
  const isRoundingTask = !goal.expression && goal.givens.some((given) => Math.abs(given / answer - 1) < 0.05);
  return isLong && !isRoundingTask && expression.kind !== "fraction" && error < 0.005;
}

/** Whether a value that is not the answer is meant as one. When in doubt it is a step. */
function isPutForward(candidate: Candidate, goal: Goal): boolean {
  const { side, statement, at, findings } = candidate;
  if (statement.opening === "answer" && standsAlone(statement)) return true;
  if (isNamedAsAsked(candidate, goal) || misplacesPoint(statement, findings[at - 1], goal)) return true;
  const isTask = (one: Side): boolean => isTarget(one.expression, goal) && (!isLone(one) || goal.expression !== null);
  if (findings[at]?.truth.is === "false" && statement.sides.some(isTask)) return true;
  const miscopied = [at, sourceOf(side.expression, findings)].some((index) => {
    const finding = findings[index];
    return finding && miscopiesTask(finding, findings.slice(0, index), goal);
  });
  if (miscopied || roundsTheGiven(candidate, goal)) return true;
  if (statement.isOfAnother && standsAlone(statement) && !goal.expression) return false;
  if (side.remainder !== null) return goal.expression !== null && isDeclared(candidate) && isQuotientSized(side, goal);
  if (isAmong(valueAt(side.expression), goal.givens)) return addsZerosToMultiply(candidate, goal);
  if (isOnRoute(side.expression, goal)) {
    if (concludesWithSlip(candidate, goal)) return true;
    const isNew = at > 1 && isDeclared(candidate) && sourceOf(side.expression, findings) < 0;
    return isNew && slipsInto(side, findings.slice(0, at), goal).length > 0;
  }
  const isSettled = isDeclared(candidate) || !isOneStepShort(side, findings.slice(0, at), goal);
  const endsOnKnownSlip = !goal.expression && isSettled && knownSlipFor(side.expression, goal) !== null;
  if (statement.opening === "answer" || endsOnKnownSlip) return true;
  return goal.expression ? endsSum(candidate, goal.expression, goal) : endsWordProblem(candidate, goal);
}

/** "So the sale price is $20", to "What is the sale price?". */
function isNamedAsAsked({ side, statement }: Candidate, goal: Goal): boolean {
  const isStated = statement.opening === "result" && standsAlone(statement) && statement.isLast;
  return isStated && statement.name === goal.name && !isAmong(valueAt(side.expression), goal.givens);
}

/** "So 4.6" for 4.678 to one place: a lesson passes through it, but no sum leads on from it. */
function concludesWithSlip({ side, statement, at, findings }: Candidate, goal: Goal): boolean {
  const concludes = statement.opening === "result" && statement.name === "" && statement.isLast;
  if (!concludes || !standsAlone(statement) || goal.expression || sourceOf(side.expression, findings) >= 0)
    return false;
  return knownSlipFor(side.expression, goal) !== null && !isOneStepShort(side, findings.slice(0, at), goal);
}

/** 5.600 for 5.6 × 100 has a given's value, but it is no copy of it. */
function addsZerosToMultiply(candidate: Candidate, { expression: task }: Goal): boolean {
  const { expression } = candidate.side;
  if (task?.kind !== "multiply" || expression.kind !== "number") return false;
  const [decimal, tens] = [task.left, task.right]
    .map(written)
    .sort((a, b) => Number(b.includes(".")) - Number(a.includes(".")));
  const zeros = /^1(0+)$/.exec(tens ?? "")?.[1];
  return (
    !!zeros && expression.text === `${decimal}${zeros}` && (endsProse(candidate.statement) || isDeclared(candidate))
  );
}

/** 3.456 ≈ 3.45, and nothing else, where the task is to round it. */
function roundsTheGiven({ statement, findings }: Candidate, { expression, target, givens }: Goal): boolean {
  const [first] = statement.sides;
  if (expression || !target || !first || findings.length > 1 || statement.relations[0]?.sign !== "≈") return false;
  const value = valueAt(first.expression);
  return isLone(first) && isAmong(value, givens) && Math.abs(value / valueAt(target) - 1) < 0.5;
}

/** Which finding works this value out, or -1. */
export function sourceOf(value: Expression, findings: Finding[]): number {
  return findings.findIndex(
    ({ statement, outcome }) => outcome && areSame(outcome, value) && !statement.sides.every(isLone),
  );
}

function standsAlone(statement: Statement): boolean {
  return statement.sides.length === 1 || (statement.sides.length === 2 && assignmentIn(statement) !== null);
}

/** "So 151", or 151 on a line of its own. */
function isDeclared({ statement, findings }: Candidate): boolean {
  const hasOwnLine = findings.filter((other) => other.statement.line === statement.line).length === 1;
  return standsAlone(statement) && (statement.opening === "result" || (hasOwnLine && statement.opening === null));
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
  if (isDeclared(candidate)) return at > 0 || !isShort || sourceOf(side.expression, findings) < 0;
  if (endsProse(candidate.statement) && !isShort && slipsInto(side, earlier, goal).length > 0) return true;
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
  if (isDeclared(candidate) && at === 0 && sourceOf(side.expression, findings) < 0) return !statement.runsOn;
  const isNew = isDeclared(candidate) && at > 0 && !isAmong(valueAt(side.expression), resultsOf(earlier));
  const hasEnoughToGoOn = goal.givens.length > 1 || side.units.length > 0;
  return hasEnoughToGoOn && usesEveryGiven(findings, goal) && (isNew || !isOneStepShort(side, earlier, goal));
}
