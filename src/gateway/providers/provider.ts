import { z } from "zod";
import type { Redacted } from "../../safety/redacted.ts";
import type { JsonSchema } from "../schema.ts";
import type { AudioPart, ImagePart, ToolCall } from "../skill.ts";

export type SentPart = { words: Redacted } | ImagePart | AudioPart;

/** Every word in it is `Redacted`, or is a schema that code wrote. */
export interface Prompt {
  system: Redacted;
  tools: { name: string; description: string; schema: JsonSchema }[];
  /** Null asks for prose. */
  schema: JsonSchema | null;
  parts: SentPart[];
}

export interface ProviderRequest extends Prompt {
  model: string;
  maxTokens: number;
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

export interface Words {
  text: string;
  toolCalls: ToolCall[];
}

/** Only the account's owner can mend these. */
export type AccountTrouble = "key" | "spend_limit" | "model";

/** `usage` is null when the provider may have done the work and did not say how much. `cause` is safe to log. */
export type Reply = { usage: Usage | null } & (({ outcome: "answered" } & Words) | Failure);

export interface Failure {
  outcome: "refused" | "invalid" | "outage" | "timed_out";
  cause?: string;
  trouble?: AccountTrouble;
}

export interface Provider {
  /** Never rejects. An aborted request ends as `timed_out`. */
  send(request: ProviderRequest): Promise<Reply>;
  reasoningTokens(model: string): number;
  /** Asks, at no cost, whether the model could be used. Null when it could. */
  probe(model: string, signal: AbortSignal): Promise<Failure | null>;
}
