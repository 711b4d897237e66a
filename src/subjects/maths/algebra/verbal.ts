import { heard } from "../../../domain/words.ts";
import { textOf, tokenise } from "../answers/tokens.ts";
import { anyOf } from "../phrases.ts";

/** Answers that are words. They are stored in English, and `answerIn` translates them. */
export const VERBALS = [
  "no solution",
  "all numbers",
  "infinitely many solutions",
  "does not factorise",
  "undefined",
] as const;
export type Verbal = (typeof VERBALS)[number];

const PATTERNS = VERBALS.map((verbal) => {
  const wordings = heard(`heard-algebra-${verbal.replaceAll(" ", "-")}`);
  return { verbal, pattern: new RegExp(anyOf([verbal, ...wordings])) };
});

/** Those that a message gives, right or not. */
export function verbalsIn(message: string): Verbal[] {
  const words = textOf(tokenise(message));
  return PATTERNS.filter(({ pattern }) => pattern.test(words)).map(({ verbal }) => verbal);
}
