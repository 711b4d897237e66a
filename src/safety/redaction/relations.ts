import { matchesIn } from "../../domain/matches.ts";
import { isPlainlyName, nameAt, withoutItsVerb } from "./name-reading.ts";
import { DESCRIBED, type Introduction, IS_CALLED } from "./people.ts";
import { anyOf, pattern, type Reading, spanOf, type Word, wordIndexAt } from "./text.ts";
import { FRIENDS, RELATIVES, TEACHERS } from "./words/names.ts";

const RELATION = pattern("g")`
  \b(?:(?<pronoun>his|her|their)|(?<owner>[a-z]{2,20}?)(?:'?s|'| has an?| has got an?)) ${DESCRIBED}
  ${anyOf(`${FRIENDS}, ${RELATIVES}, ${TEACHERS}`)}(?<owns>'?s)?(?<called> (?:who is |who's )?${IS_CALLED})?(?: is)?,? `;

/** "Zoe's brother is called Dexter" names a real person when Zoe is one. */
export function findRelations(reading: Reading, isKnown: (word: Word) => boolean): Introduction[] {
  const isReal = (word: Word): boolean => isKnown(word) || isKnown({ ...word, key: word.key.replace(/s$/, "") });
  const firstKnown = reading.words.find(isKnown);
  return matchesIn(reading.plain, RELATION).flatMap((match): Introduction[] => {
    const { start, end } = spanOf(match);
    const { pronoun, called, owns } = match.groups ?? {};
    const owner = reading.words[wordIndexAt(reading, start)];
    const isOfKnown = pronoun ? firstKnown && firstKnown.start < start : owner && isReal(owner);
    const named = isOfKnown ? nameAt(reading, end) : [];
    const words = called ? named : withoutItsVerb(reading, named, false);
    const [first] = words;
    // What follows "Zoe's brother's" is usually a thing.
    return first && (called || !owns || isPlainlyName(first)) ? [{ kind: "NAME", words }] : [];
  });
}
