import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join as joinPath } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import fc from "fast-check";
import { sql } from "kysely";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { DAY, HOUR } from "../../src/domain/clock.ts";
import { storableText } from "../../src/domain/messages.ts";
import { backUpIfDue } from "../../src/features/backup/daily.ts";
import { checkBackup } from "../../src/features/backup/read.ts";
import { restoreBackup } from "../../src/features/backup/restore.ts";
import { writeBackup } from "../../src/features/backup/write.ts";
import { withSnapshot } from "../../src/store/backup-read.ts";
import { deletePerson, findFamily, insertFamily, insertPerson, listFamilyIds } from "../../src/store/families.ts";
import { migrationNames } from "../../src/store/migrate.ts";
import { openStore } from "../../src/store/open.ts";
import { freshInstall, runHintling, startHintling } from "../support/built.ts";
import { movableClock } from "../support/clock.ts";
import { freshDatabase, testStore } from "../support/database.ts";
import { addChild, ask, join, startPlatform } from "../support/people.ts";

const RELEASED = "test/fixtures/releases/0.1.0/backup.jsonl.gz";
const clock = movableClock();
const folder = mkdtempSync(joinPath(tmpdir(), "hintling-backups-"));
afterAll(() => rmSync(folder, { recursive: true }));

let files = 0;
const newFile = () => joinPath(folder, `${files++}.jsonl.gz`);
const textOf = (file) => gunzipSync(readFileSync(file)).toString();
const restore = (db, file, at = clock) => restoreBackup({ db, clock: at }, file, { home: folder, replace: true });

async function backupOf(db, familyId) {
  const file = newFile();
  await writeBackup({ db, clock }, file, familyId);
  return file;
}

/** Each table's rows, as objects. */
function tablesIn(file) {
  const tables = {};
  let heading = null;
  for (const text of textOf(file).trimEnd().split("\n")) {
    const line = JSON.parse(text);
    if (line.table) [heading, tables[line.table]] = [line, []];
    if (!Array.isArray(line)) continue;
    tables[heading.table].push(Object.fromEntries(heading.columns.map((column, place) => [column, line[place]])));
  }
  return tables;
}

async function addFamily(db, childName) {
  const familyId = await insertFamily(db, { country: "GB" }, clock.now());
  await insertPerson(db, { familyId, role: "parent", name: "Ana", age: null }, clock.now());
  return insertPerson(db, { familyId, role: "child", name: childName, age: 9 }, clock.now());
}

async function childNames(db) {
  const children = await db.selectFrom("people").select("name").where("role", "=", "child").execute();
  return children.map(({ name }) => name).sort();
}

test("a family moves out of the embedded database and back, still paired and mid-problem", async () => {
  const telegram = await startPlatform("telegram");
  onTestFinished(() => telegram.close());
  const first = { ...(await freshInstall({ embedded: true })), ...telegram.settings };
  const second = { ...(await freshInstall()), ...telegram.settings };
  const [there, back] = [newFile(), newFile()];

  let hintling = await startHintling(first);
  const ana = await join(telegram.user("Ana"), hintling.code, "parent");
  const mia = await addChild(ana, telegram.user("Mia"), { name: "Mia", age: 9, level: "strict" });
  await ask(mia, "what is 23 x 7");
  expect((await runHintling(["backup", there], { env: first })).stdout).toContain("1 family, 2 people");
  expect(statSync(there).mode & 0o777).toBe(0o600);
  expect((await runHintling(["restore", there, "--replace"], { env: first })).stderr).toContain("Stop it");
  await hintling.stop();

  expect(await runHintling(["restore", there], { env: second })).toMatchObject({ code: 0, stderr: "" });
  hintling = await startHintling(second);
  expect(hintling.code).toBeUndefined();
  expect((await ask(mia, "is it 161?")).text).toMatch(/^Yes/);
  await ask(ana, "/addchild Leo 14", "Leo (14) is added");
  expect((await runHintling(["restore", there, "--replace"], { env: second })).stderr).toContain("Stop it");
  await runHintling(["backup", back], { env: second });
  await hintling.stop();

  expect(await runHintling(["restore", back], { env: first })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("--replace"),
  });
  const { stdout } = await runHintling(["restore", back, "--replace"], { env: first });
  expect((await checkBackup(/before is in (.+)/.exec(stdout)[1])).rows.people).toBe(2);
  expect((await runHintling(["family", "list"], { env: first })).stdout).toContain("Leo (child, 14)");
  expect(mia.received).toHaveLength(3);
}, 240_000);

test("a bad file is refused by name, and nothing changes", async () => {
  const { db } = await testStore();
  const child = await addFamily(db, "Mia");
  const good = await backupOf(db);
  const [bytes, text] = [readFileSync(good), textOf(good)];
  await addFamily(db, "Leo");
  const flipped = Buffer.from(bytes);
  flipped[flipped.length - 6] ^= 1;

  const cases = [
    [bytes.subarray(0, bytes.length - 40), "cut short"],
    [bytes.subarray(0, bytes.length - 2), "cut short"],
    [gzipSync(text.replace(/\{"end".*\n/, "")), "cut short"],
    [flipped, "damaged"],
    ["created_at,child\n", "not a Hintling backup"],
    ["", "cut short"],
    [gzipSync('{"name":"something else"}\n'), "not a Hintling backup"],
    [gzipSync(text.replace('"format":1', '"format":2')), "newer Hintling"],
    [gzipSync(text.replace('"migrations":[', '"migrations":["999_future.sql",')), "newer Hintling"],
    [gzipSync(text.replace(child.familyId, "another")), "do not fit together"],
  ];
  for (const [content, cause] of cases) {
    const file = newFile();
    writeFileSync(file, content);
    const { name, message } = await restore(db, file).catch((error) => error);
    expect({ name, message }).toEqual({ name: "PlainError", message: expect.stringMatching(`^${file}: .*${cause}`) });
  }
  await expect(restore(db, newFile())).rejects.toThrow("no such file");
  expect(await childNames(db)).toEqual(["Leo", "Mia"]);
});

test("a backup goes neither to a folder that is missing nor over one that holds more families", async () => {
  const env = await freshInstall();
  const store = await openStore({ home: env.HINTLING_HOME, databaseUrl: env.DATABASE_URL || null });
  for (const name of ["Mia", "Leo"]) await addFamily(store.db, name);
  await store.close();
  const file = joinPath(env.HINTLING_HOME, "all.gz");
  await runHintling(["backup", file], { env });
  expect((await runHintling(["backup", file, "--family", "2"], { env })).stderr).toContain("holds 2 families");
  expect((await runHintling(["backup", `${env.HINTLING_HOME}/stick/`], { env })).stderr).toContain(
    "There is no folder",
  );
  expect((await checkBackup(file)).rows.families).toBe(2);
});

test("an older backup is brought up to date", async () => {
  const database = await freshDatabase();
  onTestFinished(database.remove);
  const old = await openStore(database, migrationNames().slice(0, 2));
  const { familyId } = await addFamily(old.db, "Mia");
  const file = await backupOf(old.db).finally(old.close);

  const { db } = await testStore();
  await restore(db, file);
  expect((await findFamily(db, familyId)).people).toHaveLength(2);
  expect((await checkBackup(await backupOf(db))).migrations).toEqual(migrationNames());
});

test("any text comes back as it was, and another program's table is left alone", async () => {
  const { db } = await testStore();
  const awkward = ["a\nb", "\u2028", '\\"', "null", "'; drop table people; --", "👩‍👧"];
  const names = [...awkward, ...fc.sample(fc.string({ unit: "binary" }), { seed: 7, numRuns: 40 }).map(storableText)];
  const { familyId } = await addFamily(db, "");
  for (const name of names) await insertPerson(db, { familyId, role: "child", name, age: 9 }, clock.now());
  await sql`create table recipes as select 'soup' as name`.execute(db);

  expect((await restore(db, await backupOf(db))).passedOver).toEqual(["recipes"]);
  expect(await childNames(db)).toEqual(["", ...names].sort());
  expect((await sql`select name from recipes`.execute(db)).rows).toEqual([{ name: "soup" }]);
});

test("a backup is of one instant, and writing goes on meanwhile", async () => {
  const { db } = await testStore();
  await addFamily(db, "Mia");
  const lines = await withSnapshot(db, null, async ({ tables }) => {
    const read = [];
    for (const { batches } of tables) {
      await addFamily(db, "Later");
      for await (const batch of batches) read.push(...batch);
    }
    return read.join();
  });
  expect(lines).toContain("Mia");
  expect(lines).not.toContain("Later");
});

test("one family's backup holds nothing of another's, sends nothing again, and brings back nothing expired", async () => {
  const { db } = await testStore();
  const file = RELEASED;
  const then = movableClock((await checkBackup(file)).createdAt);
  await restore(db, file, then);
  const [familyId] = await listFamilyIds(db);
  const other = await addFamily(db, "Zed");
  await db.updateTable("outbox").set({ state: "waiting" }).execute();

  const theirs = await checkBackup(await backupOf(db, other.familyId));
  expect(theirs.rows).toEqual({ families: 1, people: 2 });
  const ours = await backupOf(db, familyId);
  expect(textOf(ours)).not.toContain(other.familyId);
  for (const table of ["turns", "feedback", "devices", "outbox"]) {
    expect(tablesIn(ours)[table]).toHaveLength(tablesIn(file)[table].length);
  }

  await restore(db, ours, then);
  expect(await db.selectFrom("outbox").select("state").distinct().execute()).toEqual([{ state: "unknown" }]);
  then.advance(600 * DAY);
  await restore(db, ours, then);
  expect(await db.selectFrom("turns").select("id").execute()).toEqual([]);
  expect(await childNames(db)).toEqual(["Leo", "Mia"]);
});

describe("the daily backup", () => {
  test("is kept a week, so a removed child goes from them too, unless the database is lost", async () => {
    const { db } = await testStore();
    const home = mkdtempSync(joinPath(folder, "home-"));
    const ctx = { db, clock: movableClock(), log: { info() {} } };
    const kept = () => readdirSync(joinPath(home, "backups"));
    const holdingMia = () => kept().filter((name) => textOf(joinPath(home, "backups", name)).includes("Mia"));
    async function live(days) {
      for (let half = 0; half < 2 * days; half++) {
        await backUpIfDue(ctx, home);
        ctx.clock.advance(12 * HOUR + 1000);
      }
    }
    const leo = await addFamily(db, "Leo");
    const account = { channel: "web", accountId: "one", personId: leo.id, name: "Leo", seenAt: clock.now() };
    await db.insertInto("accounts").values(account).execute();
    const mia = await addFamily(db, "Mia");
    await live(2);
    expect(holdingMia()).toHaveLength(2);

    const asked = "hintling-2020-01-01-000000.jsonl.gz";
    await writeBackup(ctx, joinPath(home, "backups", asked));
    await deletePerson(db, mia.id);
    await live(7);
    expect(holdingMia()).toEqual([asked]);
    expect(kept()).toHaveLength(8);

    const before = kept();
    await db.deleteFrom("families").execute();
    await live(8);
    expect(kept()).toEqual(before);
  });
});
