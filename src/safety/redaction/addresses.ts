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
  type Word,
  wordIndexAt,
  wordSet,
} from "./text.ts";
import { isEverydayWord, isSmallWord, isVerb } from "./words/everyday.ts";

const STREETS = wordSet(privateWords("ends a street name"));
/** These end street names too, but are more often something else: "2 hour drive", "3 decimal place". */
const MAYBE_STREETS = wordSet(`
  close drive dr way place pl court ct gardens grove square sq hill park row walk green rise view circle trail highway hwy
  loop parade meadow meadows fields heights vale wharf quay croft end gate chase cottages`);
const MEASURES = wordSet(`
  km m cm mm ft foot feet mile miles metre metres meter meters kilometre kilometres kilometer kilometers yard yards inch
  hour hours minute minutes min mins day days mph lane way cars car people houses blocks times decimal th nd`);
const LANDMARKS = pattern()`^${anyOf(`
  10 downing, 11 downing, 221b baker, 1600 pennsylvania, 4 privet, 12 grimmauld, 263 prinsengracht, 32 windsor gardens`)}\b`;

const HOME = anyOf(privateWords("speaks of home"));
const HOME_NEARBY = pattern()`\b(?:${HOME}|my [a-z]{2,10} lives)\b[^.?!]{0,45}$`;
const SOMEBODY_ELSES = /\b(?:lives|lived) (?:at|on|in) $/;
const HOUSE_NUMBER = /(?<![\w.,/])(?:\d{1,6} )?\d{1,5}(?:[-/]\d{1,4})?[a-z]?,? (?:\d{1,3}(?=st|nd|rd|th))?$/;
const UNIT = String.raw`${anyOf(privateWords("flat"))}\.? ?#?\d{1,4}[a-z]?\b`;
const UNIT_BEFORE = pattern()`\b${UNIT},? $`;
const UNIT_AFTER = pattern()`^\.?,?\s{1,3}${UNIT}`;
const TOWN_AFTER = /^(?:, ?| in )\p{Lu}\p{Ll}{2,20}(?: \p{Lu}\p{Ll}{2,20})?(?=$|[,.\n]| [A-Z\d]{2}| and\b)/u;

const NAME_WORDS = String.raw`\p{L}[\p{L}'.-]{0,24}(?: \p{L}[\p{L}'.-]{0,24}){0,3}`;
/** Streets as other languages write them. */
const NUMBER_THEN_STREET = pattern(
  "gu",
)`\b\d{1,5}(?: ?${anyOf(privateWords("after a house number"))})?,? ${anyOf(privateWords("street after its number"))} 
  (?:${anyOf(privateWords("within a street name"))} |de l'|d')?(?<name>\p{L}[\p{L}'-]{2,24})`;
/** "Hugo", after "12 rue Victor". */
const REST_OF_NAME = /(?<=^\p{L})(?: \p{Lu}\p{Ll}{2,20}){1,2}/u;
const STREET_THEN_NUMBER = pattern("gu")`\b${anyOf(privateWords("street before its number"))} 
  (?<name>${NAME_WORDS}),? (?:n[o°] ?)?\d{1,4}[a-z]?\b`;
const STREET_ENDING = anyOf(privateWords("ending of a one-word street"));
const STREET_APART = anyOf(privateWords("ending that may stand apart"));
const ONE_WORD_STREET = pattern(
  "gu",
)`(?<![\p{L}-])[\p{L}-]{3,30}(?:${STREET_ENDING}| ?${STREET_APART}) \d{1,4}[a-z]?\b`;
/** Whatever follows "my address is", if it holds a number. */
const STATED_ADDRESS = pattern("gu")`(?<=\b(?:${anyOf(privateWords("states an address"))}|address:)\s{1,2})
  (?:${UNIT},? )?(?:number |no\.? ?)?\d{1,5}[a-z]?,? (?:the )?`;

const UK_POSTCODE = /\b[a-z]{1,2}\d[a-z\d]? ?\d[a-z]{2}\b/g;
const CANADIAN_POSTCODE = /\b[a-z]\d[a-z] ?\d[a-z]\d\b/g;
const ALGEBRA_OR_ORDINAL = pattern()`\d${anyOf(`
  st, nd, rd, th, xy, ab, ac, bc, hr, lb, ft, cm, mm, km, kg, mg, ml, am, pm, oh, cl, co, na, no, so, by, ax`)}$|^[qpxy]\d|^[a-z]{1,2}\d[a-z]\d`;
const POSTCODE_WORD = anyOf(privateWords("postcode"));
const POSTCODE_NEARBY = pattern()`\b${POSTCODE_WORD}\b[^.?!]{0,30}$`;
const STATED_POSTCODE = pattern("g")`(?<=\b${POSTCODE_WORD}(?:'?s| ${anyOf(privateWords("is"))})?:?\s{1,2})
  (?:\d{3,5}(?:[ -]\d{2,4})?|[a-z]{1,2}\d[a-z\d]?(?: ?\d[a-z]{2})?)\b(?! digit)`;
const LIVES_IN_ZIP = /(?<=\b(?:i|we) live in (?:[a-z]{2,15},? ){0,2})\d{5}(?:-\d{4})?\b/g;
const ZIP_AFTER_ADDRESS = /^[,\s]{1,3}(?:[a-z]{2,15},? ){0,3}?(\d{5}(?:-\d{4})?)\b/;

function isStreetName(word: Word): boolean {
  if (/^[nsew]$/.test(word.key)) return true;
  return !MEASURES.has(word.key) && !isSmallWord(word.key) && (isCapitalised(word) || !isVerb(word.key));
}

/** The English street address that ends with the word at `index`, if there is one. */
function streetEndingAt(reading: Reading, ending: Word, index: number): Span | undefined {
  const words = runOfWords(reading, index, {
    step: -1,
    most: 5,
    gap: /^(?:\.? |[-'])$/,
    fits: (word, taken) => taken.length === 0 || isStreetName(word) || /\dth$/.test(before(reading, word.end)),
  });
  const first = words[0];
  if (!first || words.length < 2) return undefined;
  const number = HOUSE_NUMBER.exec(before(reading, first.start))?.[0] ?? "";
  const start = first.start - number.length;
  const earlier = before(reading, start);
  const isHome = HOME_NEARBY.test(earlier) || /^ is (?:my|our|where (?:i|we) live)/.test(after(reading, ending.end));
  const span = { start, end: ending.end };
  const isNamed = words.slice(0, -1).some((word) => !isEverydayWord(word.key) || isCapitalised(word));
  if (isHome) return number || (isNamed && /\b(?:on|at|in|is|off|to|down|called) $/.test(earlier)) ? span : undefined;
  if (!number || LANDMARKS.test(after(reading, start)) || SOMEBODY_ELSES.test(earlier)) return undefined;
  const isCounted = /\b(?:in|are|has|have|of|with|by|the|a) $/.test(earlier);
  return !isCounted && (words.every(isCapitalised) || (STREETS.has(ending.key) && isNamed)) ? span : undefined;
}

function findStatedAddresses(reading: Reading): Span[] {
  return matchesIn(reading.plain, STATED_ADDRESS)
    .map(spanOf)
    .flatMap(({ start, end }) => {
      const index = wordIndexAt(reading, end);
      if (reading.words[index]?.start !== end || LANDMARKS.test(after(reading, start))) return [];
      const last = runOfWords(reading, index, {
        step: 1,
        most: 3,
        fits: (word) => isStreetName(word) && !isEverydayWord(word.key),
      }).at(-1);
      return last ? [{ start, end: last.end }] : [];
    });
}

function findStreetsAbroad(reading: Reading): Span[] {
  const named = [NUMBER_THEN_STREET, STREET_THEN_NUMBER]
    .flatMap((street) => matchesIn(reading.plain, street))
    .filter((match) => !isEverydayWord(match.groups?.name?.split(" ").at(-1) ?? ""));
  return [...named, ...matchesIn(reading.plain, ONE_WORD_STREET)]
    .map(spanOf)
    .map(({ start, end }) => ({
      start,
      end: end + (REST_OF_NAME.exec(reading.text.slice(end - 1, end + 60))?.[0].length ?? 0),
    }))
    .filter(
      ({ start, end }) =>
        HOME_NEARBY.test(before(reading, start)) || !MEASURES.has(/^ ?([a-z]+)/.exec(after(reading, end))?.[1] ?? ""),
    );
}

/** Takes in the flat, the town and the ZIP code round a street. */
function wholeAddress(reading: Reading, street: Span): Found {
  const start = street.start - (UNIT_BEFORE.exec(before(reading, street.start))?.[0].length ?? 0);
  let end = street.end + (UNIT_AFTER.exec(after(reading, street.end))?.[0].length ?? 0);
  end += TOWN_AFTER.exec(reading.text.slice(end, end + 60))?.[0].length ?? 0;
  const zip = ZIP_AFTER_ADDRESS.exec(after(reading, end))?.[0] ?? "";
  const isZip = !(zip.match(/[a-z]{3,}/g) ?? []).some(isEverydayWord);
  return { kind: "ADDRESS", start, end: isZip ? end + zip.length : end };
}

function findPostcodes(reading: Reading): Found[] {
  const isExpected = ({ index }: RegExpExecArray) =>
    [POSTCODE_NEARBY, HOME_NEARBY].some((cue) => cue.test(before(reading, index)));
  const british = matchesIn(reading.plain, UK_POSTCODE).filter(
    (match) => !ALGEBRA_OR_ORDINAL.test(match[0]) || isExpected(match),
  );
  const stated = [STATED_POSTCODE, LIVES_IN_ZIP].flatMap((code) => matchesIn(reading.plain, code));
  const canadian = matchesIn(reading.plain, CANADIAN_POSTCODE).filter(isExpected);
  return [...british, ...canadian, ...stated].map((match) => ({
    kind: "POSTCODE",
    ...spanOf(match),
  }));
}

export function findAddresses(reading: Reading): Found[] {
  const english = reading.words.flatMap((word, index) =>
    STREETS.has(word.key) || MAYBE_STREETS.has(word.key) ? (streetEndingAt(reading, word, index) ?? []) : [],
  );
  const streets = [...english, ...findStatedAddresses(reading), ...findStreetsAbroad(reading)];
  return [...streets.map((street) => wholeAddress(reading, street)), ...findPostcodes(reading)];
}
