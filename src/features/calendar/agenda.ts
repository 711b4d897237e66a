import { z } from "zod";
import { button, type Card } from "../../domain/cards.ts";
import { type Child, childrenOf, type Family, type Person } from "../../domain/family.ts";
import type { Language } from "../../domain/language.ts";
import { say } from "../../domain/words.ts";
import type { CalendarEvent } from "../../store/events.ts";
import { nameOf } from "../actions/lists.ts";
import { childrenMeantIn } from "../actions/wording.ts";
import type { Context } from "../context.ts";
import type { Press } from "../feature.ts";
import { listEvents } from "./asks.ts";
import {
  addDays,
  daysBetween,
  describeEvent,
  inTimeOrder,
  nextDayOf,
  occurrences,
  spellDay,
  todayFor,
} from "./days.ts";
import type { Span } from "./spans.ts";
import type { Speaker } from "./when.ts";

/** Which dates to list. With no span it is all that is to come, and with no child everyone's. */
interface Listing {
  span?: Span | undefined;
  child?: Child | undefined;
  /** How many lines earlier cards have shown. */
  shown?: number;
}

const MOST_LINES = 25;
const LONGEST_SPAN_DAYS = 366;
const PressedSpan = z.object({ first: z.iso.date(), last: z.iso.date() });

function linesFor(family: Family, reader: Person, language: Language, events: CalendarEvent[]): string[] {
  return events.slice(0, MOST_LINES).map((event) => {
    const owner = reader.role === "child" ? null : nameOf(family, event.childId);
    return `• ${describeEvent(event, language)}${owner ? ` (${owner})` : ""}`;
  });
}

/** Each event once, at its next date, soonest first. */
export function byNextDate(events: CalendarEvent[], today: string): CalendarEvent[] {
  return events.map((event) => ({ ...event, day: nextDayOf(event, today) })).sort(inTimeOrder);
}

export function agendaCard({ family, person, language }: Speaker, events: CalendarEvent[], span?: Span): Card {
  if (events.length === 0) {
    const days = span ? [...new Set([span.first, span.last])].map((day) => spellDay(day, language)) : [];
    return { text: say(language, span ? "calendar-nothing-then" : "calendar-nothing", { days: days.join(" – ") }) };
  }
  const count = events.length - MOST_LINES;
  const more = count > 0 ? [say(language, "calendar-and-more", { count })] : [];
  const text = [say(language, "calendar-coming-up"), ...linesFor(family, person, language, events), ...more].join("\n");
  if (person.role === "child") return { text };
  return { text, concerns: [...new Set(events.slice(0, MOST_LINES).map(({ childId }) => childId ?? family.id))] };
}

/** The one child whom a parent named. */
export function childMeant({ family, person, text }: Speaker): Child | undefined {
  const [named, another] = person.role === "child" ? [] : childrenMeantIn(family, text);
  return another ? undefined : named;
}

export async function agendaFor(speaker: Speaker, { span, child, shown = 0 }: Listing): Promise<Card> {
  const { ctx, family, person, language } = speaker;
  const events = await listEvents(ctx, family, child ?? person);
  const today = todayFor(family, ctx.clock.now());
  const limited = span && {
    ...span,
    last: addDays(span.first, Math.min(daysBetween(span.first, span.last), LONGEST_SPAN_DAYS)),
  };
  const dates = (limited ? occurrences(events, limited.first, limited.last) : byNextDate(events, today)).slice(shown);
  const card = agendaCard(speaker, dates, limited);
  if (dates.length <= MOST_LINES) return card;
  const place = [shown + MOST_LINES, child?.id ?? "", span?.first ?? "", span?.last ?? ""];
  return { ...card, buttons: [[button(say(language, "calendar-show-more"), moreDates.verb, ...place)]] };
}

export const moreDates: Press = {
  verb: "dates",
  roles: ["child", "parent"],
  run(request, [shown, childId, first, last]) {
    const { family, person } = request;
    const child = person.role === "child" ? undefined : childrenOf(family).find(({ id }) => id === childId);
    const listing = { span: PressedSpan.safeParse({ first, last }).data, child, shown: Number(shown) || 0 };
    return request.commit((ctx) => agendaFor({ ...request, ctx }, listing));
  },
};

/** The next fortnight as text for a prompt; empty when nothing is on. */
export async function upcomingFor(ctx: Context, family: Family, child: Child): Promise<string> {
  const today = todayFor(family, ctx.clock.now());
  const events = occurrences(await listEvents(ctx, family, child), today, addDays(today, 14));
  if (events.length === 0) return "";
  return [`Today is ${spellDay(today, "en")}. On the calendar:`, ...linesFor(family, child, "en", events)].join("\n");
}
