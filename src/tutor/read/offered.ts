import type { Problem } from "../../domain/problems.ts";
import { answersStep, mark, sameValue, slipBehind } from "../../subjects/mark.ts";
import type { Lesson, Step } from "../../subjects/subject.ts";
import { numbersIn } from "../hearing.ts";
import { keyResults, lessonOf, stepsLeft, workedResults } from "../lessons.ts";
import { markOf } from "../marking.ts";
import type { TaskMove } from "../moves.ts";
import type { Scene } from "../scene.ts";
import { countedTo, isOnlyNumbers, namesAnswer, offers } from "./claims.ts";

// A number or a few words can answer the question on the table, a later step or the task. This tells which.

const NEAR = { share: 0.15, least: 2 };
/** A number this many times off the answer is more likely meant for the smaller question. */
const FAR_FACTOR = 3;

/** The question on the table, as a step. A model's has no id in the lesson, and code may not be sure of its answer. */
export function stepAsked(scene: Scene, task: Problem): { step: Step; isSure: boolean } | null {
  const { asked, inHand } = scene.talk;
  if (inHand !== task.id) return null;
  if (asked?.kind === "open" && asked.expects !== null) {
    return { step: { id: "", ask: asked.question, answer: asked.expects, hint: "", slips: [] }, isSure: asked.isSure };
  }
  const step = asked?.kind === "step" && lessonOf(scene, task)?.steps.find(({ id }) => id === asked.stepId);
  return step ? { step, isSure: true } : null;
}

function reply(task: Problem, text: string, step: Step | null, kept: string | null, isJudged = true): TaskMove {
  return { kind: "reply", task, text, step, kept, isJudged };
}

/** A right reply to the question on the table comes before any other reading. */
export function rightReply(scene: Scene, task: Problem, text: string): TaskMove | null {
  const asked = stepAsked(scene, task);
  if (!asked || namesAnswer(text, task) || markOf(task, text).verdict === "right") return null;
  const kept = answersStep(asked.step, text);
  return kept === null ? null : reply(task, text, asked.step, kept, asked.isSure);
}

/** "Add" or "left", where the question on the table is answered by a word and that is another of its choices. */
export function wrongWord(scene: Scene, task: Problem, text: string): TaskMove | null {
  const asked = /\d/.test(text) ? null : stepAsked(scene, task);
  return asked && slipBehind(asked.step.slips, text) ? reply(task, text, asked.step, null, asked.isSure) : null;
}

/** A result further along the way than the buddy had asked for. */
function laterStep(lesson: Lesson | null, task: Problem, text: string, given: string | null): TaskMove | null {
  // Another route counts only where it could not be the answer: any split of a number is a route, and most are misses.
  const left = stepsLeft(lesson, task);
  for (const step of [...left, ...(lesson?.steps ?? [])]) {
    const kept = answersStep(step, text);
    const isNoAnswer = given !== null && shapeOf(given) !== shapeOf(task.answer ?? "") && step === left[0];
    const isUsual =
      given === null || mark({ problem: "", answer: step.answer, childAnswer: given }).verdict !== "wrong";
    if (kept !== null && (isUsual || isNoAnswer)) return reply(task, text, step, kept);
  }
  const result =
    given === null ? undefined : [...keyResults(task), ...workedResults(lesson)].find((one) => sameValue(one, given));
  return result ? reply(task, text, null, result) : null;
}

/** "140 and 21" gives two steps at once. It is no list of guesses. */
function severalSteps(lesson: Lesson | null, task: Problem, text: string): TaskMove | null {
  const numbers = numbersIn(text);
  const results = numbers.flatMap((number) => {
    const move = laterStep(lesson, task, number, number);
    return move?.kind === "reply" && move.kept && !sameValue(number, task.answer ?? "") ? [move.kept] : [];
  });
  if (numbers.length < 2 || results.length < numbers.length) return null;
  const lines = results.map((result) => ({ text: result, verdict: "holds" as const, results: [result] }));
  const working = { lines, firstWrong: null, wrongPart: null, slip: null, final: null, solved: false };
  return { kind: "working", task, text, working };
}

function amountOf(text: string | null): number {
  const [top, bottom = "1"] = numbersIn(text ?? "").map((number) => number.replaceAll(",", ""));
  return Number(top) / Number(text?.includes("/") ? bottom : "1");
}

function shapeOf(text: string): string {
  if (text.includes("/")) return "fraction";
  if (/\d[a-z]\b|\b[a-z] ?[-+−²^]/.test(text.replace(/\d(?:p|m|g|l)\b/g, ""))) return "algebra";
  return numbersIn(text).length > 1 ? "several" : "number";
}

function isNear(given: string, target: string | null): boolean {
  const gap = Math.abs(amountOf(given) - amountOf(target));
  return gap <= Math.max(NEAR.least, NEAR.share * Math.abs(amountOf(target)));
}

export function isFarFrom(given: string, target: string | null, factor: number): boolean {
  const ratio = amountOf(given) / amountOf(target);
  return Math.abs(amountOf(given) - amountOf(target)) > 10 && (ratio > factor || ratio < 1 / factor);
}

/** For something that is right for neither: which it was meant for, by its look and its rough size. */
function meantFor(step: Step, task: Problem, text: string, given: string): "step" | "answer" | "unsure" {
  if (slipBehind(step.slips, text)) return "step";
  if (task.item && !isNear(given, step.answer)) return "answer";
  const fitsStep = shapeOf(given) === shapeOf(step.answer.replace(/^.* = /, ""));
  const fitsTask = shapeOf(given) === shapeOf(task.answer ?? "");
  if (fitsStep !== fitsTask) return fitsStep ? "step" : "answer";
  if (!fitsStep) return "unsure";
  if (!isNear(given, step.answer.replace(/^.* = /, ""))) {
    return isFarFrom(given, task.answer, FAR_FACTOR) && !offers(text) ? "step" : "answer";
  }
  if (!isNear(given, task.answer)) return "step";
  const isTryingAgain = task.tries.at(-1)?.real === true;
  return offers(text) || isTryingAgain ? "answer" : "unsure";
}

function afterOpenQuestion(task: Problem, text: string, given: string): TaskMove | null {
  const isAside = isFarFrom(given, task.answer, FAR_FACTOR) || numbersIn(task.statement).includes(given);
  return isAside && !offers(text) ? reply(task, text, null, null, false) : null;
}

/** Null if the message offers nothing that code can read as an answer or a reply. */
export function readOffered(scene: Scene, task: Problem, text: string): TaskMove | null {
  const marked = markOf(task, text);
  const answer: TaskMove = { kind: "answer", task, text, isPlain: true };
  if (marked.verdict === "right" || "part" in marked) return answer;
  const hasNumber = /\d/.test(text) || "given" in marked;
  const asked = stepAsked(scene, task);
  if (marked.verdict === "no_answer" || (marked.verdict === "unsure" && !hasNumber)) return null;
  if (namesAnswer(text, task) || marked.verdict === "wrong_form") return answer;

  const lesson = lessonOf(scene, task);
  const given = "given" in marked ? marked.given : null;
  const isKnownSlip = lesson !== null && slipBehind(lesson.slips, text) !== null;
  const several = severalSteps(lesson, task, text);
  const later = offers(text) && given?.includes("/") ? null : (several ?? laterStep(lesson, task, text, given));
  if (later && !(offers(text) && !asked)) return later;
  const counted = countedTo(text, task);
  if (counted) return { ...answer, text: counted };
  // Several numbers among words tell what they did, perhaps by a route of their own. That is never marked on a guess.
  if (given === null && numbersIn(text).length > 1 && !isOnlyNumbers(text)) return reply(task, text, null, null, false);
  if (isKnownSlip && !(asked && slipBehind(asked.step.slips, text))) return answer;

  if (!asked) {
    const isOpenQuestion = scene.talk.asked?.kind === "open" && scene.talk.inHand === task.id;
    return (isOpenQuestion && given !== null && afterOpenQuestion(task, text, given)) || answer;
  }
  const miss = reply(task, text, asked.step, null, asked.isSure);
  if (given === null) return shapeOf(text) === shapeOf(asked.step.answer) && numbersIn(text).length < 3 ? miss : answer;
  if (numbersIn(text).length > 2 && !isOnlyNumbers(text) && !offers(text)) return reply(task, text, null, null, false);
  const meaning = meantFor(asked.step, task, text, given);
  if (meaning === "unsure") return { kind: "unsure", task, text, between: ["answer", "step"] };
  return meaning === "step" ? miss : answer;
}
