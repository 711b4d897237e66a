import type Fraction from "fraction.js";
import { denominatorOf } from "../answers/number-words.ts";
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
const sumOfMany = heardPhrases("heard-sum-of-many");

/** "the sum of 3 and 4" as "3 + 4". Any other text comes back unchanged. */
export function sumInSigns(text: string): string {
  for (const [read, write] of SUMS_IN_WORDS) {
    const operands = read(text)?.map(asOperand);
    if (operands?.every(amountIn)) return write(operands[0] ?? "", operands[1] ?? "");
  }
  const many = sumOfMany(text)?.flatMap((list) => list.split(", "));
  return many?.every(amountIn) ? many.join(" + ") : text;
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
  const amount = amountIn(text);
  return amount?.value.mul(amount.unit?.size ?? 1);
}

function asBase(number: string): string {
  return number.startsWith("-") || number.includes("/") ? `(${number})` : number;
}
