import { type Figure, figuresIn } from "./figures.ts";
import { isOneOf } from "./lexicon.ts";
import type { Telling } from "./telling.ts";
import type { Word } from "./words.ts";

// "6 eggs for £1.50 or 10 for £2.30: which is better value?"

export interface Offer {
  size: Figure;
  price: Figure;
  /** The words that only this offer has: "small", "B", "Tesco". */
  names: string[];
}

const MOST_OFFERS = 3;
const OTHER_SUMS = ["more", "fewer", "times", "away", "not", "each"] as const;

/** Null unless each offer is one size and one price, and nothing else has a number. */
export function offersIn({ words, pieces, lexicon }: Telling): Offer[] | null {
  const figures = figuresIn(words);
  if (!lexicon.says(pieces, "best-buy") || figures.some(({ isShare, value }) => isShare || value === 0)) return null;
  if (figures.length % 2 === 1 || figures.length < 4 || figures.length > 2 * MOST_OFFERS) return null;
  const told = words.slice(figures[0]?.at, (figures.at(-1)?.at ?? 0) + 2);
  if (told.some(({ role }) => isOneOf(OTHER_SUMS, role)) || lexicon.says(pieces, "special-offer")) return null;
  const stretches = stretchesOf(words, figures);
  const offers = stretches.flatMap((stretch, place): Offer[] => {
    const pair = figures.slice(2 * place, 2 * place + 2);
    const [price, size] = [true, false].map((isPrice) =>
      pair.find(({ unit }) => (unit?.measure === "money") === isPrice),
    );
    const others = stretches.filter((other) => other !== stretch).flatMap(namesIn);
    return price && size ? [{ size, price, names: namesIn(stretch).filter((name) => !others.includes(name)) }] : [];
  });
  const measures = new Set(offers.map(({ size }) => size.unit?.measure));
  return offers.length === stretches.length && measures.size === 1 ? offers : null;
}

/** The words of each offer: from the break before its first number to the break after its second. */
function stretchesOf(words: Word[], figures: Figure[]): Word[][] {
  const isBreak = ({ role }: Word): boolean => isOneOf(["stop", "comma", "and", "doubt"], role);
  return figures
    .filter((_, place) => place % 2 === 0)
    .map(({ at }, place) => {
      const [previous, last] = [figures[2 * place - 1]?.at ?? -1, figures[2 * place + 1]?.at ?? at];
      const opening = words.findLastIndex((word, index) => index < at - 1 && isBreak(word));
      const closing = words.findIndex((word, index) => index > last && (isBreak(word) || word.value));
      const end = words[closing]?.value ? last + 1 : closing;
      const start =
        isBreak(words[at - 1] ?? words[at] ?? { role: "stop", stem: "" }) && words[at - 1]?.stem !== ":"
          ? at
          : opening + 1;
      return words.slice(Math.max(previous + 1, start), end < 0 ? undefined : end);
    });
}

/** The A of "Shop A" follows a noun, as no article does. */
function namesIn(stretch: Word[]): string[] {
  const isName = ({ role }: Word, at: number): boolean =>
    isOneOf(["noun", "quality"], role) ||
    (role === "a" &&
      at > 0 &&
      stretch[at - 1]?.role !== "for" &&
      !isOneOf(["noun", "number", "quality"], stretch[at + 1]?.role));
  return stretch.filter(isName).flatMap(({ written }) => written ?? []);
}
