import type { Problem } from "../../domain/problems.ts";
import { phrase, say } from "../../domain/words.ts";
import { meaningIn } from "../glossary.ts";
import { opensWith, says } from "../hearing.ts";
import { lessonOf } from "../lessons.ts";
import { markOf } from "../marking.ts";
import type { TaskMove } from "../moves.ts";
import type { Scene } from "../scene.ts";
import { sourceOf } from "./about.ts";
import { planSolved } from "./answers.ts";
import { planHelp } from "./helping.ts";
import { fixed, type Plan, planOf, sentences } from "./plan.ts";
import { afterwards } from "./ways-on.ts";

// What a child says about a task once it is over.

/** Once the task is over, a question about it gets the reason, not the same lines again. */
function toldAfterwards(scene: Scene, move: TaskMove): string[] {
  const { language } = scene;
  const { task } = move;
  if ((move.kind === "answer" || move.kind === "reply") && task.closedAs === "solved" && task.solvedBy === "code") {
    const { verdict } = markOf(task, move.text);
    // A bare number now may be for a question that code has not seen.
    const isAsked =
      opensWith(move.text, "heard-yes-or-no") ||
      says(move.text, "heard-offer") ||
      says(move.text, "heard-someone-else");
    return verdict === "right" || (verdict === "wrong" && isAsked) ? [say(language, `tutor-after-${verdict}`)] : [];
  }
  if (move.kind !== "about") return [];
  if (says(move.text, "heard-sure"))
    return [say(language, task.solvedBy === "code" ? "tutor-sure" : "tutor-fairly-sure")];
  const lesson = lessonOf(scene, task);
  const isHow = task.closedAs === "solved" && !says(move.text, "heard-why");
  const rule = lesson && task.closedAs === "explained" && sentences(lesson.rule, lesson.steps[0]?.hint);
  const reasons = isHow ? [] : [lesson?.reason, rule].flatMap((one) => one || []);
  const meaning = meaningIn(language, move.text);
  // "Why is it cm³?" is about the word, and "why do you carry?" about the method.
  const isAboutUnit = move.term?.endsWith("units");
  const told = [sourceOf(scene, move), isAboutUnit && meaning, ...reasons, meaning].flatMap((one) => one || []);
  return told.length > 0 ? [...told, say(language, "tutor-no-more-reasons")] : [];
}

/** For a question about a solved task that code cannot place. A model may answer it. */
function planKept(scene: Scene, task: Problem, question: string): Plan {
  const plan = planHelp(scene, { ...task, unlocked: true }, { effort: "more" });
  const { text, ...ending } = afterwards(scene, task);
  const kept = fixed(
    sentences(say(scene.language, says(question, "heard-must-i") ? "tutor-keep-it" : "tutor-cannot-say"), text),
    "think-done",
    ending,
  );
  return { ...plan, offers: [kept, ...plan.offers] };
}

/** A late answer is marked against its own task, never another. One that was explained can be explained again. */
export function planFinished(scene: Scene, move: TaskMove): Plan {
  const { language } = scene;
  const { task } = move;
  const isRight =
    move.kind === "working" ? move.working.solved : "text" in move && markOf(task, move.text).verdict === "right";
  if (isRight && task.closedAs !== "solved") return planSolved(scene, task, "");
  const told = toldAfterwards(scene, move);
  if (told.length > 0 && task.closedAs !== "parent") {
    const { text, ...ending } = afterwards(scene, task);
    const offers = [
      ...told.map((one) => ({ ...ending, text: sentences(one, text), why: "think-about" })),
      fixed(text, "think-done", ending),
    ];
    return planOf(phrase("did-about"), { task, offers, released: [task] });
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
