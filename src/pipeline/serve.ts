import { Bell, pause } from "../domain/bell.ts";
import { describeError } from "../domain/log.ts";
import type { Context } from "../features/context.ts";
import { countAttempt, waitingFor } from "../store/inbox.ts";
import { type Batch, MOST_IN_BATCH, nextBatch, sameBatch } from "./batch.ts";
import { AlreadyAnswered } from "./record.ts";
import { giveUp, prepare, type Respond } from "./route.ts";

const MOST_ATTEMPTS = 3;
const RETRY_MS = 300;
/** Messages that arrive together should not each start, and then abort, a model call. */
const HEAD_START_DELAY_MS = 60;

/** Understanding begins during the debounce. If more messages come, it is aborted and begun again. */
class HeadStart {
  readonly batch: Batch;
  readonly ready: Promise<Respond>;
  readonly #superseded = new AbortController();

  constructor(ctx: Context, batch: Batch, delayMs: number) {
    const { signal } = this.#superseded;
    this.batch = batch;
    this.ready = (async () => {
      if (delayMs > 0) await pause(delayMs, signal);
      signal.throwIfAborted();
      return prepare(ctx, batch, signal);
    })();
    // Its failure matters only to whoever awaits it.
    this.ready.catch(() => {});
  }

  /** Resolves once its calls have been charged. */
  async abort(): Promise<void> {
    this.#superseded.abort();
    await this.ready.catch(() => {});
  }
}

async function answer(ctx: Context, batch: Batch, headStart: HeadStart | null): Promise<void> {
  const { id, attempts } = batch.first;
  // Counted first, so that a message which kills the process is given up on too.
  await countAttempt(ctx.db, id);
  try {
    if (attempts >= MOST_ATTEMPTS) return await giveUp(ctx, batch);
    const respond = await (headStart ?? new HeadStart(ctx, batch, 0)).ready;
    await respond();
  } catch (error) {
    if (error instanceof AlreadyAnswered) return;
    ctx.log.error({ ...describeError(error), messageId: id, attempts }, "a turn failed");
    if (attempts >= MOST_ATTEMPTS) throw error;
    await pause(RETRY_MS * (attempts + 1));
  }
}

/** Answers all that waits for one person, a batch at a time. On `stop`, what has not begun is left for the next start. */
export async function serve(ctx: Context, personId: string, stop: AbortSignal): Promise<void> {
  const bell = new Bell();
  const stopListening = ctx.signals.on("inbox", (who) => who === personId && bell.ring());
  const aborting: Promise<void>[] = [];
  let headStart: HeadStart | null = null;
  try {
    while (!stop.aborted) {
      const batch = nextBatch(await waitingFor(ctx.db, personId, MOST_IN_BATCH));
      if (!batch) return;
      if (headStart && !sameBatch(headStart.batch, batch)) {
        aborting.push(headStart.abort());
        headStart = null;
      }
      const waitMs = batch.dueAt - ctx.clock.now().getTime();
      if (waitMs > 0) {
        headStart ??= new HeadStart(ctx, batch, HEAD_START_DELAY_MS);
        await bell.sleep(waitMs, stop);
      } else {
        await answer(ctx, batch, headStart);
        headStart = null;
      }
    }
  } finally {
    stopListening();
    await Promise.all([...aborting, headStart?.abort()]);
  }
}
