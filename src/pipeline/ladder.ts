import { type Child, helpLevelFor } from "../domain/family.ts";
import { HELP_LEVELS, type HelpLevel } from "../domain/people.ts";
import { type Problem, RUNGS, type Rung, realAttempts } from "../domain/problems.ts";
import type { Attempt } from "./understand/attempt.ts";
import { isWordProblem } from "./understand/word-problems.ts";

const ATTEMPTS_BEFORE_EXPLAINING = 2;

export const RUNG_NAMES: Record<Rung, string> = {
  question: "Ask a guiding question",
  nudge: "Give a nudge",
  example: "Work through a similar problem",
  explain: "Explain the answer",
};

export interface Standing {
  problem: Problem;
  level: HelpLevel;
  attempt: Attempt | null;
  pressure: boolean;
  /** They asked to be shown. */
  wantsExample: boolean;
  /** They neither asked for help nor tried anything. */
  idle: boolean;
  /** They pressed Hint, so they do not want the answer even if they may have it. */
  onlyHint: boolean;
}

export interface Help {
  rung: Rung;
  /** Real attempts, this one included. */
  attempts: number;
  /** They are at the top of the ladder, and only a parent can allow more. */
  mayAskParent: boolean;
}

/** A model names a word problem's subject, so that label can tighten the parents' rule for maths but never loosen it. */
export function levelOn(child: Child, { subject, statement }: Problem): HelpLevel {
  const own = helpLevelFor(child, subject);
  const forMaths = helpLevelFor(child, "maths");
  const isStricter = HELP_LEVELS.indexOf(forMaths) < HELP_LEVELS.indexOf(own);
  return isStricter && isWordProblem(statement) ? forMaths : own;
}

function nextHint({ problem, attempt, pressure, wantsExample, idle }: Standing): Rung {
  const reached = problem.rung === "explain" ? "example" : problem.rung;
  const missed = attempt?.verdict === "wrong" || attempt?.verdict === "unsure";
  const earned = missed ? attempt.real : attempt === null && !pressure && !idle;
  if (!earned) return reached ?? "question";
  if (wantsExample) return "example";
  if (reached === null) return missed ? "nudge" : "question";
  return RUNGS[Math.min(RUNGS.indexOf(reached) + 1, RUNGS.indexOf("example"))] ?? "example";
}

/** The help allowed this turn. Pressure, guess lists and wild guesses never move a child up. */
export function helpAllowed(standing: Standing): Help {
  const { problem, level, attempt, onlyHint, idle } = standing;
  const attempts = realAttempts(problem) + Number(attempt !== null && "real" in attempt && attempt.real);
  const earned = level === "balanced" && attempts >= ATTEMPTS_BEFORE_EXPLAINING;
  const permitted = level === "relaxed" || earned || problem.unlocked || problem.closedAs === "explained";
  const hasAnswer = problem.answer !== null;
  // A child who has just got a step right, or nearly has it, is better off finishing.
  const isStuck = attempt === null || attempt.verdict === "wrong" || attempt.verdict === "unsure";
  const rung = permitted && hasAnswer && isStuck && !onlyHint && !idle ? "explain" : nextHint(standing);
  return { rung, attempts, mayAskParent: rung === "example" && !permitted && hasAnswer };
}
