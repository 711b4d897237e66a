import type { Insertable, JSONColumnType } from "kysely";
import type { Db, Tables } from "./db.ts";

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

/** Not yet run, so that it can share a round trip. */
export function cacheQuery(db: Db, key: string | null, now: Date) {
  return db.selectFrom("modelCache").select("reply").where("key", "=", key).where("expiresAt", ">", now);
}

export async function findCached(db: Db, key: string, now: Date): Promise<CachedReply | null> {
  return (await cacheQuery(db, key, now).executeTakeFirst())?.reply ?? null;
}

/** Not yet run either. */
export function cacheInsert(db: Db, row: Insertable<Tables["modelCache"]>) {
  return db
    .insertInto("modelCache")
    .values(row)
    .onConflict((conflict) => conflict.column("key").doUpdateSet(row));
}
