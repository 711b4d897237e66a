import type { HelpLevel, Subject } from "./people.ts";
import type { Rung } from "./problems.ts";
import type { Wording } from "./words.ts";
import type { WorryLevel } from "./worries.ts";

/** The structured thinking behind one reply, as parents see it. */
export interface TurnDetail {
  labels?: { wants: string; pressure: boolean; subject: Subject; worry: WorryLevel; by: "code" | "code and model" };
  decision?: {
    /** What code decided, in a parent's words. */
    summary: Wording;
    level?: HelpLevel;
    rung?: Rung;
    /** Code's verdict on the child's attempt. */
    verdict?: string;
    attempts?: number;
  };
  /** How a quiz question ended, if this turn ended one. */
  quizResult?: { topic: string; recall: "missed" | "helped" | "known" };
  /** It stays in view even if a worry about home follows it. */
  plainSchoolwork?: boolean;
  /** The ids of the tasks in a list or a sheet that it set. */
  listed?: string[];
  writtenBy?: "model" | "built-in tutor" | "fixed reply";
  toolCalls?: { name: string; refused: string | null }[];
  /** Drafts that the child never saw. `fault` marks a check that failed to answer: nobody did anything wrong. */
  blocked?: { draft: string; reason: Wording; fault: boolean }[];
}

export const FEEDBACK_CHIPS = ["too_hard", "not_what_i_asked", "felt_weird"] as const;
export type FeedbackChip = (typeof FEEDBACK_CHIPS)[number];
