import { remembering } from "../../domain/remembering.ts";
import { heard, idsAfter } from "../../domain/words.ts";
import { isNearly } from "./answers/words.ts";
import { allProblemWords, folded, isProblemWord, oneHeard } from "./phrases.ts";
import { plainWording } from "./wording.ts";

// A short word is a slip away from many others, so only the slips that keep its sound are mended: "8 teams 4" is no sum.

const SHORTEST_MENDED = 4;
const SHORTEST_WITH_WRONG_VOWEL = 5;
const SHORTEST_WITH_ANY_SLIP = 7;
const WORD = new RegExp(`(?<![a-z])[a-z]{${SHORTEST_MENDED},20}(?![a-z])`, "g");
/** Only its "th" tells a hundredth from a hundred, so that is never supplied. */
const DECIMAL_PLACE = /^(?:ten|hundre|thousan|million)d?ths?$/;
const VOWEL = /[aeiouy]/;

/** Each entry is a word and then the ways that children type it, which are too short or too far off to be guessed. */
const USUAL_WORD = new Map(
  heard("heard-usual-spellings").flatMap((entry) => {
    const [word = "", ...typed] = entry.split(" ");
    return typed.map((spelling) => [spelling, word]);
  }),
);
const SPLIT_WORD = /(?<=\b(?:go|goes|\d+%?) (?:in|on)) (?=to\b)/gi;
/** Books print 0.000 52 in threes. With any other start it may be two numbers. */
const SPACED_DECIMAL = /(?<![\d.])0\.000(?: \d{3})* \d{1,3}(?![\d/]|[.,]\d)/g;
const POUNDS_AND_PENCE = /\b(\d+) (?:pounds?|quid) ([1-9]\d)\b(?! ?(?:p\b|pence|[%/]|\.\d))/gi;

/** "3 pound" is money, unless it describes something: "a 3 pound bag". */
const POUND = /(?<![\d.£])(\d+) pound(?=[?.,]|$| (?:if|and|take|add|plus|minus|times|shared|divided)\b)/gi;

/** A message with children's usual spellings mended, and all else as it was: "wats haf of 3 pound 50". */
export function inUsualSpelling(text: string): string {
  return text
    .replace(/\p{L}+/gu, (word) => USUAL_WORD.get(word.toLowerCase()) ?? word)
    .replace(SPLIT_WORD, "")
    .replace(SPACED_DECIMAL, (number) => number.replaceAll(" ", ""))
    .replace(/(?<=\d) n (?=\d)/g, " and ")
    .replace(/(?<=\b(?:more|less|bigger|smaller|greater|larger|fewer) (?:is \S+ )?)then\b(?= [-£$€]?\d)/gi, "than")
    .replace(POUNDS_AND_PENCE, "£$1.$2")
    .replace(POUND, (price, pounds: string) => (/weigh|ounce|oz|lb|stone/i.test(text) ? price : `£${pounds}`));
}

/** Plain wording with its maths words spelt right: "7 tims 8", "perimiter". */
export function respelt(wording: string): string {
  return wording.replace(WORD, (word) =>
    isProblemWord(word) || (word.length > SHORTEST_WITH_WRONG_VOWEL && isProblemWord(word.replace(/s$/, "")))
      ? word
      : meantBy(word),
  );
}

/** The lists by which geometry, data and science questions are read. */
const SCHOOL_LISTS = [
  "heard-cue-",
  "heard-quantity-",
  "heard-clue-",
  "heard-chance-",
  "heard-angles-",
  "heard-setting-",
];

const schoolWords = remembering(1, () => {
  const entries = SCHOOL_LISTS.flatMap((opening) => idsAfter(opening).flatMap((id) => heard(opening + id)));
  return new Set([...allProblemWords(), ...entries.flatMap((entry) => folded(entry).match(WORD) ?? [])]);
});

const schoolWordMeantBy = remembering(2048, (word) =>
  schoolWords("").has(word) ? word : likeliestOf(schoolWords(""), word),
);

/** A question as it was typed, with "radius" for "radus". No slip is taken for a number. */
export function withSchoolWordsMended(text: string): string {
  return text.replace(/(?<!\p{L})[A-Za-z][a-z]{3,19}(?!\p{L})/gu, (word) => {
    const meant = schoolWordMeantBy(word.toLowerCase());
    return meant === word.toLowerCase() || /\d/.test(plainWording(meant)) ? word : meant;
  });
}

const COUNT = new RegExp(String.raw`(?<![\p{L}-])${oneHeard("heard-plain-counts")}(?= (\p{L}+))`, "giu");

/** "6 painters" for "Six painters", where painters are counted twice. The two of "two sides of 5 cm" is no quantity. */
export function withCountsInDigits(text: string): string {
  const isCountedTwice = (noun: string): boolean =>
    plainWording(text).split(new RegExp(`\\d ${folded(noun)}\\b`)).length > 2;
  const counted = text.replace(COUNT, (word, noun: string) => (isCountedTwice(noun) ? plainWording(word) : word));
  return plainWording(counted) === plainWording(text) ? counted : text;
}

const meantBy = remembering(2048, (word) => likeliestOf(allProblemWords(), word));

/** The known word that this is a misspelling of, or else the word itself. */
function likeliestOf(words: Iterable<string>, word: string): string {
  const sound = soundOf(word);
  const candidates = [...words]
    .filter((known) => Math.abs(known.length - word.length) <= 3 && known[0] === word[0])
    .filter((known) => !DECIMAL_PLACE.test(known) || /th|ht/.test(word.slice(2)));
  const likeliestFirst = [
    (known: string) => soundOf(known) === sound,
    (known: string) => lacksVowel(sound, soundOf(known)) || hasSwap(word, known),
    (known: string) =>
      word.length >= SHORTEST_WITH_WRONG_VOWEL &&
      vowelsWrong(sound, soundOf(known)) <= (word.length >= SHORTEST_WITH_ANY_SLIP ? 2 : 1),
    (known: string) =>
      word.length >= SHORTEST_WITH_ANY_SLIP &&
      isNearly(word, known) &&
      !word.startsWith(known) &&
      !known.startsWith(word),
  ];
  const fits = likeliestFirst.map((test) => candidates.filter(test)).find(({ length }) => length > 0) ?? [];
  return fits.find((known) => known.at(-1) === word.at(-1)) ?? fits[0] ?? word;
}

/** Spellings that sound alike meet: "pluss" and "plus", "persent" and "percent", "fracshun" and "fraction". */
function soundOf(word: string): string {
  return word
    .replace(/(?:sh[ou]n|sion)/g, "tion")
    .replace(/c(?=[eiy])|z/g, "s")
    .replace(/ck?|q/g, "k")
    .replace(/ph/g, "f")
    .replace(/(.)\1/g, "$1");
}

function lacksVowel(word: string, known: string): boolean {
  return [...known].some(
    (letter, at) => at > 0 && VOWEL.test(letter) && known.slice(0, at) + known.slice(at + 1) === word,
  );
}

function hasSwap(word: string, known: string): boolean {
  const at = [...word].findIndex((letter, index) => letter !== known[index]);
  return at > 0 && `${word.slice(0, at)}${word[at + 1]}${word[at]}${word.slice(at + 2)}` === known;
}

function vowelsWrong(word: string, known: string): number {
  const wrong = [...word].flatMap((letter, at) => (letter === known[at] ? [] : [letter + known[at]]));
  const areVowels =
    word.length === known.length && wrong.every((pair) => [...pair].every((letter) => VOWEL.test(letter)));
  return areVowels ? wrong.length : Number.POSITIVE_INFINITY;
}
