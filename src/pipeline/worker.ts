import { Bell, pause } from "../domain/bell.ts";
import { earlier, SECOND } from "../domain/clock.ts";
import { describeError } from "../domain/log.ts";
import type { Context } from "../features/context.ts";
import { peopleWaitingSince } from "../store/inbox.ts";
import type { Queue, Wake } from "../store/queue.ts";
import { serve } from "./serve.ts";

const MOST_AT_ONCE = 400;
const UPKEEP_MS = 3 * SECOND;

/** Serves whoever has something waiting, until `stop` aborts and the turns that are running have ended. */
export async function work(ctx: Context, queue: Queue, stop: AbortSignal): Promise<void> {
  const serving = new Map<Wake, Promise<void>>();
  const bell = new Bell();
  const stopListening = ctx.signals.on("inbox", bell.ring);
  const done = new AbortController();

  function warn(error: unknown): void {
    ctx.log.warn(describeError(error), "the worker could not reach the database");
  }

  async function serveOne(wake: Wake): Promise<void> {
    await serve(ctx, wake.personId, stop).catch(warn);
    await queue.finish(wake).catch(warn);
    serving.delete(wake);
    // A message that came as the turn ended has a job of its own, which could not be taken until now.
    bell.ring();
  }

  /** Keeps our claims alive, and wakes anyone whose job was lost with its process. */
  async function upkeep(): Promise<void> {
    await queue.keep([...serving.keys()]);
    const served = new Set([...serving.keys()].map(({ personId }) => personId));
    for (const personId of await peopleWaitingSince(ctx.db, earlier(ctx.clock.now(), SECOND))) {
      if (!served.has(personId)) await queue.wake(ctx.db, personId);
    }
  }

  async function keepUp(): Promise<void> {
    while (!done.signal.aborted) {
      await upkeep().catch(warn);
      await pause(UPKEEP_MS, done.signal);
    }
  }

  const keepingUp = keepUp();
  while (!stop.aborted) {
    const room = MOST_AT_ONCE - serving.size;
    const wakes = room > 0 ? await queue.take(room).catch((error) => warn(error) ?? []) : [];
    for (const wake of wakes) serving.set(wake, serveOne(wake));
    await bell.sleep(UPKEEP_MS, stop);
  }
  await Promise.all(serving.values());
  done.abort();
  stopListening();
  await keepingUp;
}
