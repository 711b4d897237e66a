import type { Precision } from "./amount.ts";
import { has, type Item, Vocabulary } from "./sentence.ts";

const NEAREST = { whole: 0, tenth: 1, hundredth: 2 };
const AMOUNTS = new Vocabulary([]);

/** What a vocabulary needs for `withoutDirections` to find them. */
export const DIRECTION_TAGS = [
  ...["places", "figures", "nearest", "in-pi"].map((word) => `formula-${word}`),
  ...Object.keys(NEAREST).map((place) => `nearest-${place}`),
];

/** Takes out "to 2 decimal places" and "use π = 3.14", whose numbers are no givens. */
export function withoutDirections(all: Item[]): { items: Item[]; precision: Precision | null; pi: number | null } {
  const items: Item[] = [];
  let precision: Precision | null = null;
  let pi: number | null = null;
  const namesPi = all.some(({ text }) => /^(?:π|pi|use|using)$/.test(text));
  for (const [index, item] of all.entries()) {
    const kind = (["places", "figures"] as const).find((one) => has(item, `formula-${one}`));
    const count = kind && countIn(items.at(-1));
    if (kind && count !== undefined) {
      precision = { kind, count };
      items.pop();
    } else if (has(all[index - 1], "formula-nearest") && !item.amount) {
      const place = Object.entries(NEAREST).find(([name]) => has(item, `nearest-${name}`));
      if (place || item.unit) precision = { kind: "places", count: place?.[1] ?? 0 };
      else items.push({ ...item, tags: ["formula-doubt"] });
      if (item.unit && !place) items.push({ text: "", tags: ["formula-in-unit"] }, item);
    } else if (has(item, "formula-in-pi")) precision = { kind: "pi" };
    else if (namesPi && isAboutPi(item)) pi = item.amount?.value ?? null;
    else items.push(item);
  }
  return { items, precision, pi };
}

function isAboutPi({ amount }: Item): boolean {
  return !!amount && !amount.unit && Math.abs(amount.value - Math.PI) < 0.01;
}

/** A number in words is read only before a unit, so it is lent one. */
function countIn(item: Item | undefined): number | undefined {
  const [spelt] = item && !item.amount ? AMOUNTS.read(`${item.text} m`) : [item];
  const count = spelt?.amount?.value;
  return count !== undefined && Number.isInteger(count) && count <= 6 ? count : undefined;
}
