import { heard } from "../domain/words.ts";
import { readingAsked } from "./find.ts";
import { type Locale, readingsOf } from "./locale.ts";
import { type Mark, UNSURE } from "./maths/answers/verdict.ts";
import { noteOnForm } from "./maths/form-notes.ts";
import { type Attempt, correctness, mark as markAnyAnswer, sameValue } from "./maths/mark.ts";
import { anyOf } from "./maths/phrases.ts";
import { bareReply } from "./maths/replies.ts";
import { inUsualSpelling, respelt } from "./maths/spelling.ts";
import { keyIn, markAmount } from "./quantities/answer.ts";
import { markFormula } from "./science/formula-answers.ts";
import type { Slip, Step } from "./subject.ts";

export { type Attempt, correctness, type Mark, sameValue };

const LONGEST_REPLY = 500;
const ONCE = new RegExp(anyOf(heard("heard-only-once")), "i");
const TWICE = new RegExp(anyOf(heard("heard-just-twice")), "i");

/** Finds the answer in a child's message and marks it. When in doubt it says so, and never "wrong". */
export function mark(written: Attempt, locale?: Locale): Mark {
  const attempt = asList(written);
  const [meant, otherwise] = locale ? readingsOf(attempt.childAnswer, locale) : [];
  if (meant === undefined || otherwise === undefined) return markAsWritten(attempt);
  // 4,750 is right or wrong by the family's locale, but a child may have copied another country's way.
  const result = markAsWritten({ ...attempt, childAnswer: meant });
  if (result.verdict === "wrong" && markAsWritten({ ...attempt, childAnswer: otherwise }).verdict === "right")
    return UNSURE;
  return "given" in result ? { ...result, given: result.given.replace(/(?<![\d.])0(?=[1-9]\d*\.\d{3})/g, "") } : result;
}

/** Where the answer is a list, "650,605,560" is three numbers and "-9 -4 -2" is no sum. */
function asList(attempt: Attempt): Attempt {
  const items = attempt.childAnswer.trim().split(/[ ,]+/);
  const isList = items.length > 2 && items.length === attempt.answer.split(", ").length;
  return isList && items.every((item) => /^[-−]?[\d./]+$/.test(item))
    ? { ...attempt, childAnswer: items.join(", ") }
    : attempt;
}

function markByKey(attempt: Attempt): Mark {
  if (attempt.childAnswer.length > LONGEST_REPLY) return markAnyAnswer(attempt);
  // The general marker takes the N of "5 N" for a letter of algebra.
  const key = keyIn(attempt.answer);
  const [number = ""] = attempt.answer.split(" ");
  if (!key || comesTo(number, attempt.answer)) return markFormula(attempt) ?? markAnyAnswer(attempt);
  return markAmount(attempt.childAnswer, key) ?? markAnyAnswer({ ...attempt, answer: number });
}

function markAsWritten(attempt: Attempt): Mark {
  const result = markByTopic(attempt);
  if (result.verdict !== "wrong_form" || result.note) return result;
  const note = noteOnForm(result.given, attempt.answer);
  return note ? { ...result, note } : result;
}

function markByTopic(attempt: Attempt): Mark {
  const reading = attempt.childAnswer.length > LONGEST_REPLY ? null : readingAsked(attempt.problem);
  if (!reading) return markByKey(attempt);
  if (!reading.exercise.mark) {
    const result = markByKey(attempt);
    // The solver's own statement says best which form is wanted.
    const isOtherForm = result.verdict === "wrong_form" && attempt.answer === reading.solved.answer;
    return isOtherForm ? markByKey({ ...attempt, problem: reading.solved.problem }) : result;
  }
  const { answer } = reading.solved;
  const hasSameKey =
    attempt.answer === answer ||
    sameValue(attempt.answer, answer) ||
    isRightValue(reading.exercise.mark(attempt.answer));
  return (hasSameKey && reading.exercise.mark(attempt.childAnswer)) || markAnyAnswer(attempt);
}

function isRightValue(result: Mark | null): boolean {
  return result?.verdict === "right" || result?.verdict === "wrong_form";
}

/** What to keep in `found` if a child's reply answers this step, or null. */
export function answersStep(step: Step, reply: string): string | null {
  if (reply.length > LONGEST_REPLY) return null;
  // "Once" is also a number in another language, so it is tried both ways.
  const counted = reply.replace(ONCE, "1").replace(TWICE, "2");
  if (step.accepts) {
    const bare = bareReply(reply);
    const readings = new Set([bare, bareReply(counted), bareReply(respelt(inUsualSpelling(bare)))]);
    return [...readings].map((one) => step.accepts?.(one) ?? null).find((kept) => kept !== null) ?? null;
  }
  // "8" says as much as "2x = 8".
  const [, rightSide] = /^-?\d*[a-z] = (.+)$/.exec(step.answer) ?? [];
  const isRight = comesTo(reply, step.answer) || (rightSide !== undefined && sameValue(bareReply(reply), rightSide));
  return isRight ? step.answer : null;
}

/** The known slip that leads to this reply, if any. */
export function slipBehind(slips: Slip[], reply: string): Slip | null {
  if (reply.length > LONGEST_REPLY) return null;
  return slips.find(({ value, isBehind }) => isBehind?.(bareReply(reply)) ?? comesTo(reply, value)) ?? null;
}

function comesTo(reply: string, answer: string): boolean {
  return markAnyAnswer({ problem: "", answer, childAnswer: reply }).verdict === "right";
}
