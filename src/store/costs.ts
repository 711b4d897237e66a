import { sql } from "kysely";
import type { Child } from "../domain/family.ts";
import type { Db } from "./db.ts";

/** What models have cost in this child's chats, in millionths of a dollar. */
export async function costSince(db: Db, child: Child, since: Date): Promise<number> {
  const { micros } = await db
    .selectFrom("ledger")
    .select(sql<number>`coalesce(sum(cost_micros), 0)::bigint`.as("micros"))
    .where((eb) => eb.and({ familyId: child.familyId, personId: child.id }))
    .where("createdAt", ">", since)
    .executeTakeFirstOrThrow();
  return micros;
}

/** Across every family on the install. */
export async function totalCostMicros(db: Db): Promise<number> {
  const { total } = await db
    .selectFrom("ledger")
    .select(({ fn }) => fn.sum("costMicros").as("total"))
    .executeTakeFirstOrThrow();
  return Number(total);
}
