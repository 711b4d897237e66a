import { denominatorOf, speltIn } from "../../answers/number-words.ts";
import { isNumber, isOperator, isWhole, type Piece, plays, touch } from "./pieces.ts";
import { unitCalled } from "./vocabulary.ts";

const LONGEST_NUMBER = 6;
const ARTICLES = ["a", "an"];

/** "Seven times three" in digits. Only in a sum, since "one", "once" and "elf" are other words too. */
export function withSpeltNumbers(pieces: Piece[]): Piece[] {
  const read: Piece[] = [];
  for (let index = 0; index < pieces.length; ) {
    const [piece, length] = onePartAt(pieces, index) ?? numberAt(pieces, index) ?? [pieces[index], 1];
    const [last, next] = [read.at(-1), pieces[index + length]];
    index += length;
    if (!piece) continue;
    // "An eighth is 12" counts one of them.
    const isOne = ARTICLES.includes(last?.text ?? "") && plays(next, "equals");
    const size = isWhole(last) ? lotSize(piece) : undefined;
    // "2 halves in 1" is a count of them.
    const isCounted = plays(next, "in") && isWhole(pieces[index + 1]);
    const bottom = (isWhole(last) || isOne) && !isCounted ? bottomNamed(piece) : undefined;
    if (last && bottom) {
      const text = `${isOne ? 1 : last.text}/${bottom}`;
      read.splice(-1, 1, { ...last, kind: "fraction", text, roles: [], end: piece.end, isGuess: true });
    } else if (size) read.push(...lotsOf(size, piece));
    else if (isWhole(last) && isWhole(piece) && next?.text === "s" && touch(piece, next)) {
      read.push(...lotsOf(Number(piece.text), { ...piece, end: next.end }));
      index += 1;
    } else read.push(piece);
  }
  return read;
}

/** "A third" or "a half", where it is one of the numbers of a sum. */
function onePartAt(pieces: Piece[], index: number): [Piece, length: number] | null {
  const first = pieces[index];
  const length = ARTICLES.includes(first?.text ?? "") ? 2 : 1;
  const [last, after, next] = pieces.slice(index + length - 1);
  const bottom = length === 2 ? bottomNamed(last) : plays(first, "half") && 2;
  const before = pieces[index - (plays(pieces[index - 1], "by") ? 2 : 1)];
  if (!first || !last || !bottom || isNumber(before) || plays(before, "and")) return null;
  // "Half of 8" and "add half 8" halve something, and are read with doubling.
  const isShare = after?.text === "§" && isNumber(next) && length === 2;
  const isClosed = !after || after.kind === "stop" || after.kind === "relation" || plays(after, "equals", "got");
  const isCounted = length === 2 || first.text.startsWith("a ");
  const opensSum = isCounted && isOperator(after) && after?.text !== "§";
  const isResult = isCounted && plays(before, "equals") && pieces.slice(0, index).some(isOperator);
  if (!isShare && !opensSum && !((isOperator(before) || isResult) && isClosed)) return null;
  // "40 plus a half is 60" adds half of 40, and "a fifth of 2 is 400" changes its unit.
  const isGuess = ![before, after].some((sign) => isOperator(sign) && ["×", "÷"].includes(sign?.text ?? ""));
  return [{ ...first, kind: "fraction", text: `1/${bottom}`, roles: [], end: last.end, isGuess }, length];
}

/** The "sixes" of "10 sixes", or the "12s" of "5 12s". */
function lotsOf(size: number, word: Piece): Piece[] {
  return [
    { ...word, kind: "sign", text: "×", isSpoken: true },
    { ...word, kind: "number", text: String(size) },
  ];
}

/** 6 for "sixes". "Tens" and "hundreds" may only name a column. */
function lotSize(word: Piece | undefined): number | undefined {
  if (word?.kind !== "word" || word.roles.length > 0 || !word.text.endsWith("s")) return undefined;
  // "Miles" are also Spanish thousands.
  if (unitCalled(word.text)) return undefined;
  const stems = [word.text.slice(0, -1), word.text.slice(0, -2), word.text.replace(/ies$/, "y")];
  const sizes = stems.map((text) => speltIn([text])?.value ?? 0);
  return sizes.find((size) => size > 1);
}

/** 8 for "eighths". */
function bottomNamed(word: Piece | undefined): number | undefined {
  return word?.kind === "word" && !plays(word, "half") ? denominatorOf(word.text) : undefined;
}

function numberAt(pieces: Piece[], index: number): [Piece, length: number] | null {
  const first = pieces[index];
  if (first?.kind !== "word") return null;
  const isQuotient = pieces.slice(Math.max(0, index - 3), index).some((piece) => plays(piece, "into"));
  if (isQuotient && plays(first, "once", "double"))
    return [{ ...first, kind: "number", text: plays(first, "once") ? "1" : "2", roles: [] }, 1];
  const ahead = pieces.slice(index, index + LONGEST_NUMBER);
  const number = speltIn(ahead.map(({ kind, text }) => (kind === "word" ? text : "")));
  if (!number) return null;
  const [before, last, after] = [pieces[index - 1], ahead[number.end - 1], pieces[index + number.end]];
  const isSign = (piece: Piece | undefined): boolean =>
    (isOperator(piece) && piece?.text !== "§") || piece?.text === "x";
  const isEquals = (piece: Piece | undefined): boolean => piece?.kind === "relation" || plays(piece, "equals", "got");
  const counts = after?.text === "%" || !!lotSize(after) || !!bottomNamed(after);
  const isInSum = isSign(before) || isSign(after) || counts || (number.value > 1 && isEquals(before));
  // The "hundred" of "3 hundred" is no number by itself.
  if (!last || !isInSum || before?.kind === "number") return null;
  const isGuess = after?.kind === "word" && after.roles.length === 0 && !isSign(after) && number.value === 1;
  return [{ ...first, kind: "number", text: String(number.value), end: last.end, roles: [], isGuess }, number.end];
}
