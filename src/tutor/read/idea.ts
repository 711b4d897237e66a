import type { Problem } from "../../domain/problems.ts";
import type { Lesson } from "../../subjects/subject.ts";
import { meaningIn } from "../glossary.ts";
import { numbersIn, type Operation, says, tellingWords } from "../hearing.ts";
import { lessonOf } from "../lessons.ts";
import { areAllIn, type Clause, clausesOf, isOperation, movesIn } from "../notions.ts";
import { stagesLeft, stepsLeft } from "../route.ts";
import type { Scene } from "../scene.ts";
import { areAtHand, isOperationAsked } from "./operations.ts";

// Whether an idea in a child's own words is one that the lesson has too. Every word of theirs must be accounted for.

/** Each of these is a whole idea by itself. */
const MOVES = ["flip", "square", "order", "line-up", "collect", "cancel", "middle"];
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

function isWholeIdea(text: string, notions: string[]): boolean {
  const isInWords = tellingWords(text).some((word) => !/\d/.test(word));
  const isEnough = notions.filter((one) => one !== FIRST).length > 1 || notions.some((one) => MOVES.includes(one));
  return isInWords && isEnough && !says(text, "heard-not");
}

export function isLessonsIdea(scene: Scene, task: Problem, text: string): boolean {
  const lesson = task.solvedBy === "code" ? lessonOf(scene, task) : null;
  const said = clausesOf(text).flatMap(movesIn);
  if (!lesson || !isWholeIdea(text, said.flat()) || !areAtHand(scene, task, numbersIn(text))) return false;
  const steps = stepsLeft(lesson, task);
  if (steps.some((step) => isOperationAsked(step, text) === false)) return false;

  const [only = [], other] = said;
  if (!other && only.at(-1) === LAST) return areAllIn([only.slice(0, -1)], statementsIn(lesson.rule, lesson).slice(-1));

  // A step may quote the question, whose own signs are nothing to do.
  const question = task.statement.replace(/^\p{L}+ /u, "");
  const asks = steps.map(({ ask }) => ask.replace(question, ""));
  const doings = stagesLeft(lesson, task).map(({ doing }) => doing);
  const isIn = (clauses: Clause[], sources: string[]): boolean =>
    sources.some((source) => areAllIn(clauses, statementsIn(source, lesson)));
  // "First", and any idea with numbers in it, must be true of what the lesson does next.
  const withoutFirst = said.map((clause) => (clause.at(-1) === FIRST ? clause.slice(0, -1) : clause));
  if (isIn(withoutFirst, [...asks.slice(0, 1), ...doings.slice(0, 1)])) return true;
  const meaning = meaningIn(scene.language, task.statement, task);
  return !/\d/.test(text) && isIn(said, [lesson.rule, lesson.finish, meaning, ...asks, ...doings]);
}
