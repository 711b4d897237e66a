import type { ServerResponse } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import type { Update } from "grammy/types";
import { badRequest, type Event, Refusal } from "./world.ts";

const SECRET_SHAPE = /^[\w-]{1,256}$/;
const HISTORY = 200;

export function conflict(): Refusal {
  return new Refusal(
    409,
    "Conflict: terminated by other getUpdates request; make sure that only one bot instance is running",
  );
}

/** The queue of updates, which leaves by long polling or by webhook and never both. */
export class Updates {
  /** Not yet acknowledged. */
  pending: Update[] = [];
  webhook: { url: string; secret: string } | null = null;
  #history: Update[] = [];
  #repeats: Update[] = [];
  #nextId = 501;
  #allowed: string[] = [];
  #poller: ((interruption?: Refusal) => void) | null = null;
  #posting = false;

  push(event: Event): void {
    if (this.#allowed.length > 0 && !this.#allowed.some((kind) => kind in event)) return;
    const update = structuredClone({ update_id: this.#nextId++, ...event });
    this.pending.push(update);
    this.#history = [...this.#history.slice(1 - HISTORY), update];
    this.#wake();
  }

  redeliver(count: number): void {
    (this.webhook ? this.pending : this.#repeats).push(...this.#history.slice(-count));
    this.#wake();
  }

  /** Whether the bot has yet to acknowledge an update, or to be handed one again. */
  isWaiting(): boolean {
    return this.pending.length + this.#repeats.length > 0;
  }

  /** Ends the poll that is open, if one is, as a rival program's would. */
  interrupt(): void {
    this.#poller?.(conflict());
  }

  /** What Telegram does after a quiet week. */
  restartIdsAt(id: number): void {
    this.#nextId = id;
  }

  async poll(
    asked: { offset?: number; limit?: number; timeout?: number; allowed_updates?: string[] },
    response: ServerResponse,
  ) {
    if (this.webhook) {
      throw new Refusal(
        409,
        "Conflict: can't use getUpdates method while webhook is active; use deleteWebhook to delete the webhook first",
      );
    }
    this.interrupt();
    this.#allowed = asked.allowed_updates ?? this.#allowed;
    this.pending = this.pending.filter((update) => update.update_id >= (asked.offset ?? 0));
    if (asked.timeout && !this.isWaiting()) await this.#wait(asked.timeout, response);
    return [...this.#repeats.splice(0), ...this.pending].slice(0, Math.min(asked.limit ?? 100, 100));
  }

  setWebhook(asked: { url: string; secret_token?: string; allowed_updates?: string[] }): void {
    if (asked.secret_token !== undefined && !SECRET_SHAPE.test(asked.secret_token)) {
      throw badRequest("secret token contains unallowed characters");
    }
    this.#poller?.(new Refusal(409, "Conflict: terminated by setWebhook request"));
    this.#allowed = asked.allowed_updates ?? this.#allowed;
    this.webhook = { url: asked.url, secret: asked.secret_token ?? "" };
    this.#wake();
  }

  #wait(seconds: number, response: ServerResponse): Promise<void> {
    return new Promise((resolve, reject) => {
      const finish = (interruption?: Refusal) => {
        clearTimeout(timer);
        if (this.#poller === finish) this.#poller = null;
        if (interruption) reject(interruption);
        else resolve();
      };
      const timer = setTimeout(finish, seconds * 1000);
      this.#poller = finish;
      response.once("close", () => finish());
    });
  }

  #wake(): void {
    this.#poller?.();
    if (!this.#posting) void this.#post();
  }

  async #post(): Promise<void> {
    this.#posting = true;
    // Only to loopback: a test may name a public address, and nothing must go there.
    while (this.webhook?.url.startsWith("http://127.0.0.1:") && this.pending.length > 0) {
      const response = await fetch(this.webhook.url, {
        method: "POST",
        headers: { "content-type": "application/json", "x-telegram-bot-api-secret-token": this.webhook.secret },
        body: JSON.stringify(this.pending[0]),
      }).catch(() => null);
      await response?.body?.cancel();
      if (response?.ok) this.pending.shift();
      else await sleep(100);
    }
    this.#posting = false;
  }
}
