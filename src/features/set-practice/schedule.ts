import type { DateTime } from "luxon";
import type { Family } from "../../domain/family.ts";
import type { PracticeTask } from "../../domain/practice.ts";
import { practiceSetFor, type SetPractice } from "../../store/set-practice.ts";
import { addDays, dateOf, momentOf, todayFor } from "../calendar/days.ts";
import type { Context } from "../context.ts";

/** A daily reminder that was slept through is dropped. One set for a single day waits longer. */
const HOURS_LATE = { repeat: 3, once: 24 };
const DAYS_KEPT_AFTER = 3;

/** What is set for a child. Practice for one day stays a little after it, so that it can still be done. */
export async function currentPractice(ctx: Context, family: Family, childId: string): Promise<SetPractice[]> {
  const oldest = addDays(todayFor(family, ctx.clock.now()), -DAYS_KEPT_AFTER);
  const all = await practiceSetFor(ctx.db, childId);
  return all.filter(({ task: { days } }) => typeof days !== "string" || days >= oldest);
}

/** The time that it fell due, if its reminder is worth sending now. */
export function dueAt(family: Family, { days, time }: PracticeTask, now: Date): DateTime | null {
  const isOnce = typeof days === "string";
  const today = todayFor(family, now);
  if (!isOnce && !days.includes(dateOf(today).weekday)) return null;
  const from = momentOf(family, isOnce ? days : today, time);
  const until = from.plus({ hours: isOnce ? HOURS_LATE.once : HOURS_LATE.repeat });
  return from.toJSDate() <= now && now < until.toJSDate() ? from : null;
}
