import type { Problem } from "../domain/problems.ts";
import { findProblems } from "../subjects/find.ts";
import { answersStep, sameValue } from "../subjects/mark.ts";
import { lessonOf } from "./lessons.ts";
import { markOf } from "./marking.ts";
import { intentOf } from "./read/intent.ts";
import { sentencesOf } from "./read/word-problems.ts";
import { keyResults, stepsLeft } from "./route.ts";
import type { Scene } from "./scene.ts";
import type { Asked } from "./talk.ts";

const LONGEST_KEPT = 300;

/** The question that a model's reply leaves on the table. Where code can work its answer out, the model's is not used. */
export function askedByModel(scene: Scene, task: Problem, reply: string, modelExpects: string): Asked | null {
  const sentences = sentencesOf(reply);
  const asking = sentences.findLast((sentence) => sentence.includes("?")) ?? (modelExpects ? sentences.at(-1) : null);
  if (!asking) return null;
  const question = asking.trim().slice(0, LONGEST_KEPT).toWellFormed();
  const sum = findProblems(question).findLast(({ claimed, problem }) => claimed === null && problem !== task.statement);
  const given = modelExpects.trim().slice(0, LONGEST_KEPT).toWellFormed();
  // "In 20 × 7, which number is the tens?" holds a sum without asking for its result.
  const asksSum = sum && (given === "" || /^[-\d.,/ ]+$/.test(given)) && !question.includes(", ");
  const expects = asksSum ? sum.answer : given;
  if (expects === "") return { kind: "open", question, expects: null, isSure: false };
  // "No" to a smaller question would pass for "false".
  const isYesOrNo = ["yes", "no"].includes(intentOf(expects) ?? "");
  if (markOf(task, expects).verdict === "right" && !isYesOrNo) return { kind: "answer" };
  const step = stepsLeft(lessonOf(scene, task), task).find((one) => answersStep(one, expects) !== null);
  if (step) return { kind: "step", stepId: step.id };
  const isSure = Boolean(asksSum) || keyResults(task).some((result) => sameValue(result, expects));
  return { kind: "open", question, expects, isSure };
}
