import { LANGUAGES, type Language } from "../domain/language.ts";
import { plainWords } from "../domain/mentions.ts";
import { say } from "../domain/words.ts";

/** The language that a worry is written in, or null when its everyday words do not make that clear. */
export function writtenIn(messages: string[]): Language | null {
  const words = plainWords(messages.join(" "));
  const [first, second] = LANGUAGES.map((language) => {
    const everyday = new Set(plainWords(say(language, "heard-worry-everyday-words")));
    return { language, count: words.filter((word) => everyday.has(word)).length };
  }).sort((one, other) => other.count - one.count);
  return first && first.count > (second?.count ?? 0) ? first.language : null;
}
