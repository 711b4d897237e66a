import { type APIChannel, type REST, Routes } from "discord.js";
import type { Address } from "../../domain/messages.ts";
import { Recent } from "../recent.ts";

const CHANNELS_REMEMBERED = 20_000;

/** Hintling knows a private chat by its person's id, and Discord by a channel id of its own. */
export class DirectChannels {
  readonly #rest: REST;
  readonly #ids = new Recent<string>(CHANNELS_REMEMBERED);

  constructor(rest: REST) {
    this.#rest = rest;
  }

  learn(accountId: string, channelId: string): void {
    this.#ids.set(accountId, channelId);
  }

  async open(accountId: string, signal?: AbortSignal): Promise<string> {
    const known = this.#ids.get(accountId);
    if (known) return known;
    const { id } = (await this.#rest.post(Routes.userChannels(), {
      body: { recipient_id: accountId },
      signal,
    })) as APIChannel;
    this.learn(accountId, id);
    return id;
  }

  /** A thread is a channel in its own right, so a server's chat id is always enough. */
  async channelOf(to: Address, signal?: AbortSignal): Promise<string> {
    return to.isGroup ? to.chatId : this.open(to.chatId, signal);
  }
}
