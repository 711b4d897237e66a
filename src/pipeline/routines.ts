import { pause } from "../domain/bell.ts";
import { later, MINUTE } from "../domain/clock.ts";
import { describeError } from "../domain/log.ts";
import type { Context } from "../features/context.ts";
import type { Routine } from "../features/feature.ts";
import { claimRoutine, scheduleRoutine } from "../store/leases.ts";

/** A run that fails, or dies with its process, is tried again after this long at most. */
const RETRY_MS = 10 * MINUTE;
const LOOK_MS = MINUTE;
/** A timer can fire a moment before the wall clock says that the run is due. */
const SLACK_MS = 50;

async function runIfDue(ctx: Context, { name, everyMs, run }: Routine): Promise<void> {
  const now = ctx.clock.now();
  if (!(await claimRoutine(ctx.db, name, now, later(now, Math.min(everyMs, RETRY_MS))))) return;
  await run(ctx);
  if (everyMs > RETRY_MS) await scheduleRoutine(ctx.db, name, later(now, everyMs));
}

/** Due times are kept in the database and compared with the wall clock, so a run slept through happens on waking. */
async function repeat(ctx: Context, routine: Routine, stop: AbortSignal): Promise<void> {
  const gapMs = Math.min(routine.everyMs, LOOK_MS) + SLACK_MS;
  while (!stop.aborted) {
    const nextLook = pause(gapMs, stop, ctx.clock);
    await runIfDue(ctx, routine).catch((error) =>
      ctx.log.error({ ...describeError(error), routine: routine.name }, "a routine failed"),
    );
    await nextLook;
  }
}

export async function runRoutines(ctx: Context, routines: Routine[], stop: AbortSignal): Promise<void> {
  await Promise.all(routines.map((routine) => repeat(ctx, routine, stop)));
}
