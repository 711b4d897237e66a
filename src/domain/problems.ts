import { DAY } from "./clock.ts";
import type { Subject } from "./people.ts";

/** The hint ladder, from the least help to the most. */
export const RUNGS = ["question", "nudge", "example", "explain"] as const;
export type Rung = (typeof RUNGS)[number];

/** An unfinished problem stops being guarded at this age. */
export const PROBLEM_LIFE_MS = 14 * DAY;

export interface Try {
  given: string;
  at: string;
  /** False for a step, a repeat or a wild guess, which earn no explanation. */
  real: boolean;
  /** True for a step on the way, which is no guess at the answer. */
  step: boolean;
}

export interface Problem {
  id: string;
  childId: string;
  statement: string;
  answer: string | null;
  steps: string[];
  /**
   * `unverified`: a model's answer whose working code could not confirm, so it is guarded but marks nobody wrong.
   * `open_ended`: an essay or opinion, with no one answer. `nobody`: not solved yet.
   */
  solvedBy: "code" | "model" | "unverified" | "open_ended" | "nobody";
  subject: Subject;
  /** One of the solver's topics, or a model's few words. */
  topic: string | null;
  /** Its number on a worksheet. */
  number: string | null;
  /** What its worksheet says above the questions: a text to read, say. */
  passage: string | null;
  /** The most help given so far. */
  rung: Rung | null;
  hints: string[];
  tries: Try[];
  /** A parent has allowed the explanation. */
  unlocked: boolean;
  openedAt: Date;
  workedAt: Date | null;
  closedAt: Date | null;
  closedAs: "solved" | "explained" | "parent" | null;
}

export function newProblem(
  known: Pick<Problem, "id" | "childId" | "statement" | "openedAt"> & Partial<Problem>,
): Problem {
  return {
    answer: null,
    steps: [],
    solvedBy: "nobody",
    subject: "maths",
    topic: null,
    number: null,
    passage: null,
    rung: null,
    hints: [],
    tries: [],
    unlocked: false,
    workedAt: null,
    closedAt: null,
    closedAs: null,
    ...known,
  };
}

export function realAttempts(problem: Problem): number {
  return problem.tries.filter(({ real }) => real).length;
}

/** They needed a worked example or more, or missed twice. */
export function wasHard(problem: Problem): boolean {
  return problem.rung === "example" || problem.rung === "explain" || realAttempts(problem) >= 2;
}
