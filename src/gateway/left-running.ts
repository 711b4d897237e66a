import { describeError, type Log } from "../domain/log.ts";

/** Null if `signal` aborts first. */
function unlessAborted<T>(work: Promise<T>, signal?: AbortSignal): Promise<T | null> {
  return new Promise((resolve, reject) => {
    const giveUp = (): void => resolve(null);
    if (signal?.aborted) giveUp();
    signal?.addEventListener("abort", giveUp);
    work.then(resolve, reject).finally(() => signal?.removeEventListener("abort", giveUp));
  });
}

/**
 * Paid calls whose callers have stopped waiting. Hanging up may save nothing, and would hide what was used, so each
 * runs to its end. Its worst case stays reserved until then.
 */
export class LeftRunning {
  readonly #calls = new Map<string, Promise<unknown>>();
  readonly #log: Log;

  constructor(log: Log) {
    this.#log = log;
  }

  /** What `call` gives, or null as soon as `signal` aborts. `key` is where its reply will be cached. */
  async waitFor<T>(key: string, call: Promise<T>, signal?: AbortSignal): Promise<T | null> {
    const answer = await unlessAborted(call, signal);
    if (answer !== null) return answer;
    const ended = call.catch((error) => this.#log.warn(describeError(error), "an unwanted call could not be settled"));
    this.#calls.set(key, ended);
    void ended.then(() => this.#calls.delete(key));
    return null;
  }

  /** Waits for the same call to end, if one is running, so that it is not paid for twice. */
  async twinOf(key: string, signal?: AbortSignal): Promise<void> {
    const twin = this.#calls.get(key);
    if (twin) await unlessAborted(twin, signal);
  }
}
