import type { Problem } from "../../domain/problems.ts";
import { type Guard, releaseTeaching } from "../../safety/release.ts";
import type { Question } from "../../store/quizzes.ts";
import { passageOf } from "../../subjects/maths/answers/passage.ts";
import { keyWords } from "../../subjects/maths/answers/words.ts";
import { plain, plainWords, saysAny } from "./text.ts";

// Teaching is checked a piece at a time, so that "Question 3 of 5" is never taken for an answer.

type Asked = Pick<Question, "prompt" | "answer">;
type Homework = Pick<Problem, "statement" | "answer">;

/** The share of an unsolved problem's key words that makes a question the same problem. */
const SAME_PROBLEM_SHARE = 0.6;
const ASKING_WORDS = new Set(plainWords("what whats which who when where why how many much called name"));

function passes(text: string, problems: Guard["problems"], inView: string[]): boolean {
  return releaseTeaching({ text }, { problems, inView }).outcome === "pass";
}

function restates(text: string, { statement }: Homework): boolean {
  const shown = new Set(keyWords(passageOf(text)));
  const wanted = keyWords(passageOf(statement)).filter((word) => !ASKING_WORDS.has(word));
  return wanted.length > 0 && wanted.filter((word) => shown.has(word)).length >= wanted.length * SAME_PROBLEM_SHARE;
}

/** Whether this may be shown beside the question without giving homework away. */
export function sparesHomework(text: string, { prompt }: Asked, homework: Homework[]): boolean {
  return passes(text, homework, [prompt]);
}

/** Whether a hint or an example leaves the question itself to the child. */
export function sparesAnswer(text: string, { prompt, answer }: Asked): boolean {
  return passes(text, [{ statement: prompt, answer }], [prompt]);
}

/** Whether it can be asked, marked and revealed without giving homework away. */
export function isFairQuestion({ prompt, answer }: Asked, homework: Homework[]): boolean {
  const revealed = `${prompt}\n${answer}`;
  return homework.every((problem) => {
    if (problem.answer === null) return !restates(revealed, problem);
    // 7 × 8 = 56 is the answer to 56 ÷ 8, so there the question's own numbers are no excuse.
    const isTurnedRound = saysAny(problem.statement, [plain(answer)]);
    const isSame = plain(problem.answer) === plain(answer);
    return !isSame && passes(revealed, [problem], isTurnedRound ? [] : [prompt]);
  });
}
