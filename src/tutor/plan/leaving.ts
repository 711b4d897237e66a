import type { Problem } from "../../domain/problems.ts";
import { phrase, say } from "../../domain/words.ts";
import { giveUpQuestion, stopQuiz } from "../quiz/run.ts";
import { inHand, isOpen, type Scene, sheetOf } from "../scene.ts";
import { otherTasks, pickButtons } from "./buttons.ts";
import { inQuizFrame, planOnTask } from "./on-task.ts";
import { fixed, type Plan, planOf } from "./plan.ts";
import { ownGo } from "./ways-on.ts";

// Putting a task down. It stays open and guarded, and is out of the talk until it is taken up again.

export function planPark(scene: Scene, wantsNext: boolean): Plan {
  const { language, talk } = scene;
  const task = inHand(scene);
  const waiting = talk.waiting.filter((id) => id !== task?.id);
  const sheet = task ? sheetOf(scene, task) : [];
  const next = sheet.slice(sheet.findIndex(({ id }) => id === task?.id) + 1).find(isOpen);
  if (next && wantsNext) {
    const plan = planOnTask(scene, { kind: "take_up", task: next }, new Map());
    return { ...plan, talk: { ...plan.talk, waiting } };
  }
  const others = otherTasks(scene, task);
  const idle = wantsNext ? "tutor-send-question" : "tutor-ready-for-more";
  const id = task && isOpen(task) ? "tutor-parked" : idle;
  const offer = fixed(say(language, id), "think-park", {
    buttons: pickButtons(scene, others, 1),
    asked: { kind: "which", taskIds: others.map((one) => one.id) },
  });
  return planOf(phrase("did-park"), { offers: [offer], talk: { inHand: null, waiting } });
}

export function planStop(scene: Scene): Plan {
  const { quiz } = scene.talk;
  if (quiz) return stopQuiz(scene, quiz);
  const offers = [fixed(say(scene.language, "tutor-bye"), "think-park")];
  return planOf(phrase("did-park"), { offers, talk: { inHand: null, waiting: [] } });
}

export function planSkip(scene: Scene, task: Problem): Plan {
  const { quiz } = scene.talk;
  if (!quiz || !task.item) return planPark(scene, true);
  return giveUpQuestion(scene, quiz, task, task.item, planOf(phrase("did-quiz-skip"), { skill: "quiz_skip" }));
}

/** Off-topic talk in a quiz never reaches free chat. */
export function planDrift(scene: Scene, task: Problem): Plan {
  const offers = [{ ...ownGo(scene, task, "quiz-refocus"), asked: scene.talk.asked }];
  return inQuizFrame(scene, task, planOf(phrase("did-quiz-refocus"), { skill: "quiz_refocus", task, offers }));
}

export function planMisread({ language }: Scene): Plan {
  const offers = [fixed(say(language, "tutor-type-it"), "think-confirm")];
  return planOf(phrase("did-confirm-reading"), { offers, talk: { inHand: null } });
}
