import type Fraction from "fraction.js";

// All algebra runs inside `bounded`. Work is counted, not timed, so a question gets the same answer on every machine.

const MOST_STEPS = 30_000;
const LARGEST_NUMBER = 10n ** 120n;

/** Too large, or not a kind of algebra that is done here. */
export class Beyond extends Error {}

/** Division by zero, or an even root of a negative number. */
export class Meaningless extends Beyond {}

let stepsLeft: number | null = null;

/** Null if the work is beyond the engine. Work inside other bounded work shares its allowance. */
export function bounded<T>(work: () => T): T | null {
  const isOutermost = stepsLeft === null;
  stepsLeft ??= MOST_STEPS;
  try {
    return work();
  } catch (error) {
    if (error instanceof Beyond) return null;
    throw error;
  } finally {
    if (isOutermost) stepsLeft = null;
  }
}

/** One step is about the cost of multiplying two terms. */
export function spend(steps: number): void {
  if (stepsLeft === null) throw new Error("Algebra must run inside bounded().");
  stepsLeft -= steps;
  if (stepsLeft < 0) throw new Beyond();
}

export function sized(value: Fraction): Fraction {
  return value.n > LARGEST_NUMBER || value.d > LARGEST_NUMBER ? beyond() : value;
}

export function beyond(): never {
  throw new Beyond();
}
