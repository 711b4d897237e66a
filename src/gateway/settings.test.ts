import { expect, it } from "vitest";
import { readModelSettings } from "./settings.ts";

const home = { OPENAI_BASE_URL: "http://localhost:11434", OPENAI_MODEL: "llama3.2" };

it("tries Anthropic and then the family's own server", () => {
  const { chains } = readModelSettings({ ...home, ANTHROPIC_API_KEY: " key\r" });
  expect(chains.tutor).toMatchObject([
    { name: "anthropic", apiKey: "key", model: "claude-sonnet-5-5", smallModel: "claude-haiku-5-5" },
    { name: "openai", apiKey: null, baseUrl: "http://localhost:11434/v1", free: false },
  ]);
});

it("sends nothing anywhere because of a stray key or a blank line", () => {
  const { chains } = readModelSettings({ OPENAI_API_KEY: "key", ANTHROPIC_API_KEY: "" });
  expect(chains).toEqual({ small: [], tutor: [], transcription: [] });
});

it.each([
  ["OPENAI_MODEL", { OPENAI_BASE_URL: "http://localhost:11434/v1" }],
  ["OPENAI_BASE_URL", { OPENAI_MODEL: "llama3.2" }],
  ["OPENAI_BASE_URL", { ...home, OPENAI_BASE_URL: "localhost:11434" }],
  ["OPENAI_FREE", { ...home, OPENAI_FREE: "perhaps" }],
  ["OPENAI_DEADLINE_SECONDS", { ...home, OPENAI_DEADLINE_SECONDS: "-1" }],
  ["ANTHROPIC_API_KEY", { ANTHROPIC_API_KEY: "sk-secret half" }],
  ["TUTOR_CHAIN", { ...home, TUTOR_CHAIN: "anthropic" }],
  ["SMALL_CHAIN", { ...home, SMALL_CHAIN: "gemini" }],
  ["MODEL_PRICES", { MODEL_PRICES: "llama=cheap" }],
  ["MODEL_PRICES", { MODEL_PRICES: "llama=1.2.3/4" }],
])("names %s in one line when it is wrong", (name, env) => {
  expect(() => readModelSettings(env)).toThrow(new RegExp(`^${name}: (?!.*secret).+$`));
});
