import { PostgresDialect, type PostgresPool, type PostgresPoolClient } from "kysely";
import postgres from "postgres";
import { PlainError } from "../domain/errors.ts";
import type { Connection } from "./connection.ts";

type Parameters = postgres.ParameterOrJSON<never>[];

/** Makes JSON and int8 come and go as they do on the embedded database. */
const TYPES = {
  json: { to: 114, from: [114, 3802], serialize: (text: string) => text, parse: JSON.parse },
  int8: { to: 20, from: [20], serialize: String, parse: Number },
};

export async function connectToServer(url: string): Promise<Connection> {
  const sql = postgres(url, { max: 10, connect_timeout: 5, types: TYPES, onnotice: () => {} });
  try {
    await sql`select 1`;
  } catch (error) {
    await sql.end();
    const cause = error instanceof Error && error.message ? error.message : "no answer";
    throw new PlainError(`DATABASE_URL: could not connect (${cause}). Start Postgres, or correct the address.`);
  }

  const pool: PostgresPool = {
    options: {},
    end: () => sql.end({ timeout: 5 }),
    async connect() {
      const reserved = await sql.reserve();
      async function query(text: string, parameters: Parameters) {
        const rows = await reserved.unsafe(text, parameters, { prepare: true });
        return { rows: [...rows], rowCount: rows.count, command: rows.command };
      }
      return { query, release: () => reserved.release() } as PostgresPoolClient;
    },
  };

  /** pg-boss sends whole scripts, some with their own BEGIN, so each runs on a connection of its own. */
  async function executeSql(text: string, values: unknown[] = []): Promise<{ rows: unknown[] }> {
    if (values.length > 0) return { rows: [...(await sql.unsafe(text, values as Parameters, { prepare: true }))] };
    const reserved = await sql.reserve();
    try {
      return { rows: (await reserved.unsafe(text)).flat() };
    } catch (error) {
      await reserved.unsafe("rollback");
      throw error;
    } finally {
      reserved.release();
    }
  }

  return {
    dialect: new PostgresDialect({ pool }),
    // Frequent checks find the turns of a process that has died.
    queueOptions: { db: { executeSql }, superviseIntervalSeconds: 2, monitorIntervalSeconds: 2 },
    async listen(channel, hear) {
      await sql.listen(channel, hear);
    },
  };
}
