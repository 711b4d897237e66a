import { ROUNDED, SIMPLEST } from "../../subjects/maths/answers/forms.ts";
import { isWorking } from "../../subjects/maths/answers/formulas.ts";
import { isFigureOfSpeech } from "../../subjects/maths/answers/idioms.ts";
import { amountOf, isPercent, isSimplest, type Numeral } from "../../subjects/maths/answers/numeral.ts";
import type { Passage } from "../../subjects/maths/answers/passage.ts";
import { endsSentence, isWord } from "../../subjects/maths/answers/tokens.ts";
import { sameUnit } from "../../subjects/maths/answers/units.ts";
import { isWhole } from "../../subjects/maths/numbers.ts";
import { leakWords } from "../phrases/vocabulary.ts";
import { isPlausibleTalk } from "./labels.ts";
import { belongsToAnother } from "./other-problems.ts";
import { isCalledAnswer, isPutAsAnswer, isQuoted, isStated, type Scene } from "./scene.ts";

const CHOOSING = new Set(["or", "and"].flatMap((heading) => leakWords(heading).split(", ")));

/** Whether a number that equals the answer has some other good reason to be in the draft. */
export function isInnocent(scene: Scene, numeral: Numeral): boolean {
  const { draft, problem } = scene;
  const formula = draft.formulaAt(numeral.start);
  const isOperand = formula !== undefined && (isWorking(formula) || formula.hasLetters);
  if (isFigureOfSpeech(draft, numeral, problem) && isPlausibleTalk(scene, numeral)) {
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
  return isRoundingChoice(scene, numeral) || belongsToAnother(scene, numeral);
}

/** "Is 47 closer to 40 or 50?" names both neighbours and picks neither. */
function isRoundingChoice(scene: Scene, numeral: Numeral): boolean {
  const { draft, problem } = scene;
  if (!ROUNDED.within(problem.tokens) || isCalledAnswer(draft, numeral)) return false;
  const place = draft.numerals.indexOf(numeral);
  const rival = [draft.numerals[place - 1], draft.numerals[place + 1]].find((other) => {
    const link = other && Math.min(other.end, numeral.end);
    return link && Math.max(other.start, numeral.start) === link + 1 && CHOOSING.has(draft.at(link));
  });
  const liesBetween = ({ value }: Numeral): boolean =>
    rival !== undefined && value.compare(rival.value) * value.compare(numeral.value) < 0;
  return problem.numerals.some(liesBetween);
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
  if (scene.draft.at(numeral.end - 1) === "half") return false;
  if (isWhole(numeral.value)) return !isCalledAnswer(scene.draft, numeral) && !isPutAsAnswer(scene.draft, numeral);
  const { problem, value } = scene;
  const isPercentage = value.kind === "number" && isPercent(value.numeral);
  const isConversion =
    SIMPLEST.within(problem.tokens) && problem.numerals.some((own) => amountOf(own).equals(numeral.value));
  return isConversion && !isPercentage;
}

/** For 36 ÷ 6, "6 × 6 = 36" uses the six once more than the problem does. */
function provesItself({ draft, problem }: Scene, numeral: Numeral, timesInProblem: number): boolean {
  const formula = draft.formulaAt(numeral.start);
  const isSquared =
    formula?.text === `${numeral.value.toFraction()}^2` && !problem.formulas.some(({ text }) => text.includes("^"));
  if (isSquared && formula.value && problem.has(formula.value)) return true;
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
