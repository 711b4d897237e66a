import { type RawBuilder, sql } from "kysely";
import type { Db } from "./db.ts";

// Tables are found by looking, so that a new one is backed up and restored with no code of its own.

export interface Table {
  name: string;
  columns: { name: string; type: string; sequence: string | null }[];
}

export interface ForeignKey {
  name: string;
  definition: string;
  child: string;
  childColumns: string[];
  parent: string;
  parentColumns: string[];
  cascades: boolean;
}

export async function listTables(db: Db): Promise<Table[]> {
  const { rows } = await sql<Table>`
    select relname as name, json_agg(json_build_object(
      'name', attname,
      'type', format_type(atttypid, atttypmod),
      'sequence', pg_get_serial_sequence(attrelid::regclass::text, attname)
    ) order by attnum) as columns
    from pg_class join pg_attribute on attrelid = pg_class.oid
    where relnamespace = to_regnamespace(quote_ident(current_schema())) and relkind = 'r'
      and attnum > 0 and not attisdropped and attgenerated = ''
    group by relname order by relname`.execute(db);
  return rows;
}

function columnNames(table: string, numbers: string): RawBuilder<string[]> {
  return sql`(
    select json_agg(attname order by place) from unnest(${sql.ref(numbers)}) with ordinality as key (number, place)
    join pg_attribute on attrelid = ${sql.ref(table)} and attnum = number)`;
}

export async function listForeignKeys(db: Db): Promise<ForeignKey[]> {
  const { rows } = await sql<ForeignKey>`
    select conname as name, pg_get_constraintdef(oid) as definition, confdeltype = 'c' as cascades,
      conrelid::regclass::text as child, ${columnNames("conrelid", "conkey")} as child_columns,
      confrelid::regclass::text as parent, ${columnNames("confrelid", "confkey")} as parent_columns
    from pg_constraint
    where contype = 'f' and connamespace = to_regnamespace(quote_ident(current_schema()))`.execute(db);
  return rows;
}

/** A name from the catalogue, kept clear of the plugin that respells the names used in code. */
export function quoted(...names: string[]): RawBuilder<unknown> {
  return sql.raw(names.map((name) => `"${name.replaceAll('"', '""')}"`).join(", "));
}
