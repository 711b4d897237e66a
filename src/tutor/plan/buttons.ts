import { type Button, button, inRows } from "../../domain/cards.ts";
import type { Problem } from "../../domain/problems.ts";
import { say } from "../../domain/words.ts";
import { shortened, shownStatement } from "../lessons.ts";
import type { Cue } from "../moves.ts";
import { lettered } from "../quiz/marking.ts";
import { isOpen, openHomework, type Scene, sheetOf } from "../scene.ts";
import { MEANINGS } from "../talk.ts";
import { WRITING_BUTTONS } from "../writing/state.ts";

const BUTTONS_A_ROW = 5;
const LONGEST_LABEL = 24;
const MOST_OTHERS = 3;

/** Buttons outlive releases, so `quizhint` and `quizshow` are still read. */
const CUES = {
  hint: "hint",
  quizhint: "hint",
  example: "example",
  quizshow: "example",
  pick: "pick",
  practise: "practise",
  quizskip: "skip",
  misread: "misread",
} as const;

/** Null for a button that is not the tutor's. */
export function cueOf(verb: string, [first = "", second]: string[]): Cue | null {
  if (Object.hasOwn(CUES, verb)) return { kind: CUES[verb as keyof typeof CUES], taskId: first };
  if (verb === "quizpick") return { kind: "choice", taskId: first, place: Number(second) };
  if (verb === "readright") return { kind: "read_right" };
  if (verb === "trytopic") return { kind: "topic", topic: first };
  const step = verb === "writing" && WRITING_BUTTONS.find((one) => one === second);
  if (step) return { kind: "writing", taskId: first, step };
  const meaning = verb === "meant" && MEANINGS.find((one) => one === first);
  return meaning ? { kind: "meant", meaning } : null;
}

/** For what the buddy cannot help with. It asks a parent to come and help, not to unlock anything. */
export function handButton({ language, inGroup }: Scene, task: Problem | null): Button[] {
  return inGroup ? [] : [button(say(language, "tutor-label-ask-parent"), "hand", task?.id ?? "")];
}

export function taskButtons(scene: Scene, task: Problem, mayAskParent = false): Button[][] {
  const { language, inGroup } = scene;
  const { id, item, tries } = task;
  const help = [
    button(say(language, "tutor-label-hint"), "hint", id),
    button(say(language, "tutor-label-show-me"), "example", id),
  ];
  if (!item) {
    const ask = mayAskParent && !inGroup ? [button(say(language, "tutor-label-ask-parent"), "ask", id)] : [];
    return [[...help, ...ask]];
  }
  const picks = item.choices.flatMap((choice, place) =>
    tries.some(({ given }) => given === choice) ? [] : [button(lettered(choice, place), "quizpick", id, place)],
  );
  return [...inRows(picks, 2), [...help, button(say(language, "quiz-skip"), "quizskip", id)]];
}

export function pickButtons(scene: Scene, tasks: Problem[], mostRows: number): Button[][] {
  const label = (task: Problem): string =>
    task.number === null ? shortened(shownStatement(task, scene), LONGEST_LABEL) : `#${task.number}`;
  const picks = tasks.slice(0, mostRows * BUTTONS_A_ROW).map((task) => button(label(task), "pick", task.id));
  return inRows(picks, Math.ceil(picks.length / (tasks.every(({ number }) => number) ? BUTTONS_A_ROW : MOST_OTHERS)));
}

/** For when the buddy cannot help: another task to pick, or a parent to call. */
export function waysOut(scene: Scene, others: Problem[], task: Problem | null): Button[][] {
  return [...pickButtons(scene, others, 1), handButton(scene, task)].filter((row) => row.length > 0);
}

/** What else they could do: the rest of the sheet, or else the homework that they worked on last. */
export function otherTasks(scene: Scene, task: Problem | null): Problem[] {
  const isOther = (one: Problem): boolean => one.id !== task?.id && isOpen(one);
  const onSheet = task ? sheetOf(scene, task).filter(isOther) : [];
  return onSheet.length > 0 ? onSheet : openHomework(scene).filter(isOther).slice(-MOST_OTHERS);
}
