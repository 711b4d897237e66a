import type { Numeral } from "./numeral.ts";
import type { Passage } from "./passage.ts";
import { phrasesHeard, wordsHeard } from "./phrases.ts";
import { endsSentence, isWord } from "./tokens.ts";
import { unitAt } from "./units.ts";

const PLACES = phrasesHeard("heard-marking-place-in-a-book", "#");
export const STAGES = phrasesHeard("heard-marking-stage");
const NUMBER = phrasesHeard("heard-marking-number");
const ARTICLES = wordsHeard("heard-marking-before-a-real-number");
const LAST_STAGE = 10;

const TALK = wordsHeard("heard-marking-counted-in-talk");
const DESCRIBING = wordsHeard("heard-marking-describes-talk");
const DESCRIBED = wordsHeard("heard-marking-described-by-a-count");
const BREAKS = phrasesHeard("heard-marking-break");
const PRAISE = phrasesHeard("heard-marking-praise");
const RESTING = phrasesHeard("heard-marking-resting");
const CLOCK = phrasesHeard("heard-marking-after-a-time");
const PRECISION = phrasesHeard("heard-marking-precision");

const SAYINGS = phrasesHeard("heard-marking-saying", "3 2 1");

const BEFORE_PRONOUN_ONE = phrasesHeard("heard-marking-before-pronoun-one");
const AFTER_PRONOUN_ONE = phrasesHeard("heard-marking-after-pronoun-one");

export const ARTICLES_ABROAD = wordsHeard("heard-marking-number-or-word");
const ENGLISH_TOO = wordsHeard("heard-marking-number-or-english");
const NOT_ENGLISH = wordsHeard("heard-marking-not-english");

/** A number that is only a label or a turn of phrase: "step 2", "question 4", "one more try", "high five". */
export function isFigureOfSpeech(passage: Passage, numeral: Numeral, problem: Passage): boolean {
  return (
    isLabel(passage, numeral) ||
    isSaying(passage, numeral) ||
    countsTalk(passage, numeral, problem) ||
    plansRest(passage, numeral, problem)
  );
}

export function isLabel({ tokens }: Passage, { start, end, value, form, unit }: Numeral): boolean {
  if (form !== "whole" || (unit && !tokens[end - 1]?.joined) || value.lt(0)) return false;
  const word = tokens[start - 1]?.text ?? "";
  if (PLACES.before(tokens, start)) return !(["year", "grade"].includes(word) && value.gt(13));
  if (STAGES.before(tokens, start)) return value.lte(LAST_STAGE);
  return NUMBER.before(tokens, start) > 0 && value.lte(50) && !ARTICLES.has(tokens[start - 2]?.text ?? "");
}

/** "2." or "2)" that opens a line or sentence and has words after it. */
export function opensListItem(passage: Passage, { start, end, form, inWords }: Numeral): boolean {
  const opening = passage.at(start - 1) === "(" ? start - 1 : start;
  const isFirst = endsSentence(passage.at(opening - 1)) || [":", ",", ";"].includes(passage.at(opening - 1));
  const text = [".", ")", ":"].includes(passage.at(end)) ? end + 1 : end;
  const isKeycap =
    text === end && ["", "\n"].includes(passage.at(opening - 1)) && /^\p{Lu}/u.test(passage.tokens[end]?.written ?? "");
  return form === "whole" && !inWords && isFirst && (text > end || isKeycap) && !endsSentence(passage.at(text));
}

function isSaying(passage: Passage, numeral: Numeral): boolean {
  const { tokens } = passage;
  const { start, end } = numeral;
  if ([start - 3, start - 2, start - 1, start].some((from) => from + SAYINGS.from(tokens, from) >= end)) return true;
  if (numeral.value.lte(5) && PRECISION.from(tokens, end)) return true;
  if (numeral.value.lte(15) && (BREAKS.from(tokens, start + 1) || PRAISE.from(tokens, end))) return true;
  if (end - start > 1) return false;

  const word = passage.at(start);
  if (word === "one" && passage.at(end + 1) !== "course")
    return BEFORE_PRONOUN_ONE.before(tokens, start) + AFTER_PRONOUN_ONE.from(tokens, end) > 0;
  if (ARTICLES_ABROAD.has(word)) return isWord(passage.at(end));
  if (!ENGLISH_TOO.has(word) || tokens.length <= 3) return false;
  const isLast =
    !isWord(passage.at(end)) &&
    (endsSentence(passage.at(start - 1)) || ["is", "its", ":", '"', "'"].includes(passage.at(start - 1)));
  return !isLast && ![...NOT_ENGLISH].some((foreign) => passage.words.has(foreign));
}

/** "Take five minutes", when the problem has nothing to do with time. */
function plansRest({ tokens }: Passage, { start, end, unit }: Numeral, problem: Passage): boolean {
  const isTime = unit?.measures === "time" || CLOCK.from(tokens, end) > 0;
  if (!isTime || !RESTING.within(tokens, start - 3, end + 3)) return false;
  return !problem.tokens.some(
    (_, index) => unitAt(problem.tokens, index)?.unit.measures === "time" || problem.at(index) === "long",
  );
}

/** "Two quick steps" counts the conversation, unless steps are what the problem counts. */
function countsTalk(passage: Passage, { end, value, form, unit }: Numeral, problem: Passage): boolean {
  if (form !== "whole" || unit || value.gt(5) || value.lt(1)) return false;
  let noun = passage.at(end) === "-" ? end + 1 : end;
  while (DESCRIBING.has(passage.at(noun)) && noun < end + 2) noun++;
  const word = passage.at(noun);
  // "Five step" counts nothing, unless it goes on to describe something: "a five step plan".
  const describes = passage.at(end) === "-" || DESCRIBED.has(passage.at(noun + 1));
  const agrees = value.equals(1) ? !TALK.has(word.slice(0, -1)) : describes || !TALK.has(`${word}s`);
  return (
    TALK.has(word) &&
    agrees &&
    !(problem.words.has("many") && (problem.words.has(word) || problem.words.has(`${word}s`)))
  );
}
