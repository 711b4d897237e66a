import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { PlainError } from "../../domain/errors.ts";
import type { Language, Translated } from "../../domain/language.ts";
import { phrase } from "../../domain/words.ts";
import { type CalendarEvent, eventsWithIds, replaceEvents } from "../../store/events.ts";
import type { Action, Deed } from "../actions/action.ts";
import { describeEvent, onlyOn, spellTiming } from "./days.ts";

export const MOST_IMPORTED = 1000;
const MOST_PREVIEWED = 12;

const Draft = z.object({
  childId: z.string().nullable(),
  title: z.string().min(1),
  day: z.iso.date(),
  lastDay: z.iso.date().nullable(),
  time: z.iso.time({ precision: -1 }).nullable(),
  weekly: z.boolean(),
  skipped: z.array(z.iso.date()),
  isReminder: z.boolean(),
  origin: z.object({ source: z.string(), calendar: z.string(), uid: z.string(), key: z.string() }).nullable(),
});
const Event = Draft.extend({ id: z.string() });
/** The one date of a repeat that is meant, or null for the whole event. */
const Only = z.iso.date().nullable();
const Move = z.object({ from: Event, to: Event, only: Only });
const Removal = z.object({ event: Event, only: Only });
const Import = z.object({ before: z.array(Event), after: z.array(Event).max(MOST_IMPORTED), leftOut: z.string() });

/** Every change to the calendar puts some events in the place of others, so undoing it is the same swap reversed. */
interface Swap {
  before: CalendarEvent[];
  after: CalendarEvent[];
}

function idsIn({ before, after }: Swap): string[] {
  return [...before, ...after].map(({ id }) => id);
}

/** An event of the swap that is no longer as `expected` has it. */
async function firstAltered(deed: Deed, swap: Swap, expected: CalendarEvent[]): Promise<CalendarEvent | undefined> {
  const byId = (events: CalendarEvent[]) => new Map(events.map((event) => [event.id, { ...event }]));
  const stored = byId(await eventsWithIds(deed.db, deed.familyId, idsIn(swap)));
  const wanted = byId(expected);
  return [...swap.before, ...swap.after].find(({ id }) => !isDeepStrictEqual(stored.get(id), wanted.get(id)));
}

function swapping<Change>(
  swapOf: (change: Change, proposalId: string) => Swap,
): Pick<Action<Change>, "execute" | "laterChange" | "undo"> {
  return {
    async execute(deed, change) {
      const swap = swapOf(change, deed.id);
      const altered = await firstAltered(deed, swap, swap.before);
      if (altered) throw new PlainError(`"${altered.title}" has changed since this was asked. Decline, and ask again.`);
      await replaceEvents(deed.db, deed.familyId, idsIn(swap), swap.after);
    },
    async laterChange(deed, change) {
      const swap = swapOf(change, deed.id);
      const altered = await firstAltered(deed, swap, swap.after);
      return altered ? `"${altered.title}" has been changed or removed since. Undo that later change first.` : null;
    },
    undo(deed, change) {
      const swap = swapOf(change, deed.id);
      return replaceEvents(deed.db, deed.familyId, idsIn(swap), swap.before);
    },
  };
}

function skipping(event: CalendarEvent, day: string): CalendarEvent {
  return { ...event, skipped: [...event.skipped, day].sort() };
}

const ONLY_THIS: Translated = {
  en: "this date only",
  es: "solo esta fecha",
  fr: "cette date seulement",
  de: "nur dieser Termin",
};

function describePart(event: CalendarEvent, only: string | null, language: Language): string {
  return only
    ? `${describeEvent(onlyOn(event, only), language)} (${ONLY_THIS[language]})`
    : describeEvent(event, language);
}

export const addEvent: Action<z.infer<typeof Draft>> = {
  kind: "calendar_add",
  schema: Draft,
  heading: phrase("calendar-action-add"),
  preview: (draft, language) => `${draft.isReminder ? "⏰ " : ""}${describeEvent(draft, language)}`,
  ...swapping((draft: z.infer<typeof Draft>, id) => ({ before: [], after: [{ ...draft, id }] })),
};

export const moveEvent: Action<z.infer<typeof Move>> = {
  kind: "calendar_move",
  schema: Move,
  heading: phrase("calendar-action-move"),
  preview: ({ from, to, only }, language) => `${describePart(from, only, language)} → ${spellTiming(to, language)}`,
  ...swapping(({ from, to, only }: z.infer<typeof Move>, id) => ({
    before: [from],
    after: only ? [skipping(from, only), { ...to, id }] : [to],
  })),
};

export const removeEvent: Action<z.infer<typeof Removal>> = {
  kind: "calendar_remove",
  schema: Removal,
  heading: phrase("calendar-action-remove"),
  preview: ({ event, only }, language) => describePart(event, only, language),
  ...swapping(({ event, only }: z.infer<typeof Removal>) => ({
    before: [event],
    after: only ? [skipping(event, only)] : [],
  })),
};

const COUNTS: Translated<[string, string, string]> = {
  en: ["New", "Changed", "Removed"],
  es: ["Nuevas", "Cambiadas", "Quitadas"],
  fr: ["Nouvelles", "Modifiées", "Retirées"],
  de: ["Neu", "Geändert", "Gelöscht"],
};

/** The new events, the changed ones and the removed ones. */
function sorted({ before, after }: Swap): CalendarEvent[][] {
  const oldIds = new Set(before.map(({ id }) => id));
  const newIds = new Set(after.map(({ id }) => id));
  return [
    after.filter(({ id }) => !oldIds.has(id)),
    after.filter(({ id }) => oldIds.has(id)),
    before.filter(({ id }) => !newIds.has(id)),
  ];
}

export const importEvents: Action<z.infer<typeof Import>> = {
  kind: "calendar_import",
  schema: Import,
  heading: phrase("calendar-action-import"),
  preview: (swap, language) =>
    sorted(swap)
      .flatMap((events, kind) => (events.length > 0 ? [`${COUNTS[language][kind]}: ${events.length}`] : []))
      .join(". "),
  detail(swap) {
    const earlier = new Map(swap.before.map((event) => [event.id, event]));
    const describe = (event: CalendarEvent): string =>
      [...new Set([earlier.get(event.id) ?? event, event])].map((each) => describeEvent(each, "en")).join(" → ");
    const lines = sorted(swap)
      .map((events, kind) => events.map((event) => `${COUNTS.en[kind]} · ${describe(event)}`))
      .reverse()
      .flat();
    const more = lines.length > MOST_PREVIEWED ? `And ${lines.length - MOST_PREVIEWED} more.` : "";
    const text = [...lines.slice(0, MOST_PREVIEWED), more, swap.leftOut].filter(Boolean).join("\n");
    return { title: "The dates", text };
  },
  ...swapping((swap: z.infer<typeof Import>) => swap),
};
