import type { Language } from "../../../domain/language.ts";
import type { ClientWords } from "../assets.ts";

const WORDS: ClientWords = await (await fetch("/assets/words.json")).json();

/** A message from client.ftl. */
export function say(language: Language, id: string, { name = "" } = {}): string {
  return (WORDS[language]?.[id] ?? id).replaceAll("{name}", () => name);
}
