import { type APIMessage, type REST, Routes, SnowflakeUtil } from "discord.js";
import type { Clock } from "../../domain/clock.ts";
import type { ChannelMemory } from "../channel.ts";
import { isRefusal } from "./api.ts";
import type { DirectChannels } from "./direct.ts";

const PAGE = 100;
const FIRST_START = "first-start";

export interface Reading {
  rest: REST;
  direct: DirectChannels;
  memory: ChannelMemory;
  clock: Clock;
}

/** What is older than Hintling's first start was not said to this install. True if that start is now. */
export async function noteFirstStart({ memory, clock }: Reading): Promise<boolean> {
  if (await memory.get(FIRST_START)) return false;
  await memory.set(FIRST_START, String(SnowflakeUtil.generate({ timestamp: clock.now() })));
  return true;
}

/**
 * A fresh login replays nothing, so each private chat has a bookmark: every message up to it is stored.
 * One of these serves one login, and is called for one chat at a time.
 */
export class CatchUp {
  readonly #reading: Reading;
  readonly #nothingMissed: boolean;
  readonly #level = new Set<string>();

  constructor(reading: Reading, nothingMissed: boolean) {
    this.#reading = reading;
    this.#nothingMissed = nothingMissed;
  }

  isLevel(accountId: string): boolean {
    return this.#nothingMissed || this.#level.has(accountId);
  }

  /** Stores, oldest first, whatever lies past the bookmark. */
  async read(accountId: string, store: (message: APIMessage) => Promise<void>): Promise<void> {
    const { memory } = this.#reading;
    let after = (await memory.get(bookmarkOf(accountId))) ?? (await memory.get(FIRST_START));
    while (after) {
      const page = await this.#pageAfter(accountId, after);
      for (const message of page) await store(message);
      const newest = page.at(-1)?.id;
      if (newest) await memory.set(bookmarkOf(accountId), newest);
      after = page.length === PAGE && newest ? newest : null;
    }
    this.#level.add(accountId);
  }

  /** Moves the bookmark to a live message, unless that would jump over unread ones. */
  async passed(accountId: string, messageId: string): Promise<void> {
    if (this.isLevel(accountId)) await this.#reading.memory.set(bookmarkOf(accountId), messageId);
  }

  async #pageAfter(accountId: string, after: string): Promise<APIMessage[]> {
    const { rest, direct } = this.#reading;
    try {
      const query = new URLSearchParams({ after, limit: String(PAGE) });
      const newestFirst = (await rest.get(Routes.channelMessages(await direct.open(accountId)), {
        query,
      })) as APIMessage[];
      return newestFirst.reverse();
    } catch (error) {
      // A deleted account has no history to miss.
      if (isRefusal(error)) return [];
      throw error;
    }
  }
}

function bookmarkOf(accountId: string): string {
  return `read:${accountId}`;
}
