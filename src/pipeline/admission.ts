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
const LONGEST_GAP_MS = 1000;
/** So few turns need no rationing, and one family never has more. */
const FEW_TURNS = 4;

export interface Place {
  isAdmitted: boolean;
  /** By `performance.now()`. */
  takenAt: number;
  /** Admits it at once if `isPressing`, which is asked once for each `key`, and of one waiting place at a time. */
  jumpIf(key: string, isPressing: () => Promise<boolean>): void;
  leave(): void;
}

/** One channel's messages, stored a few at a time and in order. */
class StoringLine {
  #storing = 0;
  readonly #waiting: (() => void)[] = [];

  get isBehind(): boolean {
    return this.#waiting.length > 0;
  }

  async store(work: () => Promise<void>): Promise<void> {
    if (this.#storing >= STORING_AT_ONCE) await new Promise<void>((go) => this.#waiting.push(go));
    else this.#storing++;
    try {
      await work();
    } finally {
      void this.#passOn();
    }
  }

  /** The embedded database never yields by itself, and an alert needs the network to be served. */
  async #passOn(): Promise<void> {
    if (this.isBehind) await letOthersRun();
    const next = this.#waiting.shift();
    if (next) next();
    else this.#storing--;
  }
}

/**
 * Who goes first when there is too much to do. Worries and alerts never ask, and nor do turns under way.
 * Other messages are stored a few at a time, since a worry may be behind them. New turns take what is left.
 */
export class Admission {
  /** Telegram shows nothing new until what it has sent is stored, so it must not wait for another channel's crowd. */
  readonly #toStore = new Map<string, StoringLine>();
  readonly #toStart = new Set<() => void>();
  readonly #underWay = new Set<Place>();
  #asking = Promise.resolve();
  #isAdmitting = false;
  #busyShare = 0;
  #lastLook = performance.eventLoopUtilization();
  readonly #isBehindElsewhere: () => boolean;

  /** `isBehindElsewhere` tells of a queue off this thread that a new turn would join. */
  constructor(isBehindElsewhere = () => false) {
    this.#isBehindElsewhere = isBehindElsewhere;
  }

  store(channel: string, work: () => Promise<void>): Promise<void> {
    const line = this.#toStore.get(channel) ?? new StoringLine();
    this.#toStore.set(channel, line);
    return line.store(work);
  }

  /** A place in the line of new turns. With no line it is admitted at once; otherwise `onAdmitted` says when. */
  takePlace(onAdmitted: () => void): Place {
    const asked = new Set<string>();
    const admit = (): void => {
      place.isAdmitted = true;
      this.#underWay.add(place);
      onAdmitted();
    };
    const place: Place = {
      isAdmitted: !this.#isAdmitting,
      takenAt: performance.now(),
      jumpIf: (key, isPressing) => {
        if (!asked.has(key)) this.#askInTurn(admit, isPressing);
        asked.add(key);
      },
      leave: () => {
        this.#toStart.delete(admit);
        this.#underWay.delete(place);
      },
    };
    if (place.isAdmitted) {
      this.#underWay.add(place);
      void this.#admitInTurn();
    } else {
      this.#toStart.add(admit);
    }
    return place;
  }

  #askInTurn(admit: () => void, isPressing: () => Promise<boolean>): void {
    this.#asking = this.#asking.then(async () => {
      while (this.#isStoringBehind()) await pause(LOOK_MS);
      // When there is no telling, the turn itself must look.
      const mayJump = this.#toStart.has(admit) && (await isPressing().catch(() => true));
      if (mayJump && this.#toStart.delete(admit)) admit();
    });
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
      const isFull = this.#isBusy() || this.#isBehindElsewhere();
      if (!this.#isStoringBehind() && (!isFull || this.#underWay.size < FEW_TURNS)) return;
    }
  }

  #isStoringBehind(): boolean {
    return [...this.#toStore.values()].some(({ isBehind }) => isBehind);
  }

  #isBusy(): boolean {
    const look = performance.eventLoopUtilization();
    const { idle, active, utilization } = performance.eventLoopUtilization(look, this.#lastLook);
    this.#lastLook = look;
    this.#busyShare += (utilization - this.#busyShare) * (1 - Math.exp(-(idle + active) / LATELY_MS));
    return this.#busyShare > BUSIEST_SHARE;
  }
}
