import { sql } from "kysely";
import type { Db } from "./db.ts";

export interface Aging {
  id: string;
  familyId: string;
  since: Date;
}

export async function setAge(db: Db, childId: string, age: number, since: Date): Promise<void> {
  await db.updateTable("people").set({ age, ageSetAt: since }).where("id", "=", childId).execute();
}

/** The children younger than `oldest` whose age was set before a time. They are locked until the transaction ends. */
export function agedSince(trx: Db, before: Date, oldest: number): Promise<Aging[]> {
  const since = sql<Date>`coalesce(age_set_at, created_at)`;
  return trx
    .selectFrom("people")
    .select(["id", "familyId", since.as("since")])
    .where("age", "<", oldest)
    .where(since, "<=", before)
    .forNoKeyUpdate()
    .execute();
}
