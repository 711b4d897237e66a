import type { Problem } from "../../domain/problems.ts";
import { findProblems } from "../../subjects/find.ts";
import { sameValue } from "../../subjects/mark.ts";
import { isEquation, withBreakdown, withWay } from "../found.ts";
import {
  asksWhichOperation,
  namesOperation,
  numbersIn,
  type Operation,
  opensWith,
  operationsSaid,
  SIGNS,
  says,
  stemsOf,
  wordsBesides,
  wordsOf,
} from "../hearing.ts";
import { lessonOf } from "../lessons.ts";
import type { Stance, TaskMove } from "../moves.ts";
import { isArithmetic, ROUTE, resultsFound, type Stage, stagesLeft, stepsLeft } from "../route.ts";
import type { Scene } from "../scene.ts";
import { isPlainSum } from "./claims.ts";
import { isLessonsIdea } from "./idea.ts";
import { areAtHand, leadsOn, onEquation, operandsSaid, operationOf } from "./operations.ts";

// "Divide by 5?", "can I use the grid" and "oh, I forgot to carry" say how, and give no result.

const LONGEST_METHOD = 16;

export function isShortRemark(text: string): boolean {
  return wordsOf(text).length <= LONGEST_METHOD && !text.includes("=");
}

/** "Add the bottoms" names the lesson's operation, and does it to something that the lesson does not. */
function saysMore(scene: Scene, task: Problem, text: string): boolean {
  const lesson = lessonOf(scene, task);
  const [step] = stepsLeft(lesson, task);
  const known = stemsOf(`${task.statement} ${step?.ask ?? lesson?.finish ?? ""}`);
  const doing = Object.keys(SIGNS).map((one) => `heard-do-${one}`);
  const rest = wordsBesides(text, ...doing, "heard-plan-word", "heard-own-plan", "heard-realising", "heard-yes-or-no");
  return stemsOf(rest.join(" ")).some((stem) => !/\d/.test(stem) && !known.some((one) => stem.startsWith(one)));
}

/** Whether the lesson's next line, or any line with these numbers, does that. */
function isInLesson(stages: Stage[], operation: Operation, numbers: string[]): boolean {
  return stages.slice(0, numbers.length > 0 ? undefined : 1).some(({ doing }) => {
    const [, after = doing] = operation === "subtract" || operation === "divide" ? doing.split(SIGNS[operation]) : [];
    const isDone = doing.includes(SIGNS[operation]) || (!doing.includes("?") && says(doing, `heard-do-${operation}`));
    return isDone && numbers.every((number) => numbersIn(numbers.length > 1 ? doing : after).includes(number));
  });
}

/** How the one operation that they name stands. Only numbers that they have seen count, so it tells nothing of the answer. */
function standingOf(scene: Scene, task: Problem, said: string): Stance | null {
  // Adding a zero multiplies a whole number by ten, and does nothing to a decimal.
  const text = says(said, "heard-add-a-zero") && !/\d\.\d/.test(task.statement) ? "times 10" : said;
  const [operation, ...others] = operationsSaid(text);
  const operands = operandsSaid(text);
  if (!operation || others.length > 0 || !areAtHand(scene, task, operands)) return null;
  if (saysMore(scene, task, text) || says(text, "heard-not")) return null;
  const stages = stagesLeft(lessonOf(scene, task), task).filter(({ doing }) => /[-+−×÷√]|\p{L}{3}/u.test(doing));
  const [step] = stepsLeft(lessonOf(scene, task), task);
  const onTable = findProblems(step?.ask ?? "").map(({ problem, answer }) => ({ doing: problem, result: answer }));
  const asked = onTable.filter(({ doing }) => isArithmetic(doing));
  if (operands.length > 0 && isInLesson(asked, operation, operands)) return "sound";
  // The order matters in an equation, so only its next line counts.
  if (isEquation(task.statement) && isEquation(task.answer ?? "")) {
    return isInLesson(stages.slice(0, 1), operation, operands) ? "sound" : onEquation(task, operation, operands);
  }
  // With 7 found, "times by 7" is not the lesson's 7 × 3.
  const isByItself = operands.join() === numbersIn(resultsFound(task).at(-1) ?? "").join() && operands.length === 1;
  if ((!isByItself && isInLesson(stages, operation, operands)) || leadsOn(scene, task, operation, text)) return "sound";
  const wanted = stages.map(({ doing }) => operationOf(doing));
  const isUnused = wanted.length > 0 && wanted.every((one) => one !== null && one !== operation);
  return isUnused && (operands.length === 0 || wanted.join() === "root") ? "astray" : null;
}

/** "I can't do 4 take away 8" names no method, and can only be said of columns. */
export function wayNamed(scene: Scene, task: Problem, text: string): string | undefined {
  const isInColumn = /\d/.test(text) && says(text, "heard-cannot-take");
  return lessonOf(scene, task)?.ways?.find(
    (way) => says(text, `heard-way-${way}`) || (way === "columns" && isInColumn),
  );
}

/** "I can't do 0 take away 5", in the middle of a subtraction. */
export function isStuckInColumn(scene: Scene, task: Problem, text: string): boolean {
  const sums = [task.statement, ...stagesLeft(lessonOf(scene, task), task).map(({ doing }) => doing)];
  const isSubtraction = sums.some((sum) => isArithmetic(sum) && operationOf(sum) === "subtract");
  const digits = numbersIn(text);
  const isInColumn = digits.length === 2 && digits.every(({ length }) => length === 1);
  return says(text, "heard-cannot-take") && isInColumn && isSubtraction && !/^[-−]/.test(task.answer ?? "");
}

/** The last reply marked something wrong, and so ended in a hint that they may be answering. */
export function hasMissed({ talk }: Scene): boolean {
  return talk.mark === "wrong" || talk.mark === "step_missed";
}

/** "What does split mean?" and "I can't draw it" name a method, and plan nothing. */
function isNoPlan(text: string): boolean {
  const isAsking =
    says(text, "heard-meaning") || (opensWith(text, "heard-asking-word") && !opensWith(text, "heard-own-plan"));
  const isUnwilling = ["heard-cannot", "heard-fed-up", "heard-for-me"].some((id) => says(text, id));
  return (isAsking && !opensWith(text, "heard-what-about")) || asksWhichOperation(text) || isUnwilling;
}

function stanceOf(scene: Scene, task: Problem, text: string): Stance | null {
  if (hasMissed(scene) && says(text, "heard-own-slip")) return "spotted";
  if (isNoPlan(text) || (says(text, "heard-someone-else") && !namesOperation(text) && !says(text, "heard-do-other")))
    return null;
  if (hasMissed(scene) && says(text, "heard-did")) return "told";
  const standing = standingOf(scene, task, text);
  if (standing === "sound") return "sound";
  if (isLessonsIdea(scene, task, text)) return "shared";
  const isDoing = namesOperation(text) || says(text, "heard-do-other");
  if (hasMissed(scene) && opensWith(text, "heard-realising")) return "spotted";
  if (hasMissed(scene) && isDoing) return standing && opensWith(text, "heard-own-plan") ? standing : "spotted";
  const isPlanned = !says(text, "heard-did") || says(text, "heard-other-route");
  return standing ?? (isDoing && isPlanned ? "untried" : null);
}

/** "Rise over run" is the lesson's own method by another name. Any other word or number may make it something else. */
export function readApproach(scene: Scene, task: Problem, text: string): TaskMove | null {
  const named = (lessonOf(scene, task)?.approaches ?? []).filter(({ names }) => says(text, names));
  if (named.length === 0 || isNoPlan(text) || wayNamed(scene, task, text)) return null;
  const taken = named.flatMap(({ takes = [] }) => takes.flatMap(wordsOf));
  const around = ["heard-around-approach", "heard-own-plan", "heard-plan-word", "heard-realising"];
  const rest = wordsBesides(text, ...named.map(({ names }) => names), ...around);
  if (!rest.every((word) => taken.includes(word))) return null;
  return { kind: "method", task, text, stance: standingOf(scene, task, text) === "sound" ? "sound" : "way" };
}

export function readMethod(scene: Scene, task: Problem, text: string): TaskMove | null {
  const stance = stanceOf(scene, task, text);
  const way = wayNamed(scene, task, text);
  const isTakingUp = way !== undefined && !(stance === "spotted" && says(text, "heard-own-slip"));
  if (!isTakingUp) return stance && { kind: "method", task, text, stance };
  if (task.found[ROUTE.way] === way)
    return isNoPlan(text) && !says(text, "heard-cannot-take")
      ? null
      : { kind: "method", task, text, stance: isNoPlan(text) ? "smaller" : "sound" };
  return { kind: "method", task: withWay(task, way), text, stance: "way" };
}

/** "I can't do 180 ÷ 4" and "I don't know how to take away" are stuck on a sum that is only a part of the task. */
export function readTooBig(scene: Scene, task: Problem, text: string): TaskMove | null {
  const isUnable = says(text, "heard-cannot") || (opensWith(text, "heard-asks-outright") && isPlainSum(text));
  const [named] = isUnable ? findProblems(text) : [];
  if (!isUnable || (!named && !namesOperation(text) && !says(text, "heard-in-my-head"))) return null;
  const sums = stagesLeft(lessonOf(scene, task), task).filter(({ doing }) => operationOf(doing) && isArithmetic(doing));
  const [next] = named ? sums.filter(({ result }) => sameValue(result, named.answer)) : sums;
  const isSame = !named || numbersIn(named.problem).every((number) => numbersIn(next?.doing ?? "").includes(number));
  if (!next || !isSame || next.doing === task.statement || task.found[ROUTE.within] === next.doing) return null;
  const smaller = withBreakdown(task, next.doing);
  const [first] = stepsLeft(lessonOf(scene, smaller), smaller);
  const isTheirs = !namesOperation(text) || operationsSaid(text).some((one) => one === operationOf(next.doing));
  return isTheirs && first?.id.startsWith(next.doing)
    ? { kind: "method", task: smaller, text, stance: "smaller" }
    : null;
}
