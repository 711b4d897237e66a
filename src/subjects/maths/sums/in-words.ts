import type Fraction from "fraction.js";
import { denominatorOf } from "../answers/number-words.ts";
import { valueOf as exactValue, parseExpression } from "../expression.ts";
import { allOf } from "../numbers.ts";
import { heardPhrases, type PhraseReader } from "../phrases.ts";
import { amountIn } from "../units.ts";

const SUMS_IN_WORDS: [PhraseReader, (a: string, b: string) => string][] = [
  [heardPhrases("heard-sum"), (a, b) => `${a} + ${b}`],
  [heardPhrases("heard-taking-away"), (a, b) => `${a} − ${b}`],
  [heardPhrases("heard-difference"), (a, b) => (isSmaller(a, b) ? `${b} − ${a}` : `${a} − ${b}`)],
  [heardPhrases("heard-product"), (a, b) => `${a} × ${b}`],
  [heardPhrases("heard-nth-multiple"), (a, b) => `${a} × ${b}`],
  [heardPhrases("heard-quotient"), (a, b) => `${a} ÷ ${b}`],
  [heardPhrases("heard-number-after"), (a) => `${a} + 1`],
  [heardPhrases("heard-number-before"), (a) => `${a} − 1`],
  [heardPhrases("heard-double"), (a) => `2 × ${a}`],
  [heardPhrases("heard-triple"), (a) => `3 × ${a}`],
  [heardPhrases("heard-half"), (a) => `1/2 of ${a}`],
  [heardPhrases("heard-square"), (a) => `${asBase(a)}²`],
  [heardPhrases("heard-cube"), (a) => `${asBase(a)}³`],
];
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
  for (const [read, write] of SUMS_IN_WORDS) {
    const operands = allOf(read(text)?.map(operandFrom) ?? [null]);
    if (operands) return write(operands[0] ?? "", operands[1] ?? "");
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
