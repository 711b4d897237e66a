import { sql } from "kysely";
import type { Acquaintance } from "../safety/redaction.ts";
import type { Db } from "./db.ts";
import { familyOf } from "./families.ts";

interface Row extends Pick<Acquaintance, "kind" | "name"> {
  /** Who named them. */
  personId: string;
  expiresAt: Date;
}

declare module "./db.ts" {
  interface Tables {
    acquaintances: Row;
  }
}

/** Those named by anyone in this person's family. The names that will be kept longest come first. */
export function acquaintancesOf(
  db: Db,
  personId: string,
  now: Date,
  limit: number,
): Promise<Pick<Row, "kind" | "name">[]> {
  return db
    .selectFrom("acquaintances")
    .innerJoin("people", "people.id", "acquaintances.personId")
    .select(["acquaintances.kind", "acquaintances.name"])
    .where("people.familyId", "=", familyOf(personId))
    .where("acquaintances.expiresAt", ">", now)
    .orderBy("acquaintances.expiresAt", "desc")
    .orderBy("acquaintances.name")
    .limit(limit)
    .execute();
}

/** Naming someone again can keep them longer, never for less time. */
export async function keepAcquaintances(db: Db, rows: Row[]): Promise<void> {
  if (rows.length === 0) return;
  await db
    .insertInto("acquaintances")
    .values(rows)
    .onConflict((conflict) =>
      conflict
        .columns(["personId", "name"])
        .doUpdateSet({ expiresAt: sql`greatest(acquaintances.expires_at, excluded.expires_at)` }),
    )
    .execute();
}
