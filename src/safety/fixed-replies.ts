import type { Language } from "../domain/language.ts";
import { type Phrase, phrase, worded } from "../domain/words.ts";

const FIXED_REPLIES = {
  heldBack: phrase("fixed-held-back"),
  declined: phrase("fixed-declined"),
  broken: phrase("fixed-broken"),
  tooLong: phrase("fixed-too-long"),
  tooFast: phrase("fixed-too-fast"),
  unreadable: phrase("fixed-unreadable"),
  notRun: phrase("fixed-not-run"),
  unknownCommand: phrase("fixed-unknown-command"),
  notForYou: phrase("fixed-not-for-you"),
  oldButton: phrase("fixed-old-button"),
  onlyAlerts: phrase("fixed-only-alerts"),
  stillAnAi: phrase("fixed-still-an-ai"),
} satisfies Record<string, Phrase>;

export type FixedReply = keyof typeof FIXED_REPLIES;

export function fixedReply(reply: FixedReply, language: Language): string {
  return worded(language, FIXED_REPLIES[reply]);
}
