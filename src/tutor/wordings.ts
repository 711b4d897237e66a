import { remembering } from "../domain/remembering.ts";
import { heard, idsAfter } from "../domain/words.ts";
import { isLike, wordsHeard, wordsOf } from "./hearing.ts";

// Picks between `heard-` lists whose entries may have several parts. "add/plus + bottom/bottoms" needs a word from
// each part, in any order, and "#ratio" stands for the topic in hand.

export interface Fit {
  id: string;
  /** The child's own words that it takes up. */
  words: string[];
  /** It has several parts, so it is a whole question and not only a name. */
  isQuestion: boolean;
  weight: number;
}

interface Part {
  phrases: string[][];
  topics: string[];
}

/** "Factors" is one slip away from "factorise", and fits "factor" better. */
const MISSPELT = 0.9;

function partOf(written: string): Part {
  const choices = written.split("/");
  const phrases = choices.filter((choice) => !choice.startsWith("#")).map(wordsOf);
  const topics = choices.filter((choice) => choice.startsWith("#")).map((choice) => choice.slice(1));
  return { phrases: phrases.sort((a, b) => b.length - a.length), topics };
}

const entriesOf = remembering(1024, (list) => heard(list).map((entry) => entry.split(" + ").map(partOf)));

const wordsListed = remembering(
  8,
  (prefix) => new Set(idsAfter(prefix).flatMap((id) => heard(prefix + id).flatMap(wordsOf))),
);

/** "Interest" is in a list of its own, so it is no slip for "intercept". */
function isWord(word: string | undefined, wanted: string, listed: Set<string>): boolean {
  return isLike(word, wanted) && (word === wanted || word === `${wanted}s` || !listed.has(word ?? ""));
}

/** Takes each part's words out of the message, so that no word serves twice. */
function fitOf(id: string, parts: Part[], said: string[], topic: string, listed: Set<string>): Fit | null {
  const fit: Fit = { id, words: [], isQuestion: parts.length > 1, weight: 0 };
  let left = said;
  for (const { phrases, topics } of parts) {
    const startOf = (phrase: string[]): number =>
      left.findIndex((_, start) => phrase.every((wanted, place) => isWord(left[start + place], wanted, listed)));
    const phrase = phrases.find((one) => startOf(one) >= 0);
    if (!phrase && !topics.includes(topic)) return null;
    const start = phrase ? startOf(phrase) : 0;
    const words = left.slice(start, start + (phrase?.length ?? 0));
    fit.words.push(...words);
    fit.weight += phrase ? words.length * (words.join() === phrase.join() ? 1 : MISSPELT) : 1;
    left = left.toSpliced(start, words.length);
  }
  return fit;
}

/** Each list that fits, the one that accounts for most of the message first. */
export function bestFits(text: string, prefix: string, ids: string[], topic?: string | null): Fit[] {
  const said = wordsHeard(text);
  const byWeight = (a: Fit, b: Fit): number => b.weight - a.weight;
  const bestOf = (id: string): Fit[] =>
    entriesOf(prefix + id)
      .flatMap((parts) => fitOf(id, parts, said, topic ?? "", wordsListed(prefix)) ?? [])
      .sort(byWeight)
      .slice(0, 1);
  return ids.flatMap(bestOf).sort(byWeight);
}
