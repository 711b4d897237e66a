import type { Child } from "../../domain/family.ts";
import type { Problem, QuizItem } from "../../domain/problems.ts";
import { say } from "../../domain/words.ts";
import { releaseNotice } from "../../safety/release.ts";
import { type WrittenQuestion, writeQuiz } from "../../skills/quiz.ts";
import { mark, sameValue } from "../../subjects/mark.ts";
import { solve } from "../../subjects/solve.ts";
import { plain } from "../../tutor/hearing.ts";
import { isFairQuestion, sparesAnswer, sparesHomework } from "../../tutor/quiz/fair.ts";
import { checkDraft, tidyProse } from "../drafts.ts";
import type { Request } from "../feature.ts";
import { guardedProblems } from "../tell.ts";
import type { Level } from "./again.ts";
import { isInNotes } from "./notes.ts";
import { shuffled } from "./text.ts";

const MOST_QUESTIONS = 7;
const MOST_WRONG_ANSWERS = 3;
const LONGEST_CHOICE = 60;
const LONGEST_PROSE = 400;

/** A topic in the child's words, and their notes if the questions are to come from those. */
export interface Wanted {
  topic: string;
  notes?: string;
  level?: Level;
  /** Questions that they have had already. */
  asked: string[];
}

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
function validated(request: Request, guarded: Problem[], wanted: Wanted, written: WrittenQuestion): QuizItem | null {
  const { topic, notes } = wanted;
  function tidy(raw: string, longest: number): string[] {
    if (raw.length > longest) return [];
    const { text, fault } = tidyProse(request, raw, [topic, notes ?? ""]);
    return fault ? [] : [text.replace(/\s+/g, " ")];
  }

  const [prompt] = tidy(written.question, LONGEST_PROSE);
  const [answer] = tidy(written.answer, LONGEST_CHOICE);
  if (!prompt || !answer || !agreesWithSolver(prompt, answer)) return null;
  if (notes && !isInNotes(answer, notes)) return null;
  const asked = { prompt, answer };
  const isSafe = (text: string): boolean => sparesHomework(text, asked, guarded);
  const wrong = written.wrong_answers
    .slice(0, MOST_WRONG_ANSWERS)
    .flatMap((raw) => tidy(raw, LONGEST_CHOICE))
    .filter((choice, index, all) => ![answer, ...all.slice(0, index)].some((other) => isSameChoice(other, choice)))
    .filter(isSafe);
  if (wrong.length === 0 || !isFairQuestion(asked, guarded)) return null;

  const teaching = (raw: string): string[] =>
    tidy(raw, LONGEST_PROSE).filter((text) => isSafe(text) && sparesAnswer(text, asked));
  return {
    ...asked,
    kind: "knowledge",
    source: topicSource(topic),
    choices: shuffled([answer, ...wrong]),
    hints: teaching(written.hint),
    examples: teaching(written.show_me),
    explanation: tidy(written.explanation, LONGEST_PROSE).find(isSafe) ?? null,
  };
}

function everythingIn({ prompt, choices, hints, examples, answer, explanation }: QuizItem): string {
  return [prompt, choices.join(" | "), ...hints, ...examples, answer, explanation].filter(Boolean).join("\n");
}

/** Has a model write the questions, and another read all that the child could come to see. Or says why there are none. */
export async function writtenQuestions(
  request: Request,
  child: Child,
  wanted: Wanted,
): Promise<QuizItem[] | "quiz-no-model" | "quiz-cannot-write"> {
  const { ctx, caller, family, address, language } = request;
  if (!ctx.models.hasModel) return "quiz-no-model";
  ctx.channels.showProgress(address, releaseNotice({ text: say(language, "quiz-writing") }, [], language));
  const guarded = await guardedProblems(ctx, family, child, address);
  const answer = await ctx.models.call(writeQuiz, { ...wanted, age: child.age, language }, caller);
  if (answer.outcome === "unavailable" && answer.why !== "invalid") return "quiz-no-model";
  if (answer.outcome !== "answered") return "quiz-cannot-write";

  const questions = answer.output.questions
    .slice(0, MOST_QUESTIONS)
    .flatMap((written) => validated(request, guarded, wanted, written) ?? [])
    .map((item) => ({ ...item, subject: answer.output.subject }));
  if (questions.length === 0) return "quiz-cannot-write";
  const guard = { problems: guarded, inView: questions.map(({ prompt }) => prompt) };
  const release = await checkDraft(request, { text: questions.map(everythingIn).join("\n\n") }, guard);
  return release.outcome === "pass" ? questions : "quiz-cannot-write";
}
