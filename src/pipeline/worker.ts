import { Bell, pause } from "../domain/bell.ts";
import { earlier, SECOND } from "../domain/clock.ts";
import { describeError } from "../domain/log.ts";
import type { Context } from "../features/context.ts";
import type { Db } from "../store/db.ts";
import { criesWaiting, peopleWaitingSince } from "../store/inbox.ts";
import { type Queue, TAKEN_AT_ONCE, type Wake } from "../store/queue.ts";
import type { Admission } from "./admission.ts";
import { answerCry } from "./crisis.ts";
import { drained } from "./deliver.ts";
import { serve } from "./serve.ts";

const MOST_AT_ONCE = 400;
const UPKEEP_MS = 2 * SECOND;
const ALERTS_FIRST_MS = 3 * SECOND;

/** After a restart, the crisis replies and alerts that were left behind go before any catching up. */
async function alertsFirst(ctx: Context, stop: AbortSignal): Promise<void> {
  await Promise.all((await criesWaiting(ctx.db)).map((cry) => answerCry(ctx, cry)));
  await drained(ctx, AbortSignal.any([stop, AbortSignal.timeout(ALERTS_FIRST_MS)]), { onlyUrgent: true });
}

/** Serves whoever has something waiting, until `stop` aborts and the turns that are running have ended. */
export async function work(
  ctx: Context,
  turnsDb: Db,
  queue: Queue,
  admission: Admission,
  stop: AbortSignal,
): Promise<void> {
  const serving = new Map<Wake, Promise<void>>();
  const bell = new Bell();
  /** For each person being served, whether more has come for them since. */
  const hasMore = new Map<string, boolean>();
  const stopListening = ctx.signals.on("inbox", (personId) => {
    if (hasMore.has(personId)) hasMore.set(personId, true);
    else bell.ring();
  });
  const done = new AbortController();

  function warn(error: unknown): void {
    ctx.log.warn(describeError(error), "the worker could not reach the database");
  }

  async function serveOne(wake: Wake): Promise<void> {
    hasMore.set(wake.personId, false);
    await serve({ ...ctx, db: turnsDb }, wake.personId, admission, stop).catch(warn);
    await queue.finish(wake).catch(warn);
    // A message that came as the turn ended has a job of its own, which could not be taken until now.
    if (hasMore.get(wake.personId) || serving.size >= MOST_AT_ONCE) bell.ring();
    hasMore.delete(wake.personId);
    serving.delete(wake);
  }

  /** Keeps our claims alive, and wakes anyone whose job was lost with its process. */
  async function upkeep(): Promise<void> {
    await queue.keep([...serving.keys()]);
    for (const personId of await peopleWaitingSince(ctx.db, earlier(ctx.clock.now(), SECOND))) {
      if (!hasMore.has(personId)) await queue.wake(ctx.db, personId);
    }
  }

  async function keepUp(): Promise<void> {
    while (!done.signal.aborted) {
      await upkeep().catch(warn);
      await pause(UPKEEP_MS, done.signal);
    }
  }

  await alertsFirst(ctx, stop).catch(warn);
  const keepingUp = keepUp();
  while (!stop.aborted) {
    const wakes = serving.size < MOST_AT_ONCE ? await queue.take().catch((error) => warn(error) ?? []) : [];
    for (const wake of wakes) serving.set(wake, serveOne(wake));
    if (wakes.length < TAKEN_AT_ONCE) await bell.sleep(UPKEEP_MS, stop);
  }
  await Promise.all(serving.values());
  done.abort();
  stopListening();
  await keepingUp;
}
