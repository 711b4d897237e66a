import type { Expression } from "../expression.ts";
import { TRUE, type Truth, truthOf, UNSURE } from "./chain.ts";
import { truthOfEquation } from "./equations.ts";
import { answerOf, type Goal, isOnRoute, isShareTask, isTarget } from "./goal.ts";
import { IT } from "./reading/prose.ts";
import { isLone } from "./reading/sides.ts";
import { assignmentIn, differencesOf, type Statement, unknownsIn } from "./reading/statements.ts";
import { usedThroughout } from "./rule.ts";
import { LEFT_TO_RIGHT } from "./slips/number.ts";
import { solutionsOf } from "./solutions.ts";
import { fractionsIn, number } from "./terms.ts";
import { completed } from "./unsaid.ts";
import { areSame, isAmong, lettersIn, type Point, valueAt } from "./values.ts";

/** A statement, and whether it is true. A side by itself is neither true nor false. */
export interface Finding {
  statement: Statement;
  truth: Truth;
  /** The value or expression that it arrives at. */
  outcome: Expression | null;
}

interface SoFar {
  goal: Goal;
  results: number[];
  /** The equations that the child has set up for a word problem, by their letter. */
  ownEquations: Map<string, Goal>;
  ownValues: Point;
}

export function findingsFor(statements: Statement[], goal: Goal): Finding[] {
  const findings: Finding[] = [];
  const ownEquations = new Map<string, Goal>();
  for (const written of statements) {
    const earlier = findings.map(({ statement }) => statement);
    const results = resultsOf(findings);
    const isSure =
      namesFraction(written, goal) ||
      joinsResults(written, results) ||
      isJumpAcrossTask(written, goal) ||
      takesNextStep(written, results, goal);
    const isHedged = written.isHedged || opensOnStrayWhole(written, goal) || (written.isGuessed && !isSure);
    const assignments = earlier.flatMap((statement) => assignmentIn(statement) ?? []);
    const ownValues = Object.fromEntries(assignments.map(({ letter, value }) => [letter, value]));
    const finding = findingFor(completed({ ...written, isHedged }, earlier, goal), {
      goal,
      results,
      ownEquations,
      ownValues,
    });
    // A guess at the child's sense that makes the line true was a good one.
    const isBorneOut = finding.truth.is === "true" && !written.isHedged;
    findings.push(isBorneOut ? { ...finding, statement: { ...finding.statement, isHedged: false } } : finding);
  }
  return findings;
}

/** "One more 7 makes 57", after 49: read that way, it is just the sum that the task needs next. */
function takesNextStep({ sides: [sum, result] }: Statement, results: number[], goal: Goal): boolean {
  if (!sum || !result || !isLone(result) || !lettersIn(sum.expression).includes(IT)) return false;
  const meant = valueAt(sum.expression, { [IT]: results.at(-1) ?? Number.NaN });
  const isKnown =
    isOnRoute(result.expression, goal) || isAmong(valueAt(result.expression), [...goal.givens, ...results]);
  return isAmong(meant, [answerOf(goal), ...goal.steps]) && !isKnown;
}

/** Two results that were just worked out can only be being put together. */
function joinsResults({ sides: [side] }: Statement, results: number[]): boolean {
  const sum = side?.expression;
  return sum?.kind === "add" && [sum.left, sum.right].every((part) => isAmong(valueAt(part), results));
}

/** "The denominator is 20 14/20 − 5/20" holds no mixed number: no step on the way is that large. */
function opensOnStrayWhole({ opening, sides: [side, next] }: Statement, goal: Goal): boolean {
  if (!side || !goal.expression || opening === null || opening === "equals" || (isLone(side) && !next)) return false;
  const [first] = fractionsIn(side.expression);
  return !!first && first.whole > Math.ceil(Math.max(answerOf(goal), ...goal.givens));
}

/** "5 sevenths", "seven tenths is 63", or the task in words. In another sum, the child may leave the name off the result. */
function namesFraction({ sides, isJoined, runsOn }: Statement, goal: Goal): boolean {
  const isAlone = sides.length === 1 || (isShareTask(goal) && sides.every(isLone));
  const sum = sides[0]?.expression;
  if (!sum || !("left" in sum)) return isAlone && sum?.kind === "fraction";
  const isShare = sum.kind === "multiply" && sum.written === "of" && isShareTask(goal) && !goal.hasUnits;
  // "33 and a bit" is not 33.
  return !isJoined && !runsOn && (isShare || (isTarget(sum, goal) && fractionsIn(sum).length > 1));
}

/** "56 to 60 is 4", where the task is 91 − 56. */
function isJumpAcrossTask({ sides: [side], relations }: Statement, { expression: task }: Goal): boolean {
  const jump = side?.expression;
  if (task?.kind !== "subtract" || jump?.kind !== "subtract" || relations.length !== 1) return false;
  const stops = [task.right, jump.right, jump.left, task.left].map((stop) => valueAt(stop));
  return stops.every((stop, at) => stop >= (stops[at - 1] ?? stop));
}

export function resultsOf(findings: Finding[]): number[] {
  return findings.map(({ outcome }) => (outcome ? valueAt(outcome) : Number.NaN)).filter(Number.isFinite);
}

/** It says nothing but a number that the task gives. */
export function isCopied({ sides }: Statement, { givenTexts }: Goal): boolean {
  return sides.every(({ text }) => givenTexts.includes(text));
}

export function hasOwnLine({ step }: Statement, findings: Finding[]): boolean {
  return findings.filter(({ statement }) => statement.step === step).length === 1;
}

function findingFor(statement: Statement, soFar: SoFar): Finding {
  const { goal, results } = soFar;
  const outcome = statement.sides.at(-1)?.expression;
  if (statement.isAsked || !outcome) return { statement, truth: UNSURE, outcome: null };
  if (statement.sides.length === 1) return { statement, truth: UNSURE, outcome };

  const unknowns = unknownsIn(statement);
  const [point = {}] = goal.points;
  if (unknowns.length > 0 && unknowns.every((letter) => letter in point)) {
    const judge = goal.equations.length > 0 ? truthOfEquation : truthOfIdentity;
    return { statement, truth: judge(statement, { goal, results }), outcome };
  }
  // The a, b and c of the quadratic formula stand for what the child has said that they do.
  const usesOwnValues = goal.equations.length > 0 && !assignmentIn(statement) && unknowns.length > 1;
  if (usesOwnValues && unknowns.every((letter) => letter in soFar.ownValues && !(letter in point))) {
    const truth = truthOf(statement, { goal, point: soFar.ownValues, results });
    if (truth.is === "false" && !isLone(truth.after)) return { statement, truth, outcome };
  }
  const sums = { statement, truth: truthOfSums(statement, soFar), outcome };
  const [letter, other] = unknowns;
  if (!letter || other || sums.truth.is === "false" || goal.equations.length > 0) return sums;
  return ownEquationFinding(statement, letter, soFar) ?? sums;
}

/** Where there is nothing to solve, a chain must hold whatever its letters stand for. */
function truthOfIdentity(statement: Statement, { goal, results }: Pick<SoFar, "goal" | "results">): Truth {
  const truths = goal.points.map((point) => truthOf(statement, { goal, point, results }));
  const truth = truths.find(({ is }) => is !== "true") ?? TRUE;
  // "x = 2" and "x + 3 = 0" are then trials, as when looking for factors.
  const isTrial = assignmentIn(statement) || (truth.is === "false" && valueAt(truth.after.expression) === 0);
  return isTrial && goal.points.length > 1 ? UNSURE : truth;
}

/** The part of a chain that has only numbers: the 5 × 3 = 15 of A = l × w = 5 × 3 = 15. */
function truthOfSums(statement: Statement, { goal, results }: SoFar): Truth {
  const from = statement.sides.findLastIndex((side) => unknownsIn({ ...statement, sides: [side] }).length > 0) + 1;
  const sums = { ...statement, sides: statement.sides.slice(from), relations: statement.relations.slice(from) };
  if (sums.sides.length < 2) return UNSURE;
  const truth = truthOf(sums, { goal, point: {}, results });
  if (truth.is !== "false" || goal.expression) return truth;
  // Away from a task on the order of operations, 5 + 3 × 2 = 16 is a right sum that lacks its brackets.
  const asTyped = usedThroughout(LEFT_TO_RIGHT, truth.before.expression);
  return areSame(asTyped, truth.after.expression) ? UNSURE : truth;
}

/** The first equation in a letter is taken on trust, and later ones must keep its solutions. */
function ownEquationFinding(statement: Statement, letter: string, soFar: SoFar): Finding | null {
  const { goal, results, ownEquations } = soFar;
  const points = solutionsOf(differencesOf(statement).slice(0, 1));
  const root = points[0]?.[letter];
  const isValue = assignmentIn(statement) !== null;
  const solution = root === undefined ? null : number(root);
  // The task's own letter has one value. The child's may stand for anything on the way.
  const isOnTheWay = goal.letters?.has(letter)
    ? isAmong(root ?? Number.NaN, goal.steps)
    : !!solution && isOnRoute(solution, goal);
  const isOnCourse = solution !== null && !isValue && (isTarget(solution, goal) || isOnTheWay);

  const own = ownEquations.get(letter);
  if (own && !isOnCourse) {
    const outcome = isValue ? (statement.sides.at(-1)?.expression ?? null) : solution;
    return { statement, truth: truthOfEquation(statement, { goal: own, results }), outcome };
  }
  if (isValue || !solution || statement.isHedged) return null;
  ownEquations.set(letter, { ...goal, equations: [statement], points });
  return { statement, truth: isOnCourse ? TRUE : UNSURE, outcome: solution };
}
