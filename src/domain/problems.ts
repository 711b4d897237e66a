import { DAY } from "./clock.ts";
import type { Subject } from "./people.ts";
import { NEW_WRITING, type Writing } from "./writing.ts";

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
  /** Words that go part of the way to an answer in words. */
  partly?: boolean;
  /** The id of the known slip behind it. */
  slip?: string;
}

/** A quiz question. It holds everything that may be said about it, so no model is needed once it has been made. */
export interface QuizItem {
  kind: "maths" | "knowledge" | "spelling" | "vocabulary";
  /** Where it came from: `maths:TOPIC`, `list:ID` or `topic:WORDS`. */
  source: string;
  /** Known for a question that a model wrote. */
  subject?: Subject;
  prompt: string;
  answer: string;
  /** Other words on the list that mean the same. */
  alsoRight?: string[];
  /** The letters that a spelling's outline leaves out, in order. */
  gaps?: string;
  /** What a channel with a voice says, and never shows. */
  spoken?: string;
  /** From a list that the child added, so it holds nothing but their own words. */
  isOwn?: boolean;
  /** Empty when the answer must be typed. */
  choices: string[];
  hints: string[];
  /** What Show me may teach, best first. */
  examples: string[];
  /** Shown once the question is over. */
  explanation: string | null;
}

/** One task: a homework question, a piece of writing, a quiz question or one set for practice. */
export interface Problem {
  id: string;
  childId: string;
  /** Only homework is guarded once it is out of hand, and listed for parents. */
  origin: "homework" | "practice" | "quiz";
  statement: string;
  answer: string | null;
  /** A model's working. */
  steps: string[];
  /** What an answer in words must say. Empty when the answer is a number or a name. */
  points: string[];
  item: QuizItem | null;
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
  /** What the child handed in with it, word for word: a passage, a brief, notes. */
  passage: string | null;
  /** Set for a piece of writing. */
  writing: Writing | null;
  /** The most help given so far. */
  rung: Rung | null;
  hints: string[];
  /** The child's right replies on the way, by step id. */
  found: Record<string, string>;
  tries: Try[];
  /** A parent has allowed the explanation. */
  unlocked: boolean;
  openedAt: Date;
  workedAt: Date | null;
  closedAt: Date | null;
  /** `left` is a quiz question that was dropped without its answer. */
  closedAs: "solved" | "explained" | "parent" | "left" | null;
}

export function newProblem(
  known: Pick<Problem, "id" | "childId" | "statement" | "openedAt"> & Partial<Problem>,
): Problem {
  return {
    origin: "homework",
    answer: null,
    steps: [],
    points: [],
    item: null,
    solvedBy: "nobody",
    subject: "maths",
    topic: null,
    number: null,
    passage: null,
    writing: known.solvedBy === "open_ended" ? NEW_WRITING : null,
    rung: null,
    hints: [],
    found: {},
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
