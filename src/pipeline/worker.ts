import { once } from "node:events";
import { pause } from "../domain/bell.ts";
import { SECOND } from "../domain/clock.ts";
import { describeError } from "../domain/log.ts";
import type { Context } from "../features/context.ts";
import type { Db } from "../store/db.ts";
import { criesWaiting, peopleWaitingSince } from "../store/inbox.ts";
import { answerCry } from "./crisis.ts";
import { drained } from "./deliver.ts";
import { type Line, News, serve } from "./serve.ts";

const SWEEP_MS = 2 * SECOND;
const ALERTS_FIRST_MS = 3 * SECOND;

/** After a restart, the crisis replies and alerts that were left behind go before any catching up. */
async function alertsFirst(ctx: Context, stop: AbortSignal): Promise<void> {
  await Promise.all((await criesWaiting(ctx.db)).map((cry) => answerCry(ctx, cry)));
  await drained(ctx, AbortSignal.any([stop, AbortSignal.timeout(ALERTS_FIRST_MS)]), { onlyUrgent: true });
}

/** Serves whoever has something waiting, until `stop` aborts and the turns that are running have ended. */
export async function work(ctx: Context, turnsDb: Db, line: Line, stop: AbortSignal): Promise<void> {
  const forTurns = { ...ctx, db: turnsDb };
  const serving = new Map<string, { news: News; ended: Promise<void> }>();
  const done = new AbortController();

  function warn(error: unknown): void {
    ctx.log.warn(describeError(error), "the worker could not reach the database");
  }

  function wake(personId: string): void {
    const served = serving.get(personId);
    served?.news.announce();
    if (served || stop.aborted) return;
    const news = new News();
    const ended = serve(forTurns, personId, news, line, stop).then(
      () => {
        serving.delete(personId);
        if (news.isUnread) wake(personId);
      },
      (error) => {
        serving.delete(personId);
        warn(error);
      },
    );
    serving.set(personId, { news, ended });
  }

  /** Keeps our claims alive, and takes up anyone whose signal was missed or whose process died. */
  async function sweep(): Promise<void> {
    const taken = new Set(await line.claims.keep(ctx.db, [...serving.keys()]));
    for (const personId of await peopleWaitingSince(ctx.db, ctx.clock.now())) {
      if (!serving.has(personId) && !taken.has(personId)) wake(personId);
    }
  }

  async function keepSweeping(): Promise<void> {
    while (!done.signal.aborted) {
      await sweep().catch(warn);
      await pause(SWEEP_MS, done.signal);
    }
  }

  await alertsFirst(ctx, stop).catch(warn);
  const stopListening = ctx.signals.on("inbox", wake);
  const sweeping = keepSweeping();
  if (!stop.aborted) await once(stop, "abort");
  await Promise.all([...serving.values()].map(({ ended }) => ended));
  done.abort();
  stopListening();
  await sweeping;
  await line.claims.dropAll(ctx.db).catch(warn);
}
