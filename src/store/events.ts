import type { ColumnType, JSONColumnType } from "kysely";
import type { Db } from "./db.ts";

/** Where an imported date came from. */
export interface Origin {
  /** The calendar's name and the program that made it, which two calendars may share. */
  source: string;
  /** Shared by the dates of one file and of its newer copies. */
  calendar: string;
  /** The entry in that file, and which of the entry's dates this is. */
  uid: string;
  key: string;
}

/** Days (YYYY-MM-DD) and times (HH:MM) are as the family's own clock shows them. */
export interface CalendarEvent {
  id: string;
  /** Null for the whole family. */
  childId: string | null;
  title: string;
  day: string;
  /** The end of something that lasts several days, or the day after which a repeat stops. */
  lastDay: string | null;
  time: string | null;
  /** On its last day, or on each day of a repeat. 00:00 is the midnight that ends that day. */
  endTime: string | null;
  weekly: boolean;
  /** The dates on which a repeat is off. */
  skipped: string[];
  /** Asked for as "remind me", so it is sent at its time rather than ahead of it. */
  isReminder: boolean;
  origin: Origin | null;
}

declare module "./db.ts" {
  interface Tables {
    events: Omit<CalendarEvent, "skipped" | "origin"> & {
      familyId: string;
      skipped: JSONColumnType<string[]>;
      origin: ColumnType<Origin | null, string | null>;
    };
    overruledDates: {
      proposalId: string;
      eventId: string;
      familyId: string;
      childId: string | null;
      event: JSONColumnType<CalendarEvent>;
    };
    calendarFeeds: { familyId: string; digest: string };
  }
}

const COLUMNS = [
  "id",
  "childId",
  "title",
  "day",
  "lastDay",
  "time",
  "endTime",
  "weekly",
  "skipped",
  "isReminder",
  "origin",
] as const;

/** All that are not over before `day`, in order of their first date. */
export async function eventsFrom(db: Db, familyId: string, day: string): Promise<CalendarEvent[]> {
  return db
    .selectFrom("events")
    .select(COLUMNS)
    .where("familyId", "=", familyId)
    .where((eb) =>
      eb.or([eb("weekly", "=", true).and("lastDay", "is", null), eb(eb.fn.coalesce("lastDay", "day"), ">=", day)]),
    )
    .orderBy("day")
    .orderBy("id")
    .execute();
}

export async function eventsWithIds(db: Db, familyId: string, ids: string[]): Promise<CalendarEvent[]> {
  return db
    .selectFrom("events")
    .select(COLUMNS)
    .where("familyId", "=", familyId)
    .where((eb) => eb("id", "=", eb.fn.any(eb.val(ids))))
    .execute();
}

export async function replaceEvents(db: Db, familyId: string, oldIds: string[], fresh: CalendarEvent[]): Promise<void> {
  await db
    .deleteFrom("events")
    .where("familyId", "=", familyId)
    .where((eb) => eb("id", "=", eb.fn.any(eb.val(oldIds))))
    .execute();
  if (fresh.length === 0) return;
  await db
    .insertInto("events")
    .values(
      fresh.map((event) => ({
        ...event,
        familyId,
        skipped: JSON.stringify(event.skipped),
        origin: event.origin && JSON.stringify(event.origin),
      })),
    )
    .execute();
}

/** Remembers the imported ones among these, as they stood before a proposal moved or removed them. */
export async function keepOverruled(
  db: Db,
  familyId: string,
  proposalId: string,
  events: CalendarEvent[],
): Promise<void> {
  const rows = events
    .filter(({ origin }) => origin)
    .map((event) => ({
      proposalId,
      eventId: event.id,
      familyId,
      childId: event.childId,
      event: JSON.stringify(event),
    }));
  if (rows.length > 0) await db.insertInto("overruledDates").values(rows).execute();
}

export async function forgetOverruled(db: Db, proposalId: string): Promise<void> {
  await db.deleteFrom("overruledDates").where("proposalId", "=", proposalId).execute();
}

export async function overruledDates(db: Db, familyId: string): Promise<CalendarEvent[]> {
  const rows = await db.selectFrom("overruledDates").select("event").where("familyId", "=", familyId).execute();
  return rows.map(({ event }) => event);
}

/** The families with something that may start between two days. */
export async function familiesWithEvents(db: Db, first: string, last: string): Promise<string[]> {
  const rows = await db
    .selectFrom("events")
    .select("familyId")
    .distinct()
    .where("day", "<=", last)
    .where((eb) => eb("weekly", "=", true).or("day", ">=", first))
    .execute();
  return rows.map(({ familyId }) => familyId);
}

/** A family has one feed, so a new digest ends the old link. */
export async function setFeedDigest(db: Db, familyId: string, digest: string): Promise<void> {
  await db
    .insertInto("calendarFeeds")
    .values({ familyId, digest })
    .onConflict((conflict) => conflict.column("familyId").doUpdateSet({ digest }))
    .execute();
}

export async function findFeed(db: Db, by: { familyId: string } | { digest: string }): Promise<string | undefined> {
  const feed = await db
    .selectFrom("calendarFeeds")
    .select("familyId")
    .where((eb) => eb.and(by))
    .executeTakeFirst();
  return feed?.familyId;
}
