import { sql } from "kysely";
import { PlainError } from "../domain/errors.ts";
import type { Db } from "./db.ts";

/** Postgres's codes for a corrupt table, a corrupt index and a missing file. */
const CORRUPTION = ["XX001", "XX002", "58P01"];

/** The database's own files are not as it left them. */
export class Damaged extends PlainError {}

/** It may be damaged, or only short of memory or disk. */
export class WillNotOpen extends PlainError {}

interface KeyedTable {
  name: string;
  key: string;
}

async function keyedTables(db: Db, largestBytes: number): Promise<KeyedTable[]> {
  const { rows } = await sql<KeyedTable>`
    select indrelid::regclass::text as name, (
      select string_agg(pg_get_indexdef(indexrelid, place, true), ', ' order by place)
      from generate_series(1, indnkeyatts) as place) as key
    from pg_index join pg_class on pg_class.oid = indrelid
    where indisprimary and relkind = 'r' and relnamespace = to_regnamespace(quote_ident(current_schema()))
      and pg_relation_size(indrelid) <= ${largestBytes}::bigint`.execute(db);
  return rows;
}

async function countEach(trx: Db, tables: KeyedTable[], way: "by_index" | "by_table"): Promise<number[]> {
  const byIndex = way === "by_index";
  await sql`select set_config('enable_indexonlyscan', 'off', true), set_config('enable_bitmapscan', 'off', true),
    set_config('enable_sort', 'off', true), set_config('jit', 'off', true),
    set_config('enable_indexscan', ${String(byIndex)}, true), set_config('enable_seqscan', ${String(!byIndex)}, true)`.execute(
    trx,
  );
  const counts = tables.map(({ name, key }) =>
    sql.raw(`(select count(*) from (select from ${name} ${byIndex ? `order by ${key}` : ""}) as each_row)`),
  );
  const { rows } = await sql<{ counts: number[] }>`select to_json(array[${sql.join(counts)}]) as counts`.execute(trx);
  return rows[0]?.counts ?? [];
}

/**
 * A table whose file has been cut short reads as if its rows had never been. Its index still remembers them, so each
 * table is counted both ways. Gives a sentence, or null if all is well. `largestBytes` skips tables that are slow to count.
 */
export async function findDamage(db: Db, largestBytes = Number.MAX_SAFE_INTEGER): Promise<string | null> {
  const tables = await keyedTables(db, largestBytes);
  if (tables.length === 0) return null;
  try {
    const [indexed, stored] = await db
      .transaction()
      .setIsolationLevel("repeatable read")
      .execute(async (trx) => [await countEach(trx, tables, "by_index"), await countEach(trx, tables, "by_table")]);
    const short = tables.find((_, place) => indexed?.[place] !== stored?.[place]);
    return short ? `The database is damaged (its ${short.name} table has lost rows).` : null;
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    if (!CORRUPTION.includes(code)) throw error;
    return `The database is damaged (${message}).`;
  }
}
