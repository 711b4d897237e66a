import { PlainError } from "../../domain/errors.ts";
import { childrenOf } from "../../domain/family.ts";
import type { Language } from "../../domain/language.ts";
import type { Attachment } from "../../domain/messages.ts";
import { phrase, say } from "../../domain/words.ts";
import { eventsFrom, overruledDates } from "../../store/events.ts";
import { inWorker } from "../../workers/pool.ts";
import { type Ask, wishFor } from "../actions/action.ts";
import { answerByCode, submit } from "../actions/submit.ts";
import type { Request } from "../feature.ts";
import { importEvents } from "./actions.ts";
import { addDays, describeEvent, todayFor } from "./days.ts";
import type * as ics from "./ics.ts";
import { mergeDates } from "./merge.ts";
import { ownerOf } from "./owner.ts";
import type { Span } from "./spans.ts";
import type { Speaker } from "./when.ts";

const LARGEST_BYTES = 2 * 1024 * 1024;
const DAYS_AHEAD = 366;
const MOST_NAMED = 5;

const readIcs = inWorker<typeof ics.readIcs>({
  module: new URL("./ics.ts", import.meta.url),
  name: "readIcs",
  seconds: 15,
  megabytes: 400,
});

function checkSize(bytes: number | null): void {
  if ((bytes ?? 0) > LARGEST_BYTES) throw new PlainError(phrase("calendar-file-too-big"));
}

/** A sentence that names the first few, or none when there is nothing to name. */
function naming<Item>(id: string, items: Item[], nameOf: (item: Item) => string, language: Language): string[] {
  const named = items.slice(0, MOST_NAMED).map(nameOf).join("; ");
  return named ? [say(language, id, { named, more: Math.max(0, items.length - MOST_NAMED) })] : [];
}

async function askToImport(speaker: Speaker, school: ics.SchoolCalendar, year: Span): Promise<Ask> {
  const { ctx, family, language } = speaker;
  const { childId } = ownerOf(speaker, "");
  const { before, after, overruled } = mergeDates(school, {
    ...year,
    familyId: family.id,
    childId,
    events: await eventsFrom(ctx.db, family.id, ""),
    overruled: await overruledDates(ctx.db, family.id),
  });
  const flawOf = ({ title, flaw }: (typeof school.unread)[number]) => say(language, `calendar-flaw-${flaw}`, { title });
  const asInFile = (date: ics.SchoolDate) => describeEvent({ ...date, weekly: false, skipped: [] }, language);
  const notes = [
    ...naming("calendar-left-out", school.unread, flawOf, language),
    ...naming("calendar-yours-kept", overruled, asInFile, language),
  ];
  if (before.length + after.length === 0) {
    const nothingNew = say(language, school.dates.length > 0 ? "calendar-nothing-new" : "calendar-no-dates");
    return { say: [nothingNew, ...notes].join(" ") };
  }
  if (!childId && childrenOf(family).length > 0) notes.unshift(say(language, "calendar-for-everyone"));
  return { wish: wishFor(importEvents, childId, { before, after, leftOut: notes.join("\n") }) };
}

/** Makes one proposal of a school's `.ics` file. A child's name in its caption makes the dates theirs. */
export async function importCalendar(request: Request, files: Attachment[]): Promise<void> {
  const { ctx, family, address, language } = request;
  const [file, another] = files;
  if (!file || another) throw new PlainError(phrase("calendar-one-file"));
  checkSize(file.bytes);
  const bytes = await ctx.channels.download(address.channel, file);
  checkSize(bytes.length);
  const today = todayFor(family, ctx.clock.now());
  const year = { first: today, last: addDays(today, DAYS_AHEAD) };
  const school = await readIcs(
    bytes,
    { timeZone: family.settings.timeZone, ...year },
    say(language, "calendar-untitled"),
  );
  const note = { skill: "calendar", summary: phrase("calendar-decided-file") };
  await answerByCode(request, note, async (tx) =>
    submit(tx, request, await askToImport({ ...request, ctx: tx }, school, year)),
  );
}
