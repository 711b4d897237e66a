import { SECOND } from "../../domain/clock.ts";
import type { Problem, Try } from "../../domain/problems.ts";
import { findProblems } from "../../maths/find.ts";
import type { Lesson } from "../../maths/lesson.ts";
import { mark, sameValue } from "../../maths/mark.ts";

/** After this many misses close together, no more are marked until the child has paused. */
const QUICK_MISSES = 3;
const QUICK_MS = 90 * SECOND;
const PAUSE_MS = 45 * SECOND;
/** A number this many times too large or too small, and no known slip, is a stab in the dark. */
const WILD_FACTOR = 10;
const LONGEST_TRY = 200;

/** Code's verdict on what the child offered. */
export type Attempt =
  | { verdict: "right" | "wrong_form"; given: string }
  /** A right step on the way. `next` is the lesson's follow-up, if it has one. */
  | { verdict: "step"; given: string; next: string | null; real: boolean }
  | { verdict: "wrong"; given: string; slip: string | null; real: boolean }
  | { verdict: "unsure"; given: string; real: boolean }
  | { verdict: "guess_list"; given: string; real: false }
  | { verdict: "too_fast" };

export interface Marking {
  problem: Problem;
  lesson: Lesson | null;
  /** The buddy's last reply on this problem, which may have asked a smaller question. */
  lastReply: string | null;
  /** Open problems with the same answer: rewording a problem buys no more guesses. */
  twins: Problem[];
  /** Whether a model took the message for an attempt. */
  labelledAttempt: boolean;
  now: Date;
}

function isGuessing({ problem, twins, now }: Marking): boolean {
  const ages = [problem, ...twins]
    .flatMap(({ tries }) => tries)
    .filter(({ step }) => !step)
    .map(({ at }) => now.getTime() - Date.parse(at));
  const quick = ages.filter((age) => age < QUICK_MS + PAUSE_MS);
  return quick.length >= QUICK_MISSES && Math.min(...ages) < PAUSE_MS;
}

function isWild(given: string, answer: string): boolean {
  const ratio = Math.abs(Number(given) / Number.parseFloat(answer));
  return (
    Math.abs(Number(given) - Number.parseFloat(answer)) > WILD_FACTOR &&
    (ratio > WILD_FACTOR || ratio < 1 / WILD_FACTOR)
  );
}

function isNew(given: string, { tries }: Problem): boolean {
  return !tries.some((one) => one.given === given || sameValue(one.given, given));
}

/** Results on the way to the answer: the lesson's, a model's verified ones, and those of sums that the buddy just set. */
function stepFor(given: string, text: string, { problem, lesson, lastReply }: Marking): Attempt | null {
  const milestone = lesson?.milestones.find(({ value }) => sameValue(value, given) || sameValue(value, text));
  const sums = [...problem.steps, lastReply ?? ""].flatMap(findProblems);
  if (!milestone && !sums.some(({ answer }) => sameValue(answer, given))) return null;
  return { verdict: "step", given, next: milestone?.next ?? null, real: isNew(given, problem) };
}

/** Quick messages arrive as lines of one batch, so "150", "151", "152" is a list like any other. */
function isListOfGuesses(text: string, { statement, answer }: Problem): boolean {
  const lines = text.split("\n");
  const marks = lines.map((childAnswer) => mark({ problem: statement, answer: answer ?? "", childAnswer }));
  return lines.length > 1 && !text.includes("=") && marks.every((one) => "given" in one);
}

export function guessList(text: string): Attempt {
  return { verdict: "guess_list", given: text.slice(0, LONGEST_TRY).toWellFormed(), real: false };
}

/** The attempt as it is kept on its problem, if it is the kind that is kept. */
export function triesIn(attempt: Attempt | null, now: Date): Try[] {
  if (!attempt || !("real" in attempt)) return [];
  return [{ given: attempt.given, at: now.toISOString(), real: attempt.real, step: attempt.verdict === "step" }];
}

export function markAttempt(text: string, marking: Marking): Attempt | null {
  const { problem, lesson, labelledAttempt } = marking;
  const marked = mark({ problem: problem.statement, answer: problem.answer ?? "", childAnswer: text });
  if (marked.verdict === "guess_list" || (marked.verdict === "unsure" && isListOfGuesses(text, problem))) {
    return problem.answer === null ? null : guessList(text);
  }
  if (!("given" in marked)) {
    const offered = labelledAttempt || (marked.verdict === "unsure" && /\d/.test(text));
    const given = text.slice(0, LONGEST_TRY).toWellFormed();
    return offered
      ? (stepFor(given, text, marking) ?? { verdict: "unsure", given, real: isNew(given, problem) })
      : null;
  }

  const { verdict, given } = marked;
  // Decided before the verdict is looked at, so that being slowed down says nothing about the guess.
  if (isGuessing(marking)) return { verdict: "too_fast" };
  if (verdict !== "wrong") return { verdict, given };
  const step = stepFor(given, text, marking);
  if (step) return step;
  if (problem.solvedBy === "unverified") return { verdict: "unsure", given, real: isNew(given, problem) };
  const slip = lesson?.slips.find(({ value }) => sameValue(value, given))?.hint ?? null;
  const real = isNew(given, problem) && (slip !== null || !isWild(given, problem.answer ?? ""));
  return { verdict, given, slip, real };
}
