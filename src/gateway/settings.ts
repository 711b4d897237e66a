import { z } from "zod";
import { SECOND } from "../domain/clock.ts";
import { PlainError } from "../domain/errors.ts";
import type { ModelClass } from "./skill.ts";

/** docs/models.md says what each means. */
type Name =
  | "ANTHROPIC_API_KEY"
  | "ANTHROPIC_BASE_URL"
  | "ANTHROPIC_TUTOR_MODEL"
  | "ANTHROPIC_SMALL_MODEL"
  | "ANTHROPIC_ZDR"
  | "OPENAI_BASE_URL"
  | "OPENAI_MODEL"
  | "OPENAI_SMALL_MODEL"
  | "OPENAI_API_KEY"
  | "OPENAI_FREE"
  | "OPENAI_ZDR"
  | "OPENAI_DEADLINE_SECONDS"
  | "TUTOR_CHAIN"
  | "SMALL_CHAIN"
  | "MODEL_PRICES"
  | "TRANSCRIPTION_BASE_URL"
  | "TRANSCRIPTION_MODEL"
  | "TRANSCRIPTION_API_KEY"
  | "TRANSCRIPTION_FREE"
  | "TRANSCRIPTION_ZDR";
type Env = Partial<Record<Name, string>>;

export interface ProviderSettings {
  name: "anthropic" | "openai" | "transcription";
  baseUrl: string;
  apiKey: string | null;
  model: string;
  smallModel: string;
  free: boolean;
  zeroRetention: boolean;
  deadlineMs: number | null;
}

/** Dollars a million tokens, which is also millionths of a dollar a token. */
export interface Rates {
  input: number;
  output: number;
  cacheRead: number;
}

export interface ModelSettings {
  /** The providers to try, in order. The built-in tutor follows every chain. */
  chains: Record<ModelClass, ProviderSettings[]>;
  prices: Map<string, Rates>;
}

const CHAT_PROVIDERS = ["anthropic", "openai"];
const Url = z.url({ protocol: /^https?$/ }).transform((url) => url.replace(/\/$/, ""));
const Key = z.string().regex(/^[!-~]+$/);
const Seconds = z.coerce.number().positive().max(600);
const PRICE = /^(?<model>[^=\s]+) *= *\$?(?<input>[\d.]+) *\/ *\$?(?<output>[\d.]+)(?: *\/ *\$?(?<cacheRead>[\d.]+))?$/;
const Rate = z.coerce.number();
const Price = z.object({ model: z.string(), input: Rate, output: Rate, cacheRead: Rate.optional() });

/** The mend never quotes the value, which may be a key. */
function read<T>(env: Env, name: Name, schema: z.ZodType<T>, mend: string): T | null {
  const text = env[name]?.trim();
  if (!text) return null;
  const parsed = schema.safeParse(text);
  if (!parsed.success) throw new PlainError(`${name}: ${mend}`);
  return parsed.data;
}

function readUrl(env: Env, name: Name): string | null {
  return read(env, name, Url, "this is not a web address. Write it in full, starting with http:// or https://.");
}

function readKey(env: Env, name: Name): string | null {
  return read(env, name, Key, "a key has no spaces or accents in it. Copy it again.");
}

function readModel(env: Env, name: Name): string | null {
  return env[name]?.trim() || null;
}

function readYes(env: Env, name: Name): boolean {
  return read(env, name, z.stringbool(), "write yes or no.") ?? false;
}

function readAnthropic(env: Env): ProviderSettings | null {
  const apiKey = readKey(env, "ANTHROPIC_API_KEY");
  if (!apiKey) return null;
  return {
    name: "anthropic",
    baseUrl: readUrl(env, "ANTHROPIC_BASE_URL") ?? "https://api.anthropic.com",
    apiKey,
    model: readModel(env, "ANTHROPIC_TUTOR_MODEL") ?? "claude-sonnet-5-5",
    smallModel: readModel(env, "ANTHROPIC_SMALL_MODEL") ?? "claude-haiku-5-5",
    free: false,
    zeroRetention: readYes(env, "ANTHROPIC_ZDR"),
    deadlineMs: null,
  };
}

/** People often give just the host, and every such server answers under /v1. */
function readServerUrl(env: Env, name: Name): string | null {
  const url = readUrl(env, name);
  return url && new URL(url).pathname === "/" ? `${url}/v1` : url;
}

function readOpenAi(env: Env): ProviderSettings | null {
  const baseUrl = readServerUrl(env, "OPENAI_BASE_URL");
  const model = readModel(env, "OPENAI_MODEL");
  if (!baseUrl && !model) return null;
  if (!model) throw new PlainError("OPENAI_MODEL: name the model to use on the server at OPENAI_BASE_URL.");
  if (!baseUrl) throw new PlainError("OPENAI_BASE_URL: say where OPENAI_MODEL is, such as http://localhost:11434/v1.");
  const seconds = read(env, "OPENAI_DEADLINE_SECONDS", Seconds, "write a number of seconds, up to 600.");
  return {
    name: "openai",
    baseUrl,
    apiKey: readKey(env, "OPENAI_API_KEY"),
    model,
    smallModel: readModel(env, "OPENAI_SMALL_MODEL") ?? model,
    free: readYes(env, "OPENAI_FREE"),
    zeroRetention: readYes(env, "OPENAI_ZDR"),
    deadlineMs: seconds && Math.ceil(seconds * SECOND),
  };
}

function readTranscription(env: Env): ProviderSettings | null {
  const baseUrl = readServerUrl(env, "TRANSCRIPTION_BASE_URL");
  if (!baseUrl) return null;
  const model = readModel(env, "TRANSCRIPTION_MODEL") ?? "whisper-1";
  return {
    name: "transcription",
    baseUrl,
    apiKey: readKey(env, "TRANSCRIPTION_API_KEY"),
    model,
    smallModel: model,
    free: readYes(env, "TRANSCRIPTION_FREE"),
    zeroRetention: readYes(env, "TRANSCRIPTION_ZDR"),
    deadlineMs: null,
  };
}

function listed(text = ""): string[] {
  return text
    .split(",")
    .map((item) => item.trim())
    .filter(Boolean);
}

function readChain(env: Env, setting: Name, providers: ProviderSettings[]): ProviderSettings[] {
  const names = [...new Set(listed(env[setting]?.toLowerCase()))];
  if (names.length === 0) return providers;
  if (names.join() === "none") return [];
  return names.map((name) => {
    const provider = providers.find((candidate) => candidate.name === name);
    if (provider) return provider;
    if (!CHAT_PROVIDERS.includes(name)) {
      throw new PlainError(`${setting}: list anthropic, openai or both, separated by a comma, or write none.`);
    }
    const missing = name === "anthropic" ? "ANTHROPIC_API_KEY" : "OPENAI_BASE_URL";
    throw new PlainError(`${setting}: ${name} is not set up. Set ${missing}, or take ${name} off the list.`);
  });
}

function readPrices(env: Env): Map<string, Rates> {
  const entries = listed(env.MODEL_PRICES).map((item): [string, Rates] => {
    const parsed = Price.safeParse(item.match(PRICE)?.groups);
    if (!parsed.success) {
      throw new PlainError(
        "MODEL_PRICES: write dollars a million tokens as MODEL=INPUT/OUTPUT, such as my-model=2/10.",
      );
    }
    const { model, input, output, cacheRead = input } = parsed.data;
    return [model.toLowerCase(), { input, output, cacheRead }];
  });
  return new Map(entries);
}

export function readModelSettings(env: Record<string, string | undefined>): ModelSettings {
  const providers = [readAnthropic(env), readOpenAi(env)].filter((provider) => provider !== null);
  const transcription = readTranscription(env);
  return {
    chains: {
      small: readChain(env, "SMALL_CHAIN", providers),
      tutor: readChain(env, "TUTOR_CHAIN", providers),
      transcription: transcription ? [transcription] : [],
    },
    prices: readPrices(env),
  };
}
