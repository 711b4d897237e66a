import type { ChannelLimits } from "../adapters/channel.ts";
import { type Clock, SECOND } from "../domain/clock.ts";

interface Chat {
  chatId: string;
  isGroup: boolean;
  urgent: boolean;
}

/** The share of a second's sends that ordinary messages may take, so that an alert never finds it spent. */
const ORDINARY_SHARE = 0.9;
const TIDY_ABOVE = 5000;

/** Keeps one channel inside its flood limits. */
export class Pace {
  readonly #limits: ChannelLimits;
  readonly #clock: Clock;
  readonly #freeAt = new Map<string, number>();
  #lastSecond: number[] = [];

  constructor(limits: ChannelLimits, clock: Clock) {
    this.#clock = clock;
    this.#limits = limits;
  }

  /** Milliseconds until a message may go to this chat. */
  waitFor({ chatId, urgent }: Chat): number {
    const now = this.#clock.elapsedMs();
    this.#lastSecond = this.#lastSecond.filter((at) => at > now - SECOND);
    const allowed = Math.max(1, Math.floor(this.#limits.perSecond * (urgent ? 1 : ORDINARY_SHARE)));
    const blocking = this.#lastSecond.at(-allowed);
    const channelFreeAt = blocking === undefined ? 0 : blocking + SECOND;
    return Math.max(channelFreeAt, this.#freeAt.get(chatId) ?? 0) - now;
  }

  started(): void {
    this.#lastSecond.push(this.#clock.elapsedMs());
  }

  /** `retryAfterMs` is the platform's own word, which holds for every message to that chat. */
  finished({ chatId, isGroup }: Chat, retryAfterMs: number | null): void {
    const now = this.#clock.elapsedMs();
    const gapMs = isGroup ? this.#limits.groupGapMs : this.#limits.chatGapMs;
    this.#freeAt.set(chatId, now + Math.max(gapMs, retryAfterMs ?? 0));
    if (this.#freeAt.size <= TIDY_ABOVE) return;
    for (const [id, freeAt] of this.#freeAt) {
      if (freeAt < now) this.#freeAt.delete(id);
    }
  }
}
