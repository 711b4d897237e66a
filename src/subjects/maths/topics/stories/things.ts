import Fraction from "fraction.js";
import { areAlike, unitNamed } from "../../units.ts";
import { MONEY } from "./facts.ts";
import type { Lexicon } from "./lexicon.ts";
import { given, type Operation, operation, type Term } from "./terms.ts";

// What is counted or measured, and what everyone knows about it.

const DAY = 86_400;
const SHORTEST_HEAD = 3;

export function isMeasure(thing: string | null): boolean {
  return thing === MONEY || (thing !== null && unitNamed(thing)?.symbol === thing);
}

/** What "how long" or "how heavy" can be answered in. */
export function isSize(thing: string, { sizes }: Lexicon): boolean {
  return thing !== MONEY && (isMeasure(thing) || sizes.has(thing));
}

export function isTime(thing: string | null): boolean {
  return ["time", "months"].includes(unitNamed(thing ?? "")?.measures ?? "");
}

/** Boys are children, and so are pupils. Children are not always boys. */
export function isKindOf(thing: string | null, wider: string | null, { kinds, hasCompounds }: Lexicon): boolean {
  if (thing === null || wider === null) return false;
  if (hasCompounds && wider.length >= SHORTEST_HEAD && thing.endsWith(wider)) return true;
  return thing === wider || kinds.some(([kind, ...members]) => kind === wider && members.includes(thing));
}

export function isPerson(thing: string | null, { kinds }: Lexicon): boolean {
  return kinds[0]?.includes(thing ?? "") ?? false;
}

/** The same amount in another unit. Days never become hours, since a story's day is seldom 24 of them. */
export function converted(term: Term, from: string | null, to: string | null): Operation | null {
  const [old, unit] = [unitNamed(from ?? ""), unitNamed(to ?? "")];
  if (!old || !unit || old === unit || !areAlike(old, unit)) return null;
  if (old.measures === "time" && old.size >= DAY !== unit.size >= DAY) return null;
  const ratio = new Fraction(Math.max(old.size, unit.size), Math.min(old.size, unit.size));
  return { ...operation(old.size > unit.size ? "multiply" : "divide", term, given(ratio), unit), purpose: "convert" };
}

/** A dog has 4 legs. */
export function knownRate(thing: string, per: string | null, { knowledge }: Lexicon): Term | null {
  const [count] = knowledge.find(([, part, ...wholes]) => part === thing && wholes.includes(per ?? "")) ?? [];
  return count === undefined ? null : given(Number(count));
}
