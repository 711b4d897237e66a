import { Duration } from "luxon";
import { addDays, dateOf, daysBetween, inWeekOf, momentOf, nextDayOf, type Timing, todayFor } from "./days.ts";
import { lastDaysOf, type Speaker, type When } from "./when.ts";

/** A repeat keeps its end, and anything else keeps its length. */
function endAfterMove(was: Timing | undefined, day: string, weekly: boolean): string | null {
  if (!was?.lastDay) return null;
  if (was.weekly) return was.lastDay;
  return weekly ? null : addDays(day, daysBetween(was.day, was.lastDay));
}

/** A new start with no new end leaves it as long as it was, where that is still within the day. */
function endTimeFor(when: When, time: string | null, isOneDay: boolean, was?: Timing): string | null {
  if (!time) return null;
  const said = when.endTimes.find((end) => end > time || !isOneDay);
  if (said || !was?.time || !was.endTime) return said ?? null;
  if (time === was.time || !isOneDay) return was.endTime;
  const end = Duration.fromISOTime(was.endTime).minus(Duration.fromISOTime(was.time)).plus(Duration.fromISOTime(time));
  return end.toISOTime({ suppressSeconds: true });
}

/** Each timing that the words allow and that is still to come. What they leave unsaid stays as it `was`. */
export function timingsOf({ ctx, family }: Speaker, when: When, was?: Timing): Timing[] {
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
  const withEnds = (day: string, time: string | null): Timing[] => {
    const skipped = (was?.skipped ?? []).map((each) => inWeekOf(each, dateOf(day).weekday));
    return lastDaysOf(when, day).map((last) => {
      const lastDay = last ?? endAfterMove(was, day, weekly);
      return { day, time, weekly, skipped, lastDay, endTime: endTimeFor(when, time, weekly || !lastDay, was) };
    });
  };
  return (when.times.length > 0 ? when.times : [was?.time ?? null])
    .flatMap((time) => daysAt(time).map((day) => ({ day, time })))
    .map(({ day, time }) => ({ day: weekly && day === today && !isToCome(day, time) ? addDays(day, 7) : day, time }))
    .filter(({ day, time }) => isToCome(day, time))
    .flatMap(({ day, time }) => withEnds(day, time))
    .filter(({ day, lastDay }) => (lastDay ?? day) >= day);
}

/** The dates of an event that the words point to. A bare "Tuesday" fits a Tuesday in any week. */
export function datesMeant(event: Timing, { days, weekday }: When, today: string): string[] {
  const next = nextDayOf(event, today);
  const meant = days.filter((day) => day >= today && isOn(event, day));
  if (meant.length > 0) return meant;
  return days.length === 0 || dateOf(next).weekday === weekday ? [next] : [];
}

export function isOn(event: Timing, day: string): boolean {
  return nextDayOf(event, day) === day && day <= (event.lastDay ?? day);
}

/** In "from Tuesday to Thursday" it is that week's Thursday. An earlier weekday could be that week's or the next's. */
export function countedFrom(day: string, to: When): When {
  if (!to.weekday) return to;
  const sameWeek = inWeekOf(day, to.weekday);
  return { ...to, days: sameWeek < day ? [sameWeek, addDays(sameWeek, 7)] : [sameWeek] };
}
