import { readdirSync, readFileSync } from "node:fs";
import { sql } from "kysely";
import { PlainError } from "../domain/errors.ts";
import type { Db } from "./db.ts";

const FOLDER = new URL("../../migrations/", import.meta.url);

declare module "./db.ts" {
  interface Tables {
    migrations: { name: string };
  }
}

export function migrationNames(): string[] {
  return readdirSync(FOLDER)
    .filter((name) => name.endsWith(".sql"))
    .sort();
}

/** Applies those of `names` that are new, all or nothing. */
export async function migrate(db: Db, names: string[] = migrationNames()): Promise<void> {
  await db.transaction().execute(async (trx) => {
    await sql`select pg_advisory_xact_lock(hashtext('hintling migrations'))`.execute(trx);
    await sql`create table if not exists migrations (name text primary key)`.execute(trx);
    const applied = (await trx.selectFrom("migrations").select("name").execute()).map(({ name }) => name);
    if (applied.some((name) => !names.includes(name))) {
      throw new PlainError("This database was last used by a newer Hintling. Upgrade Hintling to open it.");
    }
    for (const name of names.filter((candidate) => !applied.includes(candidate))) {
      // A block lets a whole file run as one statement.
      const script = readFileSync(new URL(name, FOLDER), "utf8");
      await sql.raw(`do $migration$ begin\n${script}\nend $migration$`).execute(trx);
      await trx.insertInto("migrations").values({ name }).execute();
    }
  });
}
