import type { Problem } from "../../domain/problems.ts";
import type { Guard } from "../../safety/release.ts";
import { decide, tasksIn } from "../../tutor/decide.ts";
import { isSafe } from "../../tutor/guard.ts";
import { lessonOf } from "../../tutor/lessons.ts";
import type { Opinions } from "../../tutor/marking.ts";
import type { Message, Move } from "../../tutor/moves.ts";
import type { Plan } from "../../tutor/plan/plan.ts";
import { readMove } from "../../tutor/read.ts";
import { guardOf } from "../../tutor/reply.ts";
import type { Scene } from "../../tutor/scene.ts";

// The parts of a turn that do maths. They take and give plain data, so they can run here or in a worker.

export { withKey } from "../../tutor/keys.ts";
export { statedByCode } from "../../tutor/read/stated.ts";
export { builtInReply, guardOf } from "../../tutor/reply.ts";

/** A step's own judges are functions, which cannot be copied. `plan` finds them again in the lesson. */
function withoutJudges(move: Move): Move {
  if (move.kind !== "reply" || !move.step) return move;
  const { accepts, slips, ...step } = move.step;
  return { ...move, step: { ...step, slips: slips.map(({ isBehind, ...slip }) => slip) } };
}

function withJudges(scene: Scene, move: Move): Move {
  if (move.kind !== "reply" || !move.step) return move;
  const step = lessonOf(scene, move.task)?.steps.find(({ id }) => id === move.step?.id);
  return step ? { ...move, step } : move;
}

/** `opened` are the tasks that the message sets or changes. */
export function read(scene: Scene, message: Message): { move: Move; opened: Problem[] } {
  const move = readMove(scene, message);
  const before = new Set(scene.tasks);
  return { move: withoutJudges(move), opened: tasksIn(move).filter((task) => !before.has(task)) };
}

export function plan(scene: Scene, move: Move, opinions: Opinions, doubtful: string[]): Plan {
  return decide(scene, withJudges(scene, move), opinions, doubtful);
}

/** What a tutor model's draft must keep back, and the teaching points that it may therefore be told. */
export function boundsForModel(scene: Scene, planned: Plan, said: string): { guard: Guard; steps: string[] } {
  const guard = guardOf(scene, planned, said, true);
  const { help, steps = [] } = planned.coaching ?? {};
  return { guard, steps: steps.filter((step) => help === "explain" || isSafe(guard, step)) };
}
