import { ORDINALS } from "./number-words.ts";
import type { Passage } from "./passage.ts";
import { wordSet } from "./phrases.ts";
import { isDigits, isWord } from "./tokens.ts";

const SMALL_WORDS = wordSet(`a an the of in on at to for from by with and or is are was were be been it its this that
  these those they them their he she him her his as into so do does did has have had will would can could there then
  than very some because called about up out st nd rd th s el la los las un una de del en y es le les des du et est l d
  der die das ein eine und ist von zu im il lo di che e`);

const ENDINGS =
  "ations ation ating ated ates ate ities ity ional ions ion ing ies ied ia es ed al um us on is s e a i y".split(" ");
const SHORTEST_STEM = 4;

const SAME_THING = [
  "carbon dioxide, co 2",
  "carbon monoxide, co",
  "water, h 2 o",
  "oxygen, o 2",
  "nitrogen, n 2",
  "sodium chloride, nacl, table salt",
  "gravity, gravitation, gravitational",
  "sulfur, sulphur",
  "united states, usa, united states of america, america",
  "united kingdom, uk, britain",
  "world war 2, world war ii, ww 2, wwii, second world war",
  "world war 1, world war i, ww 1, wwi, first world war",
].map((names) => names.split(", "));

/** The words that carry the meaning, with numbers in digits. */
export function keyWords(passage: Passage): string[] {
  const words = wordsOf(passage).filter((word) => isWord(word) || isDigits(word));
  const key = words.filter((word) => !isSmallWord(word));
  return key.length > 0 ? key : words;
}

/** One entry a token, so that "four", "fourth" and "4" are the same word. */
export function wordsOf(passage: Passage): string[] {
  const words = passage.tokens.map(({ text }) => String(ORDINALS.get(text) ?? text));
  for (const { start, end, value, inWords, form } of passage.numerals) {
    if (inWords && form === "whole" && end === start + 1) words[start] = value.toString();
  }
  return words;
}

export function isSmallWord(word: string): boolean {
  return SMALL_WORDS.has(word);
}

/** Rough on purpose: "evaporates" and "evaporation" meet, as do "mitochondrion" and "mitochondria". */
export function stemOf(word: string): string {
  const ending = ENDINGS.find((each) => word.endsWith(each) && word.length - each.length >= SHORTEST_STEM);
  if (ending) return word.slice(0, -ending.length);
  return word.length === SHORTEST_STEM && word.endsWith("s") ? word.slice(0, -1) : word;
}

/** Other names for exactly this answer. */
export function otherNames(words: readonly string[]): string[][] {
  const name = words.join(" ");
  const names = SAME_THING.find((each) => each.includes(name)) ?? [];
  return names.filter((other) => other !== name).map((other) => other.split(" "));
}

/** A child's misspelling: one slip in a middling word, two in a long one. */
export function isNearly(word: string, target: string): boolean {
  const allowed = target.length >= 9 ? 2 : Number(target.length >= 5);
  return isWord(target) && withinSlips(word, target, allowed);
}

function withinSlips(a: string, b: string, slips: number): boolean {
  if (a === b) return true;
  if (slips === 0 || Math.abs(a.length - b.length) > slips) return false;
  let same = 0;
  while (a[same] === b[same]) same++;
  const [restA, restB] = [a.slice(same + 1), b.slice(same + 1)];
  const isSwap = a[same] === restB[0] && b[same] === restA[0];
  return (
    withinSlips(restA, restB, slips - 1) ||
    withinSlips(a.slice(same), restB, slips - 1) ||
    withinSlips(restA, b.slice(same), slips - 1) ||
    (isSwap && withinSlips(restA.slice(1), restB.slice(1), slips - 1))
  );
}
