import { isWhole } from "../numbers.ts";
import type { Question } from "./answer.ts";
import { isWorking } from "./formulas.ts";
import { isGuessList, isRunOfGuesses } from "./guesses.ts";
import { judge } from "./judge.ts";
import { scaleOf } from "./number-words.ts";
import { amountOf, type Numeral, sameAmount } from "./numeral.ts";
import { ASKING, isAside, isIntroduced, isOffered, isResultOfSum, resultsIn } from "./offers.ts";
import type { Passage } from "./passage.ts";
import { phrasesHeard, wordsHeard } from "./phrases.ts";
import { comesTo, quotientIn } from "./remainders.ts";
import { saidInTwo } from "./times.ts";
import { textOf } from "./tokens.ts";
import { GUESS_LIST, type Mark, marked, NO_ANSWER, UNSURE } from "./verdict.ts";

const ANOTHER_FORM = phrasesHeard("heard-marking-another-form");
const BOUNDS = phrasesHeard("heard-marking-bound", "±", "+ -", "+ / -", "<", ">", "≤", "≥");
const TO_PLACES = phrasesHeard("heard-marking-to-places");
const NOTHING = wordsHeard("heard-marking-nothing");

/** Marks a claim against an answer that is one number, or that is not known. */
export function markNumber(claim: Passage, question: Question, answer: Numeral | null): Mark {
  const { problem } = question;
  const spoken = answer && saidInTwo(claim, answer);
  if (spoken) return marked("right", claim, spoken);
  if (answer?.value.equals(0) && NOTHING.has(claim.at(claim.tokens.length - 1)) && claim.tokens.length <= 3) {
    return marked("right", claim, { start: claim.tokens.length - 1, end: claim.tokens.length });
  }

  const withRemainder = answer && markQuotient(claim, problem, answer);
  if (withRemainder) return withRemainder;

  const results = resultsIn(claim, question).filter((numeral) => !restatesDivision(numeral, problem, answer));
  const fresh = results.filter((numeral) => !isOwn(numeral, problem));
  const isRestated = fresh.length === 0 && results.length > 1 && !results.some((each) => isIntroduced(claim, each));
  if (isRestated && !claim.words.has("or")) return comparison(claim, results, question, answer);
  const offered = results.filter((numeral) => isOffered(claim, numeral, question));
  if (isGuessList(claim, results, problem) && (offered.length > 0 || !ASKING.within(claim.tokens))) return GUESS_LIST;
  if (isRunOfGuesses(claim)) return GUESS_LIST;

  const final = finalOf(claim, withoutAsides(claim, offered, question), problem);
  if (!final) return unfinishedSum(claim, question, answer);
  // "7 million" answers 7 only to a question that counts in millions.
  const scale = claim.at(final.end - 1);
  const isCountedIn = [scale, `${scale}s`].some((word) => problem.words.has(word) || question.answer.words.has(word));
  const given = scaleOf(scale) && !isCountedIn ? { ...final, otherValue: undefined } : final;
  if (!answer) return UNSURE;
  const verdict = judge(given, answer, problem);
  const bound = boundBefore(claim, given, problem);
  if (bound) return marked(verdict === "wrong" ? "unsure" : "wrong", claim, { ...given, start: given.start - bound });
  if (verdict === "right" && !hasAskedPlaces(claim, given, question, answer)) return marked("wrong_form", claim, given);
  if (verdict !== "wrong") return marked(verdict, claim, given);

  // In "it's - 7", the dash may be a sign.
  if (claim.at(given.start - 1) === "-" && given.value.neg().equals(answer.value))
    return marked("right", claim, { ...given, start: given.start - 1 });
  const checked = isOwn(given, problem) && checkedBackwards(claim, given, problem);
  if (checked) return marked(judge(checked, answer, problem), claim, checked);
  // With several numbers in play, another may be the one that was meant.
  const hasRight = fresh.some((other) => other !== final && sameAmount(other, answer));
  const isMuddled =
    fresh.length > 1 && !isResultOfSum(claim, given) && !isIntroduced(claim, given) && !claim.words.has("=");
  const isRunTogether =
    given.form === "whole" && given.pieces?.some((piece) => piece.equals(answer.value) && piece.gte(100));
  const isPair =
    given.form === "decimal" &&
    !given.unit &&
    given.pieces?.some((piece) => piece.equals(answer.value) && piece.gte(10));
  return hasRight || isMuddled || isRunTogether || isPair ? UNSURE : marked("wrong", claim, given);
}

/** The length of the "±" or "more than" that makes this something other than one number. "0.65 < 0.7" only compares. */
function boundBefore(claim: Passage, { start }: Numeral, problem: Passage): number {
  const length = BOUNDS.before(claim.tokens, start);
  const hasLeftSide = claim.numerals.some(({ end }) => end <= start - length);
  const isAskedFor = BOUNDS.within(problem.tokens) || problem.words.has("√");
  return hasLeftSide || isAskedFor || claim.at(start - length - 1) === "-" ? 0 : length;
}

/** To 2 decimal places, 3.996 is 4.00 and not 4. */
function hasAskedPlaces(claim: Passage, given: Numeral, question: Question, answer: Numeral): boolean {
  const isPlain = ({ form, inWords, unit }: Numeral): boolean =>
    ["whole", "decimal"].includes(form) &&
    !inWords &&
    unit?.measures === answer.unit?.measures &&
    (unit?.size.equals(answer.unit?.size ?? 1) ?? true);
  if (!TO_PLACES.within(question.problem.tokens) || answer.form !== "decimal" || !isPlain(given)) return true;
  const placesOf = ({ tokens }: Passage, { start, end }: Numeral): number =>
    /[.,](\d+)\D*$/.exec(textOf(tokens, start, end))?.[1]?.length ?? 0;
  return placesOf(claim, given) === placesOf(question.answer, answer);
}

/** "3 r 2" answers 17 ÷ 5 as well as 3.4 does, unless the problem asks for a form. */
function markQuotient(claim: Passage, problem: Passage, answer: Numeral): Mark | null {
  const quotient = quotientIn(claim, problem);
  if (!quotient || claim.words.has("or")) return null;
  // Long division passes through remainders on its way to an exact result.
  const goesOn = claim.numerals.some((other) => other !== quotient.whole && sameAmount(other, answer));
  if (goesOn) return null;
  const isDivision = problem.formulas.some(({ value, text }) => /[÷/]/.test(text) && value?.equals(answer.value));
  if (!comesTo(quotient, answer.value, problem)) return isDivision ? marked("wrong", claim, quotient) : null;
  if (!isDivision) return UNSURE;
  const asksForForm = !isWhole(answer.value) && ANOTHER_FORM.within(problem.tokens);
  return marked(asksForForm ? "wrong_form" : "right", claim, quotient);
}

/** When a message opens with its answer, later numbers may be only chat. */
function withoutAsides(claim: Passage, offered: Numeral[], question: Question): Numeral[] {
  const [first, ...later] = offered;
  const opensWithAnswer = first?.start === 0 && !isOwn(first, question.problem) && !claim.words.has("=");
  return opensWithAnswer && later.every((numeral) => isAside(claim, numeral, question)) ? [first] : offered;
}

function isOwn(numeral: Numeral, problem: Passage): boolean {
  return problem.sized(numeral.value).some((own) => own.value.equals(numeral.value));
}

function finalOf(claim: Passage, offered: Numeral[], problem: Passage): Numeral | undefined {
  const introduced = offered.filter((numeral) => isIntroduced(claim, numeral));
  const fresh = offered.filter((numeral) => !isOwn(numeral, problem));
  const isNewProblem =
    claim.numerals.length > 1 &&
    ASKING.from(claim.tokens, claim.sentences.at(-1)?.start ?? 0) > 0 &&
    claim.tokens.length > 10;
  if (isNewProblem && fresh.length === 0) return undefined;
  if (introduced.length === 0 && (isNewProblem || (offered.length > 1 && ASKING.within(claim.tokens))))
    return undefined;
  const last = offered.at(-1);
  const standsAlone = last && claim.sentenceAt(last.start).start === last.start;
  if (last && (standsAlone || introduced.includes(last))) return last;
  return fresh.at(-1) ?? introduced.at(-1) ?? (ASKING.within(claim.tokens) ? undefined : last);
}

/** "144/12" only repeats 144 ÷ 12. */
function restatesDivision({ terms }: Numeral, problem: Passage, answer: Numeral | null): boolean {
  if (!terms || (answer && !isWhole(amountOf(answer)))) return false;
  const own = problem.numerals.flatMap((numeral) => numeral.terms ?? numeral.value.valueOf());
  return terms.every((term) => own.includes(term));
}

/** Only the problem's own numbers: the problem again, unless it is a verdict on them ("0.7 is bigger than 0.65"). */
function comparison(claim: Passage, [first]: Numeral[], { problem }: Question, answer: Numeral | null): Mark {
  if (!first || !answer || !problem.has(answer.value) || ASKING.within(claim.tokens)) return NO_ANSWER;
  if (!["is", ">", "<"].includes(claim.at(first.end))) return NO_ANSWER;
  return sameAmount(first, answer) && problem.words.has(claim.at(first.end + 1))
    ? marked("right", claim, first)
    : UNSURE;
}

/** For 161 ÷ 7, "7 × 23 = 161" offers 23. */
function checkedBackwards(claim: Passage, total: Numeral, problem: Passage): Numeral | undefined {
  const sum = claim.formulaAt(total.start - 2);
  const fresh = sum?.value?.equals(total.value) ? sum.numerals.filter(({ value }) => !problem.has(value)) : [];
  const [first, second] = sum?.value?.equals(total.value) ? sum.numerals : [];
  if (first && second?.value.equals(first.value)) return first;
  return fresh.length === 1 ? fresh[0] : undefined;
}

function unfinishedSum(claim: Passage, { problem }: Question, answer: Numeral | null): Mark {
  const sum = claim.formulas.findLast((formula) => isWorking(formula) && formula.value);
  if (!sum || sum.numerals.every(({ value }) => problem.has(value)) || ASKING.within(claim.tokens)) return NO_ANSWER;
  const [low, high] = sum.numerals;
  const isRange = sum.operators.join() === "-" && low && high?.value.gt(low.value) && claim.tokens[high.start]?.joined;
  if (isRange && isIntroduced(claim, sum)) return GUESS_LIST;
  const isAlone = sum.end - sum.start === claim.tokens.length;
  if (!answer || !(isAlone || isIntroduced(claim, sum))) return NO_ANSWER;
  if (sum.value?.equals(answer.value)) return marked("wrong_form", claim, sum);
  // A power is a way of writing a number; any other sum is a plan, or a new problem.
  return sum.operators.join() === "^" ? marked("wrong", claim, sum) : NO_ANSWER;
}
