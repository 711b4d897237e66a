import { heard } from "../../domain/words.ts";
import { speltIn } from "../maths/answers/number-words.ts";
import { folded } from "../maths/phrases.ts";
import type { Amount } from "./amount.ts";
import { numberIn } from "./tokens.ts";
import { raisedUnit, UNIT_OF_NAME, type Unit, unitPer } from "./units.ts";

// Reads an amount or a unit from a question's tokens.

export type WrittenAmount = Amount & { isMultipleOfPi: boolean };

const LONGEST_SPELT = 6;
const LONGEST_UNIT = 7;
const UNIT_OPENINGS = new Set([...UNIT_OF_NAME.keys()].map((name) => name.split(" ")[0]));

export function amountAt(tokens: string[], start: number): [WrittenAmount, end: number] | null {
  const currency = /^[£$€]$/.test(tokens[start] ?? "") ? UNIT_OF_NAME.get(tokens[start] ?? "") : undefined;
  let end = start + (currency ? 2 : 1);
  const digits = numberIn(tokens[end - 1]);
  const words = digits === null && !currency ? speltAt(tokens, start) : null;
  const value = digits ?? words?.value;
  if (value === undefined || !Number.isFinite(value)) return null;
  end = words?.end ?? end;
  const isMultipleOfPi = tokens[end] === "π" || tokens[end] === "pi";
  if (isMultipleOfPi) end += 1;
  const [unit = null, unitEnd = end] = currency ? [currency] : (unitAt(tokens, end) ?? []);
  // "Three years" is an amount, but "two sides" only counts.
  if (words && !unit) return null;

  const [smaller, smallerEnd] =
    (unit?.measure === "time" && amountAt(tokens, unitEnd + (tokens[unitEnd] === "and" ? 1 : 0))) || [];
  if (unit && smaller?.unit?.measure === "time" && smaller.unit.size < unit.size && smallerEnd) {
    return [{ ...smaller, value: smaller.value + (value * unit.size) / smaller.unit.size }, smallerEnd];
  }
  // "1hr 30" leaves its minutes unsaid.
  const minutes = unit?.symbol === "h" && smaller && !smaller.unit ? smaller.value : 0;
  if (unit && smallerEnd === unitEnd + 1 && [15, 20, 30, 40, 45].includes(minutes) && Number.isInteger(value))
    return [{ value: value + minutes / 60, unit, isMultipleOfPi }, smallerEnd];
  return [{ value: isMultipleOfPi ? value * Math.PI : value, unit, isMultipleOfPi }, unitEnd];
}

function speltAt(tokens: string[], start: number): { value: number; end: number } | null {
  const number = speltIn(tokens.slice(start, start + LONGEST_SPELT));
  return number && { value: number.value, end: start + number.end };
}

const [PER, SQUARED, CUBED] = ["per", "squared", "cubed"].map(
  (word) => new Set(heard(`heard-unit-${word}`).map(folded)),
);

function isWord(token: string | undefined, words: Set<string> | undefined): boolean {
  return token !== undefined && words?.has(token) === true;
}

/** cm, cm², square metres, km per hour, m/s², kg m/s. */
export function unitAt(tokens: string[], start: number): [Unit, end: number] | null {
  let [unit, end = start] = poweredUnitAt(tokens, start) ?? [];
  while (unit && (tokens[end] === "/" || isWord(tokens[end], PER))) {
    const [bottom, next = end] = poweredUnitAt(tokens, end + 1) ?? [];
    const isSquared = bottom?.measure === "time" && powerOf(tokens[next], true) === 2;
    const once: Unit | null | undefined = bottom && unitPer(unit, bottom);
    const compound: Unit | null | undefined = once && bottom && isSquared ? unitPer(once, bottom) : once;
    if (!compound) break;
    [unit, end] = [compound, next + (isSquared ? 1 : 0)];
  }
  return unit ? [unit, end] : null;
}

function powerOf(token: string | undefined, mayBeDigit: boolean): 2 | 3 | null {
  if (token === "^2" || (mayBeDigit && token === "2") || isWord(token, SQUARED)) return 2;
  return token === "^3" || (mayBeDigit && token === "3") || isWord(token, CUBED) ? 3 : null;
}

function poweredUnitAt(tokens: string[], start: number): [Unit, end: number] | null {
  const before = tokens[start]?.startsWith("^") ? null : powerOf(tokens[start], false);
  const from = start + (before ? 1 : 0);
  if (!UNIT_OPENINGS.has(tokens[from])) return null;
  for (let end = Math.min(tokens.length, from + LONGEST_UNIT); end > from; end--) {
    const unit = UNIT_OF_NAME.get(tokens.slice(from, end).join(" "));
    // "In" is inches only where no sentence could go on from it.
    const isPreposition =
      tokens[from] === "in" && /^(?!(?:and|by|x|long|wide|high|tall)$)[\p{L}\d]/u.test(tokens[end] ?? "");
    // The h of "r = 2 h = 5", like the c of "10 degrees c = 4200", names the next amount.
    const isLabel =
      tokens[end] === "=" && tokens[end - 1]?.length === 1 && (tokens[start - 2] === "=" || end - from > 1);
    if (!unit || isPreposition || isLabel) continue;
    // The 2 of cm2 is a power, unless a unit of its own follows.
    const power =
      before ??
      powerOf(tokens[end], !UNIT_OF_NAME.has(tokens[end + 1] ?? "") || /^(?:a|in)$/.test(tokens[end + 1] ?? ""));
    const raised = power && raisedUnit(unit, power);
    if (raised) return [raised, before ? end : end + 1];
    return before ? null : [unit, end];
  }
  return null;
}
