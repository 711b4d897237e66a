import { nameOf, type Question, REMAINDER, type Value } from "./answer.ts";
import { SIMPLEST } from "./forms.ts";
import { type Numeral, sameAmount } from "./numeral.ts";
import { ASKING, isIntroduced, isOffered, resultsIn } from "./offers.ts";
import type { Passage, Span } from "./passage.ts";
import { quotientIn } from "./remainders.ts";
import { asList } from "./rewrites.ts";
import { sameTime, type Time, timesIn } from "./times.ts";
import { GUESS_LIST, type Mark, marked, NO_ANSWER, UNSURE, type Verdict } from "./verdict.ts";

type Numbers = Extract<Value, { kind: "numbers" }>;

/** Marks a claim against several numbers: two solutions, a remainder, a ratio, a list. */
export function markNumbers(written: Passage, question: Question, answer: Numbers): Mark {
  const wanted = answer.numerals;
  const quotient = answer.shape === "remainder" && !written.words.has("or") && quotientIn(written, question.problem);
  if (quotient && [quotient.whole, quotient.left].every((part, index) => wanted[index]?.value.equals(part.value)))
    return marked("right", written, quotient);
  const isSplit = resultsIn(written, question).length < wanted.length && answer.shape !== "remainder";
  const claim = isSplit ? asList(written) : written;
  const results = answer.shape === "remainder" ? remainderParts(claim, question) : resultsIn(claim, question);
  const named = results.filter((numeral) => nameOf(claim, numeral));
  const given = named.length === wanted.length ? named : withoutProblem(claim, results, question, wanted.length);
  const [first, last] = [given[0], given.at(-1)];
  if (!first || !last || !given.some((numeral) => isOffered(claim, numeral, question))) return NO_ANSWER;
  if (ASKING.within(claim.tokens, 0, first.start) && !isIntroduced(claim, first)) return NO_ANSWER;
  if (given.length > wanted.length && claim.words.has("or")) return GUESS_LIST;

  const span = spanOf(claim, first, last);
  const verdict = judgeNumbers(claim, given, question, answer);
  const part = verdict === "wrong" && markPart(claim, given, answer);
  if (part) return part;
  const isBuried =
    given.length > wanted.length && claim.words.has("=") && wanted.every(({ value }) => claim.has(value));
  return verdict === "wrong" && isBuried ? UNSURE : marked(verdict, claim, span);
}

/** From the first number to the last, with the "x =" before the first if it has one. */
function spanOf(claim: Passage, first: Numeral, last: Numeral): Span {
  const isNamed = nameOf(claim, first) && first.start >= 2;
  return { start: isNamed ? first.start - 2 : first.start, end: last.end };
}

/** One root of two, or x without y, is right as far as it goes. */
function markPart(claim: Passage, given: Numeral[], { shape, numerals: wanted, names }: Numbers): Mark | null {
  const named = given.filter((numeral) => nameOf(claim, numeral));
  // What has no name beside "x = 4" is working, as is the 8 of "2x = 8".
  const solved = named.filter(({ start }) => !isWorkedOn(claim, start - 2));
  if (named.length > 0 && solved.length === 0) return UNSURE;
  const offered = solved.length > 0 ? solved : given;
  const [first, last] = [offered[0], offered.at(-1)];
  const isOrdered = shape === "remainder" || (shape === "sequence" && offered.length > 1);
  const fits = (numeral: Numeral, place: number): boolean =>
    wanted.some((target, index) => {
      const name = nameOf(claim, numeral);
      return (
        (index === place || !isOrdered) &&
        sameAmount(numeral, target) &&
        (!name || !names[index] || name === names[index])
      );
    });
  if (!first || !last || offered.length > wanted.length || !offered.every(fits)) return null;
  if (offered.length === wanted.length) return solved.length > 0 ? UNSURE : null;
  return marked("part", claim, spanOf(claim, first, last));
}

function isWorkedOn(claim: Passage, letter: number): boolean {
  return (claim.formulaAt(letter)?.text.length ?? 0) > 1;
}

function remainderParts(claim: Passage, question: Question): Numeral[] {
  const results = resultsIn(claim, question);
  // To the formula reader, the r of "7r2" is algebra.
  const isBeforeR = (numeral: Numeral): boolean => REMAINDER.from(claim.tokens, numeral.end) > 0;
  return claim.numerals.filter((numeral) => results.includes(numeral) || isBeforeR(numeral));
}

/** Drops a restated problem from the front: "12:18 = 2:3". */
function withoutProblem(claim: Passage, results: Numeral[], { problem }: Question, wanted: number): Numeral[] {
  const extra = results.slice(0, Math.max(results.length - wanted, 0));
  const next = results[extra.length];
  const isRestated =
    extra.every(({ value, terms }) => problem.has(value) || terms?.every((term) => problem.words.has(`${term}`))) &&
    next &&
    claim.at(next.start - 1) !== ",";
  return isRestated ? results.slice(extra.length) : results;
}

function judgeNumbers(
  claim: Passage,
  given: Numeral[],
  { problem, answer: written }: Question,
  answer: Numbers,
): Verdict | "unsure" {
  const { shape, numerals: wanted } = answer;
  const inOrder =
    given.length === wanted.length && wanted.every((each, index) => sameAmount(given[index] ?? each, each));
  if (shape === "remainder") {
    if (inOrder) return "right";
    const isExact = problem.formulas.some(
      ({ value }) => given.length === 1 && value && given[0]?.value.equals(value) && value.d > 1n,
    );
    if (isExact) return REMAINDER.within(problem.tokens) ? "wrong_form" : "right";
    return given.length === 2 && wanted.every(({ value }) => claim.has(value)) && claim.tokens.length > 5
      ? "unsure"
      : "wrong";
  }
  if (shape === "ratio" && !inOrder && isSameRatio(given, wanted))
    return SIMPLEST.within(problem.tokens) ? "wrong_form" : "right";
  if (shape === "ratio" || shape === "sequence") {
    const isLabelled = written.tokens.length > 2 * wanted.length + 1 && wanted.every(({ value }) => claim.has(value));
    return inOrder ? "right" : isLabelled ? "unsure" : "wrong";
  }
  const hasUnknowns = new Set(answer.names.filter(Boolean)).size > 1;
  const fits = (numeral: Numeral, index: number): boolean => {
    const [name, target] = [nameOf(claim, numeral), wanted[index]];
    return (
      target !== undefined && sameAmount(numeral, target) && (!hasUnknowns || !name || name === answer.names[index])
    );
  };
  const isComplete = wanted.every((_, index) => given.some((numeral) => fits(numeral, index)));
  if (!isComplete || !given.every((numeral) => wanted.some((_, index) => fits(numeral, index)))) return "wrong";
  return hasUnknowns && !inOrder && !given.some((numeral) => nameOf(claim, numeral)) ? "unsure" : "right";
}

function isSameRatio(given: Numeral[], wanted: Numeral[]): boolean {
  const [a, b] = [given[0]?.value, wanted[0]?.value];
  if (!a || !b || a.equals(0) || given.length !== wanted.length) return false;
  return given.every(({ value }, index) => wanted[index]?.value.mul(a).equals(value.mul(b)));
}

export function markTime(claim: Passage, question: Question, answer: Time): Mark {
  const own = timesIn(question.problem, false);
  const times = timesIn(claim, true).filter((time) => !own.some((each) => sameTime(each, time)));
  const results = resultsIn(claim, question);
  const offered = times.filter(
    (time) => results.some(({ start }) => start >= time.start && start < time.end) && isOffered(claim, time, question),
  );
  const given = offered.find((time) => sameTime(time, answer)) ?? offered.at(-1);
  if (!given) return NO_ANSWER;
  if (claim.words.has("or") && offered.some((time) => !sameTime(time, given))) return GUESS_LIST;
  return marked(sameTime(given, answer) ? "right" : "wrong", claim, given);
}
