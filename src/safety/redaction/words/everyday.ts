import { nameWords } from "../../phrases/vocabulary.ts";
import { wordSet } from "../text.ts";

/** Children type names in lower case, so a name is known by what it is not: one of these. */
const SMALL_WORDS = wordSet(nameWords("small words"));
const VERBS = wordSet(nameWords("verbs"));
const DESCRIPTIONS = wordSet(nameWords("descriptions"));
const THINGS = wordSet(nameWords("things"));

/** Names that end as verbs do. */
const NAMES_LIKE_VERBS = wordSet(nameWords("names that end like verbs"));
const VERB_ENDING = /^.{3,}(?:ed|ing)$/;

export function isSmallWord(key: string): boolean {
  return SMALL_WORDS.has(key);
}

export function isVerb(key: string): boolean {
  if (VERBS.has(key) || VERBS.has(key.replace(/s$/, ""))) return true;
  return VERB_ENDING.test(key) && !NAMES_LIKE_VERBS.has(key);
}

/** Any everyday word but a noun, which could well be somebody's password. */
export function isSentenceWord(key: string): boolean {
  return isSmallWord(key) || isVerb(key) || DESCRIPTIONS.has(key);
}

export function isEverydayWord(key: string): boolean {
  return isSentenceWord(key) || THINGS.has(key) || THINGS.has(key.replace(/s$/, ""));
}
