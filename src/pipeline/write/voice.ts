import type { Card, VoiceNote } from "../../domain/cards.ts";
import { describeError } from "../../domain/log.ts";
import { voiceNoteOf } from "../../workers/speech/job.ts";
import type { Occasion } from "../record.ts";

/** Says the spelling that a card asks for. The web chat has the browser's voice, and the outline serves with none. */
export async function voiceNoteFor(
  { panels = [] }: Card,
  { ctx, address, language }: Pick<Occasion, "ctx" | "address" | "language">,
): Promise<VoiceNote | undefined> {
  const spoken = panels.find((panel) => panel.spoken)?.spoken;
  if (!spoken || address.channel === "web") return undefined;
  try {
    return (await voiceNoteOf(spoken, language)) ?? undefined;
  } catch (error) {
    ctx.log.warn(describeError(error), "a spelling could not be spoken, so it went without a voice note");
    return undefined;
  }
}
