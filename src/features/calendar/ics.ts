import ICAL from "ical.js";
import { DateTime, IANAZone } from "luxon";
import { PlainError } from "../../domain/errors.ts";
import { storableText } from "../../domain/messages.ts";
import { LONGEST_TITLE, oneLine } from "../actions/lists.ts";
import { MOST_IMPORTED } from "./actions.ts";
import { addDays, DAY_FORMAT, TIME_FORMAT, type Timing } from "./days.ts";

/** One date of one entry. `key` tells it from the entry's other dates, even after it has been moved. */
export type SchoolDate = Omit<Timing, "weekly"> & { uid: string; key: string; title: string };

export interface SchoolCalendar {
  dates: SchoolDate[];
  /** Every entry that was understood, cancelled and past ones included. */
  uids: Set<string>;
  /** Each entry that was not, with the reason. */
  unread: string[];
}

interface View {
  timeZone: string;
  first: string;
  last: string;
}

/** Repeats are followed from their start, however long ago, so the whole file gets only so many steps. */
const MOST_STEPS = 30_000;
const LINE_END = /\r\n?|\n/;
const FOLD = /(?:\r\n?|\n)[ \t]/g;
const LONGEST_INTERVAL = 60;

/** One entry is at fault, and the rest of the file can still be read. */
class BadEntry extends Error {}

/** Folded lines are joined first, since a space before a fold is part of the text. */
function withoutStraySpaces(text: string): string {
  const lines = text.trim().replace(FOLD, "").split(LINE_END);
  return lines.map((line) => line.trimEnd()).join("\r\n");
}

function calendarsIn(text: string): ICAL.Component[] {
  try {
    const parsed = ICAL.parse(withoutStraySpaces(text));
    const roots: unknown[][] = typeof parsed[0] === "string" ? [parsed] : parsed;
    const calendars = roots.map((root) => new ICAL.Component(root)).filter(({ name }) => name === "vcalendar");
    if (calendars.length > 0 && calendars.every(hasSoundZones)) return calendars;
  } catch {
    // The parser's own message is no help to a parent.
  }
  throw new PlainError("I can't read that as a calendar: it is cut short, or isn't an .ics file. Download it again.");
}

/** A zone's well-known name is trusted over the file's own description of it, which is often missing or stale. */
function onFamilyClock(time: ICAL.Time, zoneName: unknown, { timeZone }: View): DateTime {
  const { year, month, day, hour, minute } = time;
  const inZone = (zone: string) => DateTime.fromObject({ year, month, day, hour, minute }, { zone }).setZone(timeZone);
  if (time.isDate) return inZone(timeZone);
  if (typeof zoneName === "string" && IANAZone.isValidZone(zoneName)) return inZone(zoneName);
  if (time.zone.tzid !== "floating") return DateTime.fromSeconds(time.toUnixTime(), { zone: timeZone });
  if (zoneName) throw new BadEntry("its time zone is unknown");
  return inZone(timeZone);
}

function zoneNameOf({ component }: ICAL.Event, property: string): unknown {
  return (component.getFirstProperty(property) ?? component.getFirstProperty("dtstart"))?.getParameter("tzid");
}

function dateFor(entry: ICAL.Event, starts: ICAL.Time, ends: ICAL.Time, view: View): Omit<SchoolDate, "uid" | "key"> {
  const start = onFamilyClock(starts, zoneNameOf(entry, "dtstart"), view);
  const day = start.toFormat(DAY_FORMAT);
  // An entry ends just before its stated end.
  const lastDay = onFamilyClock(ends, zoneNameOf(entry, "dtend"), view).minus({ minutes: 1 }).toFormat(DAY_FORMAT);
  const time = starts.isDate ? null : start.toFormat(TIME_FORMAT);
  return { title: titleOf(entry), day, lastDay: lastDay > day ? lastDay : null, time };
}

function titleOf({ summary }: Pick<ICAL.Event, "summary">): string {
  return oneLine(storableText(summary ?? ""), LONGEST_TITLE) || "Untitled";
}

function isCancelled({ component }: ICAL.Event): boolean {
  const method = component.parent?.getFirstPropertyValue("method");
  return [component.getFirstPropertyValue("status"), method].some((value) => /^cancel/i.test(String(value)));
}

/** ical.js searches for ever for a day that a rule can never reach, such as every 30 February. */
function canFollow(rule: ICAL.Recur): boolean {
  const isFarOff = rule.interval > LONGEST_INTERVAL || rule.parts.BYSETPOS?.some((place) => Math.abs(place) > 5);
  if (isFarOff) return false;
  return ["DAILY", "WEEKLY"].includes(rule.freq) ? isByWeekday(rule) : ["MONTHLY", "YEARLY"].includes(rule.freq);
}

function rulesOf(component: ICAL.Component): ICAL.Recur[] {
  const values = component.getAllProperties("rrule").map((property) => property.getFirstValue());
  return values.filter((value) => value instanceof ICAL.Recur);
}

/** Clocks change once a year each way; a zone that says otherwise would take for ever to work out. */
function hasSoundZones(calendar: ICAL.Component): boolean {
  const changes = calendar.getAllSubcomponents("vtimezone").flatMap((zone) => zone.getAllSubcomponents());
  return changes.flatMap(rulesOf).every(({ freq }) => freq === "YEARLY");
}

function isByWeekday({ parts, freq, interval }: ICAL.Recur): boolean {
  const filters = Object.keys(parts);
  const hasNumberedDay = parts.BYDAY?.some((day) => /\d/.test(day));
  const staysOnOneDay = freq === "DAILY" && interval % 7 === 0 && filters.length > 0;
  return filters.every((filter) => filter === "BYDAY") && !hasNumberedDay && !staysOnOneDay;
}

function* datesOf(entry: ICAL.Event, uid: string, view: View, step: () => void): Generator<SchoolDate> {
  // ical.js would turn 31 April into 1 May.
  const written = entry.component.getFirstProperty("dtstart")?.toJSON()[3];
  if (!DateTime.fromISO(String(written), { zone: "utc" }).isValid) throw new BadEntry("it has no real date");
  if (isCancelled(entry)) return;
  if (!entry.isRecurring()) {
    yield { ...dateFor(entry, entry.startDate, entry.endDate, view), uid, key: entry.recurrenceId?.toString() ?? "" };
    return;
  }
  if (!rulesOf(entry.component).every(canFollow)) throw new BadEntry("I can't follow how it repeats");
  const longAgo = addDays(view.first, -60);
  const repeats = entry.iterator();
  for (let next = repeats.next(); next && next.toString().slice(0, 10) <= view.last; next = repeats.next()) {
    step();
    if (next.toString() < longAgo) continue;
    const { item, startDate, endDate } = entry.getOccurrenceDetails(next);
    if (!isCancelled(item)) yield { ...dateFor(item, startDate, endDate, view), uid, key: next.toString() };
  }
}

/** Each entry, with the changes to single dates of it that share its id. */
function entriesIn(calendars: ICAL.Component[]): { uid: string; part: ICAL.Component; changes: ICAL.Component[] }[] {
  const byUid = new Map<string, ICAL.Component[]>();
  for (const part of calendars.flatMap((calendar) => calendar.getAllSubcomponents("vevent"))) {
    const uid = String(part.getFirstPropertyValue("uid") ?? part.toString().replace(/^DTSTAMP.*$/m, ""));
    const parts = byUid.get(uid) ?? [];
    parts.push(part);
    byUid.set(uid, parts);
  }
  return [...byUid].flatMap(([uid, parts]) => {
    const changes = parts.filter((part) => part.hasProperty("recurrence-id"));
    const whole = parts.filter((part) => !part.hasProperty("recurrence-id"));
    if (whole.length === 0) return changes.map((part) => ({ uid, part, changes: [] }));
    // Some school systems give every entry the same id.
    return whole.map((part, index) => ({
      uid: index > 0 ? `${uid} ${index}` : uid,
      part,
      changes: index > 0 ? [] : changes,
    }));
  });
}

/** The dates of an iCalendar file that fall in view, on the family's clock. Throws a `PlainError` past a limit. */
export function readIcs(bytes: Uint8Array, view: View): SchoolCalendar {
  const school: SchoolCalendar = { dates: [], uids: new Set(), unread: [] };
  let steps = 0;
  const step = (): void => {
    if (++steps > MOST_STEPS) throw new PlainError("That calendar repeats too many times. Export just this year's.");
  };
  for (const { uid, part, changes } of entriesIn(calendarsIn(new TextDecoder().decode(bytes)))) {
    try {
      const dates = [...datesOf(new ICAL.Event(part, { exceptions: changes }), uid, view, step)];
      school.dates.push(...dates.filter(({ day, lastDay }) => (lastDay ?? day) >= view.first && day <= view.last));
      if (!part.hasProperty("recurrence-id")) school.uids.add(uid);
    } catch (error) {
      if (error instanceof PlainError) throw error;
      const title = titleOf({ summary: String(part.getFirstPropertyValue("summary") ?? "") });
      school.unread.push(`${title} (${error instanceof BadEntry ? error.message : "its date is not valid"})`);
    }
    if (school.dates.length > MOST_IMPORTED) {
      throw new PlainError(`That's more than ${MOST_IMPORTED} dates in a year. Export one class or one term.`);
    }
  }
  return school;
}
