import { setImmediate as letOthersRun } from "node:timers/promises";
import { type RawBuilder, sql } from "kysely";
import { digest, newId } from "../domain/ids.ts";
import { type ForeignKey, listForeignKeys, listTables, quoted, type Table } from "./backup-catalogue.ts";
import type { Db } from "./db.ts";

const BATCH = 500;

/** Not worth bringing back: a dead process's leases, day-old downloads, and single-use codes that may since be spent. */
const LEFT_OUT = ["migrations", "leases", "serving", "files", "pairing_codes", "parent_links"];

export interface Snapshot {
  migrations: string[];
  household: string;
  isOneFamily: boolean;
  tables: {
    name: string;
    columns: string[];
    /** Each row is a JSON array of its values as text. */
    batches: AsyncIterable<string[]>;
  }[];
}

/** Stands for who is in each family and where they are paired. */
export async function householdDigest(db: Db): Promise<string> {
  const everyone = sql<{ member: string }>`
    select id as member from people union all select concat_ws(' ', person_id, channel, account_id) from accounts`;
  const members = (await everyone.execute(db)).rows.map(({ member }) => member);
  return digest(members.sort().join());
}

/** A row is a family's if deleting the family would delete it. */
function belongsTo(familyId: string, table: string, keys: ForeignKey[]): RawBuilder<unknown> {
  if (table === "families") return sql`id = ${sql.lit(familyId)}`;
  const others = keys.filter(({ child }) => child !== table);
  const ways = keys
    .filter(({ child, parent, cascades }) => child === table && parent !== table && cascades)
    .map(
      (key) => sql`(${quoted(...key.childColumns)}) in (
        select ${quoted(...key.parentColumns)} from ${quoted(key.parent)}
        where ${belongsTo(familyId, key.parent, others)})`,
    );
  return sql.join([sql`false`, ...ways], sql` or `);
}

function rowsOf(table: Table, familyId: string | null, keys: ForeignKey[]): RawBuilder<unknown> {
  const values = table.columns.map(({ name }) => sql`${quoted(name)}::text`);
  return sql`
    select array_to_json(array[${sql.join(values)}])::text as line from ${quoted(table.name)}
    where ${familyId ? belongsTo(familyId, table.name, keys) : sql`true`}`;
}

/** Makes values turn into the same text on any server, until the transaction ends. */
async function useStandardText(trx: Db): Promise<void> {
  await sql`select set_config('timezone', 'UTC', true), set_config('datestyle', 'ISO', true),
    set_config('bytea_output', 'hex', true), set_config('extra_float_digits', '1', true)`.execute(trx);
}

async function* fetchAll(session: Db, cursor: string): AsyncGenerator<string[]> {
  for (;;) {
    const { rows } = await sql<{ line: string }>`fetch ${sql.lit(BATCH)} from ${quoted(cursor)}`.execute(session);
    if (rows.length === 0) return;
    yield rows.map(({ line }) => line);
    await letOthersRun();
  }
}

/** Held cursors keep their rows after the commit, so the transaction is over before the slow work of writing starts. */
function openCursors(session: Db, familyId: string | null, prefix: string): Promise<Snapshot> {
  return session
    .transaction()
    .setIsolationLevel("repeatable read")
    .execute(async (trx) => {
      await useStandardText(trx);
      const applied = await trx.selectFrom("migrations").select("name").orderBy("name").execute();
      const keys = await listForeignKeys(trx);
      const tables: Snapshot["tables"] = [];
      for (const table of (await listTables(trx)).filter(({ name }) => !LEFT_OUT.includes(name))) {
        const cursor = prefix + table.name;
        await sql`declare ${quoted(cursor)} no scroll cursor with hold for ${rowsOf(table, familyId, keys)}`.execute(
          trx,
        );
        const columns = table.columns.map(({ name }) => name);
        tables.push({ name: table.name, columns, batches: fetchAll(session, cursor) });
      }
      return {
        migrations: applied.map(({ name }) => name),
        household: await householdDigest(trx),
        isOneFamily: familyId !== null,
        tables,
      };
    });
}

/** One family, or else the whole database, as it stood at one instant. The buddy carries on while `use` reads it. */
export function withSnapshot<T>(db: Db, familyId: string | null, use: (snapshot: Snapshot) => Promise<T>): Promise<T> {
  async function inSession(session: Db): Promise<T> {
    const prefix = `${newId()}_`;
    const snapshot = await openCursors(session, familyId, prefix);
    try {
      return await use(snapshot);
    } finally {
      for (const { name } of snapshot.tables) await sql`close ${quoted(prefix + name)}`.execute(session);
    }
  }
  // The embedded database has one session, and reserving it would shut everyone else out.
  const isPool = db.getExecutor().adapter.supportsMultipleConnections !== false;
  return isPool ? db.connection().execute(inSession) : inSession(db);
}
