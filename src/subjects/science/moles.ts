import { heard, type Wording } from "../../domain/words.ts";
import { anyOf, folded } from "../maths/phrases.ts";
import { type Method, method, phrase, slip, step } from "../maths/teaching.ts";
import { amountText, isShort, numberText, valueIn } from "../quantities/amount.ts";
import { markAmount } from "../quantities/answer.ts";
import { type Asking, askingIn } from "../quantities/asking.ts";
import { amountStep } from "../quantities/lesson.ts";
import { formulaTopic } from "../quantities/topic.ts";
import { UNIT_OF_NAME } from "../quantities/units.ts";
import type { Exercise, Question, Topic } from "../subject.ts";
import { ATOMIC_MASS, type Compound, compoundIn, shownFormula } from "./compounds.ts";

const COMMON = [
  "H2O",
  "CO2",
  "NH3",
  "CH4",
  "MgO",
  "NaOH",
  "CaCO3",
  "H2SO4",
  "Al2O3",
  "Ca(OH)2",
  "HNO3",
  "C2H6",
  "SO2",
  "Na2CO3",
];
const ASKS_FORMULA_MASS = new RegExp(anyOf(heard("heard-quantity-formula-mass")));
const NOT_ONLY_THAT = new RegExp(`%|${anyOf(heard("heard-beyond-formula-mass"))}`);
const GIVEN_MASS = /\b(?:Ar ?\()?([A-Z][a-z]?)\)? ?[=:] ?(\d+(?:[.,]\d+)?)(?! ?(?:g|mol)\b)/g;
const [GRAM = null, MOLE = null] = ["g", "mol"].map((name) => UNIT_OF_NAME.get(name));

/** A compound in a question, and the rest of the question's words. */
interface Substance {
  compound: Compound;
  masses: Map<string, number>;
  rest: string;
}

/** For questions that give the formula mass, or are about a solution. */
const byFormula = formulaTopic({
  id: "moles",
  subject: "science",
  strand: "science",
  ages: [14, 99],
  needs: ["decimals"],
  tables: [
    { setting: null, formulae: ["moles = mass ÷ formula-mass"], bases: { mass: { symbol: "g", size: 0.001 } } },
    { setting: null, formulae: ["concentration = moles ÷ volume"], bases: { length: { symbol: "dm", size: 0.1 } } },
  ],
  practice({ between, pick }) {
    const formula = pick(COMMON);
    const compound = compoundIn(formula);
    const mass = compound ? formulaMass({ compound, masses: new Map(ATOMIC_MASS), rest: "" }) : 0;
    return pick([
      `Find the relative formula mass of ${formula}`,
      `How many moles are in ${mass * between(5, 9)} g of ${formula}?`,
      `Find the mass of ${between(5, 9)} mol of ${formula}`,
    ]);
  },
});

export const moles: Topic = {
  ...byFormula,
  read: (question) => readCompound(question) ?? byFormula.read(withoutFormulae(question)),
};

function withoutFormulae(question: Question): Question {
  return { ...question, written: question.written?.replace(/\b[A-Z][A-Za-z()]*\d[\w()]*/g, "") };
}

function readCompound(question: Question): Exercise | null {
  const substance = question.written ? substanceIn(question.written) : null;
  if (!substance || NOT_ONLY_THAT.test(folded(substance.rest))) return null;
  if (!/\d/.test(substance.rest)) return ASKS_FORMULA_MASS.test(folded(substance.rest)) ? weighing(substance) : null;
  const asking = askingIn({ ...question, written: substance.rest });
  return asking && counting(substance, asking);
}

function substanceIn(written: string): Substance | null {
  const masses = new Map(ATOMIC_MASS);
  const question = written.replace(GIVEN_MASS, (whole, element: string, mass: string) => {
    if (!masses.has(element) || element === "Ar") return whole;
    masses.set(element, Number(mass.replace(",", ".")));
    return "";
  });
  const words = question.split(/[\s,.?!:;]+/).map((word) => word.replace(/^\((.*[^\d)]|[^()]*)\)$/, "$1"));
  // "I", "In" and "of" could all be spelt in elements, so a formula needs a digit or a second capital, or to come last.
  const isLikely = (word: string): boolean =>
    /[\d₀-₉]|[A-Z].*[A-Z]/.test(word) || (word === words.findLast(Boolean) && word.length > 1);
  const formulae = [
    ...new Set(
      words.filter((word) => isLikely(word) && compoundIn(word) && !ASKS_FORMULA_MASS.test(word.toLowerCase())),
    ),
  ];
  const [formula, other] = formulae;
  const compound = formula && !other ? compoundIn(formula) : null;
  return compound && formula ? { compound, masses, rest: question.replaceAll(formula, " ") } : null;
}

function partsOf({ compound, masses }: Substance): { element: string; count: number; mass: number }[] {
  return [...compound.atoms].map(([element, count]) => ({ element, count, mass: masses.get(element) ?? 0 }));
}

function formulaMass(substance: Substance): number {
  return partsOf(substance).reduce((total, { count, mass }) => total + count * mass, 0);
}

function described(substance: Substance): { formula: string; masses: string } {
  const masses = partsOf(substance).map(({ element, mass }) => `${element} = ${mass}`);
  return { formula: shownFormula(substance.compound), masses: masses.join(", ") };
}

function addingUp(substance: Substance): string {
  const terms = partsOf(substance).map(({ count, mass }) => (count > 1 ? `${count} × ${mass}` : mass));
  return `${terms.join(" + ")} = ${numberText(formulaMass(substance))}`;
}

function exercise(statement: Wording, value: number, unit: typeof GRAM, lesson: Method): Exercise {
  const key = { value, unit, precision: null, others: [] };
  return {
    statement,
    answer: amountText(key),
    mark: (reply) => markAmount(reply.replace(/g ?\/ ?mol\b/, ""), key),
    teach: () => lesson,
  };
}

function weighing(substance: Substance): Exercise {
  const parts = partsOf(substance);
  const [rule, hint] = [phrase("moles-rule-formula-mass"), phrase("moles-hint-ignored-subscripts")];
  const lesson = method({
    steps: parts
      .filter(({ count }) => count > 1)
      .map(({ element, count, mass }) =>
        step(element, phrase("moles-mass-of-element", { element }), numberText(count * mass), hint),
      ),
    finish: phrase("moles-add-them"),
    hints: [hint, phrase("moles-brackets"), rule],
    rule,
    slips: [slip("ignored-subscripts", numberText(parts.reduce((total, { mass }) => total + mass, 0)), hint)],
    working: [addingUp(substance)],
  });
  return exercise(phrase("moles-find-formula-mass", described(substance)), formulaMass(substance), null, lesson);
}

function counting(substance: Substance, { givens, wanted, unit, precision }: Asking): Exercise | null {
  const [{ amount } = {}, other] = givens;
  const isMass = amount?.unit?.measure === "mass";
  if (!amount || other || precision || !(isMass || amount.unit?.measure === "moles") || !(amount.value > 0))
    return null;
  if (!wanted.includes(isMass ? "moles" : "mass") || (unit && unit.symbol !== (isMass ? "mol" : "g"))) return null;

  const [each, given] = [formulaMass(substance), valueIn(amount, isMass ? GRAM : MOLE)];
  const [value, mistaken] = isMass ? [given / each, given * each] : [given * each, given / each];
  const rule = phrase("moles-rule");
  const lesson = method({
    steps: [
      amountStep(
        "formula-mass",
        phrase("moles-first-formula-mass", described(substance)),
        { value: each, unit: null },
        phrase("moles-rule-formula-mass"),
      ),
    ],
    finish: phrase("moles-now-use-it"),
    hints: [phrase("formula-idea-moles"), phrase("moles-hint-ignored-subscripts"), rule],
    rule,
    slips: [slip("misarranged-formula", numberText(mistaken), phrase("formula-hint-misarranged-formula"))],
    working: [
      addingUp(substance),
      `${numberText(given)} ${isMass ? "÷" : "×"} ${numberText(each)} ${isShort(value) ? "=" : "≈"} ${numberText(value)}`,
    ],
  });
  const statement = phrase(isMass ? "moles-find-moles" : "moles-find-mass", {
    ...described(substance),
    amount: amountText(amount),
  });
  return exercise(statement, value, isMass ? MOLE : GRAM, lesson);
}
