import type { DateTime } from "luxon";
import { MINUTE } from "../../domain/clock.ts";
import { childrenOf, type Family } from "../../domain/family.ts";
import { describeError } from "../../domain/log.ts";
import { claimSunday, idsAddedBefore, lastDigests } from "../../store/digests.ts";
import { findFamily } from "../../store/families.ts";
import { DAY_FORMAT, familyTime } from "../calendar/days.ts";
import { type Context, transact } from "../context.ts";
import type { Feature } from "../feature.ts";
import { tellParents } from "../tell.ts";
import { digestCard } from "./card.ts";

const SUNDAY_EVENING = { weekday: 7, hour: 18 } as const;

/** The latest that has come, however long ago: weeks slept through before it are not sent in a burst. */
function lastSundayEvening(family: Family, now: Date): DateTime {
  const here = familyTime(family, now);
  const thisWeek = here.set(SUNDAY_EVENING).startOf("hour");
  return thisWeek <= here ? thisWeek : thisWeek.minus({ weeks: 1 });
}

async function sendIfDue(ctx: Context, familyId: string, lastSunday: string | null): Promise<void> {
  const family = await findFamily(ctx.db, familyId);
  if (!family) return;
  const due = lastSundayEvening(family, ctx.clock.now());
  const sunday = due.toFormat(DAY_FORMAT);
  if (lastSunday && lastSunday >= sunday) return;
  await transact(ctx, async (tx) => {
    // Claimed even when it is switched off, so that switching it on midweek brings no stale one.
    if (!(await claimSunday(tx.db, familyId, sunday)) || !family.settings.digest) return;
    const wereHere = await idsAddedBefore(tx.db, familyId, due.toJSDate());
    const children = childrenOf(family).filter(({ id }) => wereHere.includes(id));
    if (children.length > 0) await tellParents(tx, family, await digestCard(tx, family, children, due));
  });
}

export async function sendDigests(ctx: Context): Promise<void> {
  for (const { familyId, sunday } of await lastDigests(ctx.db)) {
    await sendIfDue(ctx, familyId, sunday).catch((error) =>
      ctx.log.error({ ...describeError(error), familyId }, "a digest could not be written"),
    );
  }
}

export const digest: Feature = { routines: [{ name: "digest", everyMs: 5 * MINUTE, run: sendDigests }] };
