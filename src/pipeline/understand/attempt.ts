import { SECOND } from "../../domain/clock.ts";
import type { Problem, Try } from "../../domain/problems.ts";
import { findProblems } from "../../subjects/maths/find.ts";
import type { Lesson } from "../../subjects/maths/lesson.ts";
import { type Mark, mark, sameValue } from "../../subjects/maths/mark.ts";
import { namesAnswer, saysFinal } from "./offer.ts";
import { asksForNumber, numbersIn, sentencesOf } from "./word-problems.ts";

/** After this many misses close together, no more are marked until the child has paused. */
const QUICK_MISSES = 3;
const QUICK_MS = 90 * SECOND;
const PAUSE_MS = 45 * SECOND;
/** A number this many times too large or too small, and no known slip, is a stab in the dark. */
const WILD_FACTOR = 10;
const ASIDE_FACTOR = 3;
const LONGEST_TRY = 200;

/** Code's verdict on what the child offered. */
export type Attempt =
  | { verdict: "right" | "wrong_form"; given: string }
  /** A right step on the way. `next` is the lesson's follow-up, if it has one. */
  | { verdict: "step"; given: string; next: string | null }
  /** Not the answer. An `aside` is more likely a reply to the buddy's last question than a try at it. */
  | { verdict: "wrong"; given: string; slip: string | null; real: boolean; aside: boolean }
  | { verdict: "unsure"; given: string; real: boolean }
  | { verdict: "guess_list"; given: string; real: false }
  | { verdict: "too_fast" };

export interface Marking {
  problem: Problem;
  lesson: Lesson | null;
  /** The buddy's last reply on this problem, which may have asked a smaller question. */
  lastReply: string | null;
  /** Open problems that share its answer: rewording a problem buys no more guesses. */
  kin: Problem[];
  /** Whether a model took the message for an attempt. */
  labelledAttempt: boolean;
  now: Date;
}

function isGuessing({ problem, kin, now }: Marking): boolean {
  const ages = [problem, ...kin]
    .flatMap(({ tries }) => tries)
    .filter(({ step }) => !step)
    .map(({ at }) => now.getTime() - Date.parse(at));
  const quick = ages.filter((age) => age < QUICK_MS + PAUSE_MS);
  return quick.length >= QUICK_MISSES && Math.min(...ages) < PAUSE_MS;
}

function isFarOff(given: string, answer: string | null, factor: number): boolean {
  const [offered, wanted] = [Number(given), Number.parseFloat(answer ?? "")];
  const ratio = Math.abs(offered / wanted);
  return Math.abs(offered - wanted) > WILD_FACTOR && (ratio > factor || ratio < 1 / factor);
}

/** "How many tens are in 23?" "2". Code cannot mark that, and must not count it as a miss. */
function isAside(given: string, text: string, { problem, lastReply }: Marking): boolean {
  const asked = sentencesOf(lastReply ?? "").filter((sentence) => sentence.includes("?"));
  if (asked.length === 0 || saysFinal(text)) return false;
  const isFar = asked.some(asksForNumber) && isFarOff(given, problem.answer, ASIDE_FACTOR);
  return isFar || numbersIn(problem.statement).includes(given);
}

function isNew(given: string, { tries }: Problem): boolean {
  return !tries.some((one) => one.given === given || sameValue(one.given, given));
}

/** "x = 4" and then "y = 3": an answer may come one part at a time. */
function markPart(part: string, { problem }: Marking): Attempt {
  const markOf = (childAnswer: string): Mark =>
    mark({ problem: problem.statement, answer: problem.answer ?? "", childAnswer });
  const before = problem.tries.filter(({ given }) => given !== part && "part" in markOf(given));
  const whole = [...new Set(before.map(({ given }) => given)), part].join(" and ");
  return markOf(whole).verdict === "right"
    ? { verdict: "right", given: whole }
    : { verdict: "step", given: part, next: null };
}

/** Results on the way to the answer: the lesson's, a model's verified ones, and those of sums that the buddy just set. */
function stepFor(given: string, text: string, { problem, lesson, lastReply }: Marking): Attempt | null {
  const milestone = lesson?.milestones.find(({ value }) => sameValue(value, given) || sameValue(value, text));
  const sums = [...problem.steps, lastReply ?? ""].flatMap(findProblems);
  if (!milestone && !sums.some(({ answer }) => sameValue(answer, given))) return null;
  return { verdict: "step", given, next: milestone?.next ?? null };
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
  const at = now.toISOString();
  if (attempt?.verdict === "step") return [{ given: attempt.given, at, real: false, step: true }];
  if (!attempt || !("real" in attempt)) return [];
  return [{ given: attempt.given, at, real: attempt.real, step: attempt.verdict === "wrong" && attempt.aside }];
}

export function markAttempt(text: string, marking: Marking): Attempt | null {
  const { problem, lesson, labelledAttempt } = marking;
  const marked = mark({ problem: problem.statement, answer: problem.answer ?? "", childAnswer: text });
  if (marked.verdict === "guess_list" || (marked.verdict === "unsure" && isListOfGuesses(text, problem))) {
    return problem.answer === null ? null : guessList(text);
  }
  if ("part" in marked && marked.part)
    return isGuessing(marking) ? { verdict: "too_fast" } : markPart(marked.part, marking);
  if (!("given" in marked)) {
    const isOffer = marked.verdict === "unsure";
    if (!labelledAttempt && !(isOffer && /\d/.test(text))) return null;
    const given = text.slice(0, LONGEST_TRY).toWellFormed();
    // A model's label alone makes no real attempt: "hmm" earns nothing.
    return stepFor(given, text, marking) ?? { verdict: "unsure", given, real: isOffer && isNew(given, problem) };
  }

  const { verdict, given } = marked;
  // Decided before the verdict is looked at, so that being slowed down says nothing about the guess.
  if (isGuessing(marking)) return { verdict: "too_fast" };
  if (verdict !== "wrong") return { verdict, given };
  const step = namesAnswer(text, problem.answer) ? null : stepFor(given, text, marking);
  if (step) return step;
  if (problem.solvedBy === "unverified") return { verdict: "unsure", given, real: isNew(given, problem) };
  const slip = lesson?.slips.find(({ value }) => sameValue(value, given))?.hint ?? null;
  const aside = slip === null && isAside(given, text, marking);
  const isFair = slip !== null || !(aside || isFarOff(given, problem.answer, WILD_FACTOR));
  return { verdict, given, slip, aside, real: isFair && isNew(given, problem) };
}
