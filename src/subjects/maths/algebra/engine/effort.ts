import type Fraction from "fraction.js";

// All algebra runs inside `bounded`. Work is counted, not timed, so a question gets the same answer on every machine.

const MOST_STEPS = 30_000;
const LARGEST_NUMBER = 10n ** 120n;

/** Too large, or not a kind of algebra that is done here. */
export class Beyond extends Error {}

/** Division by zero, or an even root of a negative number. */
export class Meaningless extends Beyond {}

/** Thrown thousands of times while a message is searched, so its stack is taken once. */
const BEYOND = new Beyond();

let spent = 0;
let limit: number | null = null;

/** Null if the work is beyond the engine. Work inside other bounded work also counts against the outer allowance. */
export function bounded<T>(work: () => T, allowance = MOST_STEPS): T | null {
  const outer = limit;
  if (outer === null) spent = 0;
  limit = Math.min(outer ?? Number.POSITIVE_INFINITY, spent + allowance);
  try {
    return work();
  } catch (error) {
    if (error instanceof Beyond) return null;
    throw error;
  } finally {
    limit = outer;
  }
}

/** For a search, whose finding nothing proves nothing if the allowance ran out on the way. */
export function searched<T>(search: () => T, ifCutShort: T): T {
  const result = bounded(() => {
    const found = search();
    spend(0);
    return { found };
  });
  return result ? result.found : ifCutShort;
}

/** One step is about the cost of multiplying two terms. */
export function spend(steps: number): void {
  if (limit === null) throw new Error("Algebra must run inside bounded().");
  spent += steps;
  if (spent > limit) throw BEYOND;
}

export function sized(value: Fraction): Fraction {
  return value.n > LARGEST_NUMBER || value.d > LARGEST_NUMBER ? beyond() : value;
}

export function beyond(): never {
  throw BEYOND;
}
