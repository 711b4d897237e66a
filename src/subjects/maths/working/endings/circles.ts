import { partsOf } from "../../expression.ts";
import { answerOf, type Goal } from "../goal.ts";
import { assignmentIn, expressionsOf, type Statement } from "../reading/statements.ts";
import { valueAt } from "../values.ts";
import type { Candidate } from "./candidate.ts";

const ROUNDING = 0.06;

/** "C = π × 8" is on the way round a half or a quarter of that circle, to which only its straight sides are added. */
export function isWholeCircle({ side, statement }: Candidate, goal: Goal): boolean {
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
export function isCircleFormula(statement: Statement, { name }: Goal): boolean {
  return usesPi(statement) && name !== null && assignmentIn(statement)?.letter === name[0];
}
