import type { Wish } from "../../domain/proposals.ts";
import { addEvent, importEvents, moveEvent, removeEvent, removeEvents } from "../calendar/actions.ts";
import { addChore, finishChore } from "../chores/actions.ts";
import { publishWork } from "../portfolio/action.ts";
import { addPractice, stopPractice } from "../set-practice/actions.ts";
import type { Action } from "./action.ts";
import { closeProblem, unlockProblem } from "./problems.ts";

export const ACTIONS: Action<unknown>[] = [
  addEvent,
  moveEvent,
  removeEvent,
  removeEvents,
  importEvents,
  addChore,
  finishChore,
  publishWork,
  addPractice,
  stopPractice,
  unlockProblem,
  closeProblem,
];

/** The only way from a wish or a stored proposal to its action, so no handler sees what its schema has not passed. */
export function actionOf({ kind, change }: Wish): { action: Action<unknown>; change: unknown } {
  const action = ACTIONS.find((candidate) => candidate.kind === kind);
  if (!action) throw new Error(`No action is called ${kind}`);
  return { action, change: action.schema.parse(change) };
}
