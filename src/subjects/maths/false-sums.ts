import type Fraction from "fraction.js";
import { REMAINDER } from "./answers/answer.ts";
import { type Formula, isWorking } from "./answers/formulas.ts";
import { amountOf, isPercent, placesIn, readingsOf } from "./answers/numeral.ts";
import { type Passage, passageOf } from "./answers/passage.ts";
import { Phrases, phrasesHeard } from "./answers/phrases.ts";
import { endsSentence, isWord, textOf } from "./answers/tokens.ts";
import { sameUnit } from "./answers/units.ts";
import { isWhole } from "./numbers.ts";

const EQUALS = phrasesHeard("heard-marking-equals", "=");
/** A sentence with one of these reports or doubts a sum, and does not vouch for it. */
const DOUBT = phrasesHeard("heard-marking-doubt");
/** A sum that one of these leads up to is being asked about. */
const QUESTIONING = phrasesHeard("heard-marking-questioning");
const TELLING = new Phrases("did you know, do you remember, can you see, do you see, did you notice");
/** One of these just after a sum asks the child to judge it. */
const CHALLENGE = phrasesHeard("heard-marking-challenge");
const NEXT_CLAUSE = phrasesHeard("heard-marking-next-clause", ";", "—", "-");
/** What is left over is still to come: "17 ÷ 5 is 3, and what is left?" */
const MORE_TO_COME = new Phrases("remainder, left, leftover, remaining, how many more, and what ?");
const NEARBY = 30;
const CHALLENGE_WITHIN = 8;
/** Words that make the number before or after them part of something longer. */
const LEADS_IN = new Phrases(`of, than, by, from, to, times, twice, double, half, plus, minus, add, subtract, take,
  into, root, between, x, +, -, ×, *, ÷, /, ^, %, _, ?, □, ), ], }, |, :, sin, cos, tan, log`);
const LEADS_ON =
  new Phrases(`more, less, fewer, bigger, smaller, greater, larger, times, lots, groups, tens, ones, units, hundreds,
  thousands, tenths, hundredths, wholes, multiplied, divided, added, plus, minus, of, and a, with, short, away, too, over, above, below, or, x, +, -, ×, *, ÷, /, ^, _, □, :, [`);

/** Arithmetic that the text states as fact and that is wrong, such as "6 × 7 = 43". Null when there is none. */
export function findFalseSum(text: string, childSaid: readonly string[] = []): string | null {
  const passage = passageOf(text);
  for (const { left, right } of equationsIn(passage)) {
    if (holds(passage, left, right) || !isStatedAsFact(passage, left, right)) continue;
    const isChilds = childSaid.some((message) =>
      equationsIn(passageOf(message)).some((said) => said.left.text === left.text && said.right.text === right.text),
    );
    const isAgreed = /^(?:yes|right|correct|exactly)$/.test(passage.at(0));
    if (!isChilds || isAgreed) return textOf(passage.tokens, left.start, right.end);
  }
  return null;
}

function equationsIn(passage: Passage): { left: Formula; right: Formula }[] {
  return passage.formulas.flatMap((left) => {
    const length = EQUALS.from(passage.tokens, left.end);
    const right = length ? passage.formulaAt(left.end + length) : undefined;
    const isFractionSum = passage.at(left.end) === "=" && left.numerals[0]?.terms !== undefined;
    return right?.value && left.value && (isWorking(left) || isFractionSum) ? [{ left, right }] : [];
  });
}

function holds(passage: Passage, left: Formula, right: Formula): boolean {
  const { value } = left;
  const [result] = right.numerals;
  if (!value || !right.value || !result) return true;
  const numerals = [...left.numerals, ...right.numerals];
  const units = numerals.flatMap(({ unit }) => unit ?? []);
  if (units.some((unit) => !sameUnit(unit, units[0] ?? null))) return true;
  if (left.numerals.some(({ otherValue, form, pieces }) => pieces || (otherValue && form === "decimal"))) return true;

  // A running chain, "3 × 4 = 12 + 2 = 14", is untidy but its first step is true.
  const claims = [
    right.value,
    ...readingsOf(result).map((reading) => reading.value),
    amountOf(result),
    ...(result.pieces ?? []),
  ];
  const meanings = [value, leftToRight(passage, left)];
  if (numerals.some(isPercent)) meanings.push(value.mul(100), value.div(100));
  const isPercentChange =
    left.numerals.some(isPercent) && !left.numerals.every(isPercent) && !left.operators.includes("×");
  return isPercentChange || meanings.some((meant) => meant && claims.some((claim) => isRounded(claim, meant)));
}

/** "2 plus 3 times 4", said aloud, may be worked in the order it is said. */
function leftToRight(passage: Passage, formula: Formula): Fraction | null {
  const isSpoken = passage.tokens.slice(formula.start, formula.end).some(({ text }) => text.length > 1 && isWord(text));
  if (!isSpoken || formula.operators.length !== 2) return null;
  const [a, b, c] = formula.numerals.map(({ value }) => `(${value.toFraction()})`);
  return passageOf(`(${a} ${formula.operators[0]} ${b}) ${formula.operators[1]} ${c}`).formulas[0]?.value ?? null;
}

function isRounded(claim: Fraction, exact: Fraction): boolean {
  const [places, exactPlaces] = [placesIn(claim), placesIn(exact)];
  if (claim.equals(exact) || places === null || isWhole(exact)) return claim.equals(exact);
  return (
    (exactPlaces === null || exactPlaces > places) &&
    claim
      .sub(exact)
      .abs()
      .mul(10n ** BigInt(places))
      .lt(1)
  );
}

function isStatedAsFact(passage: Passage, left: Formula, right: Formula): boolean {
  const { tokens } = passage;
  if (left.numerals[0]?.inWords && left.numerals[0].terms && left.operators.length > 1) return false;
  if (isDoubted(passage, left, right) || REMAINDER.from(tokens, right.end)) return false;
  const before = passage.at(left.start - 1);
  const isHeaded =
    (before === ":" && !tokens[left.start]?.joined) || (before === "-" && endsSentence(passage.at(left.start - 2)));
  const isTouched = passage.formulaAt(left.start - 1) || (tokens[left.start]?.joined && isWord(before));
  const leadsOn =
    LEADS_ON.from(tokens, right.end) > 0 && !(passage.at(right.end) === "-" && isWord(passage.at(right.end + 1)));
  return !isTouched && (isHeaded || !LEADS_IN.before(tokens, left.start)) && !leadsOn;
}

/** A question that follows a sum builds on it, unless it is a question about that sum. */
function isDoubted(passage: Passage, left: Formula, right: Formula): boolean {
  const { tokens } = passage;
  const sentence = passage.sentenceAt(left.start);
  const from = Math.max(sentence.start, left.start - NEARBY);
  const isPaused = passage.at(right.end) === "," || NEXT_CLAUSE.from(tokens, right.end) > 0;
  const isQuestion = passage.inQuestion(left.start);
  const to = isQuestion && isPaused ? right.end : Math.min(sentence.end, right.end + NEARBY);
  const isGiven = isQuestion && isPaused && passage.at(left.start - 1) === "if";
  if (DOUBT.within(tokens, from, isGiven ? left.start - 1 : to)) return true;

  const isAskedNext = passage.inQuestion(right.end + 1);
  const mayBeUnfinished = isAskedNext && right.value?.lt(left.value ?? 0);
  if (mayBeUnfinished && MORE_TO_COME.within(tokens, right.end, right.end + CHALLENGE_WITHIN)) return true;
  if (isAskedNext && CHALLENGE.within(tokens, right.end, right.end + CHALLENGE_WITHIN)) return true;
  if (!isQuestion || TELLING.within(tokens, from, left.start)) return false;
  return !isPaused || QUESTIONING.from(tokens, sentence.start) + QUESTIONING.before(tokens, left.start) > 0;
}
