import Fraction from "fraction.js";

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

const METRE = "metre meter metro";
const GRAM = "gram gramme gramo gramm";
const LITRE = "litre liter litro";

function prefixed(prefixes: string, names: string): string {
  return prefixes
    .split(" ")
    .flatMap((prefix) => names.split(" ").map((name) => prefix + name))
    .join(" ");
}

/** `names` gain their plurals; `loose` ones are taken as they stand. */
type Row = [symbol: string, size: string, names: string, loose?: string];

const TABLE: [measures: string, family: UnitFamily | null, rows: Row[]][] = [
  [
    "length",
    "length",
    [
      ["mm", "1/1000", prefixed("milli mili", METRE)],
      ["cm", "1/100", prefixed("centi zenti", METRE), "cms"],
      ["m", "1", METRE],
      ["km", "1000", prefixed("kilo", METRE), "kms"],
    ],
  ],
  [
    "length",
    "inches",
    [
      ["inches", "0.0254", "inch"],
      ["ft", "0.3048", "foot feet"],
      ["yards", "0.9144", "yd yard"],
    ],
  ],
  [
    "length",
    null,
    [
      ["dm", "1/10", ""],
      ["mi", "1609.344", "mile"],
    ],
  ],
  [
    "mass",
    "mass",
    [
      ["mg", "1/1000", prefixed("milli mili", GRAM)],
      ["g", "1", GRAM],
      ["kg", "1000", `kilo ${prefixed("kilo", GRAM)}`, "kgs"],
      ["tonnes", "1000000", "tonne tonelada tonnen"],
    ],
  ],
  [
    "length^3",
    "capacity",
    [
      ["ml", "1/1000000", prefixed("milli mili", LITRE), "mls cc"],
      ["cl", "1/100000", prefixed("centi zenti", LITRE)],
      ["l", "1/1000", LITRE],
    ],
  ],
  [
    "mass",
    "ounces",
    [
      ["oz", "28.349523125", "ounce"],
      ["lb", "453.59237", "lb"],
    ],
  ],
  // Pints differ between countries, so they are compared only with gallons.
  [
    "pints",
    "pints",
    [
      ["pints", "1", "pint"],
      ["gallons", "8", "gallon"],
    ],
  ],
  [
    "time",
    "time",
    [
      ["seconds", "1", "sec second segundo seconde sekunde sekunden", "s"],
      ["minutes", "60", "min minute minuto minuten"],
      ["hours", "3600", "h hr hour hora heure stunde stunden", "std"],
      ["days", "86400", "day dia jour tag tage"],
      ["weeks", "604800", "week semana semaine woche wochen"],
    ],
  ],
  [
    "money",
    "pounds",
    [
      ["p", "1/100", "pence", "penny pennies"],
      ["£", "1", "quid", "pound pounds libras gbp"],
    ],
  ],
  [
    "money",
    "cents",
    [
      ["cents", "1/100", "ct cent centimo centavo centime", "¢"],
      ["$", "1", "dollar dolar dolares", "bucks usd"],
      ["€", "1", "euro", "eur"],
    ],
  ],
  ["percent", null, [["%", "1/100", "percent", "pc pct porciento pourcent prozent"]]],
  [
    "months",
    "months",
    [
      ["months", "1", "month meses mois monate"],
      ["years", "12", "year anos jahre", "yrs ans"],
      ["decades", "120", "decade"],
      ["centuries", "1200", "century"],
    ],
  ],
  [
    "speed",
    null,
    [
      ["m/s", "1", "", "metrespersecond meterspersecond"],
      [
        "km/h",
        "5/18",
        "",
        "km/hr kmh kph kmph kmperhour kmanhour kilometresperhour kilometersperhour kilometresanhour",
      ],
      ["mph", "0.44704", "", "milesperhour milesanhour miles/hour"],
    ],
  ],
  ["degrees", null, [["°", "1", "degree", "°c °f deg grados degres grad"]]],
];

function wordsIn(list: string): string[] {
  return list.split(" ").filter(Boolean);
}

/** Every unit, with the smallest of each family first. */
export const UNIT_ROWS: UnitRow[] = TABLE.flatMap(([measures, family, rows]) =>
  rows.map(([symbol, size, names, loose = ""]) => ({
    symbol,
    measures,
    size: new Fraction(size),
    family,
    names: [symbol, ...wordsIn(names).flatMap((name) => (name.length > 1 ? [name, `${name}s`] : [name]))],
    looseNames: wordsIn(loose),
  })),
);
