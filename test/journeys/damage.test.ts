import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { join } from "node:path";
import { sql } from "kysely";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { DAY, MINUTE } from "../../src/domain/clock.ts";
import { backUpIfDue } from "../../src/features/backup/daily.ts";
import { keptBackups } from "../../src/features/backup/folder.ts";
import { checkBackup } from "../../src/features/backup/read.ts";
import { openOrRecover } from "../../src/features/backup/recover.ts";
import { databasesSetAside } from "../../src/store/folder.ts";
import { runHintling } from "../support/built.ts";
import { freshDatabase } from "../support/database.ts";
import { ask } from "../support/people.ts";
import { startWorld } from "../support/world.ts";

let world = null;
let family = null;
let install = null;
const inDatabase = (path) => join(install.home, "database", path);
const hintling = (...args) => runHintling(args, { env: { HINTLING_HOME: install.home, ...world.platform.settings } });
const backedUp = () => Promise.all(keptBackups(install.home).map(({ file }) => checkBackup(file).catch(() => null)));

async function fileOf(table) {
  const { rows } = await sql`select pg_relation_filepath(${table}::text) as path`.execute(world.ctx.db);
  return inDatabase(rows[0].path);
}

beforeAll(async () => {
  install = await freshDatabase({ embedded: true, migrated: true });
  world = await startWorld({ upkeep: true, env: { HINTLING_HOME: install.home, DATABASE_URL: "" } });
  family = await world.newFamily();
});
afterAll(() => world.close().then(install.remove));

test("a family is backed up as soon as it exists, and again when someone joins", async () => {
  world.clock.advance(10 * MINUTE);
  await expect.poll(backedUp).toMatchObject([{ rows: { accounts: 2 } }]);
  await family.addChild("Leo", 14);
  world.clock.advance(10 * MINUTE);
  await expect.poll(backedUp).toMatchObject([{ rows: { accounts: 3 } }]);
});

test("with its accounts cut to nothing, it restores the backup, tells the parent and still knows the child", async () => {
  const file = await fileOf("accounts");
  await world.restart(async () => fs.truncateSync(file));

  await family.parent.next("gone back to my backup");
  await ask(family.child, "i want to kill myself", "0800 1111");
  await family.parent.press(await family.parent.next("not wanting to be alive"), /seen/);
  await world.settled();
  expect(databasesSetAside(install.home)).toHaveLength(1);
});

test("doctor names the damage and the command that mends it, passing over a bad backup", async () => {
  const file = await fileOf("families");
  const [{ file: good }] = keptBackups(install.home);
  const bad = join(install.home, "backups", "daily-2099-01-01-000000.jsonl.gz");
  await world.restart(async () => {
    fs.truncateSync(file);
    fs.writeFileSync(bad, fs.readFileSync(good).subarray(0, 400));
    const { code, stdout } = await hintling("doctor");
    expect(code).toBe(1);
    expect(stdout).toContain("The database is damaged");
    expect(stdout).toContain(`hintling restore "${good}" --replace`);
    expect(await hintling("restore", good, "--replace")).toMatchObject({ code: 0, stderr: "" });
    fs.rmSync(bad);
  });
  await family.parent.next("gone back to my backup");
});

test("a database that has gone is never made afresh, and one with no backup is left as it is", async () => {
  const { home, remove } = await freshDatabase({ embedded: true });
  onTestFinished(remove);
  const start = () => openOrRecover({ home, databaseUrl: null }, world.ctx);
  fs.cpSync(join(install.home, "backups"), join(home, "backups"), { recursive: true });
  await expect(start()).rejects.toThrow(/A family has used Hintling.*hintling restore/s);
  fs.renameSync(join(home, "database"), join(home, "elsewhere"));
  await expect(start()).rejects.toThrow(/A family has used Hintling.*hintling restore/s);

  fs.renameSync(join(home, "elsewhere"), join(home, "database"));
  fs.rmSync(join(home, "backups"), { recursive: true });
  fs.rmSync(join(home, "database", "PG_VERSION"));
  const files = fs.readdirSync(join(home, "database"));
  await expect(start()).rejects.toThrow(/damaged.*no good backup/s);
  expect(fs.readdirSync(join(home, "database"))).toEqual(files);
});

test("parents hear of a disk that is filling, and /healthz names one that is full", async () => {
  const statfs = vi.spyOn(fs.promises, "statfs").mockResolvedValue({ bavail: 100, bsize: 2 ** 20 });
  syncBuiltinESMExports();
  onTestFinished(() => {
    statfs.mockRestore();
    syncBuiltinESMExports();
  });
  world.clock.advance(2 * MINUTE);
  await family.parent.next("only 100 MB of disk space left");
  expect(await (await fetch(`${world.ctx.publicUrl}/healthz`)).json()).toMatchObject({ disk: { ok: true } });

  statfs.mockResolvedValue({ bavail: 0, bsize: 4096 });
  const health = await fetch(`${world.ctx.publicUrl}/healthz`);
  expect(health.status).toBe(503);
  expect(await health.json()).toMatchObject({ disk: { ok: false, problem: expect.stringContaining("disk is full") } });
});

test("a database that is damaged while it runs is not backed up, and costs no earlier backup", async () => {
  const before = keptBackups(install.home);
  const file = await fileOf("ledger");
  await ask(family.child, "what is 12 x 12");
  await world.settled();
  await sql`checkpoint`.execute(world.ctx.db);
  fs.truncateSync(file);
  world.clock.advance(8 * DAY);
  await family.parent.next("couldn't make today's backup");
  await expect(backUpIfDue(world.ctx, install.home)).rejects.toThrow("damaged");
  expect(keptBackups(install.home)).toEqual(before);
});
