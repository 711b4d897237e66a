import { heard } from "../../../../domain/words.ts";
import { angleWith, isRatio, ofAngle } from "../../trigonometry.ts";
import { isNumber, type Piece } from "./pieces.ts";

const SHAPE = /^(?<inverse>\^?-n|\^\(-n\))??(?:\(n°?\)|n°?)$/;
const LONGEST_CALL = 8;

/** sin 35°, cos(60) and tan⁻¹(3/4) as the numbers that they are. */
export function withRatiosWorkedOut(pieces: Piece[]): Piece[] {
  const read: Piece[] = [];
  for (let index = 0; index < pieces.length; ) {
    const [replacement, length] = ratioAt(pieces, index) ?? [pieces.slice(index, index + 1), 1];
    // 12 sin 35 multiplies.
    const [first] = replacement;
    if (length > 1 && first && isNumber(read.at(-1))) read.push({ ...first, kind: "sign", text: "×" });
    read.push(...replacement);
    index += length;
  }
  return read;
}

function ratioAt(pieces: Piece[], index: number): [Piece[], length: number] | null {
  const name = pieces[index];
  const ratio = heard("heard-other-name-for-sin").includes(name?.text ?? "") ? "sin" : name?.text;
  if (!name || !ratio || !isRatio(ratio)) return null;
  for (let length = LONGEST_CALL; length > 0; length--) {
    const call = pieces.slice(index + 1, index + 1 + length);
    const match = SHAPE.exec(call.map((piece) => (isNumber(piece) ? "n" : piece.text)).join(""));
    const [top = 0, bottom = 1] = call.findLast(isNumber)?.text.split("/").map(Number) ?? [];
    const value = match?.groups?.inverse ? angleWith(ratio, top / bottom) : ofAngle(ratio, top / bottom);
    if (!match || !(value >= 0 && value < 1e6)) continue;
    const end = call.at(-1)?.end ?? name.end;
    return [[{ ...name, kind: "number", text: String(Number(value.toFixed(14))), roles: [], end }], call.length + 1];
  }
  return null;
}
