import OpenAI from "openai";
import { z } from "zod";
import { forHosted } from "../schema.ts";
import type { ProviderSettings } from "../settings.ts";
import { readError } from "./failures.ts";
import { HomeServer } from "./home-server.ts";
import { type Message, messagesOf } from "./messages.ts";
import { openAiClient, probeServer } from "./openai-client.ts";
import { HOSTED, type Provider, type ProviderRequest, type Reply, type SentPart, TokenCount } from "./provider.ts";
import { sketch } from "./sketch.ts";

/** These refuse `max_tokens`, which is the only cap that Ollama reads. */
const OPENAI_REASONER = /^(?:o\d|gpt-[5-9])/;

/** At a home server's usual 0.8, a small model's labels are partly the throw of a die. */
const HOME_TEMPERATURE = 0.2;

const ReportedUsage = z
  .object({
    prompt_tokens: TokenCount.positive(),
    completion_tokens: TokenCount,
    prompt_tokens_details: z.object({ cached_tokens: TokenCount.nullish() }).nullish(),
  })
  .transform((usage) => ({
    tokensIn: usage.prompt_tokens,
    tokensOut: usage.completion_tokens,
    cacheRead: Math.min(usage.prompt_tokens_details?.cached_tokens ?? 0, usage.prompt_tokens),
    cacheWrite: 0,
  }));

const Choice = z.object({
  finish_reason: z.string().nullish(),
  message: z.object({
    content: z.string().nullish(),
    refusal: z.string().nullish(),
    reasoning: z.unknown().optional(),
    reasoning_content: z.unknown().optional(),
  }),
});
const Completion = z.object({ choices: z.tuple([Choice], Choice), usage: ReportedUsage.nullable().catch(null) });

function textOf(parts: SentPart[]): string {
  return parts.flatMap((part) => ("words" in part ? [part.words.text] : [])).join("\n\n");
}

function toContent(parts: SentPart[]): string | OpenAI.ChatCompletionContentPart[] {
  const text = textOf(parts);
  const images = parts
    .filter((part) => "image" in part)
    .map(({ image, mediaType }) => ({
      type: "image_url" as const,
      image_url: { url: `data:${mediaType};base64,${Buffer.from(image).toString("base64")}` },
    }));
  if (images.length === 0) return text;
  return text ? [...images, { type: "text", text }] : images;
}

function toMessage({ role, parts }: Message): OpenAI.ChatCompletionMessageParam {
  return role === "user" ? { role, content: toContent(parts) } : { role, content: textOf(parts) };
}

function toParams(request: ProviderRequest): OpenAI.ChatCompletionCreateParamsNonStreaming {
  const { model, maxTokens, schema, thinkingTokens, traits } = request;
  // A local server holds the model to the schema without ever showing it the schema.
  const shape = schema ? `\n\nReply with JSON of this shape: ${sketch(schema)}` : "";
  return {
    model,
    ...(OPENAI_REASONER.test(model) ? { max_completion_tokens: maxTokens } : { max_tokens: maxTokens }),
    ...traits.thinkingFields?.(thinkingTokens > 0),
    ...(traits.isHome && thinkingTokens === 0 && { temperature: HOME_TEMPERATURE }),
    ...(schema && {
      response_format: {
        type: "json_schema",
        json_schema: { name: "reply", schema: traits.isHome ? schema : forHosted(schema), strict: true },
      },
    }),
    messages: [{ role: "system", content: request.system.text + shape }, ...messagesOf(request).map(toMessage)],
  };
}

function toReply({ choices: [{ message, finish_reason: finish }], usage }: z.infer<typeof Completion>): Reply {
  const text = message.content ?? "";
  if (message.refusal || finish === "content_filter") return { outcome: "refused", text, usage };
  if (finish === "length") return { outcome: "invalid", cause: "cut short", text, usage };
  return { outcome: "answered", text, usage };
}

function showsThinking({ choices: [{ message }] }: z.infer<typeof Completion>): boolean {
  return Boolean(message.reasoning || message.reasoning_content || message.content?.includes("<think>"));
}

export function openAiProvider(settings: ProviderSettings): Provider {
  const client = openAiClient(settings);
  const home = new HomeServer(settings);
  /** Where a server cannot be asked, its replies show which models need room to think. */
  const seenThinking = new Set<string>();
  return {
    async traits(model, stop) {
      if (OPENAI_REASONER.test(model)) {
        const thinkingFields = (isOn: boolean): object => ({ reasoning_effort: isOn ? "medium" : "low" });
        return model.includes("-chat") ? HOSTED : { ...HOSTED, thinks: "always", thinkingFields };
      }
      const traits = (await home.traits(model, stop)) ?? HOSTED;
      return traits.thinks === "never" && seenThinking.has(model) ? { ...traits, thinks: "always" } : traits;
    },
    async send(request) {
      const { signal } = request;
      try {
        const completion = Completion.parse(await client.chat.completions.create(toParams(request), { signal }));
        if (showsThinking(completion)) seenThinking.add(request.model);
        return toReply(completion);
      } catch (error) {
        return readError(OpenAI, error, { signal, apiKey: settings.apiKey, prompt: request });
      }
    },
    probe: (model, signal) => probeServer(client, model, signal),
  };
}
