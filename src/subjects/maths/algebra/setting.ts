import type { Dice } from "../../dice.ts";
import { bounded } from "./engine/effort.ts";
import { tidied } from "./engine/tidy.ts";
import { type Equation, gapOf, substituted, sum, whole } from "./engine/tree.ts";
import { writtenEquation } from "./engine/write.ts";

// Pieces for writing practice questions.

/** From `least` to `most` in size, and as often negative as not. */
export function signed(dice: Dice, least: number, most: number): number {
  return dice.between(least, most) * dice.pick([1, -1]);
}

/** `terms([3, "x"], [-1, "y"], 2)` is "3x - y + 2". */
export function terms(...parts: (number | [coefficient: number, letters: string])[]): string {
  const pieces = parts.flatMap((part) => {
    const [coefficient, letters] = typeof part === "number" ? [part, ""] : part;
    const size = Math.abs(coefficient) === 1 && letters ? "" : Math.abs(coefficient);
    return coefficient === 0 ? [] : [`${coefficient < 0 ? "-" : "+"} ${size}${letters}`];
  });
  return pieces.join(" ").replace(/^\+ /, "").replace(/^- /, "-") || "0";
}

/** (ax + b)(cx + d), multiplied out. */
export function quadratic(a: number, b: number, c: number, d: number): string {
  return terms([a * c, "x²"], [a * d + b * c, "x"], b * d);
}

/** The same equation with its last number changed, so that these values solve it. */
export function solvedBy({ left, right }: Equation, values: Record<string, number>): string {
  const point = Object.fromEntries(Object.entries(values).map(([name, value]) => [name, whole(value)]));
  const moved = bounded(() => tidied(sum(right, substituted(gapOf({ left, right }), point))));
  return writtenEquation({ left, right: moved ?? right });
}

/** One of the kinds of question that a child of this age has met, from the latest three. */
export function forAge(dice: Dice, age: number, kinds: [from: number, write: () => string][]): string {
  const met = kinds.filter(([from], place) => from <= age || place === 0);
  const oldest = met.at(-3)?.[0] ?? 0;
  return dice.pick(met.filter(([from]) => from >= oldest))[1]();
}
