import Fraction from "fraction.js";
import { heard } from "../../domain/words.ts";
import { folded } from "./phrases.ts";

/** The solver converts only within one of these. */
export type UnitFamily =
  "length" | "mass" | "capacity" | "time" | "pounds" | "cents" | "inches" | "ounces" | "pints" | "months";

export interface UnitRow {
  symbol: string;
  measures: string;
  /** In the base unit of what it measures. */
  size: Fraction;
  /** Null for a unit that only marking knows. */
  family: UnitFamily | null;
  names: string[];
  /** Safe to read in an answer, but too doubtful to solve a problem by: a pound may be a weight. */
  looseNames: string[];
}

/** `name` is that of its `heard-measure-NAME` message. */
type Row = [symbol: string, size: string, measures: string, family: UnitFamily | null, name: string | null];

const TABLE: Row[] = [
  ["mm", "1/1000", "length", "length", "millimetre"],
  ["cm", "1/100", "length", "length", "centimetre"],
  ["m", "1", "length", "length", "metre"],
  ["km", "1000", "length", "length", "kilometre"],
  ["inches", "0.0254", "length", "inches", "inch"],
  ["ft", "0.3048", "length", "inches", "foot"],
  ["yards", "0.9144", "length", "inches", "yard"],
  ["dm", "1/10", "length", null, null],
  ["mi", "1609.344", "length", "inches", "mile"],
  ["mg", "1/1000", "mass", "mass", "milligram"],
  ["g", "1", "mass", "mass", "gram"],
  ["kg", "1000", "mass", "mass", "kilogram"],
  ["tonnes", "1000000", "mass", "mass", "tonne"],
  ["ml", "1/1000000", "length^3", "capacity", "millilitre"],
  ["cl", "1/100000", "length^3", "capacity", "centilitre"],
  ["l", "1/1000", "length^3", "capacity", "litre"],
  ["oz", "28.349523125", "mass", "ounces", "ounce"],
  ["lb", "453.59237", "mass", "ounces", "pound-weight"],
  // Pints differ between countries, so they are compared only within their family. The small ones are American.
  ["fl oz", "1/16", "pints", "pints", "fluid-ounce"],
  ["cups", "1/2", "pints", "pints", "cup"],
  ["pints", "1", "pints", "pints", "pint"],
  ["qt", "2", "pints", "pints", "quart"],
  ["gallons", "8", "pints", "pints", "gallon"],
  ["seconds", "1", "time", "time", "second"],
  ["minutes", "60", "time", "time", "minute"],
  ["hours", "3600", "time", "time", "hour"],
  ["days", "86400", "time", "time", "day"],
  ["weeks", "604800", "time", "time", "week"],
  ["fortnights", "1209600", "time", "time", "fortnight"],
  ["p", "1/100", "money", "pounds", "penny"],
  ["£", "1", "money", "pounds", "pound"],
  ["cents", "1/100", "money", "cents", "cent"],
  ["$", "1", "money", "cents", "dollar"],
  ["€", "1", "money", "cents", "euro"],
  ["%", "1/100", "percent", null, "percent"],
  ["months", "1", "months", "months", "month"],
  ["years", "12", "months", "months", "year"],
  ["decades", "120", "months", "months", "decade"],
  ["centuries", "1200", "months", "months", "century"],
  ["millenniums", "12000", "months", "months", "millennium"],
  ["m/s", "1", "speed", null, "metres-a-second"],
  ["km/h", "5/18", "speed", null, "kilometres-an-hour"],
  ["mph", "0.44704", "speed", null, "miles-an-hour"],
  ["°", "1", "degrees", null, "degree"],
];

/** Every unit, with the smallest of each family first. */
export const UNIT_ROWS: UnitRow[] = TABLE.map(([symbol, size, measures, family, name]) => {
  const names = name ? heard(`heard-measure-${name}`).map(folded) : [];
  return {
    symbol,
    measures,
    size: new Fraction(size),
    family,
    names: [symbol, ...names.filter((one) => !one.endsWith("?"))],
    looseNames: names.filter((one) => one.endsWith("?")).map((one) => one.slice(0, -1)),
  };
});
