import { DateTime } from "luxon";
import type { Family } from "../../domain/family.ts";
import type { Language, Translated } from "../../domain/language.ts";
import type { CalendarEvent } from "../../store/events.ts";

// A day is YYYY-MM-DD on the family's own calendar. Counting in days, not hours, is what survives daylight saving.

export type Timing = Pick<CalendarEvent, "day" | "lastDay" | "time" | "weekly">;

export const DAY_FORMAT = "yyyy-MM-dd";
export const TIME_FORMAT = "HH:mm";

const LOCALES: Translated = { en: "en-GB", es: "es", fr: "fr", de: "de" };
const DATE_FORMATS: Translated = {
  en: "cccc d MMMM yyyy",
  es: "cccc d 'de' MMMM 'de' yyyy",
  fr: "cccc d MMMM yyyy",
  de: "cccc, d. MMMM yyyy",
};
const JOINERS: Translated<{ at: string; to: string; weekly: string }> = {
  en: { at: "at", to: "to", weekly: "every week" },
  es: { at: "a las", to: "hasta el", weekly: "cada semana" },
  fr: { at: "à", to: "au", weekly: "chaque semaine" },
  de: { at: "um", to: "bis", weekly: "jede Woche" },
};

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

/** The first day on or after `from` that something is on. */
export function nextDayOf({ day, weekly }: Timing, from: string): string {
  return weekly && day < from ? addDays(day, 7 * Math.ceil(daysBetween(day, from) / 7)) : day;
}

export function inTimeOrder(a: Timing, b: Timing): number {
  return `${a.day} ${a.time ?? ""}`.localeCompare(`${b.day} ${b.time ?? ""}`);
}

/** Each time that these events are on between two days, both included, with `day` set to that time's. */
export function occurrences(events: CalendarEvent[], first: string, last: string): CalendarEvent[] {
  const found: CalendarEvent[] = [];
  for (const event of events) {
    for (let day = nextDayOf(event, first); day <= last; day = addDays(day, 7)) {
      if ((event.lastDay ?? day) >= first) found.push({ ...event, day });
      if (!event.weekly) break;
    }
  }
  return found.sort(inTimeOrder);
}

export function spellDay(day: string, language: Language): string {
  return dateOf(day).toFormat(DATE_FORMATS[language], { locale: LOCALES[language] });
}

export function spellTiming({ day, lastDay, time, weekly }: Timing, language: Language): string {
  const { at, to, weekly: everyWeek } = JOINERS[language];
  const start = time ? `${spellDay(day, language)} ${at} ${time}` : spellDay(day, language);
  const span = lastDay ? `${start} ${to} ${spellDay(lastDay, language)}` : start;
  return weekly ? `${span}, ${everyWeek}` : span;
}

export function describeEvent(event: CalendarEvent, language: Language): string {
  return `${event.title}: ${spellTiming(event, language)}`;
}
