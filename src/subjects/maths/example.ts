import { diceFrom } from "../dice.ts";
import { type Learner, lessonFor } from "./lesson.ts";
import { Secret } from "./lessons/secret.ts";
import { problemsLike } from "./practice/similar.ts";
import type { Solved } from "./problem.ts";
import { readProblem, solvedFrom } from "./solve.ts";

export interface WorkedExample {
  problem: string;
  steps: string[];
}

const MOST_TRIES = 150;

/** A similar problem worked in full, with the original's answer nowhere in it. Null if there is none. */
export function workedExample(solved: Solved, learner: Learner, seed: number): WorkedExample | null {
  const reading = readProblem(solved.problem);
  if (!reading) return null;
  const secret = new Secret(reading);
  const backwards = /^\d*[1-9]\d*[1-9]$/.test(reading.answer) ? [...reading.answer].reverse().join("") : null;
  const hintsAtAnswer = (text: string): boolean =>
    secret.isIn(text) || text.split(/\D+/).some((digits) => digits === backwards);
  let tries = 0;
  for (const similar of problemsLike(reading, diceFrom(seed))) {
    const problem = similar.statement[learner.language];
    if (hintsAtAnswer(problem) || hintsAtAnswer(similar.answer)) continue;
    const { steps } = lessonFor(solvedFrom(similar), learner);
    if (!steps.some(hintsAtAnswer)) return { problem, steps };
    if (++tries === MOST_TRIES) break;
  }
  return null;
}
