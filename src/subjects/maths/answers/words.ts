import { groupedBy } from "../../../domain/grouping.ts";
import { ORDINALS } from "./number-words.ts";
import type { Passage } from "./passage.ts";
import { wordsHeard } from "./phrases.ts";
import { isDigits, isWord } from "./tokens.ts";

const SMALL_WORDS = wordsHeard("heard-marking-small-word");

const ENDINGS = "ation ating ated ate itie ity ional ion ian ing ie ied ia ed al um on e a i u y".split(" ");
const RESPELLINGS: [RegExp, string][] = [
  [/i[sz](?:e|es|ed|ing)$/g, "is"],
  [/ph/g, "f"],
  [/th/g, "t"],
  [/y/g, "i"],
  [/ch|k|qu/g, "c"],
  [/[cz]ion/g, "tion"],
  [/ungs?$|um$/g, ""],
  [/(.)\1/g, "$1"],
];
const SHORTEST_STEM = 4;

const NAMINGS = [...wordsHeard("heard-marking-same-thing")].map((names) => names.split("/"));
const SAME_THING = [...groupedBy(NAMINGS, ([english = ""]) => english).values()].map((rows) => [
  ...new Set(rows.flat()),
]);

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
  const singular = word.length > 3 && /[^s]s$/.test(word) ? word.slice(0, -1) : word;
  const ending = ENDINGS.find((each) => singular.endsWith(each) && singular.length - each.length >= SHORTEST_STEM);
  return ending ? singular.slice(0, -ending.length) : singular;
}

/** The same for a long word and its cousins in other languages: photosynthesis, fotosíntesis, Photosynthese. */
export function soundOf(word: string): string {
  const respelt = RESPELLINGS.reduce((sofar, [from, to]) => sofar.replace(from, to), word);
  return respelt.replace(/[aeiou]+s?$/, "");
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
