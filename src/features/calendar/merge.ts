import { digest } from "../../domain/ids.ts";
import type { CalendarEvent, Origin } from "../../store/events.ts";
import { wordsOf } from "../actions/wording.ts";
import { inTimeOrder, occurrences } from "./days.ts";
import type { SchoolCalendar, SchoolDate } from "./ics.ts";

type Imported = CalendarEvent & { origin: Origin };
type Described = Pick<SchoolDate, "title" | "day" | "time">;
type Labelled = Pick<SchoolDate, "title" | "uid" | "key">;

export interface Destination {
  familyId: string;
  childId: string | null;
  /** Every event that the family has, past ones included. */
  events: CalendarEvent[];
  /** Imported dates as they stood before the family moved or cancelled them. */
  overruled: CalendarEvent[];
  first: string;
  last: string;
}

/** Outlook puts "Canceled:" before the title of an entry that it withdraws. */
function plain(title: string): string {
  return wordsOf(title.replace(/^cancell?ed:/i, "")).join(" ") || title;
}

const byLooks = ({ title, day, time }: Described): string => `${day} ${time} ${plain(title)}`;
const byEntry = ({ uid, title }: Omit<Labelled, "key">): string => `${uid} ${plain(title)}`;
const byId = ({ uid, key }: Labelled): string => `${uid} ${key}`;
const byIdAndTitle = (date: Labelled): string => `${byId(date)} ${plain(date.title)}`;

function labelOf({ title, origin }: Imported): Labelled {
  return { title, ...origin };
}

/**
 * The earlier import that this file is clearly a newer copy of, if any. An id alone proves nothing: many start at 1.
 * Half of its titles must still be there, and with no calendar name to go by they must be most of this file too.
 */
function earlierCopy(school: SchoolCalendar, alike: Imported[]): string | undefined {
  const looks = new Set(school.dates.map(byLooks));
  const entries = new Set([...school.entries, ...school.unread].map(byEntry));
  const titlesInFile = new Set(school.dates.map(({ title }) => plain(title)));
  const copies = new Map<string, { titles: Set<string>; shared: Set<string> }>();
  for (const event of alike) {
    const copy = copies.get(event.origin.calendar) ?? { titles: new Set(), shared: new Set() };
    copy.titles.add(plain(event.title));
    if (looks.has(byLooks(event)) || entries.has(byEntry(labelOf(event)))) copy.shared.add(plain(event.title));
    copies.set(event.origin.calendar, copy);
  }
  const fitting = [...copies].filter(
    ([, { titles, shared }]) =>
      2 * shared.size >= titles.size && (school.isNamed || 2 * shared.size > titlesInFile.size),
  );
  return fitting.sort(([, a], [, b]) => b.shared.size - a.shared.size)[0]?.[0];
}

/** Whether the file says that a date which it does not hold is off. An entry that could not be read says nothing. */
function withdrawnBy(school: SchoolCalendar, copy: string | undefined, today: string): (event: Imported) => boolean {
  const entries = new Set(school.entries.map(byEntry));
  const unread = new Set(school.unread.flatMap(({ uid, title }) => [uid, plain(title)]));
  const isWhole = !school.isMessage && school.entries.length > 0;
  return (event) => {
    if (event.day < today || unread.has(event.origin.uid) || unread.has(plain(event.title))) return false;
    return entries.has(byEntry(labelOf(event))) || (isWhole && event.origin.calendar === copy && event.day > today);
  };
}

export interface Merged {
  before: CalendarEvent[];
  after: CalendarEvent[];
  /** The file's dates that were passed over, because the family had changed them. */
  overruled: SchoolDate[];
}

/** For a date of the file, the id of the event that the family moved or cancelled, if it is that one. */
function overruling(
  school: SchoolCalendar,
  { overruled, childId }: Destination,
): (date: SchoolDate) => string | undefined {
  const ids = new Map<string, string>();
  for (const { origin, ...event } of overruled.filter((each) => each.childId === childId)) {
    ids.set(byLooks(event), event.id);
    if (origin?.source === school.source) ids.set(byIdAndTitle({ ...event, ...origin }), event.id);
  }
  return (date) => ids.get(byLooks(date)) ?? ids.get(byIdAndTitle(date));
}

/** What a file changes: the events that go, and those that come. One that is changed is in both, under one id. */
export function mergeDates(school: SchoolCalendar, into: Destination): Merged {
  const { familyId, childId, events, first, last } = into;
  const theirs = occurrences(
    events.filter((event) => event.childId === childId),
    first,
    last,
  );
  const alike = theirs.filter((event): event is Imported => !event.weekly && event.origin?.source === school.source);
  const copy = earlierCopy(school, alike);
  const overruledId = overruling(school, into);
  const overruled = school.dates.filter(overruledId);
  const settled = new Set(overruled.map(overruledId));
  const unpaired = new Map(school.dates.filter((date) => !overruledId(date)).map((date) => [byLooks(date), date]));
  const calendar = copy ?? digest([...unpaired.keys()].join());
  const eventFor = ({ uid, key, ...date }: SchoolDate, id: string, from = calendar): CalendarEvent => {
    const origin = { source: school.source, calendar: from, uid, key };
    return { ...date, id, childId, weekly: false, skipped: [], isReminder: false, origin };
  };

  const before: CalendarEvent[] = [];
  const after: CalendarEvent[] = [];
  const left = new Set(alike.filter(({ id }) => !settled.has(id)));
  const pairBy = (nameOf: (date: Labelled & Described) => string, candidates: Imported[]): void => {
    const stored = new Map(candidates.map((event) => [nameOf({ ...event, ...event.origin }), event]));
    for (const [looks, date] of unpaired) {
      const event = stored.get(nameOf(date));
      if (!event || !left.delete(event)) continue;
      unpaired.delete(looks);
      if (byLooks(event) === looks && event.lastDay === date.lastDay && event.endTime === date.endTime) continue;
      before.push(event);
      after.push(eventFor(date, event.id, event.origin.calendar));
    }
  };
  pairBy(byLooks, alike);
  for (const event of theirs) unpaired.delete(byLooks(event));
  pairBy(byIdAndTitle, [...left]);
  pairBy(
    byId,
    [...left].filter(({ origin }) => origin.calendar === copy),
  );

  // The same date always gets the same id, so two waiting requests cannot both add it.
  const taken = new Set(events.map(({ id }) => id));
  const freeId = (seed: string): string => {
    const id = digest(seed).slice(0, 24);
    return taken.has(id) ? freeId(id) : id;
  };
  for (const [looks, date] of unpaired) after.push(eventFor(date, freeId(`${familyId} ${childId} ${looks}`)));
  const removed = [...left].filter(withdrawnBy(school, copy, first));
  return { before: [...before, ...removed], after: after.sort(inTimeOrder), overruled };
}
