import { toCardinal as german } from "n2words/de-DE";
import { toCardinal as english, toOrdinal } from "n2words/en-GB";
import { toCardinal as spanish } from "n2words/es-ES";
import { toCardinal as french } from "n2words/fr-FR";
import type { Language } from "../../../domain/language.ts";
import { wordSet } from "./phrases.ts";
import { at, isWord, type Token } from "./tokens.ts";

/** A number and the token after its last word. */
export interface Spelt {
  value: number;
  end: number;
}

const SPELLERS: Record<Language, (value: number) => string> = { en: english, es: spanish, fr: french, de: german };

const SCALES = new Map([
  ...same(12, "dozen docena douzaine dutzend"),
  ...same(100, "hundred hundert cent"),
  ...same(1e3, "thousand mil mille tausend"),
  ...same(1e6, "million millions millon millones millionen"),
  ...same(1e9, "billion milliard milliards milliarde milliarden"),
]);

const SMALL = new Map([
  ...same(0, "nought naught"),
  ...same(1, "una une ein eine"),
  ...same(8, "eigth"),
  ...same(12, "twelv zwoelf"),
  ...same(21, "veintiun veintiuna"),
  ...same(40, "fourty"),
  ...same(80, "quatrevingt"),
  ...same(90, "ninty"),
  ...same(100, "cien ciento"),
]);
for (let value = 0; value < 100; value++) {
  for (const spell of Object.values(SPELLERS)) SMALL.set(lettersOf(spell(value)), value);
}
for (let value = 200; value < 1000; value += 100) SMALL.set(lettersOf(spanish(value)), value);

const BEGINNINGS = new Set([...SMALL.keys()].flatMap((word) => [...word].map((_, end) => word.slice(0, end + 1))));

/** "third" is 3, "twentyfirst" is 21. */
export const ORDINALS = new Map<string, number>();
for (let value = 1; value <= 100; value++) ORDINALS.set(lettersOf(toOrdinal(value)), value);

const DENOMINATORS = new Map([
  ...[...ORDINALS].filter(([, value]) => value > 2),
  ...same(2, "half halve medio media mitad demi demie moitie halb halbe halfte"),
  ...same(3, "tercio tier drittel"),
  ...same(4, "quarter cuarto quart viertel"),
  ...same(5, "quinto cinquieme funftel"),
  ...same(6, "sexto sixieme sechstel"),
  ...same(7, "septimo septieme siebtel"),
  ...same(8, "octavo huitieme achtel"),
  ...same(9, "noveno neuvieme neuntel"),
  ...same(10, "decimo dixieme zehntel"),
  ...same(12, "doceavo douzieme zwolftel twelth"),
  ...same(100, "hundredth centesimo centieme hundertstel"),
  ...same(1000, "thousandth milesimo millieme tausendstel"),
]);

/** Where a long number written as one word comes apart: "zweihundertdrei". */
const JOINED_SCALE = /(hundert|tausend)(?:und)?/;
export const AND = wordSet("and y et und &");

/** The number that these words open with. */
export function speltIn(words: string[]): Spelt | null {
  const tokens = words.map((text) => ({ text, written: text, joined: false }));
  return spelt(tokens, 0);
}

/** Reads a whole number written in words, in any language of `SPELLERS`. */
export function spelt(tokens: readonly Token[], start: number): Spelt | null {
  let thousands = 0;
  let rest = 0;
  let room = Number.POSITIVE_INFINITY;
  let end = start;
  for (;;) {
    const linked = end > start && (at(tokens, end) === "-" || (room >= 100 && AND.has(at(tokens, end))));
    const next = linked ? end + 1 : end;
    const scale = scaleOf(at(tokens, next)) ?? (end > start && at(tokens, next) === "cents" ? frenchHundreds() : null);
    const small = scale ? null : smallNumber(tokens, next);
    if (
      scale &&
      !AND.has(at(tokens, end)) &&
      rest < Math.max(scale, 100) &&
      (scale < 1000 || thousands % (scale * 1000) === 0)
    ) {
      rest = (rest || 1) * scale;
      if (scale >= 1000) [thousands, rest] = [thousands + rest, 0];
      room = scale === 12 ? 0 : scale;
      end = next + 1;
    } else if (small && small.value < room && (small.value > 0 || end === start)) {
      rest += small.value;
      room = roomAfter(small.value);
      end = small.end;
    } else {
      return end > start ? { value: thousands + rest, end } : null;
    }
  }

  function frenchHundreds(): number | null {
    return rest < 10 && at(tokens, end - 1) === french(rest) && rest !== 6 ? 100 : null;
  }
}

export function inWords(value: number, language: Language): string {
  return (SPELLERS[language] ?? String)(value);
}

export function scaleOf(word: string): number | undefined {
  return SCALES.get(word);
}

/** 4 for "quarter" or "quarters". */
export function denominatorOf(word: string): number | undefined {
  return DENOMINATORS.get(word) ?? (word.endsWith("s") ? DENOMINATORS.get(word.slice(0, -1)) : undefined);
}

/** The letters alone, so that "quatre-vingt-un" and "quatre vingt un" are the same. */
export function lettersOf(text: string): string {
  return text
    .toLowerCase()
    .replaceAll("ß", "ss")
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]|[^\p{L}\p{M}]/gu, "")
    .normalize("NFC");
}

/** How big the next part may be: "doscientos" takes up to 99, "fourty" up to 9, "twelve" nothing. */
function roomAfter(value: number): number {
  if (value >= 100 && value % 100 === 0) return 100;
  return value >= 20 && value % 10 === 0 ? 10 : 0;
}

function smallNumber(tokens: readonly Token[], start: number): Spelt | null {
  let longest: Spelt | null = null;
  let letters = "";
  for (let index = start; index < tokens.length; index++) {
    const word = at(tokens, index);
    if (word === "-" && letters) continue;
    letters += word;
    if (!isWord(word) || !BEGINNINGS.has(letters)) break;
    const value = SMALL.get(letters);
    // Only tens and units join up: "do ce" and "on ce" are not numbers.
    if (value !== undefined && (index === start || value > 16)) longest = { value, end: index + 1 };
  }
  const compound = longest ? null : joinedNumber(at(tokens, start));
  return compound ? { value: compound, end: start + 1 } : longest;
}

function joinedNumber(word: string): number | null {
  if (word.length > 80 || !JOINED_SCALE.test(word)) return null;
  const parts = word.split(JOINED_SCALE).filter(Boolean);
  if (parts.length < 2 || parts.some((part) => !SMALL.has(part) && !SCALES.has(part))) return null;
  return speltIn(parts)?.value ?? null;
}

function same(value: number, words: string): [string, number][] {
  return words.split(" ").map((word) => [word, value]);
}
