import { DateTime } from "luxon";
import { PlainError } from "../../domain/errors.ts";

export interface Period {
  from: DateTime;
  /** Not included. */
  until: DateTime;
}

type Unit = "day" | "week" | "month" | "year";

const UNITS: Unit[] = ["day", "week", "month", "year"];
const FILLER = ["the", "for", "from", "in", "on", "of"];
/** "30 days", "last 2 weeks", "7d". */
const RECENT = /^(?:last |past )?(?<count>\d{1,3}) ?(?<unit>d|w|m|y)(?:ay|eek|onth|ear)?s?$/;
const RANGE = / to | until | - | ?\.\. ?/;
const ORDINAL = /(?<=\d)(?:st|nd|rd|th)\b/g;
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

function readNumericDate(text: string, now: DateTime): Period | null {
  const [, first, second, year] = text.match(DAY_AND_MONTH)?.map(Number) ?? [];
  if (year === undefined) return null;
  const [date, other] = [
    { year, month: second, day: first },
    { year, month: first, day: second },
  ]
    .map((fields) => DateTime.fromObject(fields, { zone: now.zone, locale: "en" }))
    .filter(({ isValid }) => isValid);
  if (date && other && first !== second) {
    const readings = [date, other].map((reading) => reading.toFormat("d MMMM yyyy"));
    throw new PlainError(`${text} could be ${readings.join(" or ")}. Please write the month's name.`);
  }
  return date ? whole("day", date) : null;
}

function readDate(text: string, now: DateTime): Period | null {
  for (const [unit, formats] of DATE_FORMATS) {
    for (const format of formats) {
      // With no year, it is the last time that date came round.
      const years = format.includes("yyyy") ? [""] : [` ${now.year}`, ` ${now.year - 1}`];
      const date = years
        .map((year) =>
          DateTime.fromFormat(text + year, year ? `${format} yyyy` : format, { zone: now.zone, locale: "en" }),
        )
        .find((reading) => reading.isValid && (years.length === 1 || reading <= now));
      if (date) return whole(unit, date);
    }
  }
  return readNumericDate(text, now);
}

/** Null unless `words` name a period. `now` is in the family's time zone. */
export function readPeriod(words: string[], now: DateTime): Period | null {
  const meant = words.map((word) => word.toLowerCase()).filter((word) => !FILLER.includes(word));
  const text = meant.join(" ").replace(ORDINAL, "");
  const ends = text.replace(/^since (.*)/, "$1 to today").split(RANGE);
  if (ends.length > 2) return null;
  const [start = "", end = start] = ends;
  const first = readRelative(start, now) ?? readDate(start, now);
  if (!first) return null;
  const past = readRelative(end, now) ?? readDate(end, now);
  // In the middle of January, "1 January to 31 January" ends on a day still to come.
  const isAhead = past && past.until <= first.from && first.from.year === now.year;
  const last = isAhead ? (readDate(end, now.endOf("year")) ?? past) : past;
  if (!last) return null;
  if (first.from >= last.until) throw new PlainError("That period ends before it starts. Put the earlier date first.");
  return { from: first.from, until: last.until };
}

export function describePeriod({ from, until }: Period): string {
  const days = [from, until.minus({ days: 1 })].map((day) => day.setLocale("en").toFormat("d MMMM yyyy"));
  return [...new Set(days)].join(" to ");
}
