import type { ParsedComponents, ParsedResult } from "chrono-node";
import { DateTime } from "luxon";
import { LANGUAGES, type Language } from "../../domain/language.ts";
import { matchesIn } from "../../domain/matches.ts";
import type { Request } from "../feature.ts";
import * as Words from "./date-words.ts";
import { addDays, DAY_FORMAT, dateOf, familyTime, inWeekOf, TIME_FORMAT } from "./days.ts";

export interface Speaker extends Pick<Request, "ctx" | "person" | "family" | "language" | "text"> {
  /** Words that stand where only a name can, as in "remind Will to…". */
  who?: string | undefined;
}

/** Everything that some words about a date could mean. More than one day or time is a question to ask. */
export interface When {
  days: string[];
  times: string[];
  endTimes: string[];
  /** 1 for Monday, when nothing but a weekday was said, so that another date can settle which week. */
  weekday: number | null;
  weekly: boolean;
  /** The second half of "Tuesday to Thursday": the end of a stretch, or where something moves to. */
  to: When | null;
  /** In days, from "for 3 days". */
  lasts: number | null;
  /** It follows a word such as "to", so all of it is where something moves to. */
  isDestination: boolean;
  /** It follows "until" and gives no start. */
  isOnlyEnd: boolean;
  /** `vague` names no one real day. `repeat` is a pattern other than one day each week. `end` has no clear last day. */
  fault: "vague" | "repeat" | "end" | null;
}

export interface Found {
  rest: string;
  when: When;
}

const UNSAID: When = {
  days: [],
  times: [],
  endTimes: [],
  weekday: null,
  weekly: false,
  to: null,
  lasts: null,
  isDestination: false,
  isOnlyEnd: false,
  fault: null,
};

/** A date with no year that went by this recently is a slip or old news, not a plan for next year. */
const RECENT_DAYS = 30;
/** "sun" and "sat" are days only with a word in front; a time is a time only with more than a bare number. */
const TOO_LITTLE = /^(?:\p{L}{1,3}|[\d\s/.-]{1,7}|(?:for|within) .*)$/iu;
const TWENTY_FOUR_HOUR = /(?:^|\D)0\d[:.h]/;

/** A sentence from which the words about time are taken one by one. */
class Sentence {
  text: string;

  constructor(text: string) {
    this.text = text;
  }

  take(words: RegExp): string[] | null {
    const [match] = matchesIn(this.text, words);
    this.text = this.text.replace(words, Words.MARK);
    return match ?? null;
  }

  takeParsed(results: ParsedResult[]): void {
    for (const { text } of results) this.text = this.text.replace(text, Words.MARK);
  }
}

function saysSomething({ start, text }: ParsedResult): boolean {
  const isKnown = start.isCertain("day") || start.isCertain("weekday") || start.isCertain("hour");
  return isKnown && !TOO_LITTLE.test(text.trim());
}

/** Chrono ignores time zones, so it is given the family's wall clock as if that were UTC. */
async function parse(text: string, language: Language, now: DateTime): Promise<ParsedResult[]> {
  const chrono = await import("chrono-node");
  const reference = { instant: now.setZone("utc", { keepLocalTime: true }).toJSDate(), timezone: 0 };
  const length = (results: ParsedResult[]): number => results.reduce((sum, result) => sum + result.text.length, 0);
  const known: Partial<Record<string, unknown>> = chrono;
  return [...new Set([language, ...LANGUAGES])]
    .flatMap((each) => (known[each] as typeof chrono.en | undefined) ?? [])
    .map(({ casual }) => casual.parse(text, reference).filter(saysSomething))
    .reduce((best, results) => (length(results) > length(best) ? results : best));
}

function realDay(today: string, day: number, month: number, year: number | null): string[] {
  const thisYear = dateOf(today).year;
  const years = year === null ? [thisYear - 1, thisYear, thisYear + 1] : [year < 100 ? 2000 + year : year];
  const dates = years.map((each) => DateTime.utc(each, month, day)).filter((date) => date.isValid);
  const days = dates.map((date) => date.toFormat(DAY_FORMAT));
  return days.filter((each) => year !== null || each >= addDays(today, -RECENT_DAYS)).slice(0, 1);
}

/** Whether the day or the month comes first there. Where dates start with the year, people write both. */
function firstInDates(country: string | null): string | undefined {
  if (!country || !/^[a-z]{2}$/i.test(country)) return undefined;
  const { language } = new Intl.Locale(`und-${country}`).maximize();
  return new Intl.DateTimeFormat(`${language}-${country}`).formatToParts(0)[0]?.type;
}

function numericDays([, first, second, year]: string[], today: string, country: string | null): string[] {
  const dayFirst = realDay(today, Number(first), Number(second), year ? Number(year) : null);
  const monthFirst = realDay(today, Number(second), Number(first), year ? Number(year) : null);
  const order = firstInDates(country);
  if (order === "day" && dayFirst.length > 0) return dayFirst;
  return order === "month" && monthFirst.length > 0 ? monthFirst : [...new Set([...dayFirst, ...monthFirst])];
}

function dayOfMonth(day: number, today: string): string[] {
  const coming = Array.from({ length: 62 }, (_, ahead) => addDays(today, ahead));
  return coming.filter((each) => dateOf(each).day === day).slice(0, 1);
}

function namedDay(parts: ParsedComponents, today: string): string[] {
  const year = parts.isCertain("year") ? parts.get("year") : null;
  return realDay(today, Number(parts.get("day")), Number(parts.get("month")), year);
}

/** `weekday` is 1 for Monday. People disagree about "next Friday" while this week still has one. */
function weekdayDays(weekday: number, today: string, said: "plain" | "this" | "next" | "next week"): string[] {
  const inThisWeek = inWeekOf(today, weekday);
  const inNextWeek = addDays(inThisWeek, 7);
  if (said === "next week" || inThisWeek < today) return [inNextWeek];
  if (inThisWeek === today && said === "next") return [inNextWeek];
  const isUnclear = said === "next" || (said === "plain" && inThisWeek === today);
  return isUnclear ? [inThisWeek, inNextWeek] : [inThisWeek];
}

/** No child has a lesson at 4 in the morning, but 7 could be either. */
function timesOf(start: ParsedComponents, text: string, half: "am" | "pm" | null): string[] {
  const hour = Number(start.get("hour"));
  const at = (...hours: number[]): string[] =>
    hours.map((each) => DateTime.utc(2000, 1, 1, each, start.get("minute") ?? 0).toFormat(TIME_FORMAT));
  if (hour === 0 || hour >= 12 || start.isCertain("meridiem") || TWENTY_FOUR_HOUR.test(text)) return at(hour);
  if (half) return at(half === "am" ? hour : hour + 12);
  if (hour <= 6) return at(hour + 12);
  return hour <= 8 ? at(hour, hour + 12) : at(hour);
}

/** The end of a range that chrono reads as a whole, such as "12 to 16 April" or "Fri-Sun". */
function endOf({ start, end, text }: ParsedResult, today: string): When | null {
  if (!end) return null;
  const differs = (part: "day" | "month" | "weekday"): boolean =>
    end.isCertain(part) && end.get(part) !== start.get(part);
  const times = end.isCertain("hour") ? timesOf(end, text, null) : [];
  if (end.isCertain("day")) return { ...UNSAID, times, days: namedDay(end, today) };
  const weekday = differs("weekday") ? end.get("weekday") || 7 : null;
  const days = weekday ? weekdayDays(weekday, today, "this") : [];
  return { ...UNSAID, times, days, weekday, fault: days.length + times.length === 0 ? "end" : null };
}

export async function findOneDate(speaker: Speaker, text: string, surelyDate: boolean): Promise<Found> {
  const now = familyTime(speaker.family, speaker.ctx.clock.now());
  const today = now.toFormat(DAY_FORMAT);
  const sentence = new Sentence(text);
  const otherRepeat = sentence.take(Words.OTHER_REPEAT);
  const weekly = sentence.take(Words.WEEKLY) !== null;
  const length = sentence.take(Words.LENGTH);
  const morning = sentence.take(Words.MORNING) && "am";
  const half = sentence.take(Words.LATER_IN_DAY) ? "pm" : morning;
  const weeksOn = sentence.take(Words.WEEK_AFTER) ? 7 : 0;
  const nextWeek = sentence.take(Words.NEXT_WEEK) && "next week";
  const next = sentence.take(Words.NEXT) && "next";
  const isVague = sentence.take(Words.VAGUE) !== null;
  const numeric = sentence.take(Words.NUMERIC_DATE) ?? (surelyDate ? sentence.take(Words.ANY_NUMERIC_DATE) : null);
  const ordinal = sentence.take(Words.DAY_OF_MONTH);
  const results = await parse(sentence.text, speaker.language, now);
  sentence.takeParsed(results);

  const [dated, otherDate] = results.filter(({ start }) => start.isCertain("day"));
  const [weekdayed, otherWeekday] = results.filter(({ start }) => start.isCertain("weekday"));
  const timed = results.find(({ start }) => start.isCertain("hour"));
  const weekday = weekdayed ? weekdayed.start.get("weekday") || 7 : null;
  const isThis = weekly || weeksOn > 0 || Words.THIS.test(weekdayed?.text ?? "");
  const byWeekday = weekday ? weekdayDays(weekday, today, nextWeek ?? next ?? (isThis ? "this" : "plain")) : [];
  const byDate = [
    ...(numeric ? numericDays(numeric, today, speaker.family.settings.country) : []),
    ...(ordinal ? dayOfMonth(Number(ordinal[1]), today) : []),
    ...(dated ? namedDay(dated.start, today) : []),
  ];
  // "Friday 12 March" settles itself when the two agree, and is asked about when they do not.
  const agreed = byDate.filter((day) => dateOf(day).weekday === weekday);
  const repeatsFrom = weekly && weekday ? byDate.flatMap((day) => weekdayDays(weekday, day, "this")) : [];
  const days = [agreed, repeatsFrom].find(({ length }) => length > 0) ?? [...byDate, ...byWeekday];

  const [to = null] = results.flatMap((result) => endOf(result, today) ?? []);
  const looksBack = results.some((result) => result.text.match(Words.PAST));
  const isUnreal = (numeric !== null || ordinal !== null) && byDate.length === 0;
  const isTwoDays = otherDate !== undefined || otherWeekday !== undefined;
  const isUnclear = isVague || isUnreal || isTwoDays || looksBack || (nextWeek !== null && days.length === 0);
  const when: When = {
    ...UNSAID,
    endTimes: timed && to ? to.times : [],
    days: days.map((day) => addDays(day, weeksOn)),
    times: timed ? timesOf(timed.start, timed.text, half) : [],
    weekday: byDate.length === 0 && !nextWeek && !next && weeksOn === 0 ? weekday : null,
    weekly,
    to,
    lasts: length && Words.daysIn(length),
    fault: otherRepeat || (weekly && isTwoDays) ? "repeat" : (to?.fault ?? null),
  };
  if (isUnclear) when.fault ??= "vague";
  return { rest: sentence.text.replace(Words.MARKS, Words.MARK), when };
}
