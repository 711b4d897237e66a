import Fraction from "fraction.js";
import { worded } from "../../domain/words.ts";
import { decline, unlessDeclined } from "../cues/gist.ts";
import { added, fact, measured, type Sum, sum } from "../cues/worked.ts";
import type { Dice } from "../dice.ts";
import { phrase } from "../maths/teaching.ts";
import { type Amount, givenText, type Precision, valueIn } from "../quantities/amount.ts";
import { type Asking, askingIn, VOCABULARY } from "../quantities/asking.ts";
import { withoutDirections } from "../quantities/directions.ts";
import { has, type Item, Vocabulary } from "../quantities/sentence.ts";
import { formulaTopic } from "../quantities/topic.ts";
import { UNIT_OF_NAME } from "../quantities/units.ts";
import type { Exercise, Question, Topic } from "../subject.ts";
import { balancedIn, shownReaction, type Term } from "./balancing.ts";
import { ATOMIC_MASS, type Compound, compoundIn, shownFormula } from "./compounds.ts";
import { empiricalFormula } from "./empirical.ts";
import { countingParticles, molesOfParticles } from "./particles.ts";
import { type Mentions, mentionsIn } from "./substances.ts";

const COMMON = "H2O CO2 NH3 CH4 MgO NaOH CaCO3 H2SO4 Al2O3 Ca(OH)2 HNO3 C2H6 SO2 Na2CO3".split(" ");
const WORDS = new Vocabulary([
  "chemistry-percent",
  "chemistry-atoms",
  "chemistry-doubt",
  "chemistry-empirical",
  "chemistry-molecular",
  "chemistry-particles",
  "chemistry-into-moles",
  "chemistry-molecules",
  "chemistry-reacts",
  "chemistry-hint",
  "quantity-formula-mass",
  "formula-ask",
]);
const [GRAM = null, MOLE = null, PERCENT = null] = ["g", "mol", "%"].map((name) => UNIT_OF_NAME.get(name));
const IN_SOLUTION = { mass: { symbol: "g", size: 0.001 }, length: { symbol: "dm", size: 0.1 } };
const FURTHEST_LABEL = 6;
const MOLES = "moles = mass ÷ formula-mass";

type Masses = ReadonlyMap<string, number>;

const byFormula = formulaTopic({
  id: "moles",
  subject: "science",
  strand: "science",
  ages: [14, 99],
  needs: ["decimals"],
  tables: [
    { setting: null, formulae: [MOLES, "concentration = moles ÷ volume"], bases: IN_SOLUTION },
    { setting: null, formulae: ["mass-concentration = mass ÷ volume"], bases: IN_SOLUTION },
    { setting: "gas", formulae: [MOLES, "volume = moles × 24"], bases: IN_SOLUTION },
    {
      setting: null,
      formulae: ["percentage-yield = actual-yield ÷ theoretical-yield × 100"],
      allows: (known) => (known["percentage-yield"] ?? 0) <= 100,
    },
    {
      setting: null,
      takes: { distance: ["spot-distance", "solvent-distance"] },
      formulae: ["retention = spot-distance ÷ solvent-distance"],
      allows: ({ retention = 0 }) => retention < 1,
    },
  ],
  practice({ between, pick }) {
    const formula = pick(COMMON);
    return pick([
      `Find the relative formula mass of ${formula}`,
      amountOf(formula, between(5, 9), true),
      amountOf(formula, between(5, 9), false),
    ]);
  },
});

export const moles: Topic = {
  ...byFormula,
  read(question) {
    const exercise = unlessDeclined(() => readSubstances(question));
    return exercise ? { ...exercise, statesFacts: true } : byFormula.read(question);
  },
};

function amountOf(formula: string, count: number, isFromMass: boolean): string {
  const mass = weighed(compoundIn(formula) ?? decline(), ATOMIC_MASS).value * count;
  return isFromMass ? `How many moles are in ${mass} g of ${formula}?` : `Find the mass of ${count} mol of ${formula}`;
}

function readSubstances(question: Question): Exercise | null {
  const words = WORDS.read(question.written ?? "");
  const says = (word: string): boolean => words.some((item) => has(item, word));
  if (says("chemistry-empirical")) return says("chemistry-molecular") ? null : empiricalFormula(question.written ?? "");
  const isInMoles = words.some(({ amount }) => amount?.unit?.measure === "moles");
  if (says("chemistry-particles") && isInMoles && !says("chemistry-reacts"))
    return countingParticles(question.written ?? "");
  if (says("chemistry-into-moles") && says("chemistry-molecules")) return molesOfParticles(question.written ?? "");
  const isChemistry = isInMoles || words.some(({ tags }) => tags.some((tag) => tag !== "formula-ask"));
  if (!question.written || !isChemistry || says("chemistry-doubt")) return null;
  const reaction = balancedIn(question.written);
  const written = reaction?.rest ?? question.written;
  const found = mentionsIn(written, says("chemistry-percent") || says("chemistry-atoms"));
  const { items, precision } = withoutDirections(VOCABULARY.read(found.rest));
  if (reaction) return says("chemistry-percent") ? null : reacting(reaction.terms, found, items, precision);

  const compounds = [...new Map(found.mentions.map(({ compound }) => [compound.formula, compound])).values()];
  const [compound = decline(), element, third] = compounds.sort((a, b) => b.atoms.size - a.atoms.size);
  const [symbol = ""] = element?.atoms.keys() ?? [];
  if (!items.some(({ amount }) => amount)) {
    if (third || (element && !(ATOMIC_MASS.has(element.formula) && compound.atoms.has(symbol)))) return null;
    if (says("chemistry-percent")) return element ? shareOf(symbol, compound, found.masses, precision) : null;
    // "Mr Smith" is no formula mass.
    const isTitle = /\bmr\.? (?!of|for|is)\p{L}/iu.test(found.rest);
    if (says("quantity-formula-mass")) return element || isTitle ? null : weighing(compound, found.masses);
    return says("chemistry-atoms") && says("formula-ask") && !ATOMIC_MASS.has(compound.formula)
      ? atomsIn(compound, symbol)
      : null;
  }
  const asking = askingIn({ ...question, written: found.rest }) ?? decline();
  const solutes = compounds.filter(({ formula }) => formula !== "H2O" || compounds.length === 1);
  const [solute = decline(), other] = solutes;
  if (other || says("chemistry-reacts"))
    return byFormula.solve(asking.wanted.includes("percentage-yield") ? asking : null);
  const each = {
    amount: { value: weighed(solute, found.masses).value, unit: null },
    labels: ["formula-mass" as const],
  };
  return (
    counting(solute, found.masses, asking) ??
    byFormula.solve(asking) ??
    byFormula.solve({ ...asking, givens: [...asking.givens, each] })
  );
}

function partsOf({ atoms }: Compound, masses: Masses): { element: string; count: number; mass: number }[] {
  return [...atoms].map(([element, count]) => ({ element, count, mass: masses.get(element) ?? 0 }));
}

/** Its relative formula mass, as a sum. */
function weighed(compound: Compound, masses: Masses): Sum {
  const parts = partsOf(compound, masses);
  const text = parts.map(({ count, mass }) => (count > 1 ? `${count} × ${mass}` : mass)).join(" + ");
  return { ...added(parts.map(({ count, mass }) => count * mass)), text, values: { formula: shownFormula(compound) } };
}

function listOf(compounds: Compound[], masses: Masses): string {
  const elements = new Set(compounds.flatMap(({ atoms }) => [...atoms.keys()]));
  return [...elements].map((element) => `${element} = ${masses.get(element)}`).join(", ");
}

function described(compound: Compound, masses: Masses): { formula: string; masses: string } {
  return { formula: shownFormula(compound), masses: listOf([compound], masses) };
}

function weighing(compound: Compound, masses: Masses): Exercise {
  const parts = partsOf(compound, masses);
  const repeated = parts.filter(({ count }) => count > 1 && parts.length > 1);
  const steps = repeated.map(({ element, count, mass }, at) => [
    `element-${at}`,
    { ...sum`${count} × ${mass}`, values: { element, mass } },
  ]);
  const outline = {
    id: "weighing",
    values: described(compound, masses),
    steps: Object.fromEntries(steps),
    slips: { "ignored-subscripts": added(parts.map(({ mass }) => mass)).value },
    another: ({ pick }: Dice) => `Find the relative formula mass of ${pick(COMMON)}`,
  };
  // Alone, an element's mass is only looked up, and the question would show it.
  if (ATOMIC_MASS.has(compound.formula)) decline();
  const last = parts.length > 1 ? added(parts.map(({ count, mass }) => count * mass)) : weighed(compound, masses);
  return measured(outline, last, null);
}

function shareOf(element: string, compound: Compound, masses: Masses, precision: Precision | null): Exercise {
  const [count, mass] = [compound.atoms.get(element) ?? 0, masses.get(element) ?? 0];
  const steps = { whole: weighed(compound, masses), part: sum`${count} × ${mass}` };
  const slips = { "ignored-subscripts": (mass / steps.whole.value) * 100 };
  const another = ({ pick }: Dice): string =>
    `Find the percentage by mass of O in ${pick(COMMON.filter((one) => one.includes("O")))}`;
  const outline = {
    id: "by-mass",
    values: { ...described(compound, masses), element },
    steps,
    slips,
    another,
  };
  return measured(outline, sum`${steps.part} ÷ ${steps.whole} × 100`, PERCENT, precision);
}

function atomsIn(compound: Compound, element: string): Exercise {
  const values = { formula: shownFormula(compound), element };
  const last = element ? fact(compound.atoms.get(element) ?? 0) : added([...compound.atoms.values()]);
  const question = element ? "atom-count-of-element" : "atom-count-question";
  const another = ({ pick }: Dice): string => `How many atoms are in ${pick(COMMON)}?`;
  return measured({ id: "atom-count", question, values, another }, last, null);
}

/** From grams to moles, or from moles to grams. */
function counting(compound: Compound, masses: Masses, { givens, wanted, unit, precision }: Asking): Exercise | null {
  const [{ amount } = {}, other] = givens;
  const isMass = amount?.unit?.measure === "mass";
  if (!amount || other || !(isMass || amount.unit?.measure === "moles") || !(amount.value > 0)) return null;
  if (!wanted.includes(isMass ? "moles" : "mass") || (unit && unit.symbol !== (isMass ? "mol" : "g"))) return null;
  const [each, given] = [weighed(compound, masses), valueIn(amount, isMass ? GRAM : MOLE)];
  const [times, shared] = [sum`${given} × ${each}`, sum`${given} ÷ ${each}`];
  const outline = {
    id: isMass ? "to-moles" : "to-grams",
    values: { ...described(compound, masses), amount: givenText(amount) },
    steps: ATOMIC_MASS.has(compound.formula) ? undefined : { each },
    slips: { "misarranged-formula": (isMass ? times : shared).value, "divided-upside-down": each.value / given },
    another: ({ between, pick }: Dice) => amountOf(pick(COMMON), between(2, 9), isMass),
  };
  return measured(outline, isMass ? shared : times, isMass ? MOLE : GRAM, precision);
}

/** The mass or moles of one substance in a reaction, from those of another. */
function reacting(terms: Term[], { mentions, masses }: Mentions, items: Item[], precision: Precision | null): Exercise {
  const [amount = decline(), other] = items.flatMap((item): Amount[] => (item.amount ? [item.amount] : []));
  const termAfter = (test: (words: Item[]) => boolean): Term => {
    const { formula } =
      mentions.find(({ before }) => test(VOCABULARY.read(before).slice(-FURTHEST_LABEL)))?.compound ?? decline();
    return terms.find((term) => term.formula === formula) ?? decline();
  };
  const from = termAfter((words) => words.some((word) => word.amount));
  const isAsked = (words: Item[]): boolean =>
    words.some((word) => has(word, "formula-ask")) && !words.some((word) => word.amount);
  const to = termAfter(isAsked);
  const asked = items.slice(items.findLastIndex((item) => has(item, "formula-ask"))).slice(0, FURTHEST_LABEL);
  const wantsMoles = asked.some((item) => item.unit?.measure === "moles" || has(item, "quantity-moles"));
  const isMass = amount.unit?.measure === "mass";
  const isOtherUnit = items.some(
    (item) => has(item, "quantity-volume") || (item.unit?.measure === "mass" && item.unit.symbol !== "g"),
  );
  if (other || from === to || isOtherUnit || !(isMass || amount.unit?.measure === "moles") || !(amount.value > 0))
    decline();

  const [fromMass, toMass] = [weighed(from, masses), weighed(to, masses)];
  const given = isMass ? sum`${valueIn(amount, GRAM)} ÷ ${fromMass}` : fact(amount.value);
  const made = from.count === to.count ? fact(given.value) : sum`${given} × ${to.count} ÷ ${from.count}`;
  const needsMass = (term: Term): boolean => !ATOMIC_MASS.has(term.formula);
  const steps = {
    ...(isMass && needsMass(from) && { "each-1": fromMass }),
    ...(isMass && { given }),
    ...(!wantsMoles && from.count !== to.count && { made }),
    ...(!wantsMoles && needsMass(to) && { "each-2": toMass }),
  };
  const values = {
    reaction: shownReaction(terms),
    masses: listOf([from, to], masses),
    amount: givenText(amount),
    from: shownFormula(from),
    to: shownFormula(to),
    what: phrase(wantsMoles ? "quantity-moles" : "quantity-mass"),
  };
  const slips = { "ignored-the-ratio": given.value * (wantsMoles ? 1 : toMass.value) };
  const common = new Fraction(from.count).gcd(to.count).valueOf();
  const ratio = (by: number): string => `${from.count / by}:${to.count / by}`;
  const last = wantsMoles ? made : sum`${made} × ${toMass}`;
  const another = ({ between }: Dice): string => {
    const size = from.count * between(2, 9) * (isMass ? fromMass.value : 1);
    return worded("en", phrase("reacting-question", { ...values, amount: `${size} ${isMass ? "g" : "mol"}` }));
  };
  return measured(
    { id: "reacting", values, steps, slips, another, pieces: [...new Set([ratio(1), ratio(common)])] },
    last,
    wantsMoles ? MOLE : GRAM,
    precision,
  );
}
