import { afterAll, beforeAll, onTestFinished } from "vitest";
import { z } from "zod";
import { newId } from "../../src/domain/ids.ts";
import { createGateway } from "../../src/gateway/gateway.ts";
import { readModelSettings } from "../../src/gateway/settings.ts";
import { fixedPrompt, Redactor } from "../../src/safety/redaction.ts";
import { findFamily, insertFamily, insertPerson } from "../../src/store/families.ts";
import { openStore } from "../../src/store/open.ts";
import { startAnthropic } from "../emulators/anthropic/index.ts";
import { startOpenAi } from "../emulators/openai/index.ts";
import { movableClock } from "./clock.ts";
import { freshDatabase } from "./database.ts";

/** One store for a whole test file. Its fields are there once the tests start. */
export function sharedStore() {
  const shared = {};
  beforeAll(async () => {
    shared.database = await freshDatabase({ migrated: true });
    Object.assign(shared, await openStore(shared.database));
  });
  afterAll(() => shared.close().then(shared.database.remove));
  return shared;
}

/** A skill that asks for prose about its input, unless `changes` says otherwise. */
export function testSkill({ envelope = {}, ...changes } = {}) {
  return {
    name: "chat",
    version: 1,
    description: "Chats.",
    modelClass: "tutor",
    envelope: {
      tools: [],
      maxInputTokens: 4000,
      maxOutputTokens: 500,
      costCapUsd: 0.1,
      deadlineMs: 30_000,
      rollback: "nothing_to_undo",
      ...envelope,
    },
    budget: { dailyUsd: 5, monthlyUsd: 20 },
    cacheMs: 0,
    instructions: fixedPrompt`Help with homework.`,
    prompt: (input) => (typeof input === "string" ? [{ label: "message", material: input }] : input),
    output: z.string(),
    ...changes,
  };
}

/** A gateway on `db` with both providers emulated. `env` picks the settings; Anthropic alone unless given. */
export async function testGateway(db, catalog, { env = ({ anthropic }) => anthropic.settings, start, server } = {}) {
  const clock = movableClock(start);
  const anthropic = await startAnthropic({ clock });
  const openai = await startOpenAi(server);
  onTestFinished(() => Promise.all([anthropic.close(), openai.close()]));
  const settings = readModelSettings(env({ anthropic, openai }));
  const notices = [];
  const logged = [];
  const keep = (fields, message) => logged.push({ ...fields, message });
  const log = { info: keep, warn: keep, error: keep };
  const onNotice = async (_db, _caller, notice) => void notices.push(notice);
  const another = (on = db) => createGateway({ db: on, clock, log, settings, catalog, onNotice });

  /** A new family, with one child called Mia. */
  async function newFamily(familySettings = {}) {
    const familyId = await insertFamily(db, familySettings, clock.now());
    const person = await insertPerson(db, { familyId, role: "child", name: "Mia", age: 9 }, clock.now());
    const family = await findFamily(db, familyId);
    return {
      family,
      /** The caller for a new message from her. */
      caller(changes = {}) {
        const redactor = new Redactor(family.people, family.secret);
        return { family, person, conversationId: "chat", messageId: newId(), sessionId: "one", redactor, ...changes };
      },
      ledger: () => db.selectFrom("ledger").selectAll().where("familyId", "=", familyId).orderBy("seq").execute(),
    };
  }
  return { gateway: another(), another, anthropic, openai, clock, settings, notices, logged, newFamily };
}
