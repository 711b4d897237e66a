import type { DateTime } from "luxon";
import type { Card } from "../../domain/cards.ts";
import { type Child, childrenOf } from "../../domain/family.ts";
import { EVERY_DAY, type PracticeTask, SCHOOL_DAYS, WEEKEND } from "../../domain/practice.ts";
import type { Wish } from "../../domain/proposals.ts";
import { say } from "../../domain/words.ts";
import { type Ask, wishFor } from "../actions/action.ts";
import { submit } from "../actions/submit.ts";
import { childrenOrOwnersIn, LONGEST_SENTENCE, respelt } from "../actions/wording.ts";
import { familyTime, momentOf, todayFor } from "../calendar/days.ts";
import type { Context } from "../context.ts";
import { isQuietTime } from "../family/quiet-hours.ts";
import type { Request } from "../feature.ts";
import { addPractice, describeWhen, practiceName } from "./actions.ts";
import { type PracticeWish, readPracticeWish, WEEKEND_MORNING, type What } from "./plain-words.ts";

type Asking = Pick<Request, "ctx" | "family" | "language">;
type When = Pick<PracticeTask, "days" | "time">;

const MOST_AT_ONCE = 6;
const AFTER_SCHOOL = "17:00";
const NIGHT = { from: "20:00", fromForTeens: "22:00", until: "06:30" };
const TEENAGE = 13;

function wishOf({ id: childId }: Child, what: What, when: When): Wish {
  return wishFor(addPractice, childId, { childId, task: { ...what, ...when } });
}

function rightAway(now: DateTime): When {
  return { days: now.toFormat("yyyy-MM-dd"), time: now.toFormat("HH:mm") };
}

/** Null when the words say nothing of when. */
function whenIn({ weekdays, repeats, tomorrow, time: named }: PracticeWish, now: DateTime): When | null {
  const time = named ?? AFTER_SCHOOL;
  if (repeats) return { days: weekdays, time };
  const [weekday] = weekdays;
  if (weekday === undefined && !tomorrow && named === null) return null;
  const soonest = now.plus({ days: tomorrow || time < rightAway(now).time ? 1 : 0 });
  const day = soonest.plus({ days: ((weekday ?? soonest.weekday) - soonest.weekday + 7) % 7 });
  return { ...rightAway(day), time };
}

function isQuietAt({ ctx, family }: Asking, child: Child, { time }: When): boolean {
  const usually = { ...child, settings: { ...child.settings, awakeUntil: null } };
  return isQuietTime(family, usually, momentOf(family, todayFor(family, ctx.clock.now()), time).toJSDate());
}

/** Quiet hours are off until a parent sets them, and only they hold a reminder back. */
function bedtimeNote({ language }: Asking, { name, age, settings }: Child, time: string | null): string | null {
  if (time === null || settings.quietHours) return null;
  const isNight = time < NIGHT.until || time >= (age < TEENAGE ? NIGHT.from : NIGHT.fromForTeens);
  return isNight ? say(language, "practice-late", { name, time }) : null;
}

export function askWhen(asking: Asking, child: Child, what: What): Ask {
  const { ctx, family, language } = asking;
  const usual: When[] = [
    rightAway(familyTime(family, ctx.clock.now())),
    { days: SCHOOL_DAYS, time: AFTER_SCHOOL },
    { days: EVERY_DAY, time: AFTER_SCHOOL },
    { days: WEEKEND, time: WEEKEND_MORNING },
  ];
  const options = usual
    .filter((when) => !isQuietAt(asking, child, when))
    .map((when) => ({
      label: typeof when.days === "string" ? say(language, "practice-now") : describeWhen(when, language),
      wish: wishOf(child, what, when),
    }));
  return { question: say(language, "practice-ask-when", { name: child.name, what: practiceName(what) }), options };
}

function askFor(asking: Asking, children: [Child, ...Child[]], what: What, when: When | null): Ask {
  const { ctx, family, language } = asking;
  const [child, ...others] = children;
  if (others.length > 0) {
    const chosen = when ?? rightAway(familyTime(family, ctx.clock.now()));
    const awake = children.filter((one) => !isQuietAt(asking, one, chosen));
    const options = awake.map((one) => ({ label: one.name, wish: wishOf(one, what, chosen) }));
    if (options.length > 0) return { question: say(language, "practice-ask-who"), options };
  }
  if (!when) return askWhen(asking, child, what);
  if (isQuietAt(asking, child, when))
    return { say: say(language, "practice-quiet", { name: child.name, time: when.time }) };
  return { wish: wishOf(child, what, when) };
}

export interface Asked {
  /** One for each thing and each child named. */
  asks: Ask[];
  /** What the parent should know before approving. */
  notes: string[];
}

/** Null for words that do not set practice. After `/practice` they need not say that they do. */
export function askFromWords(asking: Asking, text: string, isSurelyPractice = false): Asked | null {
  const { ctx, family } = asking;
  if (text.length > LONGEST_SENTENCE) return null;
  const named = childrenOrOwnersIn(family, text);
  const names = named.map(({ name }) => name);
  const wish = readPracticeWish(text, names) ?? readPracticeWish(respelt(text), names);
  const [child, ...others] = childrenOf(family);
  if (!wish || !child || !(wish.isPlain || isSurelyPractice)) return null;
  const when = whenIn(wish, familyTime(family, ctx.clock.now()));
  const whose: [Child, ...Child[]][] = named.length > 0 ? named.map((one) => [one]) : [[child, ...others]];
  const asks = whose.flatMap((children) => wish.things.map((what) => askFor(asking, children, what, when)));
  const notes = [
    ...whose.flat().flatMap((one) => bedtimeNote(asking, one, wish.time) ?? []),
    ...(wish.namesLimit ? [say(asking.language, "practice-no-limit")] : []),
  ];
  return asks.length <= MOST_AT_ONCE ? { asks, notes } : null;
}

/** Each wish gets its own preview. Only one question can be put at a time, so the rest are said to be left. */
export async function submitAll(tx: Context, request: Request, { asks, notes }: Asked): Promise<Card> {
  const unsettled = asks.filter((ask) => !("wish" in ask));
  let card: Card = { text: "" };
  for (const ask of [...asks.filter((one) => "wish" in one), ...unsettled.slice(0, 1)])
    card = await submit(tx, request, ask);
  const left = unsettled.length > 1 ? [say(request.language, "practice-one-at-a-time")] : [];
  return { ...card, text: [...notes, ...left, card.text].join(" ") };
}
