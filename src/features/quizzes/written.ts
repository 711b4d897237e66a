import { releaseNotice } from "../../safety/release.ts";
import { type WrittenQuestion, writeQuiz } from "../../skills/quiz.ts";
import type { Question } from "../../store/quizzes.ts";
import { mark, sameValue } from "../../subjects/maths/mark.ts";
import { solve } from "../../subjects/maths/solve.ts";
import { checkDraft, tidyProse } from "../drafts.ts";
import { isFairQuestion, sparesAnswer, sparesHomework } from "./guard.ts";
import type { Asking, Sitting } from "./sitting.ts";
import { plain, shuffled } from "./text.ts";

const MOST_QUESTIONS = 7;
const MOST_WRONG_ANSWERS = 3;
const LONGEST_CHOICE = 60;
const LONGEST_PROSE = 400;

export function topicSource(topic: string): string {
  return `topic:${plain(topic)}`;
}

function isSameChoice(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase() || sameValue(a, b);
}

/** Where the solver can read the question, it has the last word on the answer. */
function agreesWithSolver(prompt: string, answer: string): boolean {
  const solved = solve(prompt);
  return !solved || mark({ ...solved, childAnswer: answer }).verdict === "right";
}

/** A faulty hint or wrong answer is left out. A faulty question or answer gives null. */
function validated(request: Asking, sitting: Sitting, topic: string, written: WrittenQuestion): Question | null {
  function tidy(raw: string, longest: number): string[] {
    if (raw.length > longest) return [];
    const { text, fault } = tidyProse(request, raw, [topic]);
    return fault ? [] : [text.replace(/\s+/g, " ")];
  }

  const [prompt] = tidy(written.question, LONGEST_PROSE);
  const [answer] = tidy(written.answer, LONGEST_CHOICE);
  if (!prompt || !answer || !agreesWithSolver(prompt, answer)) return null;
  const asked = { prompt, answer };
  const isSafe = (text: string): boolean => sparesHomework(text, asked, sitting.guarded);
  const wrong = written.wrong_answers
    .slice(0, MOST_WRONG_ANSWERS)
    .flatMap((raw) => tidy(raw, LONGEST_CHOICE))
    .filter((choice, index, all) => ![answer, ...all.slice(0, index)].some((other) => isSameChoice(other, choice)))
    .filter(isSafe);
  if (wrong.length === 0 || !isFairQuestion(asked, sitting.guarded)) return null;

  const teaching = (raw: string): string[] =>
    tidy(raw, LONGEST_PROSE).filter((text) => isSafe(text) && sparesAnswer(text, asked));
  return {
    ...asked,
    kind: "knowledge",
    source: topicSource(topic),
    choices: shuffled([answer, ...wrong]),
    hints: teaching(written.hint),
    slips: [],
    examples: teaching(written.show_me),
    explanation: tidy(written.explanation, LONGEST_PROSE).find(isSafe) ?? null,
  };
}

function everythingIn({ prompt, choices, hints, examples, answer, explanation }: Question): string {
  return [prompt, choices.join(" | "), ...hints, ...examples, answer, explanation].filter(Boolean).join("\n");
}

/** Has a model write the questions, and another read all that the child could come to see. Or says why there are none. */
export async function writtenQuestions(
  request: Asking,
  sitting: Sitting,
  topic: string,
): Promise<Question[] | "noModel" | "cannotWrite"> {
  const { ctx, caller, address } = request;
  const { child, language, words, guarded, ease } = sitting;
  if (!ctx.models.hasModel) return "noModel";
  ctx.channels.showProgress(address, releaseNotice({ text: words.writing }, [], language));
  const answer = await ctx.models.call(writeQuiz, { topic, age: child.age, language, easier: ease > 0 }, caller);
  if (answer.outcome === "unavailable" && answer.why !== "invalid") return "noModel";
  if (answer.outcome !== "answered") return "cannotWrite";

  const questions = answer.output.questions
    .slice(0, MOST_QUESTIONS)
    .flatMap((written) => validated(request, sitting, topic, written) ?? []);
  if (questions.length === 0) return "cannotWrite";
  const guard = { problems: guarded, inView: questions.map(({ prompt }) => prompt) };
  const release = await checkDraft(request, { text: questions.map(everythingIn).join("\n\n") }, guard);
  return release.outcome === "pass" ? questions : "cannotWrite";
}
