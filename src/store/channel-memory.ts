import type { ChannelName } from "../domain/messages.ts";
import { accountIdsOn } from "./accounts.ts";
import type { Db } from "./db.ts";

declare module "./db.ts" {
  interface Tables {
    channelMemory: { channel: ChannelName; key: string; value: string };
  }
}

export function channelMemory(db: Db, channel: ChannelName) {
  return {
    async get(key: string): Promise<string | null> {
      const row = await db
        .selectFrom("channelMemory")
        .select("value")
        .where((eb) => eb.and({ channel, key }))
        .executeTakeFirst();
      return row?.value ?? null;
    },
    async set(key: string, value: string): Promise<void> {
      await db
        .insertInto("channelMemory")
        .values({ channel, key, value })
        .onConflict((conflict) => conflict.columns(["channel", "key"]).doUpdateSet({ value }))
        .execute();
    },
    accountIds: (): Promise<string[]> => accountIdsOn(db, channel),
  };
}
