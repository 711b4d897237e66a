import type { Phrase } from "../../../../domain/words.ts";
import { countOf, decline, type Gist, means } from "../../../cues/gist.ts";
import type { Piece } from "../../../cues/pieces.ts";
import { primeFactorsOf } from "../../numbers.ts";
import { phrase } from "../../teaching.ts";

// "The odd factors of 28", "square numbers between 20 and 70": a set is some properties and some limits.

const HAS_PROPERTY = {
  multiple: (value: number, of: number) => value % of === 0,
  factors: (value: number, of: number) => of % value === 0,
  "square-numbers": (value: number) => Number.isInteger(Math.sqrt(value)),
  "cube-numbers": (value: number) => Math.round(Math.cbrt(value)) ** 3 === value,
  "triangular-numbers": (value: number) => Number.isInteger(Math.sqrt(8 * value + 1)),
  prime: (value: number) => primeFactorsOf(value).length === 1,
  composite: (value: number) => primeFactorsOf(value).length > 1,
  odd: (value: number) => value % 2 === 1,
  even: (value: number) => value % 2 === 0,
};
type PropertyName = keyof typeof HAS_PROPERTY;
export const PROPERTY_NAMES = Object.keys(HAS_PROPERTY) as PropertyName[];
const LARGEST = 10_000;

export interface Property {
  name: PropertyName;
  /** The 6 of "multiples of 6". */
  of: number;
}

export interface NumberSet {
  /** The one that narrows it most comes first. */
  properties: [Property, ...Property[]];
  limits: Limits | null;
}

interface Limits {
  id: "between" | "from-to" | "below" | "above";
  from: number;
  to: number;
}

export function setIn(gist: Gist): NumberSet {
  const [first = decline(), ...others] = PROPERTY_NAMES.flatMap((name) => propertiesIn(gist, name));
  return { properties: [first, ...others], limits: limitsIn(gist) };
}

function propertiesIn(gist: Gist, name: PropertyName): Property[] {
  if (name !== "multiple" && name !== "factors") return gist.has(name) ? [{ name, of: 0 }] : [];
  const divisible = gist.pieces.filter((piece) => name === "multiple" && /^divisible/.test(piece.text));
  const words = [...gist.words(name), ...gist.spend(divisible)];
  const objects = words.flatMap((word) =>
    means(word, "times-table") ? tablesBefore(word, gist) : objectsOf(word, gist),
  );
  return objects.map((of) => ({ name, of }));
}

/** "The 4 times table", "the 4 and 6 times tables". */
function tablesBefore(word: Piece, gist: Gist): number[] {
  const [last = decline(), link, first] = gist.pieces.slice(0, gist.pieces.indexOf(word)).toReversed();
  // "The 4 times table" alone is a wish to practise it.
  if (!gist.has("in")) decline();
  const tables = means(link, "and") && first?.kind === "amount" ? [first, last] : [last];
  return gist.spend(tables).map((each) => countOf(each, 2, LARGEST));
}

/** The numbers straight after "multiples of": "of 6", "of both 3 and 4". */
function objectsOf(word: Piece, gist: Gist): number[] {
  const rest = gist.pieces.slice(gist.pieces.indexOf(word) + 1);
  const at = rest.findIndex(({ kind }) => kind !== "link");
  const [first, link, second] = rest.slice(at);
  if (first?.kind !== "amount" || at > 2) decline();
  const objects = means(link, "and") && second?.kind === "amount" ? [first, second] : [first];
  return gist.spend(objects).map((each) => countOf(each.unit ? null : each, 2, LARGEST));
}

function limitsIn(gist: Gist): Limits | null {
  const straightAfter = (...senses: string[]): number | null => {
    const isAfter = (amount: Piece): boolean => {
      const before = gist.neighbour(amount, -1);
      const word = before && means(before, "than") ? gist.neighbour(before, -1) : before;
      return word !== undefined && means(word, ...senses) && gist.spend([word, before ?? word]).length > 0;
    };
    const amount = gist.left("amount").find(isAfter);
    return amount ? countOf(gist.spend([amount])[0], 0, LARGEST) : null;
  };
  const digits = gist.has("digit") ? countOf(gist.before("digit"), 1, 4) : null;
  if (digits) return { id: "from-to", from: 10 ** (digits - 1), to: 10 ** digits - 1 };
  const between = straightAfter("through");
  if (between !== null) {
    const to = straightAfter("and", "to") ?? decline();
    return { id: gist.has("including") ? "from-to" : "between", from: between, to };
  }
  const [from, to] = [straightAfter("from"), straightAfter("to")];
  if (to !== null) return from !== null || gist.has("up") ? { id: "from-to", from: from ?? 1, to } : decline();
  const [above, below] = [straightAfter("more", "above", "after"), straightAfter("less", "below", "before")];
  if (from !== null) decline();
  if (below !== null) return { id: above === null ? "below" : "between", from: above ?? 0, to: below };
  return above === null ? null : { id: "above", from: above, to: LARGEST };
}

export function isIn({ properties, limits }: NumberSet, value: number): boolean {
  const { id = "above", from = -1, to = Number.POSITIVE_INFINITY } = limits ?? {};
  const isWithin = id === "from-to" ? value >= from && value <= to : value > from && value < to;
  return isWithin && properties.every(({ name, of }) => HAS_PROPERTY[name](value, of));
}

export function isEndless({ properties, limits }: NumberSet): boolean {
  return (!limits || limits.id === "above") && !properties.some(({ name }) => name === "factors");
}

/** Its smallest members, up to this many. */
export function membersOf(set: NumberSet, most: number): number[] {
  const members: number[] = [];
  const last = set.limits?.to ?? LARGEST;
  for (let value = Math.max(1, set.limits?.from ?? 1); value <= last && members.length < most; value++) {
    if (isIn(set, value)) members.push(value);
  }
  return members;
}

export function nameOf({ properties, limits }: NumberSet): Phrase {
  const names = properties.map(({ name, of }) => phrase(`set-${name}`, { of }));
  const kinds = names.reduce((first, second) => phrase("set-both", { first, second }));
  return limits ? phrase(`set-${limits.id}`, { kinds, from: limits.from, to: limits.to }) : kinds;
}
