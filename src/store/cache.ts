import type { JSONColumnType } from "kysely";
import type { Db } from "./db.ts";

/** A model's reply as it came, redaction tokens and all. */
export interface CachedReply {
  text: string;
  tokensIn: number;
}

export interface CacheEntry {
  key: string;
  personId: string;
  reply: CachedReply;
  expiresAt: Date;
}

declare module "./db.ts" {
  interface Tables {
    modelCache: Omit<CacheEntry, "reply"> & { reply: JSONColumnType<CachedReply> };
  }
}

export async function findCached(db: Db, key: string, now: Date): Promise<CachedReply | undefined> {
  const row = await db
    .selectFrom("modelCache")
    .select("reply")
    .where("key", "=", key)
    .where("expiresAt", ">", now)
    .executeTakeFirst();
  return row?.reply;
}

/** Not yet run, so that it can share a round trip. */
export function cacheInsert(db: Db, entry: CacheEntry) {
  const row = { ...entry, reply: JSON.stringify(entry.reply) };
  return db
    .insertInto("modelCache")
    .values(row)
    .onConflict((conflict) => conflict.column("key").doUpdateSet(row));
}
