import Fraction from "fraction.js";
import { heard, type Wording } from "../../domain/words.ts";
import type { Mark } from "../maths/answers/verdict.ts";
import { allOf, highestCommonFactor } from "../maths/numbers.ts";
import { anyOf, folded } from "../maths/phrases.ts";
import { numberOffered } from "../maths/replies.ts";
import { type Method, method, phrase, slip, step } from "../maths/teaching.ts";
import type { Slip, Step, Topic } from "../subject.ts";
import { type Compound, compoundIn, shownFormula } from "./compounds.ts";

export interface Term extends Compound {
  count: number;
  isProduct: boolean;
}

const ASKS = new RegExp(anyOf(heard("heard-balance")));
const TERM = String.raw`(?:\d{1,2} ?)?[A-Za-z(][A-Za-z\d₀-₉()]{0,30}`;
const SIDE = String.raw`${TERM}(?: ?\+ ?${TERM}){0,4}`;
const REACTION = new RegExp(String.raw`(?<![A-Za-z\d])(${SIDE}) ?(?:[-=]{1,3}>|[→⟶⇌=]) ?(${SIDE})`);
const STATE_OR_GAP = / ?\((?:s|l|g|aq)\)|[_□]+ ?/g;
const REACTIONS = [
  "H2 + O2 → H2O",
  "Mg + O2 → MgO",
  "N2 + H2 → NH3",
  "Na + Cl2 → NaCl",
  "CH4 + O2 → CO2 + H2O",
  "Al + O2 → Al2O3",
  "Fe + Cl2 → FeCl3",
  "C3H8 + O2 → CO2 + H2O",
  "K + H2O → KOH + H2",
  "Zn + HCl → ZnCl2 + H2",
  "P + O2 → P2O5",
  "Al + HCl → AlCl3 + H2",
];

export const balancing: Topic = {
  id: "balancing",
  subject: "science",
  strand: "science",
  ages: [13, 99],
  needs: [],
  readsSentences: true,
  read({ written }) {
    const { terms: balanced, rest = "" } = (written && ASKS.test(folded(written)) && balancedIn(written)) || {};
    // With an amount beside it, the balanced equation is only the start of the question.
    if (!balanced || /\d ?(?:k?g|mol)/.test(rest)) return null;
    const plain = balanced.map((term) => ({ ...term, count: 1 }));
    return {
      statement: phrase("balancing-question", { reaction: shownReaction(plain) }),
      answer: shownReaction(balanced),
      mark: (reply) => markReaction(reply, balanced),
      isGivenIn: (text) => balanced.some(({ count }) => count > 1) && markReaction(text, balanced)?.verdict === "right",
      hides: [],
      another: ({ pick }) => `Balance ${pick(REACTIONS)}`,
      teach: () => lessonFor(plain, balanced),
    };
  },
  practice: ({ pick }) => `Balance ${pick(REACTIONS)}`,
};

/** The reaction in a question, balanced, and the rest of the question's words. */
export function balancedIn(written: string): { terms: Term[]; rest: string } | null {
  const given = reactionIn(written);
  const terms = given && balance(given);
  return terms && { terms, rest: written.replace(STATE_OR_GAP, "").replace(REACTION, ".") };
}

function reactionIn(text: string): Term[] | null {
  const [, left, right] = REACTION.exec(text.replace(STATE_OR_GAP, "")) ?? [];
  if (!left || !right) return null;
  const termsOf = (side: string, isProduct: boolean): (Term | null)[] =>
    side.split("+").map((term) => {
      const [, count, formula = ""] = /^(\d*) ?(.*)$/.exec(term.trim()) ?? [];
      const compound = compoundIn(formula);
      return compound && { ...compound, count: Number(count || 1), isProduct };
    });
  return allOf([...termsOf(left, false), ...termsOf(right, true)]);
}

export function shownReaction(terms: Term[]): string {
  const side = (isProduct: boolean): string =>
    terms
      .filter((term) => term.isProduct === isProduct)
      .map((term) => `${term.count > 1 ? term.count : ""}${shownFormula(term)}`)
      .join(" + ");
  return `${side(false)} → ${side(true)}`;
}

function elementsIn(terms: Term[]): string[] {
  return [...new Set(terms.flatMap(({ atoms }) => [...atoms.keys()]))];
}

function atomsOf(element: string, terms: Term[], onRight: boolean): number {
  const side = terms.filter(({ isProduct }) => isProduct === onRight);
  return side.reduce((total, { atoms, count }) => total + count * (atoms.get(element) ?? 0), 0);
}

/** The smallest whole numbers that balance it, by elimination. Null if there are none, or several ways. */
function balance(terms: Term[]): Term[] | null {
  let rows = elementsIn(terms).map((element) =>
    terms.map(({ atoms, isProduct }) => new Fraction((atoms.get(element) ?? 0) * (isProduct ? -1 : 1))),
  );
  const zero = new Fraction(0);
  const last = terms.length - 1;
  for (let column = 0; column < last; column++) {
    const pivot = rows.slice(column).find((row) => !row[column]?.equals(0));
    if (!pivot) return null;
    const unit = pivot.map((entry) => entry.div(pivot[column] ?? 1));
    const cleared = rows
      .filter((row) => row !== pivot)
      .map((row) => row.map((entry, at) => entry.sub((unit[at] ?? zero).mul(row[column] ?? 0))));
    rows = cleared.toSpliced(column, 0, unit);
  }
  const counts = [...rows.slice(0, last).map((row) => (row[last] ?? zero).neg()), new Fraction(1)];
  if (counts.some((count) => count.lte(0)) || rows.slice(last).some((row) => !row[last]?.equals(0))) return null;
  const common = highestCommonFactor(counts);
  return terms.map((term, at) => ({ ...term, count: (counts[at] ?? zero).div(common).valueOf() }));
}

/** The equation, or just its numbers in order. A changed formula is wrong, however well it balances. */
function markReaction(reply: string, balanced: Term[]): Mark | null {
  const numbers = /^[\d\s,;:]+$/.test(reply) ? (reply.match(/\d+/g) ?? []).map(Number) : [];
  const terms =
    numbers.length === balanced.length
      ? balanced.map((term, at) => ({ ...term, count: numbers[at] ?? 0 }))
      : reactionIn(reply);
  if (!terms && alteredIn(reply, balanced)) return { verdict: "wrong", given: reply.trim() };
  if (!terms) return { verdict: /\d/.test(reply) && /[+>→=]/.test(reply) ? "unsure" : "no_answer" };
  const scales = balanced.map(({ formula, isProduct, count }) => {
    return (terms.find((term) => term.formula === formula && term.isProduct === isProduct)?.count ?? 0) / count;
  });
  const isBalanced = terms.length === balanced.length && scales.every((scale) => scale > 0 && scale === scales[0]);
  return { verdict: !isBalanced ? "wrong" : scales[0] === 1 ? "right" : "wrong_form", given: reply.trim() };
}

/** Count an element on each side, then find the numbers in front one at a time. */
function lessonFor(plain: Term[], balanced: Term[]): Method {
  const elements = elementsIn(plain);
  const uneven = unevenIn(plain) ?? elements[0] ?? "";
  const hint = phrase("balancing-small-numbers");
  const counts = ["left", "right"].map((side) =>
    step(side, phrase(`balancing-count-${side}`, { element: uneven }), atomsOf(uneven, plain, side === "right"), hint),
  );
  const changed = changedFormula(plain);
  return method({
    steps: [...counts, ...frontSteps(plain, balanced)].map((each) => ({ ...each, slips: [changed] })),
    finish: phrase("balancing-finish"),
    hints: [phrase("balancing-only-in-front"), phrase("balancing-tally"), phrase("balancing-lone-last")],
    rule: phrase("balancing-rule"),
    slips: [changed],
    working: elements.map((element) =>
      phrase("balancing-each-side", { element, count: atomsOf(element, balanced, true) }),
    ),
  });
}

/** An element that stands by itself is left until last, and a single atom last of all. */
function unevenIn(terms: Term[]): string | undefined {
  const uneven = elementsIn(terms).filter((one) => atomsOf(one, terms, false) !== atomsOf(one, terms, true));
  const standsAlone = (one: string): boolean => terms.some(({ atoms }) => atoms.size === 1 && atoms.has(one));
  const isSingle = (one: string): boolean => terms.some(({ formula }) => formula === one);
  return uneven.find((one) => !standsAlone(one)) ?? uneven.find((one) => !isSingle(one)) ?? uneven[0];
}

/** Each number in front. The last is not asked for, since the whole equation shows it. */
function frontSteps(terms: Term[], balanced: Term[]): Step<Wording>[] {
  const element = unevenIn(terms) ?? "";
  const open = balanced.filter(({ count }, at) => count !== terms[at]?.count);
  const isShortOnRight = atomsOf(element, terms, true) < atomsOf(element, terms, false);
  const next = open.find(({ atoms, isProduct }) => atoms.has(element) && isProduct === isShortOnRight);
  if (!next) return [];
  const onward = terms.map((term, at) => (balanced[at] === next ? next : term));
  const isMatched = atomsOf(element, onward, true) === atomsOf(element, onward, false);
  const values = { element, formula: shownFormula(next) };
  const ask = phrase(isMatched ? "balancing-in-front" : "balancing-towards", values);
  const asked = step(
    `front-${balanced.indexOf(next)}`,
    ask,
    open.length > 1 ? next.count : `${next.count}${next.formula}`,
    phrase("balancing-multiplies", values),
  );
  const accepts = (reply: string): string | null => {
    const rest = reply.normalize("NFKC").replace(next.formula.toLowerCase(), " ");
    const isMeant = open.length > 1 || rest !== reply;
    return isMeant && numberOffered(rest)?.equals(next.count) && !/[a-z]\d/.test(rest) && !alteredIn(reply, terms)
      ? asked.answer
      : null;
  };
  return [{ ...asked, accepts, isUnasked: open.length < 2 }, ...frontSteps(onward, balanced)];
}

/** H₂O₂ for H₂O has the same elements, and is another substance. */
function changedFormula(terms: Term[]): Slip<Wording> {
  const isBehind = (reply: string): boolean => alteredIn(reply, terms);
  return { ...slip("changed-a-formula", "□", phrase("balancing-only-in-front")), isBehind };
}

function alteredIn(reply: string, terms: Term[]): boolean {
  const compounds = (reply.match(/[a-z][a-z\d₀-₉()]*/gi) ?? []).flatMap(
    (word) => (/[\d₀-₉]/.test(word) && compoundIn(word)) || [],
  );
  const elementsOf = ({ atoms }: Compound): string => [...atoms.keys()].join();
  return compounds.some(
    (theirs) =>
      terms.some((term) => elementsOf(term) === elementsOf(theirs)) &&
      !terms.some(({ formula }) => formula === theirs.formula),
  );
}
