import fs from "node:fs";
import { sql } from "kysely";
import { expect, onTestFinished, test, vi } from "vitest";
import { freshDatabase, testStore } from "../../test/support/database.ts";
import { signal } from "./db.ts";
import { changeFamilySettings, findFamily, insertFamily, insertPerson } from "./families.ts";
import { openStore } from "./open.ts";
import { tally } from "./tallies.ts";

const now = new Date("2026-03-01T10:00:00Z");

test("gives back a family as it was stored", async () => {
  const { db } = await testStore();
  const familyId = await insertFamily(db, { country: "GB" }, now);
  await insertPerson(db, { familyId, role: "child", name: "Mia", age: 9 }, now);
  await changeFamilySettings(db, await findFamily(db, familyId), { photos: true });
  expect(await findFamily(db, familyId)).toMatchObject({
    settings: { country: "GB", photos: true, caps: { monthlyUsd: 20 } },
    people: [{ name: "Mia", age: 9, token: 0, settings: { level: "balanced" } }],
  });
});

test("signals only what was committed", async () => {
  const { db, signals } = await testStore();
  const heard = [];
  signals.on("inbox", (payload) => heard.push(payload));
  const failing = db.transaction().execute(async (trx) => {
    await signal(trx, "inbox", "lost");
    throw new Error("no");
  });
  await expect(failing).rejects.toThrow("no");
  await db.transaction().execute((trx) => signal(trx, "inbox", "kept:whole"));
  await expect.poll(() => heard).toEqual(["kept:whole"]);
});

test("a second opener of the embedded database is turned away, and let in once the first has gone", async () => {
  const database = await freshDatabase({ embedded: true });
  onTestFinished(database.remove);
  const first = await openStore(database);
  await expect(openStore(database)).rejects.toThrow(/already running/);
  await first.close();
  await (await openStore(database)).close();
});

test("every commit on the embedded database reaches the disk", async () => {
  const { db } = await testStore({ embedded: true });
  const fsync = vi.spyOn(fs, "fsyncSync");
  for (let commit = 0; commit < 5; commit++) await tally(db, "key", 1000, now);
  expect(fsync.mock.calls.length).toBeGreaterThanOrEqual(5);
  fsync.mockRestore();
});

test("the embedded database starts a new log file where folders cannot be synced, as on Windows", async () => {
  const { db } = await testStore({ embedded: true });
  let refused = 0;
  const fsync = vi.spyOn(fs, "fsyncSync").mockImplementation((file) => {
    if (!fs.fstatSync(file).isDirectory()) return;
    refused++;
    throw Object.assign(new Error("EPERM: operation not permitted, fsync"), { code: "EPERM" });
  });
  onTestFinished(() => fsync.mockRestore());
  await sql`select pg_switch_wal()`.execute(db);
  expect(await tally(db, "key", 1000, now)).toBe(1);
  await sql`checkpoint`.execute(db);
  expect(refused).toBeGreaterThan(0);
});

test("refuses a database from a newer release", async () => {
  const database = await freshDatabase();
  onTestFinished(database.remove);
  const store = await openStore(database);
  await store.db.insertInto("migrations").values({ name: "999_future.sql" }).execute();
  await store.close();
  await expect(openStore(database)).rejects.toThrow(/newer Hintling/);
});

test("an embedded database that cannot write its log fails every query, and never freezes the process", async () => {
  const database = await freshDatabase({ embedded: true, migrated: true });
  const store = await openStore(database);
  onTestFinished(() =>
    store
      .close()
      .finally(database.remove)
      .catch(() => {}),
  );
  // The table then has room, so it is the log that cannot be written.
  await tally(store.db, "a", 1, now);
  const fullDisk = vi.spyOn(fs, "writeSync").mockImplementation(() => {
    throw Object.assign(new Error("No space left on device"), { code: "ENOSPC" });
  });
  const writes = [store.db, store.turnsDb, store.db].map((db) =>
    db.transaction().execute((trx) => tally(trx, "a", 1, now)),
  );
  const results = await Promise.allSettled(writes);
  fullDisk.mockRestore();
  expect(results.map(({ status }) => status)).toEqual(["rejected", "rejected", "rejected"]);
  await expect(findFamily(store.deliveryDb, "any")).rejects.toThrow("full disk");
});
