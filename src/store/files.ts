import { sql } from "kysely";
import { DAY, later } from "../domain/clock.ts";
import { newId } from "../domain/ids.ts";
import type { Db } from "./db.ts";

declare module "./db.ts" {
  interface Tables {
    files: { id: string; slice: number; slices: number; personId: string; bytes: Uint8Array; expiresAt: Date };
  }
}

// Bytes travel as base64, because the embedded database's driver needs about 90 bytes of memory for each raw one.
// Even then it needs about ten, so a file is kept as one row for each slice.
const SLICE_BYTES = 250_000;

/** Holds a file for one person for a day: an export on its way out, or an upload on its way in. */
export async function keepFile(db: Db, personId: string, bytes: Uint8Array, now: Date): Promise<string> {
  const id = newId();
  const whole = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const slices = Math.max(1, Math.ceil(whole.length / SLICE_BYTES));
  for (let slice = 0; slice < slices; slice += 1) {
    const base64 = whole.toString("base64", slice * SLICE_BYTES, (slice + 1) * SLICE_BYTES);
    await db
      .insertInto("files")
      .values({ id, slice, slices, personId, bytes: sql`decode(${base64}, 'base64')`, expiresAt: later(now, DAY) })
      .execute();
  }
  return id;
}

export async function findFile(db: Db, id: string): Promise<{ personId: string; bytes: Uint8Array } | undefined> {
  const chunks: Buffer[] = [];
  for (;;) {
    const row = await db
      .selectFrom("files")
      .select(["personId", "slices", sql<string>`encode(bytes, 'base64')`.as("encoded")])
      .where("id", "=", id)
      .where("slice", "=", chunks.length)
      .executeTakeFirst();
    // Retention deletes a few rows at a time, and half a file is no file.
    if (!row) return undefined;
    chunks.push(Buffer.from(row.encoded, "base64"));
    if (chunks.length === row.slices) return { personId: row.personId, bytes: Buffer.concat(chunks) };
  }
}
