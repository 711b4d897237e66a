import { describe, expect, it, onTestFinished } from "vitest";
import { sharedStore, testGateway, testSkill } from "../../test/support/gateway.ts";
import { DAY, HOUR, MINUTE } from "../domain/clock.ts";
import { readMeters } from "../store/budgets.ts";
import { openStore } from "../store/open.ts";

/** Its worst case on the tutor model is a little over four cents. */
const envelope = { maxOutputTokens: 4000 };
const chat = testSkill({ envelope });
const frugal = testSkill({ name: "frugal", envelope, budget: { dailyUsd: 0.05, monthlyUsd: 0.1 } });
const store = sharedStore();
const [TUTOR, SMALL] = ["claude-sonnet-5-5", "claude-haiku-5-5"];

async function setUp(familySettings, options = {}) {
  const rig = await testGateway(store.db, [chat, frugal], { start: "2027-03-10T12:00:00Z", ...options });
  const family = await rig.newFamily(familySettings);
  rig.anthropic.respond(() => ({ outputTokens: 3000 }));
  return {
    ...rig,
    ...family,
    meters: () => readMeters(store.db, family.family.id, rig.clock.now()),
    /** The model that answered, or why none did. */
    async ask(skill = chat, changes = {}) {
      const answer = await rig.gateway.call(skill, "help", family.caller(changes));
      return answer.outcome === "answered" ? (await family.ledger()).at(-1).model : answer.why;
    },
  };
}

/** On a Postgres server, a second pool as another worker would have. */
async function secondWorkerDb() {
  if (!store.database.databaseUrl) return store.db;
  const other = await openStore(store.database);
  onTestFinished(() => other.close());
  return other.db;
}

describe("a cap", () => {
  it("is never passed by 50 calls at once from two workers", async () => {
    const { gateway, another, anthropic, caller, ledger, meters } = await setUp({ caps: { monthlyUsd: 0.06 } });
    anthropic.respond(() => ({ outputTokens: 4000, delayMs: 50 }));
    const workers = [gateway, another(await secondWorkerDb())];
    const answers = await Promise.all(
      Array.from({ length: 50 }, (_, n) => workers[n % 2].call(chat, "help", caller())),
    );

    const spent = (await ledger()).reduce((sum, row) => sum + row.costMicros, 0);
    expect(spent).toBeLessThanOrEqual(60_000);
    expect(spent).toBeGreaterThan(50_000);
    expect((await meters()).month).toBe(spent);
    expect(answers.filter(({ why }) => why === "budget")).toHaveLength(50 - anthropic.requests.length);
  });

  it("lets only one of two four-cent calls run at that price when five cents are left", async () => {
    const { gateway, anthropic, caller } = await setUp({ caps: { monthlyUsd: 0.05 } });
    anthropic.respond(() => ({ outputTokens: 4000, delayMs: 50 }));
    await Promise.all([gateway.call(chat, "help", caller()), gateway.call(chat, "help", caller())]);
    expect(anthropic.requests.map(({ model }) => model).sort()).toEqual([SMALL, TUTOR]);
  });

  it("moves to the cheaper model at 80%, with one notice", async () => {
    const { ask, notices } = await setUp({ caps: { monthlyUsd: 0.3 } });
    const models = [];
    for (let call = 0; call < 11; call++) models.push(await ask());
    expect(models).toEqual([...Array(8).fill(TUTOR), ...Array(3).fill(SMALL)]);
    expect(notices).toEqual([{ kind: "cap_near", cap: "month", limitUsd: 0.3 }]);
  });

  it.each([
    ["declared free runs", { OPENAI_FREE: "yes" }, "home-model"],
    ["with no known price does not", {}, "budget"],
  ])("once reached, a local model %s", async (_title, declared, expected) => {
    const env = ({ anthropic, openai }) => ({ ...anthropic.settings, ...openai.settings, ...declared });
    const { ask, anthropic, notices } = await setUp({ caps: { monthlyUsd: 0 } }, { env });
    expect([await ask(), await ask()]).toEqual([expected, expected]);
    expect(anthropic.requests).toEqual([]);
    expect(notices).toEqual([{ kind: "cap_reached", cap: "month", limitUsd: 0 }]);
  });

  it("starts again at midnight on the first, in the family's time zone", async () => {
    const family = { timeZone: "Pacific/Auckland", caps: { monthlyUsd: 0.05 } };
    const { ask, clock } = await setUp(family, { start: "2027-03-31T10:50:00Z" });
    expect([await ask(), await ask()]).toEqual([TUTOR, SMALL]);
    clock.advance(11 * MINUTE);
    expect(await ask()).toBe(TUTOR);
  });

  it("for an hour holds across the turn of the clock's hour", async () => {
    const { ask, clock } = await setUp({ caps: { hourlyUsd: 0.05 } }, { start: "2027-03-10T12:55:00Z" });
    await ask();
    clock.advance(50 * MINUTE);
    expect(await ask()).toBe(SMALL);
    clock.advance(12 * MINUTE);
    expect(await ask()).toBe(TUTOR);
  });

  it("for a session leaves the next session, and other families, alone", async () => {
    const { gateway, anthropic, ask, newFamily } = await setUp({ caps: { sessionUsd: 0.05 } });
    expect([await ask(), await ask(), await ask(chat, { sessionId: "two" })]).toEqual([TUTOR, SMALL, TUTOR]);
    await gateway.call(chat, "help", (await newFamily({ caps: { sessionUsd: 0.05 } })).caller());
    expect(anthropic.requests.at(-1).model).toBe(TUTOR);
  });
});

it("moves a skill to the cheaper model past its daily or monthly budget, with one notice for each", async () => {
  const { ask, notices, clock } = await setUp({});
  const fourCalls = async () => [await ask(frugal), await ask(frugal), await ask(frugal), await ask(frugal)];
  expect(await fourCalls()).toEqual([TUTOR, TUTOR, SMALL, SMALL]);
  expect(await ask(chat)).toBe(TUTOR);
  clock.advance(DAY);
  expect(await fourCalls()).toEqual([TUTOR, TUTOR, SMALL, SMALL]);
  clock.advance(DAY);
  expect(await ask(frugal)).toBe(SMALL);
  expect(notices.map(({ kind, period }) => `${kind} ${period}`)).toEqual(["skill_budget day", "skill_budget month"]);
});

it("holds a call that never comes back at its worst case, and blocks nothing else", async () => {
  const { gateway, another, anthropic, caller, ledger, meters, clock } = await setUp({});
  const stop = new AbortController();
  anthropic.respond(() => ({ stall: true }));
  const stranded = gateway.call(chat, "help", caller({ signal: stop.signal }));
  await expect.poll(() => anthropic.requests).toHaveLength(1);

  // This is all that a process killed now would leave behind.
  const [row] = await ledger();
  expect(row.outcome).toBe("unfinished");
  expect(row.costMicros).toBeGreaterThan(40_000);
  expect((await meters()).hour).toBe(row.costMicros);
  anthropic.respond();
  expect(await another().call(chat, "help", caller())).toMatchObject({ outcome: "answered" });
  clock.advance(HOUR + 2 * MINUTE);
  expect((await meters()).hour).toBeUndefined();
  stop.abort();
  await stranded;
});

it("charges the price that the family set", async () => {
  const env = ({ openai }) => ({ ...openai.settings, MODEL_PRICES: "Home-Model = $1/$3" });
  const { ask, openai, ledger } = await setUp({}, { env });
  await ask();
  const { fresh, output } = openai.requests[0].usage;
  expect(await ledger()).toMatchObject([{ costMicros: fresh + 3 * output }]);
});
