import { remembering } from "../domain/remembering.ts";
import { heard } from "../domain/words.ts";
import { isNearly, isSmallWord } from "../subjects/maths/answers/words.ts";
import { folded } from "../subjects/maths/phrases.ts";

export { numbersIn } from "../subjects/maths/likeness.ts";

// Finds the catalogue's `heard-` phrases in a child's untidy words.

const WORD = /[\p{L}\p{N}]+/gu;
const APOSTROPHE = /['’‘`]/g;
/** A shorter word with a slip in it is too often another word. */
const SHORTEST_TO_MISSPELL = 6;
const MOST_WORDS_HEARD = 80;
const STEM = 4;
export const SIGNS = { add: "+", subtract: "−", multiply: "×", divide: "÷", root: "√" } as const;

export type Operation = keyof typeof SIGNS;

const phrasesById = new Map<string, string[][]>();

/** Without case, accents or punctuation. */
export function wordsOf(text: string): string[] {
  return folded(text).replace(APOSTROPHE, "").match(WORD) ?? [];
}

/** Each piece as it was typed, and beside it the same as one word to listen to. */
export function piecesOf(text: string): { pieces: string[]; words: string[] } {
  const pieces = text.trim().split(/\s+/);
  return { pieces, words: pieces.map((piece) => wordsOf(piece).join("")) };
}

export function plain(text: string): string {
  return wordsOf(text).join(" ");
}

/** The words that say what a text is about. */
export function tellingWords(text: string): string[] {
  const asking = new Set(phrasesOf("heard-asking-word").flat());
  return wordsOf(text).filter((word) => word.length > 2 && !isSmallWord(word) && !asking.has(word));
}

/** The same, cut short, so that "halving" meets "halve". */
export function stemsOf(text: string): string[] {
  return tellingWords(text).map((word) => word.slice(0, STEM));
}

/** Longest first. */
function phrasesOf(id: string): string[][] {
  const known = phrasesById.get(id);
  if (known) return known;
  const phrases = heard(id)
    .map(wordsOf)
    .filter((words) => words.length > 0)
    .sort((a, b) => b.length - a.length);
  phrasesById.set(id, phrases);
  return phrases;
}

/** The same by their first letter, which even a misspelling keeps. */
const phrasesByLetter = remembering(4096, (id) => {
  const byLetter = new Map<string | undefined, string[][]>();
  for (const phrase of phrasesOf(id)) {
    const letter = phrase[0]?.[0];
    byLetter.set(letter, [...(byLetter.get(letter) ?? []), phrase]);
  }
  return byLetter;
});

const squeezed = remembering(2048, (word) => word.replace(/(\p{L})\1+/gu, "$1"));

/** "Helllp" is "help", and "confuzed" is "confused". */
export function isLike(word: string | undefined, wanted: string): boolean {
  if (word === undefined || word[0] !== wanted[0]) return false;
  if (word === wanted || (word.length > wanted.length && squeezed(word) === squeezed(wanted))) return true;
  return wanted.length >= SHORTEST_TO_MISSPELL && isNearly(word, wanted);
}

/** How many words of the longest phrase that starts here, or zero. */
export function lengthAt(words: string[], start: number, id: string): number {
  const phrases = phrasesByLetter(id).get(words[start]?.[0]);
  const found = phrases?.find((phrase) => phrase.every((wanted, place) => isLike(words[start + place], wanted)));
  return found?.length ?? 0;
}

/** One message is listened to for dozens of phrases. */
export const wordsHeard = remembering(16, (text) => wordsOf(text).slice(0, MOST_WORDS_HEARD));

export function says(text: string, id: string): boolean {
  const words = wordsHeard(text);
  return words.some((_, start) => lengthAt(words, start, id) > 0);
}

/** The signs of the operations that it names in words. */
export function signsNamedIn(text: string): string[] {
  return operationsSaid(text).flatMap((one) => (one === "root" ? [] : [SIGNS[one]]));
}

export function operationsSaid(text: string): Operation[] {
  return (Object.keys(SIGNS) as Operation[]).filter((one) => says(text, `heard-do-${one}`));
}

export function namesOperation(text: string): boolean {
  return operationsSaid(text).length > 0;
}

/** "Times or divide?" */
export function asksWhichOperation(text: string): boolean {
  return operationsSaid(text).length > 1 && says(text, "heard-or");
}

/** The text as it was typed, cut at the first and the last place where such a phrase stands. */
export function placesOf(text: string, id: string): { before: string; from: string; after: string }[] {
  const pieces = text.split(/(?<=\s)(?=\S)/);
  const words = pieces.map((piece) => wordsOf(piece).join(""));
  const cut = (start: number, end?: number): string => pieces.slice(start, end).join("");
  const places = words
    .map((_, start) => ({ start, length: lengthAt(words, start, id) }))
    .filter(({ length }) => length);
  return places
    .filter((_, place) => place === 0 || place === places.length - 1)
    .map(({ start, length }) => ({ before: cut(0, start), from: cut(start), after: cut(start + length) }));
}

/** The text from the first such phrase to its end. Empty if it holds none. */
export function fromPhrase(text: string, id: string): string {
  return says(text, id) ? (placesOf(text, id)[0]?.from ?? "") : "";
}

/** Whether it opens with such a phrase, after any "um" or "ok so". */
export function opensWith(text: string, id: string): boolean {
  const words = wordsHeard(text);
  for (let start = 0; start < words.length; ) {
    if (lengthAt(words, start, id) > 0) return true;
    const filler = lengthAt(words, start, "heard-filler");
    if (filler === 0) return false;
    start += filler;
  }
  return false;
}

/** The words that are left once these phrases and any fillers are taken out. */
export function wordsBesides(text: string, ...ids: string[]): string[] {
  const words = wordsHeard(text);
  const left: string[] = [];
  for (let start = 0; start < words.length; ) {
    const length = Math.max(...[...ids, "heard-filler"].map((id) => lengthAt(words, start, id)));
    if (length === 0) left.push(words[start] ?? "");
    start += Math.max(1, length);
  }
  return left;
}

/** Whether it says such a phrase and nothing else. */
export function saysOnly(text: string, id: string): boolean {
  return says(text, id) && wordsBesides(text, id).length === 0;
}
