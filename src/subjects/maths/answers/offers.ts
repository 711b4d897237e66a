import type { Question } from "./answer.ts";
import { type Formula, isWorking } from "./formulas.ts";
import { isFigureOfSpeech, opensListItem } from "./idioms.ts";
import type { Numeral } from "./numeral.ts";
import type { Passage, Span } from "./passage.ts";
import { phrasesHeard, wordsHeard } from "./phrases.ts";
import { endsSentence, isWord } from "./tokens.ts";
import { isSmallWord } from "./words.ts";

export const DENIALS = phrasesHeard("heard-marking-denial");

/** "Is it not 161?" offers 161. */
const PROTESTS = phrasesHeard("heard-marking-protest");

/** Before a number that the child has thought better of. */
const WITHDRAWN = phrasesHeard("heard-marking-thought-better");
const SOMEONE_ELSE = wordsHeard("heard-marking-someone-else");
const REPORTING = wordsHeard("heard-marking-reporting");
const OWN_VIEW = phrasesHeard("heard-marking-own-view");
const CALLED_WRONG = phrasesHeard("heard-marking-called-wrong");

/** What children say just before their answer. */
export const OFFERING = phrasesHeard("heard-marking-offering", "=", "≈");
const HEDGES = wordsHeard("heard-marking-just-before-answer", ":", '"', "'", "(");

/** How a request for help, or a new problem, begins. */
export const ASKING = phrasesHeard("heard-marking-asking");
const NOT_AN_ANSWER = phrasesHeard("heard-marking-not-before-answer");
const CHAT_NOUNS = phrasesHeard("heard-marking-counted-in-chat");
const CHATTER = wordsHeard("heard-marking-chatter");
export const SPEAKER = wordsHeard("heard-marking-speaker");
const WHEN = wordsHeard("heard-marking-when");
const PLURAL = /^[a-z]{3,}[^su]s$/;
const NEARBY = 12;
const EXCLAIMING = wordsHeard("heard-marking-exclaiming", ",", ".", "!");
const NEW_THOUGHT = phrasesHeard("heard-marking-new-thought");
const HEDGING = phrasesHeard("heard-marking-hedging");
const CLAUSE_ENDS = wordsHeard("heard-marking-clause-end", ",", ";");

/** The numbers that could be meant as an answer: not labels, not denied, not the ingredients of a sum. */
export function resultsIn(claim: Passage, { problem }: Question): Numeral[] {
  return claim.numerals.filter((numeral, index) => {
    const formula = claim.formulaAt(numeral.start);
    if (formula && (isWorking(formula) || isTerm(claim, formula, problem))) return false;
    if (endsOwnEquation(claim, numeral, problem)) return false;
    const isItem =
      index === 0 && claim.at(numeral.end) !== ":" && opensListItem(claim, numeral) && claim.numerals.length === 2;
    const isOrdinal = claim.tokens[numeral.end]?.joined && ["st", "nd", "rd", "th"].includes(claim.at(numeral.end));
    const isPlace = isOrdinal && isWord(claim.at(numeral.end + 1));
    return !isItem && !isPlace && !isDisowned(claim, numeral) && !isFigureOfSpeech(claim, numeral, problem);
  });
}

/** "Not 9", "9 is wrong", or the 63 of "I was gonna say 63, then I got 73". */
export function isDisowned(claim: Passage, { start, end }: Span): boolean {
  const { tokens, numerals } = claim;
  if (isDenied(claim, start)) return true;
  const isReported = SOMEONE_ELSE.has(claim.at(start - 2)) && REPORTING.has(claim.at(start - 1));
  if (isReported && numerals.length > 1 && OWN_VIEW.within(tokens, start - NEARBY, end + NEARBY)) return true;
  const last = numerals.at(-1);
  const isReplaced = last !== undefined && last.start >= end && isIntroduced(claim, last);
  return isReplaced && (isReported || WITHDRAWN.before(tokens, start) + CALLED_WRONG.from(tokens, end) > 0);
}

export function isDenied({ tokens }: Passage, start: number): boolean {
  return DENIALS.before(tokens, start) > 0 && !PROTESTS.before(tokens, start);
}

/** Whether a claim puts something forward in so many words, or ends on it. */
export function makesPlainOffer(claim: Passage): boolean {
  const last = claim.formulas.at(-1);
  return (
    !last ||
    isIntroduced(claim, last) ||
    claim.tokens.slice(last.end).every(({ text }) => !isWord(text) || CHATTER.has(text))
  );
}

/** A number that belongs to the chat after an answer: "in 2 secs", "with my 10 fingers", "3 in a row". */
export function isAside(claim: Passage, { start, end }: Numeral, { problem }: Question): boolean {
  const next = claim.at(end);
  const countsSomethingElse = PLURAL.test(next) && !isChatter(next) && !problem.words.has(next);
  return countsSomethingElse || CHAT_NOUNS.from(claim.tokens, end) + NOT_AN_ANSWER.before(claim.tokens, start) > 0;
}

/** Whether the words just before it put this forward as an answer. */
export function isIntroduced(claim: Passage, { start }: Span): boolean {
  if (PROTESTS.before(claim.tokens, start)) return true;
  for (let index = start; index > start - 4; index--) {
    if (OFFERING.before(claim.tokens, index))
      return !ASKING.before(claim.tokens, index - 1) || claim.at(index - 1) === "=";
    if (!HEDGES.has(claim.at(index - 1))) break;
  }
  return false;
}

/** Whether this is put forward as an answer, rather than mentioned in passing. */
export function isOffered(claim: Passage, span: Span, { problem, answer }: Question): boolean {
  const isTopical = (word: string): boolean =>
    [word, `${word}s`].some((each) => problem.words.has(each) || answer.words.has(each));
  const isQuotient =
    claim.at(span.end) === "times" &&
    span.end + 1 === claim.tokens.length &&
    (span.start === 0 || claim.words.has("goes"));
  if (isQuotient || (span.start === 1 && span.end === claim.tokens.length && WHEN.has(claim.at(0)))) return true;
  if (CHAT_NOUNS.from(claim.tokens, span.end) && !isTopical(claim.at(span.end)) && !problem.words.has("many"))
    return false;
  if (isIntroduced(claim, span)) return true;
  if (standsApart(claim, span, problem)) return true;

  const { start, end } = clauseAround(claim, span);
  if (ASKING.within(claim.tokens, start, span.start)) return false;
  const words = [...claim.tokens.slice(start, span.start), ...claim.tokens.slice(span.end, end)].map(
    ({ text }) => text,
  );
  const isAboutProblem = words.some(
    (word) => isWord(word) && !isSmallWord(word) && !CHATTER.has(word) && isTopical(word),
  );
  if (NOT_AN_ANSWER.before(claim.tokens, span.start) && !isAboutProblem) return false;
  const stray = words.filter((word) => isWord(word) && !isSmallWord(word) && !CHATTER.has(word) && !isTopical(word));
  if (stray.length === 0) return true;
  if (words.includes("my") && !isAboutProblem) return false;
  return stray.length <= (isAboutProblem || span.start === start || span.end === end ? 3 : 1);
}

/** "Omg 53 how did I miss that" leads with its answer, and "I'm rubbish at this 53 probably" hedges it. */
function standsApart(claim: Passage, { start, end }: Span, problem: Passage): boolean {
  const { tokens } = claim;
  const leads = start <= 3 && tokens.slice(0, start).every(({ text }) => EXCLAIMING.has(text));
  const isAskedAbout = problem.words.has(claim.at(start)) && ASKING.within(tokens);
  if (isAskedAbout || NOT_AN_ANSWER.before(tokens, start)) return false;
  if (leads && NEW_THOUGHT.from(tokens, end)) return true;
  return (
    HEDGING.from(tokens, end) > 0 &&
    claim.numerals.length === 1 &&
    !ASKING.within(tokens) &&
    claim.at(start - 1) !== "is"
  );
}

/** Whether the words are only the small talk that surrounds an answer. */
export function isChatter(word: string): boolean {
  return !isWord(word) || isSmallWord(word) || CHATTER.has(word);
}

/** "5x" is algebra, but the letter that ends "-5c" or "48 x" is a unit or a kiss. */
function isTerm(claim: Passage, formula: Formula, problem: Passage): boolean {
  const endsMessage = formula.end === claim.tokens.length && /^[ckx]$/.test(claim.at(formula.end - 1));
  return (
    formula.hasLetters && (!endsMessage || problem.formulas.some((own) => own.hasLetters && own.numerals.length > 0))
  );
}

export function isResultOfSum(claim: Passage, { start }: Numeral): boolean {
  const sum = ["=", "is"].includes(claim.at(start - 1)) ? claim.formulaAt(start - 2) : undefined;
  return sum !== undefined && sum.text.length > 1;
}

/** The 11 of "2x + 3 = 11", when that is the problem. */
function endsOwnEquation(claim: Passage, numeral: Numeral, problem: Passage): boolean {
  const left = isResultOfSum(claim, numeral) ? claim.formulaAt(numeral.start - 2) : undefined;
  return (
    left?.hasLetters === true && problem.has(numeral.value) && problem.formulas.some(({ text }) => text === left.text)
  );
}

function clauseAround(claim: Passage, span: Span): Span {
  const isEdge = (index: number): boolean => endsSentence(claim.at(index)) || CLAUSE_ENDS.has(claim.at(index));
  let { start, end } = span;
  while (!isEdge(start - 1) && span.start - start < 20) start--;
  while (!isEdge(end) && end - span.end < 20) end++;
  return { start, end };
}
