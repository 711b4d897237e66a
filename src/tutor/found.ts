import type { Problem } from "../domain/problems.ts";
import { answersStep } from "../subjects/mark.ts";
import type { Step } from "../subjects/subject.ts";
import { numbersIn, placesOf, says } from "./hearing.ts";
import { lessonOf } from "./lessons.ts";
import { ROUTE, stepsLeft } from "./route.ts";
import type { Scene } from "./scene.ts";

// What the child has found is kept, so that nothing is asked or hinted at twice.

const RELATION = /[a-z].*[=<>≤≥]|[=<>≤≥].*[a-z]/;
/** The 9 of 3(6x + 9) is no result. */
const BRACKETED_ALGEBRA = /\d*[a-z]?\(\d*[a-z] ?[-+−][^()]*\)/g;
const EQUATION_OR_AMOUNT = /\b\d*[a-z] ?= ?[-−]?[\d./]*\d|[-−]?\d+(?:[.,/]\d+)*%?/g;

export function withFound(task: Problem, step: Step | null, kept: string): Problem {
  return { ...task, found: { ...task.found, [step?.id || `=${kept}`]: kept } };
}

/** The lesson goes on by this written method, if it has one of that name. */
export function withWay(task: Problem, way: string | undefined): Problem {
  return way ? { ...task, found: { ...task.found, [ROUTE.way]: way } } : task;
}

export function withBreakdown(task: Problem, sum: string): Problem {
  return { ...task, found: { ...task.found, [ROUTE.within]: sum } };
}

export function withOwnRoute(task: Problem): Problem {
  return { ...task, found: { ...task.found, [ROUTE.own]: "" } };
}

/** The 5 of "it's more than 5" is only what they measure by. */
function withoutYardstick(text: string): string {
  const [place] = says(text, "heard-compared-with") ? placesOf(text, "heard-compared-with") : [];
  return place && /^\d+\b(?![./])/.test(place.after) ? place.before + place.after.replace(/^\d+/, "") : text;
}

/** The amounts in a message that the question did not give: "8/12 and the other one is 3/12" has two. */
export function resultsIn(text: string, { statement }: Problem): string[] {
  const given = numbersIn(statement);
  return (withoutYardstick(text).replace(BRACKETED_ALGEBRA, " ").match(EQUATION_OR_AMOUNT) ?? []).filter(
    (amount) => !amount.endsWith("%") && !given.includes(amount),
  );
}

export function isEquation(text: string): boolean {
  return /[=<>≤≥]/.test(text) && /(?<![a-z])[a-z](?![a-z])/i.test(text.replace(/(?<=\d) ?x ?(?=\d)/g, "×"));
}

/** Whether their equation is another line than the one that a step would keep for it. */
export function fallsShort(line: string, kept: string | null): boolean {
  const sizes = (text: string): string => numbersIn(text.replace(/\^\d/g, "")).toSorted().join();
  const [theirs = ""] = /[\w(][^=<>≤≥]*[=<>≤≥].*/.exec(line.replace(/^.*\p{L}{2}[,:]? /u, "")) ?? [];
  return kept !== null && isEquation(theirs) && isEquation(kept) && sizes(theirs) !== sizes(kept);
}

export function keptFor(step: Step, result: string): string | null {
  const kept = answersStep(step, result);
  return fallsShort(result, kept) ? null : kept;
}

/** Marks off each step that one of these results answers. A later step may only be there once an earlier one is found. */
export function withSteps(scene: Scene, task: Problem, results: string[]): Problem {
  for (const step of stepsLeft(lessonOf(scene, task), task)) {
    // A stray number in their message is no line of algebra, though it may be one side of the next.
    const fitting = RELATION.test(step.answer) ? results.filter((result) => RELATION.test(result)) : results;
    const kept = fitting.map((result) => keptFor(step, result)).find((one) => one !== null);
    if (kept) return withSteps(scene, withFound(task, step, kept), results);
  }
  return task;
}
