import { sql } from "kysely";
import type { Db } from "./db.ts";

declare module "./db.ts" {
  interface Tables {
    leases: { name: string; holder: string; problem: string | null; heldUntil: Date };
    routineRuns: { name: string; dueAt: Date };
  }
}

const AWAKE = { name: "awake", holder: "any", problem: null };

/**
 * Takes or renews a lease, and leaves word of any trouble for the other processes.
 * It runs on the database's clock, the only one that they all share.
 */
export async function holdLease(
  db: Db,
  lease: { name: string; holder: string; problem: string | null },
  forMs: number,
): Promise<boolean> {
  const heldUntil = sql<Date>`now() + ${forMs}::integer * interval '1 millisecond'`;
  const held = await db
    .insertInto("leases")
    .values({ ...lease, heldUntil })
    .onConflict((conflict) =>
      conflict
        .column("name")
        .doUpdateSet({ ...lease, heldUntil })
        .where((eb) => eb.or([eb("leases.holder", "=", lease.holder), eb("leases.heldUntil", "<", sql<Date>`now()`)])),
    )
    .returning("name")
    .executeTakeFirst();
  return held !== undefined;
}

export async function dropLease(db: Db, name: string, holder: string): Promise<void> {
  await db.deleteFrom("leases").where("name", "=", name).where("holder", "=", holder).execute();
}

export async function liveLeases(db: Db): Promise<{ name: string; problem: string | null }[]> {
  return db.selectFrom("leases").select(["name", "problem"]).where("heldUntil", ">", sql<Date>`now()`).execute();
}

/** True for one caller once a routine is due. It then next falls due at `dueAt`. */
export async function claimRoutine(db: Db, name: string, now: Date, dueAt: Date): Promise<boolean> {
  const claimed = await db
    .insertInto("routineRuns")
    .values({ name, dueAt })
    .onConflict((conflict) => conflict.column("name").doUpdateSet({ dueAt }).where("routineRuns.dueAt", "<=", now))
    .returning("name")
    .executeTakeFirst();
  return claimed !== undefined;
}

export async function scheduleRoutine(db: Db, name: string, dueAt: Date): Promise<void> {
  await db.updateTable("routineRuns").set({ dueAt }).where("name", "=", name).execute();
}

/** Notes that a process is running, and gives the milliseconds since any last was. A new install has missed none. */
export async function noteAwake(trx: Db): Promise<number> {
  const last = await trx
    .selectFrom("leases")
    .select(sql<number>`(extract(epoch from now() - held_until) * 1000)::float8`.as("agoMs"))
    .where("name", "=", AWAKE.name)
    .executeTakeFirst();
  await holdLease(trx, AWAKE, 0);
  return last?.agoMs ?? 0;
}
