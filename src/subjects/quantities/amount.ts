import Fraction from "fraction.js";
import { asFixed, asNumber } from "../maths/notation.ts";
import { leadingPlace, powerOfTen, rounded } from "../maths/numbers.ts";
import type { Unit } from "./units.ts";

// Roots, sines and π have no exact value, so amounts are floating point and are made exact before they are rounded.

export interface Amount {
  value: number;
  unit: Unit | null;
}

export type Precision = { kind: "places" | "figures"; count: number } | { kind: "pi" };

const SURE_FIGURES = 12;
const MOST_FIGURES_SHOWN = 6;

export function isSame(a: number, b: number): boolean {
  return Math.abs(a - b) <= 1e-9 * Math.max(Math.abs(a), Math.abs(b));
}

export function exactly(value: number): Fraction {
  const [digits = "0", exponent = "0"] = value.toExponential(SURE_FIGURES - 1).split("e");
  return new Fraction(BigInt(digits.replace(".", ""))).mul(powerOfTen(Number(exponent) - SURE_FIGURES + 1));
}

/** Whether it can be written down in full: 12.25, but not 12.333…. */
export function isShort(value: number): boolean {
  const significant = asNumber(exactly(value))
    .replace(/\D/g, "")
    .replace(/^0+|0+$/g, "");
  return Number.isInteger(exactly(value).valueOf()) || significant.length <= MOST_FIGURES_SHOWN;
}

export function roundedTo(value: number, precision: Precision & { count: number }): string {
  const exact = exactly(value);
  const first = exact.equals(0) ? 0 : Math.round(Math.log10(leadingPlace(exact).valueOf()));
  const places = precision.kind === "places" ? precision.count : precision.count - 1 - first;
  return asFixed(rounded(exact, powerOfTen(-places)), Math.max(0, places));
}

/** In full if it is short, or else to two decimal places and at least three figures. */
export function numberText(value: number): string {
  if (isShort(value)) return asNumber(exactly(value));
  return roundedTo(value, Math.abs(value) < 1 ? { kind: "figures", count: 3 } : { kind: "places", count: 2 });
}

export function withUnit(number: string, unit: Unit | null): string {
  if (!unit?.symbol) return number;
  if ("£$€".includes(unit.symbol)) return unit.symbol + (/\.\d$/.test(number) ? `${number}0` : number);
  return ["°", "%", "p"].includes(unit.symbol) ? number + unit.symbol : `${number} ${unit.symbol}`;
}

export function amountText({ value, unit }: Amount): string {
  return withUnit(numberText(value), unit);
}

/** A given amount, with every digit that it was given with. */
export function givenText({ value, unit }: Amount): string {
  return withUnit(asNumber(exactly(value)), unit);
}

export function valueIn({ value, unit }: Amount, wanted: Unit | null): number {
  return unit && wanted ? (value * unit.size) / wanted.size : value;
}
