import type {
  Compilable,
  CompiledQuery,
  DatabaseConnection,
  Driver,
  Kysely,
  QueryResult,
  TransactionSettings,
} from "kysely";
import { combined } from "./combine.ts";

// Most transactions only write. Their writes are held back and sent as one statement, which needs no BEGIN or COMMIT.

const staged = new WeakSet<CompiledQuery>();

/**
 * Runs a query whose result is not wanted. In a transaction it waits for the next read or the commit, and fails there.
 * Staged selects run before the writes beside them, and a write must not read what another table's has changed.
 */
export async function stage<Tables>(db: Kysely<Tables>, query: Compilable | CompiledQuery): Promise<void> {
  const compiled = "compile" in query ? query.compile() : query;
  staged.add(compiled);
  await db.executeQuery(compiled);
}

function tableWritten({ sql }: CompiledQuery): string | undefined {
  return /^(?:insert into|update) (\S+)/.exec(sql)?.[1];
}

/** A connection whose transaction begins only when it has to. */
class Staging implements DatabaseConnection {
  readonly inner: DatabaseConnection;
  readonly #driver: Driver;
  #transaction: { settings: TransactionSettings; hasBegun: boolean } | null = null;
  #held: CompiledQuery[] = [];
  /** Queries that are started together keep their order. */
  #sending: Promise<void> = Promise.resolve();

  constructor(driver: Driver, inner: DatabaseConnection) {
    this.#driver = driver;
    this.inner = inner;
  }

  begin(settings: TransactionSettings): void {
    this.#transaction = { settings, hasBegun: false };
  }

  async executeQuery<R>(query: CompiledQuery): Promise<QueryResult<R>> {
    if (!this.#transaction || !staged.has(query)) {
      await this.#catchUp();
      return this.inner.executeQuery(query);
    }
    // One statement cannot change a row twice, nor keep two new rows in order.
    const table = tableWritten(query);
    const caughtUp = table && this.#held.some((one) => tableWritten(one) === table) && this.#catchUp();
    this.#held.push(query);
    await caughtUp;
    return { rows: [] };
  }

  async *streamQuery<R>(query: CompiledQuery, chunkSize: number): AsyncIterableIterator<QueryResult<R>> {
    await this.#catchUp();
    yield* this.inner.streamQuery<R>(query, chunkSize);
  }

  async commit(): Promise<void> {
    await this.#sending;
    await this.#send(this.#held.splice(0));
    if (this.#transaction?.hasBegun) await this.#driver.commitTransaction(this.inner);
  }

  async rollBack(): Promise<void> {
    await this.#sending.catch(() => {});
    if (this.#transaction?.hasBegun) await this.#driver.rollbackTransaction(this.inner);
  }

  #catchUp(): Promise<void> {
    const transaction = this.#transaction;
    const held = this.#held.splice(0);
    this.#sending = this.#sending.then(async () => {
      if (transaction && !transaction.hasBegun) {
        await this.#driver.beginTransaction(this.inner, transaction.settings);
        transaction.hasBegun = true;
      }
      await this.#send(held);
    });
    return this.#sending;
  }

  async #send(queries: CompiledQuery[]): Promise<void> {
    const [only] = queries;
    if (!only) return;
    const statement =
      queries.length === 1 ? only : combined(queries, (_, one) => (tableWritten(one) ? null : "count(*)"));
    await this.inner.executeQuery(statement);
  }
}

/** Kysely takes a connection for each query or transaction, so each has a `Staging` of its own. */
export function withStaging(driver: Driver): Driver {
  return {
    init: () => driver.init(),
    destroy: () => driver.destroy(),
    acquireConnection: async () => new Staging(driver, await driver.acquireConnection()),
    releaseConnection: (connection: Staging) => driver.releaseConnection(connection.inner),
    beginTransaction: async (connection: Staging, settings) => connection.begin(settings),
    commitTransaction: (connection: Staging) => connection.commit(),
    rollbackTransaction: (connection: Staging) => connection.rollBack(),
  };
}
