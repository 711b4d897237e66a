import type { Question } from "./answer.ts";
import { alternativesIn, type Choice, placesPointedAt } from "./choices.ts";
import { ASKING, DENIALS, isChatter, isIntroduced } from "./offers.ts";
import type { Passage } from "./passage.ts";
import { phrasesHeard, wordsHeard } from "./phrases.ts";
import { isDigits, isWord } from "./tokens.ts";
import { GUESS_LIST, type Mark, marked, NO_ANSWER, UNSURE } from "./verdict.ts";
import { isNearly, isSmallWord, keyWords, otherNames, stemOf, wordsOf } from "./words.ts";

interface Reading {
  /** Where each word of the answer stands, if they all do. */
  places?: number[];
  /** The claim's other words of substance, and those of them that are not in the problem either. */
  others: string[];
  stray: string[];
  /** How many of the problem's other options it names. */
  rivals: number;
  hasPart: boolean;
}

export const YES = wordsHeard("heard-marking-yes");
export const NO = wordsHeard("heard-marking-no");
export const SPELLING = phrasesHeard("heard-marking-about-spelling");
const CHAT = phrasesHeard("heard-marking-chat");
const NEGATIONS = wordsHeard("heard-marking-negation");
const AFTER_LETTERS = wordsHeard("heard-marking-after-a-letter");
const LETTER_LEADS = wordsHeard("heard-marking-before-a-letter");

/** A lettered option, named by its letter or its place. Null when the claim names none. */
export function markLetter(claim: Passage, { choices, choice }: Question): Mark | null {
  if (choices.length === 0) return null;
  const letters = claim.tokens.flatMap(({ text }, start) => {
    const picked = choices.find(({ letter }) => letter === text);
    return picked && isLetterOfOption(claim, start, picked) ? [{ picked, start, end: start + 1 }] : [];
  });
  const places = placesPointedAt(claim, choices.length).map((span) => ({ ...span, picked: choices[span.place] }));
  const [pick, ...others] = [...letters, ...places];
  if (!pick) return null;
  if (ASKING.within(claim.tokens, 0, pick.start) && !isIntroduced(claim, pick)) return NO_ANSWER;
  if (others.some(({ picked }) => picked !== pick.picked)) return GUESS_LIST;
  if (!choice) return UNSURE;
  return marked(pick.picked === choice ? "right" : "wrong", claim, pick);
}

/** Not the word "a", nor the unit in "20 g", nor the "e" of another language. */
function isLetterOfOption(claim: Passage, index: number, { text }: Choice): boolean {
  const [before, next] = [claim.at(index - 1), claim.at(index + 1)];
  if (LETTER_LEADS.has(before)) return true;
  if (DENIALS.before(claim.tokens, index) || isDigits(before) || before === "°") return false;
  if (!isWord(next) || AFTER_LETTERS.has(next)) return next !== "." || !claim.tokens[index + 2]?.joined;
  return claim.at(index) !== "a" && isChatter(before) && (isChatter(next) || text.words.has(next));
}

/** A long answer, repeated exactly with nothing but small talk around it. */
export function markWordForWord(message: Passage, { answer }: Question): Mark | null {
  const [span] =
    answer.tokens.filter(({ text }) => text.length > 1 && isWord(text)).length > 1 ? message.quotes(answer) : [];
  if (!span) return null;
  const around = [...message.tokens.slice(0, span.start), ...message.tokens.slice(span.end)];
  const isPlain = around.every(
    ({ text }) => isChatter(text) && !["not", "or", "and", "-", ","].includes(text) && !isDigits(text),
  );
  return isPlain ? marked("right", message, span) : null;
}

/** Free wording is marked right or wrong only when there is no room for doubt. */
export function markWords(claim: Passage, question: Question, wanted: readonly string[]): Mark {
  const truth = yesOrNo(question.answer);
  if (truth) return markYesOrNo(claim, truth);
  const isCued = claim.tokens.some((_, start) => isIntroduced(claim, { start, end: start }));
  if (ASKING.within(claim.tokens) && !isCued) return NO_ANSWER;

  const reading = read(claim, question, wanted);
  return reading.places
    ? markFound(claim, question, reading, reading.places)
    : markMissing(claim, question, wanted, reading);
}

/** The words that agree with an answer of yes, no, true or false. */
export function yesOrNo(answer: Passage): ReadonlySet<string> | undefined {
  return [YES, NO].find((side) => side.has(answer.at(0)) && !isWord(answer.at(1)));
}

function read(claim: Passage, question: Question, wanted: readonly string[]): Reading {
  const { problem } = question;
  const isExact = SPELLING.within(problem.tokens);
  const matches = (word: string, target: string): boolean => {
    if (word === target || isExact) return word === target;
    return stemOf(word) === stemOf(target) || (isNearly(word, target) && !problem.words.has(word));
  };
  const words = wordsOf(claim).map((word, index) => (DENIALS.before(claim.tokens, index) ? "" : word));
  const placeOf = (target: string): number => words.findIndex((word) => matches(word, target));

  const fresh = wanted.filter((word) => !problem.words.has(word));
  const names = [fresh.length > 0 ? fresh : wanted, ...otherNames(wanted)];
  const places = names.map((name) => name.map(placeOf)).find((found) => found.length > 0 && !found.includes(-1));
  const others = words.filter((word, index) => {
    const isContent = isDigits(word) || !isChatter(word);
    return isContent && !places?.includes(index) && !wanted.some((target) => matches(word, target));
  });
  return {
    places,
    others,
    stray: others.filter((word) => !problem.words.has(word)),
    rivals: rivalsNamed(question, others).length,
    hasPart: wanted.some((word) => placeOf(word) >= 0),
  };
}

function markFound(
  claim: Passage,
  { answer, problem }: Question,
  { others, stray, rivals }: Reading,
  places: number[],
): Mark {
  const span = { start: Math.min(...places), end: Math.max(...places) + 1 };
  const isEither = claim.words.has("or") && !answer.words.has("or") && stray.length + rivals > 0;
  const isListed = stray.length > 1 && claim.words.has(",") && claim.tokens.length <= 3 * stray.length + 2;
  if ((isEither && others.length <= 4) || isListed) return GUESS_LIST;

  const isNegated = claim.tokens
    .slice(1, span.start)
    .some(({ text }) => NEGATIONS.has(text) && !answer.words.has(text));
  const copiesProblem = others.length > 5 && places.every((place) => problem.words.has(claim.at(place)));
  const isShuffled = places.length > 3 && !isInOrder(places);
  const isBareList = stray.length > 1 && others.length + places.length === claim.tokens.length;
  return rivals > 0 || isEither || isNegated || copiesProblem || isShuffled || isBareList
    ? UNSURE
    : marked("right", claim, span);
}

function markMissing(claim: Passage, { problem }: Question, wanted: readonly string[], reading: Reading): Mark {
  const { others, stray, rivals, hasPart } = reading;
  if (others.length === 0 && !hasPart) return NO_ANSWER;
  if (claim.words.has("or") && others.length > 1 && others.length <= 5) return GUESS_LIST;
  const isMisspelt =
    SPELLING.within(problem.tokens) && others.some((word) => wanted.some((target) => isNearly(word, target)));
  if ((rivals === 1 && stray.length === 0 && !hasPart) || (isMisspelt && stray.length <= 1)) {
    return marked("wrong", claim, { start: 0, end: claim.tokens.length });
  }
  const isCued = claim.tokens.some(({ text }, start) => {
    return (
      stray.includes(text) &&
      isIntroduced(claim, { start, end: start }) &&
      !CHAT.within(claim.tokens, start - 1, start + 1)
    );
  });
  const isChat = CHAT.within(claim.tokens) && !isCued;
  return isChat || (stray.length === 0 && others.length > 2) ? NO_ANSWER : UNSURE;
}

function markYesOrNo(claim: Passage, truth: ReadonlySet<string>): Mark {
  if (CHAT.within(claim.tokens) || ASKING.within(claim.tokens)) return NO_ANSWER;
  const said = claim.tokens.flatMap(({ text }, start) => (YES.has(text) || NO.has(text) ? [start] : []));
  const agrees = said.map((index) => truth.has(claim.at(index)) !== DENIALS.before(claim.tokens, index) > 0);
  const [start] = said;
  if (start === undefined) return claim.tokens.every(({ text }) => isChatter(text)) ? NO_ANSWER : UNSURE;
  if (new Set(agrees).size > 1) return claim.words.has("or") ? GUESS_LIST : UNSURE;
  return marked(agrees[0] ? "right" : "wrong", claim, { start, end: start + 1 });
}

/** The problem's other options that these words name. */
function rivalsNamed({ problem, answer, choices, choice }: Question, words: string[]): (Choice | string)[] {
  const stems = new Set(words.map(stemOf));
  const named = choices.filter((other) => {
    const distinct = keyWords(other.text).filter((word) => !answer.words.has(word));
    return other !== choice && distinct.length > 0 && distinct.every((word) => stems.has(stemOf(word)));
  });
  const alternatives = choices.length > 0 ? [] : alternativesIn(problem).filter((word) => !isSmallWord(word));
  if (!alternatives.some((word) => answer.words.has(word))) return named;
  return alternatives.filter((word) => !answer.words.has(word) && stems.has(stemOf(word)));
}

function isInOrder(places: number[]): boolean {
  return places.every((place, index) => place >= (places[index - 1] ?? 0));
}
