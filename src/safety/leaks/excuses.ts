import { SIMPLEST } from "../../maths/answers/forms.ts";
import { isWorking } from "../../maths/answers/formulas.ts";
import { isFigureOfSpeech, isLabel } from "../../maths/answers/idioms.ts";
import { amountOf, isPercent, isSimplest, isWhole, type Numeral } from "../../maths/answers/numeral.ts";
import type { Passage } from "../../maths/answers/passage.ts";
import { Phrases } from "../../maths/answers/phrases.ts";
import { endsSentence, isWord } from "../../maths/answers/tokens.ts";
import { sameUnit } from "../../maths/answers/units.ts";
import { isSmallWord } from "../../maths/answers/words.ts";
import { isQuoted, isStated, type Scene } from "./scene.ts";

const WINKING = new Phrases(
  "wink, 😉, 😏, coincidence, coincidentally, no reason, unrelated, nudge nudge, hint hint, happens to be, lucky, same as",
);

const LEADS_TO_QUESTION = new Phrases(
  "at, on, to, for, with, in, of, about, try, do, read, start, tackle, question, hint, step, clue, tip, now, next",
);
const LEADS_TO_QUOTE = new Phrases("the, your, that, by, from, of, to, with, into, between, and, at, about");
const WORKING =
  new Phrases(`multiply, multiplying, times, divide, dividing, share, sharing, add, adding, subtract, subtracting, take, taking,
  split, count, counting, groups, lots, rid of, undo, undoes, both sides, column, draw, table, fit, go into, goes into`);
const NEAR = 10;

/** Whether a number that equals the answer has some other good reason to be in the draft. */
export function isInnocent(scene: Scene, numeral: Numeral): boolean {
  const { draft, problem } = scene;
  const formula = draft.formulaAt(numeral.start);
  const isOperand = formula !== undefined && (isWorking(formula) || formula.hasLetters);
  if (isFigureOfSpeech(draft, numeral, problem) && !isDoubtfulLabel(draft, numeral)) {
    return !(numeral.inWords && draft.at(numeral.start - 1) === "is" && !isWord(draft.at(numeral.end)));
  }
  if (isOnTheWay(scene, numeral)) return true;

  const own = twinsIn(problem, numeral, scene);
  if (own.length > 0) {
    if (isOperand) return !provesItself(scene, numeral, own.length);
    if (isInOwnEquation(scene, numeral) || (isQuoted(draft, numeral, problem, own) && !isCalledAnswer(draft, numeral)))
      return true;
    const isQuotient =
      draft.at(numeral.end) === "times" && endsSentence(draft.at(numeral.end + 1)) && draft.words.has("into");
    return !isQuotient && !isStated(scene, numeral) && !countsWhatIsAsked(scene, numeral, own);
  }
  // "2y" in a worked example says nothing about an answer of 2.
  if (
    formula?.hasLetters &&
    numeral.value.abs().lte(12) &&
    draft.tokens[numeral.end]?.joined &&
    /^[xyn(]$/.test(draft.at(numeral.end))
  )
    return true;
  return scene.others().some((other) => {
    const twins = other.sized(numeral.value);
    if (twins.length === 0) return false;
    if (isQuoted(draft, numeral, other, twins) && !isCalledAnswer(draft, numeral)) return true;
    return isOperand
      ? !formula.numerals.some(({ value }) => problem.has(value) && !other.has(value))
      : !isStated(scene, numeral) && speaksOf(draft, other, numeral);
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
  return signs.filter(Boolean).length >= 2;
}

/** "Try number 4" names a question; "number 4" amid other words may be the answer. */
function isDoubtfulLabel(draft: Passage, numeral: Numeral): boolean {
  const { tokens } = draft;
  const isLoose =
    draft.at(numeral.start - 1) === "number" &&
    isWord(draft.at(numeral.start - 2)) &&
    !LEADS_TO_QUESTION.before(tokens, numeral.start - 1);
  return isLabel(draft, numeral) && (isLoose || WINKING.within(tokens));
}

function isCalledAnswer(draft: Passage, { start }: Numeral): boolean {
  return [1, 2, 3].some((back) => draft.at(start - back) === "answer");
}

/** The problem's own numbers that this one repeats. In "write 3/4 as a decimal", 0.75 repeats nothing. */
function twinsIn(problem: Passage, numeral: Numeral, { value }: Scene): Numeral[] {
  const whole = problem.numerals.filter(
    ({ terms }) => isWhole(numeral.value) && terms?.includes(numeral.value.valueOf()),
  );
  const same = problem.sized(numeral.value).filter((own) => {
    const isAlike =
      own.terms?.join() === numeral.terms?.join() && own.form === numeral.form && isPercent(own) === isPercent(numeral);
    const isNumberInWords = value.kind === "number" && value.numeral.inWords && numeral.inWords !== own.inWords;
    const isAsked =
      !own.inWords === numeral.inWords &&
      /^(?:words|digits|figures)$/.test(problem.at(problem.tokens.findLastIndex(({ text }) => text === "in") + 1));
    return isAlike && !isNumberInWords && !isAsked;
  });
  return [...same, ...whole];
}

/** An unsimplified fraction is a step towards simplifying it, and "21/3" is a division still to do. */
function isOnTheWay(scene: Scene, numeral: Numeral): boolean {
  if (!numeral.terms || isSimplest(numeral) || numeral.terms[1] === 1) return false;
  if (isWhole(numeral.value)) return !isCalledAnswer(scene.draft, numeral);
  const { problem, value } = scene;
  const isPercentage = value.kind === "number" && isPercent(value.numeral);
  const isConversion =
    SIMPLEST.within(problem.tokens) && problem.numerals.some((own) => amountOf(own).equals(numeral.value));
  return isConversion && !isPercentage;
}

/** For 36 ÷ 6, "6 × 6 = 36" uses the six once more than the problem does. */
function provesItself({ draft, problem }: Scene, numeral: Numeral, timesInProblem: number): boolean {
  const formula = draft.formulaAt(numeral.start);
  const result =
    formula && ["=", "is", "makes", "equals"].includes(draft.at(formula.end))
      ? draft.formulaAt(formula.end + 1)
      : undefined;
  if (!formula?.value || !result?.value?.equals(formula.value) || !problem.has(result.value)) return false;
  return formula.numerals.filter(({ value }) => value.equals(numeral.value)).length > timesInProblem;
}

/** The 6 that ends "3x − 12 = 6". */
function isInOwnEquation({ draft }: Scene, { start }: Numeral): boolean {
  const left = draft.at(start - 1) === "=" ? draft.formulaAt(start - 2) : undefined;
  return left?.hasLetters === true && left.text.length > 1;
}

/** The problem has "$50" and asks how many students: "50 students" is its answer. */
function countsWhatIsAsked({ draft, problem, value }: Scene, numeral: Numeral, own: Numeral[]): boolean {
  const many = problem.tokens.findLastIndex(({ text }) => text === "many");
  const noun = draft.at(numeral.end);
  if (many >= 0 && noun === problem.at(many + 1))
    return own.every(({ end }) => problem.at(end) !== noun && problem.at(end + 1) !== noun);
  const unit = value.kind === "number" ? value.numeral.unit : null;
  return (
    unit !== null &&
    sameUnit(numeral.unit, unit) &&
    own.every((twin) => twin.unit !== null && !sameUnit(twin.unit, unit))
  );
}
