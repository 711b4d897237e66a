import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { PlainError } from "../../domain/errors.ts";
import type { Language } from "../../domain/language.ts";
import { phrase, say } from "../../domain/words.ts";
import {
  type CalendarEvent,
  eventsWithIds,
  forgetOverruled,
  keepOverruled,
  replaceEvents,
} from "../../store/events.ts";
import type { Action, Deed } from "../actions/action.ts";
import { describeEvent, MOST_IMPORTED, onlyOn, spellTiming } from "./days.ts";

const MOST_PREVIEWED = 12;

const Draft = z.object({
  childId: z.string().nullable(),
  title: z.string().min(1),
  day: z.iso.date(),
  lastDay: z.iso.date().nullable(),
  time: z.iso.time({ precision: -1 }).nullable(),
  endTime: z.iso.time({ precision: -1 }).nullable().default(null),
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
const Removals = z.object({ events: z.array(Event).min(1) });
const Import = z.object({ before: z.array(Event), after: z.array(Event).max(MOST_IMPORTED), leftOut: z.string() });

/** Every change to the calendar puts some events in the place of others, so undoing it is the same swap reversed. */
interface Swap {
  before: CalendarEvent[];
  after: CalendarEvent[];
  /** The school's own change. Any other is the family's, which a later file must not reverse. */
  isImport?: true;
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
      if (altered) throw new PlainError(phrase("calendar-changed-since", { title: altered.title }));
      await replaceEvents(deed.db, deed.familyId, idsIn(swap), swap.after);
      if (!swap.isImport) await keepOverruled(deed.db, deed.familyId, deed.id, swap.before);
    },
    async laterChange(deed, change) {
      const swap = swapOf(change, deed.id);
      const altered = await firstAltered(deed, swap, swap.after);
      return altered ? phrase("calendar-undo-later-first", { title: altered.title }) : null;
    },
    async undo(deed, change) {
      const swap = swapOf(change, deed.id);
      await replaceEvents(deed.db, deed.familyId, idsIn(swap), swap.before);
      await forgetOverruled(deed.db, deed.id);
    },
  };
}

function skipping(event: CalendarEvent, day: string): CalendarEvent {
  return { ...event, skipped: [...event.skipped, day].sort() };
}

function describePart(event: CalendarEvent, only: string | null, language: Language): string {
  return only
    ? say(language, "calendar-this-date-only", { event: describeEvent(onlyOn(event, only), language) })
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

function firstLines<Item>(items: Item[], lineFor: (item: Item) => string, language: Language): string[] {
  const lines = items.slice(0, MOST_PREVIEWED).map(lineFor);
  const count = items.length - lines.length;
  return count > 0 ? [...lines, say(language, "calendar-and-more", { count })] : lines;
}

export const removeEvents: Action<z.infer<typeof Removals>> = {
  kind: "calendar_remove_all",
  schema: Removals,
  heading: phrase("calendar-action-remove"),
  preview({ events }, language) {
    const titles = [...new Set(events.map(({ title }) => title))].slice(0, MOST_PREVIEWED).join(", ");
    return say(language, "calendar-every-date", { titles, count: events.length });
  },
  detail({ events }, language) {
    const lines = firstLines(events, (event) => describeEvent(event, language), language);
    return { title: say(language, "calendar-the-dates"), text: lines.join("\n") };
  },
  ...swapping(({ events }: z.infer<typeof Removals>) => ({ before: events, after: [] })),
};

/** The events of each kind of change that there is, under its name. */
function sorted({ before, after }: Swap, language: Language): { kind: string; events: CalendarEvent[] }[] {
  const oldIds = new Set(before.map(({ id }) => id));
  const newIds = new Set(after.map(({ id }) => id));
  return [
    { kind: say(language, "calendar-new"), events: after.filter(({ id }) => !oldIds.has(id)) },
    { kind: say(language, "calendar-changed"), events: after.filter(({ id }) => oldIds.has(id)) },
    { kind: say(language, "calendar-removed"), events: before.filter(({ id }) => !newIds.has(id)) },
  ].filter(({ events }) => events.length > 0);
}

export const importEvents: Action<z.infer<typeof Import>> = {
  kind: "calendar_import",
  schema: Import,
  heading: phrase("calendar-action-import"),
  preview: (swap, language) =>
    sorted(swap, language)
      .map(({ kind, events }) => `${kind}: ${events.length}`)
      .join(". "),
  detail(swap, language) {
    const earlier = new Map(swap.before.map((event) => [event.id, event]));
    const describe = (event: CalendarEvent): string =>
      [...new Set([earlier.get(event.id) ?? event, event])].map((each) => describeEvent(each, language)).join(" → ");
    const changes = sorted(swap, language)
      .reverse()
      .flatMap(({ kind, events }) => events.map((event) => ({ kind, event })));
    const lines = firstLines(changes, ({ kind, event }) => `${kind} · ${describe(event)}`, language);
    const text = [...lines, swap.leftOut].filter(Boolean).join("\n");
    return { title: say(language, "calendar-the-dates"), text };
  },
  ...swapping((swap: z.infer<typeof Import>) => ({ ...swap, isImport: true })),
};
