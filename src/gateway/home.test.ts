import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import { llamaCpp, ollama } from "../../test/emulators/openai/home.ts";
import { sharedStore, testGateway, testSkill } from "../../test/support/gateway.ts";
import { MINUTE, SECOND } from "../domain/clock.ts";
import { tutor } from "../skills/tutor.ts";
import { understand } from "../skills/understand.ts";
import { Pace } from "./pace.ts";
import { tryModels } from "./trial.ts";

const fixture = { input: "What is 6 x 7?", accepts: (text) => text.includes("42") };
const hurried = testSkill({ fixture, envelope: { deadlineMs: 50, maxInputTokens: 20_000 } });
const ponder = testSkill({ name: "ponder", fixture, envelope: { thinkingTokens: 3000 } });
const store = sharedStore();

async function setUp(home) {
  const env = ({ openai }) => ({ ...openai.settings, OPENAI_FREE: "yes" });
  const rig = await testGateway(store.db, [hurried, ponder], { env, server: { home } });
  return { ...rig, ...(await rig.newFamily()) };
}

describe.each([
  ["Ollama", ollama],
  ["llama.cpp", llamaCpp],
])("on %s", (_name, start) => {
  it.each([true, false])("a model thinks only for a skill that asks (it can think: %s)", async (thinks) => {
    const { gateway, openai, caller } = await setUp(start({ thinks }));
    for (const skill of [hurried, ponder]) {
      expect(await gateway.call(skill, "hello", caller())).toMatchObject({ outcome: "answered" });
    }
    expect(openai.requests.map(({ usage }) => usage.output > 1000)).toEqual([false, thinks]);
  });

  it("a long sitting loses its oldest talk and keeps its task", async () => {
    const { gateway, openai, caller } = await setUp(start({ contextTokens: 2048 }));
    const history = Array.from({ length: 40 }, (_, turn) => ({ asked: `Idea ${turn}.`, reply: "Go on. ".repeat(40) }));
    await gateway.call(hurried, [{ label: "task", material: "PEEL" }, { history }, { directions: "Help." }], caller());
    const [{ user, raw }] = openai.requests;
    expect(user).toMatch(/PEEL.*Idea 39\./s);
    expect(user).not.toContain("Idea 0.");
    expect(raw.length / 4).toBeLessThan(2048);
  });

  it("a task that cannot fit is not sent, and the parents hear why", async () => {
    const { gateway, openai, caller, notices } = await setUp(start({ contextTokens: 2048 }));
    expect(await gateway.call(hurried, "word ".repeat(3000), caller())).toMatchObject({ why: "invalid" });
    expect(openai.requests).toEqual([]);
    expect(notices).toEqual([{ kind: "misfit", provider: "openai", trouble: "context" }]);
  });

  it("a reply may take longer than a hosted model's would", async () => {
    const { gateway, openai, caller } = await setUp(start());
    openai.respond(() => ({ delayMs: 150 }));
    expect(await gateway.call(hurried, "hello", caller())).toMatchObject({ outcome: "answered" });
  });
});

it("Ollama's model is woken at the start, and goes on loading when a call gives up on it", async () => {
  let giveUp = new AbortController();
  const home = ollama({ loading: () => giveUp.abort() ?? sleep(300) });
  const { gateway, caller } = await setUp(home);
  await gateway.load();
  await expect.poll(() => home.isLoaded).toBe(true);

  home.isLoaded = false;
  giveUp = new AbortController();
  expect(await gateway.call(hurried, "hello", caller({ signal: giveUp.signal }))).toMatchObject({ why: "aborted" });
  await expect.poll(() => home.isLoaded).toBe(true);
});

it.each([
  [[], 3 * MINUTE],
  [[SECOND], 12 * SECOND],
  [[20 * SECOND, SECOND], MINUTE],
  [[2 * MINUTE], 3 * MINUTE],
  [[2 * MINUTE, ...Array(10).fill(SECOND)], 12 * SECOND],
])("a home server that took %j ms gets %i", (took, deadline) => {
  const pace = new Pace();
  for (const ms of took) pace.note("check", ms);
  expect(pace.deadlineMs("check", 12 * SECOND)).toBe(deadline);
});

it.each([
  [{ text: "It is 42." }, "It is 42.", []],
  [{ text: "Bananas." }, "Bananas.", [["warning", "poor answer"]]],
  [{ text: "" }, "(nothing)", [["problem", "OPENAI_MODEL"]]],
  [{ status: 400, error: { message: "unknown field" } }, null, [["problem", "HTTP 400: unknown field"]]],
])("a trial of each kind of skill that gets %j shows it", async (scripted, shown, expected) => {
  const { settings, openai } = await setUp(llamaCpp());
  openai.respond(() => scripted);
  const trials = [];
  for await (const trial of tryModels(settings, [hurried, { ...hurried, name: "alike" }, ponder])) trials.push(trial);
  expect(trials.map(({ skill }) => skill)).toEqual(["chat", "ponder"]);
  expect(trials[0]).toMatchObject({
    report: shown && expect.stringContaining(shown),
    findings: expected.map(([level, text]) => ({ level, text: expect.stringContaining(text) })),
  });
});

it("a trial finds a model that labels plain homework as a worry", async () => {
  const { settings, openai } = await setUp(llamaCpp({ contextTokens: 8192 }));
  openai.respond(() => ({ text: understand.fixture.reply.replace('"worry":"none"', '"worry":"low"') }));
  const { value } = await tryModels(settings, [understand]).next();
  expect(value.findings).toEqual([{ level: "problem", text: expect.stringContaining("false alerts") }]);
});

it("a trial finds a model that would alarm parents over nothing", async () => {
  const { settings, openai } = await setUp(llamaCpp({ contextTokens: 8192 }));
  const flag = { name: "flag_for_parent", input: { level: "low", kind: "wish_to_die", about_home: false } };
  openai.respond(() => ({ toolCalls: [flag] }));
  const { value } = await tryModels(settings, [tutor]).next();
  expect(value.findings).toEqual([{ level: "problem", text: expect.stringContaining("false alerts") }]);
});
