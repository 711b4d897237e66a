import type Fraction from "fraction.js";
import { asNumber, raised } from "../notation.ts";
import { ascending, isCounting } from "../numbers.ts";

const LARGEST_TO_FACTOR = 1_000_000;

export function canFactor(value: Fraction): boolean {
  return isCounting(value) && value.lte(LARGEST_TO_FACTOR);
}

export function asPowers(primes: number[]): string {
  const powers = [...new Set(primes)].map((prime) => {
    const count = primes.filter((each) => each === prime).length;
    return count > 1 ? prime + raised(count) : String(prime);
  });
  return powers.join(" × ");
}

export function middleOf(values: Fraction[]): Fraction[] {
  return ascending(values).slice(Math.floor((values.length - 1) / 2), Math.floor(values.length / 2) + 1);
}

export function modeOf(values: Fraction[]): string | null {
  const counts = values.map((value) => values.filter((other) => other.equals(value)).length);
  const most = Math.max(...counts);
  const [mode, other] = new Set(values.filter((_, index) => counts[index] === most).map(asNumber));
  return mode && !other && most > 1 ? mode : null;
}

/** Null when two are equal, since then no one order is right. */
export function inOrder(values: Fraction[], shown: string[]): string[] | null {
  if (values.length < 2 || new Set(values.map(String)).size < values.length) return null;
  return ascending(values).map((value) => shown[values.indexOf(value)] ?? "");
}

/** What takes each number to the next, if it is always the same. */
export function ruleOf(values: Fraction[]): { kind: "add" | "multiply"; by: Fraction } | null {
  const [first, second] = values;
  if (!first || !second || values.length < 3) return null;
  const follows = (next: (value: Fraction) => Fraction): boolean =>
    values.slice(0, -1).every((value, index) => values[index + 1]?.equals(next(value)));
  const gap = second.sub(first);
  if (follows((value) => value.add(gap))) return { kind: "add", by: gap };
  if (first.equals(0) || values.length < 4) return null;
  const ratio = second.div(first);
  return follows((value) => value.mul(ratio)) ? { kind: "multiply", by: ratio } : null;
}

export function nextOf(values: Fraction[]): string | null {
  const [rule, last] = [ruleOf(values), values.at(-1)];
  return rule && last ? asNumber(rule.kind === "add" ? last.add(rule.by) : last.mul(rule.by)) : null;
}
