import type { Language } from "../domain/language.ts";
import { remembering } from "../domain/remembering.ts";
import { oneHeard } from "./maths/phrases.ts";

// 1.250 is one and a quarter in England, and over a thousand in Germany. Stored statements are in plain notation,
// which has a point for decimals, so a family's numbers are changed on the way in and on the way out.

export interface Locale {
  language: Language;
  /** "DE". Mexico and Switzerland write numbers differently from Spain and Germany. */
  country?: string | null;
}

export interface DoubtfulNumber {
  written: string;
  asWhole: string;
  asDecimal: string;
}

/** One mark with three digits after it. Every other number reads the same everywhere. */
const TWO_WAYS = /(?<![\d.,])[1-9]\d{0,2}[.,]\d{3}(?![.,]?\d)/g;
const GROUPED_BY_DOTS = /(?<![\d.,])[1-9]\d{0,2}(?:(?:\.\d{3}){2,}(?:,\d+)?|\.\d{3},\d+)(?![.,]?\d)/g;
const POINT_AS_DECIMAL = /(?<![\d.,])(?:\d+\.(?:\d\d?|\d{4,})|0\.\d{3})(?![.,]?\d)/;
const NOT_ENGLISH = new RegExp(String.raw`\b${oneHeard("heard-sum-not-in-english")}\b`, "i");

const marksFor = remembering(16, (tag) => {
  const parts = new Intl.NumberFormat(tag).formatToParts(1234567.5);
  const markOf = (kind: string): string | undefined => parts.find(({ type }) => type === kind)?.value;
  return { group: markOf("group"), decimal: markOf("decimal") };
});

function marksOf({ language, country }: Locale): ReturnType<typeof marksFor> {
  // English sums are written the English way, wherever the family lives.
  return marksFor(language !== "en" && /^[a-z]{2}$/i.test(country ?? "") ? `${language}-${country}` : language);
}

/** What a mark means to this family, or null if they use it for neither. */
function meaningOf(number: string, locale: Locale): "whole" | "decimal" | null {
  const { group, decimal } = marksOf(locale);
  const mark = number.replace(/\d/g, "");
  return mark === decimal ? "decimal" : mark === group ? "whole" : null;
}

function asWhole(number: string): string {
  return number.replace(/[.,]/, "");
}

/** The first number that even the family's locale does not settle. The child should be asked which they mean. */
export function doubtfulNumber(text: string, locale: Locale): DoubtfulNumber | null {
  // Someone who writes 3.5 may not mean thousands by 1.250.
  const usesPoint = POINT_AS_DECIMAL.test(text);
  const written = text.match(TWO_WAYS)?.find((number) => {
    const meaning = meaningOf(number, locale);
    return meaning === null || (meaning === "whole" && number.includes(".") && usesPoint);
  });
  if (!written) return null;
  return { written, asWhole: asWhole(written), asDecimal: inLocalNumbers(written.replace(",", "."), locale) };
}

/** The text with its numbers in plain notation. Null if one is in doubt. An English locale says nothing about a German question. */
export function inPlainNumbers(text: string, locale?: Locale): string | null {
  const ungrouped = text.replace(GROUPED_BY_DOTS, (number) => number.replaceAll(".", ""));
  const expectsEnglish = (locale?.language ?? "en") === "en";
  if (expectsEnglish && NOT_ENGLISH.test(text) && ungrouped.match(TWO_WAYS)) return null;
  if (!locale) return ungrouped;
  if (doubtfulNumber(ungrouped, locale)) return null;
  return ungrouped.replace(TWO_WAYS, (number) =>
    meaningOf(number, locale) === "whole" ? asWhole(number) : number.replace(",", "."),
  );
}

/** A reply as the family would mean it, then as it could be meant elsewhere. Empty if it can be read only one way. */
export function readingsOf(reply: string, locale: Locale): string[] {
  if (!reply.match(TWO_WAYS) || doubtfulNumber(reply, locale)) return [];
  // With a zero in front, 01.250 can only be a decimal.
  const read = (wholes: string): string =>
    reply.replace(TWO_WAYS, (number) =>
      meaningOf(number, locale) === wholes ? asWhole(number) : `0${number.replace(",", ".")}`,
    );
  return [read("whole"), read("decimal")];
}

/** Plain notation, written the family's way. */
export function inLocalNumbers(text: string, locale: Locale): string {
  return marksOf(locale).decimal === "," ? text.replace(/(?<=\d)\.(?=\d)/g, ",") : text;
}
