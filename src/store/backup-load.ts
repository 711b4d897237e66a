import { sql } from "kysely";
import { PlainError } from "../domain/errors.ts";
import { listForeignKeys, listTables, quoted, type Table } from "./backup-catalogue.ts";
import type { Db } from "./db.ts";
import { migrate } from "./migrate.ts";
import { purgeExpired } from "./retention.ts";

const ASIDE = "hintling_restoring";

export interface Batch {
  table: string;
  columns: string[];
  rows: (string | null)[][];
}

/** Has `migrate` work inside this transaction instead of opening its own. */
function joined(trx: Db): Db {
  return { transaction: () => ({ execute: (work: (db: Db) => unknown) => work(trx) }) } as unknown as Db;
}

async function insertBatch(trx: Db, table: Table, { columns, rows }: Batch): Promise<void> {
  const values = columns.map((name, place) => {
    const column = table.columns.find((candidate) => candidate.name === name);
    if (!column) throw new PlainError(`The backup has a column that Hintling does not know: ${table.name}.${name}.`);
    return sql`(value ->> ${sql.lit(place)})::${sql.raw(column.type)}`;
  });
  await sql`
    insert into ${quoted(table.name)} (${quoted(...columns)}) overriding system value
    select ${sql.join(values)} from jsonb_array_elements(${JSON.stringify(rows)}::text::jsonb)`.execute(trx);
}

async function resetSequences(trx: Db, { name: table, columns }: Table): Promise<void> {
  for (const { name, sequence } of columns.filter((column) => column.sequence)) {
    await sql`select setval(${sequence}::text::regclass, max(${quoted(name)})) from ${quoted(table)}`.execute(trx);
  }
}

/** Foreign keys are lifted meanwhile and checked once at the end, so rows may come in any order. */
async function load(trx: Db, batches: AsyncIterable<Batch>): Promise<string[]> {
  const tables = await listTables(trx);
  const keys = await listForeignKeys(trx);
  const unknown = new Set<string>();
  for (const key of keys) await sql`alter table ${quoted(key.child)} drop constraint ${quoted(key.name)}`.execute(trx);
  for await (const batch of batches) {
    const table = tables.find(({ name }) => name === batch.table);
    if (table) await insertBatch(trx, table, batch);
    else unknown.add(batch.table);
  }
  for (const { child, name, definition } of keys) {
    await sql`alter table ${quoted(child)} add constraint ${quoted(name)} ${sql.raw(definition)}`.execute(trx);
  }
  for (const table of tables) await resetSequences(trx, table);
  return [...unknown];
}

/** Replaces only what has the same name, so another program's tables in this database come to no harm. */
async function moveInto(trx: Db, schema: string): Promise<void> {
  const { rows } = await sql<{ type: string; identity: string }>`
    select type, identity from pg_depend as member, pg_identify_object(classid, objid, 0)
    where refclassid = 'pg_namespace'::regclass and refobjid = to_regnamespace(${ASIDE}::text) and not exists (
      select from pg_depend as owner
      where (owner.classid, owner.objid) = (member.classid, member.objid) and owner.deptype in ('a', 'i'))`.execute(
    trx,
  );
  for (const { type, identity } of rows) {
    await sql.raw(`drop ${type} if exists ${identity.replaceAll(`${ASIDE}.`, `${schema}.`)} cascade`).execute(trx);
  }
  for (const { type, identity } of rows) await sql.raw(`alter ${type} ${identity} set schema ${schema}`).execute(trx);
  await sql`drop schema ${quoted(ASIDE)}`.execute(trx);
}

/**
 * Builds the tables as they were at `migrations`, fills them, brings them up to date and swaps them in, all or nothing.
 * Gives the names of any tables that it passed over because they are not Hintling's.
 */
export function replaceEverything(
  db: Db,
  backup: { migrations: string[]; batches: AsyncIterable<Batch> },
  now: Date,
): Promise<string[]> {
  return db.transaction().execute(async (trx) => {
    const { schema } = await trx
      .selectNoFrom(sql<string>`quote_ident(current_schema())`.as("schema"))
      .executeTakeFirstOrThrow();
    await sql`create schema ${quoted(ASIDE)}`.execute(trx);
    await sql`set local search_path to ${quoted(ASIDE)}`.execute(trx);
    await migrate(joined(trx), backup.migrations);
    const passedOver = await load(trx, backup.batches);
    await migrate(joined(trx));
    // What was waiting then has most likely been sent since. An urgent alert still repeats until it is seen.
    await trx.updateTable("outbox").set({ state: "unknown" }).where("state", "=", "waiting").execute();
    await purgeExpired(trx, now);
    await moveInto(trx, schema);
    return passedOver;
  });
}
