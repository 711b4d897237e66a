import type { ModelPrice } from "@pydantic/genai-prices";
import { MINUTE } from "../domain/clock.ts";
import type { Usage } from "./providers/provider.ts";
import type { ModelSettings, ProviderSettings, Rates } from "./settings.ts";
import { AUDIO_TOKENS_A_SECOND } from "./tokens.ts";

export interface Price extends Rates {
  cacheWrite: number;
  /** Nobody knows the real price, so a high one stands in. */
  guessed: boolean;
}

const MICROS_A_DOLLAR = 1_000_000;
const CACHE_WRITE_MARKUP = 1.25;
const HOUR_CACHE_WRITE_MARKUP = 2;
const FREE: Rates = { input: 0, output: 0, cacheRead: 0 };

/** Newer than the price library. */
const RECENT_ANTHROPIC_MODELS = new Map<string, Rates>([
  ["claude-sonnet-5-6", { input: 2, output: 10, cacheRead: 0.1 }],
  ["claude-opus-5-6", { input: 4, output: 20, cacheRead: 0.2 }],
]);

const GUESSED_RATES: Record<ProviderSettings["name"], Rates> = {
  anthropic: { input: 10, output: 50, cacheRead: 1 },
  openai: { input: 5, output: 25, cacheRead: 0.5 },
  transcription: { input: 5, output: 25, cacheRead: 5 },
};

export function toMicros(usd: number): number {
  return Math.round(usd * MICROS_A_DOLLAR);
}

export function toUsd(micros: number): number {
  return micros / MICROS_A_DOLLAR;
}

/** Dearer tiers start far above any envelope. */
function baseRate(rate: ModelPrice[string]): number | undefined {
  return typeof rate === "object" ? rate.base : rate;
}

async function lookUpRates(provider: ProviderSettings, model: string, now: Date): Promise<Rates | undefined> {
  const { calcPrice } = await import("@pydantic/genai-prices");
  const seller = provider.name === "anthropic" ? { providerId: "anthropic" } : { providerApiUrl: provider.baseUrl };
  const listed = calcPrice({}, model, { ...seller, timestamp: now })?.model_price;
  if (!listed) return provider.name === "anthropic" ? RECENT_ANTHROPIC_MODELS.get(model) : undefined;

  const anHour = baseRate(listed.audio_hours);
  const audio = anHour ? toMicros(anHour) / (3600 * AUDIO_TOKENS_A_SECOND) : baseRate(listed.input_audio_mtok);
  const input = provider.name === "transcription" ? audio : baseRate(listed.input_mtok);
  if (!input) return undefined;
  return { input, output: baseRate(listed.output_mtok) ?? 0, cacheRead: baseRate(listed.cache_read_mtok) ?? input };
}

const lookedUp = new Map<string, { minute: number; rates: Promise<Rates | undefined> }>();

/** Remembered for the minute, since some prices go by the date or the time of day. */
function listedRates(provider: ProviderSettings, model: string, now: Date): Promise<Rates | undefined> {
  const key = [provider.name, provider.baseUrl, model].join(" ");
  const minute = Math.floor(now.getTime() / MINUTE);
  const known = lookedUp.get(key);
  if (known?.minute === minute) return known.rates;
  const rates = lookUpRates(provider, model, now);
  lookedUp.set(key, { minute, rates });
  return rates;
}

export async function findPrice(
  { prices }: ModelSettings,
  provider: ProviderSettings,
  model: string,
  now: Date,
): Promise<Price> {
  const known = provider.free ? FREE : (prices.get(model.toLowerCase()) ?? (await listedRates(provider, model, now)));
  const rates = known ?? GUESSED_RATES[provider.name];
  const cacheWrite = provider.name === "anthropic" ? rates.input * CACHE_WRITE_MARKUP : rates.input;
  return { ...rates, cacheWrite, guessed: !known };
}

/** A provider that charges for writing to its cache charges more to keep a sitting there for an hour. */
export function priceOfSitting(price: Price): Price {
  return price.cacheWrite > price.input ? { ...price, cacheWrite: price.input * HOUR_CACHE_WRITE_MARKUP } : price;
}

/** In millionths of a dollar, rounded up. */
export function costOf(price: Price, { tokensIn, tokensOut, cacheRead, cacheWrite }: Usage): number {
  const fresh = Math.max(0, tokensIn - cacheRead - cacheWrite);
  const micros =
    fresh * price.input + cacheRead * price.cacheRead + cacheWrite * price.cacheWrite + tokensOut * price.output;
  // Without this, floating-point dust would round an exact cost up.
  return Math.ceil(Number(micros.toFixed(6)));
}

/** The most that so many tokens can cost. */
export function dearestCost(price: Price, tokensIn: number, tokensOut: number): number {
  const input = Math.max(price.cacheWrite, price.cacheRead);
  return costOf({ ...price, input }, { tokensIn, tokensOut, cacheRead: 0, cacheWrite: 0 });
}
