import { heard } from "../../domain/words.ts";
import type { Amount } from "./amount.ts";
import { isQuantity, measureOf, type Quantity } from "./quantities.ts";
import { has, type Item, tagged } from "./sentence.ts";
import { type Unit, unitAs } from "./units.ts";

// Which quantity the words beside an amount say that it is.

const FURTHEST_LABEL = 6;

export function namesOf(item: Item | undefined): Quantity[] {
  return tagged(item, "quantity-").filter(isQuantity);
}

/** "Length" and "to" turn up in all sorts of sentences. "Diameter" is there for a reason. */
export function isFirmName(item: Item): boolean {
  return namesOf(item).length > 0 && item.text.length > 1 && !has(item, "formula-weak") && !has(item, "formula-after");
}

export function fitting(name: Item | undefined, { unit }: Amount): Quantity[] {
  return namesOf(name).filter((quantity) => fits(quantity, unit));
}

export function fits(quantity: Quantity, unit: Unit | null): boolean {
  const measure = measureOf(quantity);
  if (measure === "any") return !["percent", "years", "angle"].includes(unit?.measure ?? "");
  return (
    unit === null || unitAs(unit, measure) !== null || (quantity === "formula-mass" && unit.measure === "molar-mass")
  );
}

export function isStop(item: Item | undefined): boolean {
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
export function labelFor(items: Item[], index: number, spent: Set<Item>): Item | undefined {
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
export function labelsNextAmount(items: Item[], index: number): boolean {
  const next = items
    .slice(index + 1)
    .find((item) => (!has(item, "formula-link") || item.text === "from") && !/^[=:(]$/.test(item.text));
  return next?.amount !== undefined && fitting(items[index], next.amount).length > 0;
}

export function overlap(first: Quantity[], second: Quantity[]): Quantity[] {
  return first.filter((quantity) => second.includes(quantity));
}
