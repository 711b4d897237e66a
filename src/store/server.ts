import { PostgresDialect, type PostgresPool, type PostgresPoolClient } from "kysely";
import postgres from "postgres";
import { PlainError } from "../domain/errors.ts";
import type { Connection } from "./connection.ts";

type Parameters = postgres.ParameterOrJSON<never>[];

/** The driver's own wait grows to 20 s, and an alert could be behind it. */
const RECONNECT_SECONDS = () => 0.5;

/** Makes JSON and int8 come and go as they do on the embedded database. */
const TYPES = {
  json: { to: 114, from: [114, 3802], serialize: (text: string) => text, parse: JSON.parse },
  int8: { to: 20, from: [20], serialize: String, parse: Number },
};

function openPool(url: string): postgres.Sql {
  return postgres(url, { max: 5, connect_timeout: 5, backoff: RECONNECT_SECONDS, types: TYPES, onnotice: () => {} });
}

function dialectOn(sql: postgres.Sql): PostgresDialect {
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
  return new PostgresDialect({ pool });
}

export async function connectToServer(url: string): Promise<Connection> {
  const sql = openPool(url);
  try {
    await sql`select 1`;
  } catch (error) {
    await sql.end();
    const cause = error instanceof Error && error.message ? error.message : "no answer";
    throw new PlainError(`DATABASE_URL: could not connect (${cause}). Start Postgres, or correct the address.`);
  }

  return {
    dialect: dialectOn(sql),
    anotherLine: () => dialectOn(openPool(url)),
    async listen(channel, hear, afterGap) {
      await sql.listen(channel, hear, afterGap);
    },
  };
}
