import { heard } from "../../domain/words.ts";
import type { Question } from "../subject.ts";
import type { Amount, Precision } from "./amount.ts";
import { isQuantity, measureOf, QUANTITIES, type Quantity, SETTINGS, type Setting } from "./quantities.ts";
import { has, type Item, tagged, Vocabulary } from "./sentence.ts";
import { SI, type Unit, unitAs, unitOf } from "./units.ts";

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

const ROLES = [
  "ask",
  "link",
  "weak",
  "after",
  "doubt",
  "harmless",
  "places",
  "figures",
  "nearest",
  "in-pi",
  "in-unit",
  "at-rest",
  "to-rest",
];
const NEAREST = { whole: 0, tenth: 1, hundredth: 2 };

export const VOCABULARY = new Vocabulary([
  ...ROLES.map((role) => `formula-${role}`),
  ...Object.keys(NEAREST).map((place) => `nearest-${place}`),
  ...QUANTITIES.map((quantity) => `quantity-${quantity}`),
  ...SETTINGS.map((setting) => `setting-${setting}`),
]);

const FURTHEST_LABEL = 6;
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
  const countsSides = /^(?:two|three|dos|deux|zwei)$/.test(item.text) && namesOf(next).length > 0;
  return isSum || (has(item, "formula-doubt") && !countsSides);
}

/** Takes out "to 2 decimal places" and "use π = 3.14", whose numbers are no givens. */
export function withoutDirections(all: Item[]): { items: Item[]; precision: Precision | null; pi: number | null } {
  const items: Item[] = [];
  let precision: Precision | null = null;
  let pi: number | null = null;
  for (const [index, item] of all.entries()) {
    const kind = (["places", "figures"] as const).find((one) => has(item, `formula-${one}`));
    const count = kind && countIn(items.at(-1));
    const isPi =
      item.amount &&
      Math.abs(item.amount.value - Math.PI) < 0.01 &&
      all.some(({ text }) => /^(?:π|pi|use|using)$/.test(text)) &&
      !item.amount.unit;
    if (kind && count !== undefined) {
      precision = { kind, count };
      items.pop();
    } else if (has(all[index - 1], "formula-nearest") && !item.amount) {
      const place = Object.entries(NEAREST).find(([name]) => has(item, `nearest-${name}`));
      if (place || item.unit) precision = { kind: "places", count: place?.[1] ?? 0 };
      else items.push({ ...item, tags: ["formula-doubt"] });
      if (item.unit && !place) items.push({ text: "", tags: ["formula-in-unit"] }, item);
    } else if (has(item, "formula-in-pi")) precision = { kind: "pi" };
    else if (isPi) pi = item.amount?.value ?? null;
    else items.push(item);
  }
  return { items, precision, pi };
}

function countIn(item: Item | undefined): number | undefined {
  const [spelt] = item && !item.amount ? VOCABULARY.read(`${item.text} m`) : [item];
  const count = spelt?.amount?.value;
  return count !== undefined && Number.isInteger(count) && count <= 6 ? count : undefined;
}

function namesOf(item: Item | undefined): Quantity[] {
  return tagged(item, "quantity-").filter(isQuantity);
}

/** "Length" and "to" turn up in all sorts of sentences. "Diameter" is there for a reason. */
function isFirmName(item: Item): boolean {
  return namesOf(item).length > 0 && item.text.length > 1 && !has(item, "formula-weak") && !has(item, "formula-after");
}

function fitting(name: Item | undefined, { unit }: Amount): Quantity[] {
  return namesOf(name).filter((quantity) => fits(quantity, unit));
}

export function fits(quantity: Quantity, unit: Unit | null): boolean {
  const measure = measureOf(quantity);
  if (measure === "any") return !["percent", "years", "angle"].includes(unit?.measure ?? "");
  return (
    unit === null || unitAs(unit, measure) !== null || (quantity === "formula-mass" && unit.measure === "molar-mass")
  );
}

function isStop(item: Item | undefined): boolean {
  return !item || /^[.?!;]$/.test(item.text) || item.amount !== undefined;
}

/** The "off" of "15% off a £60 coat" does not make £60 the change, as "15% off is £9" would. */
function describesPerCent(items: Item[], name: Item): boolean {
  const at = items.indexOf(name);
  if (items[at - 1]?.amount?.unit?.measure !== "percent" || namesOf(name).join() !== "change") return false;
  const isStated = heard("heard-working-equals").includes(items[at + 1]?.text ?? "");
  return !isStated && (has(name, "formula-after") || !labelsNextAmount(items, at));
}

/** The name before an amount ("a radius of 5 cm", "r = 5"), or the word after it ("5 cm high"). */
function labelFor(items: Item[], index: number, spent: Set<Item>): Item | undefined {
  const amount = items[index]?.amount;
  if (!amount) return undefined;
  const isFree = (item: Item | undefined): item is Item =>
    !!item && !spent.has(item) && fitting(item, amount).length > 0 && !describesPerCent(items, item);
  const after = items[index + 1];
  const before = nameBefore(items, index, isFree);
  const isLabelAfter = isFree(after) && after.text.length > 1 && !labelsNextAmount(items, index + 1);
  const isDescribed = isLabelAfter && (has(after, "formula-after") || isFirmName(after));
  const isAlreadyNamed =
    before !== undefined &&
    !has(before, "formula-weak") &&
    (has(after, "formula-weak") || labelsNextAmount(items, items.indexOf(before)));
  return isDescribed && !isAlreadyNamed ? after : before;
}

function nameBefore(items: Item[], index: number, isFree: (item: Item | undefined) => boolean): Item | undefined {
  let weak: Item | undefined;
  for (let at = index - 1; at >= index - FURTHEST_LABEL && !isStop(items[at]); at--) {
    const item = items[at];
    // A letter labels only in "r = 5", and "from" or "to" only the amount next to it.
    const isInReach =
      item?.text.length === 1
        ? /^(?:=|is)$/.test(items[at + 1]?.text ?? "")
        : !has(item, "formula-link") || at === index - 1;
    if (!item || !isFree(item) || !isInReach) continue;
    // The "length" of "diagonals of length 10 cm" adds nothing, and "speed from 5 m/s" is where it starts.
    if (weak?.text === "length" && items[at + 1]?.text === "of" && !has(item, "formula-weak")) return item;
    if (weak?.text === "from" && items[index]?.amount?.unit?.measure === "speed") return weak;
    if (!has(item, "formula-weak"))
      return !weak || has(weak, "formula-link") || overlap(namesOf(item), namesOf(weak)).length > 0 ? item : weak;
    weak ??= item;
  }
  return weak;
}

/** Only "of", "is" or "=" stands between this name and an amount that it fits. */
function labelsNextAmount(items: Item[], index: number): boolean {
  const next = items
    .slice(index + 1)
    .find((item) => (!has(item, "formula-link") || item.text === "from") && !/^[=:(]$/.test(item.text));
  return next?.amount !== undefined && fitting(items[index], next.amount).length > 0;
}

function overlap(first: Quantity[], second: Quantity[]): Quantity[] {
  return first.filter((quantity) => second.includes(quantity));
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
