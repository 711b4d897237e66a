import type { Problem, QuizItem } from "../../domain/problems.ts";
import { tiesTo } from "../../safety/leaks/ties.ts";
import { restatesProblem } from "../../safety/leaks.ts";
import { isSafe } from "../guard.ts";
import { plain } from "../hearing.ts";

type Asked = Pick<QuizItem, "prompt" | "answer"> & Partial<Pick<QuizItem, "isOwn" | "choices">>;
type Homework = Pick<Problem, "statement" | "answer">;

/** Whether this may be shown beside the question without giving homework away. */
export function sparesHomework(text: string, { prompt }: Asked, homework: Homework[]): boolean {
  return isSafe({ problems: homework, inView: [prompt] }, text);
}

/** Whether a hint or an example leaves the question itself to the child. */
export function sparesAnswer(text: string, asked: Asked): boolean {
  return sparesHomework(text, asked, [{ statement: asked.prompt, answer: asked.answer }]);
}

/**
 * A child's own words tell them nothing, but holding back just those that answer homework would: they could list
 * their guesses and see which went missing. So these are judged by the homework's questions, and never by its answers.
 */
export function mayEcho(ownWords: string, homework: Homework[]): boolean {
  return !homework.some(({ statement }) => restatesProblem(statement, ownWords));
}

/** Whether it can be asked, marked and revealed without giving homework away. */
export function isFairQuestion({ prompt, answer, isOwn, choices = [] }: Asked, homework: Homework[]): boolean {
  const revealed = `${prompt}\n${answer}`;
  if (isOwn) return mayEcho([revealed, ...choices].join("\n"), homework);
  return homework.every((problem) => {
    if (problem.answer === null) return !tiesTo(revealed, { statement: problem.statement });
    // 7 × 8 = 56 is the answer to 56 ÷ 8, so there the question's own numbers are no excuse.
    const isTurnedRound = ` ${plain(problem.statement)} `.includes(` ${plain(answer)} `);
    const guard = { problems: [problem], inView: isTurnedRound ? [] : [prompt] };
    return plain(problem.answer) !== plain(answer) && isSafe(guard, revealed);
  });
}
