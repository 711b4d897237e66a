import Fraction from "fraction.js";
import { matchesIn } from "../../domain/matches.ts";
import { asFixed, asNumber, placesOf } from "./notation.ts";
import { allOf, plainValueIn, total } from "./numbers.ts";
import { anyOf, problemWords } from "./phrases.ts";
import { UNIT_ROWS, type UnitFamily } from "./unit-table.ts";

export interface Unit {
  symbol: string;
  measures: UnitFamily;
  /** In the smallest unit of its kind. */
  size: number;
}

export interface Quantity {
  value: Fraction;
  unit: Unit;
}

const UNIT_OF_NAME = new Map(
  UNIT_ROWS.flatMap(({ symbol, family, size, names }) => {
    const smallest = UNIT_ROWS.find((row) => row.family === family);
    if (!family || !smallest) return [];
    const unit: Unit = { symbol, measures: family, size: size.div(smallest.size).valueOf() };
    return names.map((name) => [name, unit] as const);
  }),
);

const AMOUNT = String.raw`(?:\d+ )?\d+/\d+|\d+(?:,\d{3})*(?:[.,]\d+)?`;
const UNIT_NAME = anyOf(problemWords(...UNIT_OF_NAME.keys()));
const ONE_QUANTITY = `([£$€]) ?(${AMOUNT})|(${AMOUNT}) ?([£$€]|${UNIT_NAME})`;
const QUANTITY = new RegExp(ONE_QUANTITY, "g");
/** One amount, perhaps in two units: 2 m 30 cm. */
export const COMPOUND_QUANTITY = new RegExp(`(?:${ONE_QUANTITY})(?: (?:${ONE_QUANTITY}))?`, "g");

export function unitNamed(name: string): Unit | null {
  return UNIT_OF_NAME.get(name) ?? null;
}

/** Reads text that is one amount and nothing else. An amount in two units comes back in the smaller. */
export function quantityIn(text: string): Quantity | null {
  if (text.replace(QUANTITY, "").trim()) return null;
  const pieces = allOf(
    matchesIn(text, QUANTITY).map(([, sign, price, amount, name]) => {
      const [value, unit] = [plainValueIn(price ?? amount ?? ""), unitNamed(sign ?? name ?? "")];
      return value && unit && { value, unit };
    }),
  );
  const unit = pieces?.at(-1)?.unit;
  const isFalling = pieces
    ?.slice(0, -1)
    .every((piece) => unit && areAlike(piece.unit, unit) && piece.unit.size > unit.size);
  return pieces && unit && isFalling ? { value: total(pieces.map((piece) => valueIn(piece, unit))), unit } : null;
}

/** Reads an amount that may have no unit. */
export function amountIn(text: string): { value: Fraction; unit: Unit | null } | null {
  const value = plainValueIn(text);
  return value ? { value, unit: null } : quantityIn(text);
}

export function areAlike(a: Unit, b: Unit): boolean {
  return a.measures === b.measures && (a === b || a.size !== b.size);
}

export function isMoney({ measures }: Unit): boolean {
  return measures === "pounds" || measures === "cents";
}

export function valueIn({ value, unit }: Quantity, target: Unit): Fraction {
  return value.mul(new Fraction(unit.size, target.size));
}

function singular(symbol: string): string {
  return symbol.replace(/ies$/, "y").replace(/(?<=ch)es$|s$/, "");
}

export function asAmount(value: Fraction, unit: Unit | null): string {
  if (!unit) return asNumber(value);
  if (unit.symbol === "p") return `${asNumber(value)}p`;
  if (!"£$€".includes(unit.symbol)) {
    return `${asNumber(value)} ${value.equals(1) ? singular(unit.symbol) : unit.symbol}`;
  }
  const digits = placesOf(value) === 1 ? asFixed(value.abs(), 2) : asNumber(value.abs());
  return `${value.lt(0) ? "−" : ""}${unit.symbol}${digits}`;
}
