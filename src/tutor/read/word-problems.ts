import { findProblems } from "../../subjects/find.ts";
import { solve } from "../../subjects/solve.ts";
import { lengthAt, numbersIn, opensWith, says, wordsOf } from "../hearing.ts";

// Code cannot solve every story, but it can see that one was set, so that it is guarded whatever a model says.

export const FEWEST_WORDS = 9;
const FEWEST_IN_A_FOLLOW_ON = 4;
const SENTENCES = new Intl.Segmenter("en", { granularity: "sentence" });

function countNumbers(text: string): number {
  const words = wordsOf(text);
  return numbersIn(text).length + words.filter((_, place) => lengthAt(words, place, "heard-number-word") > 0).length;
}

export function sentencesOf(text: string): string[] {
  return [...SENTENCES.segment(text)].map(({ segment }) => segment);
}

export function asksForNumber(text: string): boolean {
  return sentencesOf(text).some((sentence) => says(sentence, "heard-how-much") || says(sentence, "heard-find-value"));
}

/** "20% of 50, then add 7" holds a sum that code can solve, and asks for more than that sum. */
function goesOn(text: string): boolean {
  const words = wordsOf(text);
  const then = words.findLastIndex((_, place) => lengthAt(words, place, "heard-then") > 0);
  const isAsked = opensWith(text, "heard-asks-outright") || asksForNumber(text);
  if (then < 0 || !isAsked || text.includes("=") || says(text, "heard-own-plan")) return false;
  const [sum, ...others] = findProblems(text);
  const isOneSum = sum !== undefined && others.length === 0 && sum.claimed === null && !solve(text);
  return isOneSum && countNumbers(words.slice(then).join(" ")) > 0 && countNumbers(words.slice(0, then).join(" ")) > 1;
}

/** A story that asks for a number, with numbers of its own beyond any sums that code finds in it. */
export function isWordProblem(text: string): boolean {
  if (goesOn(text)) return true;
  if (wordsOf(text).length < FEWEST_WORDS || !asksForNumber(text) || solve(text)) return false;
  const inSums = findProblems(text).map(({ problem, claimed }) => countNumbers(`${problem} ${claimed ?? ""}`));
  return countNumbers(text) - inSums.reduce((a, b) => a + b, 0) >= 2;
}

/** One statement for each question asked. A question with no story of its own shares the one before it. */
export function splitWordProblems(text: string): string[] {
  const statements: string[] = [];
  let [story, pending] = ["", ""];
  for (const sentence of sentencesOf(text)) {
    const segment = pending + sentence;
    const followsOn =
      story !== "" && says(sentence, "heard-how-much") && wordsOf(sentence).length > FEWEST_IN_A_FOLLOW_ON;
    if (asksForNumber(sentence) && (isWordProblem(segment) || solve(segment))) {
      statements.push(segment);
      [story, pending] = [pending || sentence, ""];
    } else if (followsOn) {
      statements.push(story + segment);
      [story, pending] = [story + pending, ""];
    } else {
      pending = segment;
    }
  }
  return statements.length > 1 ? statements.map((statement) => statement.trim()) : [text];
}
