import type { Problem } from "../domain/problems.ts";
import { mark } from "../subjects/mark.ts";
import { findFalseSum } from "../subjects/maths/false-sums.ts";
import { keyResults } from "./route.ts";

const MOST_STEPS = 8;
const MOST_POINTS = 4;
const LONGEST_ANSWER = 200;
const LONGEST_TOPIC = 40;

/** What a model says is the answer to a question that code cannot solve. */
export interface Key {
  /** Empty for an essay, or a question with something missing. */
  answer: string;
  steps: string[];
  points: string[];
  topic: string;
}

/** Verified means that every sum is true and one comes to the answer. It cannot show that they were the right sums. */
export function withKey(task: Problem, key: Key): Problem {
  const answer = key.answer.slice(0, LONGEST_ANSWER).toWellFormed();
  const topic = key.topic.toLowerCase().slice(0, LONGEST_TOPIC).toWellFormed() || null;
  if (answer === "") return { ...task, topic, solvedBy: "open_ended" };
  const written = key.steps.slice(0, MOST_STEPS);
  const keyed = { ...task, answer, topic, steps: written.filter((step) => findFalseSum(step) === null) };
  const reaches = (childAnswer: string): boolean =>
    mark({ problem: task.statement, answer, childAnswer }).verdict === "right";
  const isVerified = keyed.steps.length === written.length && keyResults(keyed).some(reaches);
  return isVerified
    ? { ...keyed, solvedBy: "model" }
    : { ...keyed, solvedBy: "unverified", points: key.points.filter(Boolean).slice(0, MOST_POINTS) };
}
