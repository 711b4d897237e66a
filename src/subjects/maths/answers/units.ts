import type Fraction from "fraction.js";
import { UNIT_ROWS } from "../unit-table.ts";
import { wordsHeard } from "./phrases.ts";
import { at, type Token } from "./tokens.ts";

export interface Unit {
  /** What it measures: "length", "length^2", "money", "percent"… */
  measures: string;
  /** Its size in that measure's base unit. */
  size: Fraction;
}

const UNITS = new Map<string, Unit>(
  UNIT_ROWS.flatMap(({ measures, size, names, looseNames }) => {
    const unit = { measures, size };
    return [...names, ...looseNames].map((name) => [name, unit] as const);
  }),
);

const SQUARE = wordsHeard("heard-measure-square");
const CUBIC = wordsHeard("heard-measure-cubic");
const LONGEST_NAME = 3;

/** Reads the unit that starts at this token: "cm", "cm²", "square metres", "km per hour". */
export function unitAt(tokens: readonly Token[], start: number): { unit: Unit; end: number } | null {
  const powerBefore = powerOf(at(tokens, start));
  const named = namedUnit(tokens, powerBefore ? start + 1 : start);
  if (named?.unit.measures !== "length") return powerBefore ? null : named;
  if (powerBefore) return { unit: raised(named.unit, powerBefore), end: named.end };

  const next = at(tokens, named.end) === "^" ? named.end + 1 : named.end;
  const isExponent = tokens[next]?.joined && ["2", "3"].includes(at(tokens, next));
  const powerAfter = isExponent ? Number(at(tokens, next)) : powerOf(at(tokens, next));
  return powerAfter ? { unit: raised(named.unit, powerAfter), end: next + 1 } : named;
}

export function sameUnit(a: Unit | null, b: Unit | null): boolean {
  return a && b ? a.measures === b.measures && a.size.equals(b.size) : a === b;
}

function namedUnit(tokens: readonly Token[], start: number): { unit: Unit; end: number } | null {
  let longest = null;
  let name = "";
  for (let index = start; index < Math.min(start + LONGEST_NAME, tokens.length); index++) {
    name += at(tokens, index);
    const unit = UNITS.get(name);
    if (unit) longest = { unit, end: index + 1 };
  }
  return longest;
}

function powerOf(word: string): number {
  if (SQUARE.has(word)) return 2;
  return CUBIC.has(word) ? 3 : 0;
}

function raised(unit: Unit, power: number): Unit {
  return { measures: `length^${power}`, size: unit.size.pow(power) };
}
