import type { Problem } from "../../domain/problems.ts";
import { findProblems } from "../../subjects/find.ts";
import { sameValue } from "../../subjects/mark.ts";
import { isProblemWord } from "../../subjects/maths/phrases.ts";
import { termFits, termIn, termNear } from "../glossary.ts";
import { numbersIn, opensWith, says, signsNamedIn, tellingWords, wordsBesides, wordsOf } from "../hearing.ts";
import { lessonOf } from "../lessons.ts";
import { markOf } from "../marking.ts";
import type { Message, Move } from "../moves.ts";
import type { Scene } from "../scene.ts";
import { isAbout, isAboutMethod } from "./in-words.ts";
import type { Intent } from "./intent.ts";
import { isLedIn } from "./sequel.ts";

// What a child says just after a problem that code could mark. The problem is over, so most of it is no answer.

const SUM = /[\d)] ?[-+−×x*÷] ?[\d(]/;
const LONGEST_REALISING = 20;
const AROUND_AN_ANSWER = ["heard-offer", "heard-someone-else", "heard-sum-word", "heard-same-answer"];
const SMALL_TALK: (Intent | null)[] = ["another", "greeting", "thanks", "bye", "yes", "no", "ok", "wait"];
const ABOUT_METHOD: (Intent | null)[] = ["sure", "stuck", "huh", "meaning"];

/** "3 × 5 + 5 = 20" puts the answer back in, and comes out true. */
function checksAnswer(task: Problem, text: string): boolean {
  const [sum, other] = findProblems(text);
  if (!sum?.claimed || other || !sameValue(sum.claimed, sum.answer)) return false;
  const [given, found] = [numbersIn(task.statement), numbersIn(task.answer ?? "")];
  const used = numbersIn(`${sum.problem} ${sum.answer}`);
  return found.some((number) => used.includes(number)) && used.every((one) => [...given, ...found].includes(one));
}

/** "I did 20 × 4 first" tells of a sum that the problem's own working has. */
function isOnTheWay(scene: Scene, task: Problem, text: string): boolean {
  const worked = numbersIn(lessonOf(scene, task)?.working.join(" ") ?? "");
  const sums = findProblems(text);
  return (
    sums.length > 0 &&
    sums.every(({ answer, claimed }) => worked.includes(answer) && sameValue(claimed ?? answer, answer))
  );
}

/** Maths that looks back at the problem, and would otherwise be read as a new one. */
export function readLookingBack(scene: Scene, task: Problem, text: string): Move | null {
  // "Cos 60" is too short to be a reason.
  const { length } = wordsBesides(text);
  const isRemark = length > 2 && length < LONGEST_REALISING;
  if (opensWith(text, "heard-reason") && isRemark) return { kind: "chat", about: "realising" };
  if (opensWith(text, "heard-did") && isRemark && !text.includes("?") && isOnTheWay(scene, task, text))
    return { kind: "chat", about: "realising" };
  const isOwnNumbers = numbersIn(text).every((number) => numbersIn(task.statement).includes(number));
  // "Why is the 3 squared?" sets no sum.
  if (opensWith(text, "heard-why") && isOwnNumbers && findProblems(text).length > 0)
    return { kind: "about", task, text, term: null };
  // A "what if" that changes nothing that code can find is not answered by a sum that happens to stand in it.
  const supposed = opensWith(text, "heard-follow-if") ? wordsBesides(text, "heard-follow-if") : [];
  const isUnasked = !says(supposed.join(" "), "heard-asking-word") && !says(text, "heard-instruction");
  if (isUnasked && /\d/.test(text) && tellingWords(supposed.join(" ")).filter((word) => !/\d/.test(word)).length > 1)
    return { kind: "chat", about: "cut-short" };
  if (task.closedAs !== "solved") return null;
  const wantsOtherWay = says(text, "heard-other-way") && !says(text, "heard-someone-else") && !/\d/.test(text);
  if (wantsOtherWay && !says(text, "heard-follow-back")) return { kind: "aside", id: "quicker" };
  if (checksAnswer(task, text)) return { kind: "chat", about: "checked" };
  const { verdict } = markOf(task, text);
  const asksIfSame = says(text, "heard-same-answer") && (verdict === "right" || verdict === "wrong_form");
  // "10/3" after 20/6 is the answer again, and no division.
  const isRestated = verdict === "right" && /\d\/\d/.test(text) && !SUM.test(text) && !isLedIn(text);
  return asksIfSame || isRestated ? { kind: "answer", task, text, isPlain: true } : null;
}

/** "Is it 54?" and "my brother got 54" speak of nothing but the answer. */
function answerIn(task: Problem, text: string): string | null {
  const own = wordsOf(task.answer ?? "");
  const isBare = wordsBesides(text, ...AROUND_AN_ANSWER).every((word) => /\d/.test(word) || own.includes(word));
  const mark = markOf(task, text);
  if (mark.verdict === "right" || (isBare && "given" in mark)) return text;
  const theirs = /[-£$€]?\d.*/.exec(text)?.[0];
  const isTheirAnswer = says(text, "heard-someone-else") && signsNamedIn(text).length === 0;
  return theirs && isTheirAnswer ? `${theirs}?` : null;
}

/** It has a number, a maths word or a word of the problem in it. */
function isOnTheWork(task: Problem, text: string): boolean {
  const words = tellingWords(wordsBesides(text, "heard-about-a-word", "heard-work-word").join(" "));
  return /\d/.test(text) || isAbout(task, text) || words.some(isProblemWord);
}

/** Null for talk about something else. */
export function readAfterwards(task: Problem, { text, labels }: Message, intent: Intent | null): Move | null {
  if (SMALL_TALK.includes(intent) || says(text, "heard-what-next")) return null;
  const isAsking = intent === "question" || opensWith(text, "heard-yes-or-no") || text.includes("?");
  const isPuzzled = isAsking || (ABOUT_METHOD.includes(intent) && !says(text, "heard-own-slip"));
  const term = termIn(text, task) ?? (isPuzzled && !/\d/.test(text) ? termNear(text, task) : null);
  const fresh = numbersIn(text).find((one) => !numbersIn(task.statement).includes(one));
  const isObjecting = opensWith(text, "heard-objecting") && isOnTheWork(task, text);
  const number = opensWith(text, "heard-asking-word") || isObjecting ? fresh : undefined;
  const about: Move = { kind: "about", task, text, term, ...(number && { number }) };
  const asksForReason =
    says(text, "heard-why") ||
    (isObjecting && !says(text, "heard-someone-else")) ||
    says(text, "heard-answer-again") ||
    says(text, "heard-simpler");
  if (asksForReason || (number && says(text, "heard-where-from")) || intent === "sure" || labels?.move === "about_work")
    return about;

  const answer = opensWith(text, "heard-what-about") ? null : answerIn(task, text);
  if (answer) return { kind: "answer", task, text: answer, isPlain: true };
  if (says(text, "heard-own-slip") || says(text, "heard-nearly")) return { kind: "chat", about: "realising" };
  if (term?.endsWith("units") && !says(text, "heard-meaning")) return { ...about, term: null };
  // With numbers of its own, it uses the word and does not ask what it means.
  if (term && (fresh === undefined || termFits(text, task)[0]?.isQuestion))
    return { kind: "general", about: "term", id: term, wish: text };
  if (says(text, "heard-must-i")) return about;
  if (says(text, "heard-someone-else") && isOnTheWork(task, text)) return { kind: "chat", about: "other-way" };
  if (intent === "example") return { kind: "stuck", task, wants: "example" };
  const isNewMaths = opensWith(text, "heard-how-much") || (isAsking && /\d/.test(text) && !says(text, "heard-how"));
  if ((isLedIn(text) && isOnTheWork(task, text)) || isNewMaths) return { kind: "chat", about: "cut-short" };
  const isOnIt = isOnTheWork(task, text) || (says(text, "heard-how") && isAboutMethod(text));
  const isLost = (intent === "stuck" || intent === "huh") && isAboutMethod(text);
  const isAboutIt = isLost || (isPuzzled && isOnIt);
  return isAboutIt && (labels?.move ?? "unclear") === "unclear" ? about : null;
}
