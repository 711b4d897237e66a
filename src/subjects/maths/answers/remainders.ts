import type Fraction from "fraction.js";
import { REMAINDER } from "./answer.ts";
import type { Numeral } from "./numeral.ts";
import type { Passage, Span } from "./passage.ts";
import { phrasesHeard } from "./phrases.ts";

/** "3 remainder 2", in whichever order it was said. */
export interface Quotient extends Span {
  whole: Numeral;
  left: Numeral;
}

const LEFT_OVER = phrasesHeard("heard-marking-left-over");
const LINKS = phrasesHeard("heard-marking-after-remainder", "=", ":", ".");
const FURTHEST_APART = 6;

/** The last quotient with a remainder in a claim. */
export function quotientIn(claim: Passage, problem: Passage): Quotient | null {
  const { tokens } = claim;
  const numerals = claim.numerals.filter(({ form }) => form === "whole");
  const followsItsName = ({ start }: Numeral): boolean =>
    REMAINDER.before(tokens, start - LINKS.before(tokens, start)) > 0;
  const left = numerals.findLast(followsItsName) ?? numerals.findLast(({ end }) => LEFT_OVER.from(tokens, end));
  if (!left) return null;
  const place = numerals.indexOf(left);
  const [earlier, later] = [numerals[place - 1], numerals[place + 1]];
  if (earlier && left.start - earlier.end <= FURTHEST_APART)
    return { whole: earlier, left, start: earlier.start, end: left.end };
  const isSaidAfter = later && later.start - left.end <= FURTHEST_APART && !problem.has(later.value);
  return isSaidAfter ? { whole: later, left, start: left.start, end: later.end } : null;
}

/** Whether one of the problem's numbers, as the divisor, turns this quotient into the exact answer. */
export function comesTo({ whole, left }: Quotient, exact: Fraction, problem: Passage): boolean {
  const divisors = problem.numerals.map(({ value, terms }) => terms?.[1] ?? value);
  return divisors.some((divisor) => left.value.lt(divisor) && whole.value.add(left.value.div(divisor)).equals(exact));
}
