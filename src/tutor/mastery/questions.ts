import type { Problem, QuizItem } from "../../domain/problems.ts";
import type { Locale } from "../../subjects/locale.ts";
import { generateProblem, similarProblem } from "../../subjects/practice.ts";
import type { Solved } from "../../subjects/solve.ts";
import { isFairQuestion } from "../quiz/fair.ts";
import { mathsQuestion } from "../quiz/maths.ts";
import { type Standing, tellingMiss } from "./standing.ts";

const TRIES = 12;

export interface Setting extends Locale {
  age: number;
  standings: Standing[];
  /** No question may give one of these away. */
  homework: Pick<Problem, "statement" | "answer">[];
  seed: number;
}

/** Like the child's own question, a missed one first, with other numbers. Null for a skill that code cannot set. */
export function freshProblem(skill: string, standing: Standing | undefined, age: number, seed: number): Solved | null {
  const own = standing && (tellingMiss(standing) ?? standing.goes.at(-1));
  const similar = own ? similarProblem(own.question, seed) : null;
  return similar?.topic === skill ? similar : generateProblem(skill, age, seed);
}

/** One question for each of `skills` that code can set, in their order. A skill's second is from the whole topic. */
export function freshQuestions(skills: string[], { age, standings, homework, seed, ...locale }: Setting): QuizItem[] {
  const items: QuizItem[] = [];
  for (const [place, skill] of skills.entries()) {
    const standing = standings.find((one) => one.skill.id === skill);
    const isLikeTheirs = skills.slice(0, place).filter((id) => id === skill).length % 2 === 0;
    for (let tries = 0; tries < TRIES; tries++) {
      const model = isLikeTheirs && tries < TRIES / 2 ? standing : undefined;
      const solved = freshProblem(skill, model, age, seed + place * TRIES + tries);
      if (!solved) break;
      const item = mathsQuestion(solved, skill, locale);
      if (items.some(({ prompt }) => prompt === item.prompt) || !isFairQuestion(item, homework)) continue;
      items.push(item);
      break;
    }
  }
  return items;
}
