import type { QuizItem } from "../domain/problems.ts";

/** Where the talk with one child stands. Each message is read against it, and each reply leaves it changed. */
export interface Talk {
  /** The task last worked. It stays here once finished, so that a late answer or a "why?" still finds it. */
  inHand: string | null;
  /** Tasks to come back to, the next first: one that was interrupted, or the other mistakes on a sheet. */
  waiting: string[];
  asked: Asked | null;
  quiz: Quiz | null;
  /** What the last quiz was on, for "test me again". */
  lastQuiz: QuizTopic | null;
  /** Handed in, and not yet part of a task. */
  material: { text: string; at: string } | null;
  /** Code's verdict on what they last sent for the task in hand. */
  mark: string | null;
  /** Words that set no task by themselves, and may be the start of one: "how do you find the area of a circle". */
  opening: string | null;
  /** The last reply's words, so that the next is never the same. */
  lastReply: string;
  at: string | null;
}

/** The question on the table, and what would answer it. */
export type Asked =
  /** A step of the lesson for the task in hand. */
  | { kind: "step"; stepId: string }
  /** The task's own answer. */
  | { kind: "answer" }
  /**
   * A question in a model's words, a sum from the child's own working, or one with no set answer. `isSure` says that
   * code has verified `expects`.
   */
  | { kind: "open"; question: string; expects: string | null; isSure: boolean; isOwnSum?: boolean }
  /** Which task comes next. */
  | { kind: "which"; taskIds: string[] }
  /** Whether they would like a fresh problem: one like the task in hand, or on a topic, which `shown` was an example of. */
  | { kind: "another"; topic: string | null; shown?: string }
  /** What they meant by their last message. `before` was on the table when they sent it. */
  | { kind: "meaning"; text: string; between: [Meaning, Meaning]; before: Asked | null }
  /** Whether a page was read rightly, before its answers are marked. */
  | { kind: "reading"; claims: { taskId: string; claimed: string | null }[] }
  /** Nothing: the buddy has said that it cannot help with this. */
  | { kind: "nothing" };

export const MEANINGS = ["answer", "step", "working", "new"] as const;
export type Meaning = (typeof MEANINGS)[number];

/** A list of tasks, asked one at a time. */
export interface Quiz {
  id: string;
  /** The task that holds the question being asked. */
  taskId: string;
  /** The arguments of the button that starts another like it. */
  again: string | null;
  /** The words for a maths topic. Its questions are made one at a time, so that they can get easier. */
  maths: string | null;
  waiting: QuizItem[];
  length: number;
  /** `missedWord` is a word from a list that took more than one try. */
  finished: { prompt: string; right: boolean; missedWord?: string }[];
}

export interface QuizTopic {
  topic: string;
  /** The child's own, if the questions came from those. */
  notes?: string;
  /** The questions that a model has written on it so far. */
  asked: string[];
  at: string;
}

export type QuizPlan = Omit<Quiz, "taskId"> & { on?: Omit<QuizTopic, "at"> };

export const NEW_TALK: Talk = {
  inHand: null,
  waiting: [],
  asked: null,
  quiz: null,
  lastQuiz: null,
  material: null,
  mark: null,
  opening: null,
  lastReply: "",
  at: null,
};
