import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { brotliDecompressSync, gunzipSync } from "node:zlib";
import { PGlite } from "@electric-sql/pglite";
import { unzipSync } from "fflate";
import postgres from "postgres";
import { describe, expect, onTestFinished, test } from "vitest";
import { MINUTE } from "../../src/domain/clock.ts";
import { checkBackup } from "../../src/features/backup/read.ts";
import { restoreBackup } from "../../src/features/backup/restore.ts";
import { writeBackup } from "../../src/features/backup/write.ts";
import { migrationNames } from "../../src/store/migrate.ts";
import { openStore } from "../../src/store/open.ts";
import { movableClock } from "../support/clock.ts";
import { freshDatabase } from "../support/database.ts";
import { ask, everythingSeenBy } from "../support/people.ts";
import { startWorld } from "../support/world.ts";

const FIXTURES = "test/fixtures/releases";
const RELEASES = readdirSync(FIXTURES).filter((name) => /^\d/.test(name));
/** What a family would miss. Each release's three fixtures come from the same evening. */
const RECORDS = [
  ...["families", "people", "accounts", "devices", "turns", "problems", "alerts", "feedback"],
  ...["proposals", "chores", "events", "portfolio", "ledger", "web_messages"],
];

async function fromFolder(fixture) {
  const install = await freshDatabase({ embedded: true });
  const root = join(install.home, "database");
  rmSync(root, { recursive: true });
  const files = unzipSync(brotliDecompressSync(readFileSync(join(fixture, "database.zip.br"))));
  for (const [path, bytes] of Object.entries(files)) {
    const isFolder = path.endsWith("/");
    mkdirSync(join(root, isFolder ? path : dirname(path)), { recursive: true });
    if (!isFolder) writeFileSync(join(root, path), bytes);
  }
  return install;
}

/** With no server to test on, the dump goes into the embedded Postgres. */
async function fromPostgres(fixture, _clock, afterwards = "") {
  const install = await freshDatabase();
  const dump = gunzipSync(readFileSync(join(fixture, "postgres.sql.gz"))).toString() + afterwards;
  if (install.databaseUrl) {
    const server = postgres(install.databaseUrl, { max: 1 });
    await server.unsafe(dump).finally(() => server.end());
  } else {
    const embedded = await PGlite.create(join(install.home, "database"));
    await embedded.exec(dump).finally(() => embedded.close());
  }
  return install;
}

async function fromBackup(fixture, clock) {
  const install = await freshDatabase({ migrated: true });
  const { db, close } = await openStore(install);
  const restored = await restoreBackup({ db, clock }, join(fixture, "backup.jsonl.gz"), install).finally(close);
  expect(restored.passedOver).toEqual([]);
  return install;
}

describe.each(RELEASES)("what release %s stored", (release) => {
  const fixture = join(FIXTURES, release);

  test.each([
    ["data folder", fromFolder],
    ["Postgres database", fromPostgres],
    ["backup", fromBackup],
  ])("in its %s goes through every migration, and the family carries on", async (_source, open) => {
    const then = await checkBackup(join(fixture, "backup.jsonl.gz"));
    // Leo confided a worry that evening, and for half an hour anything he says gets comfort, not his quiz.
    const now = new Date(Date.parse(then.createdAt) + 40 * MINUTE).toISOString();
    const { home, databaseUrl, remove } = await open(fixture, movableClock(now));
    const world = await startWorld({
      now,
      upkeep: true,
      env: { HINTLING_HOME: home, DATABASE_URL: databaseUrl ?? "" },
    });
    onTestFinished(() => world.close().then(remove));

    await writeBackup(world.ctx, join(home, "now.gz"));
    const { migrations, rows } = await checkBackup(join(home, "now.gz"));
    expect(migrations).toEqual(migrationNames());
    for (const table of RECORDS) expect(rows[table] ?? 0, table).toBeGreaterThanOrEqual(then.rows[table]);

    // Each run of the emulator numbers its people and messages afresh.
    const [ana, mia] = [world.platform.user("Ana"), world.platform.user("Mia")];
    await world.ctx.db.deleteFrom("inbox").execute();
    await world.ctx.db.deleteFrom("accounts").where("name", "=", "Gran").execute();
    for (const { id, name } of [ana, mia]) {
      await world.ctx.db.updateTable("accounts").set({ accountId: id }).where("name", "=", name).execute();
    }

    // Leo was in a quiz, whose card still has its first release's buttons.
    const { id: leoId } = await world.ctx.db
      .selectFrom("people")
      .select("id")
      .where("name", "=", "Leo")
      .executeTakeFirst();
    const leo = world.platform.user("Leo");
    const account = { channel: "telegram", accountId: leo.id, personId: leoId, name: "Leo", seenAt: new Date(now) };
    await world.ctx.db.insertInto("accounts").values(account).execute();
    const cards = await world.ctx.db.selectFrom("outbox").select("card").where("personId", "=", leoId).execute();
    const { card } = cards.find((sent) => sent.card?.buttons?.[0]?.[0].id.startsWith("quizhint"));
    const [hint, , skip] = card.buttons[0];
    await leo.pressId(await ask(leo, "hi"), hint.id);
    await leo.pressId(await leo.next("Question 1 of 5"), skip.id);
    await leo.next("Question 2 of 5");

    await ask(mia, "is it 161?");
    const problem = world.ctx.db.selectFrom("problems").select("closedAt").where("answer", "=", "161");
    expect(await problem.execute()).toEqual([{ closedAt: expect.any(Date) }]);
    expect(mia.received).toHaveLength(1);
    await ask(ana, "/calendar", /piano/i);
    await ask(ana, "/portfolio", "The sea");
    const [file] = (await ask(ana, "/export", ({ files }) => files.length > 0)).files;
    const exported = Buffer.from(file.bytes).toString();
    expect(exported).toContain("thumbs_up");
    expect(exported + everythingSeenBy(ana)).not.toContain("hits me");
  });
});

test("a message that release 0.1.0 left in its job queue is answered", async () => {
  const fixture = join(FIXTURES, "0.1.0");
  const { createdAt: now } = await checkBackup(join(fixture, "backup.jsonl.gz"));
  const cutOff = `
    update public.inbox set id = 'cut-off', text = 'is it 161?', done_at = null where text = 'is it 151?';
    insert into pgboss.job (name, policy, state, singleton_key, data)
    select 'turns', 'stately', state::pgboss.job_state, person_id, json_build_object('personId', person_id)
    from public.inbox, unnest(array['active', 'created']) as state where id = 'cut-off';`;
  const { home, databaseUrl, remove } = await fromPostgres(fixture, null, cutOff);
  const world = await startWorld({ now, upkeep: true, env: { HINTLING_HOME: home, DATABASE_URL: databaseUrl ?? "" } });
  onTestFinished(() => world.close().then(remove));

  const turn = world.ctx.db.selectFrom("turns").select("reply").where("id", "=", "cut-off");
  await expect.poll(() => turn.execute()).toEqual([{ reply: expect.stringContaining("161 is right") }]);
});
