import { decline, means } from "./gist.ts";
import type { Piece } from "./pieces.ts";

// Turns "5 less than twice n" into 2n − 5. A phrase that could be bracketed two ways is declined.

const NAMED = { total: "+", difference: "-", times: "×", divide: "/" };
const BETWEEN = { add: "+", rise: "+", subtract: "-", fall: "-", times: "×", divide: "/" };

function signOf(piece: Piece | undefined, signs: Record<string, string>): string | undefined {
  return Object.entries(signs).find(([sense]) => means(piece, sense))?.[1];
}

function grouped(symbols: string): string {
  return / [-+] /.test(symbols) ? `(${symbols})` : symbols;
}

/** "A number" with no letter of its own is called `unnamed`. */
export function symbolsFor(phrase: Piece[], unnamed = "n"): string {
  const isLetter = (piece: Piece | undefined): boolean => means(piece, "letter");
  const words = phrase.filter(
    (piece, at) => !means(piece, "article") && !(means(piece, "number") && isLetter(phrase[at + 1])),
  );
  const within = (from: number, to?: number): string => symbolsFor(words.slice(from, to), unnamed);
  // A comma closes what comes before it: "the product of 4 and n, decreased by 3".
  const comma = words.findIndex(({ text }) => text === ",");
  if (comma > 0) {
    const at = words.findIndex((piece, place) => place > comma && !means(piece, "and", "then"));
    const sign = signOf(words[at], BETWEEN) ?? decline();
    const left = /[-+]/.test(sign) ? within(0, comma) : grouped(within(0, comma));
    return `${left} ${sign} ${grouped(within(at + (means(words[at + 1], "by") ? 2 : 1)))}`;
  }
  const [first = decline(), second] = words;
  if (!second) {
    if (means(first, "number")) return unnamed;
    return isLetter(first) || (first.kind === "amount" && !first.unit) ? first.text : decline();
  }
  if (means(words[2], "than") && means(second, "more", "less"))
    return `${within(3)} ${means(second, "more") ? "+" : "-"} ${within(0, 1)}`;

  if (means(words[2], "from", "to") && means(second, "subtract", "add") && first.kind === "amount")
    return `${within(3)} ${means(second, "add") ? "+" : "-"} ${within(0, 1)}`;

  const and = words.findIndex((piece) => means(piece, "and") && !isLetter(piece));
  const named = means(second, "of", "through") && and > 0 ? signOf(first, NAMED) : undefined;
  const moves = words.filter((piece, at) => at > 0 && signOf(piece, BETWEEN) && !means(words[at + 1], "of"));
  if (named) {
    // In "the product of 3 and n plus 2", the 2 may be inside the product or outside.
    const isLoose = words.slice(and).some((piece) => signOf(piece, BETWEEN) && !means(piece, "times"));
    return isLoose ? decline() : `${grouped(within(2, and))} ${named} ${grouped(within(and + 1))}`;
  }
  const [outer = moves[0], other] = moves.filter((piece) => /[-+]/.test(signOf(piece, BETWEEN) ?? ""));
  if (outer && !other && (and < 0 || words.indexOf(outer) < and)) {
    const at = words.indexOf(outer);
    const [left, right] = [within(0, at), grouped(within(at + (means(words[at + 1], "by") ? 2 : 1)))];
    const sign = signOf(outer, BETWEEN) ?? "";
    return `${/[-+]/.test(sign) ? left : grouped(left)} ${sign} ${right}`;
  }
  if (moves.length > 0) decline();
  if (means(first, "half")) return `${grouped(within(means(second, "of") ? 2 : 1))}/2`;
  if (words.length === 2 && means(second, "squared", "cubed"))
    return `${within(0, 1)}^${means(second, "squared") ? 2 : 3}`;
  return means(first, "double", "treble") ? `${means(first, "double") ? 2 : 3} × ${grouped(within(1))}` : decline();
}
