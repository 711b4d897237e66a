import { DateTime } from "luxon";
import type { Child, Family } from "../../domain/family.ts";

export function isQuietTime(family: Family, child: Child, now: Date): boolean {
  const { quietHours, awakeUntil } = child.settings;
  if (!quietHours || (awakeUntil && now < new Date(awakeUntil))) return false;
  const time = DateTime.fromJSDate(now, { zone: family.settings.timeZone }).toFormat("HH:mm");
  const { from, to } = quietHours;
  const overnight = from > to;
  return overnight ? time >= from || time < to : time >= from && time < to;
}
