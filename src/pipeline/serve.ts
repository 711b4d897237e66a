import { Bell, pause } from "../domain/bell.ts";
import { describeError } from "../domain/log.ts";
import type { Context } from "../features/context.ts";
import { type Db, isOutrun } from "../store/db.ts";
import { countAttempt, type Received, waitingFor } from "../store/inbox.ts";
import type { Claims } from "../store/serving.ts";
import { together } from "../store/together.ts";
import type { Admission, Place } from "./admission.ts";
import { type Batch, MOST_IN_BATCH, nextBatch, sameBatch } from "./batch.ts";
import { cannotQueue, waitInLine } from "./busy.ts";
import { answerCry } from "./crisis.ts";
import type { Respond } from "./record.ts";
import { giveUp, prepare } from "./route.ts";

const MOST_FAILURES = 3;
/** Includes tries cut short by a crash or a lost database, which are seldom the message's fault. */
const MOST_ATTEMPTS = 8;
const RETRY_MS = 300;
/** Messages that arrive together should not each start, and then abort, a model call. */
const HEAD_START_DELAY_MS = 30;

/** Understanding begins during the debounce. If more messages come, it is aborted and begun again. */
class HeadStart {
  readonly batch: Batch;
  readonly ready: Promise<Respond>;
  readonly #superseded = new AbortController();

  constructor(ctx: Context, batch: Batch, delayMs: number) {
    const { signal } = this.#superseded;
    this.batch = batch;
    this.ready = (async () => {
      if (delayMs > 0) await pause(delayMs, signal, ctx.clock);
      signal.throwIfAborted();
      return prepare(ctx, batch, signal);
    })();
    // Its failure matters only to whoever awaits it.
    this.ready.catch(() => {});
  }

  get isAborted(): boolean {
    return this.#superseded.signal.aborted;
  }

  /** Resolves once it has stopped. */
  async abort(): Promise<void> {
    this.#superseded.abort();
    await this.ready.catch(() => {});
  }
}

type Ending = "answered" | "outrun" | "failed";

/** `failures` counts those that came just before it. An urgent worry abandons the turn. */
async function answer(ctx: Context, batch: Batch, headStart: HeadStart | null, failures: number): Promise<Ending> {
  const { id, personId, attempts } = batch.first;
  const isHopeless = failures >= MOST_FAILURES || attempts >= MOST_ATTEMPTS;
  // Counted first, so that a message which kills the process is given up on too. Only a first try has a head start.
  if (!headStart) await countAttempt(ctx.db, id);
  const turn = isHopeless ? null : (headStart ?? new HeadStart(ctx, batch, 0));
  const stopListening = ctx.signals.on("cry", (who) => who === personId && !batch.cry && turn?.abort());
  try {
    // Intake has sent the crisis reply already, unless the process died first.
    if (batch.cry) await answerCry(ctx, batch.cry);
    const respond = turn ? await turn.ready : () => giveUp(ctx, batch);
    await respond();
    return "answered";
  } catch (error) {
    if (isOutrun(error) || turn?.isAborted) return "outrun";
    ctx.log.error({ ...describeError(error), messageId: id, attempts }, "a turn failed");
    if (isHopeless) throw error;
    await pause(RETRY_MS * (failures + 1));
    return "failed";
  } finally {
    stopListening();
  }
}

/** What decides whether, and when, this process may start a turn. */
export interface Line {
  admission: Admission;
  claims: Claims;
}

/** Whether a person's inbox may have changed since it was read, so that it is read no more often than that. */
export class News {
  readonly bell = new Bell();
  isUnread = true;

  announce(): void {
    this.isUnread = true;
    this.bell.ring();
  }
}

/** Empty if another process has this person. */
async function takeWaiting(db: Db, claims: Claims, personId: string): Promise<Received[]> {
  const both = together(db);
  const [isOurs, waiting] = await Promise.all([claims.take(both, personId), waitingFor(both, personId, MOST_IN_BATCH)]);
  return isOurs ? waiting : [];
}

/** Answers all that waits for one person, a batch at a time. On `stop`, what has not begun is left for the next start. */
export async function serve(ctx: Context, personId: string, news: News, line: Line, stop: AbortSignal): Promise<void> {
  const { bell } = news;
  const aborting: Promise<void>[] = [];
  let waiting: Received[] = [];
  let headStart: HeadStart | null = null;
  let place: Place | null = null;
  let failures = 0;
  try {
    while (!stop.aborted || headStart) {
      if (news.isUnread) {
        news.isUnread = false;
        waiting = await takeWaiting(ctx.db, line.claims, personId);
      }
      const batch = nextBatch(waiting);
      if (!batch) return;
      if (headStart && !sameBatch(headStart.batch, batch)) {
        aborting.push(headStart.abort());
        headStart = null;
      }
      if (stop.aborted && !headStart) return;
      place ??= line.admission.takePlace(bell.ring);
      if (!place.isAdmitted && !cannotQueue(batch)) {
        await waitInLine(ctx, batch, place, bell, stop);
        continue;
      }
      const waitMs = batch.dueAt - ctx.clock.now().getTime();
      // A reply that is being drafted is finished at a stop, without the rest of the debounce.
      if (waitMs > 0 && !stop.aborted) {
        headStart ??= new HeadStart(ctx, batch, HEAD_START_DELAY_MS);
        await bell.sleep(waitMs, stop, ctx.clock);
      } else {
        const ending = await answer(ctx, batch, headStart, failures);
        failures = ending === "failed" ? failures + 1 : 0;
        const mayBeMore = batch.rows.length < waiting.length || waiting.length === MOST_IN_BATCH;
        news.isUnread ||= ending !== "answered" || mayBeMore;
        waiting = [];
        headStart = null;
        place.leave();
        place = null;
      }
    }
  } finally {
    place?.leave();
    await Promise.all([...aborting, headStart?.abort()]);
  }
}
