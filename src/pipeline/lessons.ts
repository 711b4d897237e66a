import type { Language } from "../domain/language.ts";
import type { Problem } from "../domain/problems.ts";
import { type Lesson, lessonFor } from "../subjects/maths/lesson.ts";
import type { Solved } from "../subjects/maths/problem.ts";
import { solve } from "../subjects/maths/solve.ts";

/** Null for a problem that only a model can solve. */
export function solvedOf(problem: Problem): Solved | null {
  return problem.solvedBy === "code" ? solve(problem.statement) : null;
}

export function lessonOf(problem: Problem, age: number, language: Language): Lesson | null {
  const solved = solvedOf(problem);
  return solved && lessonFor(solved, { age, language });
}
