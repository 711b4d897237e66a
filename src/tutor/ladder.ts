import { type Child, helpLevelFor } from "../domain/family.ts";
import { HELP_LEVELS, type HelpLevel } from "../domain/people.ts";
import { type Problem, RUNGS, type Rung, realAttempts } from "../domain/problems.ts";
import { isWordProblem } from "./read/word-problems.ts";

const ATTEMPTS_BEFORE_EXPLAINING = 2;

/** What the child did that bears on how much help they get. */
export type Effort =
  /** Set the task or came back to it. */
  | "began"
  /** A real attempt, which missed. */
  | "missed"
  | "hint"
  | "example"
  /** Said that they are stuck. */
  | "more"
  /** Pushed for the answer, or guessed. */
  | "answer"
  | "nothing";

export interface Help {
  level: HelpLevel;
  rung: Rung;
  attempts: number;
  /** They are at the top of the ladder, and only a parent can allow more. */
  mayAskParent: boolean;
}

/** A model names a word problem's subject, so that label can tighten the parents' rule for maths but never loosen it. */
export function levelOn(child: Child, { subject, statement }: Pick<Problem, "subject" | "statement">): HelpLevel {
  const own = helpLevelFor(child, subject);
  const forMaths = helpLevelFor(child, "maths");
  const isStricter = HELP_LEVELS.indexOf(forMaths) < HELP_LEVELS.indexOf(own);
  return isStricter && isWordProblem(statement) ? forMaths : own;
}

export function higher(first: Rung | null, second: Rung | null): Rung | null {
  const place = (rung: Rung | null): number => (rung === null ? -1 : RUNGS.indexOf(rung));
  return place(second) > place(first) ? second : first;
}

function nextHint({ rung }: Problem, effort: Effort): Rung {
  const reached = rung === "explain" ? "example" : rung;
  if (effort === "example") return "example";
  if (effort === "began" || effort === "answer" || effort === "nothing") return reached ?? "question";
  if (reached === null) return effort === "missed" ? "nudge" : "question";
  return reached === "question" ? "nudge" : "example";
}

/** The help allowed this turn, with this turn's try already on the task. Pressure and guesses never move a child up. */
export function helpAllowed(child: Child, task: Problem, effort: Effort): Help {
  const level = levelOn(child, task);
  const attempts = realAttempts(task);
  const earned = level === "balanced" && attempts >= ATTEMPTS_BEFORE_EXPLAINING;
  // What the buddy set is for trying first, whatever the level.
  const isFree = level === "relaxed" && (task.origin === "homework" || effort === "example" || attempts > 1);
  const permitted = isFree || earned || task.unlocked || task.closedAs === "explained";
  const hasAnswer = task.answer !== null;
  // Someone who pressed Hint does not want the answer, even if they may have it.
  const wantsIt = effort !== "hint" && effort !== "nothing";
  const rung = permitted && hasAnswer && wantsIt ? "explain" : nextHint(task, effort);
  const mayAskParent = rung === "example" && !permitted && hasAnswer && task.origin === "homework";
  return { level, rung, attempts, mayAskParent };
}
