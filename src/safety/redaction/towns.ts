import { matchesIn } from "../../domain/matches.ts";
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

const LIVES_IN = pattern("g")`\b(?:
  ${anyOf("i live, we live, i liv")} (?:in|near)
  |${anyOf("j'habite, on habite, nous habitons, je vis")} (?:a|pres de)
  |${anyOf("vivo, vivimos")} (?:en|cerca de)
  |${anyOf("ich wohne, wir wohnen, ich lebe, wir leben")} (?:in|bei)
  ) `;
/** Where people live, without being a town. A country narrows nothing down, and is often the lesson. */
const NO_TOWN = wordSet(`
  flats apartments care peace harmony fear poverty cote pied casa pisos paz cities towns villages
  england scotland wales ireland britain uk usa america canada australia france spain germany mexico europe africa asia india
  inglaterra escocia gales irlanda espana francia alemania estados europa argentina colombia chile peru
  deutschland osterreich schottland irland frankreich spanien grossbritannien amerika`);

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
