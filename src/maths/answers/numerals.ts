import Fraction from "fraction.js";
import { AND, denominatorOf, scaleOf, spelt } from "./number-words.ts";
import { Phrases, wordSet } from "./phrases.ts";
import { at, isDigits, isWord, type Token } from "./tokens.ts";
import { type Unit, unitAt } from "./units.ts";

/** A number as someone wrote it, with its sign and unit. It covers the tokens from `start` up to `end`. */
export interface Numeral {
  start: number;
  end: number;
  value: Fraction;
  /** The other way to read "1,200" or "1.200". */
  otherValue?: Fraction;
  form: "whole" | "decimal" | "fraction" | "mixed" | "standard";
  inWords: boolean;
  unit: Unit | null;
  /** A fraction's top and bottom, unsimplified. */
  terms?: [number, number];
  /** What it would be if it were really two numbers side by side: "52,54", "5 100", "2 m 40". */
  pieces?: Fraction[];
}

const MOST_DIGITS = 40;
const ARTICLES = wordSet("a an");
const POINT = wordSet("point dot punto coma virgule komma");
const OVER = new Phrases("/, over, out of, sobre, sur");
const NEGATIVE = wordSet("minus negative neg menos moins");
const BELOW_ZERO = new Phrases("below zero, below 0, below freezing, bajo cero, unter null");
const RECURRING = new Phrases("recurring, repeating, reoccurring, periodico");
const HALF = wordSet("half mitad moitie halfte");
const CURRENCY = wordSet("£ $ €");
export const TIMES = wordSet("× x *");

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

/** The value in base units: 0.75 for "75%", 3.5 for "350p". */
export function amountOf(numeral: Numeral): Fraction {
  return numeral.unit ? numeral.value.mul(numeral.unit.size) : numeral.value;
}

export function isWhole(value: Fraction): boolean {
  return value.d === 1n;
}

function mixedNumber(tokens: readonly Token[], start: number): Numeral | null {
  const whole = fractionOrNumber(tokens, start);
  if (whole?.form !== "whole") return whole;
  const linked = AND.has(at(tokens, whole.end));
  const part = fractionOrNumber(tokens, linked ? whole.end + 1 : whole.end);
  if (part?.form !== "fraction" || part.value.gte(1)) return whole;
  const pieces = linked ? [whole.value, part.value] : undefined;
  return { ...part, start, value: whole.value.add(part.value), form: "mixed", pieces };
}

function fractionOrNumber(tokens: readonly Token[], start: number): Numeral | null {
  const word = at(tokens, start);
  if (HALF.has(word)) return fraction(plain(start, start + 1, 1, true), 2, start + 1);
  if (ARTICLES.has(word)) {
    const bottom = at(tokens, start + 1).endsWith("s") ? undefined : denominatorOf(at(tokens, start + 1));
    if (bottom) return fraction(plain(start, start + 1, 1, true), bottom, start + 2);
    const scaled = scaleOf(at(tokens, start + 1)) && at(tokens, start + 1) !== "cent" && inWords(tokens, start + 1);
    return scaled ? { ...scaled, start } : null;
  }

  const top = number(tokens, start);
  if (top?.form !== "whole") return top;
  const over = OVER.from(tokens, top.end);
  const bottom = over ? number(tokens, top.end + over) : null;
  if (bottom?.form === "whole" && bottom.value.gt(0) && at(tokens, bottom.end) !== "^") {
    return fraction(top, bottom.value.valueOf(), bottom.end);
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

function inDigits(tokens: readonly Token[], start: number): Numeral | null {
  const groups = [at(tokens, start)];
  if (/^[1-9]\d{0,2}$/.test(at(tokens, start))) {
    while (groups.length < 5 && /^\d{3}(?:[.,]\d{1,2})?$/.test(at(tokens, start + groups.length))) {
      groups.push(at(tokens, start + groups.length));
    }
  }
  const text = groups.join("");
  if (text.length > MOST_DIGITS) return null;
  const numeral = { ...plain(start, start + groups.length, 0, false), ...readDigits(text) };
  if (groups.length > 1) numeral.pieces = groups.map((group) => readDigits(group).value);
  return scaled(tokens, recurring(tokens, numeral));
}

function readDigits(text: string): Pick<Numeral, "value" | "otherValue" | "form" | "pieces"> {
  const groups = text.split(/[.,]/);
  const last = groups.at(-1) ?? "";
  const whole = new Fraction(BigInt(groups.join("")));
  if (groups.length === 1) return { value: whole, form: "whole" };

  const decimal = whole.div(10n ** BigInt(last.length));
  const mixesMarks = text.includes(".") && text.includes(",");
  if (groups.length > 2 && !mixesMarks) return { value: whole, form: "whole" };
  if (/^[1-9]\d{0,2},\d{3}$/.test(text)) return { value: whole, otherValue: decimal, form: "whole" };
  if (/^[1-9]\d{0,2}\.\d{3}$/.test(text)) return { value: decimal, otherValue: whole, form: "decimal" };
  const pieces = /^[1-9]\d*,[1-9]\d*$/.test(text) ? groups.map((group) => new Fraction(BigInt(group))) : undefined;
  return { value: decimal, form: "decimal", pieces };
}

/** "0.3 recurring" and "0.333…" are a third. */
function recurring(tokens: readonly Token[], numeral: Numeral): Numeral {
  if (numeral.form !== "decimal") return numeral;
  const [whole, decimals = ""] = numeral.value.toString(MOST_DIGITS).split(".");
  const dots = [0, 1, 2].every((offset) => at(tokens, numeral.end + offset) === ".");
  const repeats = /^(\d*?)(\d+?)\2+$/.exec(decimals);
  const length = RECURRING.from(tokens, numeral.end) || (dots && repeats && decimals.length > 2 ? 3 : 0);
  if (!length || !/^\d+$/.test(decimals)) return numeral;
  const value = new Fraction(repeats ? `${whole}.${repeats[1]}(${repeats[2]})` : `${whole}.(${decimals})`);
  const lastDigitRepeats = new Fraction(`${whole}.${decimals.slice(0, -1)}(${decimals.slice(-1)})`);
  return { ...numeral, end: numeral.end + length, value, otherValue: lastDigitRepeats };
}

/** "3 million", "25k" and "3 × 10⁴". */
function scaled(tokens: readonly Token[], numeral: Numeral): Numeral {
  const { end, value } = numeral;
  const word = at(tokens, end);
  const scale = word === "k" && tokens[end]?.joined && value.gte(10) ? 1000 : scaleOf(word);
  if (scale && word !== "cent") return { ...numeral, end: end + 1, value: value.mul(scale), otherValue: value };
  if (!TIMES.has(word) || at(tokens, end + 1) !== "10" || at(tokens, end + 2) !== "^") return numeral;
  const sign = at(tokens, end + 3) === "-" ? "-" : "";
  const exponent = at(tokens, end + 3 + sign.length);
  if (!/^\d{1,2}$/.test(exponent)) return numeral;
  const power = new Fraction(10).pow(Number(sign + exponent));
  return { ...numeral, end: end + 4 + sign.length, value: value.mul(power), form: "standard", pieces: [value] };
}

function measured(tokens: readonly Token[], numeral: Numeral): Numeral {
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
  const partOf = numeral.form === "fraction" && ARTICLES.has(at(tokens, article)) && unitAt(tokens, article + 1);
  return partOf ? { ...numeral, end: partOf.end, unit: partOf.unit } : numeral;
}

/** "1 hr 30 mins", "2 pounds 40", "an hour and a half". */
function withSmallerUnit(tokens: readonly Token[], large: Numeral, mayOmitUnit: boolean): Numeral {
  const { unit } = large;
  const linked = AND.has(at(tokens, large.end));
  const small = unit && large.form === "whole" && fractionOrNumber(tokens, linked ? large.end + 1 : large.end);
  if (!unit || !small) return large;
  if (linked && small.inWords && small.value.equals(0.5)) {
    return { ...large, end: small.end, value: large.value.add(small.value), form: "mixed" };
  }
  const isHours = unit.measures === "time" && unit.size.equals(3600);
  const written =
    isHours && at(tokens, small.end) === "m" ? { unit: null, end: small.end + 1 } : unitAt(tokens, small.end);
  const isImplied =
    mayOmitUnit && !linked && (isHours || (unit.size.equals(1) && ["money", "length"].includes(unit.measures)));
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
  const isDash =
    at(tokens, index) === "-" && tokens[numeral.start]?.joined && !(tokens[index]?.joined && isWord(before));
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
