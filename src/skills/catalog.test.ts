import { describe, expect, it } from "vitest";
import { llamaCpp } from "../../test/emulators/openai/home.ts";
import { movableClock } from "../../test/support/clock.ts";
import { sharedStore, testGateway } from "../../test/support/gateway.ts";
import { dearestCost, findPrice, toMicros } from "../gateway/prices.ts";
import { readModelSettings } from "../gateway/settings.ts";
import { CATALOG } from "./catalog.ts";

const store = sharedStore();
/** Each of these loses or refuses a reply that comes with native tool calls. */
const MODELS = [
  ["anthropic", "claude-sonnet-5-5"],
  ["openai", "llama3.2"],
  ["openai", "gpt-5.6-luna"],
];

it("gives each skill a name of its own", () => {
  expect(new Set(CATALOG.map(({ name }) => name)).size).toBe(CATALOG.length);
});

describe.each(CATALOG.map((skill) => [skill.name, skill]))("the %s skill", (_name, skill) => {
  const { envelope, budget, fixture } = skill;

  it.each(MODELS)(
    "passes its fixture through the %s SDK to %s, offering no undeclared tool",
    async (provider, model) => {
      const env = (servers) => ({ ...servers[provider].settings, ...servers.openai.transcriptionSettings });
      const { gateway, anthropic, openai, newFamily } = await testGateway(store.db, CATALOG, {
        env,
        server: { model },
      });
      for (const server of [anthropic, openai]) server.respond(() => ({ text: fixture.reply }));
      const { caller } = await newFamily({ photos: true, voice: true });

      const answer = await gateway.call(skill, fixture.input, caller());
      expect([...anthropic.refused, ...openai.refused]).toEqual([]);
      expect(answer.outcome).toBe("answered");
      expect(fixture.accepts(answer.output)).toBe(true);
      const requests = [...anthropic.requests, ...openai.requests];
      expect(requests).toHaveLength(1);
      expect(envelope.tools).toEqual(expect.arrayContaining(requests[0].tools));
    },
  );

  it("can afford its largest call on the default model", async () => {
    const settings = readModelSettings({
      ANTHROPIC_API_KEY: "key",
      TRANSCRIPTION_BASE_URL: "https://api.openai.com/v1",
    });
    const [provider] = settings.chains[skill.modelClass];
    const model = skill.modelClass === "small" ? provider.smallModel : provider.model;
    const price = await findPrice(settings, provider, model, movableClock().now());
    expect(price.guessed).toBe(false);
    const largest = dearestCost(price, envelope.maxInputTokens, envelope.maxOutputTokens);
    expect(largest).toBeLessThanOrEqual(toMicros(envelope.costCapUsd));
    expect(envelope.costCapUsd).toBeLessThanOrEqual(budget.dailyUsd);
    expect(budget.dailyUsd).toBeLessThanOrEqual(budget.monthlyUsd);
  });
});

it.each(["tutor", "understand", "solve", "check"])("fits %s into a home model's usual context", async (name) => {
  const skill = CATALOG.find((one) => one.name === name);
  const server = { home: llamaCpp({ contextTokens: 4096 }) };
  const { gateway, openai, newFamily } = await testGateway(store.db, CATALOG, {
    env: (all) => all.openai.settings,
    server,
  });
  openai.respond(() => ({ text: skill.fixture.reply }));
  expect(await gateway.call(skill, skill.fixture.input, (await newFamily()).caller())).toMatchObject({
    outcome: "answered",
  });
  const [{ system, schema }] = openai.requests;
  for (const field of Object.keys(schema.properties)) expect(system).toContain(`"${field}": `);
});
