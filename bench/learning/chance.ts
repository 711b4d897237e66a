/** Quick repeatable chance, from 0 up to 1. */
export type Chance = () => number;

export function chanceFrom(seed: number): Chance {
  const modulus = 2 ** 31 - 1;
  let state = (seed * 2_654_435_761 + 1) % modulus;
  return () => {
    state = (state * 48_271) % modulus;
    return state / modulus;
  };
}

export function between(chance: Chance, least: number, most: number): number {
  return least + chance() * (most - least);
}

export function bellCurve(chance: Chance, spread: number): number {
  return spread * Math.sqrt(-2 * Math.log(chance())) * Math.cos(2 * Math.PI * chance());
}

export function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
