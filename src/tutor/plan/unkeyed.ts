import type { Problem } from "../../domain/problems.ts";
import { phrase, say, worded } from "../../domain/words.ts";
import { isEquation } from "../found.ts";
import { numbersIn } from "../hearing.ts";
import type { TaskMove } from "../moves.ts";
import { workingIn } from "../read/working.ts";
import { whereToLook } from "../reading.ts";
import type { Scene } from "../scene.ts";
import { otherTasks, waysOut } from "./buttons.ts";
import { fixed, type Plan, planOf, sentences } from "./plan.ts";
import { planWorking } from "./working.ts";

// A task that nobody has solved. The buddy says once that it cannot check it, leads the child through reading it,
// checks their sums, and always shows the ways out.

const PROMPTS = ["tutor-approach-asks", "tutor-approach-numbers", "tutor-approach-sum", "tutor-approach-smaller"];

export function planUnkeyed(scene: Scene, move: TaskMove): Plan {
  const { language } = scene;
  const { task } = move;
  const others = otherTasks(scene, task);
  const buttons = waysOut(scene, others, task);
  const findings = [say(language, "found-no-key")];
  const numbers = numbersIn(task.statement);

  function staying(text: string, hint?: string): Plan {
    const asked = { kind: "open", question: text, expects: null, isSure: false } as const;
    const offers = [fixed(text, "think-no-key", { buttons, asked, hint })];
    return planOf(phrase("did-no-key"), { task, findings, offers });
  }

  function leaving(id: string, left: Problem = task): Plan {
    const asked = { kind: "which", taskIds: others.map((one) => one.id) } as const;
    const offers = [fixed(say(language, id), "think-no-key", { buttons, asked })];
    return planOf(phrase("did-no-key"), { task: left, findings, offers, talk: { inHand: null } });
  }

  // With no key there is no telling working from a new question, and either way its sums can be checked.
  const working = move.kind === "working" ? move.working : move.kind === "unsure" ? workingIn(task, move.text) : null;
  // Nor can an equation be held against a question that code has not read.
  const isAlgebra = isEquation(working?.lines[(working.firstWrong ?? 0) - 1]?.text ?? "");
  if (isAlgebra) return staying(say(language, "tutor-test-own-answer"));
  if (working && "text" in move) {
    const plan = planWorking(scene, task, move.text, working);
    const unused = numbers.filter((number) => !numbersIn(move.text).includes(number));
    const onward = say(language, "tutor-sums-true-go-on");
    const isStart = unused.length > 0 && unused.length < numbers.length && !task.hints.includes(onward);
    if (working.firstWrong === null)
      return isStart ? staying(onward, onward) : staying(say(language, "tutor-sums-true-no-key"));
    return { ...plan, offers: staying(say(language, "tutor-line-again")).offers };
  }
  if (move.kind === "idea" || move.kind === "method") return staying(say(language, "tutor-work-it-out"));
  const place = whereToLook(task);
  const pointer = place && worded(language, place);
  if (pointer && !task.hints.includes(pointer))
    return staying(sentences(say(language, "reading-cannot-mark"), pointer), pointer);
  if (numbers.length === 0) return leaving("tutor-cannot-help-task");
  const testing = say(language, "tutor-test-own-answer");
  if (move.kind === "answer" && /\d/.test(move.text))
    return task.hints.includes(testing) ? leaving("tutor-cannot-check-answer") : staying(testing, testing);
  // Someone who has offered an answer is past reading the question.
  if (task.hints.includes(testing) && move.kind !== "stuck") return leaving("tutor-cannot-check-answer");
  const hint = PROMPTS.map((id) => say(language, id)).find((text) => !task.hints.includes(text));
  if (!hint) return leaving("tutor-no-more-ideas");
  const isReply = move.kind !== "stuck" && move.kind !== "take_up";
  const opening = task.hints.length === 0 ? "tutor-cannot-check" : isReply && "tutor-noted-no-key";
  return staying(sentences(opening && say(language, opening), hint), hint);
}
