import type { Problem } from "../../domain/problems.ts";
import type { Lesson } from "../../subjects/subject.ts";
import { meaningIn } from "../glossary.ts";
import { numbersIn, type Operation, says, tellingWords } from "../hearing.ts";
import { lessonOf } from "../lessons.ts";
import { type Clause, clausesOf, isOperation } from "../notions.ts";
import { stagesLeft, stepsLeft } from "../route.ts";
import type { Scene } from "../scene.ts";
import { areAtHand, isOperationAsked } from "./operations.ts";

// Whether an idea in a child's own words is one that the lesson has too. Every word of theirs must be accounted for.

/** Each of these is a whole idea by itself. */
const MOVES = ["flip", "square", "order", "line-up", "collect", "cancel", "middle"];
const POWERS = ["square", "cube"];
const HEDGES = ["heard-not", "heard-notion-hedge"];
const FIRST = "first";
const LAST = "last";

function operationsIn(text: string): Operation[] {
  return clausesOf(text).flat().filter(isOperation);
}

/** A sentence that lists cases, such as the index laws, is true of no one problem. */
function listsCases(sentence: string): boolean {
  const operations = operationsIn(sentence);
  return !/[=\d]/.test(sentence) && operations.length > new Set(operations).size + 1;
}

/** What a text says for certain of this problem: no "if", no "or", and of two operations only one that is used. */
function statementsIn(text: string, { working }: Lesson): Clause[] {
  const used = working.slice(1).flatMap(operationsIn);
  const isUsed = (clause: Clause): boolean => clause.filter(isOperation).every((one) => used.includes(one));
  return text
    .split(/(?<=[.?]) /)
    .filter((sentence) => !listsCases(sentence) && !HEDGES.some((id) => says(sentence, id)))
    .flatMap((sentence) => clausesOf(sentence).filter((clause) => operationsIn(sentence).length < 2 || isUsed(clause)));
}

/** "Square the 3" is "3 squared". */
function withPowerLast(clause: Clause): Clause {
  const [head = "", ...rest] = clause;
  return POWERS.includes(head) && rest.length === 1 ? [...rest, head] : clause;
}

function isInOrder(said: Clause, taught: Clause): boolean {
  return taught.reduce((met, notion) => met + Number(notion === said[met]), 0) === said.length;
}

/** In a formula, words that are not side by side say something else: the mass is not what is squared. */
function isRunOf(said: Clause, taught: Clause): boolean {
  const run = (clause: Clause): string => ` ${clause.filter((notion) => notion !== "multiply").join(" ")} `;
  return run(taught).includes(run(said)) && (!said.includes("multiply") || taught.includes("multiply"));
}

function isPartOf(said: Clause, taught: Clause): boolean {
  const isFormula = taught.filter((notion) => isOperation(notion) || POWERS.includes(notion)).length > 1;
  if (isFormula && said.length > 1) return isRunOf(withPowerLast(said), taught);
  // "Times by 7" is not 7 × 3, and two words of a long clause may say something else.
  const leavesOutNumber = taught.some((notion) => /\d/.test(notion) && !said.includes(notion));
  if (said.some(isOperation) && (leavesOutNumber || said.length * 2 <= taught.length)) return false;
  const isOneWay = said.includes("divide") || said.includes("subtract");
  return isOneWay ? isInOrder(said, taught) : said.every((notion) => taught.includes(notion));
}

/** "Divide by the bottom times by the top" is two moves with nothing between them. */
function movesIn(clause: Clause): Clause[] {
  const second = clause.findIndex((notion, place) => place > 0 && isOperation(notion));
  return isOperation(clause[0] ?? "") && second > 0 ? [clause.slice(0, second), clause.slice(second)] : [clause];
}

function areAllIn(said: Clause[], taught: Clause[]): boolean {
  let from = 0;
  for (const clause of said) {
    const place = taught.findIndex((one, at) => at >= from && isPartOf(clause, one));
    if (place < 0) return false;
    from = place;
  }
  return true;
}

export function isLessonsIdea(scene: Scene, task: Problem, text: string): boolean {
  const lesson = task.solvedBy === "code" ? lessonOf(scene, task) : null;
  const said = clausesOf(text).flatMap(movesIn);
  const notions = said.flat();
  const isWhole = notions.filter((one) => one !== FIRST).length > 1 || notions.some((one) => MOVES.includes(one));
  const isInWords = tellingWords(text).some((word) => !/\d/.test(word));
  if (!lesson || !isWhole || !isInWords || says(text, "heard-not") || !areAtHand(scene, task, numbersIn(text)))
    return false;

  const steps = stepsLeft(lesson, task);
  if (steps.some((step) => isOperationAsked(step, text) === false)) return false;
  const asks = steps.map(({ ask }) => ask.replace(task.statement.replace(/^\p{L}+ /u, ""), ""));
  const doings = stagesLeft(lesson, task).map(({ doing }) => doing);
  const fits = (clauses: Clause[], sources: (string | undefined)[]): boolean =>
    sources.some((source) => source !== undefined && areAllIn(clauses, statementsIn(source, lesson)));
  const [only = [], other] = said;
  if (!other && only.at(-1) === LAST) return areAllIn([only.slice(0, -1)], statementsIn(lesson.rule, lesson).slice(-1));
  // "First" is true of whatever the lesson does next.
  const unordered = said.map((clause) => (clause.at(-1) === FIRST ? clause.slice(0, -1) : clause));
  // With numbers in it, it is a move for now.
  const meaning = meaningIn(scene.language, task.statement, task);
  const taught = /\d/.test(text) ? [] : [lesson.rule, lesson.finish, meaning, ...asks, ...doings];
  return fits(said, taught) || fits(unordered, [asks[0], doings[0]]);
}
