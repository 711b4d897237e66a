import type { Card } from "../../../domain/cards.ts";
import type { Language } from "../../../domain/language.ts";

// The browser's own voice.

export const HAS_VOICE = "speechSynthesis" in window;

const SPELLING_RATE = 0.8;
const UNSPOKEN = /\p{Extended_Pictographic}/gu;
/** Read aloud, the outline of a spelling is a string of letters and "underscore". */
const OUTLINE = /^(?:\S )*_(?: \S)*$/gmu;

/** One on the device comes first, since the others send the words to the browser's maker. Then the reader's accent. */
function voiceFor(language: Language): SpeechSynthesisVoice | null {
  const fit = ({ localService, lang }: SpeechSynthesisVoice): number =>
    2 * Number(localService) + Number(lang === navigator.language);
  const voices = speechSynthesis.getVoices().filter(({ lang }) => lang.startsWith(language));
  return voices.sort((a, b) => fit(b) - fit(a))[0] ?? null;
}

function speak(text: string, language: Language, rate = 1): void {
  const utterance = new SpeechSynthesisUtterance(text);
  speechSynthesis.cancel();
  speechSynthesis.speak(Object.assign(utterance, { lang: language, voice: voiceFor(language), rate }));
}

export function saySpelling(spoken: string, language: Language): void {
  speak(spoken, language, SPELLING_RATE);
}

/** Says the spelling that a new message asks for, if it asks for one. */
export function dictate({ panels = [] }: Card, language: Language): void {
  const spoken = panels.find((panel) => panel.spoken)?.spoken;
  if (HAS_VOICE && spoken && !document.hidden) saySpelling(spoken, language);
}

/** A second press stops it. */
export function readAloud({ text, panels = [], picture }: Card, language: Language): void {
  if (speechSynthesis.speaking) {
    speechSynthesis.cancel();
    return;
  }
  const parts = [text, ...panels.flatMap((panel) => [panel.title, panel.text, panel.spoken]), picture?.description];
  speak(parts.filter(Boolean).join(".\n").replace(OUTLINE, "").replace(UNSPOKEN, ""), language);
}
