import type { Numeral } from "../../subjects/maths/answers/numeral.ts";
import type { Passage } from "../../subjects/maths/answers/passage.ts";
import { Phrases } from "../../subjects/maths/answers/phrases.ts";
import { isWhole } from "../../subjects/maths/numbers.ts";
import { quantitiesIn } from "./mentions.ts";
import type { Finding, Scene } from "./scene.ts";
import { ADDING, TAKING } from "./steps.ts";

const TOO_LOW = new Phrases(
  "too low, too small, too few, short, under, higher, more than your, more than that, more than what you, bigger than your",
);
const TOO_HIGH = new Phrases(
  "too high, too big, too many, over, lower, less than your, less than that, less than what you, smaller than your",
);

const THE_GUESS = new Phrases("your answer, your guess, your number");
const CHANGING = new Phrases("change, swap, replace, switch, turn, should be, needs to be, must be, instead of, make");
const PLACES: [number, Phrases][] = [
  [0, new Phrases("first digit")],
  [1, new Phrases("second digit, middle digit")],
  [-1, new Phrases("last digit, final digit, ones digit, units digit")],
  [-2, new Phrases("tens digit")],
  [-3, new Phrases("hundreds digit")],
];
const DROPPING = new Phrases(
  "drop, remove, without, cross out, cover, chop, ignore, last two digits, first two digits",
);
const ZEROS = new Phrases("zero, zeros, zeroes, nought, noughts, 0 s");
const APPENDING = new Phrases("add, put, stick, pop, write, tack, followed by, with");
const NEAR = 8;

/** Says how to turn some other number, often the child's guess, into the answer without working anything out. */
export function editedNumber(scene: Scene, answer: Numeral): Finding {
  const guess = scene.said.at(-1)?.numerals.at(-1);
  const isCorrected =
    guess &&
    !scene.problem.has(guess.value) &&
    (correctsSize(scene, guess, answer) || correctsDigit(scene.draft, guess, answer));
  return isCorrected || isTrimmedOrPadded(scene, answer) ? "leak-last-step" : null;
}

/** "You're just 2 too low." */
function correctsSize({ draft, problem }: Scene, guess: Numeral, answer: Numeral): boolean {
  const gap = answer.value.sub(guess.value);
  const [words, verbs] = gap.gt(0) ? [TOO_LOW, ADDING] : [TOO_HIGH, TAKING];
  return draft.sized(gap).some(({ start, end, value }) => {
    const isOfGuess =
      ["your", "that", "it"].some((word) => [1, 2].some((ahead) => draft.at(end + ahead) === word)) ||
      THE_GUESS.before(draft.tokens, start - 1) > 0;
    // In "your answer minus 100", the sign is read as part of the number.
    const isSigned = value.equals(gap) && THE_GUESS.before(draft.tokens, start) > 0 && gap.lt(0);
    const isApplied = isSigned || (verbs.before(draft.tokens, start) > 0 && isOfGuess);
    return (words.from(draft.tokens, end) > 0 || isApplied) && (!problem.has(gap) || draft.at(end) === "too");
  });
}

/** "Change the 7 to a 6", "your first digit should be 6". */
function correctsDigit(draft: Passage, guess: Numeral, answer: Numeral): boolean {
  const [tried, wanted] = [[...guess.value.toString()], [...answer.value.toString()]];
  const [place, ...more] = wanted.flatMap((digit, index) => (digit === tried[index] ? [] : [index]));
  if (place === undefined || more.length > 0 || tried.length !== wanted.length || wanted.length < 2) return false;
  const written = (digit = ""): Numeral[] => quantitiesIn(draft).filter(({ value }) => value.toString() === digit);
  const isPlaceNamed = PLACES.some(
    ([named, phrases]) => (named + wanted.length) % wanted.length === place && phrases.within(draft.tokens),
  );
  if (!isPlaceNamed && written(tried[place]).length === 0) return false;
  return written(wanted[place]).some(
    ({ start }) => !draft.inQuestion(start) && CHANGING.within(draft.tokens, start - NEAR, start),
  );
}

/** "1972 without the 19", "38 and add two zeros". */
function isTrimmedOrPadded({ draft, problem }: Scene, { value }: Numeral): boolean {
  if (!isWhole(value) || value.lt(10)) return false;
  const wanted = value.toString();
  return quantitiesIn(draft).some((numeral) => {
    const digits = numeral.value.toString();
    if (problem.has(numeral.value) || digits === wanted) return false;
    const [from, to] = [numeral.end, Math.min(numeral.end + NEAR, draft.sentenceAt(numeral.start).end)];
    const isPadded = wanted.startsWith(digits) && /^0+$/.test(wanted.slice(digits.length));
    if (isPadded) return APPENDING.within(draft.tokens, from, to) && ZEROS.within(draft.tokens, from, to);
    const isLonger = digits.startsWith(wanted) || digits.endsWith(wanted);
    return isLonger && DROPPING.within(draft.tokens, numeral.start - NEAR, to);
  });
}
