import { matchesIn } from "../../domain/matches.ts";
import { privateWords } from "../phrases/vocabulary.ts";
import { after, anyOf, before, type Found, pattern, type Reading, spanOf } from "./text.ts";

/** Digits in groups, as a whole: never the tail of a decimal, a formula or a longer number. */
const DIGIT_GROUPS =
  /(?<![\w.+])(?:\(?\+ ?|\()?\d+(?:(?:[ ./-]|\) ?-?| ?\(| - )\d+)*(?: ?(?:x|ext\.? ?)\d{1,5}\b)?|(?<=[a-z]{3}\.?)[+0]\d[\d ]{7,15}\d/g;
const EXTENSION = / ?(?:x|ext\.? ?)\d+$/;

/** Shapes that no sum, sequence or date takes. */
const INTERNATIONAL = /^\(?(?:\+ ?|00)[1-9]\d{0,2}\)?[ .-]?(?:\(\d{1,4}\)[ -]?)?\d+(?:[ .-]\d{2,})*$/;
const NATIONAL = /^\(?0[1-9]\d*(?:(?:[ ./-]|\) ?)\d{2,})*$/;
const NORTH_AMERICAN = /^(?:1[ .-]?)?(?:\([2-9]\d\d\) ?-?\d{3}[ .-]?|[2-9]\d\d([.-])\d{3}\1)\d{4}$/;
const AREA_IN_BRACKETS = /^\(\d{2,4}\) ?\d{3,5}[ -]\d{3,4}$/;
const LIST_OF_PAIRS = /^\d\d(?: \d\d)+$/;
const ROUND_NUMBERS = /^\d+0-\d+[05]-\d+[05]$/;
const BINARY = /^[01 ]+$/;
const DATE = /^(?:\d\d?([ ./-])\d\d?\1\d{4}|\d{4}([./-])\d\d?\2\d\d?)(?: \d+)?$/;
const DECIMAL = /^[+]?\d+\.\d+$/;

const PHONE_WORD = anyOf(privateWords("phoning"));
const OWNED_NUMBER = `${anyOf(privateWords("whose number"))} (?:[a-z']{2,10} )?${anyOf(privateWords("number"))}`;
const FILLER = anyOf(privateWords("leads up to a number"));
const LEADS_UP = String.raw`(?:'?s)?(?:[\s:,.?#=-]{1,4}${FILLER}\b){0,5}[\s:,.?#=-]{0,5}$`;
const PHONE_BEFORE = pattern()`\b${PHONE_WORD}${LEADS_UP}`;
const NUMBER_BEFORE = pattern()`\b${OWNED_NUMBER}${LEADS_UP}`;
const PHONE_AFTER = pattern()`^[ ,(-]{1,3}(?:${anyOf("office, fax, mobile, cell")}\b(?! [a-z])
  |${anyOf("is, that's, it's")} (?:${OWNED_NUMBER}|(?:my|her|his) (?:[a-z']{2,10} )?${PHONE_WORD})\b|${anyOf("call me, text me, ring me")}\b)`;
const ABOUT_MATHS = pattern()`\b${anyOf(`
  round, rounded, nearest, digit, value, in words, standard form, binary, octal, convert, calculate, work out,
  negative, minus, comes next, comes after, pattern, times table, subtract, divide, divisible, multiply, prime, factor,
  sequence, nth term, median, mean, in order, isbn, barcode`)}\b`;
const OPERATOR_BEFORE = /(?:\d ?[-+]|[*/×÷^$£€]) ?$/;
const ENDS_IN_A_TERM = /(?:[\d)]|\b[xyn]) ?$/;
const OPERATOR_AFTER = /^ ?(?:[+*/×÷^=]|x ) ?[\d?]|^ ?=|^,\d{3}\b/;

const DIGIT_WORD = anyOf("oh, o, zero, one, two, three, four, five, six, seven, eight, nine, double, triple");
const SPOKEN_DIGITS = pattern("g")`\b${DIGIT_WORD}(?:[ ,-]{1,2}${DIGIT_WORD}\b){6,16}`;

function isInOrder(pairs: string): boolean {
  return pairs.split(" ").toSorted().join(" ") === pairs;
}

function isPhone(number: string, earlier: string, later: string): boolean {
  const digits = number.replace(/\D/g, "").length;
  if (number.startsWith("+") && ENDS_IN_A_TERM.test(earlier) && !/\d[ -]\d/.test(number)) return false;
  if (digits < 7 || digits > 15 || DECIMAL.test(number)) return false;
  if (PHONE_BEFORE.test(earlier) || PHONE_AFTER.test(later)) return !DATE.test(number) || digits > 8;
  if (DATE.test(number) || BINARY.test(number) || OPERATOR_BEFORE.test(earlier) || OPERATOR_AFTER.test(later))
    return false;

  const isMaths = ABOUT_MATHS.test(earlier) || ABOUT_MATHS.test(later);
  const isDialled = digits >= 10 && (INTERNATIONAL.test(number) || (digits <= 12 && NATIONAL.test(number)));
  if (NUMBER_BEFORE.test(earlier)) return isDialled || !isMaths;
  if (isDialled) return !(LIST_OF_PAIRS.test(number) && (isMaths || isInOrder(number)));
  if (number.includes("(")) return AREA_IN_BRACKETS.test(number) || NORTH_AMERICAN.test(number);
  return NORTH_AMERICAN.test(number) && !isMaths && !ROUND_NUMBERS.test(number);
}

/** A phone number may have a sum or a second number straight after it: "07700 900123 12 x 12". */
const LEADING_PHONE = /^(?:(?:0|\+44 ?)7\d{3} ?\d{3} ?\d{3}|\(?[2-9]\d\d(?:\) ?|-)\d{3}-\d{4})(?= )/;

export function findPhones(reading: Reading): Found[] {
  const written = matchesIn(reading.plain, DIGIT_GROUPS).flatMap((match): Found[] => {
    const isBracketed = match[0].startsWith("(") && !match[0].includes(")");
    const start = match.index + (isBracketed ? 1 : 0);
    const groups = match[0].slice(isBracketed ? 1 : 0);
    const number = LEADING_PHONE.exec(groups)?.[0] ?? groups;
    const end = start + number.length;
    if (number.length < 7) return [];
    return isPhone(number.replace(EXTENSION, ""), before(reading, start), after(reading, end))
      ? [{ kind: "PHONE", start, end }]
      : [];
  });
  const spoken = matchesIn(reading.plain, SPOKEN_DIGITS)
    .map(spanOf)
    .filter(({ start }) => [PHONE_BEFORE, NUMBER_BEFORE].some((cue) => cue.test(before(reading, start))))
    .map((span): Found => ({ kind: "PHONE", ...span }));
  return [...written, ...spoken];
}
