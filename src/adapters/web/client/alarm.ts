import type { Language } from "../../../domain/language.ts";
import { type ChatApi, type Message, newId } from "./api.ts";
import { displayReporter } from "./displayed.ts";
import { button, el } from "./dom.ts";
import { say } from "./words.ts";

const RING_EVERY_MS = 15_000;
const NOTES_HZ = [880, 660, 880, 660];
const NOTE_SECONDS = 0.2;

export interface Alarm {
  element: HTMLElement;
  /** Stands for the page's title while an urgent alert waits. */
  title(): string | null;
  /** Takes every message of the reader's own chat, new or changed. */
  notice(message: Pick<Message, "id" | "card">): void;
}

/** Browsers allow sound only once the page has been touched, so the first touch makes ready for it. */
function createRinger(): () => void {
  let audio: AudioContext | undefined;
  const wake = (): void => {
    audio ??= new AudioContext();
    void audio.resume();
  };
  for (const touch of ["pointerup", "keydown"]) addEventListener(touch, wake, { once: true });

  return () => {
    if (!audio) return;
    const tone = new OscillatorNode(audio, { type: "triangle" });
    const now = audio.currentTime;
    for (const [index, hz] of NOTES_HZ.entries()) tone.frequency.setValueAtTime(hz, now + index * NOTE_SECONDS);
    tone.connect(audio.destination);
    tone.start();
    tone.stop(now + NOTES_HZ.length * NOTE_SECONDS);
    navigator.vibrate?.([300, 100, 300]);
  };
}

/** An urgent alert covers the top of the page and rings, whichever chat is in view, until it has been seen. */
export function createAlarm(api: ChatApi, language: Language, onChange: () => void): Alarm {
  const element = el("section", { class: "alarm", role: "alert", hidden: true });
  const waiting = new Map<string, Message["card"]>();
  const reportDisplayed = displayReporter(api, () => {});
  const ring = createRinger();
  let ringing: number | undefined;

  /** The server then changes the alert's card, which ends the alarm. One with no button was never stored. */
  async function acknowledge(id: string, card: Message["card"]): Promise<void> {
    const seen = card.buttons?.[0]?.[0];
    if (seen) await api.press(newId(), id, seen.id);
    else notice({ id, card: { text: "" } });
  }

  function draw(): void {
    const latest = [...waiting].at(-1);
    element.hidden = !latest;
    clearInterval(ringing);
    onChange();
    if (!latest) return;
    const [id, card] = latest;
    const seen = button({ click: () => acknowledge(id, card) }, say(language, "client-alarm-seen"));
    const [heading, ...paragraphs] = card.text.split("\n\n");
    const words = el("p", { class: "alarm-text", "data-id": id }, paragraphs.join("\n\n"));
    element.replaceChildren(el("strong", { class: "alarm-heading" }, heading), words, seen);
    reportDisplayed(words);
    ring();
    ringing = window.setInterval(ring, RING_EVERY_MS);
  }

  function notice({ id, card }: Pick<Message, "id" | "card">): void {
    if (waiting.has(id) === Boolean(card.isAlarm)) return;
    if (card.isAlarm) waiting.set(id, card);
    else waiting.delete(id);
    draw();
  }

  return { element, notice, title: () => (waiting.size > 0 ? say(language, "client-alarm-title") : null) };
}
