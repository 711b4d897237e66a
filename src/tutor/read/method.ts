import type { Problem } from "../../domain/problems.ts";
import { sameValue } from "../../subjects/mark.ts";
import { solve } from "../../subjects/solve.ts";
import { withWay } from "../found.ts";
import { numbersIn, opensWith, phrasesIn, says, stemsOf, wordsBesides, wordsOf } from "../hearing.ts";
import { lessonOf } from "../lessons.ts";
import type { Stance, TaskMove } from "../moves.ts";
import { ROUTE, resultsFound, stagesLeft, stepsLeft } from "../route.ts";
import type { Scene } from "../scene.ts";

// "Divide by 5?", "can I use the grid" and "oh, I forgot to carry" say how, and give no result.

const SIGNS = { add: "+", subtract: "−", multiply: "×", divide: "÷", root: "√" } as const;
const LONGEST_METHOD = 16;

type Operation = keyof typeof SIGNS;

function operationsSaid(text: string): Operation[] {
  return (Object.keys(SIGNS) as Operation[]).filter((one) => says(text, `heard-do-${one}`));
}

export function namesOperation(text: string): boolean {
  return operationsSaid(text).length > 0;
}

/** Whether the one operation that they name is the one that a step asks for. Null unless there is one of each. */
export function isOperationAsked(answer: string, text: string): boolean | null {
  const bySign = (Object.keys(SIGNS) as Operation[]).filter((one) => SIGNS[one] === answer.replace("-", "−"));
  const [wanted] = /\d/.test(answer) ? [] : [...bySign, ...operationsSaid(answer)];
  const [said, ...others] = operationsSaid(text);
  return wanted && said && others.length === 0 && !says(text, "heard-not") ? wanted === said : null;
}

export function isShortRemark(text: string): boolean {
  return wordsOf(text).length <= LONGEST_METHOD && !text.includes("=");
}

/** "Add them", where that is all that is left to do with their last two results. */
function joinsResults(task: Problem, operation: Operation): boolean {
  const [first, second] = resultsFound(task).slice(-2);
  const joined = first && second ? solve(`what is ${first} ${SIGNS[operation]} ${second}`) : null;
  return joined !== null && sameValue(joined.answer, task.answer ?? "");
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

/** Whether the lesson does that. Only numbers that they have seen count, so this tells nothing of the answer. */
function isInLesson(scene: Scene, task: Problem, text: string): boolean {
  const [operation, ...others] = operationsSaid(text);
  const numbers = numbersIn(text);
  const seen = [task.statement, ...resultsFound(task)].flatMap(numbersIn);
  if (!operation || others.length > 0 || !numbers.every((number) => seen.includes(number))) return false;
  if (saysMore(scene, task, text)) return false;
  if (numbers.length === 0 && joinsResults(task, operation)) return true;
  const stages = stagesLeft(lessonOf(scene, task), task).filter(({ doing }) => /[-+−×÷√]|\p{L}{3}/u.test(doing));
  return stages.slice(0, numbers.length > 0 ? undefined : 1).some(({ doing }) => {
    const [, after = doing] = operation === "subtract" || operation === "divide" ? doing.split(SIGNS[operation]) : [];
    const isDone = doing.includes(SIGNS[operation]) || (!doing.includes("?") && says(doing, `heard-do-${operation}`));
    return isDone && numbers.every((number) => numbersIn(numbers.length > 1 ? doing : after).includes(number));
  });
}

/** "Do I line up the dots?", where the lesson says to line something up. */
function isInLessonsWords(scene: Scene, task: Problem, text: string): boolean {
  const lesson = lessonOf(scene, task);
  const [step] = stepsLeft(lesson, task);
  const said = phrasesIn(text, "heard-do-other").filter((phrase) => !says(phrase, "heard-do-anything"));
  const taught = phrasesIn(`${step?.ask ?? ""} ${lesson?.rule ?? ""}`, "heard-do-other");
  return !/\d/.test(text) && !namesOperation(text) && said.length > 0 && said.every((one) => taught.includes(one));
}

/** "I can't do 4 take away 8" names no method, and can only be said of columns. */
function wayNamed(scene: Scene, task: Problem, text: string): string | undefined {
  const isInColumn = /\d/.test(text) && says(text, "heard-cannot-take");
  return lessonOf(scene, task)?.ways?.find(
    (way) => says(text, `heard-way-${way}`) || (way === "columns" && isInColumn),
  );
}

/** The last reply marked something wrong, and so ended in a hint that they may be answering. */
export function hasMissed({ talk }: Scene): boolean {
  return talk.mark === "wrong" || talk.mark === "step_missed";
}

function stanceOf(scene: Scene, task: Problem, text: string): Stance | null {
  if (hasMissed(scene) && says(text, "heard-own-slip")) return "spotted";
  if (opensWith(text, "heard-cannot")) return null;
  if (hasMissed(scene) && says(text, "heard-did")) return "told";
  if (isInLesson(scene, task, text) || isInLessonsWords(scene, task, text)) return "sound";
  const isDoing = namesOperation(text) || says(text, "heard-do-other");
  if (hasMissed(scene) && (isDoing || opensWith(text, "heard-realising"))) return "spotted";
  return isDoing ? "untried" : null;
}

export function readMethod(scene: Scene, task: Problem, text: string): TaskMove | null {
  const stance = stanceOf(scene, task, text);
  const way = wayNamed(scene, task, text);
  const isTakingUp = way !== undefined && !(stance === "spotted" && says(text, "heard-own-slip"));
  if (!isTakingUp) return stance && { kind: "method", task, text, stance };
  return { kind: "method", task: task.found[ROUTE.way] === way ? task : withWay(task, way), text, stance: "way" };
}
