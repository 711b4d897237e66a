import { LONGEST_SENTENCE } from "../actions/wording.ts";
import * as Words from "./date-words.ts";
import { addDays, DAY_FORMAT, dateOf, daysBetween, inWeekOf } from "./days.ts";
import { type Found, findOneDate, type Speaker, type When } from "./one-date.ts";
import { hideTitleWords } from "./title-words.ts";

export type { Speaker, When };

/** Each costs a reading of the sentence, and a range is seldom far from its end. */
const MOST_JOINS_TRIED = 4;
const LONGEST_OVER_NEW_YEAR = 300;

function saysWhen({ days, times }: When): boolean {
  return days.length + times.length > 0;
}

/** The two halves of "Tuesday to Thursday" are read apart, since chrono would put them in order. */
async function findTwoDates(speaker: Speaker, text: string, surelyDate: boolean): Promise<Found | null> {
  for (const { 0: join, index } of [...text.matchAll(Words.RANGE_JOIN)].reverse().slice(0, MOST_JOINS_TRIED)) {
    const second = await findOneDate(speaker, text.slice(index + join.length), true);
    if (!second.rest.startsWith(Words.MARK) || !saysWhen(second.when)) continue;
    const first = await findOneDate(speaker, text.slice(0, index), surelyDate);
    if (!first.rest.endsWith(Words.MARK) || !saysWhen(first.when)) continue;
    const isDayThenTime = !/\p{L}/u.test(join) && first.when.times.length + second.when.days.length === 0;
    if (isDayThenTime) continue;
    const weekly = first.when.weekly || second.when.weekly;
    const fault = first.when.fault ?? second.when.fault;
    const { times, endTimes } = first.when;
    const ends = {
      to: second.when,
      endTimes: times.length > 0 && endTimes.length === 0 ? second.when.times : endTimes,
    };
    return { rest: first.rest + second.rest.slice(1), when: { ...first.when, ...ends, weekly, fault } };
  }
  return null;
}

/**
 * Finds when something is, and gives the sentence with `MARK` in the place of those words.
 * With `surelyDate`, "3/4" is a date wherever it stands.
 */
export async function findWhen(speaker: Speaker, text: string, surelyDate = false): Promise<Found> {
  const typed = text.slice(0, LONGEST_SENTENCE).replaceAll(Words.MARK, "");
  const { hidden, restore } = hideTitleWords(typed);
  const sentence = Words.RESPELLINGS.reduce((soFar, [from, to]) => soFar.replace(from, to), hidden);
  const { rest, when } =
    (await findTwoDates(speaker, sentence, surelyDate)) ?? (await findOneDate(speaker, sentence, surelyDate));
  const isOnlyEnd = !when.to && Words.ONLY_AN_END.test(rest);
  const fault = when.fault ?? (Words.UNREAD_END.test(rest) || (when.weekly && isOnlyEnd) ? "end" : null);
  return {
    rest: restore(isOnlyEnd ? rest.replace(Words.ONLY_AN_END, ` ${Words.MARK}`).trim() : rest),
    when: { ...when, fault, isOnlyEnd, isDestination: Words.DESTINATION.test(rest) },
  };
}

/** For words that are meant as nothing but a date. One that is only partly understood is not guessed at. */
export async function readWhen(speaker: Speaker, words: string): Promise<When> {
  const { rest, when } = await findWhen(speaker, words.replace(/\s+/g, " ").trim(), true);
  return /\d/.test(rest) ? { ...when, fault: when.fault ?? "vague" } : when;
}

/** Reads "X to Y" as one stretch of time, in which "4pm to 5pm on Friday" has a day and no last day. */
export function asStretch(when: When): When {
  const { to, days, times, weekly } = when;
  if (!to) return when;
  if (days.length === 0) return { ...when, days: to.days, weekday: to.weekday, to: to.to };
  const isSeveralDaysEachWeek = weekly && to.weekday !== null;
  return {
    ...when,
    times: weekly && times.length === 0 ? to.times : times,
    fault: isSeveralDaysEachWeek ? "repeat" : when.fault,
  };
}

/** Each last day that a stretch from `day` could have: null if it gives no end, and none if it ends before it starts. */
export function lastDaysOf({ to, lasts, weekly }: When, day: string): (string | null)[] {
  const unlessSameDay = (last: string): string | null => (last === day && !weekly ? null : last);
  if (lasts) return [unlessSameDay(addDays(day, Math.max(0, lasts - (weekly ? 7 : 1))))];
  if (to?.weekday) {
    const sameWeek = inWeekOf(day, to.weekday);
    return [sameWeek > day ? sameWeek : addDays(sameWeek, 7)];
  }
  if (!to || to.days.length === 0) return [null];
  return to.days.flatMap((last) => {
    if (last >= day) return [unlessSameDay(last)];
    const yearOn = dateOf(last).plus({ years: 1 }).toFormat(DAY_FORMAT);
    return yearOn > day && daysBetween(day, yearOn) <= LONGEST_OVER_NEW_YEAR ? [yearOn] : [];
  });
}
