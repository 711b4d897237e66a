import type { DateTime } from "luxon";
import type { Card, Panel } from "../../domain/cards.ts";
import type { Child, Family } from "../../domain/family.ts";
import { oneLine } from "../actions/lists.ts";
import { listEvents } from "../calendar/asks.ts";
import { addDays, dateOf, familyTime, occurrences, todayFor } from "../calendar/days.ts";
import type { Context } from "../context.ts";
import { progressOf } from "../progress/progress.ts";

const MOST_NAMED = 3;
const LONGEST_NAMED = 70;

function firstFew(items: string[], separator: string, none: string): string {
  const named = items.slice(0, MOST_NAMED).map((item) => oneLine(item, LONGEST_NAMED));
  const more = items.length > MOST_NAMED ? `, and ${items.length - MOST_NAMED} more` : "";
  return items.length > 0 ? named.join(separator) + more : none;
}

async function comingUp(ctx: Context, family: Family, child: Child): Promise<string[]> {
  const tomorrow = addDays(todayFor(family, ctx.clock.now()), 1);
  const events = occurrences(await listEvents(ctx, family, child), tomorrow, addDays(tomorrow, 6));
  return events.map(({ title, day }) => `${title} (${dateOf(day).toFormat("ccc", { locale: "en" })})`);
}

async function fiveLines(ctx: Context, family: Family, child: Child, since: Date): Promise<Panel> {
  const { minutes, problems, solved, unaided, topics, stuckOn } = await progressOf(ctx, child, since);
  const topicNames = topics.map(({ topic }) => topic);
  const statements = stuckOn.map(({ statement }) => statement);
  const lines = [
    `Time with me: ${minutes > 0 ? `about ${minutes} min` : "none"}`,
    `Solved: ${problems > 0 ? `${solved} of ${problems}, ${unaided} unaided` : "no problems tried"}`,
    `Topics: ${firstFew(topicNames, ", ", "none")}`,
    `Stuck on: ${firstFew(statements, "; ", "nothing")}`,
    `Coming up: ${firstFew(await comingUp(ctx, family, child), ", ", "nothing in the calendar")}`,
  ];
  return { title: child.name, text: lines.join("\n") };
}

/** From the Sunday evening before `due` until now. It never speaks of a worry: alerts do that. */
export async function digestCard(ctx: Context, family: Family, children: Child[], due: DateTime): Promise<Card> {
  const since = due.minus({ weeks: 1 });
  const days = [since, familyTime(family, ctx.clock.now())].map((day) => day.toFormat("d MMMM", { locale: "en" }));
  const panels: Panel[] = [];
  for (const child of children) panels.push(await fiveLines(ctx, family, child, since.toJSDate()));
  return { text: `Your Sunday digest, ${days.join(" to ")}. There's more in /dashboard.`, panels };
}
