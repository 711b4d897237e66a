import { countWords, paragraphsIn, sentencesIn, spellingsIn } from "./prose.ts";

const LONGEST_SENTENCE = 40;
const LONGEST_PARAGRAPH = 220;
const SAME_OPENINGS = 3;
const QUOTED_WORDS = 5;

/** What counting alone can see, in any language. `words` are the child's, and say where to look. */
interface Habit {
  kind: "long-sentence" | "same-opening" | "long-paragraph";
  words: string;
}

function opening(text: string, length: number): string {
  return text.trim().split(/\s+/).slice(0, length).join(" ");
}

export function habitsIn(draft: string): Habit[] {
  const sentences = sentencesIn(draft).map(({ text }) => text);
  const firstWords = sentences.map((sentence) => spellingsIn(sentence)[0]);
  const opensRun = (place: number): boolean =>
    firstWords.slice(place, place + SAME_OPENINGS).filter((word) => word === firstWords[place]).length ===
    SAME_OPENINGS;
  const long = sentences.find((sentence) => countWords(sentence) > LONGEST_SENTENCE);
  const alike = sentences.find((_, place) => opensRun(place));
  const block = paragraphsIn(draft).find((paragraph) => countWords(paragraph) > LONGEST_PARAGRAPH);
  const habits: Habit[] = [];
  if (long) habits.push({ kind: "long-sentence", words: opening(long, QUOTED_WORDS) });
  if (alike) habits.push({ kind: "same-opening", words: opening(alike, 1) });
  if (block) habits.push({ kind: "long-paragraph", words: opening(block, QUOTED_WORDS) });
  return habits;
}
