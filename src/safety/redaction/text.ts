import { matchesIn } from "../../domain/matches.ts";
import type { Kind } from "./tokens.ts";

export interface Span {
  start: number;
  end: number;
}

/** Something to hide. A known name brings its token; anything else gets one from its value. */
export interface Found extends Span {
  kind: Kind;
  token?: string;
}

export interface Word extends Span {
  text: string;
  /** Lower case, with no accents. */
  key: string;
}

/** A text, prepared once for every finder. `plain` is folded but keeps each character's position. */
export interface Reading {
  text: string;
  plain: string;
  words: Word[];
}

/** Letters and signs that Unicode does not take apart, as people type them on an English keyboard. */
const TYPED_AS: Record<string, string> = {
  ł: "l",
  ø: "o",
  đ: "d",
  ı: "i",
  ß: "ss",
  æ: "ae",
  œ: "oe",
  ς: "σ",
  "’": "'",
  "‘": "'",
  "`": "'",
  "´": "'",
  "‐": "-",
  "‑": "-",
  "–": "-",
};
const TYPED_OTHERWISE = new RegExp(`[${Object.keys(TYPED_AS).join("")}]`, "g");
const ACCENTS_AND_INVISIBLES = /[\p{M}\p{Cf}\u0640]/gu;
const NEEDS_FOLDING = /[A-Z`]|\P{ASCII}/gu;
const NEEDS_MORE_THAN_LOWER_CASE = /`|\P{ASCII}/u;
const UNSPACED_LETTER = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]`;
/** Scripts in which a name runs straight into the next word. */
export const UNSPACED_SCRIPT = new RegExp(UNSPACED_LETTER, "u");
const LETTER = String.raw`(?!${UNSPACED_LETTER})\p{L}`;
const WORD = new RegExp(String.raw`${LETTER}(?:\p{Cf}{0,3}${LETTER}|(?!\p{Variation_Selector})\p{M})*`, "gu");
/** How far a finder looks either side. Looking no further keeps the work linear. */
const NEARBY = 70;

export function fold(text: string): string {
  if (!NEEDS_MORE_THAN_LOWER_CASE.test(text)) return text.toLowerCase();
  const typed = text.toLowerCase().replace(TYPED_OTHERWISE, (letter) => TYPED_AS[letter] ?? letter);
  return typed.normalize("NFKD").replace(ACCENTS_AND_INVISIBLES, "").toLowerCase();
}

/** Only the words and numbers, so that two ways of typing one value compare equal. */
export function spelling(text: string): string {
  return (fold(text).match(/[\p{L}\p{N}]+/gu) ?? []).join(" ");
}

/** A letter that would become two, such as ß or œ, stays as it is. */
function foldInPlace(text: string): string {
  return text.replace(NEEDS_FOLDING, (character) => {
    const folded = fold(character);
    return folded.length === character.length ? folded : character;
  });
}

export function read(text: string): Reading {
  const words = matchesIn(text, WORD).map((match) => ({ ...spanOf(match), text: match[0], key: fold(match[0]) }));
  return { text, plain: foldInPlace(text), words };
}

export function spanOf(match: RegExpExecArray): Span {
  return { start: match.index, end: match.index + match[0].length };
}

export function before({ plain }: Reading, position: number): string {
  return plain.slice(Math.max(0, position - NEARBY), position);
}

export function after({ plain }: Reading, position: number): string {
  return plain.slice(position, position + NEARBY);
}

/** The index of the first word that starts at or after `position`. */
export function wordIndexAt({ words }: Reading, position: number): number {
  let low = 0;
  let high = words.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((words[middle]?.start ?? position) < position) low = middle + 1;
    else high = middle;
  }
  return low;
}

const WITHIN_A_NAME = /^(?: {1,2}|[-'])$/;

/** Up to `most` words from `index`, forwards or backwards, while they pass `fits` and nothing but `gap` parts them. */
export function runOfWords(
  reading: Reading,
  index: number,
  options: { step: 1 | -1; most: number; gap?: RegExp; fits: (word: Word, taken: Word[]) => boolean },
): Word[] {
  const { step, most, gap = WITHIN_A_NAME, fits } = options;
  const taken: Word[] = [];
  while (taken.length < most) {
    const word = reading.words[index + step * taken.length];
    const last = taken.at(-1);
    if (!word) break;
    if (last && !gap.test(step === 1 ? between(reading, last, word) : between(reading, word, last))) break;
    if (!fits(word, taken)) break;
    taken.push(word);
  }
  return step === 1 ? taken : taken.reverse();
}

export function between({ plain }: Reading, first: Span, second: Span): string {
  return plain.slice(first.end, second.start);
}

/** "Zoe", but neither "zoe" nor a shouted "ZOE". */
export function isCapitalised(word: Word): boolean {
  return /^\p{Lu}\p{M}*\p{Ll}/u.test(word.text);
}

/** Whether the writer has just given some name a capital. If so, a word without one is no name. */
export function usesCapitals({ text }: Reading, position: number): boolean {
  return /\p{Ll},? \p{Lu}\p{Ll}/u.test(text.slice(Math.max(0, position - NEARBY), position));
}

/** Vocabulary written as words with spaces or commas between them. */
export function wordSet(words: string): ReadonlySet<string> {
  return new Set(
    fold(words)
      .trim()
      .split(/[\s,]+/),
  );
}

/** Vocabulary written as phrases with commas between them, as a pattern for folded text. Apostrophes may be left out. */
export function anyOf(phrases: string): string {
  const spellings = [fold(phrases), foldInPlace(phrases)].flatMap((list) => list.split(","));
  const patterns = [...new Set(spellings.map((phrase) => phrase.trim()))]
    .filter((phrase) => phrase !== "")
    .sort((a, b) => b.length - a.length)
    .map((phrase) => phrase.replaceAll(".", "\\.").replaceAll("'", "'?").replace(/\s+/g, " +"));
  return `(?:${patterns.join("|")})`;
}

/** A pattern laid out over several lines, with named parts. Line breaks and the indents after them are dropped. */
export function pattern(flags = ""): (source: TemplateStringsArray, ...parts: string[]) => RegExp {
  return (source, ...parts) => new RegExp(String.raw(source, ...parts).replace(/\n\s*/g, ""), flags);
}

/** Where two finds overlap, the earlier and longer one gives the token and nothing of either is left showing. */
export function replaceFound(text: string, finds: Found[], replace: (found: Found, value: string) => string): string {
  const merged: Found[] = [];
  for (const found of finds.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    const last = merged.at(-1);
    if (last && found.start < last.end) last.end = Math.max(last.end, found.end);
    else merged.push({ ...found });
  }
  let result = "";
  let position = 0;
  for (const found of merged) {
    result += text.slice(position, found.start) + replace(found, text.slice(found.start, found.end));
    position = found.end;
  }
  return result + text.slice(position);
}
