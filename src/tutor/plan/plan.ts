import type { Button, Panel } from "../../domain/cards.ts";
import type { Problem, QuizItem, Rung } from "../../domain/problems.ts";
import type { Phrase } from "../../domain/words.ts";
import type { Diagram } from "../../subjects/maths/diagram.ts";
import type { Help } from "../ladder.ts";
import type { Asked, Talk } from "../talk.ts";

/** What code has decided for one turn. A reply is a verdict, which is always code's, and then a way on. */
export interface Plan {
  /** In a parent's words. */
  summary: Phrase;
  /** Its name in the records, where that is not the tutor's. */
  skill: string | null;
  /** The task that the reply is about, with this turn's try on it. */
  task: Problem | null;
  /** Code's words on what the child sent. The first that gives nothing away is used; the last knows no answer. */
  verdicts: string[];
  /** What code found, for Show thinking. Chosen in the same way. */
  findings: string[];
  /** The built-in tutor's ways on, best first. The last is fixed. */
  offers: Offer[];
  /** Set when a model may write the way on instead. */
  coaching: Coaching | null;
  /** Cards of the child's own words, or of a quiz question, that go with either tutor's reply. */
  above: Panel[];
  below: Panel[];
  /** Tasks whose answers this reply may give. */
  released: Problem[];
  /** Other tasks to keep. */
  changed: Problem[];
  talk: Partial<Talk>;
  help: Help | null;
  /** Code's verdict, for the records. */
  mark: string | null;
  result: QuizResult | null;
}

/** One way on. */
export interface Offer {
  text: string;
  /** Its words know no answer, so only its panels need checking. */
  isFixed?: boolean;
  /** Only for when the question before it would give an answer away. */
  isStandby?: boolean;
  panels?: Panel[];
  diagram?: Diagram | null;
  buttons: Button[][];
  asked: Asked | null;
  /** The rung that the task reaches if this is sent. */
  gives?: Rung;
  /** Kept on the task, so that it is not given twice. */
  hint?: string;
  /** All of it that a model had a hand in. */
  modelWrote?: string;
  /** The message that says why, for Show thinking. */
  why: string;
}

/** Named in the tutor model's prompt, and explained once in its instructions. */
export type Note = "pressure" | "too_hard" | "was_hard" | "open_ended" | "question_about_work" | "material_only";

/** What a tutor model may be told. */
export interface Coaching {
  help: Rung | "general" | "writing";
  /** Verified teaching points. Below `explain`, any that would give the answer away is dropped before it is sent. */
  steps: string[];
  /** Code's verdict on what the child sent. */
  marking: string | null;
  notes: Note[];
  /** Code's verified example or working, to go under the model's words. */
  panel: Panel | null;
  mayPropose: boolean;
  /** What stands if the model's words are sent: all but the words and the question asked. */
  offer: Offer;
}

export interface QuizResult {
  item: QuizItem;
  recall: "missed" | "helped" | "known";
}

export function planOf(summary: Phrase, known: Partial<Plan>): Plan {
  return {
    summary,
    skill: null,
    task: null,
    verdicts: [],
    findings: [],
    offers: [],
    coaching: null,
    above: [],
    below: [],
    released: [],
    changed: [],
    talk: {},
    help: null,
    mark: null,
    result: null,
    ...known,
  };
}

export function coachingOf(help: Coaching["help"], offer: Offer, known: Partial<Coaching> = {}): Coaching {
  return { help, steps: [], marking: null, notes: [], panel: null, mayPropose: false, offer, ...known };
}

export function fixed(text: string, why: string, known: Partial<Offer> = {}): Offer {
  return { text, isFixed: true, buttons: [], asked: null, why, ...known };
}

/** Giving back an answer that was explained is not solving it, so the first reason stands. */
export function closed(task: Problem, closedAs: NonNullable<Problem["closedAs"]>, now: Date): Problem {
  return { ...task, closedAt: task.closedAt ?? now, closedAs: task.closedAs ?? closedAs };
}

export function sentences(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(" ");
}
