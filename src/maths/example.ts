import { similarProblem } from "./generate.ts";
import { type Learner, lessonFor } from "./lesson.ts";
import { Secret } from "./lessons/secret.ts";
import type { Solved } from "./problem.ts";
import { problemIn, readProblem } from "./solve.ts";

export interface WorkedExample {
  problem: string;
  steps: string[];
}

const MOST_TRIES = 30;

/** A similar problem worked in full, with the original's answer nowhere in it. Null if there is none. */
export function workedExample(solved: Solved, learner: Learner, seed: number): WorkedExample | null {
  const reading = readProblem(solved.problem);
  if (!reading) return null;
  const secret = new Secret(reading);
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const similar = similarProblem(solved, seed * MOST_TRIES + tries);
    if (!similar) return null;
    const example = { problem: problemIn(similar.problem, learner.language), steps: lessonFor(similar, learner).steps };
    if (![example.problem, ...example.steps].some((text) => secret.isIn(text))) return example;
  }
  return null;
}
