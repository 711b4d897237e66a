import { type Clock, SECOND } from "../domain/clock.ts";

const TIMEOUT_MS = 2 * SECOND;

/** Keeps signs of work out of the way of real messages. */
export class Progress {
  readonly #clock: Clock;
  readonly #waitAskedBy: (error: unknown) => number | null;
  readonly #inFlight = new Map<string, Promise<void>>();
  #floodedUntil = 0;

  constructor(clock: Clock, waitAskedBy: (error: unknown) => number | null) {
    this.#clock = clock;
    this.#waitAskedBy = waitAskedBy;
  }

  /** Never rejects, and does nothing while a flood limit lasts. */
  async show(chatId: string, sign: (deadline: AbortSignal) => Promise<void>): Promise<void> {
    if (this.#clock.now().getTime() < this.#floodedUntil || this.#inFlight.has(chatId)) return;
    const showing = sign(AbortSignal.timeout(TIMEOUT_MS)).catch((error) => this.noteFailure(error));
    this.#inFlight.set(chatId, showing);
    await showing;
    this.#inFlight.delete(chatId);
  }

  /** A sign that landed after the reply would linger below it, so a reply waits for this. */
  async landed(chatId: string): Promise<void> {
    await this.#inFlight.get(chatId);
  }

  noteFailure(error: unknown): void {
    const waitMs = this.#waitAskedBy(error);
    if (waitMs !== null) this.#floodedUntil = Math.max(this.#floodedUntil, this.#clock.now().getTime() + waitMs);
  }
}
