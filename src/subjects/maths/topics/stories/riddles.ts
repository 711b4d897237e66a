import { isOneOf } from "./lexicon.ts";
import { given, operation, solvedFor, type Term } from "./terms.ts";
import type { Word } from "./words.ts";

// "I think of a number, double it and add 3. I get 17."

const SIGNS = ["add", "subtract", "multiply", "divide"] as const;
const IDLE = [
  "he",
  "him",
  "they",
  "me",
  "and",
  "then",
  "comma",
  "stop",
  "a",
  "the",
  "to",
  "in",
  "with",
  "for",
  "each",
  "at",
  "among",
  "helper",
  "now",
] as const;

/** The sum that undoes each step. Null unless every word up to the result is a step or leads to the next. */
export function riddleIn(words: Word[]): Term | null {
  const start = words.findIndex(({ role }) => role === "think");
  const end = words.findLastIndex(({ role }) => role === "number");
  const [result, after] = [words[end], words.slice(end + 1)];
  if (start < 0 || !result?.value || words.slice(0, start).some(({ value }) => value)) return null;
  if (after.some(({ role }) => isOneOf([...SIGNS, "halve", "doubt", "more", "fewer"], role))) return null;

  // "Multiply a number by 6" has a step before the number is named.
  const opening = words.slice(0, start).findLastIndex(({ role }) => !isOneOf([...SIGNS, "halve"], role)) + 1;
  const told = words.slice(opening, end).filter(({ role }) => role !== "think" && !isOneOf(IDLE, role));
  let term: Term = { kind: "unknown", unit: null };
  let isEnded = false;
  for (let at = 0; at < told.length; at++) {
    const [word, next] = [told[at], told[at + 1]];
    const sign = [word, next].map((each) => each?.role).find((role) => isOneOf(SIGNS, role));
    const value = word?.value ?? next?.value;
    isEnded = isOneOf(["result", "is", "has", "gains", "remains", "left"], word?.role);
    if (isEnded || isOneOf(["of", "from", "away"], word?.role)) {
      // "Take it from 20" is the other way round.
      if (word?.role === "from" && next?.value) return null;
    } else if (word?.role === "halve" || word?.share === "1/2") {
      term = operation("divide", term, given(2));
    } else if (word?.value && next?.role === "times") {
      term = operation("multiply", term, given(word.value));
      at++;
    } else if (isOneOf(SIGNS, sign) && value && (word?.value || word?.role === sign) && !next?.share) {
      term = operation(sign, term, given(value));
      at++;
    } else if (word?.role !== "result") return null;
  }
  return isEnded && !result.share ? solvedFor(term, given(result.value)) : null;
}
