import { type Expression, partsOf } from "../expression.ts";
import type { Finding } from "./findings.ts";
import type { Goal } from "./goal.ts";
import { areNearlySame, polynomialIn } from "./polynomials.ts";
import { expressionsOf, type Statement } from "./reading/statements.ts";
import { multipliedOut } from "./routes.ts";
import { slipBetween } from "./slips/find.ts";
import { numbersIn, termsOf } from "./terms.ts";
import { isAmong, valueAt } from "./values.ts";

/** The child's own untidy expression that this one is meant to tidy, and does not: 4(2x + 1), and then 8x + 1. */
export function misrewritten({ statement }: Finding, earlier: Finding[], goal: Goal): Expression | null {
  if (goal.expression || goal.equations.length > 0 || statement.isHedged || statement.opening === "words") return null;
  const previous = earlier.at(-1)?.statement;
  const sides = [...(previous ? expressionsGiven(previous).slice(-1) : []), ...expressionsGiven(statement)];
  return sides.find((side, at) => isMistidied(side, sides[at + 1], goal)) ?? null;
}

/** What follows "P =" or "area =", or stands alone. An equation gives none. */
function expressionsGiven(statement: Statement): Expression[] {
  const sides = expressionsOf(statement);
  if (sides.length > 1 && sides[0]?.kind === "letter") return sides.slice(1);
  return sides.length === 1 || statement.opening === "equals" || statement.opening === "result" ? sides : [];
}

function isMistidied(before: Expression, after: Expression | undefined, { givens }: Goal): boolean {
  const hasBrackets = (one: Expression): boolean => partsOf(one).some(({ kind }) => kind === "brackets");
  const isUntidy = hasBrackets(before) || termsOf(before).length > (polynomialIn(before)?.length ?? 0);
  const isTidier = !!after && !hasBrackets(after) && termsOf(after).length <= multipliedOut(before).length;
  if (!isUntidy || !isTidier || !areNearlySame(before, after)) return false;
  // It may be a second expression that the problem asks for.
  if (hasBrackets(before)) return slipBetween(before, after) !== null;
  const constants = termsOf(after).map((term) => Math.abs(valueAt(term)));
  return constants.every((one) => !isAmong(one, givens) || isAmong(one, numbersIn(before)));
}
