import type { Language } from "../domain/language.ts";
import type { Subject } from "../domain/people.ts";
import { worded } from "../domain/words.ts";
import { remembering } from "./maths/answers/passage.ts";
import { plainWording, questionIn } from "./maths/wording.ts";
import type { Exercise, Topic } from "./subject.ts";
import { TOPICS } from "./topics.ts";

/** Plain strings, safe to store. `solve(problem)` gives the same again. */
export interface Solved {
  /** One statement for every way of asking the same thing. `problemIn` translates it. */
  problem: string;
  answer: string;
  /** A topic's id. */
  topic: string;
  subject: Subject;
}

export interface Reading {
  topic: Topic;
  exercise: Exercise;
  solved: Solved;
}

const LONGEST_PROBLEM = 320;

/** Solves text that is one problem and nothing more. Null unless the answer is certain. */
export function solve(text: string): Solved | null {
  return readProblem(text)?.solved ?? null;
}

/** A problem as it is shown to a child who writes in this language. One that code cannot read stays as it is. */
export function problemIn(statement: string, language: Language): string {
  const reading = readProblem(statement);
  return reading ? worded(language, reading.exercise.statement) : statement;
}

/** One turn reads the same few problems many times. */
const remembered = remembering(64, (text) => ({ reading: readWording(plainWording(text)) }));

export function readProblem(text: string): Reading | null {
  return text.length > 2 * LONGEST_PROBLEM ? null : remembered(text).reading;
}

/** Reads text that is in plain wording already. */
export function readWording(wording: string): Reading | null {
  const question = wording.length > LONGEST_PROBLEM ? null : questionIn(wording);
  if (!question) return null;
  for (const topic of TOPICS) {
    const exercise = topic.read(question);
    if (!exercise) continue;
    const problem = worded("en", exercise.statement);
    const solved = { problem, answer: typed(exercise.answer), topic: topic.id, subject: topic.subject };
    return { topic, exercise, solved };
  }
  return null;
}

/** Answers are compared with what people type, so they use the keyboard's minus. */
export function typed(value: string): string {
  return value.replaceAll("−", "-");
}
