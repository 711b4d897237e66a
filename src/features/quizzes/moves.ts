import type { Card, Panel } from "../../domain/cards.ts";
import { helpLevelFor } from "../../domain/family.ts";
import { newId } from "../../domain/ids.ts";
import type { Question, Quiz, Round } from "../../store/quizzes.ts";
import { type Mark, sameValue } from "../../subjects/maths/mark.ts";
import { questionCard, scoreLine, startButton } from "./cards.ts";
import { isFairQuestion, sparesHomework } from "./guard.ts";
import { mathsQuestion } from "./maths.ts";
import type { Result } from "./reviews.ts";
import type { Sitting } from "./sitting.ts";

// The rules of a quiz. Nothing here reads or writes the database, and nothing calls a model.

const TRIES = 2;

export interface Move {
  skill: "quiz" | `quiz_${"answer" | "hint" | "show_me" | "skip" | "refocus" | "stop"}`;
  /** What code decided, in a parent's words. */
  summary: string;
  card: Card;
  /** Null once it is over. */
  quiz: Quiz | null;
  result?: Result;
}

type Outcome = Pick<Move, "card" | "quiz" | "result">;
export type Plan = Omit<Quiz, "round">;

/** The question's own hints, and then a wrong choice to rule out, so long as that leaves a choice to make. */
function hintsFor({ question, misses }: Round, { guarded, words }: Sitting): string[] {
  const wrong = question.choices.filter((choice) => choice !== question.answer && !misses.includes(choice));
  const rulingOut = wrong.slice(0, -1).slice(0, 1).map(words.notThis);
  return [...question.hints, ...rulingOut].filter((hint) => sparesHomework(hint, question, guarded));
}

function ask(quiz: Quiz, { words }: Sitting, text: string, after: Panel[] = []): Outcome {
  return { quiz, card: questionCard(quiz, words, { text, after }) };
}

function nextQuestion(plan: Plan, sitting: Sitting): { question: Question; waiting: Question[] } | null {
  if (plan.finished.length >= plan.length) return null;
  const [first, ...waiting] = plan.waiting.filter((one) => isFairQuestion(one, sitting.guarded));
  const askedAlready = plan.finished.map(({ prompt }) => prompt);
  const question = first ?? (plan.maths === null ? null : mathsQuestion(plan.maths, sitting, askedAlready));
  return question && { question, waiting };
}

/** Asks the next fair question, or ends with the score. After "too hard" a question comes with its first hint. */
export function moveOn(plan: Plan, sitting: Sitting, text: string, before: Panel[] = []): Outcome {
  const { words, ease } = sitting;
  const next = nextQuestion(plan, sitting);
  if (!next) {
    const score = plan.finished.length > 0 ? [scoreLine(plan.finished, words)] : [];
    const buttons = plan.again ? [[startButton(words.again, plan.again)]] : [];
    return { quiz: null, card: { text: [text, ...score].join("\n\n"), panels: before, buttons } };
  }
  const round = { id: newId(), question: next.question, misses: [], hintsGiven: 0, helped: false };
  const after =
    ease > 0
      ? hintsFor(round, sitting)
          .slice(0, 1)
          .map((hint) => ({ title: words.hint, text: hint }))
      : [];
  const quiz = { ...plan, waiting: next.waiting, round: { ...round, hintsGiven: after.length } };
  return { quiz, card: questionCard(quiz, words, { text, before, after }) };
}

function finishRound(quiz: Quiz, right: boolean): Plan {
  return { ...quiz, finished: [...quiz.finished, { prompt: quiz.round.question.prompt, right }] };
}

function reveal(quiz: Quiz, sitting: Sitting): Outcome {
  const { child, words, guarded } = sitting;
  const { question } = quiz.round;
  const { kind, answer, explanation } = question;
  const mayExplain = helpLevelFor(child, kind === "maths" ? "maths" : "other") !== "strict";
  const isSafe = explanation !== null && mayExplain && sparesHomework(explanation, question, guarded);
  const why = isSafe ? [{ title: words.working, text: explanation }] : [];
  return {
    ...moveOn(finishRound(quiz, false), sitting, words.answerWas(answer), why),
    result: { question, recall: "missed" },
  };
}

function answerRight(quiz: Quiz, sitting: Sitting): Outcome {
  const { question, misses, helped } = quiz.round;
  const praise = sitting.words.right[quiz.finished.length % sitting.words.right.length];
  const unmissed = helped ? "helped" : "known";
  const result = { question, recall: misses.length > 0 ? "missed" : unmissed } as const;
  return { ...moveOn(finishRound(quiz, true), sitting, `✅ ${praise}`), result };
}

function answerWrong(quiz: Quiz, sitting: Sitting, given: string): Outcome {
  const { words, guarded } = sitting;
  const { question, misses, hintsGiven } = quiz.round;
  if (misses.includes(given)) return ask(quiz, sitting, words.triedAlready);
  if (misses.length + 1 >= TRIES || question.choices.length === 2) return reveal(quiz, sitting);
  const slip = question.slips.find(
    ({ value, hint }) => sameValue(value, given) && sparesHomework(hint, question, guarded),
  );
  const round = { ...quiz.round, misses: [...misses, given] };
  const hint = slip?.hint ?? hintsFor(round, sitting)[hintsGiven];
  if (!hint) return ask({ ...quiz, round }, sitting, words.wrong);
  const hinted = { ...round, hintsGiven: hintsGiven + Number(!slip) };
  return ask({ ...quiz, round: hinted }, sitting, words.wrong, [{ title: words.hint, text: hint }]);
}

export function answer(quiz: Quiz, sitting: Sitting, marked: Mark): Move {
  const { words } = sitting;
  const skill = "quiz_answer";
  if (marked.verdict === "right") return { skill, summary: "Quiz answer: right", ...answerRight(quiz, sitting) };
  if (marked.verdict === "wrong")
    return { skill, summary: "Quiz answer: wrong", ...answerWrong(quiz, sitting, marked.given) };
  const unsure = quiz.round.question.choices.length > 0 ? words.pickOne : words.unsure;
  const replies = { wrong_form: words.wrongForm, guess_list: words.oneAnswer, unsure, no_answer: words.keepGoing };
  return { skill, summary: "Not marked: ask the quiz question again", ...ask(quiz, sitting, replies[marked.verdict]) };
}

/** `wanted` is the hint that a button stood for, so an old button repeats its hint and climbs no higher. */
export function hint(quiz: Quiz, sitting: Sitting, wanted = quiz.round.hintsGiven): Move {
  const { words } = sitting;
  const named = { skill: "quiz_hint", summary: "Give a hint for the quiz question" } as const;
  const place = Math.min(wanted, quiz.round.hintsGiven);
  const text = hintsFor(quiz.round, sitting)[place];
  if (!text) return { ...named, ...ask(quiz, sitting, words.noMoreHints) };
  const round = { ...quiz.round, helped: true, hintsGiven: Math.max(quiz.round.hintsGiven, place + 1) };
  return { ...named, ...ask({ ...quiz, round }, sitting, words.helping, [{ title: words.hint, text }]) };
}

/** A word on a list has no method to show, so it is shown itself, and comes back another day. */
export function showMe(quiz: Quiz, sitting: Sitting): Move {
  const { words, guarded } = sitting;
  const { question } = quiz.round;
  const skill = "quiz_show_me";
  const isFromList = question.kind === "spelling" || question.kind === "vocabulary";
  if (isFromList) return { skill, summary: "Show the word from the list", ...reveal(quiz, sitting) };
  const text = question.examples.find((example) => sparesHomework(example, question, guarded));
  if (!text) return { skill, summary: "No example could be shown safely", ...ask(quiz, sitting, words.noExample) };
  const helped = { ...quiz, round: { ...quiz.round, helped: true } };
  const shown = ask(helped, sitting, words.helping, [{ title: words.showMe, text }]);
  return { skill, summary: "Teach the idea, keeping the quiz answer back", ...shown };
}

export function skip(quiz: Quiz, sitting: Sitting): Move {
  return { skill: "quiz_skip", summary: "Skip the quiz question and show its answer", ...reveal(quiz, sitting) };
}

export function refocus(quiz: Quiz, sitting: Sitting): Move {
  const summary = "Off topic in a quiz: nudge back and leave a todo";
  return { skill: "quiz_refocus", summary, ...ask(quiz, sitting, sitting.words.refocus) };
}

export function offerToLeave(quiz: Quiz, sitting: Sitting): Move {
  const summary = "Say how to leave the quiz for homework";
  return { skill: "quiz", summary, ...ask(quiz, sitting, sitting.words.homeworkFirst) };
}

export function resume(quiz: Quiz, sitting: Sitting): Move {
  return { skill: "quiz", summary: "Carry on with the quiz", ...ask(quiz, sitting, sitting.words.resume) };
}

export function stop({ finished }: Quiz, { words }: Sitting): Move {
  const text = finished.length > 0 ? `${scoreLine(finished, words)}\n${words.stopped}` : words.stopped;
  return { skill: "quiz_stop", summary: "Leave the quiz", quiz: null, card: { text } };
}

/** Makes the move, unless homework has been opened since the question was asked and it would now give that away. */
export function ifStillFair(quiz: Quiz, sitting: Sitting, move: (quiz: Quiz, sitting: Sitting) => Move): Move {
  if (isFairQuestion(quiz.round.question, sitting.guarded)) return move(quiz, sitting);
  const summary = "Set aside a quiz question that would give homework away";
  return { skill: "quiz", summary, ...moveOn(quiz, sitting, sitting.words.setAside) };
}
