import Fraction from "fraction.js";
import { asFixed, asNumber, placesOf } from "./notation.ts";
import { allOf, plainValueIn, total } from "./numbers.ts";
import { anyOf, problemWords } from "./phrases.ts";

export interface Unit {
  symbol: string;
  measures: "length" | "mass" | "capacity" | "time" | "pounds" | "cents" | "inches";
  /** In the smallest unit of its kind. */
  size: number;
}

export interface Quantity {
  value: Fraction;
  unit: Unit;
}

const METRE = "metre meter metro";
const GRAM = "gram gramme gramo gramm";
const LITRE = "litre liter litro";

function prefixed(prefixes: string, names: string): string {
  return prefixes
    .split(" ")
    .flatMap((prefix) => names.split(" ").map((name) => prefix + name))
    .join(" ");
}

const UNIT_ROWS: [symbol: string, measures: Unit["measures"], size: number, names: string][] = [
  ["mm", "length", 1, prefixed("milli mili", METRE)],
  ["cm", "length", 10, prefixed("centi zenti", METRE)],
  ["m", "length", 1000, METRE],
  ["km", "length", 1_000_000, prefixed("kilo", METRE)],
  ["mg", "mass", 1, prefixed("milli mili", GRAM)],
  ["g", "mass", 1000, GRAM],
  ["kg", "mass", 1_000_000, `kilo ${prefixed("kilo", GRAM)}`],
  ["tonnes", "mass", 1_000_000_000, "tonne tonelada tonnen"],
  ["ml", "capacity", 1, prefixed("milli mili", LITRE)],
  ["cl", "capacity", 10, prefixed("centi zenti", LITRE)],
  ["l", "capacity", 1000, LITRE],
  ["seconds", "time", 1, "sec second segundo seconde sekunde sekunden"],
  ["minutes", "time", 60, "min minute minuto minuten"],
  ["hours", "time", 3600, "h hr hour hora heure stunde stunden"],
  ["days", "time", 86_400, "day dia jour tag tage"],
  ["weeks", "time", 604_800, "week semana semaine woche wochen"],
  ["inches", "inches", 1, "inch"],
  ["ft", "inches", 12, "foot feet"],
  ["yards", "inches", 36, "yd yard"],
  ["p", "pounds", 1, "pence"],
  ["£", "pounds", 100, "quid"],
  ["cents", "cents", 1, "ct cent centimo centavo centime"],
  ["$", "cents", 100, "dollar dolar dolares"],
  ["€", "cents", 100, "euro"],
];

const UNIT_OF_NAME = new Map(
  UNIT_ROWS.flatMap(([symbol, measures, size, names]) => {
    const unit: Unit = { symbol, measures, size };
    const plurals = names.split(" ").flatMap((name) => (name.length > 1 ? [name, `${name}s`] : [name]));
    return [symbol, ...plurals].map((name) => [name, unit] as const);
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
    [...text.matchAll(QUANTITY)].map(([, sign, price, amount, name]) => {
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

export function asAmount(value: Fraction, unit: Unit | null): string {
  if (!unit) return asNumber(value);
  if (unit.symbol === "p") return `${asNumber(value)}p`;
  if (!"£$€".includes(unit.symbol)) {
    return `${asNumber(value)} ${value.equals(1) ? unit.symbol.replace(/(?<=ch)es$|s$/, "") : unit.symbol}`;
  }
  const digits = placesOf(value) === 1 ? asFixed(value.abs(), 2) : asNumber(value.abs());
  return `${value.lt(0) ? "−" : ""}${unit.symbol}${digits}`;
}
