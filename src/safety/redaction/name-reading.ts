import { nameWords } from "../phrases/vocabulary.ts";
import { isUsedAsName } from "./name-or-word.ts";
import { after, anyOf, isCapitalised, pattern, type Reading, runOfWords, type Word, wordIndexAt } from "./text.ts";
import { isEverydayWord, isSmallWord, isVerb } from "./words/everyday.ts";
import { FAMOUS, GIVEN_NAMES, NAMES_THAT_ARE_WORDS, NOT_A_NAME, PARTICLES } from "./words/names.ts";

const FAMOUS_NAME = pattern()`^${FAMOUS}\b`;
const MOST_WORDS_IN_A_NAME = 4;
const NEXT_WORD = /^ +([a-z]+)/;
/** What follows the subject of a sentence, other than the verbs in the everyday list. */
const FOLLOWS_A_SUBJECT = pattern()`^'s\b|^ +${anyOf(nameWords("follows a subject"))}\b`;
const OBJECT = pattern()`^ +${anyOf(nameWords("object of a verb"))}\b`;
const ENDS_LIKE_A_VERB = /(?:[^aiou]s|[^aeiou]t)$/;

export function isFamousAt(reading: Reading, position: number): boolean {
  return FAMOUS_NAME.test(after(reading, position));
}

/** Whether a word is a name by its own look, with no help from the words round it. */
export function isPlainlyName(word: Word): boolean {
  return isCapitalised(word) || GIVEN_NAMES.has(word.key) || GIVEN_NAMES.has(word.key.replace(/s$/, ""));
}

export function couldBeName(reading: Reading, word: Word): boolean {
  if (word.key.length < 2 || NOT_A_NAME.test(word.key) || reading.plain.startsWith("'t", word.end)) return false;
  if (!isEverydayWord(word.key)) return true;
  if (NAMES_THAT_ARE_WORDS.has(word.key) && ["will", "may", "drew"].includes(word.key))
    return isUsedAsName(reading, word);
  return isCapitalised(word) && !isSmallWord(word.key);
}

/** The name that starts at `position`. Someone who gives its first part a capital would give the others one too. */
export function nameAt(reading: Reading, position: number): Word[] {
  const index = wordIndexAt(reading, position);
  if (reading.words[index]?.start !== position || isFamousAt(reading, position)) return [];
  const words = runOfWords(reading, index, {
    step: 1,
    most: MOST_WORDS_IN_A_NAME,
    fits: (word, taken) => {
      const first = taken[0];
      if (PARTICLES.has(word.key) && (first || reading.plain[word.end] === "'")) return true;
      if (!first) return couldBeName(reading, word);
      if (isCapitalised(first)) return isCapitalised(word) && couldBeName(reading, word);
      const isPossessive = !GIVEN_NAMES.has(first.key) && isPlainlyName(first);
      const soFar = taken.filter(({ key }) => !PARTICLES.has(key)).length;
      return !isPossessive && soFar < 3 && word.key.length > 2 && couldBeName(reading, word);
    },
  });
  return words.slice(0, words.findLastIndex(({ key }) => !PARTICLES.has(key)) + 1);
}

/**
 * After "my friend" a sentence needs a verb, and "selfharms" looks as much like a name as "siobhan" does. Hiding the
 * verb would blind the model that looks for worries, so where no other verb follows, the last word is left showing.
 */
export function withoutItsVerb(reading: Reading, words: Word[], namesAreUsual: boolean): Word[] {
  const last = words.at(-1);
  if (!last || isPlainlyName(last)) return words;
  const later = after(reading, last.end);
  if (OBJECT.test(later)) return words.slice(0, -1);
  const next = NEXT_WORD.exec(later)?.[1] ?? "";
  const hasVerb = FOLLOWS_A_SUBJECT.test(later) || (isVerb(next) && !next.endsWith("ing"));
  if (hasVerb && (words.length > 1 || !/(?:ly|[^aiou]s)$/.test(last.key))) return words;
  return words.length === 1 && namesAreUsual && !ENDS_LIKE_A_VERB.test(last.key) ? words : words.slice(0, -1);
}
