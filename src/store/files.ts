import { sql } from "kysely";
import { DAY, later } from "../domain/clock.ts";
import { newId } from "../domain/ids.ts";
import type { Db } from "./db.ts";

declare module "./db.ts" {
  interface Tables {
    files: { id: string; personId: string; bytes: Uint8Array; expiresAt: Date };
  }
}

// Bytes travel as base64, because the embedded database's driver needs about 90 bytes of memory for each raw one.

/** Holds a file for one person for a day: an export on its way out, or an upload on its way in. */
export async function keepFile(db: Db, personId: string, bytes: Uint8Array, now: Date): Promise<string> {
  const id = newId();
  const base64 = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString("base64");
  await db
    .insertInto("files")
    .values({ id, personId, bytes: sql`decode(${base64}, 'base64')`, expiresAt: later(now, DAY) })
    .execute();
  return id;
}

export async function findFile(db: Db, id: string): Promise<{ personId: string; bytes: Uint8Array } | undefined> {
  const row = await db
    .selectFrom("files")
    .select(["personId", sql<string>`encode(bytes, 'base64')`.as("encoded")])
    .where("id", "=", id)
    .executeTakeFirst();
  return row && { personId: row.personId, bytes: Buffer.from(row.encoded, "base64") };
}
