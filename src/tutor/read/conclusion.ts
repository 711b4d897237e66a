import type { Problem } from "../../domain/problems.ts";
import { findProblems } from "../../subjects/find.ts";
import type { FoundProblem } from "../../subjects/search.ts";
import { resultsIn } from "../found.ts";
import {
  fromPhrase,
  namesOperation,
  numbersIn,
  opensWith,
  placesOf,
  says,
  tellingWords,
  wordsBesides,
  wordsOf,
} from "../hearing.ts";
import { markOf } from "../marking.ts";
import type { TaskMove } from "../moves.ts";
import { workingIn } from "./working.ts";

// A child tells how they did it, in words that no checker could follow, and ends in the right answer.

interface Ending {
  before: string;
  after: string;
}

/** A number and its unit. */
const MOST_WORDS_OF_VALUE = 2;
const WITHHOLDING = ["heard-not", "heard-or", "heard-new-question"];
const FIRST_SYMBOL = /(?<=^|\s)(?:[-−(£$€]*\d|\([a-z]|[a-z] ?[=<>≤≥^²])/;

export function isDoneToIt(words: string): boolean {
  return namesOperation(words) && says(wordsOf(words).at(-1) ?? "", "heard-one-of-those");
}

/** "36, so it's 4 times bigger" and "36 because I halved it" answer first, and then talk. */
function openingsOf(text: string): Ending[] {
  const reason = fromPhrase(text, "heard-reason");
  const [{ before = "", after = "" } = {}] = placesOf(text, "heard-remarking");
  const isValue = text.search(FIRST_SYMBOL) === 0 && before.trim().split(" ").length <= MOST_WORDS_OF_VALUE;
  const isRemark = tellingWords(after).length > numbersIn(after).length;
  const openings = [reason && !/\d/.test(reason) && text.slice(0, -reason.length), isValue && isRemark && before];
  return openings.flatMap((opening) => (opening ? [{ before: "", after: opening }] : []));
}

/** What follows "so" or "I got", a whole pair or expression at the end, or the results that it names one by one. */
function endingsOf(task: Problem, text: string): Ending[] {
  const linked = ["heard-concluding", "heard-offer"].flatMap((id) => placesOf(text, id).slice(-1));
  const start = Math.max(0, text.search(FIRST_SYMBOL));
  const tail = { before: text.slice(0, start), after: text.slice(start) };
  // After "half it", a number is no longer what to work with.
  const isTail = start > 0 && (numbersIn(tail.after).length > 1 || isDoneToIt(tail.before));
  const isTold = tellingWords(text).some((word) => !/\d/.test(word)) && !namesOperation(text) && !text.includes("=");
  const results = isTold ? resultsIn(text, task) : [];
  const named = results.length > 1 ? [{ before: text, after: results.join(" and ") }] : [];
  return [...linked, ...(isTail ? [tail] : []), ...named];
}

/** Whole sums with their results are for the working checker, which may find a slip on the way to the right answer. */
function showsWorking(task: Problem, text: string, { before, after }: Ending): boolean {
  const isWhole = ({ problem, claimed }: FoundProblem): boolean =>
    claimed !== null && numbersIn(problem).length > 1 && numbersIn(before).length > 1;
  const hasLines = /[=\n]/.test(before) || after.includes("\n") || (after.includes("=") && !task.answer?.includes("="));
  return (hasLines || findProblems(text).some(isWhole)) && workingIn(task, text) !== null;
}

function isPutForward({ before, after }: Ending): boolean {
  const lead = wordsBesides(before, "heard-isnt-it").join(" ");
  const isBare =
    /\d/.test(after) &&
    !namesOperation(after) &&
    tellingWords(after).length <= numbersIn(after).length + MOST_WORDS_OF_VALUE;
  return isBare && !WITHHOLDING.some((id) => says(lead, id));
}

/** "A or B" is a list of guesses, and of "A, no wait, B" only B is meant. The working checker would take A for a line. */
export function readSecondThought(task: Problem, text: string): TaskMove | null {
  const isTry = (part: string): boolean => {
    const marked = markOf(task, part);
    return "given" in marked && /[a-z√(/]/.test(marked.given);
  };
  const isPair = ({ before, after }: Ending): boolean => isTry(before) && isTry(after) && !text.includes("\n");
  const changed = ["heard-second-thought", "heard-but-mine"].flatMap((id) => placesOf(text, id)).find(isPair);
  if (changed) return { kind: "answer", task, text: changed.after, isPlain: true };
  const hasOneAnswer = !says(task.answer ?? "", "heard-either");
  const isHedged = hasOneAnswer && placesOf(text, "heard-either").some(isPair);
  return isHedged ? { kind: "stuck", task, wants: "answer" } : null;
}

export function readConclusion(task: Problem, text: string): TaskMove | null {
  const isAsking = opensWith(text, "heard-why") || opensWith(text, "heard-asks-outright");
  if (task.solvedBy !== "code" || isAsking || says(text, "heard-probing")) return null;
  const ending = [...endingsOf(task, text), ...openingsOf(text)].find(
    (one) => isPutForward(one) && markOf(task, one.after).verdict === "right" && !showsWorking(task, text, one),
  );
  return ending ? { kind: "answer", task, text: ending.after, isPlain: true } : null;
}
