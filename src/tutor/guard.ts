import type { Problem } from "../domain/problems.ts";
import { tiesTo } from "../safety/leaks/ties.ts";
import { pressesForAnswer } from "../safety/pressure.ts";
import { type Guard, releaseTeaching } from "../safety/release.ts";
import { sameValue } from "../subjects/mark.ts";
import { says } from "./hearing.ts";
import { levelOn } from "./ladder.ts";
import { asksTheSame } from "./same-task.ts";
import { isOpen, openHomework, type Scene, sheetOf } from "./scene.ts";

const LARGEST_EVERYDAY_NUMBER = 20;
const CAPITAL_INSIDE = /(?<=\p{Ll} )\p{Lu}\p{Ll}/u;

/** "Water" and "four" turn up in any talk. "161", "11/12" and "Lima" could be nothing but this task's answer. */
export function isEveryday({ statement, answer }: Pick<Problem, "statement" | "answer">): boolean {
  if (answer === null) return false;
  if (/\d/.test(answer)) {
    const [, whole] = /^(?:[a-z] = )?(\d+)(?: ?\p{L}+)?$/u.exec(answer) ?? [];
    return Number(whole) <= LARGEST_EVERYDAY_NUMBER;
  }
  const asksForName = says(statement, "heard-asks-for-name") || CAPITAL_INSIDE.test(statement);
  return !(asksForName && /^\p{Lu}/u.test(answer));
}

export interface Watch {
  /** The task that the reply is about. */
  task: Problem | null;
  /** Tasks whose answers this reply may give. */
  released: Problem[];
  /** What the child just said, which may tie the reply to another task. */
  said: string;
  /** A model could slip in the answer to a neighbour on the sheet. Code's own hints know of no neighbours. */
  byModel: boolean;
}

/** What one reply must keep back. The task in hand comes last, where the checking model reads in full. */
export function guardFor(scene: Scene, { task, released, said, byModel }: Watch): Guard {
  const isReleased = ({ id }: Problem): boolean => released.some((one) => one.id === id);
  const neighbours = byModel && task ? sheetOf(scene, task) : [];
  const own = openHomework(scene).filter(
    (one) => one.id !== task?.id && !isReleased(one) && levelOn(scene.child, one) !== "relaxed",
  );
  const isFishing = !task && (says(said, "heard-answer") || pressesForAnswer(said));
  const others = [...scene.siblingsTasks, ...own].map((one) => {
    const sharesAnswer = released.some(({ answer }) => answer && one.answer && sameValue(answer, one.answer));
    // In a group, a sibling may have the very same question open.
    const isByChance = sharesAnswer && !released.some((shown) => asksTheSame(shown, one));
    const isOutOfMind = isEveryday(one) && !neighbours.includes(one) && !tiesTo(said, one) && !isFishing;
    return { ...one, onlyIfTied: isByChance || isOutOfMind };
  });
  const guarded = task && isOpen(task) && !isReleased(task) ? [task] : [];
  const inView = [...(task ? [task] : []), ...released].map(({ statement }) => statement);
  return { problems: [...others, ...guarded], inView };
}

export function isSafe(guard: Guard, text: string): boolean {
  return text === "" || releaseTeaching({ text }, guard).outcome === "pass";
}
