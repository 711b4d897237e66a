import { LIMITS } from "../../../domain/limits.ts";
import { remembering } from "../../../domain/remembering.ts";
import { type Choice, choiceNamed, choicesIn } from "./choices.ts";
import { type Formula, isWorking } from "./formulas.ts";
import { ARTICLES_ABROAD } from "./idioms.ts";
import { type Numeral, sameAmount } from "./numeral.ts";
import { type Passage, passageOf } from "./passage.ts";
import { phrasesHeard, wordSet, wordsHeard } from "./phrases.ts";
import { asList, inSigns } from "./rewrites.ts";
import { type Time, timesIn } from "./times.ts";
import { isWord } from "./tokens.ts";
import { isSmallWord, keyWords } from "./words.ts";

/** How the numbers of an answer belong together. Only solutions and sets may come in any order. */
export type Shape = "solutions" | "set" | "sequence" | "ratio" | "remainder";

export type Value =
  | { kind: "number"; numeral: Numeral }
  | { kind: "numbers"; shape: Shape; numerals: Numeral[]; names: (string | null)[] }
  | { kind: "time"; time: Time }
  /** One side for an expression; more for an equation or inequality, with the signs between them. */
  | { kind: "algebra"; sides: Formula[]; signs: string[] }
  | { kind: "words"; words: string[] }
  | { kind: "unknown" };

/** A problem and its answer, read. */
export interface Question {
  problem: Passage;
  answer: Passage;
  value: Value;
  choices: Choice[];
  /** The right option, when the problem has options. */
  choice?: Choice;
}

export const REMAINDER = phrasesHeard("heard-marking-remainder");
const RELATIONS = wordSet("= < > ≤ ≥");
const LONGEST_CHAIN = 8;
const EXPLANATION = phrasesHeard("heard-marking-explanation");
const IN_ORDER = phrasesHeard("heard-marking-in-order");
const RATIO = phrasesHeard("heard-marking-about-ratio");
const AROUND_NUMBERS = wordsHeard("heard-marking-around-numbers");
const MONTHS = wordsHeard("heard-marking-month");

export const questionOf: (problem: string, answer: string) => Question = remembering(
  LIMITS.problems,
  (problemText, answerText) => {
    const problem = passageOf(problemText);
    const written = passageOf(answerText);
    const choices = choicesIn(problem);
    const choice = choiceNamed(written, choices);
    const answer = choice?.text ?? withoutAside(written);
    return { problem, answer, value: valueIn(answer, problem), choices, choice };
  },
);

/** The letter that a number is given for: "x" in "x = 4", "x is 4" and "4 = x". */
export function nameOf(passage: Passage, { start, end }: Numeral): string | null {
  const isLetter = (index: number): boolean => /^[a-z]$/.test(passage.at(index));
  if (["=", "is", "equals"].includes(passage.at(start - 1)) && isLetter(start - 2)) return passage.at(start - 2);
  return passage.at(end) === "=" && isLetter(end + 1) ? passage.at(end + 1) : null;
}

/** The formulas joined to this one by =, < and the like, from left to right. */
export function chainFrom(passage: Passage, first: Formula): { sides: Formula[]; signs: string[] } {
  const chain = { sides: [first], signs: [] as string[] };
  for (let side = first; RELATIONS.has(passage.at(side.end)) && chain.sides.length < LONGEST_CHAIN; ) {
    const next = passage.formulaAt(side.end + 1);
    if (!next) break;
    chain.signs.push(passage.at(side.end));
    chain.sides.push(next);
    side = next;
  }
  return chain;
}

function withoutAside(answer: Passage): Passage {
  const aside = answer.tokens.findIndex(({ text, joined }, index) => {
    const previous = answer.formulaAt(index - 1);
    const isRemark = text === "(" && !joined && (isWord(answer.at(index + 1)) || previous?.hasLetters === false);
    const isAlgebra = answer.formulaAt(index)?.hasLetters || RELATIONS.has(answer.at(index - 1));
    return index > 0 && ((isRemark && !isAlgebra) || EXPLANATION.from(answer.tokens, index));
  });
  return aside > 0 ? answer.part(0, aside) : answer;
}

function valueIn(answer: Passage, problem: Passage): Value {
  if (answer.tokens.length === 0) return { kind: "unknown" };
  const [time] = timesIn(answer, false);
  if (time?.start === 0 && time.end >= answer.tokens.length - 1 && !RATIO.within(problem.tokens)) {
    return { kind: "time", time };
  }
  const hasPi = answer.words.has("π") || answer.words.has("pi");
  return (
    algebraIn(hasPi ? inSigns(answer, true) : answer, problem) ??
    asNumbers(answer, problem) ?? { kind: "words", words: keyWords(answer) }
  );
}

function algebraIn(answer: Passage, problem: Passage): Value | null {
  const [first] = answer.formulas;
  if (first?.start !== 0) return null;
  const { sides, signs } = chainFrom(answer, first);
  const last = sides.at(-1) ?? first;
  if (last.end < answer.tokens.length - Number(answer.at(answer.tokens.length - 1) === ".")) return null;
  const isEquation = signs.length > 0 && signs.every((sign) => sign === "=");
  const namesSubject =
    isEquation &&
    ((first.text.length === 1 && first.hasLetters) || !sides.some((side) => side.hasLetters && side.text.length > 1));
  if (signs.length > 0 && !namesSubject) return { kind: "algebra", sides, signs };
  const isTerm =
    last.numerals.length > 0
      ? /^[-\d]/.test(last.text)
      : sides.length === 1 && problem.formulas.some((own) => isWorking(own) && own.text.includes(last.text));
  const isAlgebra = isWorking(last) || (last.hasLetters && isTerm);
  return isAlgebra ? { kind: "algebra", sides: [last], signs: [] } : null;
}

function asNumbers(written: Passage, problem: Passage): Value | null {
  const isList = written.words.has("±") || written.at(0) === "(";
  const answer = isList ? asList(written) : written;
  const { numerals, tokens } = answer;
  const [first] = numerals;
  if (!first || tokens.some(({ text }) => MONTHS.has(text))) return null;
  const strayWords = tokens.flatMap(({ text }, index) => {
    const isExpected =
      isSmallWord(text) || AROUND_NUMBERS.has(text) || problem.words.has(text) || REMAINDER.from(tokens, index);
    const inNumber = numerals.some(({ start, end }) => index >= start && index < end);
    return isWord(text) && !isExpected && !inNumber && answer.at(index + 1) !== "=" ? [index] : [];
  });
  // Neither "CO2" nor "un valor fijo" is a number.
  const isName =
    (tokens[first.start]?.joined && isWord(answer.at(first.start - 1))) ||
    (ARTICLES_ABROAD.has(answer.at(first.start)) && tokens.length > first.end);
  // "A troll with three heads" is a description.
  const isDescription =
    first.inWords &&
    tokens.slice(0, first.start).some(({ text }) => isWord(text) && !isSmallWord(text) && !AROUND_NUMBERS.has(text));
  if (
    isName ||
    isDescription ||
    strayWords.length > (first.inWords ? 1 : 2) ||
    strayWords.some((index) => index < first.start)
  )
    return null;

  const names = numerals.map((numeral) => nameOf(answer, numeral));
  const shape = shapeOf(answer, problem, names);
  const isRestated = shape === "set" && numerals.every((numeral) => sameAmount(numeral, first));
  if (numerals.length === 1 || isRestated) return { kind: "number", numeral: first };
  return { kind: "numbers", shape, numerals, names };
}

function shapeOf(answer: Passage, problem: Passage, names: (string | null)[]): Shape {
  if (names.some(Boolean) || problem.words.has("solve")) return "solutions";
  if (REMAINDER.within(answer.tokens) && names.length === 2) return "remainder";
  if (answer.words.has(":")) return "ratio";
  return answer.at(0) === "(" || IN_ORDER.within(problem.tokens) ? "sequence" : "set";
}
