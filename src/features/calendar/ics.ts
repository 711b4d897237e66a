import ICAL from "ical.js";
import { DateTime } from "luxon";
import { PlainError } from "../../domain/errors.ts";
import { digest } from "../../domain/ids.ts";
import { storableText } from "../../domain/messages.ts";
import { phrase } from "../../domain/words.ts";
import { LONGEST_TITLE, oneLine } from "../titles.ts";
import { DAY_FORMAT, MOST_IMPORTED, TIME_FORMAT, type Timing } from "./days.ts";
import { BadEntry, calendarsIn, type Flaw, hasBrokenLine } from "./ics-file.ts";
import { isLongOver, keyOf, type Occurrence, occurrencesOf, onFamilyClock, type View } from "./ics-repeats.ts";
import { type Series, seriesIn } from "./ics-versions.ts";
import { asShownIn } from "./ics-zones.ts";

interface Entry {
  uid: string;
  title: string;
}

/** One date of one entry. `key` tells it from the entry's other dates, even after it has been moved. */
export type SchoolDate = Pick<Timing, "day" | "lastDay" | "time" | "endTime"> & Entry & { key: string };

export interface SchoolCalendar {
  /** Stands for the calendar's name and the program that made it. */
  source: string;
  isNamed: boolean;
  /** An invitation or a cancellation, which says nothing of other entries. */
  isMessage: boolean;
  dates: SchoolDate[];
  /** Every entry that was understood, cancelled and past ones included. */
  entries: Entry[];
  unread: (Entry & { flaw: Flaw })[];
}

function titleOf(component: ICAL.Component): string {
  return oneLine(storableText(String(component.getFirstPropertyValue("summary") ?? "")), LONGEST_TITLE);
}

function endOf({ entry, starts }: Occurrence): ICAL.Time {
  if (starts === entry.startDate) return entry.endDate;
  const ends = starts.clone();
  if (entry.startDate) ends.addDuration(entry.duration);
  return ends;
}

function timingOf(occurrence: Occurrence, view: View): Omit<SchoolDate, keyof Entry | "key"> {
  const { entry, starts } = occurrence;
  // Outlook writes a whole day as midnight to midnight, and it is that day in every zone.
  const isAllDay =
    starts.isDate || /^true$/i.test(String(entry.component.getFirstPropertyValue("x-microsoft-cdo-alldayevent")));
  const shown = (time: ICAL.Time): DateTime =>
    isAllDay && starts.hour === 0 ? asShownIn(time, view.timeZone) : onFamilyClock(time, view);
  const [start, end] = [shown(starts), shown(endOf(occurrence))];
  const day = start.toFormat(DAY_FORMAT);
  // An entry ends just before its stated end.
  const lastDay = end.minus({ minutes: 1 }).toFormat(DAY_FORMAT);
  return {
    day,
    lastDay: lastDay > day ? lastDay : null,
    time: isAllDay ? null : start.toFormat(TIME_FORMAT),
    endTime: isAllDay || end <= start ? null : end.toFormat(TIME_FORMAT),
  };
}

function isCancelled({ component }: ICAL.Event): boolean {
  const method = component.parent?.getFirstPropertyValue("method");
  return [component.getFirstPropertyValue("status"), method].some((value) => /^cancel/i.test(String(value)));
}

/** With no list of exceptions, ical.js would search the whole file for each entry's. */
function eventOf(part: ICAL.Component): ICAL.Event {
  if (hasBrokenLine(part)) throw new BadEntry("line");
  return new ICAL.Event(part, { exceptions: [] });
}

function occurrencesIn({ part, changes }: Series, view: View): Occurrence[] {
  const entry = eventOf(part);
  if (isCancelled(entry)) return [];
  // ical.js would turn 31 April into 1 May.
  const written = part.getFirstProperty("dtstart")?.toJSON()[3];
  if (!DateTime.fromISO(String(written), { zone: "utc" }).isValid) throw new BadEntry("date");
  if (entry.isRecurring() || changes.length > 0) return occurrencesOf(entry, changes.map(eventOf), view);
  const key = entry.recurrenceId ? keyOf(entry.recurrenceId, entry.startDate.isDate, view) : "";
  return [{ key, entry, starts: entry.startDate }];
}

function datesOf(series: Series, title: string, view: View): SchoolDate[] {
  return occurrencesIn(series, view)
    .filter((one) => !isCancelled(one.entry) && !isLongOver(endOf(one), view))
    .map((one) => ({
      ...timingOf(one, view),
      title: titleOf(one.entry.component) || title,
      uid: series.uid,
      key: one.key,
    }))
    .filter(({ day, lastDay }) => (lastDay ?? day) >= view.first && day <= view.last);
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
export function readIcs(bytes: Uint8Array, view: View, untitled: string): SchoolCalendar {
  const calendars = calendarsIn(bytes);
  const school: SchoolCalendar = { ...sourceOf(calendars), dates: [], entries: [], unread: [] };
  for (const series of seriesIn(calendars)) {
    const entry = { uid: series.uid, title: titleOf(series.part) || untitled };
    try {
      school.dates.push(...datesOf(series, entry.title, view));
      if (!series.part.hasProperty("recurrence-id")) school.entries.push(entry);
    } catch (error) {
      school.unread.push({ ...entry, flaw: error instanceof BadEntry ? error.flaw : "date" });
    }
    if (school.dates.length > MOST_IMPORTED)
      throw new PlainError(phrase("calendar-file-too-many", { most: MOST_IMPORTED }));
  }
  return school;
}
