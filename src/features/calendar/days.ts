import { DateTime } from "luxon";
import type { Family } from "../../domain/family.ts";
import type { Language } from "../../domain/language.ts";
import { say } from "../../domain/words.ts";
import type { CalendarEvent } from "../../store/events.ts";

// A day is YYYY-MM-DD on the family's own calendar. Counting in days, not hours, is what survives daylight saving.

export type Timing = Pick<CalendarEvent, "day" | "lastDay" | "time" | "endTime" | "weekly" | "skipped">;

export const DAY_FORMAT = "yyyy-MM-dd";
export const TIME_FORMAT = "HH:mm";
export const MOST_IMPORTED = 1000;

export function familyTime({ settings }: Family, now: Date): DateTime {
  return DateTime.fromJSDate(now, { zone: settings.timeZone });
}

export function todayFor(family: Family, now: Date): string {
  return familyTime(family, now).toFormat(DAY_FORMAT);
}

export function dateOf(day: string): DateTime {
  return DateTime.fromISO(day, { zone: "utc" });
}

export function addDays(day: string, days: number): string {
  return dateOf(day).plus({ days }).toFormat(DAY_FORMAT);
}

export function daysBetween(first: string, last: string): number {
  return dateOf(last).diff(dateOf(first), "days").days;
}

export function momentOf({ settings }: Family, day: string, time: string): DateTime {
  return DateTime.fromISO(`${day}T${time}`, { zone: settings.timeZone });
}

/** `weekday` is 1 for Monday. */
export function inWeekOf(day: string, weekday: number): string {
  return addDays(day, weekday - dateOf(day).weekday);
}

/** The first day on or after `from` that something is on. For a repeat that has ended, it is after `lastDay`. */
export function nextDayOf({ day, weekly, skipped }: Timing, from: string): string {
  let next = weekly && day < from ? addDays(day, 7 * Math.ceil(daysBetween(day, from) / 7)) : day;
  while (skipped.includes(next)) next = addDays(next, 7);
  return next;
}

/** One date of a repeat, as an event of its own. */
export function onlyOn(event: CalendarEvent, day: string): CalendarEvent {
  return { ...event, day, lastDay: null, weekly: false, skipped: [] };
}

export function inTimeOrder(a: Timing, b: Timing): number {
  return `${a.day} ${a.time ?? ""}`.localeCompare(`${b.day} ${b.time ?? ""}`);
}

/** Each time that these events are on between two days, both included, with `day` set to that time's. */
export function occurrences(events: CalendarEvent[], first: string, last: string): CalendarEvent[] {
  const found = events.filter(({ weekly, day, lastDay }) => !weekly && day <= last && (lastDay ?? day) >= first);
  for (const event of events.filter(({ weekly }) => weekly)) {
    const end = event.lastDay && event.lastDay < last ? event.lastDay : last;
    for (let day = nextDayOf(event, first); day <= end; day = nextDayOf(event, addDays(day, 1))) {
      found.push({ ...onlyOn(event, day), weekly: true });
    }
  }
  return found.sort(inTimeOrder);
}

export function spellDay(day: string, language: Language, format = "calendar-date-format"): string {
  return dateOf(day).toFormat(say(language, format), { locale: language });
}

function spellWithTime(day: string, time: string | null, language: Language): string {
  return time ? say(language, "calendar-at", { day: spellDay(day, language), time }) : spellDay(day, language);
}

export function spellTiming({ day, lastDay, time, endTime, weekly, skipped }: Timing, language: Language): string {
  if (lastDay && !weekly) {
    const [first, last] = [spellWithTime(day, time, language), spellWithTime(lastDay, endTime, language)];
    return say(language, "calendar-stretch", { first, last });
  }
  const start = spellWithTime(day, time && endTime ? `${time}–${endTime}` : time, language);
  if (!weekly) return start;
  const repeat = lastDay
    ? say(language, "calendar-weekly-until", { start, last: spellDay(lastDay, language) })
    : say(language, "calendar-weekly", { start });
  const gaps = skipped.filter((each) => each >= day).map((each) => spellDay(each, language, "date-day-month"));
  return gaps.length > 0 ? say(language, "calendar-except", { repeat, gaps: gaps.join(", ") }) : repeat;
}

export function describeEvent(event: Timing & { title: string }, language: Language): string {
  return `${event.title}: ${spellTiming(event, language)}`;
}
