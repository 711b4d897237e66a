import { matchesIn } from "../../domain/matches.ts";
import { privateWords } from "../phrases/vocabulary.ts";
import {
  after,
  anyOf,
  before,
  type Found,
  isCapitalised,
  pattern,
  type Reading,
  runOfWords,
  type Span,
  spanOf,
  usesCapitals,
  type Word,
  wordIndexAt,
  wordSet,
} from "./text.ts";
import { isEverydayWord, isSmallWord, isVerb } from "./words/everyday.ts";
import { PARTICLES } from "./words/names.ts";

const SCHOOL_WORD = anyOf(privateWords("school after its name"));
const KIND_OF_SCHOOL = pattern("g")`\b${SCHOOL_WORD}(?: ${SCHOOL_WORD}){0,4}\b`;
/** Words that describe a school without naming it. */
const DESCRIPTIONS = wordSet(`
  boarding sunday catholic church state charter international magnet language dance drama swim stage law medical
  night forest special mixed regular online virtual nursery upper lower senior khan hogwarts electoral`);
const NAME_GAP = /^(?:\.? |[-']|'s? | & )$/;

const ATTENDS = anyOf(`
  i go to, we go to, i goto, i go, i attend, i'm at, i am at, we're at, i study at, i went to, i started at, i started,
  i start at, i start, i'm starting, i'm starting at, i moved to, i'm moving to, i'm going to, i'm from, goes to,
  student at, pupil at, grade at, grader at, teacher at, class at, my school, our school, my school is, our school is,
  school is called, school's called`);
const ATTENDS_BEFORE = pattern()`\b(?:${ATTENDS}|(?:year|yr|grade|y) ?\d{1,2} at)[,:]? \(?(?:the )?$`;
const PLACED_BEFORE = pattern()`\b${anyOf(privateWords("at a school"))} (?:the )?$`;
const FIRST_PERSON = pattern()`\b${anyOf(privateWords("first person"))}\b`;
const STUDIED = pattern()`\b${anyOf("about, happened, essay on, project on, who, why did, when did")}\b[^.?!]{0,40}$|\d [a-z]+s (?:at|in|from) $`;
/** "Mia from Larkmoor Primary", but not "40 pupils from Larkmoor Primary". */
const SIGNS_OFF = /^\D*[^s\d] (?:from|here at) $/;
const PLACE_ENDING = pattern()`.{3}${anyOf(`
  field, fields, wood, brook, ton, ford, dale, side, view, bury, moor, wick, ham, hill, mead, park, gate, croft, ridge,
  hurst, worth, stead, well, vale, bank, lands`)}$`;
const LONGEST_ABBREVIATION = 3;
const SAINT = /^(?:st|sainte?|san|santa|sankt)\b/;

/** Words after which the name comes, whether or not it ends in "School". */
const NAME_FOLLOWS = pattern("g")`\b(?:
  (?:my|our) (?:new |old )?${anyOf("school, skool, scool, shcool, schol")}(?: is called|'?s called| is named|'?s name is| name is|:)
  |${anyOf(privateWords("my school is called"))}
  ) `;
const SCHOOL_ABROAD = anyOf(privateWords("school before its name"));
const ATTENDS_ABROAD = pattern("g")`\b${anyOf(privateWords("goes to a school named next"))} ?${SCHOOL_ABROAD} `;
/** The sentence nearly always goes on: "j'aime mon collège parce que…". */
const MY_SCHOOL_ABROAD = pattern("g")`\b(?:mi|mon) ${SCHOOL_ABROAD} `;
/** These take a name only if it has a capital, a saint or the sound of a place: "i go to St Anne's", but not "i go to bed". */
const NAME_MAY_FOLLOW = pattern(
  "g",
)`\b(?:${anyOf("i go to, i attend, my school is, our school is, at my school")}|(?:year|yr|grade) ?\d{1,2} at|grade at) `;
const NUMBERED_SCHOOL = /\b(?:i go to|i'?m at|my school is) (p\.?s\.? ?\d{1,3})\b/g;

function couldNameSchool(word: Word): boolean {
  if (word.key === "s") return true;
  return !isSmallWord(word.key) && word.key !== "school" && (isCapitalised(word) || !isVerb(word.key));
}

function isDistinctive(word: Word): boolean {
  return !DESCRIPTIONS.has(word.key) && (isCapitalised(word) || !isEverydayWord(word.key));
}

/** "Larkmoor Primary" is private when the writer goes there; "Little Rock Central High School" in an essay is not. */
function schoolEndingWith(reading: Reading, kind: Span): Span[] {
  const words = runOfWords(reading, wordIndexAt(reading, kind.start), {
    step: -1,
    most: 7,
    gap: NAME_GAP,
    fits: (word, taken) => taken.length === 0 || couldNameSchool(word),
  }).slice(0, -1);
  const first = words[0];
  if (!first || !words.some(isDistinctive)) return [];
  const earlier = before(reading, first.start);
  const later = after(reading, kind.end);
  const span = { start: first.start, end: kind.end };
  if (ATTENDS_BEFORE.test(earlier) || /^ is (?:my|our) school/.test(later)) return [span];

  const isVague = /^(?:high|middle|junior|grammar|prep|comp|school|infant|intermediate)$/.test(
    reading.plain.slice(kind.start, kind.end),
  );
  const isNamed = !isVague || words.every(isCapitalised) || SAINT.test(first.key) || /\bat $/.test(earlier);
  const isMine = FIRST_PERSON.test(earlier) || FIRST_PERSON.test(later) || SIGNS_OFF.test(earlier);
  return isNamed && isMine && PLACED_BEFORE.test(earlier) && !STUDIED.test(earlier) ? [span] : [];
}

/** The full stop of "St. Anne's" or "John F. Kennedy" does not. */
function endsSentence(reading: Reading, word: Word | undefined): boolean {
  return word !== undefined && word.key.length > LONGEST_ABBREVIATION && after(reading, word.end).startsWith(".");
}

function schoolStartingAt(reading: Reading, start: number, needsCapital: boolean): Span[] {
  const index = wordIndexAt(reading, start);
  const words = runOfWords(reading, index, {
    step: 1,
    most: 5,
    gap: NAME_GAP,
    fits: (word, taken) => {
      const [first] = taken;
      if (endsSentence(reading, taken.at(-1))) return false;
      if (PARTICLES.has(word.key) || word.key === "s") return true;
      return first && isCapitalised(first) ? isCapitalised(word) : couldNameSchool(word) && isDistinctive(word);
    },
  });
  const [first] = words;
  const last = words.findLast((word) => !PARTICLES.has(word.key));
  if (first?.start !== start || !last) return [];
  const opening = words.find((word) => isCapitalised(word) || !PARTICLES.has(word.key)) ?? first;
  const soundsLikePlace = PLACE_ENDING.test(last.key);
  return !needsCapital || soundsLikePlace || isCapitalised(opening) || SAINT.test(first.key)
    ? [{ start, end: last.end }]
    : [];
}

export function findSchools(reading: Reading): Found[] {
  const matches = (cue: RegExp) => matchesIn(reading.plain, cue).map(spanOf);
  const numbered = matchesIn(reading.plain, NUMBERED_SCHOOL).map((match) => {
    const { end } = spanOf(match);
    return { start: end - (match[1]?.length ?? 0), end };
  });
  return [
    ...matches(KIND_OF_SCHOOL).flatMap((kind) => schoolEndingWith(reading, kind)),
    ...matches(NAME_FOLLOWS).flatMap(({ end }) => schoolStartingAt(reading, end, false)),
    ...matches(NAME_MAY_FOLLOW).flatMap(({ end }) => schoolStartingAt(reading, end, true)),
    ...matches(MY_SCHOOL_ABROAD).flatMap(({ end }) => schoolStartingAt(reading, end, true)),
    ...matches(ATTENDS_ABROAD).flatMap(({ end }) => schoolStartingAt(reading, end, usesCapitals(reading, end))),
    ...numbered,
  ].map((span) => ({ kind: "SCHOOL", ...span }));
}
