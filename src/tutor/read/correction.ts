import type { Problem } from "../../domain/problems.ts";
import { findProblems } from "../../subjects/find.ts";
import { solve } from "../../subjects/solve.ts";
import { fromPhrase, numbersIn, opensWith, says, signsNamedIn } from "../hearing.ts";
import type { Move } from "../moves.ts";
import type { Scene } from "../scene.ts";
import { aroundOnlySign, withNewNumbers, withNumberSwapped } from "./other-numbers.ts";
import { settingFor } from "./setting.ts";

// "Sorry, I typed it wrong": the child mends the question in hand.

/** The same words and signs but for one. */
function isOneSlipFrom(statement: string, other: string): boolean {
  const [old, fresh] = [statement.split(" "), other.split(" ")];
  return old.length === fresh.length && old.filter((piece, place) => piece !== fresh[place]).length === 1;
}

/** "It's take away, not add." */
function withSignMended(statement: string, text: string): string | null {
  const sum = aroundOnlySign(statement);
  const [sign, other] = signsNamedIn(text).filter((one) => !statement.includes(one));
  return sign && !other && sum && !/\d/.test(text) ? `${sum.left} ${sign} ${sum.right}` : null;
}

function mended({ statement }: Problem, text: string): string | null {
  const [retyped] = findProblems(text);
  if (retyped) return retyped.claimed === null && isOneSlipFrom(statement, retyped.problem) ? retyped.problem : null;
  const [meant] = /\S*\d.*/.exec(fromPhrase(text, "heard-meant-instead")) ?? [];
  const isAllMeant = meant !== undefined && numbersIn(meant).length === numbersIn(text).length;
  return withSignMended(statement, text) ?? (isAllMeant ? withNewNumbers(statement, meant) : null);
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
  const isMending = ["heard-correction", "heard-meant-instead", "heard-misquoted"].some((id) => says(text, id));
  if (!isMending || task.origin !== "homework" || task.solvedBy !== "code") return null;
  const isUnbegun = task.tries.length === 0 && Object.keys(task.found).length === 0 && scene.talk.mark === null;
  const mayBeQuestion = isUnbegun || says(text, "heard-misquoted");
  // "No, it's 4 not 5" argues about a step once they have begun.
  const isSorry = says(text, "heard-correction") || says(text, "heard-meant-instead");
  const swapped = isUnbegun || isSorry ? withNumberSwapped(task.statement, text) : null;
  const whole = swapped ?? (mayBeQuestion ? mended(task, text) : null);
  const setting = whole && solve(whole) ? settingFor(scene, whole) : null;
  return setting?.kind === "tasks" ? { ...setting, corrects: true } : null;
}
