import { performance } from "node:perf_hooks";
import { setImmediate as letOthersRun } from "node:timers/promises";
import { pause } from "../domain/bell.ts";

/** More than this at once would only queue for the database, ahead of the next urgent message. */
const STORING_AT_ONCE = 4;
const LOOK_MS = 4;
/** A turn's work comes over the seconds after its start, so some room is kept for what is already under way. */
const BUSIEST_SHARE = 0.8;
/** How long the event loop's busy share is taken over. */
const LATELY_MS = 150;
/** However busy it is, a new turn starts this often. */
const LONGEST_GAP_MS = 250;

export interface Place {
  isAdmitted: boolean;
  /** By `performance.now()`. */
  takenAt: number;
  leave(): void;
}

/**
 * Who goes first when there is too much to do. Worries and alerts never ask, and nor do turns under way.
 * Other messages are stored a few at a time, since a worry may be behind them. New turns take what is left.
 */
export class Admission {
  #storing = 0;
  readonly #toStore: (() => void)[] = [];
  readonly #toStart = new Set<() => void>();
  #isAdmitting = false;
  #busyShare = 0;
  #lastLook = performance.eventLoopUtilization();
  readonly #isBehindElsewhere: () => boolean;

  /** `isBehindElsewhere` tells of a queue off this thread that a new turn would join. */
  constructor(isBehindElsewhere = () => false) {
    this.#isBehindElsewhere = isBehindElsewhere;
  }

  /** `isUrgent` is asked only when there is a line to jump. */
  async store(work: () => Promise<void>, isUrgent: () => boolean): Promise<void> {
    const isFull = this.#storing >= STORING_AT_ONCE;
    if (isFull && isUrgent()) return work();
    if (isFull) await new Promise<void>((go) => this.#toStore.push(go));
    else this.#storing++;
    try {
      await work();
    } finally {
      void this.#passOn();
    }
  }

  /** The embedded database never yields by itself, and an alert needs the network to be served. */
  async #passOn(): Promise<void> {
    if (this.#toStore.length > 0) await letOthersRun();
    const next = this.#toStore.shift();
    if (next) next();
    else this.#storing--;
  }

  /** A place in the line of new turns. With no line it is admitted at once; otherwise `onAdmitted` says when. */
  takePlace(onAdmitted: () => void): Place {
    const admit = (): void => {
      place.isAdmitted = true;
      onAdmitted();
    };
    const place = { isAdmitted: false, takenAt: performance.now(), leave: () => void this.#toStart.delete(admit) };
    if (this.#isAdmitting) {
      this.#toStart.add(admit);
    } else {
      place.isAdmitted = true;
      void this.#admitInTurn();
    }
    return place;
  }

  async #admitInTurn(): Promise<void> {
    this.#isAdmitting = true;
    await this.#room();
    for (const admit of this.#toStart) {
      this.#toStart.delete(admit);
      admit();
      await this.#room();
    }
    this.#isAdmitting = false;
  }

  /** Resolves once there is room for one more turn. */
  async #room(): Promise<void> {
    const began = performance.now();
    while (performance.now() - began < LONGEST_GAP_MS) {
      await pause(LOOK_MS);
      if (!this.#isBusy() && this.#toStore.length === 0 && !this.#isBehindElsewhere()) return;
    }
  }

  #isBusy(): boolean {
    const look = performance.eventLoopUtilization();
    const { idle, active, utilization } = performance.eventLoopUtilization(look, this.#lastLook);
    this.#lastLook = look;
    this.#busyShare += (utilization - this.#busyShare) * (1 - Math.exp(-(idle + active) / LATELY_MS));
    return this.#busyShare > BUSIEST_SHARE;
  }
}
