import Fraction from "fraction.js";
import type { Expression } from "../../expression.ts";
import { type Finding, isCopied, resultsOf } from "../findings.ts";
import { type Goal, isOnRoute, isTarget } from "../goal.ts";
import { isLone, type Side } from "../reading/sides.ts";
import { assignmentIn, unknownsIn } from "../reading/statements.ts";
import { turnThatFinds } from "../story-turns.ts";
import { fractionsIn, number } from "../terms.ts";
import { isAmong, isClose, isRoundedTo, lettersIn, placesIn, valueAt } from "../values.ts";
import { byWhereItEnds } from "./by-place.ts";
import { byItsValue } from "./by-value.ts";
import { byItsWords } from "./by-words.ts";
import { type Candidate, isDeclared } from "./candidate.ts";
import type { Ending, Marker } from "./ending.ts";
import { choiceIn } from "./names.ts";

/** The final answer to a task that has one number or expression for its answer. It comes last, or is announced. */
export function valueIn(findings: Finding[], goal: Goal, marker: Marker): Ending | null {
  let isLast = true;
  for (const [at, { statement, outcome }] of [...findings.entries()].reverse()) {
    const side = statement.sides.at(-1);
    if (!side || !outcome || isUnsettled(findings[at]) || isListed(at, findings, goal)) continue;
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

/** The 8 of "3 6 8 10 15": the task's numbers are only being put in order. */
function isListed(at: number, findings: Finding[], goal: Goal): boolean {
  const row = findings.filter(({ statement }) => statement.step === findings[at]?.statement.step);
  const isBare = ({ statement }: Finding): boolean => statement.opening === null && isCopied(statement, goal);
  return row.length > 2 && row.every(isBare);
}

function verdictOn(candidate: Candidate, goal: Goal, marker: Marker): Ending["is"] | null {
  const { side, statement } = candidate;
  const isAlgebra = goal.target !== null && lettersIn(goal.target).length > 0;
  const isStillAnEquation =
    !isAlgebra && !goal.expression && unknownsIn(statement).length > 0 && !assignmentIn(statement);
  if (isStillAnEquation || isOneOfSeveralGuesses(candidate, goal)) return null;

  const choice = statement.isHedged ? null : choiceIn(candidate, goal);
  if (choice) return choice;

  const marked = marker(side.text);
  if (hasRightRemainder(side, goal))
    return marked === "right" || (goal.expression && marked !== "unfinished") ? "right" : "unfinished";
  const hasRightValue = isTarget(side.expression, goal) && !(goal.expression && side.remainder);
  if (marked === "right" && (isLone(side) || hasRightValue)) return "right";
  if (hasRightValue && !isLone(side)) return null;
  if (hasRightValue) return marked === null && isInLowestTerms(side) ? "right" : "unfinished";
  if (!isLone(side) && !isAlgebra && !hasAnswersShape(side, goal)) return null;
  // Simple interest comes within a rounding of compound interest.
  const isNear = isNearly(candidate, goal);
  if (isNear && isDeclared(candidate) && turnThatFinds(valueAt(side.expression), goal)) return "wrong";
  if (marked === "unfinished" || isNear) return goal.isEstimate ? null : "unfinished";
  return !statement.isHedged && isPutForward(candidate, goal) ? "wrong" : null;
}

/** Whether a value that is not the answer is meant as one. When in doubt it is a step. */
function isPutForward(candidate: Candidate, goal: Goal): boolean {
  return byItsWords(candidate, goal) ?? byItsValue(candidate, goal) ?? byWhereItEnds(candidate, goal);
}

/** 25√2 and 45 × 10⁴ are finished, where the answer is written that way too. */
function hasAnswersShape({ expression }: Side, { answers }: Goal): boolean {
  const tailOf = (one?: Expression): string | null => {
    if (one?.kind === "squareRoot" && one.inner.kind === "number") return one.kind;
    return one?.kind === "multiply" && one.left.kind === "number" && one.right.kind !== "number"
      ? one.right.kind
      : null;
  };
  return tailOf(expression) !== null && tailOf(expression) === tailOf(answers[0]?.expression);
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
  if (!rival || !isLone(rival) || statement.sides.length > 1 || previous?.step !== statement.step) return false;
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
function isNearly({ side: { expression }, findings, at }: Candidate, goal: Goal): boolean {
  const [value, answer] = [valueAt(expression), valueAt(goal.target ?? number(0))];
  const error = Math.abs(value / answer - 1);
  if (goal.isEstimate) return error < 0.3;
  const isLong = goal.expression ? placesIn(answer) > 3 : placesIn(answer) > 0 && goal.givens.length > 0;
  const isRoundingTask = !goal.expression && goal.givens.some((given) => Math.abs(given / answer - 1) < 0.05);
  return (
    isLong &&
    !isRoundingTask &&
    expression.kind !== "fraction" &&
    error < (findings.slice(0, at).some(isRounding) ? 0.02 : 0.005)
  );
}

function isRounding({ statement, truth }: Finding): boolean {
  const [exact = 0, written = 0] = statement.sides.slice(-2).map(({ expression }) => valueAt(expression));
  return truth.is !== "false" && !isClose(exact, written) && isRoundedTo(exact, written);
}
