import { pause } from "../domain/bell.ts";
import { describeError } from "../domain/log.ts";
import type { Context } from "../features/context.ts";
import { screenForWorry } from "../safety/worries.ts";
import { rehearsal } from "./rehearsal.ts";

/** The channels connect first. */
const AFTER_START_MS = 300;
/** Work and rest take turns of this length, so that a message which has come meanwhile is stored. */
const BREATH_MS = 10;
/** What they compile stays compiled, so a second start in one process has none left to take. */
const STEPS = rehearsal();

/** Pays each first-use cost just after the start, a little at a time, so that no child's first message does. */
export async function warmUp(ctx: Context, stop: AbortSignal): Promise<void> {
  // The longest step, which every message needs, is done before any is taken in.
  screenForWorry(["hello"]);
  await pause(AFTER_START_MS, stop);
  // The encoder loads on a thread of its own meanwhile, and the providers' libraries in the rests.
  const loading = Promise.all([
    ctx.screener.learnedWorryIn(["Is anyone there?"]),
    ctx.models.load().catch((error) => ctx.log.warn(describeError(error), "a provider's library would not load")),
  ]);
  let restedAt = performance.now();
  for (const _step of STEPS) {
    if (performance.now() - restedAt < BREATH_MS) continue;
    await pause(BREATH_MS, stop);
    if (stop.aborted) return;
    restedAt = performance.now();
  }
  await loading;
}
