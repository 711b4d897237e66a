import ICAL from "ical.js";
import { DateTime } from "luxon";
import { addDays, DAY_FORMAT } from "./days.ts";
import { BadEntry, rulesOf } from "./ics-file.ts";
import { asShownIn } from "./ics-zones.ts";

export interface View {
  timeZone: string;
  first: string;
  last: string;
}

const LONGEST_INTERVAL = 60;
/** Something that began this long ago may still be going on. */
const DAYS_BACK = 60;

export function onFamilyClock(time: ICAL.Time, { timeZone }: View): DateTime {
  const hasNoZone = time.isDate || time.zone.tzid === "floating";
  return hasNoZone ? asShownIn(time, timeZone) : DateTime.fromSeconds(time.toUnixTime(), { zone: timeZone });
}

function writtenDay(time: ICAL.Time): string {
  return time.toString().slice(0, 10);
}

export function isLongOver(end: ICAL.Time, view: View): boolean {
  return writtenDay(end) < addDays(view.first, -DAYS_BACK);
}

/** The same for one moment, in whatever zone it is written. */
export function keyOf(time: ICAL.Time, view: View): string {
  return time.isDate ? writtenDay(time) : String(onFamilyClock(time, view).toSeconds());
}

function isByWeekday({ parts, freq, interval }: ICAL.Recur): boolean {
  const filters = Object.keys(parts);
  const hasNumberedDay = parts.BYDAY?.some((day) => /\d/.test(day));
  const staysOnOneDay = freq === "DAILY" && interval % 7 === 0 && filters.length > 0;
  return filters.every((filter) => filter === "BYDAY") && !hasNumberedDay && !staysOnOneDay;
}

/** ical.js searches for ever for a day that a rule can never reach, such as every 30 February. */
function canFollow(rule: ICAL.Recur): boolean {
  const isFarOff = rule.interval > LONGEST_INTERVAL || rule.parts.BYSETPOS?.some((place) => Math.abs(place) > 5);
  if (isFarOff) return false;
  return ["DAILY", "WEEKLY"].includes(rule.freq) ? isByWeekday(rule) : ["MONTHLY", "YEARLY"].includes(rule.freq);
}

function timesIn({ component }: ICAL.Event, name: string): ICAL.Time[] {
  const values = component.getAllProperties(name).flatMap((property) => property.getValues());
  return values.map((value) => (value instanceof ICAL.Period ? value.start : value));
}

/** ical.js takes an end with no zone for UTC, and one with no time for the start of that day. */
function isPast(until: ICAL.Time, time: ICAL.Time, view: View): boolean {
  if (until.isDate) return writtenDay(time) > writtenDay(until);
  if (until.zone.tzid === "floating") return time.toString().slice(0, 19) > until.toString();
  const isNear = time.year >= until.year - 1;
  return isNear && onFamilyClock(time, view) > onFamilyClock(until, view);
}

function inZone({ year, month, day, hour, minute, second, isDate }: ICAL.Time, zone: ICAL.Timezone): ICAL.Time {
  return new ICAL.Time({ year, month, day, hour, minute, second, isDate }, zone);
}

function* following(rule: ICAL.Recur, start: ICAL.Time, view: View): Generator<ICAL.Time> {
  if (!canFollow(rule)) throw new BadEntry("I can't follow how it repeats");
  const endless = rule.clone();
  endless.until = null;
  // A rule counts on the wall clock, and asking the zone at every step is slow.
  const repeats = endless.iterator(inZone(start, ICAL.Timezone.localTimezone));
  for (let next = repeats.next(); next && writtenDay(next) <= view.last; next = repeats.next()) {
    const time = inZone(next, start.zone);
    if (rule.until && isPast(rule.until, time, view)) return;
    yield time;
  }
}

/** When each date of a repeating entry starts, by its key. `step` is called for every date tried. */
export function startsOf(entry: ICAL.Event, view: View, step: () => void): Map<string, ICAL.Time> {
  const ruled = rulesOf(entry.component).map((rule) => following(rule, entry.startDate, view));
  const longAgo = addDays(view.first, -DAYS_BACK);
  const isAllDay = entry.startDate.isDate;
  const skipped = new Set(
    timesIn(entry, "exdate").map((time) =>
      isAllDay ? onFamilyClock(time, view).toFormat(DAY_FORMAT) : keyOf(time, view),
    ),
  );
  const starts = new Map<string, ICAL.Time>();
  for (const times of [...(ruled.length > 0 ? ruled : [[entry.startDate]]), timesIn(entry, "rdate")]) {
    for (const time of times) {
      step();
      if (writtenDay(time) < longAgo || skipped.has(writtenDay(time))) continue;
      const key = keyOf(time, view);
      if (!skipped.has(key)) starts.set(key, time);
    }
  }
  return starts;
}
