import Fraction from "fraction.js";
import type { Dice } from "../dice.ts";
import { asNumber } from "./notation.ts";

/** Numbers that say what to do, and so stay: "to 2 decimal places", "nearest 100", "base 2". */
const CHANGEABLE_NUMBER = /(?<!nearest |[\d.])(?:\d+\/\d+|\d+(?:\.\d+)?%?)(?!\d|\.\d| decimal| significant)/g;

/** A statement with other numbers in it. Fractions that shared a denominator still do. */
export function withOtherNumbers(statement: string, dice: Dice, size: "same-size" | "small"): string {
  const bottoms = new Map<string, number>();
  return statement.replace(CHANGEABLE_NUMBER, (number) => {
    if (size === "small" && Number(number) <= 100) return String(dice.between(2, 12));
    if (size === "small" && /^100+$/.test(number)) return number.replace("1", String(dice.between(1, 9)));
    const [top = "", bottom] = number.split("/");
    if (!bottom) return numberLike(number, dice);
    const newBottom = bottoms.get(bottom) ?? dice.between(Math.max(2, Number(bottom) - 3), Number(bottom) + 4);
    bottoms.set(bottom, newBottom);
    const isProper = Number(top) < Number(bottom);
    return `${isProper ? dice.between(1, newBottom - 1) : dice.between(newBottom + 1, 4 * newBottom)}/${newBottom}`;
  });
}

export function valueLike(value: Fraction, dice: Dice): Fraction {
  return new Fraction(numberLike(asNumber(value.abs().round(4)), dice)).mul(value.s);
}

/** As many digits, and the same zeros at the end. */
function numberLike(number: string, { between, pick }: Dice): string {
  if (/^(?:0|100+)$/.test(number)) return number;
  if (number.endsWith("%") && Number.parseFloat(number) % 5 === 0)
    return `${pick([5, 10, 15, 20, 25, 30, 40, 60, 75])}%`;
  if (/^\d$/.test(number)) return String(between(Math.max(2, Number(number) - 4), Math.min(9, Number(number) + 4)));
  if (/^1[0-2]$/.test(number)) return String(between(8, 12));
  return number.replace(/[1-9]/g, (digit, index: number) =>
    String(index ? between(1, 9) : between(Math.max(1, Number(digit) - 2), Math.min(9, Number(digit) + 2))),
  );
}
