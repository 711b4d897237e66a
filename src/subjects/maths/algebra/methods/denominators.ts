import { commonFactorOf, isOrdinary, ONE, times } from "../engine/polynomial.ts";
import { bottomsOf, product, type Tree } from "../engine/tree.ts";
import { inLowestTerms, over, polynomialOf } from "../engine/value.ts";
import { factorised } from "./factoring.ts";

/** The least that every term's bottom goes into, factorised. */
export function commonDenominatorOf(terms: Tree[]): Tree {
  const bottoms = terms.map((term) => polynomialOf(product(bottomsOf(term))));
  const common = bottoms.reduce((sofar, bottom) => times(sofar, inLowestTerms(over(sofar, bottom)).bottom), ONE);
  return factorised(common);
}

export function isCommonDenominator(reply: Tree, terms: Tree[]): boolean {
  const multiple = polynomialOf(reply);
  if (multiple.length === 0 || !isOrdinary(multiple) || commonFactorOf(multiple).coefficient.d > 1n) return false;
  const { bottom } = inLowestTerms(over(multiple, polynomialOf(commonDenominatorOf(terms))));
  return (
    bottom.length === 1 &&
    bottom.every(({ coefficient, powers }) => coefficient.equals(1) && Object.keys(powers).length === 0)
  );
}
