import { sql } from "kysely";
import { afterAll, beforeAll, beforeEach, vi } from "vitest";
import { readConfig } from "../../src/config.ts";
import { foundFamily } from "../../src/features/family/found.ts";
import { findAccount } from "../../src/store/accounts.ts";
import { findMembership } from "../../src/store/families.ts";
import { startAnthropic } from "../emulators/anthropic/index.ts";
import { movableClock } from "./clock.ts";
import { freshDatabase } from "./database.ts";
import { startLeanApp } from "./lean-app.ts";
import { addChild, addParent, join, startPlatform } from "./people.ts";
import { forgiveStalls, repeatQuestions } from "./steady.ts";

export const CHANNELS = ["telegram", "discord", "web"];

const UNSETTLED = sql`
  select from inbox where done_at is null
  union all select from outbox where state = 'waiting'`;
/** A crisis reply leaves before its turn is recorded. A chat that has been told to wait may wait for ever. */
const ON_ITS_HEELS = sql`
  select from inbox where done_at is null and worry->>'level' = 'urgent'
  union all select from outbox where state = 'waiting' group by channel, chat_id having count(not_before) = 0`;

function until(isSo) {
  return vi.waitUntil(isSo, { timeout: 60_000, interval: 10 });
}

/**
 * The whole app in this process, on an emulated platform, with a real database and a clock that can be moved.
 * The clock skips the debounce and the gaps between sends, and the platform keeps its time.
 * With `model` it also gets an emulated Anthropic, as `world.anthropic`. With `upkeep` it backs up and purges.
 */
export async function startWorld({
  channel = "telegram",
  model = false,
  env = {},
  now = undefined,
  embedded = undefined,
  upkeep = false,
} = {}) {
  const database = await freshDatabase({ migrated: true, embedded });
  const clock = movableClock(now);
  clock.skipsWaits = true;
  const countStalls = forgiveStalls();
  repeatQuestions();
  const logs = [];
  const note = (level) => (fields, message) => {
    logs.push({ level, message, ...fields });
    if (level === "error" && process.env.TEST_LOGS) console.error(message, fields);
  };
  const log = { info: note("info"), warn: note("warn"), error: note("error") };
  const anthropic = model ? await startAnthropic({ clock }) : null;
  const platform = await startPlatform(channel, () => world.ctx.publicUrl, { clock });
  const settings = {
    HINTLING_HOME: database.home,
    DATABASE_URL: database.databaseUrl ?? "",
    ...platform.settings,
    ...anthropic?.settings,
    ...env,
  };
  const startOn = (PORT) => startLeanApp(readConfig({ PORT, ...settings }), { clock, log }, { upkeep });
  let app = await startOn("0");
  let families = 0;
  const holds = async (rows) => (await sql`${rows} limit 1`.execute(app.ctx.db)).rows.length > 0;

  // Reading a message waits for whatever was set off with it, so that a test can look at once at records and other chats.
  const { user: userNamed } = platform;
  const met = new Set();
  let reading = Promise.resolve();
  platform.user = (name) => {
    const user = userNamed(name);
    if (met.has(user)) return user;
    met.add(user);
    const { next } = user;
    user.next = async (...wanted) => {
      const message = await next(...wanted);
      const look = () => until(async () => !(await holds(ON_ITS_HEELS)));
      reading = reading.then(look, look);
      await reading;
      return message;
    };
    return user;
  };

  const world = {
    platform,
    anthropic,
    clock,
    logs,
    home: database.home,
    database,
    get ctx() {
      return app.ctx;
    },

    /** Does each of these, which sends one message or press, and waits until they have all been stored. */
    async stored(...acts) {
      const count = async () => (await app.ctx.db.selectFrom("inbox").select("id").execute()).length;
      const expected = (await count()) + acts.length;
      for (const act of acts) await act();
      await until(async () => (await count()) >= expected);
    },

    /** The same with the clock held, so that they fall within one debounce or double tap on any machine. */
    async atOnce(...acts) {
      clock.hold();
      await world.stored(...acts).finally(clock.release);
    },

    /** Stops the app and starts it again on the same data. `whileOff` runs in between. */
    async restart(whileOff = async () => {}) {
      const { port } = new URL(app.ctx.publicUrl);
      await app.stop();
      await whileOff();
      app = await startOn(port);
    },

    /** A new family, paired through the chat: Ana and her child Mia (9), with every welcome already read. */
    async newFamily({ name = "Mia", age = 9, level = undefined, settings: familySettings = {} } = {}) {
      // A platform knows people by name, and Hintling trims names, so spaces keep each family's accounts apart.
      const suffix = " ".repeat(families++);
      const user = (who) => platform.user(`${who}${suffix}`);
      const { code } = await foundFamily(app.ctx, { country: "GB", timeZone: "Europe/London", ...familySettings });
      const parent = await join(user("Ana"), code, "parent");
      const child = await addChild(parent, user(name), { name, age, level });
      return {
        parent,
        child,
        addChild: (other, otherAge, otherLevel) =>
          addChild(parent, user(other), { name: other, age: otherAge, level: otherLevel }),
        addParent: (other = "Tom") => addParent(parent, user(other), other, "parent"),
        addAdult: (other = "Gran") => addParent(parent, user(other), other, "adult"),
      };
    },

    /** The person behind an account, and their family, as stored now. */
    async membership(user) {
      const account = await findAccount(app.ctx.db, { channel, accountId: user.id });
      return findMembership(app.ctx.db, account.personId);
    },

    /** Resolves once every message has been answered and every reply has left. Discord's must have been stored. */
    settled: () => until(async () => !platform.updates?.isWaiting() && !(await holds(UNSETTLED))),

    /** Undoes what a test has set up, however it ended, and lets what it began finish. */
    async reset() {
      platform.faults?.clear();
      anthropic?.respond();
      clock.release();
      await world.settled();
      repeatQuestions();
    },

    async close() {
      await app.stop();
      await platform.close();
      await anthropic?.close();
      await database.remove();
      countStalls();
    },
  };
  return world;
}

/** One world for the tests around this call, reset before each. Its fields can be read once they run. */
export function useWorld(options) {
  let world = null;
  beforeAll(async () => {
    world = await startWorld(options);
  });
  beforeEach(() => world.reset());
  afterAll(() => world?.close());
  return new Proxy({}, { get: (_, field) => world[field] });
}
