import { written } from "../../notation.ts";
import { mendingsOf } from "../blame/mending.ts";
import { isFormula } from "../equations.ts";
import { type Finding, hasOwnLine } from "../findings.ts";
import { type Goal, isOnRoute } from "../goal.ts";
import { isOneStepShort, unusedGivens } from "../progress.ts";
import { isLone, type Side } from "../reading/sides.ts";
import { assignmentIn, expressionsOf, isInequality, type Statement, unknownsIn } from "../reading/statements.ts";
import { numbersIn, termsOf } from "../terms.ts";
import { isAmong, isClose, valueAt } from "../values.ts";
import type { Ending, Marker } from "./ending.ts";

/** A key's roots may be rounded to one place. */
const ROUNDING = 0.06;

/** "Solve 2x = 8" does. "If 2x = 8, what is 5x?" does not. */
export function asksForLetters({ equations, points, answers }: Goal): boolean {
  const roots = points.flatMap((point) => Object.values(point));
  const isRoot = (value: number): boolean =>
    Number.isNaN(value) || roots.some((root) => Math.abs(root - value) < ROUNDING);
  return equations.length > 0 && roots.length > 0 && answers.every(({ expression }) => isRoot(valueAt(expression)));
}

export function solutionIn(findings: Finding[], goal: Goal, marker: Marker): Ending | null {
  const letters = new Set(goal.equations.flatMap(unknownsIn));
  const wantsValues = !isFormula(goal) && !goal.equations.some(isInequality);
  const stated = findings.filter(({ statement, truth }) => {
    const isSolution = wantsValues
      ? assignmentIn(statement)
      : statement.sides.length > 1 && statement.sides.some(isLetter);
    const isMeant = !statement.isHedged || truth.is === "true";
    return isSolution && isMeant && !statement.isAsked && unknownsIn(statement).every((letter) => letters.has(letter));
  });
  const last = stated.at(-1);
  if (!last) return wantsValues ? bareSolutionIn(findings, goal) : null;

  const chosen = wantsValues ? latestValues(stated, goal) : latestBounds(stated, goal);
  const text = chosen.map(({ statement }) => solutionText(statement)).join(goal.points.length > 1 ? " or " : ", ");
  const at = findings.indexOf(last);
  // An edge may be found first as an equation, but not at the end of working that was in inequalities.
  const dropsSign = at === findings.length - 1 && !isInequality(last.statement) && isInequalityAt(findings, at - 1);
  if (dropsSign || chosen.some(({ truth }) => truth.is === "false")) return { text, is: "wrong", at };
  // "x = 10/3" and then "x = 3.33" has given the answer exactly.
  const exact = stated.map(({ statement }) => solutionText(statement)).find((one) => marker(one) === "right");
  if (exact && last.truth.is === "true") return { text: marker(text) === "right" ? text : exact, is: "right", at };
  const isRight = (marker(text) ?? (isComplete(chosen, goal, wantsValues) && "right")) === "right";
  if (!isRight && isFormula(goal)) return null;
  return { text, is: isRight ? "right" : "unfinished", at };
}

function isInequalityAt(findings: Finding[], at: number): boolean {
  const statement = findings[at]?.statement;
  return !!statement && isInequality(statement) && findings[at]?.truth.is === "true" && !statement.sides.some(isLetter);
}

function isLetter({ expression }: Side): boolean {
  return expression.kind === "letter";
}

/** The last word on each letter, or on each root. */
function latestValues(stated: Finding[], { points }: Goal): Finding[] {
  const latest = new Map<string, Finding>();
  for (const finding of stated) {
    const { letter, value = 0 } = assignmentIn(finding.statement) ?? {};
    latest.set(`${letter} ${points.length > 1 ? value.toPrecision(2) : ""}`, finding);
  }
  return [...latest.values()];
}

/** Two where a quadratic inequality has two: "x < −2 or x > 3". */
function latestBounds(stated: Finding[], goal: Goal): Finding[] {
  const tail = stated.slice(isFormula(goal) ? -1 : -goal.points.length);
  const areBounds = tail.every(({ statement }) => isInequality(statement) && statement.sides.length === 2);
  return areBounds ? tail : tail.slice(-1);
}

/** Every solution is there, and worked out. For when there is no key to mark by. */
function isComplete(chosen: Finding[], goal: Goal, wantsValues: boolean): boolean {
  const statements = chosen.map(({ statement }) => statement);
  if (isFormula(goal) || chosen.some(({ truth }) => truth.is !== "true")) return false;
  if (wantsValues) {
    const wanted = goal.points.length * new Set(goal.equations.flatMap(unknownsIn)).size;
    return chosen.length >= wanted && statements.every(({ sides }) => sides.some(isLone));
  }
  const bounds = statements.filter(isInequality).flatMap(({ sides }) => sides.filter(isLone));
  const isStraight = goal.equations.flatMap(({ relations }) => relations).length === goal.points.length;
  return isStraight && bounds.length === goal.points.length;
}

/** "x = 4" from x = 8/2 = 4, or the whole of "x > 3". */
function solutionText(statement: Statement): string {
  const [first, last] = [statement.sides[0], statement.sides.at(-1)];
  if (!first || !last || isInequality(statement)) return statement.text;
  const [letter, value] = isLetter(first) ? [first, last] : [last, first];
  return `${written(letter.expression)} = ${/±|\+\/-/.test(value.text) ? written(value.expression) : value.text}`;
}

/** An equation undone by arithmetic alone: "20 ÷ 4 = 5, 5 − 1 = 4". */
function bareSolutionIn(findings: Finding[], goal: Goal): Ending | null {
  const [root, other] = goal.points.flatMap((point) => Object.values(point));
  const at = findings.length - 1;
  const statement = findings[at]?.statement;
  const side = statement?.sides.at(-1);
  if (root === undefined || other !== undefined || !statement || !side || !isLone(side)) return null;
  if (statement.isHedged || statement.isAsked) return null;
  // 3x = 11 + 4 = 15 ÷ 3 = 5 runs on past its letter.
  const isArithmetic = unknownsIn(statement).length === 0;
  if (isClose(valueAt(side.expression), root) && (isArithmetic || statement.sides.length > 3))
    return { text: side.text, is: "right", at };
  if (!isArithmetic) return null;
  const value = valueAt(side.expression);
  const used = [
    ...goal.givens,
    ...findings.slice(0, at).flatMap((one) => expressionsOf(one.statement).flatMap(numbersIn)),
  ];
  const isNew = hasOwnLine(statement, findings) && statement.opening !== "words" && !isAmong(Math.abs(value), used);
  const isUndone =
    findings.every((one) => unknownsIn(one.statement).length === 0) && unusedGivens(findings, goal).length === 0;
  const isAtEnd =
    isLastStep(findings[at - 1]) ||
    (isUndone && !isOnRoute(side.expression, goal) && !isOneStepShort(side, findings.slice(0, at), goal));
  const isStated = statement.sides.length === 1 && (statement.opening === "answer" || (isNew && isAtEnd));
  const isDivided =
    statement.sides[0]?.expression.kind === "divide" &&
    !isAmong(numbersIn(statement.sides[0].expression)[0] ?? 0, goal.givens);
  const isOneMoveAway =
    (at > 0 || goal.givens.length === 2) &&
    mendingsOf(findings, value, root, goal).some(({ kind }) => kind === "move" || (at > 0 && isDivided));
  return isStated || (isOneMoveAway && !isOnRoute(side.expression, goal)) ? { text: side.text, is: "wrong", at } : null;
}

/** 2x = 20, after which only the solution is left to write. */
function isLastStep(finding: Finding | undefined): boolean {
  const sides = finding?.truth.is === "true" ? finding.statement.sides : [];
  return sides.length === 2 && sides.some(isLone) && sides.every(({ expression }) => termsOf(expression).length === 1);
}
