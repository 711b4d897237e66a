import { DateTime } from "luxon";
import { DAY, HOUR, later, MINUTE } from "../domain/clock.ts";
import type { MeterCharge, Readings } from "../store/budgets.ts";
import { toMicros } from "./prices.ts";
import type { AnySkill, Caller } from "./skill.ts";

export type Cap = "month" | "hour" | "session";

/** One running total of a family's spending. Money is in millionths of a dollar. */
export interface Meter {
  name: string;
  /** When a charge made now stops counting. */
  until: Date;
  limit: number;
  /** A cap stops paid calls. A skill's budget only moves them to the cheaper model. */
  of: { cap: Cap } | { skill: string; period: "day" | "month" };
}

export const THRIFT_SHARE = 0.8;

const periodEnds = new Map<string, { from: Date; until: Date }>();

/** Remembered, because time-zone arithmetic would otherwise be the dearest part of a call. */
export function endOf(period: "day" | "month", now: Date, zone: string): Date {
  const key = `${period} ${zone}`;
  const known = periodEnds.get(key);
  if (known && known.from <= now && now < known.until) return known.until;
  const until = later(DateTime.fromJSDate(now, { zone }).endOf(period).toJSDate(), 1);
  periodEnds.set(key, { from: now, until });
  return until;
}

/** Each skill's spending this month. */
export function skillsMetered(readings: Readings): { name: string; micros: number }[] {
  return Object.entries(readings).flatMap(([meter, micros]) => {
    const [period, name] = meter.split(":");
    return period === "month" && name ? [{ name, micros }] : [];
  });
}

export function metersFor(skill: AnySkill, { family, sessionId }: Caller, now: Date): Meter[] {
  const { caps, timeZone } = family.settings;
  const dayEnd = endOf("day", now, timeZone);
  const monthEnd = endOf("month", now, timeZone);
  // Each minute's spending drops out an hour later, so the cap holds over any hour and not just those on the clock.
  const anHourOn = new Date(Math.ceil(now.getTime() / MINUTE) * MINUTE + HOUR);
  const skillMeter = (period: "day" | "month", until: Date, usd: number): Meter => ({
    name: `${period}:${skill.name}`,
    until,
    limit: toMicros(usd),
    of: { skill: skill.name, period },
  });
  return [
    { name: "month", until: monthEnd, limit: toMicros(caps.monthlyUsd), of: { cap: "month" } },
    { name: "hour", until: anHourOn, limit: toMicros(caps.hourlyUsd), of: { cap: "hour" } },
    {
      name: `session:${sessionId}`,
      until: later(dayEnd, 2 * DAY),
      limit: toMicros(caps.sessionUsd),
      of: { cap: "session" },
    },
    skillMeter("month", monthEnd, skill.budget.monthlyUsd),
    skillMeter("day", dayEnd, skill.budget.dailyUsd),
  ];
}

/** The reading from which the cheaper model takes over. */
function thriftPoint({ of, limit }: Meter): number {
  return "cap" in of ? Math.round(limit * THRIFT_SHARE) : limit;
}

/** The terms on which `micros` may be reserved: under every cap, and not past any thrift point if a cheaper model exists. */
export function chargesFor(meters: Meter[], micros: number, hasCheaper: boolean): MeterCharge[] {
  return meters.map((meter) => {
    const cap = "cap" in meter.of ? [meter.limit] : [];
    const thrift = hasCheaper ? [thriftPoint(meter) - 1 + micros] : [];
    const ceilings = [...cap, ...thrift];
    return { name: meter.name, until: meter.until, ceiling: ceilings.length > 0 ? Math.min(...ceilings) : undefined };
  });
}

export function meterPastThrift(meters: Meter[], readings: Readings): Meter | undefined {
  return meters.find((meter) => (readings[meter.name] ?? 0) >= thriftPoint(meter));
}

export function capInTheWay(meters: Meter[], readings: Readings, micros: number): Meter | undefined {
  return meters.find(({ of, name, limit }) => "cap" in of && (readings[name] ?? 0) + micros > limit);
}
