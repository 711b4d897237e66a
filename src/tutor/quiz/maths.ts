import type { QuizItem } from "../../domain/problems.ts";
import type { Locale } from "../../subjects/locale.ts";
import { isSmallWord } from "../../subjects/maths/answers/words.ts";
import { isProblemWord } from "../../subjects/maths/phrases.ts";
import { generateFromWords } from "../../subjects/practice.ts";
import { problemIn, type Solved } from "../../subjects/solve.ts";
import { topicFromWords, topicsForAge } from "../../subjects/topics.ts";
import { wordsBesides } from "../hearing.ts";
import { openHomework, type Scene, seedOf } from "../scene.ts";
import { isFairQuestion } from "./fair.ts";

export const QUIZ_LENGTH = 5;
const TRIES = 40;
const YEARS_EASIER = 2;
const YOUNGEST = 5;
const MOST_WANTED = ["times-tables", "fractions", "percentages", "equations", "algebra"];

export function mathsSource(topic: string): string {
  return `maths:${topic}`;
}

/** A problem as a quiz asks it. `topic` is what its result is kept under. */
export function mathsQuestion(
  { problem, answer }: Solved,
  topic: string,
  { language, country = null }: Locale,
): QuizItem {
  const prompt = problemIn(problem, language, country);
  return {
    prompt,
    answer,
    kind: "maths",
    source: mathsSource(topic),
    choices: [],
    hints: [],
    examples: [],
    explanation: null,
  };
}

function isMathsWord(word: string): boolean {
  return /^\d/.test(word) || [word, word.replace(/s$/, "")].some((form) => isSmallWord(form) || isProblemWord(form));
}

/** "Powers of ten" is maths and "the great powers" is not: a word with two meanings needs maths words around it. */
export function namesMaths(words: string, age: number): boolean {
  const isMaths = (text: string): boolean => generateFromWords(text, age, 0) !== null;
  const others = wordsBesides(words, "heard-two-meanings").join(" ");
  return isMaths(words) && (isMaths(others) || wordsBesides(others, "heard-quiz-qualifier").every(isMathsWord));
}

/** The ids of the topics for a child's age, those that children ask for most coming first. */
export function topicsToOffer(age: number): string[] {
  const ids = topicsForAge(age).map(({ id }) => id);
  return [...new Set([...MOST_WANTED.filter((id) => ids.includes(id)), ...ids])];
}

/** Null when every question that came up had been asked, or was too close to open homework. */
export function mathsItem(scene: Scene, words: string, askedAlready: string[]): QuizItem | null {
  const age = Math.max(YOUNGEST, scene.child.age - YEARS_EASIER * scene.ease);
  for (let tries = 0; tries < TRIES; tries++) {
    const solved = generateFromWords(words, age, seedOf(scene.turnId) + tries);
    const item = solved && mathsQuestion(solved, topicFromWords(words)?.id ?? solved.topic, scene);
    if (item && !askedAlready.includes(item.prompt) && isFairQuestion(item, openHomework(scene))) return item;
  }
  return null;
}
