import type { Problem } from "../../domain/problems.ts";
import { phrase, say, worded } from "../../domain/words.ts";
import { numbersIn } from "../hearing.ts";
import type { TaskMove } from "../moves.ts";
import { workingIn } from "../read/working.ts";
import { whereToLook } from "../reading.ts";
import type { Scene } from "../scene.ts";
import { handButton, otherTasks, pickButtons } from "./buttons.ts";
import { fixed, type Plan, planOf, sentences } from "./plan.ts";
import { planWorking } from "./working.ts";

// A task that nobody has solved. The buddy says once that it cannot check it, gives what help it honestly can, and
// always shows the ways out.

const PROMPTS = ["tutor-approach-asks", "tutor-approach-sum"];

export function planUnkeyed(scene: Scene, move: TaskMove): Plan {
  const { language } = scene;
  const { task } = move;
  const others = otherTasks(scene, task);
  const buttons = [...pickButtons(scene, others, 1), handButton(scene, task)].filter((row) => row.length > 0);
  const findings = [say(language, "found-no-key")];
  const hasSums = numbersIn(task.statement).length > 0;

  function staying(text: string, hint?: string): Plan {
    const asked = { kind: "open", question: text, expects: null, isSure: false } as const;
    const offers = [fixed(text, "think-no-key", { buttons, asked, hint })];
    return planOf(phrase("did-no-key"), { task, findings, offers });
  }

  function leaving(id: string, left: Problem = task): Plan {
    const asked = { kind: "which", taskIds: others.map((one) => one.id) } as const;
    const offers = [fixed(say(language, id), "think-no-key", { buttons, asked })];
    return planOf(phrase("did-no-key"), { task: left, findings, offers, talk: { inHand: null } });
  }

  // With no key there is no telling working from a new question, and either way its sums can be checked.
  const working = move.kind === "working" ? move.working : move.kind === "unsure" ? workingIn(task, move.text) : null;
  if (working && "text" in move) {
    const plan = planWorking(scene, task, move.text, working);
    if (working.firstWrong === null) return staying(say(language, "tutor-sums-true-no-key"));
    return { ...plan, offers: staying(say(language, "tutor-line-again")).offers };
  }
  if (move.kind === "idea" || move.kind === "method") return staying(say(language, "tutor-work-it-out"));
  const place = whereToLook(task);
  const pointer = place && worded(language, place);
  if (pointer && !task.hints.includes(pointer))
    return staying(sentences(say(language, "reading-cannot-mark"), pointer), pointer);
  if (!hasSums) return leaving("tutor-cannot-help-task");
  if (move.kind === "answer" && /\d/.test(move.text)) return leaving("tutor-cannot-check-answer");
  const hint = PROMPTS.map((id) => say(language, id)).find((text) => !task.hints.includes(text));
  if (!hint) return leaving("tutor-no-more-ideas");
  return staying(sentences(task.hints.length === 0 && say(language, "tutor-cannot-check"), hint), hint);
}
