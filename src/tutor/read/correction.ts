import type { Problem } from "../../domain/problems.ts";
import { findProblems } from "../../subjects/find.ts";
import { mended } from "../../subjects/follow-ups/follow-up.ts";
import { lengthAt, numbersIn, opensWith, piecesOf, says, signsNamedIn } from "../hearing.ts";
import type { Move } from "../moves.ts";
import type { Scene } from "../scene.ts";
import { settingFor } from "./setting.ts";

// "Sorry, I typed it wrong": the child mends the question in hand.

const MENDING = ["heard-correction", "heard-meant-instead", "heard-misquoted"];

/** What follows the last "sorry" or "I meant". */
function afterApology(text: string): string {
  const { pieces, words } = piecesOf(text);
  const lengthOf = (place: number): number => Math.max(...MENDING.map((id) => lengthAt(words, place, id)));
  const isApology = (place: number): boolean =>
    lengthOf(place) > 0 && lengthAt(words, place, "heard-follow-instead-of") === 0;
  const firstNumber = pieces.findIndex((piece) => /\d/.test(piece));
  const last = words.findLastIndex((_, place) => (firstNumber < 0 || place < firstNumber) && isApology(place));
  return pieces.slice(last < 0 ? 0 : last + lengthOf(last)).join(" ");
}

/** The same words and signs but for one. */
function isOneSlipFrom(statement: string, other: string): boolean {
  const [old, fresh] = [statement.split(" "), other.split(" ")];
  return old.length === fresh.length && old.filter((piece, place) => piece !== fresh[place]).length === 1;
}

function meantBy(task: Problem, text: string, mayBeQuestion: boolean): string | undefined {
  const [retyped] = findProblems(text);
  if (retyped && mayBeQuestion)
    return retyped.claimed === null && isOneSlipFrom(task.statement, retyped.problem) ? retyped.problem : undefined;
  const isSwap = says(text, "heard-follow-instead-of") && numbersIn(text).length === 2;
  const isOtherSign = signsNamedIn(text).length > 0 && !/\d/.test(text);
  if (!isSwap && !(mayBeQuestion && (isOtherSign || says(text, "heard-meant-instead")))) return undefined;
  return mended({ ...task, answer: null }, afterApology(text))?.problem;
}

/** "No, I need the bounds" and "I never asked that" say that the question was misread, and not what it was. */
export function readObjection(task: Problem, text: string): Move | null {
  const isUnbegun = Object.keys(task.found).length === 0;
  const isObjecting = says(text, "heard-not-my-question") || (isUnbegun && opensWith(text, "heard-no-i-want"));
  const isRetyped = findProblems(text).some(({ problem }) => problem !== task.statement);
  return isObjecting && !isRetyped && task.origin === "homework" ? { kind: "misread" } : null;
}

/** Once they have begun, "I meant 12" mends their reply. So from then on it must name the question or its number. */
export function readCorrection(scene: Scene, task: Problem, text: string): Move | null {
  const isMending = MENDING.some((id) => says(text, id));
  if (!isMending || task.origin !== "homework" || task.solvedBy !== "code") return null;
  const isUnbegun = task.tries.length === 0 && Object.keys(task.found).length === 0 && scene.talk.mark === null;
  const mayBeQuestion = isUnbegun || says(text, "heard-misquoted");
  // "No, it's 4 not 5" argues about a step once they have begun.
  const isSorry = says(text, "heard-correction") || says(text, "heard-meant-instead");
  const whole = mayBeQuestion || isSorry ? meantBy(task, text, mayBeQuestion) : undefined;
  const setting = whole ? settingFor(scene, whole) : null;
  return setting?.kind === "tasks" ? { ...setting, corrects: true } : null;
}
