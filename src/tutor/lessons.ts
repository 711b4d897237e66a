import type { Problem } from "../domain/problems.ts";
import { phraseOr, say, type Wording } from "../domain/words.ts";
import { answerIn, lessonFor } from "../subjects/lesson.ts";
import { inLocalNumbers, type Locale } from "../subjects/locale.ts";
import { problemIn } from "../subjects/solve.ts";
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
  return lesson && onward ? { ...onward, slips: [...lesson.slips, ...onward.slips], working: lesson.working } : lesson;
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
