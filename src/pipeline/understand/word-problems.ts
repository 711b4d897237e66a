import { findProblems } from "../../subjects/maths/find.ts";
import { solve } from "../../subjects/maths/solve.ts";
import { saysAny, wordsOf } from "./guess.ts";

// Code cannot solve a word problem, but it can see that one was set, so that it is guarded whatever a model says.

const ASKS_HOW_MUCH = [
  ...["how many", "how much", "how long", "how far", "how old", "how fast", "how tall"],
  ...["what fraction", "what percentage", "what percent", "what time"],
  ...["cuántos", "cuántas", "cuánto", "cuantos", "cuantas", "cuanto", "combien", "wie viele", "wie viel", "wie lange"],
];
const ASKS_FOR_A_VALUE = ["what is the", "whats the", "what was", "what will", "find the", "work out", "calculate"];
const NUMBER_WORDS = wordsOf("two three four five six seven eight nine ten twelve twice half dozen");
export const FEWEST_WORDS = 9;
const FEWEST_IN_A_FOLLOW_ON = 4;
const SENTENCES = new Intl.Segmenter("en", { granularity: "sentence" });

export function numbersIn(text: string): string[] {
  return text.match(/\d+(?:[.,]\d+)*/g) ?? [];
}

function countNumbers(text: string): number {
  return numbersIn(text).length + wordsOf(text).filter((word) => NUMBER_WORDS.includes(word)).length;
}

export function asksForNumber(text: string): boolean {
  return saysAny(text, ASKS_HOW_MUCH) || saysAny(text, ASKS_FOR_A_VALUE);
}

/** A story that asks for a number, with numbers of its own beyond any sums that code finds in it. */
export function isWordProblem(text: string): boolean {
  if (wordsOf(text).length < FEWEST_WORDS || !asksForNumber(text) || solve(text)) return false;
  const inSums = findProblems(text).map(({ problem, claimed }) => countNumbers(`${problem} ${claimed ?? ""}`));
  return countNumbers(text) - inSums.reduce((a, b) => a + b, 0) >= 2;
}

export function sentencesOf(text: string): string[] {
  return [...SENTENCES.segment(text)].map(({ segment }) => segment);
}

/** One statement for each question asked. A question with no story of its own shares the one before it. */
export function splitWordProblems(text: string): string[] {
  const statements: string[] = [];
  let [story, pending] = ["", ""];
  for (const sentence of sentencesOf(text)) {
    const segment = pending + sentence;
    const followsOn =
      story !== "" && saysAny(sentence, ASKS_HOW_MUCH) && wordsOf(sentence).length > FEWEST_IN_A_FOLLOW_ON;
    if (asksForNumber(sentence) && isWordProblem(segment)) {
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
