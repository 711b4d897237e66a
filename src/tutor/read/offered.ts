import type { Problem } from "../../domain/problems.ts";
import { sameValue, slipBehind } from "../../subjects/mark.ts";
import { buildOf, isCloser, isFarFrom, isMiscount, isNear, shapeOf } from "../../subjects/maths/likeness.ts";
import { mixUpsOf } from "../../subjects/maths/pieces.ts";
import { isSameList, nearMiss } from "../../subjects/near-miss.ts";
import type { Step } from "../../subjects/subject.ts";
import { isEquation, withOwnRoute } from "../found.ts";
import { namesOperation, numbersIn, says } from "../hearing.ts";
import { lessonOf } from "../lessons.ts";
import { markOf } from "../marking.ts";
import type { TaskMove } from "../moves.ts";
import { isOnOwnRoute, resultsFound } from "../route.ts";
import type { Scene } from "../scene.ts";
import { waypointAt, waypointsOf } from "../waypoints.ts";
import { countedTo, isOnlyNumbers, isPutForward, namesAnswer, offers } from "./claims.ts";
import { hasMissed, readMethod } from "./method.ts";
import { hasOnlyNames, isExpression, laterStep, onTheWay, reply, severalSteps, stepAsked } from "./steps.ts";

// A number or a few words can answer the question on the table, a later step or the task. This tells which.

/** A number this many times off the answer is more likely meant for the smaller question. */
const FAR_FACTOR = 3;

type Meant = "step" | "answer" | "unsure";

/** For something that is right for neither: which it was meant for, by its look and its rough size. */
function meantFor(step: Step, task: Problem, text: string, given: string): Meant {
  if (slipBehind(step.slips, text)) return "step";
  if (task.item && !isNear(given, step.answer)) return "answer";
  if (/\d/.test(text) && !/\d/.test(step.answer) && !step.accepts?.(text)) return "answer";
  const wanted = step.answer.replace(/^.* [=<>≤≥] /, "");
  for (const lookOf of [shapeOf, buildOf]) {
    const [fitsStep, fitsTask] = [wanted, task.answer ?? ""].map((one) => lookOf(given) === lookOf(one));
    const isWild = lookOf === buildOf && fitsTask && isFarFrom(given, task.answer, FAR_FACTOR);
    if (fitsStep !== fitsTask && !isWild) return fitsStep ? "step" : "answer";
  }
  const isMeant = offers(text) || task.tries.at(-1)?.real === true;
  if (shapeOf(given) !== shapeOf(wanted) || shapeOf(given) === "several") return isMeant ? "answer" : "step";
  const [isNearStep, isNearTask] = [isNear(given, wanted), isNear(given, task.answer)];
  if (isNearStep) {
    if (!isNearTask || isMeant) return isNearTask ? "answer" : "step";
    return isCloser(given, wanted, task.answer) ? "step" : "unsure";
  }
  if (offers(text)) return "answer";
  if (isMeant) return isFarFrom(given, task.answer, FAR_FACTOR) ? "step" : "answer";
  return isNearTask && (isMiscount(given, task.answer) || !isCloser(given, wanted, task.answer)) ? "answer" : "step";
}

/** 10, after "what is 5²?", though some slip on the whole task comes to 10 too. */
function isSlipOnStep(step: Step, task: Problem, text: string, given: string | null): boolean {
  if (slipBehind(step.slips, text)) return true;
  const bottom = /\/\d+$/.exec(step.answer)?.[0];
  if (bottom && !offers(text) && given?.endsWith(bottom) && numbersIn(step.ask).includes(bottom.slice(1))) return true;
  if (given === null || offers(text) || shapeOf(given) !== "number" || !/^[\d.]+$/.test(step.answer)) return false;
  return isFarFrom(given, task.answer, FAR_FACTOR) && !isFarFrom(given, step.answer, FAR_FACTOR);
}

/** A value from another route may also be a known slip, or a near miss at the question on the table. */
function isLikelierSlip(scene: Scene, task: Problem, text: string, given: string | null): boolean {
  const step = stepAsked(scene, task)?.step;
  if (slipBehind([...(step?.slips ?? []), ...(lessonOf(scene, task)?.slips ?? [])], text)) return true;
  if (given === null || shapeOf(given) !== "number" || !isOnlyNumbers(text) || says(text, "heard-places")) return false;
  if (step) return /^\d/.test(step.answer) && shapeOf(step.answer) === "number" && isNear(given, step.answer);
  const isOwnPlan = scene.talk.mark === "step" && resultsFound(task).length === 0;
  return !isOwnPlan && shapeOf(task.answer ?? "") === "number" && isMiscount(given, task.answer);
}

/** The same with no smaller question to go by: after an open one, or on a route of their own. */
function meantOpenly(scene: Scene, task: Problem, text: string, given: string): Meant {
  const isFar = isFarFrom(given, task.answer, FAR_FACTOR);
  if (offers(text)) return "answer";
  if (isOnOwnRoute(lessonOf(scene, task), task))
    return isFar ? "step" : isNear(given, task.answer) ? "answer" : "unsure";
  const isOpenQuestion = scene.talk.asked?.kind === "open" && scene.talk.inHand === task.id;
  return isOpenQuestion && (isFar || numbersIn(task.statement).includes(given)) ? "step" : "answer";
}

/** "12/4" is a sum still to do, where the question has no fractions in it or in its answer. */
function isUnworked({ statement, answer, solvedBy }: Problem, text: string): boolean {
  const isBareDivision = /^\D*\d+ ?\/ ?\d+\D*$/.test(text);
  return isBareDivision && solvedBy === "code" && !`${statement} ${answer}`.includes("/") && !answer?.includes(".");
}

/** "It's a quarter", of 25%, puts a piece of the question another way. */
function restates({ statement }: Problem, text: string, given: string): boolean {
  const percentages = statement.match(/[\d.]+%/g) ?? [];
  return !offers(text) && !/\d/.test(text) && percentages.some((piece) => sameValue(piece, given));
}

/** "Put 3, carry 1" says what they are doing, and comes to no result. */
function isDoing(text: string): boolean {
  return says(text, "heard-do-other") && !says(text, "heard-comes-to");
}

/** Asked for the pair in a quadratic's brackets, a child who drops the signs has typed its roots by chance. */
function mayBeForPair(scene: Scene, task: Problem, text: string): boolean {
  const isPairAsked = /^-?\d+, -?\d+$/.test(stepAsked(scene, task)?.step.answer ?? "");
  return isPairAsked && isEquation(task.answer ?? "") && /^\d+ \p{L}+ \d+$/u.test(text) && !says(text, "heard-or");
}

/** One message that offers something, with what each reading needs to know of it. */
interface Offered {
  scene: Scene;
  task: Problem;
  text: string;
  /** The one value that the marker found in it. */
  given: string | null;
  asked: ReturnType<typeof stepAsked>;
  isKnownSlip: boolean;
}

/** "Borrow, but it's a 0" names a digit that is in their way. */
function namesDigit({ task, text, given }: Offered): boolean {
  const isDigit = given?.length === 1 && numbersIn(task.statement).join("").includes(given);
  return isDigit && says(text, "heard-do-other") && !offers(text);
}

/** Something true on the way: a step further on, a piece of another route, or counting. */
function asProgress({ scene, task, text, given, asked, isKnownSlip }: Offered): TaskMove | null {
  const lesson = lessonOf(scene, task);
  const isFinalFraction = offers(text) && given?.includes("/");
  const later = isFinalFraction ? null : (severalSteps(lesson, task, text) ?? laterStep(lesson, task, text, given));
  const step = later?.kind === "reply" ? later.step : null;
  const isMending = hasMissed(scene) && isEquation(step?.answer ?? "");
  // Asked for the answer, 60 for −6 × 10 is a slip, though it is also a step.
  const isForAnswer = !asked && !isMending && (offers(text) || (isKnownSlip && task.origin !== "homework"));
  // Given again, what was a right step may now be a slip: the 2 and 3 of a quadratic's brackets, as its roots.
  const isSlipNow = isKnownSlip || slipBehind(asked?.step.slips ?? [], text) !== null;
  // With another step on the table, a bare number that answered an earlier one is a reply to this one.
  const isStale =
    asked !== null && (step?.id ?? "") in task.found && /^[-\d.]+$/.test(text) && /^[-\d.]+$/.test(asked.step.answer);
  if (isStale) return reply(task, text, asked.step, null, asked.isSure);
  if (later && !isForAnswer && !(isSlipNow && (step?.id ?? "") in task.found)) return later;
  if (given !== null && restates(task, text, given))
    return { kind: "method", task: withOwnRoute(task), text, stance: "sound" };
  const piece = isForAnswer || offers(text) || task.item ? null : onTheWay(scene, task, text, given);
  if (piece && !isLikelierSlip(scene, task, text, given)) return piece;
  const counted = countedTo(text, task);
  if (counted?.isAnswer) return { kind: "answer", task, text: counted.last, isPlain: true };
  return counted && reply(withOwnRoute(task), text, null, numbersIn(text).join(", "));
}

/** With a step on the table, some numbers are no try at it or at the answer. */
function isBesideStep({ task, text, given }: Offered, { ask, slips }: Step): boolean {
  if (offers(text)) return false;
  // "2 4 6", on the way to a probability, lists things.
  if (given === null)
    return shapeOf(task.answer ?? "") === "fraction" && !text.includes("/") && !says(text, "heard-or");
  const isEcho = numbersIn(ask).includes(given) && given.length > 1 && !slipBehind(slips, text);
  const isLeftOver = says(text, "heard-left-over") && !says(ask.split(". ").at(-1) ?? "", "heard-left-over");
  const isLong = numbersIn(text).length > (isDoing(text) ? 1 : 2) && !isOnlyNumbers(text);
  return isLong || ((isEcho || isLeftOver) && resultsFound(task).length > 0);
}

/** A whole number cannot be a time or in standard form, and halfway through cancelling it is what they would divide by. */
function isOnlyPiece({ scene, task, text, given, asked }: Offered): boolean {
  if (!/^[-−]?\d\d?$/.test(given ?? "") || offers(text)) return false;
  const isCancelling = scene.talk.mark === "wrong_form" && shapeOf(task.answer ?? "") === "fraction";
  return isCancelling || (!asked && /× 10|^\d+:\d\d/.test(task.answer ?? "") && resultsFound(task).length > 0);
}

/** What is right for nothing was meant for the step, for the answer, or for neither. */
function missMeantFor(offered: Offered): Meant | "neither" {
  const { scene, task, text, given, asked, isKnownSlip } = offered;
  // Numbers among other words tell what they did, perhaps by a route of their own. That is never marked on a guess.
  const isTelling = given === null ? numbersIn(text).length > 1 && !isOnlyNumbers(text) : !isPutForward(text, task);
  if (isTelling && (given === null || task.solvedBy === "code")) return "neither";
  if (isOnlyPiece(offered)) return "neither";
  if (!asked) return isKnownSlip || given === null ? "answer" : meantOpenly(scene, task, text, given);
  const { step } = asked;
  if (isKnownSlip && !isSlipOnStep(step, task, text, given)) return "answer";
  if (isExpression(given ?? "") && isExpression(task.answer ?? "") && !isExpression(step.answer)) return "answer";
  if (given === null && !isPutForward(text, task)) return "neither";
  if (given === null && shapeOf(text) === shapeOf(step.answer) && numbersIn(text).length < 3) return "step";
  if (isBesideStep(offered, step)) return "neither";
  if (given === null) return "answer";
  const sum = waypointAt(waypointsOf(scene, task), step.answer)?.doing ?? "";
  return !offers(text) && mixUpsOf(sum).includes(given) ? "step" : meantFor(step, task, text, given);
}

/** 3n + 2 is no answer to "which term is 62?", but it answers a step that is still to come. */
function laterExpression(scene: Scene, task: Problem, text: string): TaskMove | null {
  return isExpression(text) ? laterStep(lessonOf(scene, task), task, text, null) : null;
}

/** Null if the message offers nothing that code can read as an answer or a reply. */
export function readOffered(scene: Scene, task: Problem, text: string): TaskMove | null {
  const isAmount = /^[\d.]+ \p{L}/u.test(task.answer ?? "");
  if (isAmount && hasOnlyNames(text) && markOf(task, text).verdict === "wrong") return null;
  const marked = markOf(task, text);
  const answer: TaskMove = { kind: "answer", task, text, isPlain: true };
  if (marked.verdict === "right" && isUnworked(task, text)) return { kind: "idea", task, sum: marked.given };
  if (marked.verdict === "right" && mayBeForPair(scene, task, text))
    return { kind: "unsure", task, text, between: ["answer", "step"] };
  // In a list to be put in order, every number is a part of the answer, so being one says nothing.
  const isPart = "part" in marked && !isSameList(task.answer, task.statement);
  if (marked.verdict === "right" || isPart) return answer;
  if ("part" in marked) {
    const asked = numbersIn(text).length === 1 ? stepAsked(scene, task) : null;
    return reply(task, text, asked?.step ?? null, null, asked !== null);
  }
  // "Is b 5 or −5?" asks about the question on the table.
  const [one = "", other = ""] = text.match(/[-−]?[\d./]*\d/g) ?? [];
  const step = says(text, "heard-either") ? stepAsked(scene, task)?.step : undefined;
  if (step && [one, other].some((value) => sameValue(value, step.answer)))
    return { kind: "about", task, text, term: null };
  const given = "given" in marked ? marked.given : null;
  const hasNumber = /\d/.test(text) || given !== null;
  if (marked.verdict === "no_answer")
    return hasNumber && !namesOperation(text)
      ? (laterExpression(scene, task, text) ?? onTheWay(scene, task, text, null))
      : null;
  if (marked.verdict === "unsure" && !hasNumber) return null;
  if (namesAnswer(text, task) || marked.verdict === "wrong_form") return answer;
  if (given !== null && nearMiss(task.answer, given)) return answer;

  const asked = stepAsked(scene, task);
  const isKnownSlip = slipBehind(lessonOf(scene, task)?.slips ?? [], text) !== null;
  const offered = { scene, task, text, given, asked, isKnownSlip };
  const unjudged = reply(task, text, null, null, false);
  if (namesDigit(offered)) return readMethod(scene, task, text) ?? unjudged;
  const progress = asProgress(offered);
  if (progress) return progress;
  const meant = missMeantFor(offered);
  if (meant === "unsure") return { kind: "unsure", task, text, between: ["answer", "step"] };
  if (meant === "answer") return answer;
  return meant === "step" && asked ? reply(task, text, asked.step, null, asked.isSure) : unjudged;
}
