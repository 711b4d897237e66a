import Fraction from "fraction.js";
import { beyond } from "./effort.ts";
import { possibleFactors } from "./kronecker.ts";
import {
  basesOf,
  coefficientOf,
  commonFactorOf,
  constant,
  degreeIn,
  exactlyDivided,
  indexOf,
  isOrdinary,
  isSame,
  minus,
  overTerm,
  type Polynomial,
  plus,
  raised,
  reciprocal,
  scaled,
  type Term,
  termRoot,
  termTimes,
  times,
  variable,
} from "./polynomial.ts";

export interface Factors {
  outside: Term;
  /** None can be factorised further. Each has whole coefficients and a positive first term; a repeat is listed again. */
  brackets: Polynomial[];
}

/** Complete, or else beyond the engine: a bracket is never left whole for want of a method. */
export function factorsOf(polynomial: Polynomial): Factors {
  const outside = commonFactorOf(polynomial);
  const rest = overTerm(polynomial, outside);
  if (!isOrdinary(rest)) beyond();
  return { outside, brackets: rest.length > 1 ? bracketsOf(rest).sort(simplestFirst) : [] };
}

function simplestFirst(a: Polynomial, b: Polynomial): number {
  const measures = (bracket: Polynomial): number[] => [
    Math.max(...basesOf(bracket).map((name) => degreeIn(bracket, name))),
    -(bracket[0]?.coefficient.valueOf() ?? 0),
    bracket.at(-1)?.coefficient.lt(0) ? 1 : 0,
    bracket.at(-1)?.coefficient.abs().valueOf() ?? 0,
  ];
  const others = measures(b);
  const gaps = measures(a).map((measure, index) => measure - (others[index] ?? 0));
  return gaps.find((gap) => gap !== 0) ?? 0;
}

function bracketsOf(polynomial: Polynomial): Polynomial[] {
  for (const candidate of candidatesFor(polynomial)) {
    const factor = overTerm(candidate, commonFactorOf(candidate));
    const other = exactlyDivided(polynomial, factor);
    if (other && other.length > 1 && factor.length > 1) return [...bracketsOf(factor), ...bracketsOf(other)];
  }
  return [polynomial];
}

/** If the polynomial has any factor, one of these is a factor. */
function* candidatesFor(polynomial: Polynomial): Generator<Polynomial> {
  const letters = basesOf(polynomial);
  // Grouping: a factor without some letter divides whatever multiplies each power of that letter.
  for (const name of letters) yield* factorsOf(coefficientOf(polynomial, name, 0)).brackets;
  if (letters.some((name) => degreeIn(polynomial, name) === 1)) return;
  const squared = letters.find((name) => degreeIn(polynomial, name) === 2);
  yield* squared ? byFormula(polynomial, squared) : asOneLetter(polynomial);
}

export function quadraticIn(
  polynomial: Polynomial,
  name: string,
): { a: Polynomial; b: Polynomial; c: Polynomial; discriminant: Polynomial } {
  const [c = [], b = [], a = []] = [0, 1, 2].map((index) => coefficientOf(polynomial, name, index));
  return { a, b, c, discriminant: minus(times(b, b), scaled(times(a, c), 4)) };
}

function byFormula(polynomial: Polynomial, name: string): Polynomial[] {
  const { a, b, discriminant } = quadraticIn(polynomial, name);
  const root = squareRootOf(discriminant);
  return root ? factorsOf(plus(times(constant(2), a, variable(name)), b, root)).brackets : [];
}

/** Term by term, like long division. Null unless it is a perfect square. */
function squareRootOf(square: Polynomial): Polynomial | null {
  const [first] = square;
  if (!first) return [];
  if (first.coefficient.s < 0) return null;
  const leading = termRoot(first, 2n);
  for (let root: Polynomial = [leading]; isOrdinary(root); ) {
    const [left] = minus(square, times(root, root));
    if (!left) return root;
    root = plus(root, scaled(overTerm([left], leading), 0.5));
  }
  return null;
}

/** x³ − 8y³ is a cubic in x/y, and x³y³ + 1 is one in xy. */
function* asOneLetter(polynomial: Polynomial): Generator<Polynomial> {
  const bare = ({ powers }: Term): Term => ({ coefficient: new Fraction(1), powers });
  const inverse = reciprocal(bare(polynomial.at(-1) ?? beyond()));
  const terms = polynomial.map((term) => termTimes(term, inverse));
  const highest = bare(terms[0] ?? beyond());
  const degree = Object.values(highest.powers).reduce((common, index) => common.gcd(index), new Fraction(0));
  const unit = termRoot(highest, degree.n);
  const [name = ""] = Object.keys(unit.powers);
  const coefficients = Array.from({ length: degree.valueOf() + 1 }, () => 0n);
  for (const term of terms) {
    const index = indexOf(term, name).div(indexOf(unit, name)).valueOf();
    if (!(index in coefficients) || !isSame([bare(term)], raised([unit], index))) beyond();
    coefficients[index] = term.coefficient.s * term.coefficient.n;
  }
  for (const factor of possibleFactors(coefficients))
    yield plus(...factor.map((coefficient, index) => times(constant(coefficient), raised([unit], index))));
}
