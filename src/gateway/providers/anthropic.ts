import Anthropic from "@anthropic-ai/sdk";
import { z } from "zod";
import type { ProviderSettings } from "../settings.ts";
import { readError } from "./failures.ts";
import {
  type Provider,
  type ProviderRequest,
  REASONING_TOKENS,
  type Reply,
  type SentPart,
  TokenCount,
} from "./provider.ts";

const THINKS_ONLY_IF_ASKED = /^claude-(?:haiku|sonnet|opus)-4-/;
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
      name: z.string().default(""),
      input: z.unknown().optional(),
    }),
  ),
  usage: ReportedUsage.nullable().catch(null),
});

/** Any other stop reason leaves the reply cut short or outside its schema. */
const WHOLE_REPLY = ["end_turn", "tool_use", "stop_sequence"];

function mustThink(model: string): boolean {
  return !THINKING_OFF[model] && !THINKS_ONLY_IF_ASKED.test(model);
}

function toBlocks(part: SentPart): Anthropic.ContentBlockParam[] {
  if ("words" in part) return [{ type: "text", text: part.words.text }];
  if (!("image" in part)) return [];
  const data = Buffer.from(part.image).toString("base64");
  return [{ type: "image", source: { type: "base64", media_type: part.mediaType, data } }];
}

function toParams(request: ProviderRequest): Anthropic.MessageCreateParamsNonStreaming {
  const { model, tools, schema } = request;
  const outputConfig: Anthropic.OutputConfig = {
    ...(schema && { format: { type: "json_schema", schema } }),
    ...(mustThink(model) && { effort: "low" }),
  };
  return {
    model,
    max_tokens: request.maxTokens,
    thinking: THINKING_OFF[model],
    output_config: Object.keys(outputConfig).length > 0 ? outputConfig : undefined,
    tools:
      tools.length > 0
        ? tools.map(({ name, description, schema }) => ({ name, description, input_schema: schema, strict: true }))
        : undefined,
    system: [{ type: "text", text: request.system.text, cache_control: { type: "ephemeral" } }],
    messages: [{ role: "user", content: request.parts.flatMap(toBlocks) }],
  };
}

function toReply({ stop_reason: stopReason, content, usage }: z.infer<typeof Message>): Reply {
  if (stopReason === "refusal") return { outcome: "refused", usage };
  if (!WHOLE_REPLY.includes(stopReason ?? "")) return { outcome: "invalid", cause: "cut short", usage };
  const texts = content.filter(({ type }) => type === "text").map(({ text }) => text);
  const toolCalls = content.filter(({ type }) => type === "tool_use").map(({ name, input }) => ({ name, input }));
  return { outcome: "answered", text: texts.join("\n\n"), toolCalls, usage };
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
    reasoningTokens: (model) => (mustThink(model) ? REASONING_TOKENS : 0),
    async send(request) {
      try {
        return toReply(Message.parse(await client.messages.create(toParams(request), { signal: request.signal })));
      } catch (error) {
        return readError(Anthropic, error, request.signal);
      }
    },
    probe: (model, signal) =>
      client.models.retrieve(model, {}, { signal }).then(
        () => null,
        (error) => readError(Anthropic, error, signal),
      ),
  };
}
