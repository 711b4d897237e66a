import { type RawBuilder, sql } from "kysely";
import { type CachedReply, type CacheEntry, cacheInsert, cacheQuery } from "./cache.ts";
import type { Db } from "./db.ts";
import type { Entry } from "./ledger.ts";

declare module "./db.ts" {
  interface Tables {
    spend: { familyId: string; meter: string; expiresAt: Date; micros: number };
  }
}

export interface MeterCharge {
  name: string;
  /** When this charge stops counting. */
  until: Date;
  /** The most that the meter may read afterwards. */
  ceiling?: number;
}

/** Millionths of a dollar, by meter. */
export type Readings = Record<string, number>;

export interface Reservation {
  charged: boolean;
  /** From just before this charge. */
  readings: Readings;
  cached: CachedReply | null;
}

function charge(entry: Entry, meters: MeterCharge[], micros: number): RawBuilder<unknown> {
  return sql`charge(${entry.familyId}, ${JSON.stringify(meters)}::jsonb, ${micros}::bigint, ${entry.createdAt})`;
}

/**
 * Charges the entry's worst-case cost and writes it, or does neither: past a ceiling, or with a reply cached under
 * `cacheKey`. Atomic across processes.
 */
export async function reserve(
  db: Db,
  entry: Entry,
  meters: MeterCharge[],
  cacheKey: string | null,
): Promise<Reservation> {
  const write = db
    .insertInto("ledger")
    .columns(Object.keys(entry) as (keyof Entry)[])
    .expression(sql`select ${sql.join(Object.values(entry))} from reservation where charged`);
  const { rows } = await sql<Reservation>`
    with cached as ${cacheQuery(db, cacheKey, entry.createdAt)},
      reservation as (select * from ${charge(entry, meters, entry.costMicros)} where not exists (select from cached)),
      written as (${write})
    select charged, readings, null as cached from reservation
    union all select false, '{}', reply from cached`.execute(db);
  return rows[0] ?? { charged: false, readings: {}, cached: null };
}

export interface Settlement {
  entry: Entry;
  /** Null for a free model, which reserves nothing. */
  reserved: { meters: MeterCharge[]; micros: number } | null;
  cache: CacheEntry | null;
}

/** In one round trip: writes what happened, gives back what was not spent, and keeps the reply. */
export async function settle(db: Db, { entry, reserved, cache }: Settlement): Promise<void> {
  const { outcome, tokensIn, tokensOut, cacheReadTokens, costMicros, latencyMs } = entry;
  const write = db
    .insertInto("ledger")
    .values(entry)
    .onConflict((conflict) =>
      conflict.column("id").doUpdateSet({ outcome, tokensIn, tokensOut, cacheReadTokens, costMicros, latencyMs }),
    );
  const keep = cache ? sql`, kept as (${cacheInsert(db, cache)})` : sql``;
  const unlimited = reserved?.meters.map(({ name, until }) => ({ name, until })) ?? [];
  const refund = reserved ? charge(entry, unlimited, costMicros - reserved.micros) : sql`1`;
  await sql`with written as (${write})${keep} select ${refund}`.execute(db);
}

export async function readMeters(db: Db, familyId: string, now: Date): Promise<Readings> {
  const rows = await db
    .selectFrom("spend")
    .select(["meter", sql<number>`sum(micros)::bigint`.as("micros")])
    .where("familyId", "=", familyId)
    .where("expiresAt", ">", now)
    .groupBy("meter")
    .execute();
  return Object.fromEntries(rows.map(({ meter, micros }) => [meter, micros]));
}
