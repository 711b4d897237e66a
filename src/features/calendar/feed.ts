import type { Family } from "../../domain/family.ts";
import { digest, newToken } from "../../domain/ids.ts";
import { type CalendarEvent, eventsFrom, findFeed, setFeedDigest } from "../../store/events.ts";
import { findFamily } from "../../store/families.ts";
import { nameOf } from "../actions/lists.ts";
import type { Context } from "../context.ts";
import { addDays, momentOf, occurrences, todayFor } from "./days.ts";

const DAYS_BACK = 90;
const REPEATS_AHEAD_DAYS = 366;

/** A new secret address for the family's calendar. The old one stops working. */
export async function renewFeedLink(ctx: Context, family: Family): Promise<string> {
  const token = newToken();
  await setFeedDigest(ctx.db, family.id, digest(token));
  return `${ctx.publicUrl}/calendar/${token}.ics`;
}

function utcStamp(moment: Date): string {
  return `${moment.toISOString().slice(0, 19)}Z`;
}

/** In jCal (RFC 7265), which ical.js escapes and folds. */
function entryFor(family: Family, event: CalendarEvent, now: Date): unknown[] {
  const { id, childId, title, day, lastDay, time, endTime, weekly } = event;
  const owner = nameOf(family, childId);
  const stampAt = (date: string, at: string) => ["date-time", utcStamp(momentOf(family, date, at).toJSDate())];
  const start = time ? stampAt(day, time) : ["date", day];
  const dayAfter = addDays(lastDay ?? day, 1);
  const timedEnd = endTime && endTime !== "00:00" ? stampAt(lastDay ?? day, endTime) : stampAt(dayAfter, "00:00");
  const end = time ? timedEnd : ["date", dayAfter];
  const properties = [
    ["uid", {}, "text", `${id}${weekly ? `-${day}` : ""}@hintling`],
    ["dtstamp", {}, "date-time", utcStamp(now)],
    ["summary", {}, "text", owner ? `${title} (${owner})` : title],
    ["dtstart", {}, ...start],
    time && !lastDay && !endTime ? ["duration", {}, "duration", "PT30M"] : ["dtend", {}, ...end],
  ];
  return ["vevent", properties, []];
}

/**
 * The calendar as iCalendar, or null for a token that is not current.
 * Each week of a repeat is its own entry in UTC, so every calendar app shows it right across daylight saving.
 */
export async function calendarFeed(ctx: Context, token: string): Promise<string | null> {
  const familyId = await findFeed(ctx.db, { digest: digest(token) });
  const family = familyId ? await findFamily(ctx.db, familyId) : null;
  if (!family) return null;
  const now = ctx.clock.now();
  const today = todayFor(family, now);
  const first = addDays(today, -DAYS_BACK);
  const events = (await eventsFrom(ctx.db, family.id, first)).flatMap((event) =>
    event.weekly ? occurrences([event], first, addDays(today, REPEATS_AHEAD_DAYS)) : [event],
  );
  const about = [
    ["version", {}, "text", "2.0"],
    ["prodid", {}, "text", "-//Hintling//Family calendar//EN"],
    ["x-wr-calname", {}, "unknown", "Hintling"],
  ];
  const { default: ICAL } = await import("ical.js");
  return ICAL.stringify(["vcalendar", about, events.map((event) => entryFor(family, event, now))]);
}
