import type { Problem } from "../../domain/problems.ts";
import type { TryRecord } from "../../domain/tries.ts";
import type { Plan } from "../plan/plan.ts";
import { type Scene, taskWith } from "../scene.ts";
import { skillOf } from "./skills.ts";

const LONGEST_QUESTION = 300;

type Deed = Pick<TryRecord, "outcome" | "help"> & Partial<TryRecord>;

/** A wrong step counts only where a known slip explains it. */
function missesOn(before: Problem | null, task: Problem, isMarkedWrong: boolean): Deed[] {
  const known = new Set(before?.tries.map(({ at, given }) => at + given));
  return task.tries
    .filter(({ at, given }) => !known.has(at + given))
    .filter(({ real, step, slip }) => real || slip || (isMarkedWrong && !step))
    .map(({ given, slip = null }) => ({ outcome: "wrong", help: before?.rung ?? null, given, slip }));
}

function deedsOn(before: Problem | null, task: Problem, plan: Plan): Deed[] {
  // Giving back an answer that was explained shows nothing.
  if (before?.closedAt) return [];
  const isInHand = task.id === plan.task?.id;
  const misses = missesOn(before, task, isInHand && plan.mark === "wrong");
  if (task.closedAs === "solved") return [{ outcome: "right", help: task.rung }];
  const isGivenUp = task.closedAs === "explained" || (isInHand && plan.result !== null);
  if (isGivenUp) return [...misses, { outcome: "gave_up", help: task.rung }];
  const isHelped = task.rung !== (before?.rung ?? null);
  return isHelped ? [...misses, { outcome: "helped", help: task.rung }] : misses;
}

/** A spelling is known by its word, not by its outline. */
function questionOf({ item, statement }: Problem): string {
  return item?.kind === "spelling" ? item.answer : statement.slice(0, LONGEST_QUESTION).toWellFormed();
}

/** What the child did in one turn. `changed` are the tasks as the reply leaves them. */
export function triesIn(scene: Scene, plan: Plan, changed: Problem[]): TryRecord[] {
  return changed.flatMap((task) =>
    deedsOn(taskWith(scene, task.id), task, plan).map((deed) => ({
      taskId: task.id,
      at: scene.now,
      skill: skillOf(task),
      subject: task.subject,
      question: questionOf(task),
      given: null,
      slip: null,
      quizId: task.origin === "quiz" ? (scene.talk.quiz?.id ?? null) : null,
      ...deed,
    })),
  );
}
