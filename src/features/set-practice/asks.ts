import type { DateTime } from "luxon";
import { type Child, childrenOf } from "../../domain/family.ts";
import { EVERY_DAY, type PracticeTask, SCHOOL_DAYS, WEEKEND } from "../../domain/practice.ts";
import type { Wish } from "../../domain/proposals.ts";
import { say } from "../../domain/words.ts";
import { type Ask, wishFor } from "../actions/action.ts";
import { childrenNamedIn, LONGEST_SENTENCE } from "../actions/wording.ts";
import { familyTime, momentOf, todayFor } from "../calendar/days.ts";
import { isQuietTime } from "../family/quiet-hours.ts";
import type { Request } from "../feature.ts";
import { addPractice, describeWhen } from "./actions.ts";
import { type PracticeWish, readPracticeWish, type What } from "./plain-words.ts";

type Asking = Pick<Request, "ctx" | "family" | "language">;
type When = Pick<PracticeTask, "days" | "time">;

const AFTER_SCHOOL = "17:00";
const WEEKEND_MORNING = "10:00";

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
  return { question: say(language, "practice-ask-when", { name: child.name }), options };
}

/** Null for words that do not set practice. After `/practice` they need not say that they do. */
export function askFromWords(asking: Asking, text: string, isSurelyPractice = false): Ask | null {
  const { ctx, family, language } = asking;
  if (text.length > LONGEST_SENTENCE) return null;
  const named = childrenNamedIn(family, text);
  const wish = readPracticeWish(
    text,
    named.map(({ name }) => name),
  );
  const [child, ...others] = named.length > 0 ? named : childrenOf(family);
  if (!wish || !child || !(wish.isPlain || isSurelyPractice)) return null;
  const when = whenIn(wish, familyTime(family, ctx.clock.now()));
  if (others.length > 0) {
    const chosen = when ?? rightAway(familyTime(family, ctx.clock.now()));
    const awake = [child, ...others].filter((one) => !isQuietAt(asking, one, chosen));
    const options = awake.map((one) => ({ label: one.name, wish: wishOf(one, wish.what, chosen) }));
    if (options.length > 0) return { question: say(language, "practice-ask-who"), options };
  }
  if (!when) return askWhen(asking, child, wish.what);
  if (isQuietAt(asking, child, when))
    return { say: say(language, "practice-quiet", { name: child.name, time: when.time }) };
  return { wish: wishOf(child, wish.what, when) };
}
