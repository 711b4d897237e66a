import { expect, it } from "vitest";
import { sharedStore, testGateway, testSkill } from "../../test/support/gateway.ts";
import { MINUTE } from "../domain/clock.ts";

const coach = testSkill({ name: "coach", envelope: { maxInputTokens: 20_000, costCapUsd: 0.2 } });
const cramped = testSkill({ name: "cramped", envelope: { maxInputTokens: 3000 } });
const ponder = testSkill({ name: "ponder", envelope: { thinkingTokens: 2000 } });
const store = sharedStore();

const BRIEF = `600 words, PEEL. ${"Was Macbeth to blame for what he did? ".repeat(120)}`;

async function setUp(options = {}) {
  const rig = await testGateway(store.db, [coach, cramped, ponder], options);
  return { ...rig, ...(await rig.newFamily()) };
}

function talkOf(turns) {
  return Array.from({ length: turns }, (_, turn) => ({
    asked: `Thought ${turn}: ${"he listens to the witches and ".repeat(8)}`,
    reply: `Reply ${turn}: ${"which line shows that best? ".repeat(8)}`,
  }));
}

function promptOf(history, task = BRIEF) {
  return [{ label: "task", material: task }, { history }, { directions: `This is turn ${history.length}.` }];
}

it.each(["anthropic", "openai"])("sends %s the talk as real turns, redacted, after the task", async (name) => {
  const rig = await setUp({ env: (servers) => servers[name].settings });
  await rig.gateway.call(coach, promptOf([{ asked: "im Mia", reply: "Hello Mia" }], "An essay"), rig.caller());
  const [{ body, raw }] = rig[name].requests;
  const messages = body.messages.filter(({ role }) => role !== "system");
  expect(messages.map(({ role }) => role)).toEqual(["user", "assistant", "user"]);
  expect(JSON.stringify(messages)).toMatch(/An essay.*im \[PERSON.*Hello \[PERSON.*This is turn 1/);
  expect(raw).not.toContain("Mia");
});

it("reads most of a growing sitting from the provider's cache, through long pauses", async () => {
  const { gateway, anthropic, caller, clock, ledger } = await setUp();
  for (let turn = 0; turn < 30; turn++) {
    await gateway.call(coach, promptOf(talkOf(turn)), caller());
    clock.advance(7 * MINUTE);
  }
  const rows = await ledger();
  const total = (column) => rows.reduce((sum, row) => sum + row[column], 0);
  expect(total("cacheReadTokens") / total("tokensIn")).toBeGreaterThan(0.9);
  const { fresh, cacheWrite, output } = anthropic.requests[0].usage;
  expect(rows[0].costMicros).toBe(fresh * 2 + cacheWrite * 4 + output * 10);
});

it("drops the oldest talk to fit, a few exchanges at a time, and never the task", async () => {
  const { gateway, anthropic, caller } = await setUp();
  for (let turn = 24; turn < 30; turn++) await gateway.call(cramped, promptOf(talkOf(turn)), caller());
  const { user } = anthropic.requests.at(-1);
  expect(user).toContain(BRIEF);
  expect(user).toContain("Thought 28:");
  expect(user).not.toContain("Thought 0:");
  const firstKept = anthropic.requests.map((request) => request.user.match(/Thought \d+/)[0]);
  expect(new Set(firstKept).size).toBeLessThanOrEqual(2);
});

it("sends nothing when the task alone is too long", async () => {
  const { gateway, anthropic, caller } = await setUp();
  expect(await gateway.call(cramped, promptOf(talkOf(3), BRIEF.repeat(3)), caller())).toMatchObject({ why: "invalid" });
  expect(anthropic.requests).toEqual([]);
});

it.each([
  ["claude-sonnet-5-5", "adaptive"],
  ["claude-opus-4-8", "adaptive"],
  ["claude-haiku-4-5", "enabled"],
])("has %s think for a skill that asks, with room to", async (model, type) => {
  const rig = await setUp({ env: ({ anthropic }) => ({ ...anthropic.settings, ANTHROPIC_TUTOR_MODEL: model }) });
  expect(await rig.gateway.call(ponder, "hello", rig.caller())).toMatchObject({ outcome: "answered" });
  expect(rig.anthropic.requests).toMatchObject([{ model, maxTokens: 2500, body: { thinking: { type } } }]);
});
