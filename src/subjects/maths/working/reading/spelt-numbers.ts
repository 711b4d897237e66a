import { spelt } from "../../answers/number-words.ts";
import { isNumber, isOperator, type Piece, plays } from "./pieces.ts";

const LONGEST_NUMBER = 6;

/** "Seven times three" in digits. Only beside a sign, since "one", "once" and "elf" are other words too. */
export function withSpeltNumbers(pieces: Piece[]): Piece[] {
  const read: Piece[] = [];
  for (let index = 0; index < pieces.length; ) {
    const [number, length] = numberAt(pieces, index) ?? [pieces[index], 1];
    if (number) read.push(...(isNumber(read.at(-1)) ? lotsOf(number) : [number]));
    index += length;
  }
  return read;
}

/** The "sixes" of "10 sixes" as × 6. "Tens" and "hundreds" may only name a column. */
function lotsOf(word: Piece): Piece[] {
  const stem = word.kind === "word" && word.roles.length === 0 ? /^(.+x|.+)e?s$/.exec(word.text)?.[1] : undefined;
  const size = stem && spelt([{ text: stem, written: stem, joined: false }], 0)?.value;
  if (!size || size < 2) return [word];
  return [
    { ...word, kind: "sign", text: "×", isSpoken: true },
    { ...word, kind: "number", text: String(size) },
  ];
}

function numberAt(pieces: Piece[], index: number): [Piece, length: number] | null {
  const first = pieces[index];
  if (first?.kind !== "word") return null;
  const ahead = pieces.slice(index, index + LONGEST_NUMBER);
  const words = ahead.map(({ kind, text }) => ({ text: kind === "word" ? text : "", written: text, joined: false }));
  const number = spelt(words, 0);
  if (!number) return null;
  const [before, last, after] = [pieces[index - 1], ahead[number.end - 1], pieces[index + number.end]];
  const isSign = (piece: Piece | undefined): boolean =>
    (isOperator(piece) && piece?.text !== "§") || piece?.text === "x";
  const isEquals = (piece: Piece | undefined): boolean => piece?.kind === "relation" || plays(piece, "equals", "got");
  const isInSum = isSign(before) || isSign(after) || (number.value > 1 && isEquals(before));
  // The "hundred" of "3 hundred" is no number by itself.
  if (!last || !isInSum || before?.kind === "number") return null;
  const isGuess = after?.kind === "word" && after.roles.length === 0 && !isSign(after) && number.value === 1;
  return [{ ...first, kind: "number", text: String(number.value), end: last.end, roles: [], isGuess }, number.end];
}
