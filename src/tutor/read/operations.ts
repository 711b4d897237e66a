import type { Problem } from "../../domain/problems.ts";
import { INVERSES } from "../../subjects/maths/expression.ts";
import { type Solved, solve } from "../../subjects/solve.ts";
import type { Step } from "../../subjects/subject.ts";
import { isEquation } from "../found.ts";
import {
  namesOperation,
  numbersIn,
  type Operation,
  opensWith,
  operationsSaid,
  placesOf,
  SIGNS,
  says,
} from "../hearing.ts";
import { lessonOf } from "../lessons.ts";
import { markOf } from "../marking.ts";
import { isArithmetic, resultsFound, stagesLeft } from "../route.ts";
import type { Scene } from "../scene.ts";
import { waypointAt, waypointsOf } from "../waypoints.ts";

// The operations that a child names, and where doing them would lead.

const OPPOSITES = { ...INVERSES, root: "root" } as const;
const TYPED: Record<string, Operation> = {
  "+": "add",
  "-": "subtract",
  x: "multiply",
  "*": "multiply",
  "×": "multiply",
  "/": "divide",
  "÷": "divide",
};
/** Halving, rounding and moving the point bring these into any task. */
export const EASY_NUMBER = /^(?:[1245]|[1-9]0+)$/;
export const RELATION = /[=<>≤≥]/;

/** Whether the one operation that they name is the one that a step asks for. Null unless there is one of each. */
export function isOperationAsked({ ask, answer }: Step, text: string): boolean | null {
  const bySign = (Object.keys(SIGNS) as Operation[]).filter((one) => SIGNS[one] === answer.replace("-", "−"));
  const [wanted] = /\d/.test(answer) ? [] : [...bySign, ...operationsSaid(answer)];
  const [said, ...others] = operationsSaid(text);
  const choices = operationsSaid(ask);
  if (said && choices.length > 1 && !choices.includes(said)) return null;
  return wanted && said && others.length === 0 && !says(text, "heard-not") ? wanted === said : null;
}

/** "Then x4" and "÷2", with no number before the sign, name an operation. */
export function withSignSaid({ statement, answer }: Problem, text: string): string {
  if (!/^\D?\d[^a-z]*(?: \D+)?$/.test(answer ?? "") || isEquation(statement)) return text;
  return text.replace(/^(\D* )?([x×*÷/]) ?(?=[\d.]+\W*$)/, (_, before = "", sign) => `${before}${TYPED[sign]} `);
}

/** The one operation in a sum. */
export function operationOf(doing: string): Operation | null {
  const [only = null, other] = (Object.keys(SIGNS) as Operation[]).filter((one) =>
    doing.includes(one === "root" ? SIGNS.root : ` ${SIGNS[one]} `),
  );
  return other ? null : only;
}

/** The numbers that they would work with. "Half it" and "double it" name a 2. */
export function operandsSaid(text: string): string[] {
  return numbersIn(text).length === 0 && says(text, "heard-by-two") ? ["2"] : numbersIn(text);
}

/** Numbers that a plan may use. Any other could be a guess at the answer, in the shape of a plan. */
export function areAtHand(scene: Scene, task: Problem, numbers: string[]): boolean {
  const sums = stagesLeft(lessonOf(scene, task), task).map(({ doing }) => doing);
  const onTheWay = waypointsOf(scene, task).map(({ result }) => result);
  const known = [task.statement, ...resultsFound(task), ...sums.filter(isArithmetic), ...onTheWay].flatMap(numbersIn);
  return numbers.every((number) => known.includes(number) || EASY_NUMBER.test(number));
}

function amountsFound(task: Problem): string[] {
  return resultsFound(task).flatMap((result) => /^[£$€]?([-\d./]+)\D*$/.exec(result)?.[1] ?? []);
}

/** What "it" may be: their last result, or else a number from the question. */
function held(task: Problem): string[] {
  const found = amountsFound(task);
  return found.length > 0 ? found.slice(-1) : numbersIn(task.statement).slice(0, 2);
}

function resultOf(numbers: string[], operation: Operation): string | null {
  return solve(`what is ${numbers.join(` ${SIGNS[operation]} `)}`)?.answer ?? null;
}

/** Whether doing that to what they have comes to the answer, or to something on the way that they have not found. */
export function leadsOn(scene: Scene, task: Problem, operation: Operation, text: string): boolean {
  const found = amountsFound(task);
  const [operand, other] = operandsSaid(text);
  const inOrder = (one: string, by: string): string[] => (says(text, "heard-it-from") ? [by, one] : [one, by]);
  const joined = [found.slice(-2), found.slice(-3), ...held(task).flatMap((one) => takenFrom(task, one, text))];
  const lists = !operand ? joined : other ? [[operand, other]] : held(task).map((one) => inOrder(one, operand));
  const waypoints = waypointsOf(scene, task);
  return lists.some((list) => {
    const result = list.length > 1 ? resultOf(list, operation) : null;
    if (result === null || [...found, ...list].includes(result)) return false;
    return markOf(task, result).verdict === "right" || Boolean(waypointAt(waypoints, result)?.doing);
  });
}

/** A product or quotient that is on no known route, and that no further move would bring onto one. */
export function leadsNowhere(scene: Scene, task: Problem, { problem, answer }: Solved): boolean {
  const isProductOrQuotient = /^[\d.]+ [×÷] [\d.]+$/.test(problem);
  const wantsOneAmount = /^\D?[\d.]+\D*$/.test(task.answer ?? "");
  if (!isProductOrQuotient || isArithmetic(task.statement) || !wantsOneAmount) return false;
  const [wanted, result] = [task.answer ?? "", answer].map((text) => Number(numbersIn(text)[0]));
  const others = [...numbersIn(task.statement), ...amountsFound(task), "2", "10", "100"].map(Number);
  const onward = others.flatMap((by) => [
    Number(result) + by,
    Math.abs(Number(result) - by),
    Number(result) * by,
    Number(result) / by,
  ]);
  const targets = [
    Number(wanted),
    ...waypointsOf(scene, task)
      .filter(({ isInLesson }) => isInLesson)
      .map((one) => Number(one.result)),
  ];
  const given = [...numbersIn(task.statement), ...amountsFound(task)].map(Number);
  return !onward.some((value) => !given.includes(value) && targets.some((target) => Math.abs(value - target) < 1e-9));
}

/** "Take it off" and "add it on" go back to an amount in the question. */
function takenFrom(task: Problem, result: string, text: string): string[][] {
  const isBack = amountsFound(task).length > 0 && says(text, "heard-it-from");
  return isBack ? numbersIn(task.statement).map((amount) => [amount, result]) : [];
}

/** On an equation, a move is sound if it undoes what is done to the letter, and astray if it does it again. */
export function onEquation(task: Problem, operation: Operation, [number]: string[]): "sound" | "astray" | null {
  const line = [task.statement, ...resultsFound(task)].findLast((one) => RELATION.test(one)) ?? "";
  const withLetter = line.split(RELATION).find((side) => /\d[a-z(]/.test(side)) ?? "";
  const outside = (part: string): string => part.replace(/\(.*?\)/g, "()");
  const isOneTerm = !/[-+−] /.test(outside(withLetter));
  const amountsAt = (place: RegExp): string[] => outside(line).match(place) ?? [];
  const done: Record<Operation, string[]> = {
    add: amountsAt(/(?<=\+ )[\d.]+/g),
    subtract: amountsAt(/(?<=[-−] )[\d.]+/g),
    multiply: isOneTerm ? amountsAt(/[\d.]+(?=[a-z(])/g) : [],
    divide: amountsAt(/(?<=[a-z)]\/)[\d.]+/g),
    root: [],
  };
  const isDone = (one: Operation): boolean => done[one].some((amount) => amount === (number ?? amount));
  // Taking 8 from 8x does not leave x.
  const isOnCoefficient = operation === "subtract" && number !== undefined && isDone("multiply");
  return isDone(OPPOSITES[operation]) ? "sound" : isDone(operation) || isOnCoefficient ? "astray" : null;
}

/** "Add 10, take 1" and "35 × 2, then add a 0": the numbers in order, and the operations between them. */
function chainIn(text: string): { numbers: string[]; operations: Operation[] } {
  const [zero] = placesOf(text, "heard-add-a-zero");
  const tokens = (zero ? `${zero.before} × 10 ${zero.after}` : text).match(/[\d.]*\d|\p{L}+|[-+*×/÷]/gu) ?? [];
  const numbers = tokens.flatMap((token) => (/\d/.test(token) ? [token] : operandsSaid(token)));
  const operations = tokens.flatMap(
    (token) => (Object.hasOwn(TYPED, token) ? TYPED[token] : operationsSaid(token)[0]) ?? [],
  );
  return { numbers, operations };
}

/** A plan of two moves, and the first of its sums if it comes to the answer. Null for anything else. */
export function twoMovesIn(scene: Scene, task: Problem, text: string): { opening: string | null } | null {
  const { numbers, operations } = chainIn(text);
  const [first, second, third] = operations;
  if (!first || !second || third || !namesOperation(text) || RELATION.test(text)) return null;
  if (numbers.length < 2 || numbers.length > 3 || opensWith(text, "heard-asks-outright")) return null;
  const routes = numbers.length === 3 ? [numbers] : held(task).map((one) => [one, ...numbers]);
  const route = routes.find(([start = "", by = "", then = ""]) => {
    const result = resultOf([resultOf([start, by], first) ?? "", then], second);
    return result !== null && markOf(task, result).verdict === "right";
  });
  if (route && areAtHand(scene, task, route)) return { opening: route.slice(0, 2).join(` ${SIGNS[first]} `) };
  return numbers.length === 2 && !/^\W*\d/.test(text) ? { opening: null } : null;
}
