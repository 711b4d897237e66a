import { isDeepStrictEqual } from "node:util";
import { PlainError } from "../../domain/errors.ts";
import { digest } from "../../domain/ids.ts";
import type { Attachment } from "../../domain/messages.ts";
import { type CalendarEvent, eventsFrom } from "../../store/events.ts";
import { type Ask, wishFor } from "../actions/action.ts";
import { answerByCode, submit } from "../actions/submit.ts";
import type { Request } from "../feature.ts";
import { importEvents } from "./actions.ts";
import { ownerOf } from "./asks.ts";
import { addDays, inTimeOrder, todayFor } from "./days.ts";
import type { SchoolCalendar } from "./ics.ts";
import type { Speaker } from "./when.ts";

const LARGEST_BYTES = 2 * 1024 * 1024;
const DAYS_AHEAD = 366;
const MOST_NAMED = 5;

function checkSize(bytes: number | null): void {
  if ((bytes ?? 0) > LARGEST_BYTES) throw new PlainError("That calendar is over 2 MB. Export just this school year.");
}

function leftOutOf({ unread }: SchoolCalendar): string {
  const more = unread.length > MOST_NAMED ? ` and ${unread.length - MOST_NAMED} more` : "";
  return unread.length > 0 ? `Left out: ${unread.slice(0, MOST_NAMED).join("; ")}${more}.` : "";
}

/** The same entry always gets the same id, so a newer copy of a file changes dates and never doubles them. */
async function askToImport(speaker: Speaker, school: SchoolCalendar, today: string): Promise<Ask> {
  const { ctx, family } = speaker;
  const { childId } = ownerOf(speaker, "");
  const idOf = (...parts: string[]): string => digest(JSON.stringify([family.id, childId, ...parts])).slice(0, 24);
  const wanted = new Map<string, CalendarEvent>();
  for (const { uid, key, ...date } of school.dates) {
    const id = idOf(uid, key);
    wanted.set(id, { ...date, id, childId, weekly: false, isReminder: false, series: idOf(uid) });
  }
  const inFile = new Set([...school.uids].map((uid) => idOf(uid)));
  const stored = (await eventsFrom(ctx.db, family.id, "")).filter(
    ({ id, series, day }) => wanted.has(id) || (series !== null && inFile.has(series) && day >= today),
  );
  const same = new Set(
    stored.filter((event) => isDeepStrictEqual({ ...event }, wanted.get(event.id))).map(({ id }) => id),
  );
  const before = stored.filter(({ id }) => !same.has(id));
  const after = [...wanted.values()].filter(({ id }) => !same.has(id)).sort(inTimeOrder);
  const leftOut = leftOutOf(school);
  if (before.length + after.length > 0) return { wish: wishFor(importEvents, childId, { before, after, leftOut }) };
  const nothingNew =
    same.size > 0 ? "Those dates are on the calendar already." : "I found no dates in the coming year.";
  return { say: `${nothingNew} ${leftOut}`.trim() };
}

/** Makes one proposal of a school's `.ics` file. A child's name in its caption makes the dates theirs. */
export async function importCalendar(request: Request, files: Attachment[]): Promise<void> {
  const { ctx, family, address } = request;
  const [file, another] = files;
  if (!file || another) throw new PlainError("Send me one calendar file at a time.");
  checkSize(file.bytes);
  const bytes = await ctx.channels.download(address.channel, file);
  checkSize(bytes.length);
  const today = todayFor(family, ctx.clock.now());
  const { readIcs } = await import("./ics.ts");
  const school = readIcs(bytes, { timeZone: family.settings.timeZone, first: today, last: addDays(today, DAYS_AHEAD) });
  const note = { skill: "calendar", summary: "Code read a calendar file." };
  await answerByCode(request, note, async (tx) =>
    submit(tx, request, await askToImport({ ...request, ctx: tx }, school, today)),
  );
}
