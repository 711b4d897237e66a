import type { Language } from "../../domain/language.ts";
import { readAlgebra } from "./kinds/algebra.ts";
import { readCalculation } from "./kinds/arithmetic.ts";
import { readEquation } from "./kinds/equations.ts";
import { readList } from "./kinds/lists.ts";
import { readMeasures } from "./kinds/measures.ts";
import { readProportion } from "./kinds/proportion.ts";
import { readRounding } from "./kinds/rounding.ts";
import { readShape } from "./kinds/shapes.ts";
import type { Solved } from "./problem.ts";
import type { Question, Reading } from "./task.ts";
import { plainWording, questionIn } from "./wording.ts";

/** Where two could read the same words, the earlier wins: 5p + 3p is money, and 12:18 a ratio. */
const READERS = [
  readProportion,
  readCalculation,
  readMeasures,
  readRounding,
  readAlgebra,
  readEquation,
  readList,
  readShape,
];
const LONGEST_PROBLEM = 240;

/** Solves text that is one problem and nothing more. Null unless the answer is certain. */
export function solve(text: string): Solved | null {
  const reading = readProblem(text);
  return reading && solvedFrom(reading);
}

/** A problem as it is shown to a child who writes in this language. One that code cannot read stays as it is. */
export function problemIn(problem: string, language: Language): string {
  return readProblem(problem)?.statement[language] ?? problem;
}

export function readProblem(text: string): Reading | null {
  return text.length > 2 * LONGEST_PROBLEM ? null : readWording(plainWording(text));
}

export function readWording(wording: string): Reading | null {
  const question = wording.length > LONGEST_PROBLEM ? null : questionIn(wording);
  return question && readQuestion(question);
}

export function readQuestion(question: Question): Reading | null {
  for (const read of READERS) {
    const reading = read(question);
    if (reading) return reading;
  }
  return null;
}

export function solvedFrom({ statement, answer, topic }: Reading): Solved {
  // Answers are compared with what people type, so they use the keyboard's minus.
  return { problem: statement.en, answer: answer.replaceAll("−", "-"), topic };
}
