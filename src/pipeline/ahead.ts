import type { Problem } from "../domain/problems.ts";
import { isQuietTime } from "../features/family/quiet-hours.ts";
import { screenTopic } from "../safety/topics.ts";
import { tutor } from "../skills/tutor.ts";
import { decide, refreshed } from "../tutor/decide.ts";
import { isWordProblem } from "../tutor/read/word-problems.ts";
import { type Scene, withTasks } from "../tutor/scene.ts";
import { ON_THIS_THREAD } from "../workers/tutoring/job.ts";
import { read } from "../workers/tutoring/stages.ts";
import type { Ask } from "./ask.ts";
import type { ChildOccasion } from "./record.ts";
import { askForKeys } from "./understand/keys.ts";
import type { Understanding } from "./understand.ts";
import { briefFor } from "./write/brief.ts";

// Calls that start before the turn knows that it needs them. Each is used only if the turn goes on to ask the very
// same, and its failure matters only then.

/** Enough of a key to plan with. No model is told it. */
const KEY_TO_COME: Partial<Problem> = { solvedBy: "unverified", answer: "unknown" };

/** Has a plain word problem solved while it is being labelled, if code sees nothing to stop the turn. `text` must be light. */
export function solveAhead(occasion: ChildOccasion, scene: Scene, text: string, ask: Ask): void {
  const { ctx, family, person, language, batch } = occasion;
  const isCalm = batch.worry.level === "none" && !isQuietTime(family, person, scene.now);
  if (!ctx.models.hasModel || !isCalm || !isWordProblem(text)) return;
  if (screenTopic({ age: person.age, inQuiz: false, language, text }).category !== null) return;
  const { move, opened } = read(scene, { text, pages: "", cue: null, repliedTo: null, labels: null, offTopic: false });
  if (move.kind !== "tasks") return;
  askForKeys(occasion, { scene: withTasks(scene, opened), move, tutoring: ON_THIS_THREAD, ask }).catch(() => {});
}

/**
 * Has the opening question written while its problem is being solved: the tutor model is told nothing of the key at
 * that rung. The draft is checked like any other once the key is in, and with no key it is never read.
 */
export async function writeAhead(occasion: ChildOccasion, understanding: Understanding): Promise<void> {
  const { move, worry, tutoring, opinions, reading, ask } = understanding;
  const isWorthIt = occasion.ctx.models.worksSideBySide && worry.level === "none" && tutoring === ON_THIS_THREAD;
  const [only, another] = move.kind === "tasks" ? move.set : [];
  if (!isWorthIt || another || only?.task.solvedBy !== "nobody" || only.claimed) return;
  const scene = withTasks(understanding.scene, [{ ...only.task, ...KEY_TO_COME }]);
  const plan = decide(scene, refreshed(scene, move), opinions, reading.unsure);
  const { coaching } = plan;
  if (coaching?.help !== "question") return;
  await ask(tutor, await briefFor(occasion, { ...understanding, scene }, { ...plan, coaching }, []));
}
