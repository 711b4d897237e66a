import type Fraction from "fraction.js";
import { amountOf, type Numeral } from "./numerals.ts";

/** Equal once units are converted. A missing unit is forgiven, and "75%" is both 75 and 3/4. */
export function sameAmount(a: Numeral, b: Numeral): boolean {
  return readingsOf(a).some((reading) => sameReading(reading, b));
}

/** The number as written, then its other reading if it has one. */
export function readingsOf(numeral: Numeral): Numeral[] {
  return numeral.otherValue ? [numeral, { ...numeral, value: numeral.otherValue }] : [numeral];
}

export function isPercent(numeral: Numeral): boolean {
  return numeral.unit?.measures === "percent";
}

export function isSimplest({ terms, value }: Numeral): boolean {
  return !terms || (BigInt(terms[1]) === value.d && terms[1] !== 1);
}

/** How many decimal places it takes to write, or null if they never end. */
export function placesIn(value: Fraction): number | null {
  const text = value.toString(30);
  return text.includes("(") ? null : (text.split(".")[1]?.length ?? 0);
}

function sameReading(a: Numeral, b: Numeral): boolean {
  if (a.unit && b.unit) return a.unit.measures === b.unit.measures && amountOf(a).equals(amountOf(b));
  return a.value.equals(b.value) || ((isPercent(a) || isPercent(b)) && amountOf(a).equals(amountOf(b)));
}
