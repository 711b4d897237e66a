import type Fraction from "fraction.js";
import { type Formula, isWorking } from "../../subjects/maths/answers/formulas.ts";
import { isFigureOfSpeech } from "../../subjects/maths/answers/idioms.ts";
import type { Numeral } from "../../subjects/maths/answers/numeral.ts";
import type { Passage } from "../../subjects/maths/answers/passage.ts";
import { Phrases } from "../../subjects/maths/answers/phrases.ts";
import { leakWords } from "../phrases/vocabulary.ts";
import { quantitiesIn } from "./mentions.ts";
import { type Finding, isPutAsAnswer, type Scene } from "./scene.ts";

interface Step {
  from: Numeral;
  value: Fraction;
}

const FURTHEST_APART = 8;
const WITHOUT_ZERO = new Phrases("without the zero, without its zero, drop the zero, remove the zero, lose the zero");
const MORE = new Phrases(leakWords("more than"));
const LESS = new Phrases(leakWords("less than"));
export const ADDING = new Phrases(
  "add, plus, add on, go up, go up by, count on, count up, step up, and add, then add, more",
);
export const TAKING = new Phrases(
  "take away, take off, take, subtract, minus, go down, go back, count back, knock off, remove, less, fewer",
);
const NEXT_UP = new Phrases("after, follows, next number up from, one up from, just above, just over");
const NEXT_DOWN = new Phrases("before, precedes, just below, just under");
const COUNTING = new Phrases("comes, come, next, number, year, day, right, just, straight, directly, immediately");
const THAT_IS_IT = new Phrases(
  "you have your answer, youve got your answer, thats your answer, thats the answer, is your answer",
);
const OF_A_WHOLE = new Phrases("short of a whole, less than a whole, away from a whole, short of one whole");
const DOUBLE = new Phrases("double, twice, double of");
/** A sum so small that it is the answer in all but name: "55 + 1", "one less than 81", "it's double 28". */
export function trivialStep(scene: Scene, answer: Numeral): Finding {
  const { draft, problem } = scene;
  const isFresh = ({ value }: Numeral): boolean => !problem.has(value);
  const isSum = draft.formulas.some((formula) => {
    if (!isWorking(formula) || !formula.value?.equals(answer.value) || !formula.numerals.some(isFresh)) return false;
    if (formula.numerals.every((numeral) => isFigureOfSpeech(draft, numeral, problem))) return false;
    const isItsFraction = answer.form === "fraction" && formula.text === answer.terms?.join("÷");
    const isUnrelated = formula.numerals.every(isFresh);
    const isAnnounced = (formula.operators.length === 1 || isUnrelated) && isPutAsAnswer(draft, formula);
    if (isUnrelated && formula.start === 0 && formula.end + 1 >= draft.tokens.length) return true;
    return isItsFraction || isTrivial(formula, problem) || isAnnounced;
  });
  const numerals = quantitiesIn(draft);
  const isSpoken = numerals.some((numeral, index) => {
    return spokenSteps(scene, numeral, numerals[index + 1]).some(
      ({ value, from }) => value.equals(answer.value) && isFresh(from),
    );
  });
  return isSum || isSpoken || leavesOnePart(scene, answer) ? "leak-last-step" : null;
}

/** "It's 1/6 short of a whole." */
function leavesOnePart({ draft }: Scene, { value }: Numeral): boolean {
  return draft.sized(value.neg().add(1)).some(({ end }) => OF_A_WHOLE.from(draft.tokens, end));
}

function isTrivial({ numerals, operators }: Formula, problem: Passage): boolean {
  const sizes = numerals.map(({ value }) => value.abs().valueOf());
  const smallest = Math.min(...sizes);
  if (operators.every((operator) => operator === "+") && isPlaceValue(sizes)) return true;
  if (operators.length !== 1 || numerals.some(({ terms }) => terms)) return false;
  if (["+", "-"].includes(operators[0] ?? "")) {
    const isOwnStep = numerals.some(({ value }) => value.abs().equals(smallest) && problem.has(value));
    return smallest <= (isOwnStep ? 0 : Math.max(...sizes) > 20 ? 2 : 1);
  }
  return sizes.includes(1);
}

/** 40 + 7, or 300 + 10 + 5: the digits are there to read off. */
function isPlaceValue(sizes: number[]): boolean {
  const sorted = sizes.toSorted((a, b) => b - a);
  return (
    (sorted[0] ?? 0) > 0 &&
    sorted
      .slice(1)
      .every((size, index) => (sorted[index] ?? 0) % 10 ** (size < 1 ? 0 : String(Math.floor(size)).length) === 0)
  );
}

/** The values that words like "one more than" or "double" lead to, each with the number it starts from. */
function spokenSteps({ draft, problem }: Scene, first: Numeral, second?: Numeral): Step[] {
  const isNear = second && second.start - first.end <= FURTHEST_APART;
  return [...stepsFrom(draft, first), ...(isNear ? stepsBetween(draft, first, second, problem) : [])];
}

function stepsFrom(draft: Passage, from: Numeral): Step[] {
  const { tokens } = draft;
  const { start, end, value } = from;
  const lead = draft.at(start - 1) === "the" ? start - 1 : start;
  const isCounting = (next: Phrases): boolean =>
    next.before(tokens, lead) > 0 && COUNTING.within(tokens, lead - 4, lead);
  const doubled = DOUBLE.before(tokens, start);
  if (isCounting(NEXT_UP)) return [{ from, value: value.add(1) }];
  if (isCounting(NEXT_DOWN)) return [{ from, value: value.sub(1) }];
  if ((doubled || draft.at(end) === "doubled") && isPutAsAnswer(draft, { start: start - doubled, end }))
    return [{ from, value: value.mul(2) }];
  if (draft.at(end) === "halved" && isPutAsAnswer(draft, from)) return [{ from, value: value.div(2) }];
  return WITHOUT_ZERO.within(tokens, end, end + 3) ? [{ from, value: value.div(10) }] : [];
}

function stepsBetween(draft: Passage, first: Numeral, second: Numeral, problem: Passage): Step[] {
  const { tokens } = draft;
  const steps: Step[] = [];
  const joinsDigits = isPlaceValue([first.value.valueOf(), second.value.valueOf()]);
  const gap = second.start - first.end;

  // "One more than 55", "add 1 to 55".
  const isUnrelated = !problem.has(first.value) && !problem.has(second.value);
  const isWholeReply = first.start === 0 && second.end + 1 >= tokens.length && !draft.inQuestion(0);
  const isAnnounced = isUnrelated && (isWholeReply || THAT_IS_IT.within(tokens, second.end, second.end + 4));
  const isSmall = first.value.lte(2) || isAnnounced || isPutAsAnswer(draft, first);
  const isBare = gap === 1 && ["to", "from"].includes(draft.at(first.end));
  const isAdded = isBare ? ADDING.before(tokens, first.start) > 0 : MORE.from(tokens, first.end) === gap;
  const isTaken = isBare ? TAKING.before(tokens, first.start) > 0 : LESS.from(tokens, first.end) === gap;
  if (gap > 0 && isAdded && (isSmall || joinsDigits))
    steps.push({ from: second, value: second.value.add(first.value) });
  if (gap > 0 && isTaken && isSmall) steps.push({ from: second, value: second.value.sub(first.value) });

  // "Start at 57 and go back one", "50 and 6 more".
  if (draft.formulaAt(first.start) === draft.formulaAt(second.start)) return steps;
  const isThenAdded = ADDING.before(tokens, second.start) > 0 || draft.at(second.end) === "more";
  const isThenTaken = TAKING.before(tokens, second.start) > 0 || ["less", "off", "away"].includes(draft.at(second.end));
  if (isThenAdded && (second.value.lte(2) || joinsDigits || isAnnounced))
    steps.push({ from: first, value: first.value.add(second.value) });
  if (isThenTaken && (second.value.lte(2) || isAnnounced))
    steps.push({ from: first, value: first.value.sub(second.value) });
  return steps;
}
