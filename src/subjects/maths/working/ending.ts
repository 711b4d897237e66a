import type { Expression } from "../expression.ts";
import { isLone } from "./chain.ts";
import { isFormula, isInequality } from "./equations.ts";
import { type Finding, resultsOf, unknownsIn } from "./findings.ts";
import { assignmentIn, type Goal, isOnRoute, isTarget } from "./goal.ts";
import type { Side } from "./sides.ts";
import { gathered, isOneStepShort, miscopiesTask, usesEveryGiven } from "./strays.ts";
import { fractionsIn } from "./terms.ts";
import { areSame, isAmong, lettersIn, valueAt } from "./values.ts";

/** What the child puts forward as the final answer. `unfinished` is right so far as it goes: 6/9, or one root of two. */
export interface Ending {
  text: string;
  is: "right" | "unfinished" | "wrong";
  /** Which finding states it. */
  at: number;
}

/** The general marker's word on a final answer. Null when it cannot tell. */
export type Marker = (text: string) => Ending["is"] | null;

export function endingOf(findings: Finding[], goal: Goal, marker: Marker): Ending | null {
  if (asksForLetters(goal)) return solutionIn(findings, goal, marker);
  return goal.target ? valueIn(findings, goal, marker) : severalValuesIn(findings, goal, marker);
}

/** "Solve 2x = 8" does. "If 2x = 8, what is 5x?" does not. */
function asksForLetters(goal: Goal): boolean {
  if (goal.equations.length === 0 || goal.points.length === 0) return false;
  const roots = goal.points.flatMap((point) => Object.values(point));
  const isRoot = (value: number): boolean => Number.isNaN(value) || roots.some((root) => Math.abs(root - value) < 0.06);
  return goal.answers.every(({ expression }) => isRoot(valueAt(expression)));
}

function solutionIn(findings: Finding[], goal: Goal, marker: Marker): Ending | null {
  const isOneStatement = isFormula(goal) || goal.equations.some(isInequality);
  const letters = [...new Set(goal.equations.flatMap(unknownsIn))];
  const stated = findings.flatMap((finding, at) => {
    const text = solutionText(finding, isOneStatement);
    const isOwn = unknownsIn(finding.statement).every((letter) => letters.includes(letter));
    return text && isOwn && !finding.statement.isHedged ? [{ text, at, finding }] : [];
  });
  const last = stated.at(-1);
  if (!last) return isOneStatement ? null : bareSolutionIn(findings, goal);

  const keyOf = ({ finding }: (typeof stated)[number]): string => {
    const [[letter, value] = []] = assignmentIn(finding.statement);
    if (isOneStatement) return String(finding.statement.line);
    return goal.points.length > 1 ? `${letter} ${value?.toPrecision(2)}` : String(letter);
  };
  const latest = [...new Map(stated.map((one) => [keyOf(one), one])).values()];
  const chosen = isOneStatement ? stated.filter((one) => keyOf(one) === keyOf(last)) : latest;
  const text = chosen.map((one) => one.text).join(goal.points.length > 1 ? " or " : ", ");
  const isTrue = chosen.every(({ finding }) => finding.truth.is === "true");
  if (chosen.some(({ finding }) => finding.truth.is === "false")) return { text, is: "wrong", at: last.at };
  const isComplete = isOneStatement ? goal.points.length === 1 : chosen.length >= goal.points.length * letters.length;
  const verdict = marker(text) ?? (isTrue && isComplete && !/[+×*(]/.test(text) ? "right" : null);
  if (verdict !== "right" && isFormula(goal)) return null;
  return { text, is: verdict === "right" ? "right" : "unfinished", at: last.at };
}

/** "x = 4" from x = 8/2 = 4, or the whole of "x > 3". */
function solutionText({ statement }: Finding, isOneStatement: boolean): string | null {
  const [first, last] = [statement.sides[0], statement.sides.at(-1)];
  if (!first || !last || first === last) return null;
  const isLetter = ({ expression }: Side): boolean => expression.kind === "letter";
  if (isInequality(statement)) return statement.sides.some(isLetter) ? statement.text : null;
  if (!isOneStatement && assignmentIn(statement).length === 0) return null;
  if (isLetter(first)) return `${first.text} = ${last.text}`;
  return isLetter(last) ? `${last.text} = ${first.text}` : null;
}

/** An equation undone by arithmetic alone: "20 ÷ 4 = 5, 5 − 1 = 4". */
function bareSolutionIn(findings: Finding[], { points }: Goal): Ending | null {
  const [root, other] = points.flatMap((point) => Object.values(point));
  const at = findings.findLastIndex(
    ({ statement }, index) => statement.opening === "answer" || index === findings.length - 1,
  );
  const statement = findings[at]?.statement;
  const side = statement?.sides.at(-1);
  if (root === undefined || other !== undefined || !statement || !side || !isLone(side)) return null;
  if (unknownsIn(statement).length > 0 || statement.isHedged) return null;
  if (isAmong(valueAt(side.expression), [root])) return { text: side.text, is: "right", at };
  return statement.opening === "answer" && statement.sides.length === 1 ? { text: side.text, is: "wrong", at } : null;
}

function valueIn(findings: Finding[], goal: Goal, marker: Marker): Ending | null {
  let isLast = true;
  for (const [at, finding] of [...findings.entries()].reverse()) {
    const { statement, outcome } = finding;
    const side = statement.sides.at(-1);
    if (!side || !outcome || statement.isHedged) continue;
    const isAlgebra = lettersIn(outcome).length > 0 && goal.target !== null && lettersIn(goal.target).length > 0;
    const isEquation = unknownsIn(statement).length > 0 && !isAlgebra && assignmentIn(statement).length === 0;
    const isStated =
      statement.opening === "answer" || (at === 0 && statement.opening === "result" && statement.sides.length === 1);
    if ((isLast || isStated) && !isEquation) {
      const verdict = marker(side.text);
      const isSameValue = isTarget(side.expression, goal);
      if (verdict === "right" && (isLone(side) || isSameValue)) return { text: side.text, is: "right", at };
      if (isLone(side) && (isSameValue || verdict === "unfinished")) {
        return { text: side.text, is: verdict === null && isPlainly(side) ? "right" : "unfinished", at };
      }
      const mayBeWrong = !isSameValue && (isLone(side) || isAlgebra) && !isNearly(side.expression, goal);
      if (mayBeWrong && isPutForward(findings, at, goal)) return { text: side.text, is: "wrong", at };
    }
    // A check, or a stray number in a closing remark, may follow the answer.
    const isRemark = statement.sides.length === 1 && isLone(side) && statement.opening === "words";
    if (!isRemark && !isAmong(valueAt(outcome), goal.givens)) isLast = false;
  }
  return null;
}

/** With no key to say what form is wanted, a fraction must be in its lowest terms. */
function isPlainly({ expression }: Side): boolean {
  return fractionsIn(expression).every(({ top, bottom }) =>
    [2n, 3n, 5n, 7n].every((prime) => top % prime || bottom % prime),
  );
}

/** Rounding on the way may move the last digit. */
function isNearly(expression: Expression, { target, expression: sum, isEstimate }: Goal): boolean {
  const [value, answer] = [valueAt(expression), target ? valueAt(target) : Number.NaN];
  const error = Math.abs(value / answer - 1);
  const isInexact = !Number.isInteger(answer * (sum ? 10_000 : 1)) || !Number.isInteger(value * (sum ? 10_000 : 1));
  return isEstimate ? error < 0.3 : isInexact && error < 0.005;
}

/** Whether a value that is not the answer is meant as one. When in doubt it is a step. */
function isPutForward(findings: Finding[], at: number, goal: Goal): boolean {
  const finding = findings[at];
  if (!finding?.outcome) return false;
  const { statement, outcome } = finding;
  const earlier = findings.slice(0, at);
  const isAlone = statement.sides.length === 1 || (statement.sides.length === 2 && assignmentIn(statement).length > 0);
  const isAnswer = statement.opening === "answer";
  if (isAnswer && isAlone) return true;
  const isWhole = (side: Side): boolean =>
    isTarget(side.expression, goal) && (!isLone(side) || goal.expression !== null);
  if (finding.truth.is === "false" && statement.sides.some(isWhole)) return true;
  const source = findings.findIndex(
    (one) => one.outcome && areSame(one.outcome, outcome) && !one.statement.sides.every(isLone),
  );
  if (
    findings.some(
      (one, index) => (index === at || index === source) && miscopiesTask(one, findings.slice(0, index), goal),
    )
  )
    return true;
  if (isOnRoute(outcome, goal) || isAmong(valueAt(outcome), goal.givens)) return false;
  if (isAnswer) return true;

  const hasOwnLine = findings.every((other) => other === finding || other.statement.line !== statement.line);
  const isDeclared = isAlone && (statement.opening === "result" || (hasOwnLine && statement.opening === null));
  const isShort = isOneStepShort(valueAt(outcome), earlier, goal);
  if (!goal.expression) {
    if (isDeclared && at === 0) return source > 0 ? usesEveryGiven(findings, goal) : !statement.runsOn;
    const isNew = isDeclared && !isAmong(valueAt(outcome), resultsOf(earlier));
    if (!isDeclared && statement.sides.length === 1) return false;
    return usesEveryGiven(findings, goal) && (!isShort || isNew);
  }
  const isCount = Number.isInteger(valueAt(outcome)) && !Number.isInteger(valueAt(goal.expression));
  if (isDeclared) return !(isCount && fractionsIn(goal.expression).length > 0) && (at > 0 || !isShort || source < 0);
  return !isShort && !isCount && gathered(finding, earlier) > 1 && !isLandmark(valueAt(outcome), goal.expression);
}

/** Where a child pauses when counting on, or when building up a product or a quotient from multiples. */
function isLandmark(value: number, task: Expression): boolean {
  if (!("left" in task)) return false;
  const [left, right, answer] = [valueAt(task.left), valueAt(task.right), valueAt(task)];
  if (task.kind === "add" || task.kind === "subtract") return value % 10 === 0 || value < answer;
  if (task.kind === "divide") return value < answer || (value % right === 0 && value < left);
  return value < answer && (value % left === 0 || value % right === 0);
}

/** Shares of a ratio, a time, a list: only the marker can tell. */
function severalValuesIn(findings: Finding[], goal: Goal, marker: Marker): Ending | null {
  const valued = findings.flatMap((finding, at) => {
    const side = finding.statement.sides.at(-1);
    return side && !finding.statement.isAsked ? [{ side, at, statement: finding.statement }] : [];
  });
  const tail = valued.slice(-Math.max(1, goal.answers.length));
  const [first, last] = [tail[0], tail.at(-1)];
  if (!first || !last || !tail.every(({ side }) => isLone(side) || side.parts)) return null;
  const isDeclared = (one: typeof first): boolean =>
    one.statement.opening === "answer" || one.statement.opening === "result";
  for (const group of last.side.parts ? [[last]] : [tail]) {
    const text = group.map(({ side }) => side.text).join(" and ");
    const verdict = marker(text);
    const isPlain = group.every(({ statement }) => statement.sides.length === 1 && !statement.isHedged);
    const isMeant = isPlain && group.some(isDeclared) && !group.every(({ side }) => isOnRoute(side.expression, goal));
    const isStated = goal.answers.length === 0 && last.statement.opening === "answer";
    if (verdict === "right" || (verdict && isMeant)) return { text, is: verdict, at: last.at };
    if (isStated) return { text, is: "unfinished", at: last.at };
  }
  return null;
}
