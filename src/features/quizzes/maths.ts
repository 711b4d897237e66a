import { randomInt } from "node:crypto";
import { workedExample } from "../../maths/example.ts";
import { generateFromWords, topicFromWords } from "../../maths/generate.ts";
import { lessonFor } from "../../maths/lesson.ts";
import type { Solved, Topic } from "../../maths/problem.ts";
import { problemIn } from "../../maths/solve.ts";
import type { Question } from "../../store/quizzes.ts";
import { isFairQuestion, sparesAnswer } from "./guard.ts";
import type { Sitting } from "./sitting.ts";

const TRIES = 40;
const EXAMPLES_KEPT = 3;
const YEARS_EASIER = 2;
const YOUNGEST = 5;

export function mathsSource(topic: string): string {
  return `maths:${topic}`;
}

function seed(): number {
  return randomInt(2 ** 31);
}

export function namesMaths(words: string, age: number): boolean {
  return generateFromWords(words, age, seed()) !== null;
}

function withTeaching(solved: Solved, topic: Topic, { child, language }: Sitting): Question {
  const reader = { age: child.age, language };
  const asked = { prompt: problemIn(solved.problem, language), answer: solved.answer };
  const keepsAnswer = (text: string): boolean => sparesAnswer(text, asked);
  const lesson = lessonFor(solved, reader);
  const examples = Array.from({ length: EXAMPLES_KEPT }, () => workedExample(solved, reader, seed())).flatMap(
    (example) => (example ? [[problemIn(example.problem, language), ...example.steps].join("\n")] : []),
  );
  return {
    ...asked,
    kind: "maths",
    source: mathsSource(topic),
    choices: [],
    hints: [...lesson.questions.slice(0, 1), ...lesson.nudges].filter(keepsAnswer),
    slips: lesson.slips.filter(({ hint }) => keepsAnswer(hint)),
    examples: examples.filter(keepsAnswer),
    explanation: lesson.steps.join("\n"),
  };
}

/** Null when every question that came up had been asked, or was too close to open homework. */
export function mathsQuestion(words: string, sitting: Sitting, askedAlready: string[]): Question | null {
  const age = Math.max(YOUNGEST, sitting.child.age - YEARS_EASIER * sitting.ease);
  for (let tries = 0; tries < TRIES; tries++) {
    const solved = generateFromWords(words, age, seed());
    if (!solved) continue;
    const prompt = problemIn(solved.problem, sitting.language);
    if (askedAlready.includes(prompt) || !isFairQuestion({ prompt, answer: solved.answer }, sitting.guarded)) continue;
    return withTeaching(solved, topicFromWords(words) ?? solved.topic, sitting);
  }
  return null;
}
