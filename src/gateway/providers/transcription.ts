import OpenAI, { toFile } from "openai";
import { z } from "zod";
import type { ProviderSettings } from "../settings.ts";
import { AUDIO_TOKENS_A_SECOND, audioSize, estimateTokens } from "../tokens.ts";
import { readError } from "./failures.ts";
import { openAiClient, probeServer } from "./openai-client.ts";
import { HOSTED, NO_USAGE, type Provider, type ProviderRequest, type Reply, TokenCount } from "./provider.ts";

/** Servers tell the format from the file's name. Any other ends as its media type does. */
const EXTENSIONS: Record<string, string> = { mpeg: "mp3", mp4: "m4a", opus: "ogg", wave: "wav" };
const SUBTYPE = /\/(?:x-)?(\w+)/;

const TokensIn = z.union([
  z.object({ input_tokens: TokenCount }).transform((usage) => usage.input_tokens),
  z
    .object({ seconds: z.number().min(0).max(86_400) })
    .transform(({ seconds }) => Math.ceil(seconds * AUDIO_TOKENS_A_SECOND)),
]);
const Transcript = z.object({ text: z.string(), usage: TokensIn.nullable().catch(null) });

async function transcribe(client: OpenAI, { parts, model, maxTokens, signal }: ProviderRequest): Promise<Reply> {
  const voice = parts.find((part) => "audio" in part);
  if (!voice) return { outcome: "invalid", cause: "no audio", usage: NO_USAGE };
  const subtype = voice.mediaType.match(SUBTYPE)?.[1] ?? "ogg";
  const file = await toFile(voice.audio, `voice.${EXTENSIONS[subtype] ?? subtype}`, { type: voice.mediaType });
  const { text, usage: reported } = Transcript.parse(
    await client.audio.transcriptions.create({ file, model }, { signal }),
  );
  const usage = { ...NO_USAGE, tokensIn: reported ?? audioSize(voice.audio).likely, tokensOut: estimateTokens(text) };
  // This endpoint takes no output cap, so the envelope's is applied afterwards.
  if (usage.tokensOut > maxTokens) return { outcome: "invalid", cause: "too long", usage };
  return { outcome: "answered", text, usage };
}

export function transcriptionProvider(settings: ProviderSettings): Provider {
  const client = openAiClient(settings);
  return {
    traits: async () => HOSTED,
    send: (request) =>
      transcribe(client, request).catch((error) => readError(OpenAI, error, { ...settings, signal: request.signal })),
    probe: (model, signal) => probeServer(client, model, signal),
  };
}
