import type { Problem } from "../domain/problems.ts";
import { findProblems } from "../subjects/find.ts";
import { withoutUnits } from "../subjects/maths/pieces.ts";
import type { Lesson, Step } from "../subjects/subject.ts";

// How far along its lesson a child has come, so that nothing is asked or hinted at twice.

/** Kept in `found` beside the steps. */
export const ROUTE = {
  /** The last line of their own algebra, from which the lesson goes on. */
  reached: "@reached",
  /** The written method that they are using. */
  way: "@way",
  /** They have set off by a way that no lesson knows. */
  own: "@own",
  /** A sum on the way that they could not do, which its own lesson breaks down. */
  within: "@within",
} as const;

/** A line of a lesson's working: what is done, and what it comes to. */
export interface Stage {
  doing: string;
  result: string;
}

const AMOUNT = /\d+(?:[./]\d+)*/g;
const DOING_AND_RESULT = /^(?:(.+?)(?::| →) (.+)|(.+?) [=≈] (?:.* [=≈] )?(.+?))\.?$/;

function amountsIn(text: string): string[] {
  return text.match(AMOUNT) ?? [];
}

/** "£4.50" and "4.5" are the same result, and so are two spellings of one line. */
function isSameResult(first: string, second: string): boolean {
  const valuesIn = (text: string): string =>
    amountsIn(text)
      .map((one) => Number(one) || one)
      .join();
  // The pair 2, 3 is not yet (x + 2)(x + 3).
  const [one, other] = [first, second].map((text) => /\(\d*[a-z]/.test(text));
  return one === other && valuesIn(first) !== "" && valuesIn(first) === valuesIn(second);
}

/** "42 − 8", and not "Take 7 from each side". */
export function isArithmetic(doing: string): boolean {
  const sum = withoutUnits(doing);
  return /^[\d£$€°.,/()²³^√ +−×÷-]+$/.test(sum) && /\d\S* [-+−×÷] |[²³^√]/.test(sum);
}

export function stagesOf(lesson: Lesson | null): Stage[] {
  // The first line is the rule and the last is the answer.
  return (lesson?.working.slice(1, -1) ?? []).flatMap((line) => {
    const [, told, equation, sum, value] = DOING_AND_RESULT.exec(line) ?? [];
    const [doing, result] = [told ?? sum, equation ?? value];
    return doing && result ? [{ doing, result }] : [];
  });
}

export function resultsFound({ found }: Problem): string[] {
  const notes: string[] = [ROUTE.way, ROUTE.own, ROUTE.within];
  return Object.entries(found).flatMap(([id, kept]) => (notes.includes(id) ? [] : [kept]));
}

function placeOf(stages: Stage[], result: string): number {
  return stages.findIndex((stage) => isSameResult(stage.result, result));
}

/** What is still to be done. A stage that they leapt over is left only if a later one needs its result. */
export function stagesLeft(lesson: Lesson | null, task: Problem): Stage[] {
  const stages = stagesOf(lesson);
  const done = resultsFound(task).map((result) => placeOf(stages, result));
  const furthest = Math.max(-1, ...done);
  const ahead = stages.slice(furthest + 1);
  const isNeeded = ({ result }: Stage): boolean => ahead.some(({ doing }) => amountsIn(doing).includes(result));
  return stages.filter((stage, place) => place > furthest || (!done.includes(place) && isNeeded(stage)));
}

/** What the child has still to be asked, in order. */
export function stepsLeft(lesson: Lesson | null, task: Problem): Step[] {
  const steps = lesson?.steps ?? [];
  const [stages, left] = [stagesOf(lesson), stagesLeft(lesson, task)];
  const isPassed = ({ id, answer }: Step): boolean =>
    id in task.found || (placeOf(stages, answer) >= 0 && placeOf(left, answer) < 0 && !isTwin(steps, answer));
  const furthest = steps.findLastIndex(isPassed);
  const isNeeded = ({ answer }: Step): boolean =>
    amountsIn(answer).length === 1 && placeOf(left, answer) >= 0 && !answer.includes("=");
  return steps.filter((step, place) => !step.isUnasked && (place > furthest || (!isPassed(step) && isNeeded(step))));
}

/** Two columns may come to the same, and finding one is not finding both. */
function isTwin(steps: Step[], answer: string): boolean {
  return steps.filter((step) => isSameResult(step.answer, answer)).length > 1;
}

export function isOnOwnRoute(lesson: Lesson | null, { found }: Problem): boolean {
  return ROUTE.own in found && !(ROUTE.reached in found) && !lesson?.steps.some(({ id }) => id in found);
}

/** The results in a model's key, each of which code has worked out for itself. */
export function keyResults({ steps }: Problem): string[] {
  return steps.flatMap((step) => findProblems(step)).map(({ answer }) => answer);
}

/** The results in a lesson's own working. One may be on the way even where no step could safely ask for it. */
export function workedResults(lesson: Lesson | null): string[] {
  return stagesOf(lesson).flatMap(({ result }) => (/^−?[\d./]+$/.test(result) ? [result] : []));
}
