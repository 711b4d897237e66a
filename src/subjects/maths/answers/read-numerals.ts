import Fraction from "fraction.js";
import { inDigits, MOST_DIGITS } from "./digits.ts";
import { AND, denominatorOf, scaleOf, spelt } from "./number-words.ts";
import type { Numeral } from "./numeral.ts";
import { phrasesHeard, wordSet, wordsHeard } from "./phrases.ts";
import { at, isDigits, isWord, type Token } from "./tokens.ts";
import { unitAt } from "./units.ts";

const ARTICLES = wordSet("a an");
const POINT = wordsHeard("heard-reply-point");
const OVER = phrasesHeard("heard-reply-fraction-bar", "/", "\\");
const NEGATIVE = wordsHeard("heard-reply-negative");
const BELOW_ZERO = phrasesHeard("heard-reply-below-zero");
const WHOLES = phrasesHeard("heard-marking-wholes");
const HALF = wordsHeard("heard-marking-half");
const AND_A_HALF = wordsHeard("heard-marking-and-a-half");
const CURRENCY = wordSet("£ $ €");

/** Every number in the text, in digits or in words, from left to right. */
export function readNumerals(tokens: readonly Token[]): Numeral[] {
  const numerals: Numeral[] = [];
  let index = 0;
  while (index < tokens.length) {
    const number = mixedNumber(tokens, index);
    if (!number) {
      index++;
      continue;
    }
    const numeral = signed(tokens, measured(tokens, number), numerals.at(-1)?.end ?? -1);
    numerals.push(numeral);
    index = numeral.end;
  }
  return numerals;
}

function mixedNumber(tokens: readonly Token[], start: number): Numeral | null {
  const whole = fractionOrNumber(tokens, start);
  if (whole?.form !== "whole") return whole;
  const named = whole.end + WHOLES.from(tokens, whole.end);
  const linked = AND.has(at(tokens, named)) || (named > whole.end && at(tokens, named) === ",");
  const isHyphenated = at(tokens, named) === "-" && tokens[named]?.joined && tokens.length === start + 5 && start === 0;
  const part =
    linked && AND_A_HALF.has(at(tokens, named + 1))
      ? fraction(plain(named + 1, named + 2, 1, true), 2, named + 2)
      : fractionOrNumber(tokens, linked || isHyphenated ? named + 1 : named);
  if (part?.form !== "fraction" || part.value.gte(1)) return whole;
  const pieces = linked ? [whole.value, part.value] : undefined;
  return { ...part, start, value: whole.value.add(part.value), form: "mixed", pieces };
}

function fractionOrNumber(tokens: readonly Token[], start: number): Numeral | null {
  const word = at(tokens, start);
  if (HALF.has(word)) return fraction(plain(start, start + 1, 1, true), 2, start + 1);
  if (word === "quarter" && ["past", "to", "after", "of", ""].includes(at(tokens, start + 1))) {
    return fraction(plain(start, start + 1, 1, true), 4, start + 1);
  }
  if (ARTICLES.has(word)) {
    const bottom = at(tokens, start + 1).endsWith("s") ? undefined : denominatorOf(at(tokens, start + 1));
    if (bottom) return fraction(plain(start, start + 1, 1, true), bottom, start + 2);
    // "An hour and a half".
    const unit = unitAt(tokens, start + 1);
    if (unit && AND.has(at(tokens, unit.end)) && fractionOrNumber(tokens, unit.end + 1))
      return plain(start, start + 1, 1, true);
    const scaled = scaleOf(at(tokens, start + 1)) && at(tokens, start + 1) !== "cent" && inWords(tokens, start + 1);
    return scaled ? { ...scaled, start } : null;
  }

  const top = number(tokens, start);
  if (top?.form !== "whole") return top;
  const over = OVER.from(tokens, top.end);
  const bottom = over ? number(tokens, top.end + over) : null;
  if (bottom?.form === "whole" && bottom.value.gt(0) && at(tokens, bottom.end) !== "^") {
    const pieces = at(tokens, top.end) === "/" ? undefined : [top.value, bottom.value];
    return { ...fraction(top, bottom.value.valueOf(), bottom.end), pieces };
  }
  const named = at(tokens, top.end) === "-" ? top.end + 1 : top.end;
  const denominator = denominatorOf(at(tokens, named));
  return denominator ? fraction(top, denominator, named + 1) : top;
}

function number(tokens: readonly Token[], start: number): Numeral | null {
  const whole = isDigits(at(tokens, start)) ? inDigits(tokens, start) : inWords(tokens, start);
  if (whole) return withDecimals(tokens, whole);
  const bare = at(tokens, start) === "point" && withDecimals(tokens, plain(start, start, 0, true));
  // "Good point two" is rarer than "point seven five", but "point 2" is an item in a list.
  return bare && bare.form === "decimal" && isWord(at(tokens, start + 1)) ? bare : null;
}

function inWords(tokens: readonly Token[], start: number): Numeral | null {
  const words = spelt(tokens, start);
  return words && plain(start, words.end, words.value, true);
}

function withDecimals(tokens: readonly Token[], whole: Numeral): Numeral {
  if (whole.form !== "whole" || !POINT.has(at(tokens, whole.end))) return whole;
  let digits = "";
  let end = whole.end + 1;
  while (digits.length < MOST_DIGITS) {
    const word = at(tokens, end);
    const next = /^(?:\d{1,9}|oh)$/.test(word) ? { value: word.replace("oh", "0"), end: end + 1 } : spelt(tokens, end);
    if (!next || !/^\d+$/.test(String(next.value))) break;
    digits += next.value;
    end = next.end;
  }
  return digits ? { ...whole, end, value: whole.value.add(`0.${digits}`), form: "decimal" } : whole;
}

function measured(tokens: readonly Token[], numeral: Numeral): Numeral {
  const thousands = numeral.form === "mixed" && scaleOf(at(tokens, numeral.end));
  if (thousands)
    return measured(tokens, { ...plain(numeral.start, numeral.end + 1, 0, true), value: numeral.value.mul(thousands) });
  const after = unitAt(tokens, numeral.end);
  const startsNextPrice =
    CURRENCY.has(at(tokens, numeral.end)) && tokens[numeral.end + 1]?.joined && isDigits(at(tokens, numeral.end + 1));
  if (CURRENCY.has(at(tokens, numeral.start - 1)) && tokens[numeral.start]?.joined) {
    const unit = unitAt(tokens, numeral.start - 1)?.unit ?? null;
    const end = after?.unit.measures === "money" && !startsNextPrice ? after.end : numeral.end;
    return withSmallerUnit(tokens, { ...numeral, start: numeral.start - 1, end, unit }, false);
  }
  if (after && !startsNextPrice) return withSmallerUnit(tokens, { ...numeral, end: after.end, unit: after.unit }, true);

  // "Half an hour", "three quarters of a metre".
  const article = at(tokens, numeral.end) === "of" ? numeral.end + 1 : numeral.end;
  const scale = numeral.form === "fraction" && ARTICLES.has(at(tokens, article)) && scaleOf(at(tokens, article + 1));
  if (scale) return { ...plain(numeral.start, article + 2, 0, numeral.inWords), value: numeral.value.mul(scale) };
  const partOf = numeral.form === "fraction" && ARTICLES.has(at(tokens, article)) && unitAt(tokens, article + 1);
  return partOf ? { ...numeral, end: partOf.end, unit: partOf.unit } : numeral;
}

/** "1 hr 30 mins", "2 pounds 40", "an hour and a half". */
function withSmallerUnit(tokens: readonly Token[], large: Numeral, mayOmitUnit: boolean): Numeral {
  const { unit } = large;
  const linked = AND.has(at(tokens, large.end));
  const small = unit && large.form === "whole" && fractionOrNumber(tokens, linked ? large.end + 1 : large.end);
  if (!unit || !small) return large;
  if (linked && small.form === "fraction" && small.value.lt(1) && !unitAt(tokens, small.end)) {
    return { ...large, end: small.end, value: large.value.add(small.value), form: "mixed" };
  }
  const isHours = unit.measures === "time" && unit.size.equals(3600);
  // After hours "m" is minutes, and after money "c" is cents.
  const hasInitial = at(tokens, small.end) === (isHours ? "m" : unit.measures === "money" ? "c" : null);
  const written = hasInitial ? { unit: null, end: small.end + 1 } : unitAt(tokens, small.end);
  const hasUsualPart = isHours || (unit.size.equals(1) && ["money", "length"].includes(unit.measures));
  const isImplied = hasUsualPart && (hasInitial || (mayOmitUnit && !linked));
  const implied = isImplied ? new Fraction(1, isHours ? 60 : 100) : null;
  const share = written?.unit ? written.unit.size.div(unit.size) : implied;
  if (!share || (written?.unit && written.unit.measures !== unit.measures) || small.value.mul(share).gte(1))
    return large;
  const value = large.value.add(small.value.mul(share));
  return { ...large, end: written?.end ?? small.end, value, form: "decimal", pieces: [large.value, small.value] };
}

function signed(tokens: readonly Token[], numeral: Numeral, previousEnd: number): Numeral {
  const below = BELOW_ZERO.from(tokens, numeral.end);
  if (below) return { ...negated(numeral), end: numeral.end + below };

  const index = numeral.start - 1;
  const before = at(tokens, index - 1);
  const followsTimes = before === "x" && previousEnd === index - 1 && !tokens[index - 1]?.joined;
  const isSubtraction = previousEnd === index || before === ")" || (/^[b-hj-z]$/.test(before) && !followsTimes);
  const isAlone = index === 0 && numeral.end === tokens.length;
  const isDash =
    at(tokens, index) === "-" &&
    (tokens[numeral.start]?.joined || isAlone) &&
    !(tokens[index]?.joined && isWord(before));
  const isSign = at(tokens, index) === "negative" || (!isSubtraction && (isDash || NEGATIVE.has(at(tokens, index))));
  return isSign ? { ...negated(numeral), start: index } : numeral;
}

function negated(numeral: Numeral): Numeral {
  return { ...numeral, value: numeral.value.neg(), otherValue: numeral.otherValue?.neg() };
}

function plain(start: number, end: number, value: number, inWords: boolean): Numeral {
  return { start, end, value: new Fraction(BigInt(value)), form: "whole", inWords, unit: null };
}

function fraction(top: Numeral, bottom: number, end: number): Numeral {
  const terms: [number, number] = [top.value.valueOf(), bottom];
  return { ...plain(top.start, end, 0, top.inWords), value: top.value.div(BigInt(bottom)), form: "fraction", terms };
}
