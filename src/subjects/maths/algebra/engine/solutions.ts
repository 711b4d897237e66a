import { beyond, Meaningless } from "./effort.ts";
import { factorsOf, quadraticIn } from "./factors.ts";
import {
  basesOf,
  coefficientOf,
  degreeIn,
  indexOf,
  minus,
  numberIn,
  type Polynomial,
  plus,
  raised,
  scaled,
  times,
  variable,
} from "./polynomial.ts";
import { polynomialTree, ratioTree } from "./tidy.ts";
import {
  bottomsOf,
  type Equation,
  gapOf,
  hasLetters,
  letter,
  lettersOf,
  negative,
  partsOf,
  power,
  quotient,
  replaced,
  root,
  substituted,
  sum,
  type Tree,
  whole,
} from "./tree.ts";
import { denominatorOf, estimateOf, numberOf, over, polynomialOf, ratioOf } from "./value.ts";
import { written } from "./write.ts";

/** Real solutions, smallest first. */
export type Solutions = Tree[] | "all";

/** Linear, polynomial, rational, radical and absolute-value equations in one letter. */
export function solutionsOf(equation: Equation, name: string): Solutions {
  const gap = gapOf(equation);
  const candidates = candidatesOf(equation, name);
  if (candidates !== "all") return candidates.filter((value) => isZero(substituted(gap, { [name]: value })));
  return isDefinedEverywhere(gap, name) ? "all" : beyond();
}

/** Every solution, and any false ones that clearing fractions and roots brings in. */
export function candidatesOf(equation: Equation, name: string): Solutions {
  const polynomial = clearedOf(equation, name);
  if (polynomial.length === 0) return "all";
  if (degreeIn(polynomial, name) === 0) return [];
  if (degreeIn(polynomial, name) === 1) return [linearRootOf(polynomial, name)];
  const { outside, brackets } = factorsOf(polynomial);
  const roots = [...(outside.powers[name] ? [whole(0)] : []), ...brackets.flatMap((each) => rootsOf(each, name))];
  const distinct = new Map(roots.map((value) => [written(value), value]));
  return [...distinct.values()].sort((a, b) => estimateOf(a) - estimateOf(b));
}

export function linearRootOf(polynomial: Polynomial, name: string): Tree {
  return ratioTree(over(scaled(coefficientOf(polynomial, name, 0), -1), coefficientOf(polynomial, name, 1)));
}

function rootsOf(bracket: Polynomial, name: string): Tree[] {
  const degree = degreeIn(bracket, name);
  if (degree === 1) return [linearRootOf(bracket, name)];
  if (degree === 2) {
    const { a, b, discriminant } = quadraticIn(bracket, name);
    if ((numberIn(discriminant) ?? beyond()).lt(0)) return [];
    const surd = root(polynomialTree(discriminant));
    const tops = [surd, negative(surd)].map((signed) => sum(polynomialTree(scaled(b, -1)), signed));
    return tops.map((top) => ratioTree(ratioOf(quotient(top, polynomialTree(scaled(a, 2))))));
  }
  if (bracket.length > 2 || basesOf(bracket).length > 1) return beyond();
  const value = ratioTree(over(scaled(coefficientOf(bracket, name, 0), -1), coefficientOf(bracket, name, degree)));
  if (degree % 2 === 0 && estimateOf(value) < 0) return [];
  const principal = ratioTree(ratioOf(root(value, degree)));
  return degree % 2 === 0 ? [negative(principal), principal] : [principal];
}

/** False where it has no meaning. */
export function isZero(tree: Tree): boolean {
  try {
    return ratioOf(tree).top.length === 0;
  } catch (error) {
    if (error instanceof Meaningless) return false;
    throw error;
  }
}

export function isDefinedEverywhere(tree: Tree, name: string): boolean {
  const isPlainPower = (exponent: Tree): boolean => exponent.kind === "number" && exponent.value.mod(1).equals(0);
  const risky = partsOf(tree).flatMap((part): Tree[] => {
    if (part.kind === "power") return isPlainPower(part.exponent) ? [] : [part];
    return part.kind === "root" ? [part] : [];
  });
  return !lettersOf(...risky, ...bottomsOf(tree)).includes(name);
}

/** A stand-in for a root or an absolute value: its `degree`th power is `radicand`. */
interface Radical {
  symbol: string;
  degree: number;
  radicand: Polynomial;
}

/** A polynomial that is zero wherever the equation holds, with the letter in no bottom and under no root. */
export function clearedOf(equation: Equation, name: string): Polynomial {
  const radicals = new Map<string, Radical>();
  const standIn = (inner: Tree, degree: number): Tree => {
    const key = `${degree}:${written(inner)}`;
    const radicand = polynomialOf(withoutRadicals(inner));
    const radical = radicals.get(key) ?? { symbol: `_${radicals.size}`, degree, radicand };
    radicals.set(key, radical);
    return letter(radical.symbol);
  };
  const withoutRadicals = (tree: Tree): Tree =>
    replaced(tree, (part) => {
      if (!lettersOf(part).includes(name)) return part;
      if (part.kind === "root") return standIn(part.inner, part.index);
      if (part.kind === "absolute") return standIn(power(part.inner, whole(2)), 2);
      if (part.kind !== "power" || hasLetters(part.exponent)) return undefined;
      const { s, n, d } = numberOf(part.exponent);
      return d === 1n ? undefined : power(standIn(part.base, Number(d)), whole(s * n));
    });
  const { top } = ratioOf(withoutRadicals(gapOf(equation)));
  return [...radicals.values()].reduceRight(withoutSymbol, withoutFractions(top));
}

function withoutFractions(polynomial: Polynomial): Polynomial {
  return polynomial.length === 0 ? polynomial : times(polynomial, [denominatorOf(polynomial)]);
}

/** Gets the root alone on one side, and raises both sides to its degree. */
function withoutSymbol(polynomial: Polynomial, { symbol, degree, radicand }: Radical): Polynomial {
  const reduced = plus(
    ...polynomial.map((term) => {
      const wholes = Math.floor(indexOf(term, symbol).valueOf() / degree);
      return times([term], variable(symbol, -wholes * degree), raised(radicand, wholes));
    }),
  );
  const index = degreeIn(reduced, symbol);
  if (index === 0) return withoutFractions(reduced);
  const [alone, other] = [coefficientOf(reduced, symbol, index), coefficientOf(reduced, symbol, 0)];
  if (alone.length + other.length < reduced.length) beyond();
  return withoutFractions(
    minus(times(raised(alone, degree), raised(radicand, index)), raised(scaled(other, -1), degree)),
  );
}

export type Point = Record<string, Tree>;

/** Simultaneous equations, by substitution. At each stage, one of them must be linear in some letter. */
export function pointsOf(gaps: Tree[], names: string[]): Point[] | "many" {
  const polynomials = gaps.map(polynomialOf).filter((polynomial) => polynomial.length > 0);
  if (polynomials.some((polynomial) => numberIn(polynomial))) return [];
  const trees = polynomials.map((polynomial) => polynomialTree(polynomial));
  const [first] = trees;
  if (!first) return names.length > 0 ? "many" : [{}];

  const [name, values] = firstFound(polynomials, names) ?? beyond();
  const points: Point[] = [];
  for (const value of values) {
    const rest = pointsOf(
      trees.map((tree) => substituted(tree, { [name]: value })),
      names.filter((other) => other !== name),
    );
    if (rest === "many") return rest;
    points.push(...rest.map((point) => ({ ...point, [name]: ratioTree(ratioOf(substituted(value, point))) })));
  }
  return points;
}

/** A letter and what it can be, perhaps in terms of the others. */
function firstFound(polynomials: Polynomial[], names: string[]): [string, Tree[]] | null {
  for (const polynomial of polynomials) {
    const tree = polynomialTree(polynomial);
    const linear = names.findLast(
      (name) => degreeIn(polynomial, name) === 1 && numberIn(coefficientOf(polynomial, name, 1)),
    );
    if (linear) return [linear, [linearRootOf(polynomial, linear)]];
    const [only, other] = lettersOf(tree);
    const values = only && !other ? candidatesOf({ left: tree, right: whole(0) }, only) : "all";
    if (only && values !== "all") return [only, values];
  }
  return null;
}
