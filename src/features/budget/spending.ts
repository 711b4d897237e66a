import type { Family } from "../../domain/family.ts";
import { endOf, skillsMetered } from "../../gateway/meters.ts";
import { toUsd } from "../../gateway/prices.ts";
import { readMeters } from "../../store/budgets.ts";
import type { Context } from "../context.ts";

export interface Spending {
  /** The calendar month, in the family's time zone. */
  monthUsd: number;
  monthEndsAt: Date;
  lastHourUsd: number;
  /** This month, dearest first. */
  skills: { name: string; usd: number }[];
}

/** What the caps are held against. A call that is still running counts at its worst case. */
export async function spendingOf({ db, clock }: Pick<Context, "db" | "clock">, family: Family): Promise<Spending> {
  const now = clock.now();
  const readings = await readMeters(db, family.id, now);
  const skills = skillsMetered(readings).map(({ name, micros }) => ({ name, usd: toUsd(micros) }));
  return {
    monthUsd: toUsd(readings.month ?? 0),
    monthEndsAt: endOf("month", now, family.settings.timeZone),
    lastHourUsd: toUsd(readings.hour ?? 0),
    skills: skills.filter(({ usd }) => usd > 0).sort((a, b) => b.usd - a.usd),
  };
}
