import type { Language } from "../domain/language.ts";
import { mentions } from "../domain/mentions.ts";
import { heard } from "../domain/words.ts";
import { holdsContactDetails } from "./topic-shapes.ts";
import { writtenIn } from "./worry-language.ts";

/**
 * Whether a child who tells their name, town or school is only describing themselves in a language that they are
 * learning. Redaction hides those, so there is nothing to refuse. No such exercise needs a real number or password.
 */
export function isLanguageHomework(text: string, own: Language | undefined): boolean {
  const written = writtenIn([text]);
  const isForeign = own ? written !== null && written !== own : written !== "en" && introduces(text);
  return (isForeign || mentions(text, heard("heard-language-lesson"))) && !holdsContactDetails(text);
}

function introduces(text: string): boolean {
  return mentions(text, heard("heard-introduction"));
}
