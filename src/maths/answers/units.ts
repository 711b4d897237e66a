import Fraction from "fraction.js";
import { wordSet } from "./phrases.ts";
import { at, type Token } from "./tokens.ts";

export interface Unit {
  /** What it measures: "length", "length^2", "money", "percent"… */
  measures: string;
  /** Its size in that measure's base unit. */
  size: Fraction;
}

const TABLE: Record<string, Record<string, string>> = {
  percent: { "1/100": "% percent percents pc pct porciento pourcent prozent" },
  money: {
    "1": "£ $ € pound pounds quid dollar dollars bucks euro euros dolares libras gbp usd eur",
    "1/100": "p ¢ pence penny pennies cent cents centimos centavos centimes ct",
  },
  length: {
    "1/1000": "mm millimetre millimetres millimeter millimeters milimetros",
    "1/100": "cm cms centimetre centimetres centimeter centimeters centimetros zentimeter",
    "1/10": "dm",
    "1": "m metre metres meter meters metro metros",
    "1000": "km kms kilometre kilometres kilometer kilometers kilometros",
    "0.0254": "inch inches",
    "0.3048": "ft foot feet",
    "0.9144": "yd yard yards",
    "1609.344": "mi mile miles",
  },
  "length^3": {
    "1/1000000": "ml mls cc millilitre millilitres milliliter milliliters mililitros",
    "1/100000": "cl",
    "1/1000": "l litre litres liter liters litro litros",
  },
  mass: {
    "1/1000": "mg milligram milligrams",
    "1": "g gram grams gramme grammes gramos gramm",
    "1000": "kg kgs kilo kilos kilogram kilograms kilogramme kilogrammes kilogramos kilogramm",
    "1000000": "tonne tonnes",
  },
  time: {
    "1": "s sec secs second seconds segundos secondes sekunden",
    "60": "min mins minute minutes minuto minutos minuten",
    "3600": "h hr hrs hour hours hora horas heure heures stunde stunden std",
    "86400": "day days dia dias jour jours tage",
    "604800": "week weeks semana semanas semaine semaines woche wochen",
  },
  months: { "1": "month months meses mois monate", "12": "year years yrs anos ans jahre" },
  speed: {
    "1": "m/s metrespersecond meterspersecond",
    "5/18": "km/h km/hr kmh kph kmph kmperhour kmanhour kilometresperhour kilometersperhour kilometresanhour",
    "0.44704": "mph milesperhour milesanhour miles/hour",
  },
  degrees: { "1": "° °c °f deg degree degrees grados degres grad" },
};

const UNITS = new Map<string, Unit>();
for (const [measures, sizes] of Object.entries(TABLE)) {
  for (const [size, names] of Object.entries(sizes)) {
    const unit = { measures, size: new Fraction(size) };
    for (const name of names.split(" ")) UNITS.set(name, unit);
  }
}

const SQUARE = wordSet("square squared sq cuadrados carres");
const CUBIC = wordSet("cubic cubed cube cubicos cubes");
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
