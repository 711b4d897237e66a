import ICAL from "ical.js";
import { DateTime } from "luxon";
import { RRuleTemporal } from "rrule-temporal";
import { addDays, DAY_FORMAT, dateOf } from "./days.ts";
import { BadEntry, rulesOf } from "./ics-file.ts";
import { asShownIn } from "./ics-zones.ts";

export interface View {
  timeZone: string;
  first: string;
  last: string;
}

/** One time that an entry is on. `key` tells it from the entry's others, even after it has been moved. */
export interface Occurrence {
  key: string;
  entry: ICAL.Event;
  starts: ICAL.Time;
}

/** An entry that repeats more often than daily is left out. */
const WHOLE_DAY_RULES = ["DAILY", "WEEKLY", "MONTHLY", "YEARLY"];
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

function isMidnight({ hour, minute }: { hour: number; minute: number }): boolean {
  return hour === 0 && minute === 0;
}

/** The day that a time stands for where only days count. In UTC, it is some zone's midnight. */
function dayMeant(time: ICAL.Time, view: View): string {
  if (isMidnight(time) || time.zone.tzid !== "UTC") return writtenDay(time);
  const atHome = onFamilyClock(time, view);
  if (isMidnight(atHome)) return atHome.toFormat(DAY_FORMAT);
  return addDays(writtenDay(time), time.hour > 12 && time.second === 0 ? 1 : 0);
}

/** The same for one moment, in whatever zone it is written. */
export function keyOf(time: ICAL.Time, isAllDay: boolean, view: View): string {
  return isAllDay ? dayMeant(time, view) : String(onFamilyClock(time, view).toSeconds());
}

function timesIn({ component }: ICAL.Event, name: string): ICAL.Time[] {
  const values = component.getAllProperties(name).flatMap((property) => property.getValues());
  return values.map((value) => (value instanceof ICAL.Period ? value.start : value));
}

function isPast(until: ICAL.Time, time: ICAL.Time, view: View): boolean {
  if (until.isDate || time.isDate) return writtenDay(time) > dayMeant(until, view);
  if (until.zone.tzid === "floating") return time.toString().slice(0, 19) > until.toString();
  return onFamilyClock(time, view) > onFamilyClock(until, view);
}

/** A rule counts on the wall clock, and the library knows no zone that a file describes. So it is followed in UTC. */
function following(rule: ICAL.Recur, start: ICAL.Time, view: View): ICAL.Time[] {
  if (!WHOLE_DAY_RULES.includes(rule.freq)) throw new BadEntry("repeat");
  const { until } = rule;
  if (until && isLongOver(until, view)) return [];
  const endless = rule.clone();
  endless.until = null;
  const from = asShownIn(start, "utc").toFormat("yyyyMMdd'T'HHmmss'Z'");
  try {
    const repeats = new RRuleTemporal({ rruleString: `DTSTART:${from}\nRRULE:${endless}` });
    return repeats
      .between(dateOf(addDays(view.first, -DAYS_BACK)).toJSDate(), dateOf(addDays(view.last, 2)).toJSDate())
      .map(({ year, month, day, hour, minute, second }) => ({ year, month, day, hour, minute, second }))
      .map((shown) => new ICAL.Time({ ...shown, isDate: start.isDate }, start.zone))
      .filter((time) => !until || !isPast(until, time, view));
  } catch {
    throw new BadEntry("repeat");
  }
}

/** An entry's dates by their keys, each to be found by however an exception names it. */
class Dates {
  readonly byKey = new Map<string, Occurrence>();
  readonly #keysByDay = new Map<string, string>();
  readonly #isAllDay: boolean;
  readonly #view: View;

  constructor(entry: ICAL.Event, view: View) {
    this.#isAllDay = entry.startDate.isDate;
    this.#view = view;
    const ruled = rulesOf(entry.component).flatMap((rule) => following(rule, entry.startDate, view));
    for (const starts of [entry.startDate, ...ruled, ...timesIn(entry, "rdate")]) {
      const key = keyOf(starts, this.#isAllDay, view);
      this.byKey.set(key, { key, entry, starts });
      this.#keysByDay.set(writtenDay(starts), key);
    }
  }

  /** By its moment, in any zone, or by its day: Outlook writes that as a midnight. */
  keyFor(time: ICAL.Time): string {
    const key = keyOf(time, this.#isAllDay, this.#view);
    const namesDay = time.isDate || (isMidnight(time) && !this.byKey.has(key));
    return (namesDay && this.#keysByDay.get(writtenDay(time))) || key;
  }
}

/** A change to "this and all later dates" moves each of them as far as it moved its own. */
function moveLaterDates(dates: Dates, change: ICAL.Event, key: string): void {
  const was = dates.byKey.get(key)?.starts ?? change.recurrenceId;
  const shift = change.startDate.subtractDateTz(was);
  for (const later of [...dates.byKey.values()].filter(({ starts }) => starts.compare(was) > 0)) {
    const starts = later.starts.clone();
    starts.addDuration(shift);
    dates.byKey.set(later.key, { key: later.key, entry: change, starts });
  }
}

/** The dates of a repeating entry that are near the view, with its deleted ones out and its changed ones in. */
export function occurrencesOf(entry: ICAL.Event, changes: ICAL.Event[], view: View): Occurrence[] {
  const dates = new Dates(entry, view);
  const deleted = timesIn(entry, "exdate").map((time) => dates.keyFor(time));
  const changed = changes.map((change) => ({ key: dates.keyFor(change.recurrenceId), entry: change }));
  for (const { key, entry: change } of changed) if (change.modifiesFuture()) moveLaterDates(dates, change, key);
  for (const key of deleted) dates.byKey.delete(key);
  for (const one of changed)
    dates.byKey.set(one.key, { ...one, starts: one.entry.startDate ?? one.entry.recurrenceId });
  return [...dates.byKey.values()];
}
