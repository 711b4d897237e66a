import { isAsk, isVerb } from "./clauses.ts";
import { type Fact, MONEY } from "./facts.ts";
import { ASKS, isOneOf, LINKS, PRONOUNS } from "./lexicon.ts";
import { worthOf } from "./terms.ts";
import type { Word } from "./words.ts";

// A message may hold numbers that are no part of its story, and a sum that took them in would be wrong.

const LEADING_IN = [...LINKS, ...ASKS, "a", "each", "and", "then", "helper", "can", "number"] as const;

/** The child's own answer may follow the question: "…how many now i got 14", "…altogether? 31". */
export function hasOwnAnswer(words: Word[]): boolean {
  const asked = words.findIndex(isAsk);
  return (
    asked >= 0 && words.some(({ role }, at) => role === "number" && at > asked && !isLedInto(words.slice(asked, at)))
  );
}

/** "In 3 boxes", "to seat 40 people" and "if I buy 3 pens" belong to the question. */
function isLedInto(before: Word[]): boolean {
  const [opening, subject, last] = [before.at(-3), before.at(-2), before.at(-1)];
  if (isOneOf(LEADING_IN, last?.role)) return true;
  // "How much is 5" asks the price of 5.
  if (before.length === 2 && before[0]?.role === "how-much" && last?.role === "is") return true;
  if (last?.role === "the") return isLedInto(before.slice(0, -1));
  if (!last || !isVerb(last)) return last?.role === "noun" && subject?.role === "to";
  return !isOneOf(PRONOUNS, subject?.role) || isOneOf(["then", "helper", "can", "needs"], opening?.role);
}

/** Or it may follow as a sentence, which gives an amount of the very thing that was asked for. */
export function restatesAnswer(told: Fact[], question: Fact, words: Word[]): boolean {
  const asked = question.thing ?? (question.kind === "how-many" ? told[0]?.thing : MONEY);
  const isSupposed = words.slice(words.findIndex(isAsk)).some(({ role }) => role === "then");
  const later = told
    .slice(told.indexOf(question))
    .filter(({ kind, link, each }) => kind === "number" && !link && !each);
  return later.some(({ thing, isThingGuessed, leads, clause, term }) =>
    isThingGuessed
      ? !leads && !worthOf(term)?.equals(1) && !(clause === question.clause && clause.words.length === 3)
      : thing === asked && !isSupposed && (clause !== question.clause || !leads),
  );
}

/** The 4 of "4 tom has 15 cars" numbers the question. */
export function opensWithLabel([first]: Fact[]): boolean {
  return first?.kind === "number" && first.isThingGuessed && first.verb === null && first.link === null;
}

/** Chat in the middle parts a story from what came before it: "im 8 and im stuck tom has 15…". */
export function hasNumbersBeforeChat(words: Word[]): boolean {
  const numbers = words.flatMap(({ role }, at) => (role === "number" ? [at] : []));
  return words.slice(numbers[0], numbers.at(-1)).some(({ role, written }) => role === "stop" && written !== undefined);
}
