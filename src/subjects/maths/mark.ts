import { searched } from "./algebra/engine/effort.ts";
import { sameStatement } from "./answers/algebra.ts";
import { type Question, questionOf } from "./answers/answer.ts";
import { claimsIn, onlyRulesOut } from "./answers/claims.ts";
import { markAlgebra } from "./answers/mark-algebra.ts";
import { markNumber } from "./answers/mark-number.ts";
import { markNumbers, markTime } from "./answers/mark-numbers.ts";
import { markLetter, markWordForWord, markWords } from "./answers/mark-words.ts";
import { sameAmount } from "./answers/numeral.ts";
import { makesPlainOffer } from "./answers/offers.ts";
import { type Passage, passageOf } from "./answers/passage.ts";
import { sameTime } from "./answers/times.ts";
import { GUESS_LIST, type Mark, NO_ANSWER, UNSURE } from "./answers/verdict.ts";

export type { Mark };

export interface Attempt {
  problem: string;
  /** From the solver or a model. Empty when it is not known. */
  answer: string;
  /** A chat message, as the child typed it. */
  childAnswer: string;
}

/** Longer than any chat platform's message, so more likely an essay than an answer. */
const LONGEST_MESSAGE = 5000;

/** A phone keyboard puts a space after a stop or comma: "1. 75". */
const SPLIT_NUMBER = /^\d+[.,] \d+$/;

/** Finds the answer in a child's message and marks it. When in doubt it says so, and never "wrong". */
export function mark({ problem, answer, childAnswer }: Attempt): Mark {
  if (childAnswer.length > LONGEST_MESSAGE) return UNSURE;
  const question = questionOf(problem, answer);
  if (SPLIT_NUMBER.test(childAnswer)) {
    const joined = mark({ problem, answer, childAnswer: childAnswer.replace(" ", "") });
    if (joined.verdict === "right") return joined;
  }
  const message = passageOf(childAnswer).without(question.problem);
  const wordForWord = markWordForWord(message, question);
  if (wordForWord) return wordForWord;
  const claims = claimsIn(message, question.problem);
  for (const claim of claims) {
    const result = markClaim(claim, question);
    // The "actually" of "161 actually that was easy 2 do" corrects nothing.
    const mayBeChat = result.verdict === "wrong" && claims.length > 1 && !makesPlainOffer(claim);
    if (mayBeChat && claims.some((other) => markClaim(other, question).verdict === "right")) return UNSURE;
    if (result.verdict !== "no_answer") return result;
  }
  // Ruling numbers out is guessing too. Marking "it's not 9" wrong would say that it is 9.
  return onlyRulesOut(message) ? GUESS_LIST : NO_ANSWER;
}

/** Null when code cannot tell. Neither a list of guesses nor one part of the answer is a correct answer. */
export function correctness(result: Mark): boolean | null {
  const { verdict } = result;
  if ("part" in result) return false;
  return verdict === "unsure" || verdict === "no_answer" ? null : verdict === "right";
}

/** Whether two written values are equal in any form: "0.5" and "1/2", "2x = 8" and "8 = 2x". */
export function sameValue(first: string, second: string): boolean {
  const [a, b] = [questionOf("", first).value, questionOf("", second).value];
  if (a.kind === "number" && b.kind === "number")
    return sameAmount(a.numeral, b.numeral) || sameAmount(b.numeral, a.numeral);
  if (a.kind === "algebra" && b.kind === "algebra") return sameStatement(a, b) === true;
  if (a.kind === "time" && b.kind === "time") return sameTime(a.time, b.time);
  if (a.kind === "words" && b.kind === "words") return a.words.length > 0 && a.words.join() === b.words.join();
  return (
    a.kind === "numbers" &&
    b.kind === "numbers" &&
    mark({ problem: "", answer: second, childAnswer: first }).verdict === "right"
  );
}

function markClaim(claim: Passage, question: Question): Mark {
  const byLetter = markLetter(claim, question);
  if (byLetter) return byLetter;
  const { value, problem } = question;
  switch (value.kind) {
    case "number":
      return markNumber(claim, question, value.numeral);
    case "numbers":
      return markNumbers(claim, question, value);
    case "time":
      return markTime(claim, question, value.time);
    case "algebra":
      return searched(() => markAlgebra(claim, question, value), UNSURE);
    case "words":
      return markWords(claim, question, value.words);
    case "unknown":
      return claim.numerals.length > 0 || problem.numerals.length > 1
        ? markNumber(claim, question, null)
        : markWords(claim, question, []);
  }
}
