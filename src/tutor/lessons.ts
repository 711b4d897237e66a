import type { Problem } from "../domain/problems.ts";
import { phraseOr, say, type Wording } from "../domain/words.ts";
import { answerIn, type Learner, lessonFor } from "../subjects/lesson.ts";
import { inLocalNumbers, type Locale } from "../subjects/locale.ts";
import { sameValue } from "../subjects/mark.ts";
import { problemIn, solve } from "../subjects/solve.ts";
import type { Lesson } from "../subjects/subject.ts";
import { ROUTE } from "./route.ts";
import type { Scene } from "./scene.ts";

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
  const pupil = { age: child.age, language, country, found, way: found[ROUTE.way] };
  const lesson = solvedBy === "code" ? lessonFor(statement, pupil) : null;
  const reached = found[ROUTE.reached];
  const onward = lesson && reached ? lessonFor(reached, pupil) : null;
  if (lesson && onward) return { ...onward, slips: [...lesson.slips, ...onward.slips], working: lesson.working };
  const sum = found[ROUTE.within];
  return lesson && sum ? brokenDown(lesson, sum, pupil, task) : lesson;
}

/** The steps of one sum's own lesson go before the step that asks for it, or else last. */
function brokenDown(lesson: Lesson, sum: string, pupil: Learner, task: Problem): Lesson {
  const prefix = `${sum}:`;
  const own = Object.entries(pupil.found).filter(([id]) => id.startsWith(prefix));
  const found = Object.fromEntries(own.map(([id, kept]) => [id.slice(prefix.length), kept]));
  const inner = lessonFor(sum, { ...pupil, found, way: undefined });
  const steps = (inner?.steps ?? [])
    .filter(({ answer }) => !sameValue(answer, task.answer ?? ""))
    .map((step) => ({ ...step, id: prefix + step.id }));
  if (!inner || steps.length === 0) return lesson;
  const result = solve(sum)?.answer ?? "";
  const place = lesson.steps.findIndex(({ answer }) => sameValue(answer, result));
  if (place >= 0) return { ...lesson, steps: lesson.steps.toSpliced(place, 0, ...steps) };
  const finish = sameValue(result, task.answer ?? "") ? inner.finish : lesson.finish;
  return { ...lesson, steps: [...lesson.steps, ...steps], finish };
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
