import { denominatorOf, speltIn } from "../../answers/number-words.ts";
import { isOperator, isWhole, type Piece, plays, touch } from "./pieces.ts";
import { unitCalled } from "./vocabulary.ts";

const LONGEST_NUMBER = 6;
const ARTICLES = ["a", "an"];

/** "Seven times three" in digits. Only in a sum, since "one", "once" and "elf" are other words too. */
export function withSpeltNumbers(pieces: Piece[]): Piece[] {
  const read: Piece[] = [];
  for (let index = 0; index < pieces.length; ) {
    const [piece, length] = numberAt(pieces, index) ?? [pieces[index], 1];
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
