import type { VoiceNote } from "../../domain/cards.ts";
import type { Language } from "../../domain/language.ts";
import { inWorker } from "../pool.ts";
import type * as flite from "./flite.ts";

const VOICE_LANGUAGE: Language = "en";
/** The voice knows no other letters, and would say "élève" as something else. */
const FOREIGN_LETTER = /(?![a-z])\p{L}/iu;
const UNSAYABLE = /[^ -~]+/g;

const speak = inWorker<typeof flite.speak>({
  module: new URL("./flite.ts", import.meta.url),
  name: "speak",
  seconds: 5,
  megabytes: 300,
});

/** Null for words that the voice cannot say. */
export async function voiceNoteOf(text: string, language: Language): Promise<VoiceNote | null> {
  if (language !== VOICE_LANGUAGE || FOREIGN_LETTER.test(text)) return null;
  return speak(text.replaceAll("’", "'").replace(UNSAYABLE, " "));
}
