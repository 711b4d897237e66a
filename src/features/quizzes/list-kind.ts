import type { ListEntry, ListKind, WordList } from "../../store/quizzes.ts";
import { plain, says } from "../../tutor/hearing.ts";
import { holdsPhrase } from "./text.ts";

/** A word alone, or with a sentence that uses it. */
export function isPlainSpelling({ word, clue }: ListEntry): boolean {
  return clue === null || (plain(clue) !== plain(word) && holdsPhrase(clue, word));
}

/** What a title or a row of column names says that a list is. */
export function kindNamed(text: string): ListKind | null {
  if (says(text, "heard-quiz-spellings")) return "spellings";
  return says(text, "heard-quiz-vocabulary") || says(text, "heard-list-language") ? "vocabulary" : null;
}

/** Null when it could be spellings with their meanings, or vocabulary. */
export function kindOf({ kind, title, entries }: Pick<WordList, "kind" | "title" | "entries">): ListKind | null {
  return entries.every(isPlainSpelling) ? "spellings" : (kind ?? kindNamed(title));
}
