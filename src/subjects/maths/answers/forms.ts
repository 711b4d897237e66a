import { isPercent, isSimplest, type Numeral } from "./numeral.ts";
import type { Passage } from "./passage.ts";
import { Phrases } from "./phrases.ts";
import { sameUnit, unitAt } from "./units.ts";

const as = (form: string): string =>
  ["as a", "as an", "as", "to a", "to an", "to", "into a", "into an", "into", "in"]
    .map((lead) => `${lead} ${form}`)
    .join();

export const SIMPLEST =
  new Phrases(`simplify, simplified, simplest, lowest terms, reduce, cancel, simplifica, simplifie,
  simplifier, simplifiez, irreductible, irreducible, kurze, kurzen, vereinfache`);
export const EXPANDED = new Phrases(
  "expand, multiply out, remove the brackets, collect, desarrolla, developpe, developper, ausmultiplizieren",
);
export const FACTORISED = new Phrases("factorise, factorize, factor, factoriza, factoriser, faktorisiere");
export const ROUNDED = new Phrases(`round, rounded, nearest, decimal place, decimal places, dp, d . p, significant, sf,
  s . f, exact, exactly, redondea, arrondis, runde`);
const WITH_UNIT = new Phrases(
  "include the unit, include the units, include units, with units, with the unit, give the unit, give the units, state the units, correct unit, correct units",
);
const PERCENTAGE =
  new Phrases(`percentage, what percent, what per cent, what %, as a %, a percent, the percent, to percent, in percent,
  many percent, percent increase, percent decrease, percent change, porcentaje, pourcentage, viel prozent`);
const UNIT_LEADS = new Phrases("in, to, into, how many, en");

const FORMS: [Phrases, (given: Numeral) => boolean][] = [
  [
    new Phrases(`${as("percentage")}, ${as("percent")}, en porcentaje, en pourcentage, in prozent`),
    (given) => given.form !== "fraction",
  ],
  [
    new Phrases(`${as("decimal")}, ${as("decimals")}, en decimal, als dezimalzahl`),
    (given) => !given.terms && !isPercent(given),
  ],
  [
    new Phrases(`${as("fraction")}, what fraction, como fraccion, en fraction, als bruch`),
    (given) => given.terms !== undefined,
  ],
  [new Phrases(`${as("mixed")}, numero mixto, gemischte zahl`), (given) => given.form === "mixed"],
  [new Phrases(`${as("improper")}, ${as("top - heavy")}, ${as("top heavy")}`), (given) => given.form === "fraction"],
  [new Phrases("in standard form, in scientific notation, to standard form, to scientific notation"), isStandard],
  [new Phrases("in words"), (given) => given.inWords],
  [new Phrases("in digits, in figures, in numerals, as a number"), (given) => !given.inWords],
  [SIMPLEST, (given) => isSimplest(given) && given.form !== "decimal" && !isPercent(given)],
];

/** Whether a number of the right value is written as the problem asks. A form counts only if the answer has it too. */
export function isInAskedForm(given: Numeral, answer: Numeral, problem: Passage): boolean {
  const { tokens } = problem;
  if (FORMS.some(([asked, fits]) => fits(answer) && !fits(given) && asked.within(tokens))) return false;
  if (isPercent(answer) && asksForPercent(problem) && !given.value.equals(answer.value)) return false;
  if (!answer.unit) return true;
  if (!given.unit) return !WITH_UNIT.within(tokens);
  const asksUnit = tokens.some(
    (_, index) => UNIT_LEADS.before(tokens, index) && sameUnit(unitAt(tokens, index)?.unit ?? null, answer.unit),
  );
  return !asksUnit || sameUnit(given.unit, answer.unit);
}

export function asksForPercent(problem: Passage): boolean {
  return PERCENTAGE.within(problem.tokens);
}

function isStandard({ form, pieces }: Numeral): boolean {
  const front = pieces?.[0];
  return form === "standard" && front !== undefined && front.gte(1) && front.lt(10);
}
