import { sql } from "kysely";
import { later } from "../domain/clock.ts";
import type { Db } from "./db.ts";
import { stage } from "./staging.ts";

declare module "./db.ts" {
  interface Tables {
    tallies: { key: string; count: number; expiresAt: Date };
  }
}

function oneMore(db: Db, key: string, windowMs: number, now: Date) {
  return db
    .insertInto("tallies")
    .values({ key, count: 1, expiresAt: later(now, windowMs) })
    .onConflict((conflict) =>
      conflict.column("key").doUpdateSet({
        count: sql`case when tallies.expires_at > ${now} then tallies.count + 1 else 1 end`,
        expiresAt: sql`case when tallies.expires_at > ${now} then tallies.expires_at else excluded.expires_at end`,
      }),
    );
}

/** Counts one more under `key` and gives the total. The count starts afresh `windowMs` after its first. */
export async function tally(db: Db, key: string, windowMs: number, now: Date): Promise<number> {
  return (await oneMore(db, key, windowMs, now).returning("count").executeTakeFirstOrThrow()).count;
}

/** The same, for a caller that has read the total already. */
export function addToTally(db: Db, key: string, windowMs: number, now: Date): Promise<void> {
  return stage(db, oneMore(db, key, windowMs, now));
}

export async function readTally(db: Db, key: string, now: Date): Promise<number> {
  const row = await db
    .selectFrom("tallies")
    .select("count")
    .where("key", "=", key)
    .where("expiresAt", ">", now)
    .executeTakeFirst();
  return row?.count ?? 0;
}

/** True once in each window: for a notice that should not nag. */
export async function isFirstIn(db: Db, key: string, windowMs: number, now: Date): Promise<boolean> {
  return (await tally(db, key, windowMs, now)) === 1;
}
