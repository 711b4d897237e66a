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
  "molar-mass": "g/mol",
  temperature: "°C",
  "heat-capacity": "J/kg°C",
  "latent-heat": "J/kg",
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
  ["micrometre", "µm", "length", 1e-6, { length: { symbol: "µm", size: 1e-6 } }],
  ["millisecond", "ms", "time", 1e-3, { time: { symbol: "ms", size: 1e-3 } }],
  ["mps", "m/s", "speed", 1, { length: SI.length, time: SI.time }],
  ["mps-squared", "m/s²", "acceleration", 1, { length: SI.length, time: SI.time }],
  ["momentum", "kg m/s", "momentum", 1],
  ["mph", "mph", "speed", 0.44704, { length: baseCalled("miles"), time: HOUR }],
  ["kph", "km/h", "speed", 1 / 3.6, { length: baseCalled("km"), time: HOUR }],
  ["newton", "N", "force", 1],
  ["kilonewton", "kN", "force", 1e3],
  ["newton-metre", "N m", "moment", 1, { length: SI.length }],
  ["pascal", "Pa", "pressure", 1, { length: SI.length }],
  ["kilopascal", "kPa", "pressure", 1e3, { length: SI.length }],
  ["joule", "J", "energy", 1],
  ["kilojoule", "kJ", "energy", 1e3],
  ["megajoule", "MJ", "energy", 1e6],
  ["kilowatt-hour", "kWh", "energy", 3.6e6],
  ["watt", "W", "power", 1],
  ["kilowatt", "kW", "power", 1e3],
  ["megawatt", "MW", "power", 1e6],
  ["celsius", "°C", "temperature", 1],
  ["heat-capacity", "J/kg°C", "heat-capacity", 1],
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
  ["gigahertz", "GHz", "frequency", 1e9],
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

/** A unit's name as `tokensIn` leaves it: "j / kg ° c". */
function spaced(name: string): string {
  return (folded(name).match(/\p{L}+|\^-?\d|\S/gu) ?? []).join(" ");
}

/** Every spelling of a unit that is one word or phrase, in lower case. */
export const UNIT_OF_NAME = new Map<string, Unit>([
  ...BASE_UNITS.flatMap(({ unit, names }) => names.map((name) => [folded(name), unit] as const)),
  ...NAMED.flatMap(([id, symbol, measure, size, bases = {}]) => {
    return [symbol, ...heard(`heard-unit-${id}`)].map(
      (name) => [spaced(name), { symbol, measure, size, bases }] as const,
    );
  }),
]);

export const DEGREES = unitOf("angle", SI);

const NANOMETRE = { symbol: "nm", size: 1e-9 };
const CELSIUS = unitOf("temperature", SI);

/** What else a symbol stands for, once its capitals are gone or as children type it. */
const NAMESAKES: Record<string, Unit> = {
  "N m": { ...NANOMETRE, measure: "length", bases: { length: NANOMETRE } },
  ms: unitOf("speed", SI),
  m: unitOf("molarity", { ...SI, length: DM }),
  "°": CELSIUS,
  C: CELSIUS,
};

/** The unit as one of this measure, if it can be: "nm" is a moment or a length. */
export function unitAs(unit: Unit, measure: Measure | "any"): Unit | null {
  return [unit, NAMESAKES[unit.symbol]].find((one) => one?.measure === measure) ?? null;
}

/** cm² from cm, and m/s² from m/s. */
export function raisedUnit(unit: Unit, power: 2 | 3): Unit | null {
  if (unit.symbol === "m/s" && power === 2) return unitOf("acceleration", SI);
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
  ["mass", "moles", "molar-mass"],
  ["energy", "mass", "latent-heat"],
  ["energy", "time", "power"],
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
