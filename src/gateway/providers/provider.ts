import { z } from "zod";
import type { Redacted } from "../../safety/redacted.ts";
import type { JsonSchema } from "../schema.ts";
import type { AudioPart, ImagePart } from "../skill.ts";

export type SentPart = { words: Redacted } | ImagePart | AudioPart;

export interface SentExchange {
  asked: Redacted;
  reply: Redacted;
}

/** Every word in it is `Redacted`, or is a schema that code wrote. */
export interface Prompt {
  system: Redacted;
  /** Null asks for prose. */
  schema: JsonSchema | null;
  /** What the next call will start with too, if this is one turn of many. */
  sitting?: { task: SentPart[]; history: SentExchange[] };
  parts: SentPart[];
}

/** What is known of a model as its server now runs it. */
export interface Traits {
  thinks: "never" | "if_asked" | "always";
  /** Null when it is not known, or is more than any skill needs. */
  contextTokens: number | null;
  /** Its speed is that of somebody's own computer. */
  isHome: boolean;
  /** The fields of a request that switch its thinking on or off, where the server has its own. */
  thinkingFields?(isOn: boolean): object;
}

export const HOSTED: Traits = { thinks: "never", contextTokens: null, isHome: false };

export interface ProviderRequest extends Prompt {
  model: string;
  traits: Traits;
  /** Includes the thinking. */
  maxTokens: number;
  /** Zero asks for as little thinking as the model allows. */
  thinkingTokens: number;
  signal: AbortSignal;
}

export interface Usage {
  /** Includes the tokens read from and written to the provider's cache. */
  tokensIn: number;
  tokensOut: number;
  cacheRead: number;
  cacheWrite: number;
}

export const NO_USAGE: Usage = { tokensIn: 0, tokensOut: 0, cacheRead: 0, cacheWrite: 0 };

export const TokenCount = z.int().min(0).max(10_000_000);

/** Added to the output budget of a model that cannot be told not to think. It is reserved and paid for like the rest. */
export const REASONING_TOKENS = 1024;

/** Only the account's owner can mend these. */
export type AccountTrouble = "key" | "spend_limit" | "model";

/** `usage` is null when the provider may have done the work and did not say how much. `cause` is safe to log. */
export type Reply = { usage: Usage | null } & ({ outcome: "answered"; text: string } | Failure);

export interface Failure {
  outcome: "refused" | "invalid" | "outage" | "timed_out";
  cause?: string;
  /** What was written before the reply broke off. */
  text?: string;
  /** The provider's own explanation, less the key and any word that it was sent. */
  reason?: string;
  /** `request` is a refusal of the request's form, which trying again will not mend. */
  trouble?: AccountTrouble | "request";
}

export interface Provider {
  /** Never rejects. An aborted request ends as `timed_out`. */
  send(request: ProviderRequest): Promise<Reply>;
  /** Never rejects. Wakes a model that has been put to sleep, and stops waiting for it at `stop`. */
  traits(model: string, stop?: AbortSignal): Promise<Traits>;
  /** Asks, at no cost, whether the model could be used. Null when it could. */
  probe(model: string, signal: AbortSignal): Promise<Failure | null>;
}
