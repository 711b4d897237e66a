import { describe, expect, it } from "vitest";
import { z } from "zod";
import { sharedStore, testGateway, testSkill } from "../../test/support/gateway.ts";
import { SECOND } from "../domain/clock.ts";
import { diagnoseModels } from "./diagnose.ts";

const chat = testSkill();
const hurried = testSkill({ name: "hurried", envelope: { deadlineMs: 300 } });
const judge = testSkill({
  name: "judge",
  modelClass: "small",
  envelope: { maxOutputTokens: 100 },
  output: z.object({ leaks: z.boolean(), why: z.string().optional() }),
});
const store = sharedStore();
const both = ({ anthropic, openai }) => ({ ...anthropic.settings, ...openai.settings });
const atHome = ({ openai }) => openai.settings;

async function setUp(options = {}) {
  const rig = await testGateway(store.db, [chat, hurried, judge], options);
  const family = await rig.newFamily();
  const ask = (skill = chat, changes = {}) => rig.gateway.call(skill, "help", family.caller(changes));
  async function askTimes(times, skill = chat) {
    const answers = [];
    for (let asked = 0; asked < times; asked++) answers.push(await ask(skill));
    return answers;
  }
  return { ...rig, ...family, ask, askTimes };
}

describe("the chain", () => {
  it.each([400, 401, 402, 403, 404, 408, 409, 429, 500, 529])(
    "moves on after one HTTP %i, for nothing",
    async (status) => {
      const { anthropic, ask, ledger } = await setUp({ env: both });
      anthropic.respond(() => ({ status }));
      expect(await ask()).toMatchObject({ outcome: "answered" });
      expect(anthropic.requests).toHaveLength(1);
      expect(await ledger()).toMatchObject([
        { provider: "anthropic", outcome: "outage", costMicros: 0 },
        { provider: "openai", outcome: "answered" },
      ]);
    },
  );

  it.each([
    ["a tier's cap", { status: 429, error: { details: { error_code: "enforced_spend_limit_reached" } } }],
    ["a limit they set", { status: 400, error: { message: "You have reached your specified API usage limits." } }],
  ])("falls back at %s and tells the parents once", async (_limit, failure) => {
    const { anthropic, askTimes, notices } = await setUp({ env: both });
    anthropic.respond(() => failure);
    expect(await askTimes(2)).toMatchObject([{ outcome: "answered" }, { outcome: "answered" }]);
    expect(notices).toEqual([{ kind: "account", provider: "anthropic", trouble: "spend_limit" }]);
  });

  it("tells the parents of a request that is refused for good, and logs why", async () => {
    const { anthropic, askTimes, notices, logged } = await setUp();
    anthropic.respond(() => ({ status: 400, error: { message: "output_config.format: is not supported" } }));
    await askTimes(2);
    expect(notices).toEqual([{ kind: "misfit", provider: "anthropic", trouble: "request" }]);
    expect(logged[0]).toMatchObject({ cause: "HTTP 400", reason: "output_config.format: is not supported" });
  });

  it("ends a stalled reply at its deadline, and charges for it", async () => {
    const env = (servers) => ({ ...both(servers), OPENAI_DEADLINE_SECONDS: "30" });
    const { anthropic, ask, ledger } = await setUp({ env });
    anthropic.respond(() => ({ stall: true }));
    expect(await ask(hurried)).toMatchObject({ outcome: "answered" });
    const [stalled] = await ledger();
    expect(stalled.outcome).toBe("timed_out");
    expect(stalled.costMicros).toBeGreaterThan(0);
  });

  it("reports an outage when one provider hangs up and the other is switched off", async () => {
    const { anthropic, openai, ask } = await setUp({ env: both });
    anthropic.respond(() => ({ drop: true }));
    await openai.close();
    expect(await ask()).toEqual({ outcome: "unavailable", why: "outage" });
  });

  it("can be set for each class of model", async () => {
    const env = (servers) => ({
      ...both(servers),
      SMALL_CHAIN: " OpenAI ",
      TUTOR_CHAIN: "anthropic",
      ANTHROPIC_ZDR: "Yes",
    });
    const { ask, ledger } = await setUp({ env });
    await ask(judge);
    await ask(chat);
    expect(await ledger()).toMatchObject([
      { provider: "openai", zdrConfirmed: false },
      { provider: "anthropic", zdrConfirmed: true },
    ]);
  });

  it("logs neither a key nor anyone's words when a call fails", async () => {
    const { anthropic, ask, logged } = await setUp();
    anthropic.respond(({ user }) => ({
      status: 500,
      error: { message: `${anthropic.settings.ANTHROPIC_API_KEY} ${user}` },
    }));
    await ask();
    expect(logged).toHaveLength(1);
    expect(JSON.stringify(logged)).not.toMatch(/sk-ant|help/);
  });
});

describe("the breaker", () => {
  it("gives a dead provider five calls, then none for 60 s, then one", async () => {
    const { anthropic, askTimes, clock } = await setUp({ env: both });
    anthropic.respond(() => ({ status: 529 }));
    const answers = await askTimes(8);
    expect(answers.map(({ outcome }) => outcome)).toEqual(Array(8).fill("answered"));
    clock.advance(45 * SECOND);
    await askTimes(1, judge);
    expect(anthropic.requests).toHaveLength(5);

    clock.advance(15 * SECOND);
    await askTimes(3);
    expect(anthropic.requests).toHaveLength(6);

    anthropic.respond();
    clock.advance(60 * SECOND);
    await askTimes(3);
    expect(anthropic.requests).toHaveLength(9);
  });

  it("counts only errors in a row", async () => {
    const { anthropic, askTimes } = await setUp();
    anthropic.respond(() => (anthropic.requests.length % 5 === 0 ? undefined : { status: 500 }));
    await askTimes(12);
    expect(anthropic.requests).toHaveLength(12);
  });

  it.each([
    ["a refusal", { stopReason: "refusal" }],
    ["a content-policy error", { status: 400, error: { message: "Output blocked by content filtering policy" } }],
  ])("stays closed after %s, which no other provider is offered", async (_kind, refusal) => {
    const { anthropic, openai, ask, askTimes } = await setUp({ env: both });
    anthropic.respond(() => refusal);
    expect(await askTimes(6)).toEqual(Array(6).fill({ outcome: "refused" }));
    anthropic.respond();
    expect(await ask()).toMatchObject({ outcome: "answered" });
    expect(openai.requests).toEqual([]);
  });

  it("stays closed after invalid output, and the parents hear of repeated faults once", async () => {
    const { anthropic, askTimes, notices } = await setUp();
    anthropic.respond(() => ({ text: "", stopReason: "max_tokens" }));
    await askTimes(2, judge);
    expect(notices).toEqual([]);
    expect(await askTimes(5, judge)).toEqual(Array(5).fill({ outcome: "unavailable", why: "invalid" }));
    expect(notices).toEqual([{ kind: "faults" }]);
  });

  it("stays closed after calls that we aborted", async () => {
    const { anthropic, ask } = await setUp();
    for (let call = 0; call < 6; call++) {
      const stop = new AbortController();
      anthropic.respond(() => stop.abort() ?? { stall: true });
      await ask(chat, { signal: stop.signal });
    }
    anthropic.respond();
    expect(await ask()).toMatchObject({ outcome: "answered" });
  });
});

describe("each model", () => {
  const MODELS = [
    "haiku-4-5",
    "haiku-5-5",
    "sonnet-4-6",
    "sonnet-5-5",
    "sonnet-5-6",
    "opus-4-8",
    "opus-5-5",
    "opus-5-6",
    "fable-5-2",
  ];

  it.each(MODELS)("claude-%s is sent a request it takes, with room left after thinking", async (name) => {
    const env = ({ anthropic }) => ({ ...anthropic.settings, ANTHROPIC_SMALL_MODEL: `claude-${name}` });
    const { anthropic, ask } = await setUp({ env });
    const answer = await ask(judge);
    expect(anthropic.refused).toEqual([]);
    expect(answer).toMatchObject({ output: { leaks: false } });
  });

  it.each(["llama3.2", "o4-mini"])("%s is held to an output cap that it reads", async (model) => {
    const { openai, ask } = await setUp({ env: atHome, server: { model, apiKey: "sk-home" } });
    expect(await ask(judge)).toMatchObject({ output: { leaks: false } });
    expect(openai.requests[0].maxTokens).toBeLessThan(2000);
  });

  it("that a server cannot describe is left room to think once it has been seen thinking", async () => {
    const { openai, askTimes } = await setUp({ env: atHome });
    openai.respond(() => ({ thinkingTokens: 600 }));
    expect(await askTimes(2, judge)).toMatchObject([{ why: "invalid" }, { outcome: "answered" }]);
  });

  it.each([
    "<think>42, do not say it</think>What is 6 x 6?",
    "42, do not say it</think>\n\nWhat is 6 x 6?",
    "What is 6 x 6? <THINK>it is 42",
  ])("has its private reasoning taken out of %j", async (text) => {
    const { openai, ask } = await setUp({ env: atHome });
    openai.respond(() => ({ text }));
    expect(await ask()).toMatchObject({ output: "What is 6 x 6?" });
  });

  it.each([
    [{ stopReason: "content_filter" }, { outcome: "refused" }],
    [{ status: 400, error: { code: "content_policy_violation" } }, { outcome: "refused" }],
    [{ status: 400, error: { type: "exceed_context_size_error" } }, { why: "invalid" }],
    [{ thinkingTokens: 5000 }, { why: "invalid" }],
    [{ text: '```json\n{"leaks":true}\n```' }, { output: { leaks: true } }],
  ])("on a compatible server that gives %j is understood", async (scripted, expected) => {
    const { openai, ask } = await setUp({ env: atHome });
    openai.respond(() => scripted);
    expect(await ask(judge)).toMatchObject(expected);
  });
});

describe("a diagnosis", () => {
  it.each([
    [{ OPENAI_FREE: "yes" }, []],
    [{}, [["warning", "No price is known for home-model"]]],
    [{ OPENAI_FREE: "yes", ANTHROPIC_API_KEY: "wrong" }, [["problem", "ANTHROPIC_API_KEY"]]],
    [{ OPENAI_FREE: "yes", OPENAI_MODEL: "missing" }, [["warning", "OPENAI_MODEL"]]],
    [
      { MODEL_PRICES: "home-model=1/2, claude-x=1/2", ANTHROPIC_TUTOR_MODEL: "claude-x" },
      [["problem", "ANTHROPIC_TUTOR_MODEL"]],
    ],
  ])("of %j names the setting to mend, and sends no prompt", async (changes, expected) => {
    const { settings, anthropic, openai } = await setUp({ env: (servers) => ({ ...both(servers), ...changes }) });
    const findings = await diagnoseModels(settings);
    expect(findings).toEqual(expected.map(([level, text]) => ({ level, text: expect.stringContaining(text) })));
    expect([...anthropic.requests, ...openai.requests]).toEqual([]);
  });

  it("finds a server that is switched off", async () => {
    const { settings, openai } = await setUp({ env: (servers) => ({ ...atHome(servers), OPENAI_FREE: "yes" }) });
    await openai.close();
    expect(await diagnoseModels(settings)).toEqual([
      { level: "problem", text: expect.stringContaining("OPENAI_BASE_URL") },
    ]);
  });
});
