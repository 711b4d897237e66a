import type { Child, Family } from "../../domain/family.ts";
import { childrenOf, sameName } from "../../domain/family.ts";
import { apartFrom, mentions } from "../../domain/mentions.ts";
import { heard, inEveryLanguage, phrase } from "../../domain/words.ts";
import { standardSpelling } from "../../safety/phrases/spelling.ts";
import { isUsedAsName } from "../../safety/redaction/name-or-word.ts";
import { after, before, fold, isCapitalised, type Reading, read, type Word } from "../../safety/redaction/text.ts";
import { isSmallWord } from "../../safety/redaction/words/everyday.ts";
import { NAMES_THAT_ARE_WORDS } from "../../safety/redaction/words/names.ts";

/** A request in plain words is one short sentence. The limit also keeps matching quick. */
export const LONGEST_SENTENCE = 240;

/** What each `{slot}` of a wording stood for. */
export type Slots = Partial<Record<string, string>>;

const OPENERS = heard("heard-request-openers").join("|");
const CLOSERS = heard("heard-request-closers").join("|");
const LEADING_COURTESY = new RegExp(`^(?:(?:${OPENERS})[,!]? )+`, "i");
const TRAILING_COURTESY = new RegExp(`,? (?:${CLOSERS})$`, "i");
const END_MARKS = /^[¿¡]+|[ .!?\p{Extended_Pictographic}\p{Variation_Selector}]+$/gu;

/** The sentence without greetings, thanks and end marks; null when it is too long to be a plain request. */
export function bareSentence(text: string): string | null {
  if (text.length > LONGEST_SENTENCE) return null;
  const spaced = text
    .normalize()
    .replace(/[‘’`´]/g, "'")
    .replace(/\s+/g, " ")
    .trim();
  const polite = spaced.replace(END_MARKS, "");
  return polite.replace(LEADING_COURTESY, "").replace(TRAILING_COURTESY, "").replace(END_MARKS, "");
}

/** Children leave out accents and apostrophes. */
export function forgivingly(pattern: string): string {
  return pattern.replace(/['à-öù-ü]/g, (letter) =>
    letter === "'" ? "'?" : `[${letter}${letter.normalize("NFD").charAt(0)}]`,
  );
}

/** Every word is matched with the space after it, so an optional one can stand anywhere. */
function compile(wording: string): RegExp {
  const pattern = `${wording} `
    .replaceAll("(", "(?:")
    .replace(/\[([^\]]*)\] /g, "(?:(?:$1) )?")
    .replace(/\{(\w+)\}/g, "(?<$1>.+?)");
  return new RegExp(`^${forgivingly(pattern)}$`, "iu");
}

/**
 * Matches a whole sentence against ways of saying one thing, and gives the slots of the first that fits.
 * In a wording, `(a|b)` is either, `[a|b]` is optional and `{name}` takes any words.
 */
function wordings(...ways: string[]): (sentence: string) => Slots | null {
  const patterns = ways.map(compile);
  return (sentence) => {
    const match = patterns.map((pattern) => pattern.exec(`${sentence} `)).find(Boolean);
    return match ? { ...match.groups } : null;
  };
}

/** `wordings` from a `heard-` message, in every language. It has one a line, after a dash, with `<name>` for a slot. */
export function heardWordings(id: string): (sentence: string) => Slots | null {
  const lines = inEveryLanguage(phrase(id)).flatMap((message) => message.split("\n"));
  return wordings(...lines.map((line) => line.replace(/^- /, "").replace(/<(\w+)>/g, "{$1}")));
}

/** In lower case, without accents or punctuation. */
export function wordsOf(text: string): string[] {
  const plain = text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  return plain.match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** With chat spellings put right: "wat shud i" is "what should i". For a second reading, when the first finds nothing. */
export function respelt(text: string): string {
  return text.replace(/\p{L}+/gu, (word) => standardSpelling(word.toLowerCase(), undefined).words.join(" "));
}

/** A test for whether a text holds any of these words, given with spaces between them. */
export function anyWordOf(list: string): (text: string) => boolean {
  const words = new Set(wordsOf(list));
  return (text) => wordsOf(text).some((word) => words.has(word));
}

export function childrenNamedIn(family: Family, text: string): Child[] {
  const spaced = ` ${wordsOf(text).join(" ")} `;
  return childrenOf(family).filter(({ name }) => spaced.includes(` ${wordsOf(name).join(" ")} `));
}

/** The same, and those who own something with no apostrophe, as in "mias spellings". */
export function childrenOrOwnersIn(family: Family, text: string): Child[] {
  const named = childrenNamedIn(family, text);
  const others = apartFrom(
    text,
    named.map(({ name }) => name),
  );
  return childrenOf(family).filter(
    (child) => named.some(({ id }) => id === child.id) || mentions(others, [`${child.name}s`]),
  );
}

const ASKS_A_QUESTION = /^ +(?:i|you|we|he|she|they|it|there)\b/;
const AFTER_INITIALS = /\b\p{Lu}{2,} $/u;

/** A request is not a full sentence: "Will dentist" starts with a name, and "PE Kit" holds none. */
function standsAsName(reading: Reading, word: Word): boolean {
  if (reading.words.length === 1 && !/\d/.test(reading.text)) return true;
  if (AFTER_INITIALS.test(reading.text.slice(word.start - before(reading, word.start).length, word.start)))
    return false;
  const later = after(reading, word.end);
  const opens = word.start === 0 && isCapitalised(word) && /^(?:[:,]| +\p{L})/u.test(later);
  return (opens && !ASKS_A_QUESTION.test(later)) || isUsedAsName(reading, word);
}

/** The children named, less any whose name is only a word here, as in "PE kit", "April 5" and "we will". */
export function childrenMeantIn(family: Family, text: string): Child[] {
  const reading = read(text);
  return childrenNamedIn(family, text).filter(({ name }) => {
    const key = fold(name);
    const isAlsoWord = NAMES_THAT_ARE_WORDS.has(key) || isSmallWord(key);
    return !isAlsoWord || reading.words.some((word) => word.key === key && standsAsName(reading, word));
  });
}

/** Takes "Mia", "Mia's" or "for Mia" off either end of what a parent wrote. */
export function withoutChild(text: string, child: Child): string {
  const words = text.split(" ");
  const length = child.name.split(" ").length;
  const isName = (part: string[]): boolean => sameName(part.join(" ").replace(/['’]s$|[:,]$/i, ""), child.name);
  if (isName(words.slice(0, length))) return words.slice(length).join(" ");
  const linking = words.at(-length - 1)?.toLowerCase() ?? "";
  const endsForChild = isName(words.slice(-length)) && heard("heard-for-child").includes(linking);
  return endsForChild ? words.slice(0, -length - 1).join(" ") : text;
}
