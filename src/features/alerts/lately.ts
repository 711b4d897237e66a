import { earlier, HOUR, MINUTE } from "../../domain/clock.ts";
import type { Child } from "../../domain/family.ts";
import { graverWorry, NO_WORRY, type Worry } from "../../domain/worries.ts";
import { type Alert, alertsSince } from "../../store/alerts.ts";
import type { Context } from "../context.ts";

export const LOW_MERGE_MS = 6 * HOUR;
/** For this long after a worry a child may well go on, in plainer words. */
export const TELLING_MS = 30 * MINUTE;

/** Newest first. */
async function toldLately(ctx: Context, child: Child): Promise<Alert[]> {
  const now = ctx.clock.now();
  const recent = await alertsSince(ctx.db, [child.id], earlier(now, LOW_MERGE_MS + TELLING_MS));
  return recent.filter(({ mentionedAt }) => mentionedAt > earlier(now, TELLING_MS));
}

/** The gravest worry of the last half hour. What a parent types in a try-out chat is kept apart from the child's own. */
export async function worryLately(ctx: Context, child: Child, tryOut: boolean): Promise<Worry> {
  const alerts = (await toldLately(ctx, child)).filter((alert) => alert.tryOut === tryOut);
  return alerts.map(({ level, kind, aboutHome }): Worry => ({ level, kind, aboutHome })).reduce(graverWorry, NO_WORRY);
}

export async function isTellingAboutHome(ctx: Context, child: Child): Promise<boolean> {
  return (await toldLately(ctx, child)).some(({ aboutHome }) => aboutHome);
}
