import { MINUTE } from "../../domain/clock.ts";
import type { Child, Family } from "../../domain/family.ts";
import { familyTime } from "../calendar/days.ts";

/** How long a parent lets a child stay up with one press. */
export const MORE_TIME_MS = 15 * MINUTE;

export function isQuietTime(family: Family, child: Child, now: Date): boolean {
  const { quietHours, awakeUntil } = child.settings;
  if (!quietHours || (awakeUntil && now < new Date(awakeUntil))) return false;
  const time = familyTime(family, now).toFormat("HH:mm");
  const { from, to } = quietHours;
  const overnight = from > to;
  return overnight ? time >= from || time < to : time >= from && time < to;
}
