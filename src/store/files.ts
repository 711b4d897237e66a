import { DAY, later } from "../domain/clock.ts";
import { newId } from "../domain/ids.ts";
import type { Db } from "./db.ts";

declare module "./db.ts" {
  interface Tables {
    files: { id: string; personId: string; bytes: Uint8Array; expiresAt: Date };
  }
}

/** Holds a file for one person for a day: an export on its way out, or an upload on its way in. */
export async function keepFile(db: Db, personId: string, bytes: Uint8Array, now: Date): Promise<string> {
  const id = newId();
  await db
    .insertInto("files")
    .values({ id, personId, bytes, expiresAt: later(now, DAY) })
    .execute();
  return id;
}

export async function findFile(db: Db, id: string): Promise<{ personId: string; bytes: Uint8Array } | undefined> {
  return db.selectFrom("files").select(["personId", "bytes"]).where("id", "=", id).executeTakeFirst();
}
