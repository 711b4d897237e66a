import type { DateTime } from "luxon";
import { heard } from "../../domain/words.ts";
import { childrenMeantIn, wordsOf } from "../actions/wording.ts";
import { MARK, monthCalled } from "./date-words.ts";
import { addDays, DAY_FORMAT, dateOf, todayFor } from "./days.ts";
import { asStretch, findWhen, lastDaysOf, type Speaker } from "./when.ts";
import * as Say from "./wordings.ts";

export interface Span {
  first: string;
  last: string;
}

function restOfMonth(month: DateTime, today: string): Span {
  const [first, last] = [month.startOf("month").toFormat(DAY_FORMAT), month.endOf("month").toFormat(DAY_FORMAT)];
  return { first: first < today && today <= last ? today : first, last };
}

/** "June" is the next June that is not over. */
function monthMeant(words: string, today: string): DateTime | null {
  const now = dateOf(today).startOf("month");
  if (Say.meansThisMonth(words)) return now;
  if (Say.meansNextMonth(words)) return now.plus({ months: 1 });
  const [name = "", year, ...more] = wordsOf(words).filter((word) => !heard("heard-calendar-in-month").includes(word));
  const month = monthCalled(name);
  if (!month || more.length > 0 || (year && !/^\d{4}$/.test(year))) return null;
  return now.set({ month, year: year ? Number(year) : now.year + (month < now.month ? 1 : 0) });
}

/** "this week for Mia" and "Mia this week" are both "this week". */
function withoutNames({ person, family }: Speaker, words: string): string {
  const names = person.role === "child" ? [] : childrenMeantIn(family, words).flatMap(({ name }) => wordsOf(name));
  if (names.length === 0) return words;
  const dropped = [...names, ...heard("heard-for-child")];
  const isDropped = (word: string): boolean => dropped.includes(wordsOf(word)[0] ?? "");
  return words
    .split(" ")
    .filter((word) => !isDropped(word))
    .join(" ");
}

/** The days that words such as "this week" stand for: undefined for all to come, null when they name no days. */
export async function readSpan(speaker: Speaker, said: string): Promise<Span | undefined | null> {
  const words = withoutNames(speaker, said);
  const today = todayFor(speaker.family, speaker.ctx.clock.now());
  const sunday = addDays(today, 7 - dateOf(today).weekday);
  // Asked at the weekend, "this week" takes in the one about to start.
  const isWeekend = dateOf(today).weekday >= 6;
  if (words === "" || Say.meansAllToCome(words)) return undefined;
  if (Say.meansThisWeek(words)) return { first: today, last: isWeekend ? addDays(sunday, 7) : sunday };
  if (Say.meansNextWeek(words)) return { first: addDays(sunday, 1), last: addDays(sunday, 7) };
  if (Say.meansWeekend(words)) return { first: isWeekend ? today : addDays(sunday, -1), last: sunday };
  const month = monthMeant(words, today);
  if (month) return restOfMonth(month, today);
  const { rest, when } = await findWhen(speaker, words);
  const stretch = asStretch(when);
  const [first, last = first] = stretch.days.toSorted();
  if (rest !== MARK || !first || !last) return null;
  return { first: when.isOnlyEnd ? today : first, last: lastDaysOf(stretch, last)[0] ?? last };
}
