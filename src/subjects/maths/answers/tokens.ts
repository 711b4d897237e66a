import { matchesIn } from "../../../domain/matches.ts";
import { remembering } from "../../../domain/remembering.ts";
import { readableMaths } from "../readable.ts";

/** A word, a run of digits, a line break or one sign. */
export interface Token {
  /** In lower case, without accents or apostrophes. */
  text: string;
  /** With its capitals. */
  written: string;
  /** No space stands between it and the token before. */
  joined: boolean;
}

const INVISIBLE = /\p{Cf}|\p{Default_Ignorable_Code_Point}|\u20e3/gu;
const ACCENT = /[\u0300-\u0337\u0339-\u036f]/g;
const RAISED_DIGITS = /(?<=[\p{L}\d)])[⁰¹²³⁴⁵⁶⁷⁸⁹⁻ⁿ]+(?![⁄/][₀-₉])/gu;
const FRACTION_SIGN = /[¼-¾⅐-⅞]/g;
const FOREIGN_DIGIT = /[^\P{Nd}0-9]/gu;
const ELISION = /\b([ld])'(?=\p{L})/giu;
const APOSTROPHE = /(?<=\p{L})'(?=\p{L})/gu;
const PICTURED = /[❶-➓\u{1f150}-\u{1f169}\u{1f170}-\u{1f189}\u{1f1e6}-\u{1f1ff}]/gu;
const PICTURED_ALPHABETS = [0x1f1e6, 0x1f170, 0x1f150];

const LOOKALIKES: [RegExp, string][] = [
  [/[−–‐‑‒➖]/g, "-"],
  [/[⁄∕]/g, "/"],
  [/[’‘ʼ´]/g, "'"],
  [/[“”„«»]/g, '"'],
  [/[✕✖⋅·∙]/g, "×"],
  [/➕/g, "+"],
  [/➗/g, "÷"],
  [/٫/g, "."],
  [/º/g, "°"],
  [/🔟/gu, "10"],
  [/ß/g, "ss"],
  [/(?<=\d)'(?=\d{3}\b)/g, ","],
  [/(?<=[\w)])\*\*(?=\d)/g, "^"],
  [/\b(\d(?:\.\d+)?)e(-?\d{1,2})\b/gi, "$1×10^$2"],
  [/(?<=\w\w) <3$/g, ""], // A heart.
  [/<=/g, "≤"],
  [/>=/g, "≥"],
  [/[-=]>/g, "→"],
];

const DIGIT_PATTERNS = [
  String.raw`(?<!\d,)[1-9]\d?(?:,\d\d){1,3},\d00(?!,?\d)`, // 2,50,000, as in India
  String.raw`[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?(?!\d)`, // 12,500.5
  String.raw`[1-9]\d{0,2}(?:(?:\.\d{3})+,\d+|(?:\.\d{3}){2,}(?!\d))`, // 12.500,5
  String.raw`(?<!\d\.)\d+\.\d+(?!\.?\d)`,
  String.raw`(?<!\d,)\d+,\d+(?![.,]?\d)`, // 0,75 but not 3,4,5
  String.raw`(?<![\p{L}\d.])\.\d+`,
  String.raw`\d+`,
];
const TOKEN = new RegExp([...DIGIT_PATTERNS, String.raw`π|[^\P{L}π][\p{L}\p{M}]*|\n|\S`].join("|"), "gu");

/** One spelling for everything that looks alike on a screen: fonts, scripts' digits, markup and accents. */
export const tidy: (text: string) => string = remembering(64, (text) => {
  let tidied = readableMaths(text.replace(INVISIBLE, ""))
    .replace(RAISED_DIGITS, "^$&")
    .replace(FRACTION_SIGN, " $&")
    .replace(PICTURED, unpictured);
  const plain = (): string => LOOKALIKES.reduce((sofar, [from, to]) => sofar.replace(from, to), tidied);
  // Unicode's own folding both destroys some lookalikes and makes others, so they are replaced on each side of it.
  tidied = plain().normalize("NFKD").replace(ACCENT, "").normalize("NFC");
  return plain().replace(FOREIGN_DIGIT, digitOf).replace(ELISION, "$1 ").replace(APOSTROPHE, "");
});

export function tokenise(text: string): Token[] {
  let end = -1;
  return matchesIn(tidy(text), TOKEN).map((match) => {
    const joined = match.index === end;
    end = match.index + match[0].length;
    return { text: match[0].toLowerCase(), written: match[0], joined };
  });
}

/** The tokens from `from` up to `to`, spaced as they were written. */
export function textOf(tokens: readonly Token[], from = 0, to = tokens.length): string {
  return tokens
    .slice(from, to)
    .map((token, index) => (token.joined || index === 0 ? token.text : ` ${token.text}`))
    .join("");
}

/** The text of one token, or "" beyond either end. */
export function at(tokens: readonly Token[], index: number): string {
  return tokens[index]?.text ?? "";
}

export function isWord(text: string): boolean {
  return /^\p{L}/u.test(text);
}

export function isDigits(text: string): boolean {
  return /^\.?\d/.test(text);
}

/** True at the ends of the text as well. */
export function endsSentence(text: string): boolean {
  return text === "" || ".!?\n¿¡".includes(text);
}

function unpictured(picture: string): string {
  const code = picture.codePointAt(0) ?? 0;
  const alphabet = PICTURED_ALPHABETS.find((first) => code >= first);
  return alphabet ? String.fromCharCode(65 + code - alphabet) : String(((code - 0x2776) % 10) + 1);
}

/** Unicode keeps every script's digits in runs of ten, from zero up. */
function digitOf(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let offset = 0;
  while (/\p{Nd}/u.test(String.fromCodePoint(code - offset - 1))) offset++;
  return String(offset % 10);
}
