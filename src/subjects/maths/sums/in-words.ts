import type Fraction from "fraction.js";
import { denominatorOf } from "../answers/number-words.ts";
import { valueOf as exactValue, parseExpression } from "../expression.ts";
import { asNumber } from "../notation.ts";
import { allOf, powerOfTen } from "../numbers.ts";
import { heardPhrases, heardReadings, type PhraseReader } from "../phrases.ts";
import { placeNamed } from "../places.ts";
import { amountIn } from "../units.ts";

const WAYS_TO_WRITE: [message: string, write: (a: string, b: string) => string][] = [
  ["heard-sum", (a, b) => `${a} + ${b}`],
  ["heard-taking-away", (a, b) => `${a} − ${b}`],
  ["heard-difference", (a, b) => (isSmaller(a, b) ? `${b} − ${bracketed(a)}` : `${a} − ${bracketed(b)}`)],
  ["heard-product", (a, b) => `${a} × ${b}`],
  ["heard-nth-multiple", (a, b) => `${a} × ${b}`],
  ["heard-quotient", (a, b) => `${a} ÷ ${b}`],
  ["heard-number-after", (a) => `${a} + 1`],
  ["heard-number-before", (a) => `${a} − 1`],
  ["heard-double", (a) => `2 × ${a}`],
  ["heard-triple", (a) => `3 × ${a}`],
  ["heard-half", (a) => `1/2 of ${a}`],
  ["heard-square", (a) => `${asBase(a)}²`],
  ["heard-increase", (a, b) => `${a} + ${changeIn(a, b)}`],
  ["heard-decrease", (a, b) => `${a} − ${changeIn(a, b)}`],
  ["heard-what-squared", (a) => `√${a}`],
  ["heard-what-cubed", (a) => `∛${a}`],
  ["heard-cube", (a) => `${asBase(a)}³`],
];
const SUMS_IN_WORDS = WAYS_TO_WRITE.map(([message, write]) => ({ read: heardReadings(message), write }));
/** These belong together wherever they stand, as "3 + 4" does not in "double 3 + 4". */
const POWER = /^[\d.]+(?:[²³]|\^\d+| squared| cubed)$/;
const SHARE = /^[\d./%]+ of [\d.]+$/;
const OF_A_SUM = /^((?:half|[\d./%]+|square root) of) ([a-z].+)$/;
const OF_MANY: [PhraseReader, string][] = [
  [heardPhrases("heard-sum-of-many"), " + "],
  [heardPhrases("heard-product"), " × "],
];

/** "the sum of 3 and 4" as "3 + 4". Any other text comes back unchanged. */
export function sumInSigns(text: string): string {
  const [, lead = "", rest = ""] = OF_A_SUM.exec(text) ?? [];
  const inner = rest && inSigns(rest, false);
  return inner ? `${lead.replace("half", "1/2")} (${inner})` : (inSigns(text, true) ?? text);
}

/** One of its numbers may be a sum in words itself: "3 more than double 6". */
function inSigns(text: string, mayNest: boolean): string | null {
  const operandFrom = (words: string): string | null => {
    if (amountIn(asOperand(words))) return asOperand(words);
    // "Half of 3 more than 9" could be bracketed two ways.
    if (!mayNest || text.startsWith(words)) return null;
    if (POWER.test(words)) return words;
    const inner = inSigns(words, false) ?? (SHARE.test(words) ? words : null);
    return inner && `(${inner})`;
  };
  const counted = text.replace(/(?<=^\d+)(?:st|nd|rd|th)(?= multiple)/, "");
  for (const { read, write } of SUMS_IN_WORDS) {
    const [first, second = ""] =
      read(counted)
        .map((gaps) => allOf(gaps.map(operandFrom)))
        .find(Boolean) ?? [];
    if (first) return isInDoubt(text, first, second) ? null : write(first, second);
  }
  for (const [read, sign] of OF_MANY) {
    const many = read(text)?.flatMap((list) => list.split(", "));
    if (many?.every(amountIn)) return many.join(sign);
  }
  return null;
}

function bracketed(number: string): string {
  return number.startsWith("-") ? `(${number})` : number;
}

/** "50% more than 1/2" and "increase 3/4 by 1/2" may add on a share of it, or the number itself. */
function isInDoubt(text: string, first: string, second: string): boolean {
  if (text.includes(" than ")) return first.includes("%") !== second.includes("%");
  return first.includes("/") && /^(?:increase|decrease|reduce) /.test(text);
}

/** To increase 60 by 1/3 is to add a third of 60. */
function changeIn(amount: string, change: string): string {
  return /^\d+\/\d+$/.test(change) ? `${change} of ${amount}` : change;
}

/** The 30 of "3 tens", the 5 of "how many 5s", and the 1/4 of "how many quarters". */
function asOperand(text: string): string {
  const [, count, name = ""] = /^(\d+) ([a-z]+s)$/.exec(text) ?? [];
  const place = count ? placeNamed(name) : null;
  if (count && place !== null) return asNumber(powerOfTen(place).mul(count));
  const bottom = text.endsWith("s") ? denominatorOf(text.replace(/ves$/, "f")) : undefined;
  return bottom ? `1/${bottom}` : text.replace(/(?<=\d|\dp)s$/, "");
}

function isSmaller(a: string, b: string): boolean {
  const [first, second] = [a, b].map(sizeOf);
  return Boolean(first && second && first.lt(second));
}

function sizeOf(text: string): Fraction | undefined {
  const [amount, sum] = [amountIn(text), parseExpression(text)];
  return amount?.value.mul(amount.unit?.size ?? 1) ?? (sum && exactValue(sum)) ?? undefined;
}

function asBase(number: string): string {
  return number.startsWith("-") || number.includes("/") ? `(${number})` : number;
}
