import type { Expression } from "../expression.ts";
import { written } from "../notation.ts";
import { isLone, type Truth, truthOf, UNSURE } from "./chain.ts";
import { truthOfEquation } from "./equations.ts";
import { assignmentIn, differencesOf, expressionsOf, type Goal, isOnRoute, isTarget } from "./goal.ts";
import { IT } from "./prose.ts";
import { usedThroughout } from "./rule.ts";
import type { Side } from "./sides.ts";
import { LEFT_TO_RIGHT } from "./slips/number.ts";
import { degreeIn, solutionsOf } from "./solutions.ts";
import type { Statement } from "./statements.ts";
import { number } from "./terms.ts";
import { areSame, lettersIn, valueAt } from "./values.ts";

/** A statement, and whether it is true. A side by itself is neither true nor false. */
export interface Finding {
  statement: Statement;
  truth: Truth;
  /** The value or expression that it arrives at. */
  outcome: Expression | null;
}

const EQUALS = { sign: "=", isSpoken: false } as const;

export function findingsFor(statements: Statement[], goal: Goal): Finding[] {
  const findings: Finding[] = [];
  const ownEquations = new Map<string, Goal>();
  for (const written of statements) {
    const statement = completed(written, findings, goal);
    findings.push(findingFor(statement, { goal, results: resultsOf(findings), ownEquations }));
  }
  return findings;
}

export function resultsOf(findings: Finding[]): number[] {
  return findings.map(({ outcome }) => (outcome ? valueAt(outcome) : Number.NaN)).filter(Number.isFinite);
}

export function unknownsIn(statement: Statement): string[] {
  return lettersIn(...expressionsOf(statement)).filter((letter) => letter !== IT);
}

function sideFrom(expression: Expression): Side {
  const text = written(expression);
  return { text, expression, others: [], inBaseUnits: expression, units: [], remainder: null, parts: null };
}

/** Puts back the side that a child leaves unsaid: before a leading "=", in "x = 2 or 3", after "(x + 2)(x + 3)". */
function completed(statement: Statement, findings: Finding[], goal: Goal): Statement {
  const [first, second] = statement.sides;
  const previous = findings.at(-1)?.statement;
  if (!first) return statement;
  const after = (side: Side): Statement => ({
    ...statement,
    sides: [side, ...statement.sides],
    relations: [EQUALS, ...statement.relations],
  });

  if (statement.opening === "equals") {
    const carriedOn = previous ? previous.sides.at(-1) : goal.expression && sideFrom(goal.expression);
    if (!carriedOn || previous?.isHedged) return statement;
    const isAfresh = !isTarget(carriedOn.expression, goal) && isOnRoute(first.expression, goal);
    const [label] = previous && assignmentIn(previous).length > 0 ? previous.sides : [];
    if (label && goal.equations.length > 0) return after(label);
    return isAfresh && isLone(carriedOn) ? statement : after(carriedOn);
  }
  if (second || goal.points.length !== 2 || goal.equations.length !== 1) return statement;
  const [letter] =
    previous && previous.line === statement.line && assignmentIn(previous).length > 0 ? previous.sides : [];
  if (letter?.expression.kind === "letter" && isLone(first)) return after(letter);
  const earlier = [...goal.equations, ...findings.map((one) => one.statement)].flatMap(expressionsOf);
  const isRestated = earlier.some((side) => areSame(side, first.expression));
  const isFactorised = first.expression.kind === "multiply" && first.expression.right.kind === "brackets";
  if (!isFactorised || degreeIn(first.expression) !== 2 || isRestated) return statement;
  return { ...statement, sides: [first, sideFrom(number(0))], relations: [EQUALS] };
}

interface SoFar {
  goal: Goal;
  results: number[];
  /** The equations that the child has set up for a word problem, by their letter. */
  ownEquations: Map<string, Goal>;
}

function findingFor(statement: Statement, { goal, results, ownEquations }: SoFar): Finding {
  const outcome = statement.sides.at(-1)?.expression ?? null;
  const unknowns = unknownsIn(statement);
  const found = (truth: Truth): Finding => ({ statement, truth, outcome });
  if (statement.isAsked || !outcome) return { statement, truth: UNSURE, outcome: null };
  if (statement.sides.length === 1) return found(UNSURE);

  const isKnown = (letter: string): boolean => goal.points.length > 0 && goal.points.every((point) => letter in point);
  if (unknowns.length > 0 && unknowns.every(isKnown)) {
    if (goal.equations.length > 0) return found(truthOfEquation(statement, { goal, results }));
    const isFree = goal.points.length > 1;
    // In a task with nothing to solve, "x = 2" and "x + 3 = 0" are trials.
    if (isFree && (assignmentIn(statement).length > 0 || valueAt(outcome) === 0)) return found(UNSURE);
    const truths = goal.points.map((point) => truthOf(statement, { goal, point, results }));
    return found(truths.find(({ is }) => is !== "true") ?? { is: "true" });
  }

  const sums = truthOfSums(statement, goal, results);
  const [letter, other] = unknowns;
  if (!letter || other || sums.is === "false" || goal.equations.length > 0) return found(sums);
  return ownEquationFinding(statement, letter, { goal, results, ownEquations }) ?? found(sums);
}

/** The part of a chain that has only numbers: the 5 × 3 = 15 of A = l × w = 5 × 3 = 15. */
function truthOfSums(statement: Statement, goal: Goal, results: number[]): Truth {
  const from = statement.sides.findLastIndex((side) => unknownsIn({ ...statement, sides: [side] }).length > 0) + 1;
  const sums = { ...statement, sides: statement.sides.slice(from), relations: statement.relations.slice(from) };
  if (sums.sides.length < 2) return UNSURE;
  const truth = truthOf(sums, { goal, point: {}, results });
  if (truth.is !== "false" || goal.expression) return truth;
  // Away from a task on the order of operations, 5 + 3 × 2 = 16 is a right sum that lacks its brackets.
  const asTyped = usedThroughout(LEFT_TO_RIGHT, truth.before.expression);
  return areSame(asTyped, truth.after.expression) ? UNSURE : truth;
}

function ownEquationFinding(
  statement: Statement,
  letter: string,
  { goal, results, ownEquations }: SoFar,
): Finding | null {
  const own = ownEquations.get(letter);
  const points = solutionsOf(differencesOf(statement).slice(0, 1));
  const root = points[0]?.[letter];
  const outcome = root === undefined ? null : number(root);
  const isValue = assignmentIn(statement).length > 0;
  const isFresh = outcome !== null && !isValue && (isTarget(outcome, goal) || isOnRoute(outcome, goal));
  if (own && !isFresh) {
    const truth = truthOfEquation(statement, { goal: own, results });
    return { statement, truth, outcome: isValue ? (statement.sides.at(-1)?.expression ?? null) : outcome };
  }
  if (isValue || !outcome) return null;
  ownEquations.set(letter, { ...goal, equations: [statement], points });
  return { statement, truth: isFresh ? { is: "true" } : UNSURE, outcome };
}
