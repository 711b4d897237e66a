import { randomBytes } from "node:crypto";
import { cpSync, existsSync, mkdtempSync, rmSync, statfsSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import postgres from "postgres";
import { onTestFinished } from "vitest";
import { openStore } from "../../src/store/open.ts";
import { embeddedTemplate } from "./template.ts";

/** Set TEST_DATABASE_URL to run the suite on a Postgres server instead of the embedded database. */
export const SERVER_URL = process.env.TEST_DATABASE_URL;

const IN_MEMORY = "/dev/shm";
const ROOM_NEEDED = 2 ** 31;

function hasRoom(folder) {
  if (!existsSync(folder)) return false;
  const { bavail, bsize } = statfsSync(folder);
  return bavail * bsize > ROOM_NEEDED;
}

/** On a disk, copying, syncing and deleting a database's files is a fifth of a journey's time. */
const SCRATCH = hasRoom(IN_MEMORY) ? IN_MEMORY : tmpdir();

async function onServer(statement) {
  const admin = postgres(SERVER_URL, { max: 1, onnotice: () => {} });
  await admin.unsafe(statement).finally(() => admin.end());
}

/** A home folder and a database of its own: empty, or with `migrated` quicker to open. */
export async function freshDatabase({ embedded = !SERVER_URL, migrated = false } = {}) {
  const home = mkdtempSync(join(SCRATCH, "hintling-"));
  const removeHome = () => rmSync(home, { recursive: true, force: true });
  if (embedded) {
    cpSync(await embeddedTemplate({ migrated }), join(home, "database"), { recursive: true });
    return { home, databaseUrl: null, remove: async () => removeHome() };
  }
  const name = `hintling_${randomBytes(6).toString("hex")}`;
  await onServer(`create database ${name}`);
  const url = new URL(SERVER_URL);
  url.pathname = name;
  return { home, databaseUrl: url.href, remove: () => onServer(`drop database ${name} with (force)`).then(removeHome) };
}

/** A migrated store that lasts for the current test. */
export async function testStore(options) {
  const database = await freshDatabase({ migrated: true, ...options });
  const store = await openStore(database);
  onTestFinished(() => store.close().then(database.remove));
  return store;
}
