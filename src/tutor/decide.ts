import type { Problem } from "../domain/problems.ts";
import { phrase, say } from "../domain/words.ts";
import { needsOpinion, type Opinions } from "./marking.ts";
import type { Move } from "./moves.ts";
import { planAside, planChat, planGeneral } from "./plan/general.ts";
import { withGroundwork } from "./plan/groundwork.ts";
import { planDrift, planMisread, planPark, planSkip, planStop } from "./plan/leaving.ts";
import { planMaterial } from "./plan/material.ts";
import { planOnTask } from "./plan/on-task.ts";
import { fixed, type Plan, planOf } from "./plan/plan.ts";
import { planPractice } from "./plan/practice.ts";
import { mayBeWhole } from "./plan/replies.ts";
import { planTasks } from "./plan/sheets.ts";
import { isFairQuestion } from "./quiz/fair.ts";
import { setAside, startQuiz } from "./quiz/run.ts";
import { isOpen, openHomework, type Scene, taskWith } from "./scene.ts";
import { planWriting } from "./writing/plan.ts";

/** The tasks that a move is about, the one to start on first. */
export function tasksIn(move: Move): Problem[] {
  if (move.kind === "tasks")
    return [...new Set([...(move.pick ? [move.pick] : []), ...move.set.map(({ task }) => task)])];
  return "task" in move && move.task ? [move.task] : [];
}

/** The same move, about its tasks as the scene now holds them. */
export function refreshed(scene: Scene, move: Move): Move {
  const latest = (task: Problem): Problem => taskWith(scene, task.id) ?? task;
  if (move.kind !== "tasks") return "task" in move && move.task ? { ...move, task: latest(move.task) } : move;
  const set = move.set.map((setting) => ({ ...setting, task: latest(setting.task) }));
  return { ...move, set, pick: move.pick && latest(move.pick) };
}

/** The answers in words that code cannot mark, and would like the marking skill's opinion on. */
export function answersInWords(move: Move): { task: Problem; text: string }[] {
  const isSheet = move.kind === "tasks" && !move.fromPage;
  const claims = isSheet ? move.set.map(({ task, claimed }) => ({ task, text: claimed ?? "" })) : [];
  const isOffer = move.kind === "answer" || (move.kind === "reply" && mayBeWhole(move));
  const offered = isOffer ? [{ task: move.task, text: move.text }] : claims;
  return offered.filter(({ task, text }) => text !== "" && isOpen(task) && needsOpinion(task, text));
}

/** What this turn does: the mark, the help allowed, what to ask next and the changes to keep. */
export function decide(scene: Scene, move: Move, opinions: Opinions = new Map(), doubtful: string[] = []): Plan {
  const { quiz, asked } = scene.talk;
  switch (move.kind) {
    case "tasks":
      return withGroundwork(scene, planTasks(scene, move, doubtful, opinions));
    case "material":
      return planMaterial(scene, move.text, move.task);
    case "writing":
      return planWriting(scene, move);
    case "park":
      return planPark(scene, move.wantsNext);
    case "misread":
      return planMisread(scene);
    case "doubtful_number": {
      const offers = [
        fixed(say(scene.language, "tutor-which-number", { ...move.number }), "think-ask-meaning", { asked }),
      ];
      return planOf(phrase("did-ask-meaning"), { offers, findings: [say(scene.language, "found-two-ways")] });
    }
    case "practise":
      return planPractice(scene, move);
    case "quiz":
      return startQuiz(scene, move.plan);
    case "skip": {
      const isUnfair = move.task.item && !isFairQuestion(move.task.item, openHomework(scene));
      return quiz && isUnfair ? setAside(scene, quiz) : withGroundwork(scene, planSkip(scene, move.task));
    }
    case "drift":
      return planDrift(scene, move.task);
    case "stop":
      return planStop(scene);
    case "general":
      return planGeneral(scene, move);
    case "aside":
      return planAside(scene, move.id);
    case "chat":
      return planChat(scene, move.about);
    case "old_button": {
      const offers = [fixed(say(scene.language, "tutor-old-button"), "think-done", { asked })];
      return planOf(phrase("did-finished"), { offers });
    }
    default:
      return withGroundwork(scene, planOnTask(scene, move, opinions));
  }
}
