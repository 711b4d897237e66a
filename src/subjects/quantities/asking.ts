import { oneHeard } from "../maths/phrases.ts";
import type { Question } from "../subject.ts";
import type { Amount, Precision } from "./amount.ts";
import { DIRECTION_TAGS, withoutDirections } from "./directions.ts";
import { fitting, isFirmName, isStop, labelFor, labelsNextAmount, namesOf, overlap } from "./labels.ts";
import { measureOf, QUANTITIES, type Quantity, SETTINGS, type Setting } from "./quantities.ts";
import { has, type Item, tagged, Vocabulary } from "./sentence.ts";
import { SI, type Unit, unitOf } from "./units.ts";

/** What a question gives and asks for, before any formula is chosen. */
export interface Asking {
  settings: Setting[];
  /** What the thing asked for may be. */
  wanted: Quantity[];
  unit: Unit | null;
  precision: Precision | null;
  /** The value to take for π, if one is given. */
  pi: number | null;
  /** `labels` is what the words beside an amount say that it may be. Empty when they say nothing. */
  givens: { amount: Amount; labels: Quantity[] }[];
  /** Each of the other names in the question. A reading must account for every one. */
  named: Quantity[][];
}

/** A `harmless` phrase is known only so that its words raise no doubt: "each year". */
const ROLES = ["ask", "link", "weak", "after", "doubt", "harmless", "in-unit", "at-rest", "to-rest"];
const A_FEW = new RegExp(`^${oneHeard("heard-count-of-sides")}$`);

export const VOCABULARY = new Vocabulary([
  ...ROLES.map((role) => `formula-${role}`),
  ...DIRECTION_TAGS,
  ...QUANTITIES.map((quantity) => `quantity-${quantity}`),
  ...SETTINGS.map((setting) => `setting-${setting}`),
]);

const FURTHEST_TARGET = 6;
const MOST_GIVENS = 5;
const STILL: Amount = { value: 0, unit: unitOf("speed", SI) };

/** Null when the question has a word that may change its meaning, or asks for nothing known. */
export function askingIn({ written }: Question): Asking | null {
  if (!written || !/\d/.test(written)) return null;
  const all = withoutCounts(VOCABULARY.read(withoutFormula(written)));
  const { items, precision, pi } = withoutDirections(withRanges(all));
  if (items.some((item, index) => isDoubt(item, items[index + 1]) || isTerm(items, index))) return null;
  const target = targetIn(items);
  if (!target) return null;

  const spent = new Set(target.items);
  const givens = items.flatMap((item, index): Asking["givens"] => {
    if (has(item, "formula-at-rest")) return [{ amount: STILL, labels: ["start-speed"] }];
    if (has(item, "formula-to-rest")) return [{ amount: STILL, labels: ["end-speed"] }];
    if (!item.amount) return [];
    const label = labelFor(items, index, spent);
    if (label) spent.add(label);
    return [{ amount: item.amount, labels: fitting(label, item.amount) }];
  });
  if (givens.length === 0 || givens.length > MOST_GIVENS) return null;
  const others = items.filter((item) => !spent.has(item) && isFirmName(item) && tagged(item, "setting-").length === 0);
  return {
    settings: SETTINGS.filter((setting) => items.some((item) => has(item, `setting-${setting}`))),
    wanted: target.wanted,
    unit: target.unit ?? unitAskedIn(items),
    precision,
    pi,
    givens,
    named: others.map(namesOf),
  };
}

/** "F=ma m=5 a=3" asks for the letter that has no value. */
function withoutFormula(written: string): string {
  const [formula] = /\b[a-z] ?= ?(?:[a-z]{2,3}|[a-z] ?[/x×*] ?[a-z])\b(?! ?[=\d])/i.exec(written) ?? [];
  if (!formula) return written;
  const rest = written.replace(formula, " ");
  const letters = formula.toLowerCase().match(/[a-wyz]/g) ?? [];
  const [missing, other] = letters.filter((letter) => !new RegExp(`\\b${letter} ?(?:=|is) ?\\d`, "i").test(rest));
  return missing && !other ? `${rest}, find ${missing}` : rest;
}

/** The 3 of "3 resistors" only counts what follows, and an isosceles triangle's "13 cm, 13 cm" is one length. */
function withoutCounts(items: Item[]): Item[] {
  const isIsosceles = items.some((item) => has(item, "setting-isosceles"));
  return items.filter(({ amount }, at) => {
    if (!amount) return true;
    const [next, later] = [items[at + 1], items.slice(at + 1).flatMap((item) => item.amount ?? [])];
    const isCount = isPlural(next) && !amount.unit && later.length >= amount.value;
    return (
      !isCount &&
      !(isIsosceles && items.slice(Math.max(0, at - 2), at).some((item) => item.amount?.value === amount.value))
    );
  });
}

/** "0 to 27 m/s" is "from 0 m/s to 27 m/s". */
function withRanges(items: Item[]): Item[] {
  return items.flatMap((item, at) => {
    const unit = items[at + 1]?.text === "to" ? items[at + 2]?.amount?.unit : null;
    const isRange = unit && ["speed", "temperature", "angle", "charge"].includes(unit.measure);
    if (!item.amount || !isRange || (item.amount.unit ?? unit).measure !== unit.measure) return [item];
    const start = { ...item, amount: { ...item.amount, unit: item.amount.unit ?? unit } };
    return items[at - 1]?.text === "from" ? [start] : [...VOCABULARY.read("from"), start];
  });
}

function isPlural(item: Item | undefined): boolean {
  return namesOf(item).length > 0 && /(?:sides|resistors|diagonals|legs)$/.test(item?.text ?? "");
}

/** The 2 of "length 2x" is no length, though that of "2 x 5 cm" is. */
function isTerm(items: Item[], at: number): boolean {
  const [item, letter, next] = items.slice(at);
  return item?.amount?.unit === null && /^[xyn]$/.test(letter?.text ?? "") && !next?.amount && next?.text !== "=";
}

function isDoubt(item: Item, next: Item | undefined): boolean {
  const isSum = /^[-+×*÷^]/.test(item.text) && (next?.amount !== undefined || item.text.startsWith("^"));
  // "Two sides" counts what is given. "Two circles" is another question.
  const countsSides = A_FEW.test(item.text) && namesOf(next).length > 0;
  return isSum || (has(item, "formula-doubt") && !countsSides);
}

interface Target {
  items: Item[];
  wanted: Quantity[];
  unit: Unit | null;
}

/** What follows the last "find" or "how", or else the first name that labels nothing. */
function targetIn(items: Item[]): Target | null {
  const ask = items.findLastIndex((item) => has(item, "formula-ask"));
  const from = ask < 0 ? 0 : ask + (namesOf(items[ask]).length > 0 ? 0 : 1);
  const unit = ask >= 0 && (items[from]?.text.length ?? 0) > 1 ? items[from]?.unit : undefined;
  if (unit) return { items: [], wanted: QUANTITIES.filter((one) => measureOf(one) === unit.measure), unit };

  const letter =
    ask >= 0 && (items[from + 1] ? /^[b-zθλρ]$/ : /^[a-zθλρ]$/).test(items[from]?.text ?? "") ? items[from] : undefined;
  // The l of "l'aire" is an article.
  const isArticle = letter?.text === "l" && namesOf(items[from + 1]).length > 0;
  if (letter && !isArticle && namesOf(letter).length > 0)
    return { items: [letter], wanted: namesOf(letter), unit: null };

  const isName = (item: Item, at: number): boolean =>
    namesOf(item).length > 0 &&
    item.text.length > 1 &&
    !has(item, "formula-link") &&
    !labelsNextAmount(items, at) &&
    (ask >= 0 || !isPlural(item));
  const first = items.findIndex(
    (item, at) => at >= from && (isName(item, at) || (ask >= 0 && at < from + 2 && isFirmName(item))),
  );
  if (first < 0 || (ask >= 0 && first > from + FURTHEST_TARGET)) return null;
  // "How much would a 50 kg person weigh" names it after an amount.
  const weighs =
    items[first]?.text === "how much" ? items.findIndex((item, at) => at > first && item.text === "weigh") : -1;
  const end = items.findIndex((item, at) => at > Math.max(first, weighs) && isStop(item));
  const names = items.filter((item, at) => at === first || (at > first && (end < 0 || at < end) && isName(item, at)));

  // "The length of the hypotenuse" and "the price before" each name one thing.
  const chosen = names.find(isFirmName) ?? names[0];
  let wanted = namesOf(chosen);
  const used = names.filter((item) => {
    const narrowed = overlap(wanted, namesOf(item));
    if (narrowed.length > 0) wanted = narrowed;
    return narrowed.length > 0 || names.indexOf(item) < names.indexOf(chosen ?? item);
  });
  return { items: used, wanted, unit: null };
}

function unitAskedIn(items: Item[]): Unit | null {
  return (
    items.findLast((item, index) => item.unit && item.text !== "a" && has(items[index - 1], "formula-in-unit"))?.unit ??
    null
  );
}
