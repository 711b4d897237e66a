import type { Problem } from "../../domain/problems.ts";
import { findProblems } from "../../subjects/find.ts";
import { sameValue } from "../../subjects/mark.ts";
import { termIn } from "../glossary.ts";
import { numbersIn, opensWith, says, tellingWords, wordsBesides } from "../hearing.ts";
import { markOf } from "../marking.ts";
import type { Message, Move } from "../moves.ts";
import { isAbout, isAboutMethod } from "./in-words.ts";
import type { Intent } from "./intent.ts";
import { isSequel } from "./sequel.ts";

// What a child says just after a problem that code could mark. The problem is over, so most of it is no answer.

const LONGEST_REALISING = 20;
const AROUND_AN_ANSWER = ["heard-offer", "heard-someone-else", "heard-sum-word", "heard-same-answer"];
const ABOUT_METHOD: (Intent | null)[] = ["sure", "stuck", "huh", "meaning"];

/** "3 × 5 + 5 = 20" puts the answer back in, and comes out true. */
function checksAnswer(task: Problem, text: string): boolean {
  const [sum, other] = findProblems(text);
  if (!sum?.claimed || other || !sameValue(sum.claimed, sum.answer)) return false;
  const [given, found] = [numbersIn(task.statement), numbersIn(task.answer ?? "")];
  const used = numbersIn(`${sum.problem} ${sum.answer}`);
  return found.some((number) => used.includes(number)) && used.every((one) => [...given, ...found].includes(one));
}

/** Maths that looks back at the problem, and would otherwise be read as a new one. */
export function readLookingBack(task: Problem, text: string): Move | null {
  const isShort = wordsBesides(text).length < LONGEST_REALISING;
  if (opensWith(text, "heard-reason") && isShort) return { kind: "chat", about: "realising" };
  if (task.closedAs !== "solved") return null;
  if (checksAnswer(task, text)) return { kind: "chat", about: "checked" };
  const { verdict } = markOf(task, text);
  const asksIfSame = says(text, "heard-same-answer") && (verdict === "right" || verdict === "wrong_form");
  return asksIfSame ? { kind: "answer", task, text, isPlain: true } : null;
}

/** "Is it 54?" and "my brother got 54" speak of nothing but the answer. */
function answerIn(task: Problem, text: string): string | null {
  const others = tellingWords(wordsBesides(text, ...AROUND_AN_ANSWER).join(" "));
  const isBare = others.every((word) => /\d/.test(word) || isAbout(task, word));
  const mark = markOf(task, text);
  if (mark.verdict === "right" || (isBare && "given" in mark)) return text;
  const theirs = /[-£$€]?\d.*/.exec(text)?.[0];
  return theirs && says(text, "heard-someone-else") ? `${theirs}?` : null;
}

/** Null for talk about something else. */
export function readAfterwards(task: Problem, { text, labels }: Message, intent: Intent | null): Move | null {
  const term = termIn(text, task);
  const number = numbersIn(text).find((one) => !numbersIn(task.statement).includes(one));
  const about: Move = { kind: "about", task, text, term, ...(number && { number }) };
  if (intent === "another" || says(text, "heard-what-next")) return null;
  if (says(text, "heard-why") || intent === "sure" || labels?.move === "about_work") return about;
  const mayAnswer = !opensWith(text, "heard-what-about") && intent !== "yes" && intent !== "no";
  const answer = mayAnswer ? answerIn(task, text) : null;
  if (answer) return { kind: "answer", task, text: answer, isPlain: true };
  if (term || says(text, "heard-must-i") || says(text, "heard-simpler")) return about;
  if (intent === "example") return { kind: "stuck", task, wants: "example" };
  const isAsking = intent === "question" || opensWith(text, "heard-yes-or-no") || text.includes("?");
  if (says(text, "heard-objecting")) return about;
  if (isSequel(text) || (isAsking && /\d/.test(text) && !says(text, "heard-how")))
    return { kind: "chat", about: "cut-short" };
  const isOnIt = isAbout(task, text) || /\d/.test(text) || isAboutMethod(text);
  const isWondering = isAsking || ABOUT_METHOD.includes(intent);
  return isWondering && isOnIt && (labels?.move ?? "unclear") === "unclear" ? about : null;
}
