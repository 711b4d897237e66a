import type Fraction from "fraction.js";
import { worded } from "../../../domain/words.ts";
import { valueOf as exactValue, parseExpression } from "../expression.ts";
import type { NumberList } from "../lists.ts";
import { written } from "../notation.ts";
import { allOf, isPlainValue } from "../numbers.ts";
import { areAlike, asAmount, quantityIn, type Unit, valueIn } from "../units.ts";
import { sumOfAmounts } from "./amounts.ts";
import { sumInSigns } from "./in-words.ts";

/** Numbers, amounts or sums that can be set side by side. The values are all in `unit`. */
export interface Sizes extends NumberList {
  unit: Unit | null;
  /** What each needs before it can be compared. */
  needs: ("working-out" | "converting" | null)[];
}

interface Size {
  value: Fraction;
  shown: string;
  unit: Unit | null;
  isSum: boolean;
}

export function sizesOf(items: string[]): Sizes | null {
  const sizes = allOf(items.map(sizeOf));
  const units = sizes?.flatMap(({ unit }) => unit ?? []) ?? [];
  const [unit = null] = units.toSorted((a, b) => a.size - b.size);
  if (!sizes || sizes.length < 2) return null;
  if (unit && (units.length < sizes.length || !units.every((each) => areAlike(each, unit)))) return null;
  return {
    values: sizes.map((size) =>
      unit && size.unit ? valueIn({ value: size.value, unit: size.unit }, unit) : size.value,
    ),
    shown: sizes.map(({ shown }) => shown),
    unit,
    needs: sizes.map((size) => (size.isSum ? "working-out" : size.unit === unit ? null : "converting")),
  };
}

function sizeOf(text: string): Size | null {
  const amount = quantityIn(text.replace(/^an? /, "1 "));
  if (amount) return { ...amount, shown: asAmount(amount.value, amount.unit), isSum: false };
  const expression = parseExpression(text === "half" ? "1/2" : sumInSigns(text));
  const value = expression && exactValue(expression);
  if (value) return { value, shown: written(expression), unit: null, isSum: !isPlainValue(expression) };
  const sum = sumOfAmounts(text, null);
  const isAmount = sum && quantityIn(sum.answer);
  return isAmount ? { value: sum.value, shown: worded("en", sum.statement), unit: sum.unit, isSum: true } : null;
}
