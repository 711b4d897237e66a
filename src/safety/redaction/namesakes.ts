import { matchesIn } from "../../domain/matches.ts";
import { nameWords } from "../phrases/vocabulary.ts";
import { after, anyOf, before, pattern, type Reading, spanOf, type Word, wordIndexAt } from "./text.ts";
import { FAMOUS, STOCK_PHRASES } from "./words/names.ts";

const NOT_ABOUT_THE_FAMILY = pattern("g")`\b(?:${FAMOUS}|${STOCK_PHRASES})s?\b`;
const ROYAL_TITLE = pattern()`\b${anyOf(nameWords("royal titles"))} $`;
const ROYAL_NUMBER = pattern()`^ (?:(?:ii|iii|iv|vi|vii|viii|xiv|xv|xvi)\b
  |the ${anyOf("great, conqueror, confessor, terrible, lionheart, eighth, 8th")}\b)`;

/** The words of famous names and stock phrases, which may match a family's names by chance. */
export function wordsAboutOthers(reading: Reading): Set<Word> {
  const phrases = matchesIn(reading.plain, NOT_ABOUT_THE_FAMILY).map(spanOf);
  return new Set(
    phrases.flatMap(({ start, end }) => reading.words.slice(wordIndexAt(reading, start), wordIndexAt(reading, end))),
  );
}

/** "King Henry", "Henry VIII". */
export function isRoyal(reading: Reading, { start, end }: Word): boolean {
  return ROYAL_NUMBER.test(after(reading, end)) || ROYAL_TITLE.test(before(reading, start));
}
