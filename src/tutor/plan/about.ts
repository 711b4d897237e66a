import type { Problem } from "../../domain/problems.ts";
import { phrase, say } from "../../domain/words.ts";
import type { Step } from "../../subjects/subject.ts";
import { meaningIn } from "../glossary.ts";
import { numbersIn, says, stemsOf } from "../hearing.ts";
import { lessonOf } from "../lessons.ts";
import type { TaskMove } from "../moves.ts";
import type { Scene } from "../scene.ts";
import { writingPrompts } from "../writing/plan.ts";
import { planHelp } from "./helping.ts";
import { type Offer, type Plan, sentences } from "./plan.ts";
import { ownGo, questions } from "./ways-on.ts";

// Questions about the work.

type About = Extract<TaskMove, { kind: "about" }>;

/** The question on the table again, after something that did not answer it. */
export function askingAgain(scene: Scene, task: Problem): Offer[] {
  if (task.writing) return writingPrompts(scene, task);
  const isTheirGo = task.origin !== "homework" && scene.talk.asked?.kind !== "step";
  return isTheirGo ? [ownGo(scene, task)] : questions(scene, task);
}

/** For "where did 470 come from?", about a number that they have seen. */
export function sourceOf(scene: Scene, { task, number }: About): string | null {
  const steps = lessonOf(scene, task)?.steps ?? [];
  const isChosen = (one: Step): boolean => number !== undefined && numbersIn(one.ask).includes(number);
  const step = steps.find(({ answer }) => answer === number);
  if (!step && steps.some(isChosen)) return say(scene.language, "tutor-easy-choice", { number: number ?? "" });
  return step ? say(scene.language, "tutor-comes-from", { number: step.answer, ask: step.ask, hint: step.hint }) : null;
}

/** What the lesson has to say, with whatever shares most words with their question first. */
function nearestFirst(question: string, sayings: string[]): string[] {
  const asked = new Set(stemsOf(question));
  const shared = (text: string): number => new Set(stemsOf(text).filter((stem) => asked.has(stem))).size;
  return sayings.toSorted((a, b) => shared(b) - shared(a));
}

/** A question about the work is answered, and climbs no rung. */
export function planAbout(scene: Scene, move: About): Plan {
  const { task, term } = move;
  const { language } = scene;
  const plan = planHelp(scene, task, { effort: "nothing", findings: [say(language, "found-question")] });
  const lesson = lessonOf(scene, task);
  const isMending = scene.talk.asked?.kind === "open" && scene.talk.asked.isOwnSum;
  const answers = [
    sourceOf(scene, move),
    says(move.text, "heard-finished") && say(language, "tutor-not-done"),
    says(move.text, "heard-sure") && say(language, task.solvedBy === "code" ? "tutor-sure" : "tutor-fairly-sure"),
    (says(move.text, "heard-why") || says(move.text, "heard-reason")) && (lesson?.reason || lesson?.rule),
    term && meaningIn(language, move.text),
    // They asked which part to look at, and the question on the table says.
    isMending && say(language, "tutor-this-part"),
    ...nearestFirst(move.text, [lesson?.rule ?? "", lesson?.reason ?? "", ...(lesson?.hints ?? [])]),
  ];
  const [question = ownGo(scene, task)] = askingAgain(scene, task);
  const told = answers.flatMap((text) =>
    text ? [{ ...question, text: sentences(text, question.text), isFixed: false, why: "think-about" }] : [],
  );
  const offers = [...told, ...plan.offers];
  const coaching = plan.coaching && {
    ...plan.coaching,
    notes: [...plan.coaching.notes, "question_about_work" as const],
  };
  return { ...plan, summary: phrase("did-about"), offers, coaching };
}
