import { MINUTE } from "../domain/clock.ts";

const LONGEST_DEADLINE_MS = 3 * MINUTE;
const HEADROOM = 3;
const CALLS_REMEMBERED = 10;

/** How long a home server has lately taken. One may be a hundred times slower than the next, so no fixed deadline fits. */
export class Pace {
  readonly #tookMs = new Map<string, number[]>();

  /** A call that ran out of time counts too, so the next gets longer. */
  note(job: string, ms: number): void {
    this.#tookMs.set(job, [...(this.#tookMs.get(job) ?? []), ms].slice(-CALLS_REMEMBERED));
  }

  deadlineMs(job: string, leastMs: number): number {
    const took = this.#tookMs.get(job);
    if (!took) return LONGEST_DEADLINE_MS;
    return Math.max(leastMs, Math.min(HEADROOM * Math.max(...took), LONGEST_DEADLINE_MS));
  }
}
