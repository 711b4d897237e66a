import { EventEmitter } from "node:events";
import type { Server } from "node:http";
import { type Dialect, Kysely } from "kysely";
import { EVERY_CHAT } from "../domain/web-chat.ts";
import type { Connection } from "./connection.ts";
import { Damaged, findDamage } from "./damage.ts";
import { type Db, SIGNAL_CHANNEL, type SignalName, type Tables } from "./db.ts";
import { lockFolder } from "./lock.ts";
import { migrate } from "./migrate.ts";
import { withCamelCase } from "./names.ts";
import { RightOfWay, type Stage } from "./right-of-way.ts";
import { withStaging } from "./staging.ts";

/** Larger tables are checked with each backup. */
const CHECKED_AT_START_BYTES = 4_000_000;

export interface Signals {
  /** Gives the function that stops listening. */
  on(name: SignalName, hear: (payload: string) => void): () => void;
}

export interface Store {
  db: Db;
  /** The same database with a line of its own for connections, so that a backlog of turns holds up no message or alert. */
  turnsDb: Db;
  /** Another such line, so that an alert leaves and a send is written down however many messages are coming in. */
  deliveryDb: Db;
  /** And one for the web chat, whose open pages ask far more often than they send. */
  pagesDb: Db;
  /** Over `turnsDb` and `pagesDb`. */
  rightOfWay: RightOfWay;
  signals: Signals;
  /** The embedded database's lock. Null on a Postgres server, which other processes may share. */
  lock: Server | null;
  close(): Promise<void>;
}

export interface StoreSettings {
  home: string;
  databaseUrl: string | null;
}

async function connect({ home, databaseUrl }: StoreSettings): Promise<Connection> {
  if (databaseUrl) return (await import("./server.ts")).connectToServer(databaseUrl);
  return (await import("./embedded.ts")).openEmbedded(home);
}

async function listenForSignals(connection: Connection): Promise<Signals> {
  const events = new EventEmitter().setMaxListeners(0);
  function hear(text: string): void {
    const colon = text.indexOf(":");
    events.emit(text.slice(0, colon), text.slice(colon + 1));
  }
  // Workers look for themselves every few seconds. Open pages do not, so they are told that anything may have changed.
  await connection.listen(SIGNAL_CHANNEL, hear, () => events.emit("web", EVERY_CHAT));
  return {
    on(name, hear) {
      events.on(name, hear);
      return () => events.off(name, hear);
    },
  };
}

/** Opens the database and brings it up to date, or only as far as `migrations`, to test an upgrade. */
export async function openStore(settings: StoreSettings, migrations?: string[]): Promise<Store> {
  const lock = settings.databaseUrl ? null : await lockFolder(settings.home);
  const opened: Db[] = [];
  const rightOfWay = new RightOfWay();
  function open(dialect: Dialect, standsAsideUntil?: Stage): Db {
    const driver = withStaging(dialect.createDriver());
    const line = standsAsideUntil ? rightOfWay.standAside(driver, standsAsideUntil) : driver;
    const db = new Kysely<Tables>(withCamelCase(line, dialect.createAdapter()));
    opened.push(db);
    return db;
  }
  async function close(): Promise<void> {
    for (const db of opened) await db.destroy();
    lock?.close().closeAllConnections();
  }
  try {
    const connection = await connect(settings);
    const db = open(connection.dialect);
    const turnsDb = open(connection.anotherLine(), "sent");
    const deliveryDb = open(connection.anotherLine());
    // An alert may have to leave through this one.
    const pagesDb = open(connection.anotherLine(), "stored");
    // Before any migration, which would rewrite the evidence. A server looks after its own files.
    const damage = lock && (await findDamage(db, CHECKED_AT_START_BYTES));
    if (damage) throw new Damaged(damage);
    await migrate(db, migrations);
    const signals = await listenForSignals(connection);
    return { db, turnsDb, deliveryDb, pagesDb, rightOfWay, signals, lock, close };
  } catch (error) {
    await close();
    throw error;
  }
}
