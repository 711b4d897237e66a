import { spend } from "./effort.ts";
import { primeFactorsOf } from "./polynomial.ts";

// Kronecker's method. A factor's value at a whole number divides the polynomial's, so there are only so many to try.

/** Whole coefficients, the constant first. */
export type Coefficients = bigint[];

/** Every polynomial that might be a factor, lowest degree first. If none is, there is no factor. */
export function* possibleFactors(coefficients: Coefficients): Generator<Coefficients> {
  const degree = coefficients.length - 1;
  const points: bigint[] = [];
  const choices: bigint[][] = [];
  for (let count = 0; count <= degree / 2; count++) {
    const point = BigInt(count % 2 === 0 ? -count / 2 : (count + 1) / 2);
    const value = valueAt(coefficients, point);
    if (value === 0n) return yield [-point, 1n];
    const divisors = divisorsOf(value);
    points.push(point);
    choices.push(count === 0 ? divisors : divisors.flatMap((divisor) => [divisor, -divisor]));
    if (count === 0) continue;
    for (const candidate of through(points, choices, [], [1n])) {
      if (couldDivide(candidate, coefficients)) yield candidate;
    }
  }
}

/** Newton's interpolation, a point at a time. `basis` is zero at every point fitted so far. */
function* through(points: bigint[], choices: bigint[][], fitted: bigint[], basis: bigint[]): Generator<Coefficients> {
  const point = points[fitted.length];
  if (point === undefined) return yield fitted;
  const [reached, stride] = [valueAt(fitted, point), valueAt(basis, point)];
  const nextBasis = [0n, ...basis].map((shifted, index) => shifted - point * (basis[index] ?? 0n));
  for (const value of choices[fitted.length] ?? []) {
    spend(0.1);
    if ((value - reached) % stride !== 0n) continue;
    const next = basis.map((each, index) => (fitted[index] ?? 0n) + (each * (value - reached)) / stride);
    yield* through(points, choices, next, nextBasis);
  }
}

/** A quick test that saves most of the long divisions. */
function couldDivide(candidate: Coefficients, coefficients: Coefficients): boolean {
  const divides = (small = 0n, large = 0n): boolean => small !== 0n && large % small === 0n;
  const far = 1009n;
  return divides(candidate.at(-1), coefficients.at(-1)) && divides(valueAt(candidate, far), valueAt(coefficients, far));
}

function valueAt(coefficients: Coefficients, point: bigint): bigint {
  return coefficients.reduceRight((value, coefficient) => value * point + coefficient, 0n);
}

function divisorsOf(number: bigint): bigint[] {
  const divisors = new Set([1n]);
  for (const prime of primeFactorsOf(number < 0n ? -number : number)) {
    spend(divisors.size / 10);
    for (const divisor of [...divisors]) divisors.add(divisor * prime);
  }
  return [...divisors];
}
