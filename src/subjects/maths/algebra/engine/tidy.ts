import Fraction from "fraction.js";
import { asNumber, placesOf } from "../../notation.ts";
import { bounded } from "./effort.ts";
import { type Factors, factorsOf } from "./factors.ts";
import { isPrimeBase, isSame, numberIn, type Polynomial, type Term } from "./polynomial.ts";
import { letter, negative, PI, partsOf, power, product, quotient, root, sum, type Tree, whole } from "./tree.ts";
import { inLowestTerms, polynomialOf, type Ratio, ratioOf } from "./value.ts";

// From exact values back to algebra as a book would print it.

export interface Style {
  /** 0.5x, not x/2. */
  inDecimals?: boolean;
  /** x^(1/2), not √x. */
  inIndices?: boolean;
}

const HIGHEST_ROOT_SIGN = 4n;

/** An answer keeps to the notation of its question. */
export function styleOf(...trees: Tree[]): Style {
  const parts = trees.flatMap(partsOf);
  return {
    inDecimals: parts.some((part) => part.kind === "number" && part.text.includes(".")),
    inIndices: !parts.some((part) => part.kind === "root"),
  };
}

export function numberTree(value: Fraction, { inDecimals }: Style = {}): Tree {
  if (value.s < 0) return negative(numberTree(value.neg(), { inDecimals }));
  if (value.d === 1n || (inDecimals && placesOf(value) !== null))
    return { kind: "number", value, text: asNumber(value) };
  return quotient(whole(value.n), whole(value.d));
}

export function termTree({ coefficient, powers }: Term, style: Style = {}): Tree {
  if (coefficient.s < 0) return negative(termTree({ coefficient: coefficient.neg(), powers }, style));
  const size = numberTree(coefficient, style);
  const [top, bottom] = size.kind === "quotient" ? [size.top, size.bottom] : [size, whole(1)];
  const entries = Object.entries(powers).sort(([a], [b]) => Number(b === PI) - Number(a === PI) || a.localeCompare(b));
  const layer = (number: Tree, sign: number): Tree[] => {
    const own = entries.flatMap(([base, index]): [string, Fraction][] =>
      index.mul(sign).gt(0) ? [[base, index.abs()]] : [],
    );
    const isOne = number.kind === "number" && number.value.equals(1);
    return [...(isOne ? [] : [number]), ...factorTrees(own, style)];
  };
  const [above, below] = [layer(top, 1), layer(bottom, -1)];
  return below.length > 0 ? quotient(product(above), product(below)) : product(above);
}

/** Whole powers first, then everything that is left under one root. */
function factorTrees(powers: [string, Fraction][], style: Style): Tree[] {
  const toThe = (base: Tree, index: Fraction): Tree => (index.equals(1) ? base : power(base, numberTree(index)));
  const rooted = powers.filter(([base, index]) => index.d > 1n && (isPrimeBase(base) || !style.inIndices));
  const outside = powers.flatMap((entry) => {
    const index = rooted.includes(entry) ? entry[1].floor() : entry[1];
    return index.n === 0n ? [] : [toThe(letter(entry[0]), index)];
  });
  if (rooted.length === 0) return outside;

  const degree = rooted.reduce((common, [, index]) => common.lcm(index.d), new Fraction(1));
  const inside = rooted.map(([base, index]) => [base, index.mod(1).mul(degree)] as const);
  const number = inside.reduce((all, [base, index]) => (isPrimeBase(base) ? all * BigInt(base) ** index.n : all), 1n);
  const letters = inside.flatMap(([base, index]) => (isPrimeBase(base) ? [] : [toThe(letter(base), index)]));
  const radicand = product(number === 1n ? letters : [whole(number), ...letters]);
  if (degree.n > HIGHEST_ROOT_SIGN) return [...outside, toThe(radicand, degree.inverse())];
  return [...outside, root(radicand, degree.valueOf())];
}

export function polynomialTree(polynomial: Polynomial, style: Style = {}): Tree {
  return sum(...polynomial.map((term) => termTree(term, style)));
}

export function factorsTree({ outside, brackets }: Factors): Tree {
  if (outside.coefficient.s < 0)
    return negative(factorsTree({ outside: { ...outside, coefficient: outside.coefficient.neg() }, brackets }));
  const factors = brackets.flatMap((bracket, place) => {
    if (brackets.findIndex((other) => isSame(other, bracket)) < place) return [];
    const count = brackets.filter((other) => isSame(other, bracket)).length;
    return [count > 1 ? power(polynomialTree(bracket), whole(count)) : polynomialTree(bracket)];
  });
  const front = termTree(outside);
  if (numberIn([outside])?.equals(1)) return product(factors);
  return product([...(front.kind === "product" ? front.factors : [front]), ...factors]);
}

/** One fraction in lowest terms, with its bottom factorised. */
export function ratioTree(value: Ratio, style: Style = {}): Tree {
  const { top, bottom } = inLowestTerms(value);
  if (numberIn(bottom)?.equals(1)) return polynomialTree(top, style);
  const [single, second] = top;
  const below = factorsTree(factorsOf(bottom));
  if (single?.coefficient.lt(0) && !second)
    return negative(quotient(termTree({ ...single, coefficient: single.coefficient.neg() }, style), below));
  return quotient(polynomialTree(top, style), below);
}

/** Multiplied out and collected if it can be, and otherwise one fraction. */
export function tidied(tree: Tree, style: Style = styleOf(tree)): Tree {
  const polynomial = bounded(() => polynomialOf(tree));
  return polynomial ? polynomialTree(polynomial, style) : ratioTree(ratioOf(tree), style);
}
