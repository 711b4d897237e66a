import { phrase } from "../../domain/words.ts";
import { transcribe } from "../../skills/transcribe.ts";
import type * as ogg from "../../workers/ogg.ts";
import { inWorker } from "../../workers/pool.ts";
import { mayAsk } from "./feature.ts";
import type { Asking, Part } from "./part.ts";

const oggToWav = inWorker<typeof ogg.oggToWav>({
  module: new URL("../../workers/ogg.ts", import.meta.url),
  name: "oggToWav",
  seconds: 10,
  megabytes: 200,
});

/** Null if voice may, and can, be heard. It is asked before anything is fetched. */
export async function whyNotHeard({ ctx, family }: Asking): Promise<Part | null> {
  if (!ctx.models.canTranscribe) return { unread: phrase("unread-cannot-hear") };
  if (family.settings.voice) return null;
  const isAsked = await mayAsk(ctx, family, "voice");
  return isAsked ? { unread: phrase("unread-voice-asked"), wants: "voice" } : { unread: phrase("unread-voice-off") };
}

/** Voice notes from Telegram and Discord are Ogg Opus. Other audio would go with its tags, so it does not go. */
export async function hear({ ctx, caller }: Asking, bytes: Uint8Array): Promise<Part> {
  const answer = await ctx.models.call(transcribe, { audio: await oggToWav(bytes), mediaType: "audio/wav" }, caller);
  const spoken = answer.outcome === "answered" ? answer.output.trim() : "";
  return spoken ? { spoken } : { unread: phrase("unread-cannot-hear") };
}
