import type { DateTime } from "luxon";
import { DAY, earlier, MINUTE } from "../../domain/clock.ts";
import { type Child, childrenOf, type Family, languageOf } from "../../domain/family.ts";
import { say } from "../../domain/words.ts";
import { type CalendarEvent, eventsFrom, familiesWithEvents } from "../../store/events.ts";
import { findFamily } from "../../store/families.ts";
import { isFirstIn } from "../../store/tallies.ts";
import { type Context, transact } from "../context.ts";
import { isQuietTime } from "../family/quiet-hours.ts";
import { tell } from "../tell.ts";
import { addDays, describeEvent, momentOf, occurrences, todayFor } from "./days.ts";

const EVENING_BEFORE = "17:00";
const MORNING = "07:30";
const NOON = "12:00";
const REMEMBERED_MS = 3 * DAY;
const LONGEST_RUN_MS = 10 * MINUTE;

/** From when a reminder is due until it is too stale to be any use. */
function windowFor(family: Family, { day, time, isReminder }: CalendarEvent): [DateTime, DateTime] {
  const start = momentOf(family, day, time ?? (isReminder ? MORNING : NOON));
  if (isReminder) return [start, start.plus({ hours: 12 })];
  if (time && time > NOON) return [start.minus({ hours: 1 }), start];
  return [momentOf(family, addDays(day, -1), EVENING_BEFORE), start];
}

/** All that is due goes in one message, so a computer that has been asleep sends no burst. */
function remind(ctx: Context, family: Family, child: Child, due: CalendarEvent[], now: Date): Promise<void> {
  return transact(ctx, async (tx) => {
    // The computer may have slept since these fell due. The next run works out what is still worth saying.
    if (earlier(tx.clock.now(), LONGEST_RUN_MS) > now) return;
    const language = languageOf(family, child);
    const lines: string[] = [];
    for (const event of due) {
      const key = `reminder:${child.id}:${event.id}:${event.day}:${event.time}`;
      const isFirst = await isFirstIn(tx.db, key, REMEMBERED_MS, now);
      if (isFirst) lines.push(`• ${describeEvent({ ...event, weekly: false }, language)}`);
    }
    if (lines.length > 0)
      await tell(tx, family, child, { text: [say(language, "calendar-reminder"), ...lines].join("\n") });
  });
}

async function remindFamily(ctx: Context, family: Family, now: Date): Promise<void> {
  const yesterday = addDays(todayFor(family, now), -1);
  const events = await eventsFrom(ctx.db, family.id, yesterday);
  const due = occurrences(events, yesterday, addDays(yesterday, 2)).filter((event) => {
    const [from, until] = windowFor(family, event);
    return from.toJSDate() <= now && now < until.toJSDate();
  });
  for (const child of childrenOf(family)) {
    const theirs = due.filter(({ childId }) => childId === null || childId === child.id);
    if (theirs.length > 0 && !isQuietTime(family, child, now)) await remind(ctx, family, child, theirs, now);
  }
}

export async function sendReminders(ctx: Context): Promise<void> {
  const now = ctx.clock.now();
  const utcDay = now.toISOString().slice(0, 10);
  for (const familyId of await familiesWithEvents(ctx.db, addDays(utcDay, -2), addDays(utcDay, 2))) {
    const family = await findFamily(ctx.db, familyId);
    if (family) await remindFamily(ctx, family, now);
  }
}
