import { heard } from "../../domain/words.ts";
import { folded } from "../maths/phrases.ts";
import { UNIT_ROWS } from "../maths/unit-table.ts";

/** How each measure's unit is built from the units of length (L), mass (M) and time (T), where it is. */
const PATTERNS = {
  length: "L",
  area: "L²",
  volume: "L³",
  mass: "M",
  time: "T",
  speed: "L/T",
  acceleration: "L/T²",
  density: "M/L³",
  force: "N",
  pressure: "N/L²",
  stiffness: "N/L",
  moment: "N L",
  momentum: "M L/T",
  energy: "J",
  power: "W",
  current: "A",
  voltage: "V",
  resistance: "Ω",
  charge: "C",
  frequency: "Hz",
  moles: "mol",
  molarity: "mol/L³",
  angle: "°",
  percent: "%",
  years: "years",
  money: "",
  number: "",
} as const;
export type Measure = keyof typeof PATTERNS;

export interface Unit {
  symbol: string;
  measure: Measure;
  /** In SI units. */
  size: number;
  /** The units that it is built from: km and h for km/h. */
  bases: Partial<Bases>;
}

export type Bases = Record<"length" | "mass" | "time", Pick<Unit, "symbol" | "size">>;

export const SI: Bases = {
  length: { symbol: "m", size: 1 },
  mass: { symbol: "kg", size: 1 },
  time: { symbol: "s", size: 1 },
};

const BASE_OF_LETTER = { L: "length", M: "mass", T: "time" } as const;
const USUAL_SYMBOLS: Record<string, string> = { "miles/h": "mph", "N/m²": "Pa" };

/** The unit that a measure has when lengths, masses and times are in these. */
export function unitOf(measure: Measure, bases: Bases): Unit {
  const pattern = PATTERNS[measure];
  const used: Partial<Bases> = {};
  let size = 1;
  const built = pattern.replace(
    /([LMT])([²³]?)/g,
    (_, letter: keyof typeof BASE_OF_LETTER, power: string, at: number) => {
      const base = bases[BASE_OF_LETTER[letter]];
      const exponent = Number(power.normalize("NFKC") || 1) * (pattern.slice(0, at).includes("/") ? -1 : 1);
      size *= base.size ** exponent;
      used[BASE_OF_LETTER[letter]] = base;
      return base.symbol + power;
    },
  );
  return { symbol: USUAL_SYMBOLS[built] ?? built, measure, size, bases: used };
}

function basesOf(measure: keyof Bases, symbols: Record<string, string>, scale = 1): { unit: Unit; names: string[] }[] {
  return UNIT_ROWS.filter((row) => row.measures === measure).map((row) => {
    const base = { symbol: symbols[row.symbol] ?? row.symbol, size: row.size.valueOf() * scale };
    return {
      unit: { ...base, measure, bases: { [measure]: base } },
      names: [base.symbol, ...row.names, ...row.looseNames],
    };
  });
}

const SHORT_SYMBOLS = { inches: "in", mi: "miles", seconds: "s", minutes: "min", hours: "h" };
const BASE_UNITS = [
  ...basesOf("length", SHORT_SYMBOLS),
  ...basesOf("mass", SHORT_SYMBOLS, 1 / 1000),
  ...basesOf("time", SHORT_SYMBOLS),
];

function baseCalled(symbol: string): Pick<Unit, "symbol" | "size"> {
  return BASE_UNITS.find(({ unit }) => unit.symbol === symbol)?.unit ?? SI.length;
}

const [CM, DM, HOUR] = [baseCalled("cm"), baseCalled("dm"), baseCalled("h")];

/** Units with names of their own. Each has a `heard-unit-ID` message. */
const NAMED: [id: string, symbol: string, measure: Measure, size: number, bases?: Partial<Bases>][] = [
  ["litre", "litres", "volume", 1e-3, { length: DM }],
  ["millilitre", "ml", "volume", 1e-6, { length: CM }],
  ["mph", "mph", "speed", 0.44704, { length: baseCalled("miles"), time: HOUR }],
  ["kph", "km/h", "speed", 1 / 3.6, { length: baseCalled("km"), time: HOUR }],
  ["newton", "N", "force", 1],
  ["kilonewton", "kN", "force", 1e3],
  ["newton-metre", "N m", "moment", 1, { length: SI.length }],
  ["pascal", "Pa", "pressure", 1, { length: SI.length }],
  ["kilopascal", "kPa", "pressure", 1e3, { length: SI.length }],
  ["joule", "J", "energy", 1],
  ["kilojoule", "kJ", "energy", 1e3],
  ["kilowatt-hour", "kWh", "energy", 3.6e6],
  ["watt", "W", "power", 1],
  ["kilowatt", "kW", "power", 1e3],
  ["amp", "A", "current", 1],
  ["milliamp", "mA", "current", 1e-3],
  ["volt", "V", "voltage", 1],
  ["kilovolt", "kV", "voltage", 1e3],
  ["ohm", "Ω", "resistance", 1],
  ["kilohm", "kΩ", "resistance", 1e3],
  ["coulomb", "C", "charge", 1],
  ["hertz", "Hz", "frequency", 1],
  ["kilohertz", "kHz", "frequency", 1e3],
  ["megahertz", "MHz", "frequency", 1e6],
  ["mole", "mol", "moles", 1],
  ["degree", "°", "angle", 1],
  ["percent", "%", "percent", 1],
  ["year", "years", "years", 1],
  ["month", "months", "years", 1 / 12],
  ["pound", "£", "money", 1],
  ["penny", "p", "money", 0.01],
  ["dollar", "$", "money", 1],
  ["euro", "€", "money", 1],
];

/** Every spelling of a unit that is one word or phrase, in lower case. */
export const UNIT_OF_NAME = new Map<string, Unit>([
  ...BASE_UNITS.flatMap(({ unit, names }) => names.map((name) => [folded(name), unit] as const)),
  ...NAMED.flatMap(([id, symbol, measure, size, bases = {}]) => {
    return [symbol, ...heard(`heard-unit-${id}`)].map(
      (name) => [folded(name), { symbol, measure, size, bases }] as const,
    );
  }),
]);

/** cm² from cm. */
export function raisedUnit(unit: Unit, power: 2 | 3): Unit | null {
  return unit.measure === "length" ? unitOf(power === 2 ? "area" : "volume", { ...SI, ...unit.bases }) : null;
}

const QUOTIENTS: [top: Measure, bottom: Measure, Measure][] = [
  ["length", "time", "speed"],
  ["speed", "time", "acceleration"],
  ["force", "mass", "acceleration"],
  ["mass", "volume", "density"],
  ["force", "area", "pressure"],
  ["force", "length", "stiffness"],
  ["moles", "volume", "molarity"],
];

/** km/h from km and h. */
export function unitPer(top: Unit, bottom: Unit): Unit | null {
  const [, , measure] = QUOTIENTS.find(([over, under]) => over === top.measure && under === bottom.measure) ?? [];
  if (!measure) return null;
  const bases = { ...top.bases, ...bottom.bases };
  const usual = unitOf(measure, { ...SI, ...bases });
  const size = top.size / bottom.size;
  const isUsual = Math.abs(usual.size / size - 1) < 1e-9 && !(top.measure === "force" && bottom.measure === "mass");
  return isUsual ? usual : { symbol: `${top.symbol}/${bottom.symbol}`, measure, size, bases };
}
