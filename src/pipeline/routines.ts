import { pause } from "../domain/bell.ts";
import { later, MINUTE, SECOND } from "../domain/clock.ts";
import { describeError } from "../domain/log.ts";
import type { Context } from "../features/context.ts";
import type { Routine } from "../features/feature.ts";
import { claimRoutine, scheduleRoutine } from "../store/leases.ts";

const TICK_MS = SECOND;
/** A run that fails, or dies with its process, is tried again after this long at most. */
const RETRY_MS = 10 * MINUTE;
const LOOK_MS = MINUTE;

async function runIfDue(ctx: Context, { name, everyMs, run }: Routine): Promise<void> {
  const now = ctx.clock.now();
  if (!(await claimRoutine(ctx.db, name, now, later(now, Math.min(everyMs, RETRY_MS))))) return;
  await run(ctx);
  if (everyMs > RETRY_MS) await scheduleRoutine(ctx.db, name, later(now, everyMs));
}

/** Due times are kept in the database and compared with the wall clock, so a run slept through happens on waking. */
async function repeat(ctx: Context, routine: Routine, stop: AbortSignal): Promise<void> {
  let lookedAt = Number.NEGATIVE_INFINITY;
  while (!stop.aborted) {
    const now = ctx.clock.now().getTime();
    if (Math.abs(now - lookedAt) > Math.min(routine.everyMs, LOOK_MS)) {
      lookedAt = now;
      await runIfDue(ctx, routine).catch((error) =>
        ctx.log.error({ ...describeError(error), routine: routine.name }, "a routine failed"),
      );
    }
    await pause(TICK_MS, stop);
  }
}

export async function runRoutines(ctx: Context, routines: Routine[], stop: AbortSignal): Promise<void> {
  await Promise.all(routines.map((routine) => repeat(ctx, routine, stop)));
}
