import { type Kysely, type RawBuilder, sql } from "kysely";
import { stage } from "./staging.ts";

/** Each file in this folder adds its own tables here, beside its queries. Names are camelCase in code only. */
// biome-ignore lint/suspicious/noEmptyInterface: filled by declaration merging
export interface Tables {}

/** The database, or a transaction on it. Inside a transaction use only that: the embedded database has one connection. */
export type Db = Kysely<Tables>;

/** Joins the transaction that is already open, if there is one. */
export function inTransaction<T>(db: Db, work: (trx: Db) => Promise<T>): Promise<T> {
  return db.isTransaction ? work(db) : db.transaction().execute(work);
}

/** Another transaction changed what this one relied on, so nothing of it was kept. */
export function isOutrun(error: unknown): boolean {
  return error instanceof Error && "code" in error && error.code === "40001";
}

/**
 * `inbox` and `cry` carry a person's id, `outbox` a channel's name, `sent` an outbox topic
 * and `web` a chat's id. `roster` is empty.
 */
export type SignalName = "inbox" | "cry" | "outbox" | "sent" | "web" | "roster";

export const SIGNAL_CHANNEL = "hintling";

/** A signal as an expression, for a statement's `returning`. It saves a statement of its own. */
export function signalled(name: SignalName, payload: string | RawBuilder<string>): RawBuilder<unknown> {
  return sql`pg_notify(${SIGNAL_CHANNEL}, ${`${name}:`}::text || ${payload}::text)`;
}

/** Reaches every process on commit. A signal only hurries things along: the tables hold the truth. */
export async function signal(db: Db, name: SignalName, payload: string): Promise<void> {
  await stage(db, sql`select ${signalled(name, payload)}`.compile(db));
}
