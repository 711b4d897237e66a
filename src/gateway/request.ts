import { fitTo, type Prepared } from "./prompt.ts";
import { type ProviderRequest, REASONING_TOKENS, type Traits } from "./providers/provider.ts";
import { sketch } from "./providers/sketch.ts";
import type { Envelope } from "./skill.ts";
import { estimateTokens } from "./tokens.ts";

/** Four bytes a token is a guess, and Ollama cuts a prompt that overflows without saying so. */
const SURE_SHARE = 0.85;
/** Replies are mostly far below their cap, and a small context cannot spare all of it. */
const REPLY_SHARE = 0.125;

export type FittedRequest = Prepared & Omit<ProviderRequest, "signal">;

/** A prompt is sized with its whole schema, and a home server is shown only a sketch of it. */
function savedBySketch({ schema }: Prepared): number {
  return schema ? estimateTokens(JSON.stringify(schema)) - estimateTokens(sketch(schema)) : 0;
}

/** What to send this model. Null if the task alone overflows its context. */
export function requestFor(prompt: Prepared, envelope: Envelope, model: string, traits: Traits): FittedRequest | null {
  const thinkingTokens = traits.thinks === "never" ? 0 : (envelope.thinkingTokens ?? 0);
  const maxTokens =
    envelope.maxOutputTokens + Math.max(thinkingTokens, traits.thinks === "always" ? REASONING_TOKENS : 0);
  const context = traits.contextTokens;
  const room = context && context * SURE_SHARE - Math.min(maxTokens, context * REPLY_SHARE);
  const fitted = room ? fitTo(prompt, room + savedBySketch(prompt)) : prompt;
  return fitted && { ...fitted, model, maxTokens, thinkingTokens, traits };
}
