import { LANGUAGES, type Language } from "../domain/language.ts";
import { say } from "../domain/words.ts";

function wordsOf(text: string): string[] {
  return (
    text
      .toLowerCase()
      .normalize("NFKD")
      .replace(/[\p{M}'’]/gu, "")
      .match(/\p{L}+/gu) ?? []
  );
}

/** The language that a worry is written in, or null when its everyday words do not make that clear. */
export function writtenIn(messages: string[]): Language | null {
  const words = wordsOf(messages.join(" "));
  const [first, second] = LANGUAGES.map((language) => {
    const everyday = new Set(wordsOf(say(language, "heard-worry-everyday-words")));
    return { language, count: words.filter((word) => everyday.has(word)).length };
  }).sort((one, other) => other.count - one.count);
  return first && first.count > (second?.count ?? 0) ? first.language : null;
}
