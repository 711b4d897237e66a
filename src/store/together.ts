import {
  type CompiledQuery,
  type DatabaseConnection,
  DummyDriver,
  Kysely,
  PostgresAdapter,
  type QueryResult,
} from "kysely";
import { combined } from "./combine.ts";
import type { Db, Tables } from "./db.ts";
import { withCamelCase } from "./names.ts";

type Row = Record<string, unknown>;

/** Rows travel as JSON, which has no dates, so a time is known by its column's name. */
function withDates(row: Row): Row {
  for (const [name, value] of Object.entries(row)) {
    if (typeof value === "string" && (name === "at" || name.endsWith("_at"))) row[name] = new Date(value);
  }
  return row;
}

class Gatherer implements DatabaseConnection {
  readonly #db: Db;
  #round: { queries: CompiledQuery[]; results: Promise<Record<string, Row[] | null>> } | null = null;

  constructor(db: Db) {
    this.#db = db;
  }

  async executeQuery<R>(query: CompiledQuery): Promise<QueryResult<R>> {
    const queries = this.#round?.queries ?? [];
    const place = queries.push(query) - 1;
    this.#round ??= { queries, results: this.#send(queries) };
    const rows = (await this.#round.results)[`q${place}`] ?? [];
    return { rows: rows.map(withDates) as R[] };
  }

  async #send(queries: CompiledQuery[]): Promise<Record<string, Row[] | null>> {
    // By the next tick every query that waits for nothing else has been made.
    await new Promise(process.nextTick);
    this.#round = null;
    const statement = combined(queries, (name) => `json_agg(${name})`);
    return (await this.#db.executeQuery<Record<string, Row[] | null>>(statement)).rows[0] ?? {};
  }

  streamQuery(): never {
    throw new Error("A stream cannot share a statement");
  }
}

/** The same database, where queries that start together go as one statement. Each must return rows, and no bytes. */
export function together(db: Db): Db {
  const gatherer = new Gatherer(db);
  const driver = Object.assign(new DummyDriver(), { acquireConnection: async () => gatherer });
  return new Kysely<Tables>(withCamelCase(driver, new PostgresAdapter()));
}
