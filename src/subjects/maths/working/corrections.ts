import { isLone } from "./reading/sides.ts";
import { expressionsOf, type Statement, unknownsIn } from "./reading/statements.ts";
import { numbersIn } from "./terms.ts";
import { areSame, isAmong, valueAt } from "./values.ts";

// What a child has taken back is no longer their working.

/** Without each statement that the next one mends: "6 × 8 = 42, sorry, 6 × 8 = 48". */
export function withCorrections(statements: Statement[]): Statement[] {
  const kept: Statement[] = [];
  for (const statement of statements) {
    const previous = kept.at(-1);
    const mended = previous && statement.isCorrection ? mendedBy(statement, previous) : null;
    if (mended) kept.pop();
    kept.push(mended ?? statement);
  }
  return kept;
}

function mendedBy(correction: Statement, previous: Statement): Statement | null {
  const [[first, second], last] = [correction.sides, previous.sides.at(-1)];
  if (!first || !last || previous.sides.length < 2) return null;
  if (second) return isSecondGo(correction, previous) ? correction : null;
  // In "9 × 4 = 32, oops, 36" the new number takes the place of the old.
  const ratio = valueAt(first.expression) / valueAt(last.expression);
  if (!isLone(first) || !isLone(last) || !(ratio > 0.5 && ratio < 2) || correction.runsOn) return null;
  return { ...correction, sides: previous.sides.with(-1, first), relations: previous.relations };
}

/** It has a side of the other, or its numbers with another sign between them. */
function isSecondGo(correction: Statement, previous: Statement): boolean {
  const [now, before] = [expressionsOf(correction), expressionsOf(previous)];
  if (now.some((side) => before.some((other) => areSame(side, other)))) return true;
  const [used = [], usedBefore = []] = [now, before].map((sides) => sides.slice(0, 1).flatMap(numbersIn));
  return unknownsIn(correction).length === 0 && used.length > 1 && used.every((one) => isAmong(one, usedBefore));
}

/** The working without this statement, if the child comes back to its sum or starts afresh after it. */
export function restartedAfter(at: number, statements: Statement[]): Statement[] | null {
  const restart = statements.findIndex(({ isCorrection }, index) => isCorrection && index > at);
  if (restart >= 0) return statements.toSpliced(at, restart - at);
  const [sum, result] = statements[at]?.sides ?? [];
  // Two values of a letter may be two roots.
  if (!sum || !result || sum.expression.kind === "letter") return null;
  const isRedone = ({ sides: [again, other] }: Statement): boolean =>
    again?.text.replaceAll(" ", "") === sum.text.replaceAll(" ", "") &&
    !!other &&
    isLone(other) &&
    other.text !== result.text;
  return isLone(result) && statements.slice(at + 1).some(isRedone) ? statements.toSpliced(at, 1) : null;
}
