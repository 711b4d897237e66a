import { bounded } from "../algebra/engine/effort.ts";
import { parseStatement } from "../algebra/engine/parse.ts";
import { gapOf, negative, type Tree } from "../algebra/engine/tree.ts";
import { sameValue } from "../algebra/engine/value.ts";
import { type Expression, parseExpression, partsOf } from "../expression.ts";
import type { Formula } from "./formulas.ts";

export interface Statement {
  sides: Formula[];
  signs: string[];
}

const MIRRORED = new Map([
  ["<", ">"],
  [">", "<"],
  ["≤", "≥"],
  ["≥", "≤"],
]);
const SQUARED_BRACKET = /(\([^()]*\))\^2/g;

const trees = new WeakMap<Formula, Tree | null>();

/** Whether two expressions are always equal; null when that cannot be worked out. */
export function equivalent(a: Formula, b: Formula): boolean | null {
  if (a.text === b.text) return true;
  if (a.value && b.value && !/[a-z]/.test(a.text + b.text)) return a.value.equals(b.value);
  const [first, second] = [treeOf(a), treeOf(b)];
  return first && second && bounded(() => sameValue(first, second));
}

/** The same equation or inequality, read from either end. */
export function sameStatement(a: Statement, b: Statement): boolean | null {
  if (a.sides.length !== b.sides.length) return false;
  const mirror = { sides: b.sides.toReversed(), signs: b.signs.toReversed().map((sign) => MIRRORED.get(sign) ?? sign) };
  const results = [b, mirror].map((other) => {
    if (other.signs.join() !== a.signs.join()) return false;
    const sides = a.sides.map((side, index) => equivalent(side, other.sides[index] ?? side));
    return sides.includes(false) ? false : sides.includes(null) ? null : true;
  });
  return results.includes(true) || (results.includes(null) ? null : false);
}

/** An equation with its terms moved across: "x + y = 5" and "y = 5 - x". */
export function isRearrangement(a: Statement, b: Statement): boolean {
  const [first, second] = [a, b].map(({ sides, signs }) => {
    const [left, right] = sides.map(treeOf);
    return signs.join() === "=" && left && right ? gapOf({ left, right }) : null;
  });
  if (!first || !second) return false;
  return bounded(() => sameValue(first, second) || sameValue(first, negative(second))) ?? false;
}

/** Built of the same numbers and letters, in any order: 12 + 3x is like 3x + 12, and 3(x + 4) is not. */
export function looksAlike(a: Formula, b: Formula): boolean {
  return ingredients(a) === ingredients(b);
}

/** No brackets left, and no more terms than `model` has. */
export function isAsTidyAs(formula: Formula, model: Formula): boolean {
  const signs = ({ text }: Formula): number => text.match(/(?<!^|\^)[-+×÷(]/g)?.length ?? 0;
  return signs(formula) <= signs(model);
}

/** Only primes, multiplied or raised to a power. */
export function isProductOfPrimes(formula: Formula): boolean {
  const expression = parseExpression(formula.text);
  if (!expression) return false;
  const parts = partsOf(expression);
  const exponents = new Set<Expression>(parts.flatMap((part) => (part.kind === "power" ? [part.right] : [])));
  return parts.every((part) => {
    if (part.kind !== "number") return ["multiply", "power", "brackets"].includes(part.kind);
    return exponents.has(part) || isPrime(part.value.valueOf());
  });
}

function isPrime(number: number): boolean {
  for (let factor = 2; factor * factor <= number && factor < 1e4; factor++) if (number % factor === 0) return false;
  return number > 1;
}

function treeOf(formula: Formula): Tree | null {
  if (!trees.has(formula)) trees.set(formula, parseStatement(formula.text, "literal")?.sides[0] ?? null);
  return trees.get(formula) ?? null;
}

function ingredients({ text }: Formula): string {
  const parts = text.replace(SQUARED_BRACKET, "$1$1").match(/\d+|[a-zπ√]/g) ?? [];
  return parts
    .filter((part) => part !== "1")
    .sort()
    .join();
}
