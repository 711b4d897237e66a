import type { Amount } from "../../../quantities/amount.ts";
import { UNIT_OF_NAME } from "../../../quantities/units.ts";
import { isAsk } from "./clauses.ts";
import { isOneOf } from "./lexicon.ts";
import type { Word } from "./words.ts";

/** A number of a story with the words that follow it, for readers that look for one shape of story. */
export interface Figure extends Amount {
  /** Its place among the words. */
  at: number;
  /** The stems of what it counts or measures: "red bead", "flour". */
  labels: string[];
  /** What it counts, as the story has it. */
  noun?: string;
  isShare: boolean;
}

export function figuresIn(words: Word[]): Figure[] {
  return words.flatMap(({ value, unit, share }, at) => {
    if (!value) return [];
    const after = namesAfter(words, at);
    // Miles and pounds are nouns to the ledger, which never converts them.
    const loose = unit || (after[0]?.written?.length ?? 0) < 3 ? undefined : UNIT_OF_NAME.get(after[0]?.written ?? "");
    const names = after.slice(loose ? 1 : 0);
    const own = unit ? UNIT_OF_NAME.get(unit.symbol) : loose;
    const noun = names.find(({ role }) => role !== "quality")?.written;
    const labels = names.map(({ stem }) => stem);
    return [{ at, value: value.valueOf(), unit: own ?? null, labels, noun, isShare: share !== undefined }];
  });
}

/** The nouns and qualities that follow this place, past any "of". A word that follows a count is what it counts. */
export function namesAfter(words: Word[], at: number): Word[] {
  const rest = words.slice(at + 1);
  const isCounted = (word: Word, place: number): boolean =>
    place === 0 && !words[at]?.unit && word.isPlural === true && isOneOf(["does", "packs"], word.role);
  const end = rest.findIndex(
    (word, place) => !isOneOf(["noun", "quality", "of"], word.role) && !isCounted(word, place),
  );
  return rest.slice(0, end < 0 ? undefined : end).filter(({ role }) => role !== "of");
}

/** The sentence that has this place. A question starts one, with a stop or without. */
export function sentenceAround(words: Word[], at: number): Word[] {
  const start = words.findLastIndex((word, place) => place <= at && (word.role === "stop" || isAsk(word)));
  const end = words.findIndex((word, place) => place > at && (word.role === "stop" || isAsk(word)));
  return words.slice(Math.max(0, start), end < 0 ? undefined : end);
}
