import { DateTime } from "luxon";
import { spellDate } from "../../domain/dates.ts";
import { PlainError } from "../../domain/errors.ts";
import type { Language } from "../../domain/language.ts";
import { heard, phrase, say } from "../../domain/words.ts";

export interface Period {
  from: DateTime;
  /** Not included. */
  until: DateTime;
}

type Unit = "day" | "week" | "month" | "year";

const UNITS: Unit[] = ["day", "week", "month", "year"];
/** Each has a `heard-period-` message, and the rest of this file reads only these English words. */
const KEYWORDS = [...UNITS, "today", "yesterday", "this", "last", "since", "to"];
const LAST_COMES_AFTER = /^((?:\d+ )?(?:day|week|month|year)) last$/;
/** "30 days", "last 2 weeks", "7d". */
const RECENT = /^(?:last |past )?(?<count>\d{1,3}) ?(?<unit>d|w|m|y)(?:ay|eek|onth|ear)?s?$/;
const RANGE = / to | - | ?\.\. ?/;
const ORDINAL = /(?<=\d)(?:(?:st|nd|rd|th|er)\b|\.(?= \p{L}))/gu;
const DAY_AND_MONTH = /^(\d{1,2})[/.-](\d{1,2})[/.-](\d{4})$/;

function spellings(...formats: string[]): string[] {
  return formats.flatMap((format) => [format, format.replace("MMMM", "MMM")]);
}

const DATE_FORMATS: [Unit, string[]][] = [
  ["year", ["yyyy"]],
  ["month", spellings("yyyy-M", "yyyy/M", "M/yyyy", "MMMM yyyy", "MMMM")],
  ["day", spellings("yyyy-M-d", "yyyy/M/d", "d MMMM yyyy", "MMMM d yyyy", "d MMMM", "MMMM d")],
];

function whole(unit: Unit, within: DateTime): Period {
  const from = within.startOf(unit);
  return { from, until: from.plus({ [unit]: 1 }) };
}

function readRelative(text: string, now: DateTime): Period | null {
  if (text === "today") return whole("day", now);
  if (text === "yesterday") return whole("day", now.minus({ days: 1 }));
  for (const unit of UNITS) {
    if (text === `this ${unit}`) return whole(unit, now);
    if (text === `last ${unit}`) return whole(unit, now.minus({ [unit]: 1 }));
    if (text === unit || text === `past ${unit}`) return readRelative(`1 ${unit}`, now);
  }
  const recent = text.match(RECENT)?.groups;
  const unit = UNITS.find((name) => name[0] === recent?.unit);
  if (!unit) return null;
  const { until } = whole("day", now);
  return { from: until.minus({ [unit]: Number(recent?.count) }), until };
}

function readNumericDate(text: string, now: DateTime, language: Language): Period | null {
  const [, first, second, year] = text.match(DAY_AND_MONTH)?.map(Number) ?? [];
  if (year === undefined) return null;
  const [date, other] = [
    { year, month: second, day: first },
    { year, month: first, day: second },
  ]
    .map((fields) => DateTime.fromObject(fields, { zone: now.zone, locale: "en" }))
    .filter(({ isValid }) => isValid);
  if (date && other && first !== second) {
    const readings = [date, other].map((reading) => spellDate(language, reading, "day-month-year"));
    const dates = new Intl.ListFormat(language, { type: "disjunction" }).format(readings);
    throw new PlainError(phrase("records-two-dates", { text, dates }));
  }
  return date ? whole("day", date) : null;
}

function readSpeltDate(text: string, now: DateTime, locale: Language): Period | null {
  for (const [unit, formats] of DATE_FORMATS) {
    for (const format of formats) {
      // With no year, it is the last time that date came round.
      const years = format.includes("yyyy") ? [""] : [` ${now.year}`, ` ${now.year - 1}`];
      const date = years
        .map((year) => DateTime.fromFormat(text + year, year ? `${format} yyyy` : format, { zone: now.zone, locale }))
        .find((reading) => reading.isValid && (years.length === 1 || reading <= now));
      if (date) return whole(unit, date);
    }
  }
  return null;
}

function readDate(text: string, now: DateTime, language: Language): Period | null {
  return readSpeltDate(text, now, language) ?? readSpeltDate(text, now, "en") ?? readNumericDate(text, now, language);
}

function inKeywords(words: string[]): string {
  const meant = words.map((word) => word.toLowerCase()).filter((word) => !heard("heard-period-filler").includes(word));
  const english = meant.map((word) => KEYWORDS.find((key) => heard(`heard-period-${key}`).includes(word)) ?? word);
  return english
    .join(" ")
    .replace(ORDINAL, "")
    .replace(LAST_COMES_AFTER, "last $1")
    .replace(/^(\d+) last /, "last $1 ");
}

/** Null unless `words` name a period. `now` is in the family's time zone. */
export function readPeriod(words: string[], now: DateTime, language: Language): Period | null {
  const ends = inKeywords(words)
    .replace(/^since (.*)/, "$1 to today")
    .split(RANGE);
  if (ends.length > 2) return null;
  const [start = "", end = start] = ends;
  const first = readRelative(start, now) ?? readDate(start, now, language);
  if (!first) return null;
  const past = readRelative(end, now) ?? readDate(end, now, language);
  // In the middle of January, "1 January to 31 January" ends on a day still to come.
  const isAhead = past && past.until <= first.from && first.from.year === now.year;
  const last = isAhead ? (readDate(end, now.endOf("year"), language) ?? past) : past;
  if (!last) return null;
  if (first.from >= last.until) throw new PlainError(phrase("records-backwards"));
  return { from: first.from, until: last.until };
}

export function describePeriod({ from, until }: Period, language: Language): string {
  const first = spellDate(language, from, "day-month-year");
  const last = spellDate(language, until.minus({ days: 1 }), "day-month-year");
  return first === last ? first : say(language, "records-range", { from: first, to: last });
}
