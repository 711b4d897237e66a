import type { QuizItem } from "../../domain/problems.ts";
import { plain, says, wordsBesides } from "../../tutor/hearing.ts";

const ASKS_FOR_MORE = ["heard-quiz-again", "heard-harder", "heard-easier"];

export type Level = "harder" | "easier";

/** "Again but harder ones" names no topic: it means the last one. */
export function meansAgain(topic: string): boolean {
  const left = wordsBesides(topic, ...ASKS_FOR_MORE, "heard-quiz-about", "heard-quiz-again-filler");
  return left.length === 0 && ASKS_FOR_MORE.some((id) => says(topic, id));
}

export function levelIn(words: string): Level | undefined {
  return (["harder", "easier"] as const).find((level) => says(words, `heard-${level}`));
}

/** Short notes hold only so many questions, so a repeat goes to the back and is not dropped. */
export function newFirst(questions: QuizItem[], asked: string[]): QuizItem[] {
  const known = new Set(asked.map(plain));
  const isRepeat = ({ prompt }: QuizItem): number => Number(known.has(plain(prompt)));
  return questions.toSorted((a, b) => isRepeat(a) - isRepeat(b));
}
