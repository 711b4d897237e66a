import { childrenOf, type Family, type Person } from "../../domain/family.ts";
import type { Translated } from "../../domain/language.ts";
import { type CalendarEvent, eventsFrom } from "../../store/events.ts";
import { type Ask, wishFor } from "../actions/action.ts";
import { nameOf, tidyTitle } from "../actions/lists.ts";
import { childrenNamedIn, withoutChild, wordsOf } from "../actions/wording.ts";
import type { Context } from "../context.ts";
import { addEvent, moveEvent, removeEvent } from "./actions.ts";
import {
  addDays,
  daysBetween,
  describeEvent,
  momentOf,
  nextDayOf,
  spellTiming,
  type Timing,
  todayFor,
} from "./days.ts";
import type { Speaker, When } from "./when.ts";

type Option = Extract<Ask, { options: unknown }>["options"][number];

const WORDS: Translated<Record<"which" | "vague" | "repeat" | "past" | "unknown" | "already", string>> = {
  en: {
    which: "Which do you mean?",
    vague: 'I need its name and one day. Say it like this: "add science test on Friday to the calendar".',
    repeat: 'I can repeat things once a week, one day at a time, like this: "remind me to read every Tuesday at 5pm".',
    past: "That time has already gone by. Tell me again with the new date.",
    unknown: "I can't find that among the things you can change. /calendar shows what's there.",
    already: "That's on the calendar already.",
  },
  es: {
    which: "¿Cuál quieres decir?",
    vague: 'Necesito el nombre y un día. Dímelo así: "tengo examen de ciencias el viernes".',
    repeat: 'Puedo repetir algo una vez por semana, así: "recuérdame leer cada martes a las 17:00".',
    past: "Esa fecha ya ha pasado. Dímelo otra vez con la fecha nueva.",
    unknown: "No lo encuentro entre lo que puedes cambiar. Con /calendar ves lo que hay.",
    already: "Eso ya está en el calendario.",
  },
  fr: {
    which: "Tu veux dire lequel ?",
    vague: "Il me faut son nom et un jour. Dis-le comme ça : « j'ai un contrôle de maths vendredi ».",
    repeat: "Je peux répéter une chose une fois par semaine : « rappelle-moi de lire chaque mardi à 17h ».",
    past: "Cette date est déjà passée. Redis-le-moi avec la nouvelle date.",
    unknown: "Je ne le trouve pas parmi ce que tu peux changer. /calendar montre ce qu'il y a.",
    already: "C'est déjà dans le calendrier.",
  },
  de: {
    which: "Was meinst du?",
    vague: "Ich brauche den Namen und einen Tag. Sag es so: „Ich habe am Freitag einen Mathetest“.",
    repeat: "Ich kann etwas einmal pro Woche wiederholen: „Erinnere mich jeden Dienstag um 17 Uhr an Lesen“.",
    past: "Dieser Termin ist schon vorbei. Sag es mir noch mal mit dem neuen Datum.",
    unknown: "Das finde ich nicht unter deinen Terminen. /calendar zeigt, was eingetragen ist.",
    already: "Das steht schon im Kalender.",
  },
};

const LITTLE_WORDS = new Set(
  wordsOf("my the a an our s for on of mi el la de mon ma le mein meine meinen den die das"),
);

/** What is not over yet. A child sees their own events and the whole family's. */
export async function listEvents(ctx: Context, family: Family, reader: Person): Promise<CalendarEvent[]> {
  const events = await eventsFrom(ctx.db, family.id, todayFor(family, ctx.clock.now()));
  return events.filter(({ childId }) => reader.role !== "child" || childId === null || childId === reader.id);
}

/** Whose event a parent means: the child they name, their only child, or else the whole family's. */
export function ownerOf({ person, family, text }: Speaker, words: string): { childId: string | null; title: string } {
  if (person.role === "child") return { childId: person.id, title: tidyTitle(words) };
  const named = [words, text].map((each) => childrenNamedIn(family, each)).find(({ length }) => length > 0);
  const [child, another] = named ?? childrenOf(family);
  if (!child || another) return { childId: null, title: tidyTitle(words) };
  return { childId: child.id, title: tidyTitle(withoutChild(words, child)) };
}

/** The events with every one of these words in their title, among those that the speaker may change. */
export async function eventsCalled(speaker: Speaker, words: string): Promise<CalendarEvent[]> {
  const { childId, title } = ownerOf(speaker, words);
  const wanted = wordsOf(title).filter((word) => !LITTLE_WORDS.has(word));
  const events = await listEvents(speaker.ctx, speaker.family, speaker.person);
  const isParent = speaker.person.role !== "child";
  return events
    .filter((event) => event.childId === childId || (isParent && (childId === null || event.childId === null)))
    .filter((event) => wanted.length > 0 && wanted.every((word) => wordsOf(event.title).includes(word)));
}

/** Each timing that the words allow and that is still to come. What they leave unsaid stays as it `was`. */
function timingsOf({ ctx, family }: Speaker, when: When, was?: Timing): Timing[] {
  const now = ctx.clock.now();
  const today = todayFor(family, now);
  const weekly = when.weekly || (was?.weekly ?? false);
  const isToCome = (day: string, time: string | null): boolean =>
    time ? momentOf(family, day, time).toJSDate() > now : day >= today;
  const daysAt = (time: string | null): string[] => {
    if (when.days.length > 0) return when.days;
    if (was) return [nextDayOf(was, today)];
    return [isToCome(today, time) ? today : addDays(today, 1)];
  };
  const endFrom = (day: string): string | null =>
    was?.lastDay && !weekly ? addDays(day, daysBetween(was.day, was.lastDay)) : null;
  return (when.times.length > 0 ? when.times : [was?.time ?? null])
    .flatMap((time) => daysAt(time).map((day) => ({ day, time })))
    .map(({ day, time }) => ({ day: weekly && day === today && !isToCome(day, time) ? addDays(day, 7) : day, time }))
    .filter(({ day, time }) => isToCome(day, time))
    .map(({ day, time }) => ({ day, time, weekly, lastDay: when.lastDay ?? endFrom(day) }));
}

function faultIn(when: When): When["fault"] {
  const saysNoDay = when.days.length === 0 && (when.times.length === 0 || when.weekly);
  return when.fault ?? (saysNoDay ? "vague" : null);
}

function oneOf({ language }: Speaker, options: Option[], otherwise: keyof typeof WORDS.en): Ask {
  const [first, second] = options;
  if (!first) return { say: WORDS[language][otherwise] };
  return second ? { question: WORDS[language].which, options } : { wish: first.wish };
}

function labelFor({ person, family, language }: Speaker, event: CalendarEvent): string {
  const owner = person.role === "child" ? null : nameOf(family, event.childId);
  return `${owner ? `${owner}, ` : ""}${describeEvent(event, language)}`;
}

function isAt(event: Timing, { day, time, weekly }: Timing): boolean {
  return nextDayOf(event, day) === day && event.time === time && (event.weekly || !weekly);
}

export async function askToAdd(speaker: Speaker, words: string, when: When, isReminder = false): Promise<Ask> {
  const { language } = speaker;
  const { childId, title } = ownerOf(speaker, words);
  const fault = title ? faultIn(when) : "vague";
  if (fault) return { say: WORDS[language][fault] };
  const timings = timingsOf(speaker, when);
  const namesakes = (await eventsCalled(speaker, words)).filter(
    (event) => event.childId === childId && event.title.toLowerCase() === title.toLowerCase(),
  );
  const isThere = timings.length > 0 && timings.every((timing) => namesakes.some((event) => isAt(event, timing)));
  if (isThere) return { say: WORDS[language].already };
  const options = timings.map((timing) => ({
    label: spellTiming(timing, language),
    wish: wishFor(addEvent, childId, { ...timing, childId, title, isReminder, series: null }),
  }));
  return oneOf(speaker, options, "past");
}

export async function askToMove(speaker: Speaker, words: string, when: When): Promise<Ask> {
  const { language } = speaker;
  const events = await eventsCalled(speaker, words);
  const fault = events.length > 0 ? faultIn(when) : "unknown";
  if (fault) return { say: WORDS[language][fault] };
  const moves = events.flatMap((from) =>
    timingsOf(speaker, when, from).map((timing) => ({ from, to: { ...from, ...timing } })),
  );
  const options = moves
    .filter(({ from, to }) => !isAt(from, to))
    .map(({ from, to }) => ({
      label: events.length > 1 ? labelFor(speaker, from) : spellTiming(to, language),
      wish: wishFor(moveEvent, from.childId, { from, to }),
    }));
  return oneOf(speaker, options, moves.length > 0 ? "already" : "past");
}

export async function askToRemove(speaker: Speaker, words: string, { days }: When): Promise<Ask> {
  const options = (await eventsCalled(speaker, words))
    .filter((event) => days.length === 0 || days.some((day) => nextDayOf(event, day) === day))
    .map((event) => ({ label: labelFor(speaker, event), wish: wishFor(removeEvent, event.childId, event) }));
  return oneOf(speaker, options, "unknown");
}
