import { LANGUAGES } from "../../domain/language.ts";
import { remembering } from "../../domain/remembering.ts";
import { lessonFor } from "../../subjects/lesson.ts";
import { isWorking } from "../../subjects/maths/answers/formulas.ts";
import type { Numeral } from "../../subjects/maths/answers/numeral.ts";
import { Passage, passageOf } from "../../subjects/maths/answers/passage.ts";
import { Phrases } from "../../subjects/maths/answers/phrases.ts";
import { isWord } from "../../subjects/maths/answers/tokens.ts";
import { isSmallWord } from "../../subjects/maths/answers/words.ts";
import { isCalledAnswer, isQuoted, isStated, type Scene } from "./scene.ts";

const LEADS_TO_QUOTE = new Phrases("the, your, that, by, from, of, to, with, into, between, and, at, about");
const WORKING =
  new Phrases(`multiply, multiplying, times, divide, dividing, share, sharing, add, adding, subtract, subtracting, take, taking,
  split, break, count, counting, groups, lots, rid of, undo, undoes, both sides, column, draw, table, fit, go into, goes into,
  start at, start from, hold up, jump, jumps, round up, round down, equal parts`);
const NEAR = 10;
/** Small numbers turn up in any working. A larger one that matches an answer is no coincidence. */
const LARGEST_BY_CHANCE = 20;
const USUAL_AGE = 9;

/** The built-in hints for a problem. They depend on it alone, so their numbers tell nothing about another's answer. */
const hintsFor = remembering(32, (statement) => {
  const lessons = LANGUAGES.flatMap((language) => lessonFor(statement, { age: USUAL_AGE, language, found: {} }) ?? []);
  const hints = lessons.flatMap((lesson) => [
    ...lesson.steps.flatMap(({ ask, hint }) => [ask, hint]),
    ...lesson.hints,
    lesson.finish,
  ]);
  return new Passage(hints.join("\n"));
});

/** Whether a number that equals this problem's answer is there only because another problem is being worked. */
export function belongsToAnother(scene: Scene, numeral: Numeral): boolean {
  return scene.others.some(
    (other) => isItsOwn(scene, numeral, passageOf(other)) || isInItsWorking(scene, numeral, other),
  );
}

function isItsOwn(scene: Scene, numeral: Numeral, other: Passage): boolean {
  const { draft, problem } = scene;
  const twins = other.sized(numeral.value);
  if (twins.length === 0) return false;
  if (isQuoted(draft, numeral, other, twins) && !isCalledAnswer(draft, numeral)) return true;
  const formula = draft.formulaAt(numeral.start);
  if (formula && (isWorking(formula) || formula.hasLetters))
    return !formula.numerals.some(({ value }) => problem.has(value) && !other.has(value));
  return !isStated(scene, numeral) && speaksOf(draft, other, numeral);
}

/** The 3 of "what is 3 × 7?", on the way to 23 × 7. */
function isInItsWorking(scene: Scene, numeral: Numeral, statement: string): boolean {
  const { draft, problem } = scene;
  if (numeral.value.abs().gt(LARGEST_BY_CHANCE) || isCalledAnswer(draft, numeral)) return false;
  const [other, hints] = [passageOf(statement), hintsFor(statement)];
  const isUsed = ({ value }: Numeral): boolean =>
    other.has(value) || hints.has(value) || isPlaceIn(other, value.valueOf());
  const isThisProblem = hints.formulas.some(
    (sum) =>
      isWorking(sum) && sum.value?.equals(numeral.value) && sum.numerals.every(({ value }) => problem.has(value)),
  );
  if (!isUsed(numeral) || isThisProblem) return false;

  const formula = draft.formulaAt(numeral.start);
  if (formula && isWorking(formula)) return formula.numerals.every(isUsed) && !formula.value?.equals(numeral.value);
  if (isStated(scene, numeral) && !isQuoted(draft, numeral, hints, hints.sized(numeral.value), 4)) return false;
  return isQuoted(draft, numeral, hints, hints.sized(numeral.value), 3) || speaksOf(draft, other, numeral);
}

/** 23 holds a 2, a 20 and a 3. */
function isPlaceIn({ numerals }: Passage, number: number): boolean {
  return numerals.some(({ value, terms }) => {
    const digits = [...`${Math.floor(Math.abs(value.valueOf()))}`].reverse().map(Number);
    return terms?.includes(number) || digits.some((digit, place) => digit === number || digit * 10 ** place === number);
  });
}

/** A bare number is only a quotation when the words around it show that its problem is being worked. */
function speaksOf(draft: Passage, other: Passage, numeral: Numeral): boolean {
  const noun = draft.at(numeral.end);
  const countsTheSame = other.sized(numeral.value).some(({ end }) => other.at(end) === noun);
  if (countsTheSame && isWord(noun) && !isSmallWord(noun)) return true;

  const sentence = draft.sentenceAt(numeral.start);
  const [from, to] = [Math.max(sentence.start, numeral.start - NEAR), Math.min(sentence.end, numeral.end + NEAR)];
  const company = other.numerals.filter(({ value }) => !value.equals(numeral.value));
  const signs = [
    LEADS_TO_QUOTE.before(draft.tokens, numeral.start) > 0,
    WORKING.within(draft.tokens, from, to),
    company.some(({ value }) => draft.sized(value).some(({ start }) => start >= from && start < to)),
    other.formulas.some((sum) => isWorking(sum) && draft.formulas.some(({ text }) => text === sum.text)),
  ];
  return signs.filter(Boolean).length >= (other.has(numeral.value) ? 2 : 3);
}
