import type { Problem } from "../domain/problems.ts";
import { sameValue, slipBehind } from "../subjects/mark.ts";
import { isRounded } from "../subjects/maths/likeness.ts";
import { percentagePieces, piecesOfSum } from "../subjects/maths/pieces.ts";
import type { Lesson, Slip } from "../subjects/subject.ts";
import { withWay } from "./found.ts";
import { numbersIn } from "./hearing.ts";
import { lessonOf } from "./lessons.ts";
import { isArithmetic, resultsFound, type Stage, stagesLeft, stagesOf, stepsLeft } from "./route.ts";
import type { Scene } from "./scene.ts";

// Every value that is true on the way to a task's answer, by any fair route. None of them is ever a miss.

/** `doing` is the sum that gives it, and is empty for a number or term that the lesson only uses. */
export interface Waypoint extends Stage {
  isInLesson: boolean;
}

const TERM = /(?:[-−] ?)?(?:\d*[a-z][a-z²³]?|\d+)/g;
const PLAIN = /^[£$€]?([\d.]+)$/;

/** The 8 of "42 − 8", once nothing else is left to ask. A large number from the question is only a copy. */
function operands(lesson: Lesson, task: Problem): string[] {
  if (lesson.steps.length === 0 || stepsLeft(lesson, task).length > 0) return [];
  const sums = stagesLeft(lesson, task).filter(({ doing }) => isArithmetic(doing));
  const isCopy = (number: string): boolean => numbersIn(task.statement).includes(number) && !/^1?\d$/.test(number);
  return sums.flatMap(({ doing }) => numbersIn(doing)).filter((number) => !isCopy(number));
}

/** The 20 of 24, where splitting 24 is still to be asked. */
function roundParts(lesson: Lesson, task: Problem): string[] {
  const splits = stepsLeft(lesson, task).filter(({ answer }) => /^\d+0(?: \+ \d+)+$/.test(answer));
  return splits.flatMap(({ answer }) => numbersIn(answer)).filter((part) => part.endsWith("0"));
}

/** 3 × 125, on the way from 3/8 to 0.375: a result times a number of the question has the answer's digits. */
function scaledUp(task: Problem): Stage[] {
  const digits = /^0\.0*(\d{2,})$/.exec(task.answer ?? "")?.[1];
  const pairs = numbersIn(task.statement).flatMap((given) => resultsFound(task).map((found) => [given, found]));
  const pair = pairs.find(([given, found]) => String(Number(given) * Number(found)) === digits);
  return pair && digits ? [{ doing: pair.join(" × "), result: digits }] : [];
}

/** The terms of an expression that a step comes to, or that it is about. */
function terms({ steps }: Lesson, { statement, answer }: Problem): string[] {
  if (!/\d[a-z]|[a-z][²³]/.test(answer ?? "") || /[=<>≤≥]/.test(answer ?? "")) return [];
  const inAnswers = steps.flatMap((step) => (/[a-z]/.test(step.answer) ? (step.answer.match(TERM) ?? []) : []));
  const inQuestions = steps
    .flatMap(({ ask }) => ask.match(/\b\d+[a-z]\b/g) ?? [])
    .filter((one) => !statement.includes(one));
  return [...inAnswers, ...inQuestions].map((term) => term.replace(" ", ""));
}

/** Without its units, 85p + £1.20 is another sum. */
function isInOneUnit(sum: string): boolean {
  return new Set(sum.match(/[£$€]|(?<=\d ?)\p{L}+/gu)).size < 2;
}

function isValue(given: string, result: string): boolean {
  const [first, second] = [given, result].map((text) => PLAIN.exec(text)?.[1]);
  const isEqual = first && second ? Number(first) === Number(second) : sameValue(given, result);
  return isEqual || (/\.\d{3}/.test(result) && isRounded(given, result));
}

/** The lesson's own come first. The answer is never among them. */
export function waypointsOf(scene: Scene, task: Problem): Waypoint[] {
  const lesson = task.solvedBy === "code" ? lessonOf(scene, task) : null;
  if (!lesson) return [];
  // With its sign lost, the answer is a slip.
  const answer = (task.answer ?? "").replace(/^-/, "");
  const stages = stagesOf(lesson).filter(({ doing }) => isArithmetic(doing.replace(/%? of /, " × ")));
  const used = [...operands(lesson, task), ...terms(lesson, task), ...roundParts(lesson, task)].map((result) => ({
    doing: "",
    result,
  }));
  const otherWays = (lesson.ways ?? []).flatMap((way) => stagesOf(lessonOf(scene, withWay(task, way))));
  const sums = new Set([task.statement, ...stagesOf(lesson).map(({ doing }) => doing)]);
  const elsewhere = [
    ...percentagePieces(task.statement, answer),
    ...[...sums].filter(isInOneUnit).flatMap(piecesOfSum),
    ...otherWays.filter(({ doing, result }) => isArithmetic(doing) && Number(result) >= 10),
  ];
  return [
    ...[...stages, ...scaledUp(task), ...used].map((stage) => ({ ...stage, isInLesson: true })),
    ...elsewhere.map((stage) => ({ ...stage, isInLesson: false })),
  ].filter(({ result }) => !isValue(result.replace(/^[-−]/, ""), answer));
}

/** The known slip that gives this value, unless the lesson asks for the value too. */
export function slipOnly(lesson: Lesson | null, given: string): Slip | null {
  const isAskedFor = lesson?.steps.some(({ answer }) => isValue(given, answer));
  const isWorked = stagesOf(lesson).some(({ result }) => isValue(given, result.replace("−", "-")));
  return isAskedFor || isWorked ? null : slipBehind(lesson?.slips ?? [], given);
}

export function waypointAt(waypoints: Waypoint[], given: string): Waypoint | undefined {
  return waypoints.find(({ result }) => isValue(given, result));
}
