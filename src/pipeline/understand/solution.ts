import type { Problem } from "../../domain/problems.ts";
import { solve } from "../../skills/solve.ts";
import { findFalseSum } from "../../subjects/maths/false-sums.ts";
import { findProblems } from "../../subjects/maths/find.ts";
import { mark } from "../../subjects/maths/mark.ts";
import { readableMaths } from "../../subjects/maths/readable.ts";
import type { Occasion } from "../record.ts";

const MOST_STEPS = 8;
const LONGEST_ANSWER = 200;
const LONGEST_TOPIC = 40;

/** Every sum is true, and one of them comes to the answer. That cannot show that they were the right sums to do. */
function isVerified(statement: string, steps: string[], answer: string): boolean {
  if (steps.some((step) => findFalseSum(step) !== null)) return false;
  const results = steps.flatMap(findProblems).map((sum) => sum.answer);
  return results.some((result) => mark({ problem: statement, answer, childAnswer: result }).verdict === "right");
}

/** Has a model work out a problem that code cannot. With no model it stays unsolved, and is tried again next turn. */
export async function withSolution({ ctx, caller }: Occasion, problem: Problem): Promise<Problem> {
  const reply = await ctx.models.call(solve, { problem: problem.statement, passage: problem.passage }, caller);
  if (reply.outcome !== "answered") return problem;
  const tidy = (text: string): string => caller.redactor.restoreAll(readableMaths(text)).trim();
  const answer = tidy(reply.output.answer).slice(0, LONGEST_ANSWER).toWellFormed();
  const topic = tidy(reply.output.topic).toLowerCase().slice(0, LONGEST_TOPIC).toWellFormed() || null;
  if (answer === "") return { ...problem, topic, solvedBy: "open_ended" };
  const steps = reply.output.steps.slice(0, MOST_STEPS).map(tidy);
  const solvedBy = isVerified(problem.statement, steps, answer) ? "model" : "unverified";
  return { ...problem, answer, topic, solvedBy, steps: steps.filter((step) => findFalseSum(step) === null) };
}
