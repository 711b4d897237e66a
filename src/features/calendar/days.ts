import { DateTime } from "luxon";
import type { Family } from "../../domain/family.ts";
import type { Language, Translated } from "../../domain/language.ts";
import type { CalendarEvent } from "../../store/events.ts";

// A day is YYYY-MM-DD on the family's own calendar. Counting in days, not hours, is what survives daylight saving.

export type Timing = Pick<CalendarEvent, "day" | "lastDay" | "time" | "weekly" | "skipped">;

export const DAY_FORMAT = "yyyy-MM-dd";
export const TIME_FORMAT = "HH:mm";

const LOCALES: Translated = { en: "en-GB", es: "es", fr: "fr", de: "de" };
const DATE_FORMATS: Translated = {
  en: "cccc d MMMM yyyy",
  es: "cccc d 'de' MMMM 'de' yyyy",
  fr: "cccc d MMMM yyyy",
  de: "cccc, d. MMMM yyyy",
};
const JOINERS: Translated<Record<"at" | "to" | "weekly" | "until" | "except", string>> = {
  en: { at: "at", to: "to", weekly: "every week", until: "until", except: "but not" },
  es: { at: "a las", to: "hasta el", weekly: "cada semana", until: "hasta el", except: "menos el" },
  fr: { at: "à", to: "au", weekly: "chaque semaine", until: "jusqu'au", except: "sauf le" },
  de: { at: "um", to: "bis", weekly: "jede Woche", until: "bis", except: "außer am" },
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

export function spellDay(day: string, language: Language): string {
  return dateOf(day).toFormat(DATE_FORMATS[language], { locale: LOCALES[language] });
}

export function spellTiming({ day, lastDay, time, weekly, skipped }: Timing, language: Language): string {
  const { at, to, weekly: everyWeek, until, except } = JOINERS[language];
  const start = time ? `${spellDay(day, language)} ${at} ${time}` : spellDay(day, language);
  const end = lastDay ? ` ${weekly ? until : to} ${spellDay(lastDay, language)}` : "";
  const gaps = skipped
    .filter((each) => each >= day)
    .map((each) => dateOf(each).setLocale(LOCALES[language]).toLocaleString({ day: "numeric", month: "long" }));
  const repeat = weekly ? `, ${everyWeek}` : "";
  return `${start}${repeat}${end}${gaps.length > 0 ? `, ${except} ${gaps.join(", ")}` : ""}`;
}

export function describeEvent(event: Timing & { title: string }, language: Language): string {
  return `${event.title}: ${spellTiming(event, language)}`;
}
