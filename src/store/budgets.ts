import { type RawBuilder, sql } from "kysely";
import { type CachedReply, type CacheEntry, cacheInsert, cacheQuery } from "./cache.ts";
import type { Db } from "./db.ts";
import type { Entry } from "./ledger.ts";
import { prepared } from "./prepared.ts";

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

interface Charging extends Entry {
  /** As JSON. */
  meters: string;
  micros: number;
}

function charge({ familyId, createdAt }: Entry, meters: string, micros: number): RawBuilder<unknown> {
  return sql`charge(${familyId}, ${meters}::jsonb, ${micros}::bigint, ${createdAt})`;
}

const reserving = prepared((db, { meters, micros, key, ...entry }: Charging & { key: string | null }) => {
  const write = db
    .insertInto("ledger")
    .columns(Object.keys(entry) as (keyof Entry)[])
    .expression(sql`select ${sql.join(Object.values(entry))} from reservation where charged`);
  return sql<Reservation>`
    with cached as ${cacheQuery(db, key, entry.createdAt)},
      reservation as (select * from ${charge(entry, meters, micros)} where not exists (select from cached)),
      written as (${write})
    select charged, readings, null as cached from reservation
    union all select false, '{}', reply from cached`.compile(db);
});

/**
 * Charges the entry's worst-case cost and writes it, or does neither: past a ceiling, or with a reply cached under
 * `key`. Atomic across processes.
 */
export async function reserve(db: Db, entry: Entry, meters: MeterCharge[], key: string | null): Promise<Reservation> {
  const [row] = await reserving(db, { ...entry, meters: JSON.stringify(meters), micros: entry.costMicros, key });
  return row ?? { charged: false, readings: {}, cached: null };
}

export interface Settlement {
  entry: Entry;
  /** Null for a free model, which reserves nothing. */
  reserved: { meters: MeterCharge[]; micros: number } | null;
  cache: Omit<CacheEntry, "personId"> | null;
}

const settling = prepared((db, values: Entry & Partial<Charging & { key: string; reply: string; keptUntil: Date }>) => {
  const { meters, micros, key, reply, keptUntil, ...entry } = values;
  const { outcome, tokensIn, tokensOut, cacheReadTokens, costMicros, latencyMs, personId } = entry;
  const write = db
    .insertInto("ledger")
    .values(entry)
    .onConflict((conflict) =>
      conflict.column("id").doUpdateSet({ outcome, tokensIn, tokensOut, cacheReadTokens, costMicros, latencyMs }),
    );
  const kept = key && reply && keptUntil && cacheInsert(db, { key, personId, reply, expiresAt: keptUntil });
  const refund = meters && micros ? charge(entry, meters, micros) : sql`1`;
  return sql`with written as (${write})${kept ? sql`, kept as (${kept})` : sql``} select ${refund}`.compile(db);
});

/** In one round trip: writes what happened, gives back what was not spent, and keeps the reply. */
export async function settle(db: Db, { entry, reserved, cache }: Settlement): Promise<void> {
  const unlimited = reserved?.meters.map(({ name, until }) => ({ name, until }));
  await settling(db, {
    ...entry,
    ...(reserved && { meters: JSON.stringify(unlimited), micros: entry.costMicros - reserved.micros }),
    ...(cache && { key: cache.key, reply: JSON.stringify(cache.reply), keptUntil: cache.expiresAt }),
  });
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
