import Anthropic from "@anthropic-ai/sdk";
import { z } from "zod";
import { forHosted } from "../schema.ts";
import type { ProviderSettings } from "../settings.ts";
import { readError } from "./failures.ts";
import { messagesOf } from "./messages.ts";
import { HOSTED, type Provider, type ProviderRequest, type Reply, type SentPart, TokenCount } from "./provider.ts";

const THINKS_ONLY_IF_ASKED = /^claude-(?:haiku|sonnet|opus)-4-/;
const THINKS_TO_A_BUDGET = /^claude-(?:haiku|sonnet|opus)-4-5/;
/** Each model has its own word for "do not think", and refuses the others'. */
const THINKING_OFF: Record<string, Anthropic.ThinkingConfigParam> = {
  "claude-haiku-5-5": { type: "disabled" },
  "claude-sonnet-5-5": { type: "between_tools" },
};

const OptionalCount = TokenCount.nullish().transform((count) => count ?? 0);
const ReportedUsage = z
  .object({
    input_tokens: TokenCount,
    output_tokens: TokenCount,
    cache_read_input_tokens: OptionalCount,
    cache_creation_input_tokens: OptionalCount,
  })
  .transform((usage) => ({
    tokensIn: usage.input_tokens + usage.cache_read_input_tokens + usage.cache_creation_input_tokens,
    tokensOut: usage.output_tokens,
    cacheRead: usage.cache_read_input_tokens,
    cacheWrite: usage.cache_creation_input_tokens,
  }));

const Message = z.object({
  stop_reason: z.string().nullable(),
  content: z.array(
    z.object({
      type: z.string(),
      text: z.string().default(""),
    }),
  ),
  usage: ReportedUsage.nullable().catch(null),
});

/** Any other stop reason leaves the reply cut short or outside its schema. */
const WHOLE_REPLY = ["end_turn", "stop_sequence"];

function mustThink(model: string): boolean {
  return !THINKING_OFF[model] && !THINKS_ONLY_IF_ASKED.test(model);
}

function toBlocks(part: SentPart, cache?: Anthropic.CacheControlEphemeral): Anthropic.ContentBlockParam[] {
  if ("words" in part) return [{ type: "text", text: part.words.text, cache_control: cache }];
  if (!("image" in part)) return [];
  const data = Buffer.from(part.image).toString("base64");
  return [{ type: "image", source: { type: "base64", media_type: part.mediaType, data }, cache_control: cache }];
}

/** The cache is marked where the task ends and where the talk ends, so each turn reads all that the last one wrote. */
function toMessages(request: ProviderRequest, cache: Anthropic.CacheControlEphemeral): Anthropic.MessageParam[] {
  const messages = messagesOf(request);
  const marked = [request.sitting?.task.at(-1), messages.at(-2)?.parts.at(-1)];
  return messages.map(({ role, parts }) => ({
    role,
    content: parts.flatMap((part) => toBlocks(part, marked.includes(part) ? cache : undefined)),
  }));
}

function thinkingFor({ model, thinkingTokens }: ProviderRequest): {
  thinking?: Anthropic.ThinkingConfigParam;
  effort?: Anthropic.OutputConfig["effort"];
} {
  if (thinkingTokens === 0) return mustThink(model) ? { effort: "low" } : { thinking: THINKING_OFF[model] };
  if (THINKS_TO_A_BUDGET.test(model)) return { thinking: { type: "enabled", budget_tokens: thinkingTokens } };
  return { thinking: { type: "adaptive" }, effort: "medium" };
}

function toParams(request: ProviderRequest): Anthropic.MessageCreateParamsNonStreaming {
  const { model, schema, sitting } = request;
  const { thinking, effort } = thinkingFor(request);
  // A child who is writing a paragraph is often quiet for longer than the usual five minutes.
  const cache: Anthropic.CacheControlEphemeral = { type: "ephemeral", ttl: sitting ? "1h" : undefined };
  return {
    model,
    max_tokens: request.maxTokens,
    thinking,
    output_config:
      schema || effort
        ? { effort, format: schema ? { type: "json_schema", schema: forHosted(schema) } : undefined }
        : undefined,
    system: [{ type: "text", text: request.system.text, cache_control: cache }],
    messages: toMessages(request, cache),
  };
}

function toReply({ stop_reason: stopReason, content, usage }: z.infer<typeof Message>): Reply {
  const text = content.flatMap((block) => (block.type === "text" ? [block.text] : [])).join("\n\n");
  if (stopReason === "refusal") return { outcome: "refused", text, usage };
  if (!WHOLE_REPLY.includes(stopReason ?? "")) return { outcome: "invalid", cause: "cut short", text, usage };
  return { outcome: "answered", text, usage };
}

export function anthropicProvider({ apiKey, baseUrl }: ProviderSettings): Provider {
  // The SDK's own retries would hide errors from the breaker, and its log would quote prompts.
  const client = new Anthropic({
    apiKey,
    authToken: null,
    baseURL: baseUrl,
    maxRetries: 0,
    logLevel: "off",
    openTelemetry: false,
  });
  return {
    traits: async (model) => ({ ...HOSTED, thinks: mustThink(model) ? "always" : "if_asked" }),
    async send(request) {
      try {
        return toReply(Message.parse(await client.messages.create(toParams(request), { signal: request.signal })));
      } catch (error) {
        return readError(Anthropic, error, { signal: request.signal, apiKey, prompt: request });
      }
    },
    probe: (model, signal) =>
      client.models.retrieve(model, {}, { signal }).then(
        () => null,
        (error) => readError(Anthropic, error, { signal, apiKey }),
      ),
  };
}
