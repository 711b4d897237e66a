import { button, type Panel } from "../../domain/cards.ts";
import type { Subject } from "../../domain/people.ts";
import { newProblem, type Problem, type QuizItem, realAttempts } from "../../domain/problems.ts";
import { phrase, say, worded } from "../../domain/words.ts";
import { solve } from "../../subjects/solve.ts";
import { levelOn } from "../ladder.ts";
import { lessonOf, shownAnswer } from "../lessons.ts";
import { inManner } from "../manner.ts";
import { taskButtons } from "../plan/buttons.ts";
import { closed, fixed, type Plan, planOf } from "../plan/plan.ts";
import { idFor, isOpen, openHomework, type Scene, taskWith } from "../scene.ts";
import type { Quiz, QuizPlan } from "../talk.ts";
import { isFairQuestion } from "./fair.ts";
import { lettered } from "./marking.ts";
import { mathsItem } from "./maths.ts";
import { asOnTheList } from "./typed.ts";

// A quiz is a list of tasks. The tutor's own loop teaches each one; this only moves from one to the next.

const TRIES = 2;
const SUBJECT_OF: Record<QuizItem["kind"], Subject> = {
  maths: "maths",
  knowledge: "other",
  spelling: "english",
  vocabulary: "languages",
};

export function isFromList({ kind }: QuizItem): boolean {
  return kind === "spelling" || kind === "vocabulary";
}

function taskFrom(scene: Scene, item: QuizItem): Problem {
  const solved = item.kind === "maths" ? solve(item.prompt, scene) : null;
  return newProblem({
    id: idFor(scene, item.prompt),
    childId: scene.child.id,
    origin: "quiz",
    statement: solved?.problem ?? item.prompt,
    answer: item.answer,
    solvedBy: solved ? "code" : "unverified",
    subject: item.subject ?? solved?.subject ?? SUBJECT_OF[item.kind],
    topic: solved?.topic ?? (isFromList(item) ? item.kind : item.source.slice(item.source.indexOf(":") + 1)),
    item,
    openedAt: scene.now,
    workedAt: scene.now,
  });
}

export function questionPanel(
  { language }: Scene,
  { finished, waiting, length, maths }: QuizPlan,
  item: QuizItem,
): Panel {
  const number = finished.length + 1;
  const total = maths ? length : Math.min(length, number + waiting.length);
  const text = [item.prompt, ...item.choices.map(lettered)].join("\n");
  return { title: say(language, "quiz-question", { number, total }), text, spoken: item.spoken };
}

function scoreLine({ language }: Scene, { finished }: QuizPlan): string {
  const right = finished.filter((one) => one.right).length;
  const total = finished.length;
  if (total === 0) return "";
  const cheer = right === total ? "quiz-all-right" : right * 2 >= total ? "quiz-most-right" : "quiz-some-right";
  const score = `${say(language, "quiz-score", { right, total })} ${say(language, cheer)}`;
  const words = [...new Set(finished.flatMap(({ missedWord }) => missedWord ?? []))].join(", ");
  return words ? `${score}\n${say(language, "spelling-to-practise", { words })}` : score;
}

function nextItem(scene: Scene, plan: QuizPlan): { item: QuizItem; waiting: QuizItem[] } | null {
  if (plan.finished.length >= plan.length) return null;
  const [first, ...waiting] = plan.waiting.filter((one) => isFairQuestion(one, openHomework(scene)));
  const askedAlready = plan.finished.map(({ prompt }) => prompt);
  const item = first ?? (plan.maths === null ? null : mathsItem(scene, plan.maths, askedAlready));
  return item && { item, waiting };
}

/** Adds the next fair question to a plan, or the score. After "too hard" a question comes with a hint. */
function withNextQuestion(scene: Scene, quiz: QuizPlan, plan: Plan, panels: Panel[] = []): Plan {
  const { language } = scene;
  const next = nextItem(scene, quiz);
  if (!next) {
    const buttons = quiz.again ? [[button(say(language, "quiz-again"), "quizstart", quiz.again)]] : [];
    const ending = fixed(scoreLine(scene, quiz), "think-score", { buttons });
    return { ...plan, offers: [{ ...ending, panels }, ending], talk: { ...plan.talk, quiz: null, inHand: null } };
  }
  const task = taskFrom(scene, next.item);
  const going: Quiz = { ...quiz, waiting: next.waiting, taskId: task.id };
  const [hint] = scene.ease > 0 ? (lessonOf(scene, task)?.hints ?? []) : [];
  const asking = fixed("", "think-next-question", { asked: { kind: "answer" }, buttons: taskButtons(scene, task) });
  const hinted = hint ? [{ title: say(language, "tutor-label-hint"), text: hint }] : [];
  return {
    ...plan,
    offers: [{ ...asking, panels }, asking],
    below: [questionPanel(scene, going, next.item), ...hinted],
    changed: [...plan.changed, task],
    talk: { ...plan.talk, quiz: going, inHand: task.id },
  };
}

/** The question of a quiz that ends early is no homework, and no miss. */
function dropped(scene: Scene): Problem[] {
  const task = taskWith(scene, scene.talk.quiz?.taskId);
  return task && isOpen(task) ? [closed(task, "left", scene.now)] : [];
}

export function startQuiz(scene: Scene, { on, ...quiz }: QuizPlan): Plan {
  const { language } = scene;
  const opening = planOf(phrase("did-quiz-start"), { skill: "quiz", changed: dropped(scene) });
  const plan = withNextQuestion(scene, quiz, { ...opening, verdicts: [say(language, "quiz-begin")] });
  const lastQuiz = on ? { ...on, at: scene.now.toISOString() } : null;
  if (plan.talk.quiz) return { ...plan, talk: { ...plan.talk, lastQuiz } };
  return planOf(phrase("did-quiz-too-close"), { offers: [fixed(say(language, "quiz-too-close"), "think-guarding")] });
}

export function stopQuiz(scene: Scene, quiz: Quiz): Plan {
  const text = [scoreLine(scene, quiz), say(scene.language, "quiz-stopped")].filter(Boolean).join("\n");
  const talk = { quiz: null, inHand: null };
  const offers = [fixed(text, "think-score")];
  return planOf(phrase("did-quiz-stop"), { skill: "quiz_stop", offers, changed: dropped(scene), talk });
}

function finishing(quiz: Quiz, item: QuizItem, outcome: "right" | "right at last" | "missed"): QuizPlan {
  const missedWord = isFromList(item) && outcome !== "right" ? item.answer : undefined;
  return { ...quiz, finished: [...quiz.finished, { prompt: item.prompt, right: outcome !== "missed", missedWord }] };
}

export function afterRightAnswer(
  scene: Scene,
  quiz: Quiz,
  task: Problem,
  item: QuizItem,
  given: string,
  plan: Plan,
): Plan {
  const recall = realAttempts(task) > 0 ? "missed" : task.rung === null ? "known" : "helped";
  const praise = `✅ ${inManner(scene, "quiz-right", { turn: quiz.finished.length % 3 })}`;
  const note = asOnTheList(item, given);
  const noted = note ? [`${praise} ${worded(scene.language, note)}`] : [];
  const marked = { ...plan, verdicts: [...noted, praise], result: { item, recall } } satisfies Plan;
  return withNextQuestion(scene, finishing(quiz, item, recall === "missed" ? "right at last" : "right"), marked);
}

export function isOutOfTries(task: Problem): boolean {
  return realAttempts(task) >= Math.min(TRIES, (task.item?.choices.length || TRIES + 1) - 1);
}

/** Ends a question that was not got. Strict shows no answer, but for a word that is on the child's own list. */
export function giveUpQuestion(scene: Scene, quiz: Quiz, task: Problem, item: QuizItem, plan: Plan): Plan {
  const { language, child, now } = scene;
  const mayShow = isFromList(item) || levelOn(child, task) !== "strict";
  const lead = plan.verdicts.at(isFromList(item) ? 0 : -1) ?? "";
  const later = say(language, "quiz-another-day");
  const answer = item.kind === "maths" ? shownAnswer(item.answer, scene) : item.answer;
  const told = mayShow ? [`${say(language, "quiz-answer-was", { answer })}\n${later}`] : [];
  const working = mayShow ? (lessonOf(scene, task)?.working.join("\n") ?? "") : "";
  const done = closed(task, mayShow ? "explained" : "left", now);
  const ending: Plan = {
    ...plan,
    task: done,
    verdicts: [...told, later].map((text) => `${lead} ${text}`.trim()),
    released: mayShow ? [done] : [],
    coaching: null,
    result: { item, recall: "missed" },
  };
  const why = working ? [{ title: say(language, "quiz-why"), text: working }] : [];
  return withNextQuestion(scene, finishing(quiz, item, "missed"), ending, why);
}

/** For a question that homework opened since would now be given away by. */
export function setAside(scene: Scene, quiz: Quiz): Plan {
  const verdicts = [say(scene.language, "quiz-set-aside")];
  const plan = planOf(phrase("did-quiz-set-aside"), { skill: "quiz", verdicts, changed: dropped(scene) });
  return withNextQuestion(scene, quiz, plan);
}
