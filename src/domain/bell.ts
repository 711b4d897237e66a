import { setImmediate as letOthersRun } from "node:timers/promises";
import { type Clock, systemClock } from "./clock.ts";

/** Lets a loop sleep until there may be work. A ring while it is awake is kept for its next sleep. */
export class Bell {
  #rung = false;
  #wake: (() => void) | null = null;

  ring = (): void => {
    this.#rung = true;
    this.#wake?.();
  };

  /** Ends at a ring, after `ms`, or when `stop` aborts. Pass `clock` to wait for a time that was read from it. */
  async sleep(ms: number, stop?: AbortSignal, clock: Clock = systemClock): Promise<void> {
    if (!this.#rung && !stop?.aborted) {
      const cancel = clock.after(ms, this.ring);
      stop?.addEventListener("abort", this.ring);
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
      });
      cancel();
      stop?.removeEventListener("abort", this.ring);
    }
    this.#rung = false;
    this.#wake = null;
  }
}

/** A sleep that ends early, and quietly, when `stop` aborts. */
export function pause(ms: number, stop?: AbortSignal, clock?: Clock): Promise<void> {
  return new Bell().sleep(ms, stop, clock);
}

const LONGEST_BREATH_MS = 10;

/** Await what this gives between the pieces of long work. It lets others run whenever they have waited a while. */
export function breathing(): () => Promise<void> {
  let since = performance.now();
  return async () => {
    if (performance.now() - since < LONGEST_BREATH_MS) return;
    await letOthersRun();
    since = performance.now();
  };
}
