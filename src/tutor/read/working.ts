import type { Problem } from "../../domain/problems.ts";
import { findProblems } from "../../subjects/find.ts";
import { sameValue } from "../../subjects/mark.ts";
import type { Working } from "../../subjects/subject.ts";
import { equationBehind, readWorking } from "../../subjects/working.ts";
import { numbersIn, opensWith, says } from "../hearing.ts";
import { lessonOf } from "../lessons.ts";
import { markOf } from "../marking.ts";
import { keyResults, ROUTE, resultsFound, stagesOf } from "../route.ts";
import { asksTheSame } from "../same-task.ts";
import type { Scene } from "../scene.ts";
import { waypointAt, waypointsOf } from "../waypoints.ts";
import { EASY_NUMBER } from "./operations.ts";
import { type Stated, statedByCode } from "./stated.ts";

// Whether maths in a message is working on a task or a question of its own. This goes by where its numbers come
// from, never by its value alone: a reading that changed with the answer would give the answer away.

type Belonging = "working" | "new" | "unsure";

const VALUES_OF_PI = ["3.14", "3.142", "3.1416"];
const FORMULA_WITH_PI = /^Solve [a-z] = .*π/;
const LETTER = /(?<![a-z])[a-z](?![a-z])/gi;
const TIMES_SIGN = /(?<=\d) ?x ?(?=\d)/gi;

export function workingIn({ statement, answer, steps, solvedBy }: Problem, text: string): Working | null {
  // The numbers in a chemical equation or formula are no sums.
  const isInWords = solvedBy === "unverified" && !/\d/.test(statement) && !steps.some((step) => step.includes("="));
  if (isInWords || answer?.includes("→")) return null;
  const working = readWorking({ problem: statement, answer, steps }, text);
  return working?.lines.some(({ verdict }) => verdict !== "unread") ? working : null;
}

/** 346 holds a 300, a 40 and a 6, and a 3 and a 4. */
function partsOf(number: string): string[] {
  const digits = /^\d{2,7}$/.test(number) ? [...number] : [];
  return [number, ...digits, ...digits.map((digit, place) => digit.padEnd(digits.length - place, "0"))];
}

function usesPi(scene: Scene, task: Problem): boolean {
  return lessonOf(scene, task)?.working.some((line) => line.includes("π")) ?? false;
}

/** The numbers that working on this task would be made of. */
function numbersOf(scene: Scene, task: Problem): Set<string> {
  const { asked } = scene.talk;
  const steps = lessonOf(scene, task)?.steps ?? [];
  const onTheWay = [
    ...steps.flatMap(({ ask, answer, slips }) => [ask, answer, ...slips.map(({ value }) => value)]),
    ...keyResults(task).filter((result) => !sameValue(result, task.answer ?? "")),
    ...waypointsOf(scene, task).flatMap(({ doing, result }) => (doing.endsWith("%") ? [result] : [])),
    ...(usesPi(scene, task) ? VALUES_OF_PI : []),
    // What is carried or exchanged.
    ...(ROUTE.way in task.found ? ["1", "10"] : []),
    ...Object.values(task.found),
    ...task.tries.map(({ given }) => given),
    asked?.kind === "open" ? asked.question : "",
  ];
  return new Set([...numbersIn(task.statement).flatMap(partsOf), ...onTheWay.flatMap(numbersIn)]);
}

function shareKnown(scene: Scene, task: Problem, statement: string): number {
  const known = numbersOf(scene, task);
  const used = numbersIn(statement);
  return used.length === 0 ? 1 : used.filter((number) => known.has(number)).length / used.length;
}

function lettersIn(statement: string): string[] {
  return statement.replace(TIMES_SIGN, " ").match(LETTER) ?? [];
}

/** Working on an equation keeps its letter, and gets shorter or keeps its numbers. */
function ofEquation(task: Problem, line: string, share: number, holds: boolean): Belonging {
  if (lettersIn(line).some((letter) => !lettersIn(task.statement).includes(letter))) {
    return task.solvedBy === "code" && lettersIn(task.statement).length > 0 ? "new" : "unsure";
  }
  if (numbersIn(line).length < numbersIn(task.statement).length) return "working";
  if (share < 0.5) return "new";
  return holds || share === 1 ? "working" : "unsure";
}

export function belongingOf(scene: Scene, task: Problem, text: string, working: Working): Belonging {
  const first = statedByCode(text).find((one) => !asksTheSame(one, task));
  if (!first) return "working";
  const share = shareKnown(scene, task, first.statement);
  // "A = π × 5²" reads as an equation to solve, in a letter that the task does not have.
  const isItsFormula = FORMULA_WITH_PI.test(first.statement) && usesPi(scene, task);
  const isSetUp = isItsFormula || (share >= 0.5 && equationBehind(task.statement, text));
  if (isSetUp && !says(text, "heard-new-question")) return "working";
  // "160 + 1" keeps the value of 23 × 7 by chance. Rewriting fractions or algebra in new numbers is a real route.
  const isBareSum = first.claimed == null && !/[=/a-z]/.test(first.statement) && working.final === null;
  if (isBareSum && working.lines.length === 1) return "new";
  const holds = working.lines.some(({ verdict }) => verdict === "holds");
  const isAsked = opensWith(text, "heard-asks-outright") || says(text, "heard-new-question");
  if (isAsked && share < 1) return "new";
  const isMisread = first.statement.split("=")[0] === task.statement.split("=")[0] && !holds;
  const opensOnTask = first.statement.split(" = ")[0]?.endsWith(task.statement.replace(/^\p{L}+ /u, "")) ?? false;
  if ((working.slip && !isMisread) || (opensOnTask && working.firstWrong !== null && !task.statement.includes("=")))
    return "working";
  if (first.statement.includes("=")) return ofEquation(task, first.statement, share, holds);
  if (holds || share >= 0.5) return "working";
  return opensWith(text, "heard-check-mine") ? "new" : "unsure";
}

/** For sums that come in the same message as the task: whether they are its working, or more questions. */
export function isWorkingOn(scene: Scene, task: Problem, [next]: Stated[], text: string): boolean {
  const working = next && workingIn(task, text);
  if (!working) return false;
  if (next.statement.includes("=")) return belongingOf(scene, task, text, working) === "working";
  const helps = working.slip !== null || working.lines.filter(({ verdict }) => verdict === "holds").length > 1;
  const isJoined = says(text, "heard-because");
  return isJoined || (helps && next.claimed != null && shareKnown(scene, task, next.statement) >= 0.5);
}

/** "oh 4x4 16" on 4² + 3² is a line of working, and no question of its own. */
export function withEqualsSign(scene: Scene, task: Problem, text: string): string {
  // "980 (9.8 × 100)" gives the result and then where it came from.
  const [, result, how = ""] = /^([-£$€]?[\d./]+ ?[\p{L}%²³]{0,4}) \((.+)\)$/u.exec(text) ?? [];
  if (
    result &&
    !/\d\(|\d[a-z]/.test(task.statement) &&
    shareKnown(scene, task, how) >= 0.5 &&
    numbersIn(how).length > 1
  )
    return `${how} = ${result}`;
  const [sum, ...others] = statedByCode(text);
  if (!sum?.claimed || others.length > 0 || asksTheSame(sum, task) || workingIn(task, text)) return text;
  return shareKnown(scene, task, sum.statement) === 1 ? `${sum.statement} = ${sum.claimed}` : text;
}

/** Sums with no result, all of whose numbers are the task's own: "8 − 2 and 7 − 3" for 72 − 38. */
export function isMadeOfTask(scene: Scene, task: Problem, text: string): boolean {
  const sums = statedByCode(text).filter((one) => !asksTheSame(one, task));
  // "3 × 17" says something about 51.
  const makesOwn = (sum: string): boolean => numbersIn(task.statement).includes(findProblems(sum)[0]?.answer ?? "");
  const namesOwn = (sum: string): boolean => numbersIn(text).includes(findProblems(sum)[0]?.answer ?? "");
  const isOwn = ({ statement, claimed }: Stated): boolean =>
    (claimed === null || namesOwn(statement)) &&
    (shareKnown(scene, task, statement) === 1 ||
      (makesOwn(statement) && (!/\d/.test(task.answer ?? "0") || namesOwn(statement))));
  return sums.length > 0 && sums.every(isOwn);
}

function isSameSum(first: string, second: string): boolean {
  return first.split(" ").toSorted().join() === second.split(" ").toSorted().join();
}

/** The numbers that a route of their own could bring into a sum, beside the question's and the lesson's. */
function broughtIn(scene: Scene, task: Problem, sum: string): string[] {
  const used = numbersIn(sum);
  const held = [task.statement, ...resultsFound(task)].flatMap(numbersIn);
  const goesOn = ROUTE.own in task.found || used.some((number) => held.includes(number));
  const joinsPieces = goesOn || resultsFound(task).length > 0 || sum.includes("+");
  const zerosOff = sum.includes("÷") ? held.flatMap((number) => [10, 100].map((by) => `${Number(number) / by}`)) : [];
  return [
    ...(goesOn ? [...used.filter((number) => EASY_NUMBER.test(number)), ...VALUES_OF_PI] : []),
    ...(joinsPieces ? waypointsOf(scene, task).flatMap(({ result }) => numbersIn(result)) : []),
    ...zerosOff,
  ];
}

/** A sum with no result that is made of the task's own numbers and leads somewhere: "140 + 21" for 23 × 7. */
export function ideaIn(scene: Scene, task: Problem, text: string): string | null {
  const [sum, ...others] = findProblems(text.replace(/\bpi\b|π/i, "3.14"));
  if (!sum || others.length > 0 || sum.claimed !== null) return null;
  const { problem, answer } = sum;
  if (task.solvedBy !== "code") return shareKnown(scene, task, problem) === 1 ? problem : null;
  const results = (lessonOf(scene, task)?.steps ?? []).map((step) => step.answer);
  // A sum that is asked outright is a question of its own, unless the lesson has every number in it.
  const isAsked = opensWith(text, "heard-asks-outright");
  const brought = isAsked ? [] : broughtIn(scene, task, problem);
  const parts = [...[task.statement, ...results, ...resultsFound(task)].flatMap(numbersIn), ...brought];
  if (stagesOf(lessonOf(scene, task)).some(({ doing }) => isSameSum(doing, problem))) return problem;
  const isLast = sameValue(answer, task.answer ?? "") || markOf(task, answer).verdict === "right";
  if (isLast) return numbersIn(problem).every((number) => parts.includes(number)) ? problem : null;
  // "What is −3 + 7" comes to 2² by chance.
  if (isAsked) return null;
  const waypoints = waypointsOf(scene, task);
  if (waypoints.some(({ doing }) => isSameSum(doing, problem))) return problem;
  const isOnTheWay = results.some((result) => sameValue(result, answer)) || waypointAt(waypoints, answer)?.doing;
  const strangers = numbersIn(problem).filter((number) => resultsFound(task).length === 0 || !brought.includes(number));
  return isOnTheWay && shareKnown(scene, task, strangers.join(" ")) === 1 ? problem : null;
}
