import { isQuietTime } from "../../features/family/quiet-hours.ts";
import { screenTopic } from "../../safety/topics.ts";
import { isWordProblem } from "../../tutor/read/word-problems.ts";
import { type Scene, withTasks } from "../../tutor/scene.ts";
import { ON_THIS_THREAD } from "../../workers/tutoring/job.ts";
import { read } from "../../workers/tutoring/stages.ts";
import type { ChildOccasion } from "../record.ts";
import { askForKeys, type KeysAsked } from "./keys.ts";

/**
 * Has a plain word problem solved while it is being labelled, if code sees nothing to stop the turn.
 * The key is private, and is used only if the turn goes on to ask for the very same one. `text` must be light.
 */
export function solveAhead(occasion: ChildOccasion, scene: Scene, text: string, keysAsked: KeysAsked): void {
  const { ctx, family, person, language, batch } = occasion;
  const isCalm = batch.worry.level === "none" && !isQuietTime(family, person, scene.now);
  if (!ctx.models.hasModel || !isCalm || !isWordProblem(text)) return;
  if (screenTopic({ age: person.age, inQuiz: false, language, text }).category !== null) return;
  const { move, opened } = read(scene, { text, pages: "", cue: null, repliedTo: null, labels: null, offTopic: false });
  if (move.kind !== "tasks") return;
  // Its failure matters only to a turn that awaits the same call.
  askForKeys(occasion, { scene: withTasks(scene, opened), move, tutoring: ON_THIS_THREAD, keysAsked }).catch(() => {});
}
