import type { Expression } from "../../expression.ts";
import type { Finding } from "../findings.ts";
import { expressionsOf } from "../reading/statements.ts";
import { numbersIn } from "../terms.ts";
import { isClose, placesIn, valueAt } from "../values.ts";

/** In a column method, the finding that works out the first wrong digit: a true 8 + 4 = 12 that lacks its carry. */
export function wrongColumnIn(findings: Finding[], wrong: number, task: Expression | null): number | null {
  if (task?.kind !== "add" && task?.kind !== "subtract" && task?.kind !== "multiply") return null;
  if (task.left.kind !== "number" || task.right.kind !== "number") return null;
  const [top, bottom, right] = [valueAt(task.left), valueAt(task.right), valueAt(task)];
  const places = placesIn(right);
  if (places > 3 || !(right > 0 && wrong > 0)) return null;
  const digitOf = (value: number, column: number): number =>
    Math.floor(Math.round(value * 10 ** places) / 10 ** column) % 10;
  const reversed = task.kind === "subtract" ? findings.findIndex((one) => takesTopFromBottom(one, top, bottom)) : -1;
  if (reversed >= 0) return reversed;
  const column = [0, 1, 2, 3, 4, 5].find((one) => digitOf(wrong, one) !== digitOf(right, one));
  if (column === undefined) return null;

  const digits =
    task.kind === "multiply"
      ? [digitOf(Math.max(top, bottom), column), Math.min(top, bottom)]
      : [digitOf(top, column), digitOf(bottom, column)];
  const at = findings.findIndex(({ statement, outcome }) => {
    const [sum, ...results] = expressionsOf(statement);
    if (!sum || !outcome || results.length === 0 || valueAt(outcome) % 10 !== digitOf(wrong, column)) return false;
    // A digit that has been given a ten is still that column's.
    const used = numbersIn(sum).map((value) => (value < 20 ? value % 10 : value));
    return digits.every((digit) => used.includes(digit));
  });
  return at < 0 ? null : at;
}

/** In chunking, the first amount that is said to be left and is not: "20 × 16 = 320 leaves 122", for 432 ÷ 16. */
export function wrongRemainderIn(findings: Finding[], task: Expression | null): number | null {
  if (task?.kind !== "divide") return null;
  const divisor = valueAt(task.right);
  let left = valueAt(task.left);
  for (const [at, { statement }] of findings.entries()) {
    const [chunk, , rest] = expressionsOf(statement);
    if (chunk?.kind !== "multiply" || !numbersIn(chunk).includes(divisor)) continue;
    left -= valueAt(chunk);
    const next = findings[at + 1]?.statement;
    const said = rest ?? (next?.isLeftOver ? expressionsOf(next).at(-1) : undefined);
    // A long division leaves only the columns that it has come to.
    const isWholeChunk = valueAt(chunk) > left;
    if (said && isWholeChunk && !isClose(valueAt(said), left)) return rest ? at : at + 1;
  }
  return null;
}

/** The 8 − 3 of 503 − 278. */
function takesTopFromBottom({ statement }: Finding, top: number, bottom: number): boolean {
  const [sum] = expressionsOf(statement);
  if (sum?.kind !== "subtract") return false;
  const [from, taken] = [valueAt(sum.left), valueAt(sum.right)];
  const isInColumn = (place: number): boolean =>
    Math.floor(bottom / place) % 10 === from && Math.floor(top / place) % 10 === taken;
  return from > taken && [1, 10, 100, 1000].some(isInColumn);
}
