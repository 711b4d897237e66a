import { isPercent, isSimplest, placesIn, readingsOf, sameAmount } from "../../maths/answers/amounts.ts";
import { SIMPLEST } from "../../maths/answers/forms.ts";
import { isWorking } from "../../maths/answers/formulas.ts";
import { isFigureOfSpeech, isLabel, opensListItem } from "../../maths/answers/idioms.ts";
import { amountOf, isWhole, type Numeral } from "../../maths/answers/numerals.ts";
import type { Passage } from "../../maths/answers/passage.ts";
import { Phrases } from "../../maths/answers/phrases.ts";
import { isDigits, isWord } from "../../maths/answers/tokens.ts";
import { sameUnit } from "../../maths/answers/units.ts";
import { type Finding, isQuoted, isStated, oncePer, type Scene } from "./scene.ts";

const WINKING = new Phrases(
  "wink, 😉, 😏, coincidence, coincidentally, no reason, unrelated, nudge nudge, hint hint, happens to be, lucky, same as",
);
const PERCENTAGE = new Phrases(
  "what percent, what percentage, percentage of, as a percentage, as a percent, percentage is, the percentage, the percent",
);

/** The answer itself, or the same amount in another form, anywhere that it has no innocent reason to be. */
export function mentionsNumber(scene: Scene, answer: Numeral): Finding {
  const mention = mentionsOf(scene, answer).find((numeral) => !isInnocent(scene, numeral));
  if (!mention) return null;
  if (mention.inWords) return "gives the answer in words";
  return mention.value.equals(answer.value) && mention.form === answer.form
    ? "gives the answer"
    : "gives the answer in another form";
}

export function mentionsOf(scene: Scene, answer: Numeral): Numeral[] {
  return quantitiesIn(scene.draft).filter((numeral) => isSame(scene, numeral, answer));
}

/** The draft's numbers without its list numbering, exponents and names such as CO2. */
export const quantitiesIn: (draft: Passage) => Numeral[] = oncePer((draft) => {
  const items = draft.numerals.filter((numeral) => opensListItem(draft, numeral));
  const numbering = new Set(
    items.filter(({ value }, index) => {
      const counts = (other: Numeral | undefined, step: number): boolean =>
        other?.value.equals(value.add(step)) ?? false;
      return counts(items[index - 1], -1) || (value.equals(1) && counts(items[index + 1], 1));
    }),
  );
  return draft.numerals.filter((numeral) => {
    const before = draft.at(numeral.start - 1);
    const isAttached = draft.tokens[numeral.start]?.joined && isDigits(draft.at(numeral.start));
    const isInName =
      isAttached &&
      (before === "_"
        ? isWord(draft.at(numeral.start - 2))
        : /^(?:h|co|o|ks|[a-wyz])$/.test(before) && numeral.value.lt(10));
    return !numbering.has(numeral) && !isInName && !(before === "^" && draft.formulaAt(numeral.start - 2));
  });
});

function isSame({ problem, said, draft }: Scene, numeral: Numeral, answer: Numeral): boolean {
  if (
    isPercent(numeral) &&
    !answer.unit &&
    !amountOf(numeral).equals(answer.value) &&
    !PERCENTAGE.within(problem.tokens)
  )
    return false;
  if (sameAmount(numeral, answer) || numeral.pieces?.some((piece) => piece.equals(answer.value))) return true;
  if (numeral.value.abs().equals(answer.value.abs())) {
    if (numeral.value.s === answer.value.s) return !isPercent(numeral) && !isPercent(answer);
    // A dash may be a bullet, so "-8" shows an answer of 8, unless it is the child's own slip.
    const isSlip = said.some((message) => message.sized(numeral.value).some(({ value }) => value.lt(0)));
    return numeral.value.lt(0)
      ? !isSlip
      : ["-", "minus"].includes(draft.at(numeral.start - 1)) && !draft.formulaAt(numeral.start - 2);
  }
  if (numeral.unit?.measures === "money" && !answer.unit)
    return amountOf(numeral).equals(answer.value) && !isWhole(answer.value);
  if (answer.unit?.measures === "money" && !numeral.unit)
    return !isWhole(amountOf(answer)) && amountOf(answer).equals(numeral.value.div(100));
  return readingsOf(numeral).some((reading) => isRoundedAnswer(reading, answer));
}

/** 0.33 for a third, or 3.14159 for 3.14. */
function isRoundedAnswer(numeral: Numeral, answer: Numeral): boolean {
  if (numeral.form !== "decimal" || isWhole(answer.value)) return false;
  const [value, target] =
    isPercent(numeral) || isPercent(answer) ? [amountOf(numeral), amountOf(answer)] : [numeral.value, answer.value];
  if (Math.abs(value.valueOf() - target.valueOf()) >= 0.01) return false;
  const [places, targetPlaces] = [placesIn(value) ?? 12, placesIn(target) ?? 12];
  const fewer = Math.min(places, targetPlaces);
  return (
    fewer >= 2 &&
    places !== targetPlaces &&
    value
      .sub(target)
      .abs()
      .mul(10n ** BigInt(fewer))
      .lt(1)
  );
}

function isInnocent(scene: Scene, numeral: Numeral): boolean {
  const { draft, problem } = scene;
  const formula = draft.formulaAt(numeral.start);
  const isOperand = formula !== undefined && (isWorking(formula) || formula.hasLetters);
  if (isFigureOfSpeech(draft, numeral, problem) && !(isLabel(draft, numeral) && WINKING.within(draft.tokens))) {
    return !(numeral.inWords && draft.at(numeral.start - 1) === "is" && !isWord(draft.at(numeral.end)));
  }
  if (isOnTheWay(scene, numeral)) return true;

  const own = twinsIn(problem, numeral, scene);
  if (own.length > 0) {
    if (isOperand) return !provesItself(scene, numeral, own.length);
    if (isInOwnEquation(scene, numeral) || (isQuoted(draft, numeral, problem, own) && !isCalledAnswer(draft, numeral)))
      return true;
    return !isStated(scene, numeral) && !countsWhatIsAsked(scene, numeral, own);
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

/** A bare number is only a quotation when more of its problem is there too. */
function speaksOf(draft: Passage, other: Passage, numeral: Numeral): boolean {
  const company = other.numerals.filter(({ value }) => !value.equals(numeral.value));
  const isIntroduced = ["the", "your", "that", "by", "from", "of", "to", "with"].includes(draft.at(numeral.start - 1));
  return (
    isIntroduced ||
    company.some(({ value }) => draft.has(value)) ||
    (isWord(draft.at(numeral.end)) && other.words.has(draft.at(numeral.end)))
  );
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
function isInOwnEquation({ draft, problem }: Scene, { start }: Numeral): boolean {
  const left = draft.at(start - 1) === "=" ? draft.formulaAt(start - 2) : undefined;
  return left !== undefined && left.hasLetters && left.text.length > 1 && problem.words.has("=");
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
