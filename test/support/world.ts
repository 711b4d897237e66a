import { afterAll, beforeAll, onTestFinished } from "vitest";
import { startApp } from "../../src/app.ts";
import { readConfig } from "../../src/config.ts";
import { foundFamily } from "../../src/features/family/found.ts";
import { findAccount } from "../../src/store/accounts.ts";
import { findMembership } from "../../src/store/families.ts";
import { startAnthropic } from "../emulators/anthropic/index.ts";
import { movableClock } from "./clock.ts";
import { freshDatabase } from "./database.ts";
import { addChild, addParent, join, startPlatform } from "./people.ts";

export const CHANNELS = ["telegram", "discord", "web"];

/**
 * The whole app in this process, on an emulated platform, with a real database and a clock that can be moved.
 * The clock skips the debounce and the gaps between sends, unless the platform enforces its flood limits.
 * With `model` it also gets an emulated Anthropic, as `world.anthropic`.
 */
export async function startWorld({
  channel = "telegram",
  model = false,
  env = {},
  now = undefined,
  platformOptions = {},
  embedded = undefined,
} = {}) {
  const database = await freshDatabase({ migrated: true, embedded });
  const clock = movableClock(now);
  clock.skipsWaits = !platformOptions.floodLimits;
  const logs = [];
  const note = (level) => (fields, message) => {
    logs.push({ level, message, ...fields });
    if (level === "error" && process.env.TEST_LOGS) console.error(message, fields);
  };
  const log = { info: note("info"), warn: note("warn"), error: note("error") };
  const anthropic = model ? await startAnthropic({ clock }) : null;
  const platform = await startPlatform(channel, () => world.ctx.publicUrl, platformOptions);
  const settings = {
    HINTLING_HOME: database.home,
    DATABASE_URL: database.databaseUrl ?? "",
    ...platform.settings,
    ...anthropic?.settings,
    ...env,
  };
  let app = await startApp(readConfig({ PORT: "0", ...settings }), { clock, log });
  let families = 0;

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

    /** For the rest of this test the debounce really passes, so quick messages make one batch. */
    inRealTime() {
      const { skipsWaits } = clock;
      clock.skipsWaits = false;
      onTestFinished(() => void Object.assign(clock, { skipsWaits }));
    },

    /** Stops the app and starts it again on the same data. `whileOff` runs in between. */
    async restart(whileOff = async () => {}) {
      const { port } = new URL(app.ctx.publicUrl);
      await app.stop();
      await whileOff();
      app = await startApp(readConfig({ PORT: port, ...settings }), { clock, log });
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

    /** Resolves once every stored message has been answered and every reply has left. */
    async settled() {
      const { db } = app.ctx;
      for (;;) {
        const waiting = await db.selectFrom("inbox").select("id").where("doneAt", "is", null).execute();
        const unsent = await db.selectFrom("outbox").select("id").where("state", "=", "waiting").execute();
        if (waiting.length + unsent.length === 0) return;
        await new Promise((resolve) => setTimeout(resolve, 15));
      }
    },

    async close() {
      await app.stop();
      await platform.close();
      await anthropic?.close();
      await database.remove();
    },
  };
  return world;
}

/** One world for the tests around this call. Its fields can be read once they run. */
export function useWorld(options) {
  let world = null;
  beforeAll(async () => {
    world = await startWorld(options);
  });
  afterAll(() => world?.close());
  return new Proxy({}, { get: (_, field) => world[field] });
}
