import type Fraction from "fraction.js";
import { denominatorOf } from "../answers/number-words.ts";
import { valueOf as exactValue, parseExpression } from "../expression.ts";
import { allOf } from "../numbers.ts";
import { heardPhrases, heardReadings, type PhraseReader } from "../phrases.ts";
import { amountIn } from "../units.ts";

const WAYS_TO_WRITE: [message: string, write: (a: string, b: string) => string][] = [
  ["heard-sum", (a, b) => `${a} + ${b}`],
  ["heard-taking-away", (a, b) => `${a} − ${b}`],
  ["heard-difference", (a, b) => (isSmaller(a, b) ? `${b} − ${a}` : `${a} − ${b}`)],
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
const OF_MANY: [PhraseReader, string][] = [
  [heardPhrases("heard-sum-of-many"), " + "],
  [heardPhrases("heard-product"), " × "],
];

/** "the sum of 3 and 4" as "3 + 4". Any other text comes back unchanged. */
export function sumInSigns(text: string): string {
  return inSigns(text, true) ?? text;
}

/** One of its numbers may be a sum in words itself: "3 more than double 6". */
function inSigns(text: string, mayNest: boolean): string | null {
  const operandFrom = (words: string): string | null => {
    if (amountIn(asOperand(words))) return asOperand(words);
    const inner = mayNest ? (inSigns(words, false) ?? (isProduct(words) ? words : null)) : null;
    return inner && `(${inner})`;
  };
  for (const { read, write } of SUMS_IN_WORDS) {
    const [first, second = ""] =
      read(text)
        .map((gaps) => allOf(gaps.map(operandFrom)))
        .find(Boolean) ?? [];
    if (first) return write(first, second);
  }
  for (const [read, sign] of OF_MANY) {
    const many = read(text)?.flatMap((list) => list.split(", "));
    if (many?.every(amountIn)) return many.join(sign);
  }
  return null;
}

/** A share such as "1/2 of 8" belongs together wherever it stands. "Double 3 + 4" could be bracketed two ways. */
function isProduct(words: string): boolean {
  return /^[\d./%]+ of [\d.]+$/.test(words);
}

/** To increase 60 by 1/3 is to add a third of 60. */
function changeIn(amount: string, change: string): string {
  return /^\d+\/\d+$/.test(change) && !amount.includes("/") ? `${change} of ${amount}` : change;
}

/** The 5 of "how many 5s", the 6 of "the 6th multiple", and the 1/4 of "how many quarters". */
function asOperand(text: string): string {
  const bottom = text.endsWith("s") ? denominatorOf(text.replace(/ves$/, "f")) : undefined;
  return bottom ? `1/${bottom}` : text.replace(/(?<=\d|\dp)(?:s|st|nd|rd|th)$/, "");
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
