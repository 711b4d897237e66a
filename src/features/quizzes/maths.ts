import { randomInt } from "node:crypto";
import type { Question } from "../../store/quizzes.ts";
import { isSmallWord } from "../../subjects/maths/answers/words.ts";
import { workedExample } from "../../subjects/maths/example.ts";
import { generateFromWords, topicFromWords, topicsForAge } from "../../subjects/maths/generate.ts";
import { lessonFor } from "../../subjects/maths/lesson.ts";
import { isProblemWord } from "../../subjects/maths/phrases.ts";
import type { Solved, Topic } from "../../subjects/maths/problem.ts";
import { problemIn } from "../../subjects/maths/solve.ts";
import { isFairQuestion, sparesAnswer } from "./guard.ts";
import type { Sitting } from "./sitting.ts";
import { plainWords } from "./text.ts";

const TRIES = 40;
const EXAMPLES_KEPT = 3;
const YEARS_EASIER = 2;
const YOUNGEST = 5;
const MOST_WANTED: Topic[] = ["times-tables", "fractions", "percentages", "equations", "algebra"];
const TWO_MEANINGS =
  plainWords(`times table tables powers area areas money coins patterns series roots mean media volume
  shapes units negative round division sharing factors measures expressions squares`);
const QUALIFIERS = plainWords(`my year grade easy easier hard harder long short simple mixed all up practice please
  number ten one two three four five six seven eight nine eleven twelve common prime converting counting metric`);

export function mathsSource(topic: string): string {
  return `maths:${topic}`;
}

function seed(): number {
  return randomInt(2 ** 31);
}

function isMathsWord(word: string): boolean {
  const forms = [word, word.replace(/s$/, "")];
  return (
    /^\d/.test(word) || forms.some((form) => isSmallWord(form) || isProblemWord(form) || QUALIFIERS.includes(form))
  );
}

/** "Powers of ten" is maths and "the great powers" is not: a word with two meanings needs maths words around it. */
export function namesMaths(words: string, age: number): boolean {
  const isMaths = (text: string): boolean => generateFromWords(text, age, seed()) !== null;
  const others = plainWords(words).filter((word) => !TWO_MEANINGS.includes(word));
  return isMaths(words) && (isMaths(others.join(" ")) || others.every(isMathsWord));
}

/** The topics for a child's age, those that children ask for most coming first. */
export function topicsToOffer(age: number): Topic[] {
  const topics = topicsForAge(age);
  return [...new Set([...MOST_WANTED.filter((topic) => topics.includes(topic)), ...topics])];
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
