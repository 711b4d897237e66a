import Fraction from "fraction.js";
import { beyond, Meaningless, sized, spend } from "./effort.ts";

/**
 * Each base with its index, which is never 0. A base is a letter, with any rational index, or a prime, with an index
 * between 0 and 1: 3√6/x is 3 with { 2: 1/2, 3: 1/2, x: −1 }. So equal values have equal terms. A letter under a root
 * is taken to be positive, as school books do.
 */
export type Powers = Readonly<Record<string, Fraction>>;

export interface Term {
  coefficient: Fraction;
  powers: Powers;
}

/** Unlike terms, none of them zero, the highest power of the first letter first. */
export type Polynomial = readonly Term[];

const MOST_TERMS = 120;
const HIGHEST_INDEX = 400;
const NOUGHT = new Fraction(0);

export const ONE = constant(1);

export function constant(value: Fraction | number | bigint): Polynomial {
  const coefficient = new Fraction(value);
  return coefficient.n === 0n ? [] : [{ coefficient, powers: {} }];
}

export function variable(name: string, index: Fraction | number = 1): Polynomial {
  return [termOf(new Fraction(1), [[name, new Fraction(index)]])];
}

export function isPrimeBase(base: string): boolean {
  return /^\d/.test(base);
}

export function indexOf({ powers }: Term, base: string): Fraction {
  return powers[base] ?? NOUGHT;
}

export function basesOf(polynomial: Polynomial): string[] {
  return [...new Set(polynomial.flatMap(({ powers }) => Object.keys(powers)))].sort();
}

/** The same for like terms. */
export function likenessOf({ powers }: Term): string {
  return Object.entries(powers)
    .map(([base, { s, n, d }]) => `${base}^${s * n}/${d}`)
    .sort()
    .join();
}

/** Indices of the same base are added, and whole powers of primes go into the coefficient. */
export function termOf(number: Fraction, factors: [string, Fraction][]): Term {
  const totals = new Map<string, Fraction>();
  for (const [base, index] of factors) totals.set(base, totals.get(base)?.add(index) ?? index);
  let coefficient = number;
  const powers: Record<string, Fraction> = {};
  for (const [base, total] of totals) {
    if (total.d > HIGHEST_INDEX || total.n > BigInt(HIGHEST_INDEX) * total.d) beyond();
    const index = isPrimeBase(base) ? total.sub(total.floor()) : total;
    if (isPrimeBase(base)) coefficient = sized(coefficient.mul(new Fraction(base).pow(total.floor())));
    if (index.n !== 0n) powers[base] = index;
  }
  return { coefficient: sized(coefficient), powers };
}

export function plus(...polynomials: Polynomial[]): Polynomial {
  const totals = new Map<string, Term>();
  for (const term of polynomials.flat()) {
    spend(1);
    const likeness = likenessOf(term);
    const coefficient = totals.get(likeness)?.coefficient.add(term.coefficient) ?? term.coefficient;
    totals.set(likeness, { coefficient: sized(coefficient), powers: term.powers });
  }
  const terms = [...totals.values()].filter(({ coefficient }) => coefficient.n !== 0n);
  if (terms.length > MOST_TERMS) beyond();
  const letters = basesOf(terms).filter((base) => !isPrimeBase(base));
  return terms.sort((a, b) => {
    const deciding = letters.find((name) => !indexOf(a, name).equals(indexOf(b, name)));
    return deciding ? indexOf(b, deciding).compare(indexOf(a, deciding)) : likenessOf(a).localeCompare(likenessOf(b));
  });
}

export function scaled(polynomial: Polynomial, factor: Fraction | number): Polynomial {
  return times(polynomial, constant(factor));
}

export function minus(a: Polynomial, b: Polynomial): Polynomial {
  return plus(a, scaled(b, -1));
}

export function times(...polynomials: Polynomial[]): Polynomial {
  return polynomials.reduce((a, b) => {
    spend(a.length * b.length);
    return plus(a.flatMap((first) => b.map((second) => termTimes(first, second))));
  });
}

export function termTimes(a: Term, b: Term): Term {
  return termOf(a.coefficient.mul(b.coefficient), [...Object.entries(a.powers), ...Object.entries(b.powers)]);
}

export function raised(polynomial: Polynomial, index: number): Polynomial {
  if (index < 2) return index === 1 ? polynomial : ONE;
  const half = raised(polynomial, Math.floor(index / 2));
  return index % 2 === 0 ? times(half, half) : times(half, half, polynomial);
}

export function reciprocal({ coefficient, powers }: Term): Term {
  return termOf(
    coefficient.inverse(),
    Object.entries(powers).map(([base, index]) => [base, index.neg()]),
  );
}

export function termRoot({ coefficient, powers }: Term, degree: bigint): Term {
  if (coefficient.s < 0 && degree % 2n === 0n) throw new Meaningless();
  const primes = (number: bigint, sign: number): [string, Fraction][] =>
    primeFactorsOf(number).map((prime) => [String(prime), new Fraction(sign)]);
  const factors = [...primes(coefficient.n, 1), ...primes(coefficient.d, -1), ...Object.entries(powers)];
  return termOf(
    new Fraction(coefficient.s),
    factors.map(([base, index]) => [base, index.div(degree)]),
  );
}

/** Smallest first, with repeats. */
export function primeFactorsOf(number: bigint): bigint[] {
  const primes: bigint[] = [];
  let rest = number;
  for (let trial = 2n; trial * trial <= rest; trial++) {
    spend(0.05);
    for (; rest % trial === 0n; rest /= trial) primes.push(trial);
  }
  return rest > 1n ? [...primes, rest] : primes;
}

export function isSame(a: Polynomial, b: Polynomial): boolean {
  return a.length === b.length && minus(a, b).length === 0;
}

/** Null unless it is a rational number. */
export function numberIn(polynomial: Polynomial): Fraction | null {
  return basesOf(polynomial).length > 0 ? null : (polynomial[0]?.coefficient ?? NOUGHT);
}

export function degreeIn(polynomial: Polynomial, name: string): number {
  return Math.max(0, ...polynomial.map((term) => indexOf(term, name).valueOf()));
}

/** What multiplies this power of the letter. */
export function coefficientOf(polynomial: Polynomial, name: string, index: number): Polynomial {
  const terms = polynomial.filter((term) => indexOf(term, name).equals(index));
  return times(terms, variable(name, -index));
}

/** No roots and no negative indices. */
export function isOrdinary(polynomial: Polynomial): boolean {
  return polynomial.every(({ powers }) => Object.values(powers).every((index) => index.d === 1n && index.s > 0));
}

/** The largest term that leaves whole coefficients and no negative index, with the sign of the first term. */
export function commonFactorOf(polynomial: Polynomial): Term {
  const [first = beyond()] = polynomial;
  const size = polynomial.reduce((common, { coefficient }) => common.gcd(coefficient), NOUGHT);
  const lowest = (base: string): Fraction =>
    polynomial.map((term) => indexOf(term, base)).reduce((a, b) => (a.lt(b) ? a : b));
  return termOf(
    size.mul(first.coefficient.s),
    basesOf(polynomial).map((base) => [base, lowest(base)]),
  );
}

export function overTerm(polynomial: Polynomial, term: Term): Polynomial {
  return times(polynomial, [reciprocal(term)]);
}

/** Long division, for as long as the first term of the divisor goes into the first of what is left. */
export function divided(dividend: Polynomial, divisor: Polynomial): { result: Polynomial; remainder: Polynomial } {
  const inverse = reciprocal(divisor[0] ?? beyond());
  const result: Term[] = [];
  let remainder = dividend;
  while (remainder[0]) {
    const next = termTimes(remainder[0], inverse);
    if (Object.values(next.powers).some((index) => index.s < 0)) break;
    result.push(next);
    remainder = minus(remainder, times([next], divisor));
  }
  return { result: plus(result), remainder };
}

export function exactlyDivided(dividend: Polynomial, divisor: Polynomial): Polynomial | null {
  const { result, remainder } = divided(dividend, divisor);
  return remainder.length === 0 ? result : null;
}
