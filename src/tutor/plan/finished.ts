import type { Problem } from "../../domain/problems.ts";
import { phrase, say, worded } from "../../domain/words.ts";
import { TIPS, tipOn } from "../../subjects/follow-ups/tips.ts";
import { inLocalNumbers } from "../../subjects/locale.ts";
import { meaningIn, termFits, termIn } from "../glossary.ts";
import { opensWith, says, stemsOf } from "../hearing.ts";
import { lessonOf, shortened, shownAnswer, shownStatement } from "../lessons.ts";
import { markOf } from "../marking.ts";
import type { TaskMove } from "../moves.ts";
import { offers } from "../read/claims.ts";
import { inHand, isAnswerSeen, type Scene } from "../scene.ts";
import { sourceOf } from "./about.ts";
import { planSolved } from "./answers.ts";
import { planHelp } from "./helping.ts";
import { fixed, type Plan, planOf, sentences } from "./plan.ts";
import { afterwards } from "./ways-on.ts";

// What a child says about a task once it is over.

/** "How do I check it?" and "is there a quicker way?", as they apply to the task in hand. */
export function tipFor(scene: Scene, aside: string): string | null {
  const task = inHand(scene);
  const kind = TIPS.find((one) => one === aside);
  if (!kind || task?.solvedBy !== "code") return null;
  const tip = tipOn(kind, { ...task, answer: isAnswerSeen(task) ? task.answer : null });
  return tip && inLocalNumbers(worded(scene.language, tip), scene);
}

/** What code has to say to a question about the task, best first. */
function answersTo(scene: Scene, move: Extract<TaskMove, { kind: "about" }>): string[] {
  const { language } = scene;
  const { task, text } = move;
  const byCode = task.solvedBy === "code";
  if (says(text, "heard-sure")) return [say(language, byCode ? "tutor-sure" : "tutor-fairly-sure")];
  const answer = shownAnswer(task.answer ?? "", scene);
  if (byCode && says(text, "heard-answer-again")) return [say(language, "tutor-answer-is", { answer })];
  if (byCode && says(text, "heard-earlier-one"))
    return [say(language, "tutor-earlier-answer", { problem: shortened(shownStatement(task, scene)), answer })];
  if (byCode && says(text, "heard-simpler")) {
    const how = says(text, "heard-how") && answer.includes("/") && say(language, "term-simplify-fraction");
    return [sentences(how, say(language, "tutor-simplest", { answer }))];
  }
  const lesson = lessonOf(scene, task);
  if (lesson && says(text, "heard-always") && !says(text, "heard-why"))
    return [sentences(say(language, "tutor-always-works"), lesson.rule, lesson.reason)];
  const rule = lesson && task.closedAs === "explained" && sentences(lesson.rule, lesson.steps[0]?.hint);
  const wantsReason = says(text, "heard-why") || says(text, "heard-objecting");
  const reasons = task.closedAs === "solved" && !wantsReason ? [] : [lesson?.reason, rule];
  // "Why isn't it 6?" names the result of a known slip.
  const slip = lesson?.slips.find(({ value }) => wantsReason && value === move.number);
  const meaning = move.term && meaningIn(language, text, task);
  // A reason answers "why" better than a word's meaning does.
  const [fit] = termFits(text, task);
  const isInReason = fit?.words.some((word) => stemsOf(lesson?.reason ?? "").includes(stemsOf(word)[0] ?? ""));
  const isOtherMethod = says(text, "heard-method-word") && !isInReason;
  const isDefinition = wantsReason && !fit?.isQuestion && !move.term?.endsWith("units") && !isOtherMethod;
  const sources = [
    slip && sentences(slip.hint, lesson?.reason),
    // "Why isn't it 2?" does not ask where a 2 came from.
    !says(text, "heard-objecting") && !says(text, "heard-why-not") && sourceOf(scene, move),
  ];
  const told = (isDefinition ? [...sources, ...reasons, meaning] : [meaning, ...sources, ...reasons]).flatMap(
    (one) => one || [],
  );
  return told.length > 0 ? [...told, say(language, "tutor-no-more-reasons")] : [];
}

/** Once the task is over, a question about it gets the reason, not the same lines again. */
function toldAfterwards(scene: Scene, move: TaskMove): string[] {
  const { task } = move;
  if (move.kind === "about") return answersTo(scene, move);
  if (move.kind !== "answer" || task.closedAs !== "solved" || task.solvedBy !== "code") return [];
  const { verdict } = markOf(task, move.text);
  // A bare number now may be for a question that code has not seen.
  const isAsked =
    opensWith(move.text, "heard-yes-or-no") ||
    offers(move.text) ||
    move.text.endsWith("?") ||
    says(move.text, "heard-someone-else");
  if (verdict === "wrong_form") return [say(scene.language, "tutor-after-other-form")];
  return verdict === "right" || (verdict === "wrong" && isAsked) ? [say(scene.language, `tutor-after-${verdict}`)] : [];
}

/** For a question about a solved task that code cannot place. A model may answer it. */
function planKept(scene: Scene, task: Problem, question: string): Plan {
  const { language } = scene;
  const plan = planHelp(scene, { ...task, unlocked: true }, { effort: "more" });
  const { text, ...ending } = afterwards(scene, task);
  const lesson = task.solvedBy === "code" ? lessonOf(scene, task) : null;
  const rule = lesson && sentences(lesson.rule, lesson.reason);
  const isAskedFor = says(question, "heard-formula") || says(question, "heard-of-the-doing");
  const idea = rule && !isAskedFor ? say(language, "tutor-main-idea", { idea: rule }) : rule;
  const words =
    lesson &&
    ((says(question, "heard-must-i") && says(question, "heard-writing-it")) || termIn(question)?.endsWith("units"))
      ? say(language, "tutor-keep-it", { answer: shownAnswer(task.answer ?? "", scene) })
      : idea;
  const kept = fixed(sentences(words ?? say(language, "tutor-cannot-say"), text), "think-done", ending);
  return { ...plan, offers: [{ ...kept, isFixed: idea === null }, ...plan.offers] };
}

/** A late answer is marked against its own task, never another. One that was explained can be explained again. */
export function planFinished(scene: Scene, move: TaskMove): Plan {
  const { language } = scene;
  const { task } = move;
  const isRight =
    move.kind === "working" ? move.working.solved : "text" in move && markOf(task, move.text).verdict === "right";
  if (isRight && task.closedAs !== "solved") return planSolved(scene, task, "");
  const told = toldAfterwards(scene, move);
  // One that a parent closed, or that a strict quiz left, has not had its answer shown.
  if (told.length > 0 && isAnswerSeen(task)) {
    const { text, ...ending } = afterwards(scene, task);
    const ways = [
      ...told.map((one) => ({ ...ending, text: sentences(one, text), why: "think-about" })),
      fixed(text, "think-done", ending),
    ];
    return planOf(phrase("did-about"), { task, offers: ways, released: [task] });
  }
  if (task.closedAs === "explained") return planHelp(scene, task, { effort: "more" });
  const isHow = move.kind === "about" && (says(move.text, "heard-why") || says(move.text, "heard-how"));
  // Talk about a poem or a plug goes on after the answer, and only a model can follow it.
  const isTalkingOn = task.solvedBy === "unverified" && (move.kind === "reply" || move.kind === "about");
  if (task.closedAs === "solved" && move.kind === "about" && !isHow && !isTalkingOn)
    return planKept(scene, task, move.text);
  const wantsWhy = task.closedAs === "solved" && (isHow || isTalkingOn || move.kind === "stuck");
  if (wantsWhy) return planHelp(scene, { ...task, unlocked: true }, { effort: "more" });
  const { text, ...ending } = afterwards(scene, task);
  const isWhichAsked = ending.asked?.kind === "which";
  const over =
    task.closedAs === "parent"
      ? sentences(say(language, "tutor-parent-closed"), text)
      : sentences(say(language, "tutor-already-done"), isWhichAsked && text);
  return planOf(phrase("did-finished"), { task, offers: [fixed(over, "think-done", ending)] });
}
