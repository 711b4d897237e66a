import { matchesIn } from "../../domain/matches.ts";
import { privateWords } from "../phrases/vocabulary.ts";
import {
  anyOf,
  type Found,
  isCapitalised,
  pattern,
  type Reading,
  runOfWords,
  spanOf,
  usesCapitals,
  type Word,
  wordIndexAt,
  wordSet,
} from "./text.ts";
import { isEverydayWord, isSmallWord } from "./words/everyday.ts";

const LIVES_IN = pattern("g")`\b${anyOf(privateWords("lives in"))} `;
/** Where people live, without being a town. A country narrows nothing down, and is often the lesson. */
const NO_TOWN = wordSet(privateWords("no town"));

function townAt(reading: Reading, start: number): Found[] {
  const opensName = (word: Word): boolean =>
    isCapitalised(word) || (!usesCapitals(reading, start) && !isEverydayWord(word.key));
  const words = runOfWords(reading, wordIndexAt(reading, start), {
    step: 1,
    most: 3,
    fits: (word, taken) => (taken.length === 0 ? opensName(word) : isCapitalised(word) && !isSmallWord(word.key)),
  });
  const [first, last] = [words[0], words.at(-1)];
  return first?.start === start && last && !NO_TOWN.has(first.key) ? [{ kind: "ADDRESS", start, end: last.end }] : [];
}

/** The town that the writer says they live in. It is hidden, but unlike a street it is no reason to refuse a message. */
export function findHomeTowns(reading: Reading): Found[] {
  return matchesIn(reading.plain, LIVES_IN).flatMap((cue) => townAt(reading, spanOf(cue).end));
}
