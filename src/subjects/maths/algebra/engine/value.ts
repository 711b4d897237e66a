import Fraction from "fraction.js";
import { Beyond, beyond, bounded, Meaningless, spend } from "./effort.ts";
import { factorsOf } from "./factors.ts";
import {
  basesOf,
  commonFactorOf,
  constant,
  exactlyDivided,
  indexOf,
  isPrimeBase,
  isSame,
  numberIn,
  ONE,
  overTerm,
  type Polynomial,
  plus,
  raised,
  scaled,
  type Term,
  termOf,
  termRoot,
  times,
  variable,
} from "./polynomial.ts";
import { hasLetters, lettersOf, PI, type Tree } from "./tree.ts";

/** An exact value. It is in lowest terms only after `inLowestTerms`. */
export interface Ratio {
  top: Polynomial;
  bottom: Polynomial;
}

const HIGHEST_POWER = 400n;
const SAMPLES = [0.37, 1.61, 2.9, 7.3, 23.7, 5, 12, 0.83];
const FEWEST_SAMPLES = 2;
const TOLERANCE = 1e-11;

export function over(top: Polynomial, bottom: Polynomial = ONE): Ratio {
  const [first, second] = bottom;
  if (!first) throw new Meaningless();
  return second ? { top, bottom } : { top: overTerm(top, first), bottom: ONE };
}

export function ratioOf(tree: Tree): Ratio {
  spend(1);
  switch (tree.kind) {
    case "number":
      return { top: constant(tree.value), bottom: ONE };
    case "letter":
      return { top: variable(tree.name), bottom: ONE };
    case "negative": {
      const { top, bottom } = ratioOf(tree.inner);
      return { top: scaled(top, -1), bottom };
    }
    case "sum":
      return tree.terms.map(ratioOf).reduce(added);
    case "product":
      return tree.factors.map(ratioOf).reduce((a, b) => over(times(a.top, b.top), times(a.bottom, b.bottom)));
    case "quotient": {
      const [a, b] = [ratioOf(tree.top), ratioOf(tree.bottom)];
      return over(times(a.top, b.bottom), times(a.bottom, b.top));
    }
    case "power":
      return toPower(ratioOf(tree.base), numberOf(tree.exponent));
    case "root":
      return toPower(ratioOf(tree.inner), new Fraction(1, tree.index));
    case "absolute": {
      const { top, bottom } = hasLetters(tree.inner) ? beyond() : ratioOf(tree.inner);
      return { top: scaled(top, estimateOf(tree.inner) < 0 ? -1 : 1), bottom };
    }
  }
}

function added(a: Ratio, b: Ratio): Ratio {
  if (a.bottom === b.bottom || isSame(a.bottom, b.bottom)) return { top: plus(a.top, b.top), bottom: a.bottom };
  return over(plus(times(a.top, b.bottom), times(b.top, a.bottom)), times(a.bottom, b.bottom));
}

function toPower({ top, bottom }: Ratio, index: Fraction): Ratio {
  if (index.n > HIGHEST_POWER || index.d > HIGHEST_POWER) beyond();
  if (index.n === 0n && top.length === 0) throw new Meaningless();
  const part = (polynomial: Polynomial): Polynomial => {
    if (index.d === 1n) return raised(polynomial, Number(index.n));
    const roots = polynomial.length > 1 ? beyond() : polynomial.map((term) => termRoot(term, index.d));
    return raised(roots, Number(index.n));
  };
  return index.s < 0 ? over(part(bottom), part(top)) : over(part(top), part(bottom));
}

/** For a value with no sum left in its bottom. */
export function polynomialOf(tree: Tree): Polynomial {
  const value = ratioOf(tree);
  if (value.bottom.length === 1) return value.top;
  const { top, bottom } = inLowestTerms(value);
  return bottom.length === 1 ? over(top, bottom).top : beyond();
}

export function numberOf(tree: Tree): Fraction {
  return numberIn(polynomialOf(tree)) ?? beyond();
}

/** Whole coefficients, no negative index, no common factor, and no surd in the bottom, whose first term is positive. */
export function inLowestTerms(value: Ratio): Ratio {
  let { top, bottom } = rationalised(value);
  if (top.length === 0) return { top, bottom: ONE };
  const { outside, brackets } = factorsOf(bottom);
  top = overTerm(top, outside);
  const cleared = [denominatorOf(top)];
  top = times(top, cleared);
  bottom = cleared;
  for (const bracket of brackets) {
    const cancelled = exactlyDivided(top, bracket);
    if (cancelled) top = cancelled;
    else bottom = times(bottom, bracket);
  }
  return { top, bottom };
}

/** The least term that clears every fraction and negative index. */
export function denominatorOf(polynomial: Polynomial): Term {
  const { coefficient, powers } = commonFactorOf(polynomial);
  const negatives = Object.entries(powers).filter(([, index]) => index.s < 0);
  return termOf(
    new Fraction(coefficient.d),
    negatives.map(([base, index]) => [base, index.floor().neg()]),
  );
}

/** The same sum with the sign of one square root changed. Null if it has no root. */
export function conjugateOf(polynomial: Polynomial): Polynomial | null {
  const base = basesOf(polynomial).find((each) => polynomial.some((term) => indexOf(term, each).d === 2n));
  if (!base) return null;
  return polynomial.map((term) =>
    indexOf(term, base).d === 2n ? { ...term, coefficient: term.coefficient.neg() } : term,
  );
}

function rationalised({ top, bottom }: Ratio): Ratio {
  const conjugate = conjugateOf(bottom);
  if (conjugate) return rationalised(over(times(top, conjugate), times(bottom, conjugate)));
  return basesOf(bottom).some(isPrimeBase) ? beyond() : { top, bottom };
}

/** Exact wherever both have exact values. Those that do not, such as √(a + b) and 2ⁿ, are compared at sample points. */
export function sameValue(a: Tree, b: Tree): boolean {
  const exactly = bounded(() => {
    const [first, second] = [ratioOf(a), ratioOf(b)];
    return isSame(times(first.top, second.bottom), times(second.top, first.bottom));
  });
  if (exactly !== null) return exactly;
  // An allowance that ran out is not a reason to settle for samples.
  spend(SAMPLES.length);
  const letters = lettersOf(a, b);
  const pairs = SAMPLES.map((_, round) => {
    const sample = (place: number): number => (SAMPLES[(round + 3 * place) % SAMPLES.length] ?? 0) + place / 7;
    const point = Object.fromEntries(letters.map((name, place) => [name, sample(place)]));
    return [estimateOf(a, point), estimateOf(b, point)] as const;
  }).filter((pair) => pair.every(Number.isFinite));
  if (pairs.length < FEWEST_SAMPLES) throw new Beyond();
  return pairs.every(([x, y]) => Math.abs(x - y) <= TOLERANCE * Math.max(Math.abs(x), Math.abs(y)));
}

/** In floating point: for putting values in order, never for an answer. */
export function estimateOf(tree: Tree, point: Record<string, number> = {}): number {
  const of = (part: Tree): number => estimateOf(part, point);
  switch (tree.kind) {
    case "number":
      return tree.value.valueOf();
    case "letter":
      return tree.name === PI ? Math.PI : (point[tree.name] ?? Number.NaN);
    case "negative":
      return -of(tree.inner);
    case "absolute":
      return Math.abs(of(tree.inner));
    case "sum":
      return tree.terms.reduce((total, term) => total + of(term), 0);
    case "product":
      return tree.factors.reduce((total, factor) => total * of(factor), 1);
    case "quotient":
      return of(tree.top) / of(tree.bottom);
    case "power":
      return of(tree.base) ** of(tree.exponent);
    case "root": {
      const inner = of(tree.inner);
      return inner < 0 && tree.index % 2 === 1 ? -((-inner) ** (1 / tree.index)) : inner ** (1 / tree.index);
    }
  }
}
