import { isSmallWord, stemOf } from "../maths/answers/words.ts";

// Takes a child's prose apart. They leave out capitals and spaces, so neither is relied on.

const WORD = /[\p{L}\p{N}]+(?:['’-][\p{L}\p{N}]+)*/gu;
const SENTENCE = /\S.*?(?:[.!?…]+["”’'»)]*(?=\s|$)|$)/gmu;

const ECHOED_RUN = 4;

export interface Sentence {
  text: string;
  start: number;
  end: number;
}

/** In lower case, and otherwise spelt as they were written. */
export function spellingsIn(text: string): string[] {
  return text.normalize().toLowerCase().replaceAll("’", "'").match(WORD) ?? [];
}

/** As a teacher counts: "don't" and "well-known" are one word each. */
export function countWords(text: string): number {
  return spellingsIn(text).length;
}

/** The words that say what it is about, without their endings. */
export function contentWords(text: string): Set<string> {
  const words = spellingsIn(text).flatMap((word) => word.split("'"));
  return new Set(words.filter((word) => word.length > 2 && !isSmallWord(word)).map(stemOf));
}

export function sentencesIn(text: string): Sentence[] {
  return [...text.matchAll(SENTENCE)]
    .map(({ 0: found, index }) => ({ text: found, start: index, end: index + found.length }))
    .filter((sentence) => countWords(sentence.text) > 0);
}

export function paragraphsIn(text: string): string[] {
  const blocks = text.split(/\n\s*\n/);
  return (blocks.length > 1 ? blocks : text.split("\n")).filter((block) => countWords(block) > 0);
}

export function countShared(first: Set<string>, second: Set<string>): number {
  return [...first].filter((word) => second.has(word)).length;
}

/** From 0, with no word in common, to 1. */
export function likeness(first: Set<string>, second: Set<string>): number {
  return (2 * countShared(first, second)) / Math.max(1, first.size + second.size);
}

/** Every run of this many words, one starting at each word. */
export function runsOf(words: string[], length: number): string[] {
  return words.slice(length - 1).map((_, start) => words.slice(start, start + length).join(" "));
}

/** For each word, whether it lies in a run of this length that one of the sources also has. */
export function foundIn(sources: readonly string[], words: string[], length: number): boolean[] {
  const known = new Set(sources.flatMap((source) => runsOf(spellingsIn(source), length)));
  const found = words.map(() => false);
  for (const [start, run] of runsOf(words, length).entries()) {
    if (known.has(run)) found.fill(true, start, start + length);
  }
  return found;
}

/** The sentences of a text from which a reply repeats a run of words. */
export function sentencesEchoed(text: string, reply: string): string[] {
  const echoed = new Set(runsOf(spellingsIn(reply), ECHOED_RUN));
  const isEchoed = (sentence: string): boolean =>
    runsOf(spellingsIn(sentence), ECHOED_RUN).some((run) => echoed.has(run));
  return sentencesIn(text)
    .map((sentence) => sentence.text)
    .filter(isEchoed);
}

/** Whether the text holds these very words, in this order. Capitals and punctuation aside. */
export function holdsWords(text: string, words: string): boolean {
  const wanted = spellingsIn(words).join(" ");
  return wanted !== "" && ` ${spellingsIn(text).join(" ")} `.includes(` ${wanted} `);
}
