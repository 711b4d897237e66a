import { splitAt } from "../../../../domain/grouping.ts";
import { isClose, valueAt } from "../values.ts";
import { isNumber, type Piece, startsOperand, touch } from "./pieces.ts";
import type { Run } from "./runs.ts";
import { sideOf } from "./sides.ts";

/**
 * Parts two sums that only a space divides. "2+1=3 1/3+1/2=5/6" holds no mixed number and "19+5=24 y=4" no 24y,
 * since the first sum is already true before the space.
 */
export function parted(run: Run, line: string): Run[] {
  const { pieces } = run;
  const at = pieces.findIndex((_, index) => mayBeginSum(pieces, index) && endsTrue(pieces.slice(0, index), line));
  if (at < 0) return [run];
  const rest = { ...run, before: [], pieces: pieces.slice(at) };
  return [{ ...run, pieces: pieces.slice(0, at), after: [] }, ...parted(rest, line)];
}

function mayBeginSum(pieces: Piece[], index: number): boolean {
  const [last, piece, next] = [pieces[index - 1], pieces[index], pieces[index + 1]];
  const isNegative = piece?.text === "-" && !piece.isSpoken && touch(piece, next) && next?.text === last?.text;
  return isNumber(last) && !touch(last, piece) && (startsOperand(piece) || isNegative);
}

function endsTrue(pieces: Piece[], line: string): boolean {
  const [sum, result] = splitAt(pieces, ({ kind }) => kind === "relation").slice(-2);
  if (!sum || !result || sum.length < 2) return false;
  const [left, right] = [sideOf(sum, line, true), sideOf(result, line, false)];
  return !!left && !!right && isClose(valueAt(left.expression), valueAt(right.expression));
}
