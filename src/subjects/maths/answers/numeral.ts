import type Fraction from "fraction.js";
import type { Unit } from "./units.ts";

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

/** The value in base units: 0.75 for "75%", 3.5 for "350p". */
export function amountOf(numeral: Numeral): Fraction {
  return numeral.unit ? numeral.value.mul(numeral.unit.size) : numeral.value;
}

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
