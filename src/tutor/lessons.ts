import type { Problem } from "../domain/problems.ts";
import { phraseOr, say, type Wording } from "../domain/words.ts";
import { findProblems } from "../subjects/find.ts";
import { answerIn, lessonFor } from "../subjects/lesson.ts";
import { inLocalNumbers, type Locale } from "../subjects/locale.ts";
import { problemIn } from "../subjects/solve.ts";
import type { Lesson, Step } from "../subjects/subject.ts";
import { numbersIn } from "./hearing.ts";
import type { Scene } from "./scene.ts";

/** Kept in `found`: the last line of the child's own route, from which the lesson goes on. */
export const REACHED = "@reached";
const LONGEST_SHOWN = 90;

type Reader = Pick<Scene, "child" | "language" | "country">;

/** Null for homework that only a model can solve. */
export function lessonOf({ child, language, country }: Reader, task: Problem): Lesson | null {
  const { statement, found, item, solvedBy } = task;
  if (item && item.kind !== "maths") {
    const finish = say(language, "tutor-your-go");
    const working = item.explanation ? [item.explanation] : [];
    return { steps: [], finish, hints: item.hints, rule: item.examples[0] ?? "", slips: [], working, diagram: null };
  }
  const pupil = { age: child.age, language, country, found };
  const lesson = solvedBy === "code" ? lessonFor(statement, pupil) : null;
  const onward = lesson && found[REACHED] ? lessonFor(found[REACHED], pupil) : null;
  return lesson && onward ? { ...onward, slips: [...lesson.slips, ...onward.slips], working: lesson.working } : lesson;
}

/** Finding 20 × 7 shows that 23 was split, and "4x = 16" that the bracket was opened. */
function isImpliedBy(later: Step, earlier: Step): boolean {
  const used = numbersIn(later.ask);
  return later.answer.includes("=") || numbersIn(earlier.answer).some((number) => used.includes(number));
}

/** What the child has still to do, in order. */
export function stepsLeft(lesson: Lesson | null, { found }: Problem): Step[] {
  const steps = lesson?.steps ?? [];
  const isDone = ({ id }: Step): boolean => id in found;
  return steps.filter(
    (step, place) =>
      !isDone(step) && !steps.slice(place + 1).some((later) => isDone(later) && isImpliedBy(later, step)),
  );
}

/** The results on the way in a model's key, each of which code has worked out for itself. */
export function keyResults({ steps }: Problem): string[] {
  return steps.flatMap((step) => findProblems(step)).map(({ answer }) => answer);
}

/** The results in a lesson's own working. One may be on the way even where no step could safely ask for it. */
export function workedResults(lesson: Lesson | null): string[] {
  const lines = lesson?.working.slice(0, -1) ?? [];
  return lines.flatMap((line) => /= (−?[\d./]+)\.?$/.exec(line)?.[1] ?? []);
}

export function shownStatement({ statement, solvedBy }: Problem, { language, country }: Locale): string {
  return solvedBy === "code" ? problemIn(statement, language, country ?? null) : statement;
}

export function shownAnswer(answer: string, locale: Locale): string {
  return inLocalNumbers(answerIn(answer, locale.language), locale);
}

export function slipName(id: string): Wording {
  return phraseOr(`slip-${id}`, id.replaceAll("-", " "));
}

export function shortened(text: string, longest = LONGEST_SHOWN): string {
  const line = text.replace(/\s+/g, " ").trim();
  return line.length <= longest ? line : `${line.slice(0, longest - 1).toWellFormed()}…`;
}
