import ICAL from "ical.js";
import { DateTime } from "luxon";
import { PlainError } from "../../domain/errors.ts";
import { digest } from "../../domain/ids.ts";
import { storableText } from "../../domain/messages.ts";
import { LONGEST_TITLE, oneLine } from "../actions/lists.ts";
import { MOST_IMPORTED } from "./actions.ts";
import { DAY_FORMAT, TIME_FORMAT, type Timing } from "./days.ts";
import { BadEntry, calendarsIn, hasBrokenLine } from "./ics-file.ts";
import { isLongOver, keyOf, onFamilyClock, startsOf, type View } from "./ics-repeats.ts";
import { asShownIn } from "./ics-zones.ts";

interface Entry {
  uid: string;
  title: string;
}

/** One date of one entry. `key` tells it from the entry's other dates, even after it has been moved. */
export type SchoolDate = Pick<Timing, "day" | "lastDay" | "time"> & Entry & { key: string };

export interface SchoolCalendar {
  /** Stands for the calendar's name and the program that made it. */
  source: string;
  isNamed: boolean;
  /** An invitation or a cancellation, which says nothing of other entries. */
  isMessage: boolean;
  dates: SchoolDate[];
  /** Every entry that was understood, cancelled and past ones included. */
  entries: Entry[];
  unread: (Entry & { reason: string })[];
}

/** Repeats are followed from their start, however long ago, so the whole file gets only so many steps. */
const MOST_STEPS = 30_000;

function titleOf(component: ICAL.Component): string {
  return oneLine(storableText(String(component.getFirstPropertyValue("summary") ?? "")), LONGEST_TITLE) || "Untitled";
}

function dateFor(
  { component }: ICAL.Event,
  starts: ICAL.Time,
  ends: ICAL.Time,
  view: View,
): Omit<SchoolDate, "uid" | "key"> {
  // Outlook writes a whole day as midnight to midnight, and it is that day in every zone.
  const isAllDay =
    starts.isDate || /^true$/i.test(String(component.getFirstPropertyValue("x-microsoft-cdo-alldayevent")));
  const shown = (time: ICAL.Time): DateTime =>
    isAllDay && starts.hour === 0 ? asShownIn(time, view.timeZone) : onFamilyClock(time, view);
  const day = shown(starts).toFormat(DAY_FORMAT);
  // An entry ends just before its stated end.
  const lastDay = shown(ends).minus({ minutes: 1 }).toFormat(DAY_FORMAT);
  const time = isAllDay ? null : shown(starts).toFormat(TIME_FORMAT);
  return { title: titleOf(component), day, lastDay: lastDay > day ? lastDay : null, time };
}

function isCancelled({ component }: ICAL.Event): boolean {
  const method = component.parent?.getFirstPropertyValue("method");
  return [component.getFirstPropertyValue("status"), method].some((value) => /^cancel/i.test(String(value)));
}

function* datesOf(entry: ICAL.Event, uid: string, view: View, step: () => void): Generator<SchoolDate> {
  // ical.js would turn 31 April into 1 May.
  const written = entry.component.getFirstProperty("dtstart")?.toJSON()[3];
  if (!DateTime.fromISO(String(written), { zone: "utc" }).isValid) throw new BadEntry("it has no real date");
  if (isCancelled(entry)) return;
  if (!entry.isRecurring()) {
    if (isLongOver(entry.endDate, view)) return;
    const key = entry.recurrenceId ? keyOf(entry.recurrenceId, view) : "";
    yield { ...dateFor(entry, entry.startDate, entry.endDate, view), uid, key };
    return;
  }
  for (const [key, start] of startsOf(entry, view, step)) {
    const { item, startDate, endDate } = entry.getOccurrenceDetails(start);
    if (!isCancelled(item)) yield { ...dateFor(item, startDate, endDate, view), uid, key };
  }
}

/** Each entry, with the changes to single dates of it that share its id. */
function entriesIn(calendars: ICAL.Component[]): { uid: string; part: ICAL.Component; changes: ICAL.Component[] }[] {
  const byUid = new Map<string, ICAL.Component[]>();
  for (const part of calendars.flatMap((calendar) => calendar.getAllSubcomponents("vevent"))) {
    const uid = digest(String(part.getFirstPropertyValue("uid") ?? part.toString().replace(/^DTSTAMP.*$/m, "")));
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

function sourceOf([calendar]: ICAL.Component[]): Pick<SchoolCalendar, "source" | "isNamed" | "isMessage"> {
  const about = (property: string): string => String(calendar?.getFirstPropertyValue(property) ?? "");
  const name = about("x-wr-calname") || about("name");
  // A program's version changes between two copies of one calendar.
  const maker = about("prodid").replace(/[\d.]/g, "");
  return {
    source: digest(JSON.stringify([name, maker])),
    isNamed: name !== "",
    isMessage: /^(?:request|cancel)/i.test(about("method")),
  };
}

/** The dates of an iCalendar file that fall in view, on the family's clock. Throws a `PlainError` past a limit. */
export function readIcs(bytes: Uint8Array, view: View): SchoolCalendar {
  const calendars = calendarsIn(bytes);
  const school: SchoolCalendar = { ...sourceOf(calendars), dates: [], entries: [], unread: [] };
  let steps = 0;
  const step = (): void => {
    if (++steps > MOST_STEPS) throw new PlainError("That calendar repeats too many times. Export just this year's.");
  };
  for (const { uid, part, changes } of entriesIn(calendars)) {
    const title = titleOf(part);
    try {
      if ([part, ...changes].some(hasBrokenLine)) throw new BadEntry("one of its lines is broken");
      const dates = [...datesOf(new ICAL.Event(part, { exceptions: changes }), uid, view, step)];
      school.dates.push(...dates.filter(({ day, lastDay }) => (lastDay ?? day) >= view.first && day <= view.last));
      if (!part.hasProperty("recurrence-id")) school.entries.push({ uid, title });
    } catch (error) {
      if (error instanceof PlainError) throw error;
      school.unread.push({ uid, title, reason: error instanceof BadEntry ? error.message : "its date is not valid" });
    }
    if (school.dates.length > MOST_IMPORTED) {
      throw new PlainError(`That's more than ${MOST_IMPORTED} dates in a year. Export one class or one term.`);
    }
  }
  return school;
}
