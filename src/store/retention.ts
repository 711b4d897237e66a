import { setImmediate as letOthersRun } from "node:timers/promises";
import { sql } from "kysely";
import type { Db } from "./db.ts";

const BATCH = 2000;

/** Found by looking, so that no new table can be forgotten. */
async function expiringTables(db: Db): Promise<string[]> {
  const { rows } = await sql<{ name: string }>`
    select table_name as name
    from information_schema.columns join information_schema.tables using (table_schema, table_name)
    where table_schema = current_schema() and table_type = 'BASE TABLE' and column_name = 'expires_at'`.execute(db);
  return rows.map(({ name }) => name);
}

async function deleteBatch(db: Db, name: string, now: Date): Promise<number> {
  const table = sql.table(name);
  const { numAffectedRows } = await sql`
    delete from ${table}
    where ctid = any (array(select ctid from ${table} where expires_at <= ${now} limit ${BATCH}))
      and expires_at <= ${now}`.execute(db);
  return Number(numAffectedRows ?? 0);
}

/** Deletes every row whose time has come, a little at a time so that homework goes on. Gives how many. */
export async function purgeExpired(db: Db, now: Date): Promise<number> {
  let total = 0;
  for (const table of await expiringTables(db)) {
    let deleted: number;
    do {
      deleted = await deleteBatch(db, table, now);
      total += deleted;
      await letOthersRun();
    } while (deleted > 0);
  }
  return total;
}

/** The embedded database has no autovacuum, so without this it would keep deleted rows and only ever grow. */
export async function vacuumIfEmbedded(db: Db): Promise<void> {
  const { rows } = await sql<{ embedded: boolean }>`select version() ~* 'emscripten|wasm' as embedded`.execute(db);
  if (rows[0]?.embedded) await sql`vacuum analyze`.execute(db);
}
