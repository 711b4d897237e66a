import type { Card } from "../../domain/cards.ts";
import type { Child, Family, Person } from "../../domain/family.ts";
import type { Language, Translated } from "../../domain/language.ts";
import type { CalendarEvent } from "../../store/events.ts";
import { nameOf } from "../actions/lists.ts";
import { childrenMeantIn } from "../actions/wording.ts";
import type { Context } from "../context.ts";
import { listEvents } from "./asks.ts";
import { addDays, describeEvent, inTimeOrder, nextDayOf, occurrences, spellDay, todayFor } from "./days.ts";
import type { Speaker } from "./when.ts";

export interface Span {
  first: string;
  last: string;
}

const MOST_LINES = 25;

const WORDS: Translated<{ heading: string; nothing: string; more: string }> = {
  en: { heading: "Coming up:", nothing: "Nothing is on the calendar", more: "Later on:" },
  es: { heading: "Lo próximo:", nothing: "No hay nada en el calendario", more: "Más adelante:" },
  fr: { heading: "À venir :", nothing: "Il n'y a rien dans le calendrier", more: "Plus tard :" },
  de: { heading: "Das steht an:", nothing: "Im Kalender steht nichts", more: "Später:" },
};

function linesFor(family: Family, reader: Person, language: Language, events: CalendarEvent[]): string[] {
  const lines = events.slice(0, MOST_LINES).map((event) => {
    const owner = reader.role === "child" ? null : nameOf(family, event.childId);
    return `• ${describeEvent(event, language)}${owner ? ` (${owner})` : ""}`;
  });
  return events.length > MOST_LINES ? [...lines, `${WORDS[language].more} ${events.length - MOST_LINES}`] : lines;
}

/** Each event once, at its next date, soonest first. */
export function byNextDate(events: CalendarEvent[], today: string): CalendarEvent[] {
  return events.map((event) => ({ ...event, day: nextDayOf(event, today) })).sort(inTimeOrder);
}

export function agendaCard({ family, person, language }: Speaker, events: CalendarEvent[], span?: Span): Card {
  const { heading, nothing } = WORDS[language];
  if (events.length > 0) return { text: [heading, ...linesFor(family, person, language, events)].join("\n") };
  const days = span ? [...new Set([span.first, span.last])].map((day) => spellDay(day, language)) : [];
  return { text: span ? `${nothing} (${days.join(" – ")}).` : `${nothing}.` };
}

/** What is on in a span of days, or all that is to come. A parent who names a child gets only theirs. */
export async function agendaFor(speaker: Speaker, span?: Span): Promise<Card> {
  const { ctx, family, person, text } = speaker;
  const [named, another] = person.role === "child" ? [] : childrenMeantIn(family, text);
  const events = await listEvents(ctx, family, named && !another ? named : person);
  const today = todayFor(family, ctx.clock.now());
  return agendaCard(speaker, span ? occurrences(events, span.first, span.last) : byNextDate(events, today), span);
}

/** The next fortnight as text for a prompt; empty when nothing is on. */
export async function upcomingFor(ctx: Context, family: Family, child: Child): Promise<string> {
  const today = todayFor(family, ctx.clock.now());
  const events = occurrences(await listEvents(ctx, family, child), today, addDays(today, 14));
  if (events.length === 0) return "";
  return [`Today is ${spellDay(today, "en")}. On the calendar:`, ...linesFor(family, child, "en", events)].join("\n");
}
