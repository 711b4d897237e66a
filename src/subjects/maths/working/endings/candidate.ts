import type { Expression } from "../../expression.ts";
import { type Finding, hasOwnLine } from "../findings.ts";
import { isLone, type Side } from "../reading/sides.ts";
import { assignmentIn, type Statement } from "../reading/statements.ts";
import { areSame } from "../values.ts";

/** A value that may be the final answer, and its place in the working. */
export interface Candidate {
  side: Side;
  statement: Statement;
  at: number;
  findings: Finding[];
}

/** Which finding works this value out, or -1. */
export function sourceOf(value: Expression, findings: Finding[]): number {
  return findings.findIndex(
    ({ statement, outcome }) => outcome && areSame(outcome, value) && !statement.sides.every(isLone),
  );
}

export function standsAlone(statement: Statement): boolean {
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
export function isDeclared({ statement, findings }: Candidate): boolean {
  const isAlone = hasOwnLine(statement, findings) && statement.opening !== "words";
  return standsAlone(statement) && (statement.opening === "result" || isAlone);
}

/** "96 ÷ 2" on one line and "48" on the next say no more than 96 ÷ 2 = 48. */
export function finishesSumAbove({ side, statement, at, findings }: Candidate): boolean {
  const [sum, other] = findings[at - 1]?.statement.sides ?? [];
  return !!sum && !other && !isLone(sum) && statement.opening === null && areSame(sum.expression, side.expression);
}
