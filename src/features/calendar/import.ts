import { PlainError } from "../../domain/errors.ts";
import type { Attachment } from "../../domain/messages.ts";
import { eventsFrom } from "../../store/events.ts";
import { type Ask, wishFor } from "../actions/action.ts";
import { answerByCode, submit } from "../actions/submit.ts";
import type { Request } from "../feature.ts";
import { importEvents } from "./actions.ts";
import type { Span } from "./agenda.ts";
import { addDays, todayFor } from "./days.ts";
import type { SchoolCalendar } from "./ics.ts";
import { mergeDates } from "./merge.ts";
import { ownerOf } from "./owner.ts";
import type { Speaker } from "./when.ts";

const LARGEST_BYTES = 2 * 1024 * 1024;
const DAYS_AHEAD = 366;
const MOST_NAMED = 5;

function checkSize(bytes: number | null): void {
  if ((bytes ?? 0) > LARGEST_BYTES) throw new PlainError("That calendar is over 2 MB. Export just this school year.");
}

function leftOutOf({ unread }: SchoolCalendar): string {
  const more = unread.length > MOST_NAMED ? ` and ${unread.length - MOST_NAMED} more` : "";
  const named = unread.slice(0, MOST_NAMED).map(({ title, reason }) => `${title} (${reason})`);
  return unread.length > 0 ? `Left out: ${named.join("; ")}${more}.` : "";
}

async function askToImport(speaker: Speaker, school: SchoolCalendar, { first, last }: Span): Promise<Ask> {
  const { ctx, family } = speaker;
  const { childId } = ownerOf(speaker, "");
  const events = await eventsFrom(ctx.db, family.id, "");
  const { before, after } = mergeDates(school, { familyId: family.id, childId, events, first, last });
  const leftOut = leftOutOf(school);
  if (before.length + after.length > 0) return { wish: wishFor(importEvents, childId, { before, after, leftOut }) };
  const nothingNew =
    school.dates.length > 0 ? "Those dates are on the calendar already." : "I found no dates in the coming year.";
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
  const year = { first: today, last: addDays(today, DAYS_AHEAD) };
  const school = readIcs(bytes, { timeZone: family.settings.timeZone, ...year });
  const note = { skill: "calendar", summary: "Code read a calendar file." };
  await answerByCode(request, note, async (tx) =>
    submit(tx, request, await askToImport({ ...request, ctx: tx }, school, year)),
  );
}
