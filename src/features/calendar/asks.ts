import type { Family, Person } from "../../domain/family.ts";
import { say } from "../../domain/words.ts";
import { type CalendarEvent, eventsFrom } from "../../store/events.ts";
import { type Ask, wishFor } from "../actions/action.ts";
import { nameOf } from "../actions/lists.ts";
import { MOST_OPTIONS } from "../actions/submit.ts";
import { wordsOf } from "../actions/wording.ts";
import type { Context } from "../context.ts";
import { addEvent, moveEvent, removeEvent, removeEvents } from "./actions.ts";
import { describeEvent, nextDayOf, onlyOn, spellTiming, type Timing, todayFor } from "./days.ts";
import { ownerOf } from "./owner.ts";
import { countedFrom, datesMeant, isOn, timingsOf } from "./timings.ts";
import { LITTLE_WORDS } from "./title-words.ts";
import { asStretch, lastDaysOf, type Speaker, type When } from "./when.ts";

type Option = Extract<Ask, { options: unknown }>["options"][number];

/** An event that someone may mean, on one of its dates. `only` is set when the rest of a repeat is to stay. */
interface Target {
  event: CalendarEvent;
  day: string;
  only: string | null;
}

/** What is not over yet. A child sees their own events and the whole family's. */
export async function listEvents(ctx: Context, family: Family, reader: Person): Promise<CalendarEvent[]> {
  const today = todayFor(family, ctx.clock.now());
  return (await eventsFrom(ctx.db, family.id, today))
    .filter((event) => isOn(event, nextDayOf(event, today)))
    .filter(({ childId }) => reader.role !== "child" || childId === null || childId === reader.id);
}

/** The events with every one of these words in their title or their owner's name, among those that the speaker may change. */
export async function eventsCalled(speaker: Speaker, words: string): Promise<CalendarEvent[]> {
  const { childId, title } = ownerOf(speaker, words);
  const wanted = wordsOf(title).filter((word) => !LITTLE_WORDS.has(word));
  const events = await listEvents(speaker.ctx, speaker.family, speaker.person);
  const isParent = speaker.person.role !== "child";
  const wordsFor = (event: CalendarEvent) => wordsOf(`${event.title} ${nameOf(speaker.family, event.childId) ?? ""}`);
  return events
    .filter((event) => event.childId === childId || (isParent && (childId === null || event.childId === null)))
    .filter((event) => wanted.length > 0 && wanted.every((word) => wordsFor(event).includes(word)));
}

function faultIn(when: When): When["fault"] {
  const { days, times, weekly, fault } = when;
  if (fault) return fault;
  if (days.length === 0) return times.length === 0 || weekly ? "vague" : null;
  return days.some((day) => lastDaysOf(when, day).length > 0) ? null : "end";
}

function oneOf({ language }: Speaker, options: Option[], otherwise: "already" | "past" | "unknown"): Ask {
  const [first, second] = options;
  if (!first) return { say: say(language, `calendar-reply-${otherwise}`) };
  const question = options.length > MOST_OPTIONS ? "calendar-reply-which-of-many" : "calendar-reply-which";
  return second ? { question: say(language, question), options } : { wish: first.wish };
}

function scopeOf({ language }: Speaker, { event, only }: Target): string {
  return event.weekly ? `${say(language, only ? "calendar-just-once" : "calendar-every-week")} · ` : "";
}

function labelFor(speaker: Speaker, target: Target): string {
  const { event, day } = target;
  const owner = speaker.person.role === "child" ? null : nameOf(speaker.family, event.childId);
  const date = describeEvent(event.weekly ? onlyOn(event, day) : event, speaker.language);
  return `${scopeOf(speaker, target)}${owner ? `${owner}, ` : ""}${date}`;
}

function startsAt(event: Timing, { day, time, weekly }: Timing): boolean {
  return isOn(event, day) && event.time === time && (event.weekly || !weekly);
}

function isAt(event: Timing, timing: Timing): boolean {
  const ends = ["lastDay", "endTime"] as const;
  return startsAt(event, timing) && ends.every((end) => timing[end] === null || timing[end] === event[end]);
}

/** One date of a repeat may mean that date or all of them, so both are offered. */
function targetsIn({ ctx, family }: Speaker, events: CalendarEvent[], when: When): Target[] {
  const today = todayFor(family, ctx.clock.now());
  return events.flatMap((event) => {
    const dates = datesMeant(event, when, today);
    const single = event.weekly && !when.weekly ? dates.map((day) => ({ event, day, only: day })) : [];
    return dates.length > 0 ? [...single, { event, day: nextDayOf(event, today), only: null }] : [];
  });
}

export async function askToAdd(speaker: Speaker, words: string, said: When, isReminder = false): Promise<Ask> {
  const { ctx, family, language } = speaker;
  const { childId, title } = ownerOf(speaker, words);
  const namesakes = (await eventsCalled(speaker, words)).filter(
    (event) => event.childId === childId && event.title.toLowerCase() === title.toLowerCase(),
  );
  const when = withStart(
    said,
    todayFor(family, ctx.clock.now()),
    namesakes.find(({ weekly }) => !weekly),
  );
  const fault = title ? faultIn(when) : "vague";
  if (fault) return { say: say(language, `calendar-reply-${fault}`) };
  const timings = timingsOf(speaker, when);
  const isThere = timings.length > 0 && timings.every((timing) => namesakes.some((event) => isAt(event, timing)));
  if (isThere) return { say: say(language, "calendar-reply-already") };
  const options = timings.map((timing) => {
    // Said again with another end, it is the same event.
    const from = namesakes.find(
      (event) => event.weekly === timing.weekly && startsAt(event, timing) && !isAt(event, timing),
    );
    const wish = from
      ? wishFor(moveEvent, childId, {
          from,
          to: { ...from, lastDay: timing.lastDay ?? from.lastDay, endTime: timing.endTime ?? from.endTime },
          only: null,
        })
      : wishFor(addEvent, childId, { ...timing, childId, title, isReminder, origin: null });
    return { label: spellTiming(timing, language), wish };
  });
  return oneOf(speaker, options, "past");
}

/** In "from X to Y", X picks among the events. If none is on X, the preview shows where each really is. */
export async function askToMove(speaker: Speaker, words: string, said: When): Promise<Ask> {
  const { ctx, family, language } = speaker;
  const events = await eventsCalled(speaker, words);
  const destination = said.isDestination ? null : said.to;
  const when = asStretch(destination ?? said);
  const fault = events.length > 0 ? (said.fault ?? faultIn(when)) : "unknown";
  if (fault) return { say: say(language, `calendar-reply-${fault}`) };
  const today = todayFor(family, ctx.clock.now());
  const picked = destination && said.days.length > 0 ? targetsIn(speaker, events, said) : [];
  const targets =
    picked.length > 0 ? picked : events.map((event) => ({ event, day: nextDayOf(event, today), only: null }));
  const moves = targets.flatMap((target) => {
    const was = target.only ? onlyOn(target.event, target.only) : target.event;
    const timings = timingsOf(speaker, destination ? countedFrom(target.day, when) : when, was);
    return timings.map((timing) => ({ target, was, to: { ...was, ...timing } }));
  });
  const isOneEvent = new Set(targets.map(({ event }) => event)).size === 1;
  const options = moves
    .filter(({ was, to }) => !isAt(was, to))
    .map(({ target, to }) => ({
      label: isOneEvent
        ? scopeOf(speaker, target) + spellTiming(onlyOn(to, to.day), language)
        : labelFor(speaker, target),
      wish: wishFor(moveEvent, to.childId, { from: target.event, to, only: target.only }),
    }));
  return oneOf(speaker, options, moves.length > 0 ? "already" : "past");
}

export async function askToRemove(speaker: Speaker, words: string, when: When): Promise<Ask> {
  const targets = targetsIn(speaker, await eventsCalled(speaker, words), when);
  const options = targets.map((target) => ({
    label: labelFor(speaker, target),
    wish: wishFor(removeEvent, target.event.childId, { event: target.event, only: target.only }),
  }));
  const events = [...new Set(targets.map(({ event }) => event))];
  if (events.length > 1) {
    const [owner = null, ...otherOwners] = new Set(events.map(({ childId }) => childId));
    const wish = wishFor(removeEvents, otherOwners.length > 0 ? null : owner, { events });
    const label = say(speaker.language, "calendar-all-of-them", { count: events.length });
    options.splice(MOST_OPTIONS - 1, 0, { label, wish });
  }
  return oneOf(speaker, options, "unknown");
}

/** "Camp until Friday" is on already: from its own first day if it is on the calendar, or else from today. */
function withStart(said: When, today: string, namesake?: CalendarEvent): When {
  if (!said.isOnlyEnd) return asStretch(said);
  const time = namesake?.time;
  return {
    ...said,
    days: [namesake?.day ?? today],
    times: time ? [time] : [],
    endTimes: said.times,
    weekday: null,
    to: said,
  };
}
