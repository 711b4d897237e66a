import { bounded } from "./effort.ts";
import { factorsOf } from "./factors.ts";
import { isSame, numberIn, scaled } from "./polynomial.ts";
import { has, isPlainNumber, layersOf, lettersOf, partsOf, product, type Tree, termsOf, unsigned } from "./tree.ts";
import { inLowestTerms, numberOf, polynomialOf, ratioOf } from "./value.ts";

// Whether algebra is finished. These look at how it is written; its value is checked elsewhere.

/** One term with nothing left to multiply, cancel or take out of a root. */
export function isTidyTerm(tree: Tree): boolean {
  const { above, below } = layersOf(tree);
  const numbersIn = (layer: Tree[]) =>
    layer.flatMap((part) => (part.kind === "number" && !part.value.equals(1) ? [part.value] : []));
  const [[top, ...moreAbove], [bottom, ...moreBelow]] = [numbersIn(above), numbersIn(below)];
  if (moreAbove.length + moreBelow.length > 0 || (top && bottom && !top.gcd(bottom).equals(1))) return false;
  if (below.some((part) => part.kind === "root")) return false;
  const others = [...above, ...below].filter((part) => part.kind !== "number");
  const names = others.map((part) => (part.kind === "root" ? `√${part.index}` : lettersOf(part).join()));
  return new Set(names).size === names.length && others.every(isTidyFactor);
}

function isTidyFactor(tree: Tree): boolean {
  if (tree.kind === "absolute") return isTidyTerm(tree.inner) && lettersOf(tree).length > 0;
  if (tree.kind === "power")
    return tree.base.kind === "letter" && isPlainNumber(tree.exponent) && !numberOf(tree.exponent).equals(0);
  if (tree.kind !== "root") return tree.kind === "letter";
  const [outside] = isTidyTerm(tree.inner) && !has(tree.inner, "root") ? polynomialOf(tree) : [];
  if (!outside?.coefficient.abs().equals(1) || Object.keys(outside.powers).length === 0) return false;
  return Object.values(outside.powers).every((index) => index.gt(0) && index.lt(1));
}

/** Multiplied out, with like terms collected. */
export function isCollected(tree: Tree): boolean {
  const terms = termsOf(tree);
  return terms.every(isTidyTerm) && terms.length === Math.max(polynomialOf(tree).length, 1);
}

function baseOf(factor: Tree): Tree {
  return factor.kind === "power" && factor.base.kind === "sum" && factor.exponent.kind === "number"
    ? factor.base
    : factor;
}

/** A tidy term times collected brackets. */
function isTidyProduct(factors: Tree[]): boolean {
  const brackets = factors.map(baseOf).filter((base) => base.kind === "sum");
  return brackets.every(isCollected) && isTidyTerm(product(factors.filter((each) => baseOf(each).kind !== "sum")));
}

/** One fraction that does not cancel. Its top and bottom may be factorised or not. */
export function isLowestFraction(tree: Tree): boolean {
  const { above, below } = layersOf(tree);
  const isStacked = [...above, ...below].some((part) => part.kind === "sum" && has(part, "quotient"));
  if (below.length === 0 || isStacked || !isTidyProduct(above) || !isTidyProduct(below)) return false;
  const [bottom, lowest] = [polynomialOf(product(below)), inLowestTerms(ratioOf(tree)).bottom];
  return isSame(bottom, lowest) || isSame(scaled(bottom, -1), lowest);
}

export function isSimplest(tree: Tree): boolean {
  return isCollected(tree) || isLowestFraction(tree);
}

/** No bracket splits further, or has a common factor. With `anyNumbers`, one that is only a number may stay in. */
export function isFactorised(tree: Tree, anyNumbers = false): boolean {
  const { above, below } = layersOf(tree);
  if (!below.every((part) => part.kind === "number")) return false;
  const bases = above.map(baseOf);
  const isPrime = (bracket: Tree): boolean => {
    const { outside, brackets } = factorsOf(polynomialOf(bracket));
    const number = numberIn([outside]);
    return brackets.length === 1 && number !== null && (anyNumbers || number.abs().equals(1));
  };
  return bases.every((base) => (base.kind === "sum" ? isCollected(base) && isPrime(base) : isTidyTerm(base)));
}

/** a(x + p)² + q. */
export function isCompletedSquare(tree: Tree): boolean {
  const isSquare = (term: Tree): boolean => {
    const [square, ...others] = layersOf(term).above.filter((factor) => factor.kind !== "number");
    return others.length === 0 && square?.kind === "power" && square.base.kind === "sum" && isCollected(square.base);
  };
  const [square, ...more] = termsOf(tree).filter((term) => !isPlainNumber(term));
  return square !== undefined && more.length === 0 && termsOf(tree).length <= 2 && isSquare(square);
}

export function hasNegativeIndex(tree: Tree): boolean {
  return partsOf(tree).some((part) => part.kind === "power" && bounded(() => numberOf(part.exponent).lt(0)));
}

/** 3⁸ or 1/7². */
export function isSinglePower(tree: Tree): boolean {
  const { above, below } = layersOf(tree);
  const [only, ...others] = [...above, ...below].filter((part) => !(part.kind === "number" && part.value.equals(1)));
  if (others.length > 0 || only?.kind !== "power") return false;
  return isPlainNumber(only.exponent) && (isPlainNumber(only.base) || unsigned(only.base).kind === "letter");
}
