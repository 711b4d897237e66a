import type { Finding } from "../findings.ts";
import type { Goal } from "../goal.ts";
import { isLone } from "../reading/sides.ts";
import { expressionsOf, type Statement } from "../reading/statements.ts";
import { numbersIn } from "../terms.ts";
import { hasSameDigits, isAmong, valueAt } from "../values.ts";

// A number that closes a sentence may be a remark ("can we do number 5"), or the child's last word on the answer.

/** The 0.8 of "put the point back in 0.8": words lead up to it, and none follow. */
export function endsProse({ sides, opening, isLast }: Statement): boolean {
  return isLast && opening === "words" && sides.length === 1 && sides.every(isLone);
}

/** The working closes on a new number that could be taken for the answer, so an earlier one no longer stands. */
export function endsOnRival(findings: Finding[], { target }: Goal): boolean {
  const last = findings.at(-1);
  if (!target || !last?.outcome || last.statement.isHedged || !endsProse(last.statement)) return false;
  const [value, answer] = [valueAt(last.outcome), valueAt(target)];
  const used = findings.slice(0, -1).flatMap(({ statement }) => expressionsOf(statement).flatMap(numbersIn));
  if (isAmong(value, [answer, ...used])) return false;
  const ratio = Math.abs(value / answer);
  return !Number.isInteger(value) || (ratio >= 0.5 && ratio <= 2) || hasSameDigits(value, answer);
}

/** The digits were found, and the closing words put the point in the wrong place. */
export function misplacesPoint(statement: Statement, previous: Finding | undefined, { target, givens }: Goal): boolean {
  const [side] = statement.sides;
  if (!side || !target || !previous?.outcome || !endsProse(statement) || side.units.length > 0) return false;
  const [value, found, answer] = [valueAt(side.expression), valueAt(previous.outcome), valueAt(target)];
  // A child may move it one place at a time.
  const isOnTheWay = (value - found) * (answer - value) >= 0;
  const isMoved = !isAmong(value, givens) && !isOnTheWay && previous.statement.sides.length > 1;
  return isMoved && hasSameDigits(value, answer) && hasSameDigits(found, answer);
}
