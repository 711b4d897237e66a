import Fraction from "fraction.js";
import { type Expression, type Operation, partsOf } from "../expression.ts";
import { isPlainValue } from "../numbers.ts";
import { valueAt } from "./values.ts";

// Building expressions and taking them apart.

export type Written = Expression & { kind: "fraction" };

export function number(value: number): Expression {
  // Only the text is ever read. A rule may well give a value that no fraction has.
  return { kind: "number", value: new Fraction(Number.isSafeInteger(value) ? value : 0), text: String(value) };
}

function joining(kind: Operation["kind"]): (left: Expression | number, right: Expression | number) => Expression {
  const built = (part: Expression | number): Expression => (typeof part === "number" ? number(part) : part);
  return (left, right) => ({ kind, left: built(left), right: built(right) });
}

export const plus = joining("add");
export const minus = joining("subtract");
export const times = joining("multiply");
export const over = joining("divide");
export const toThe = joining("power");

export function negated(inner: Expression): Expression {
  return inner.kind === "negative" ? inner.inner : { kind: "negative", inner };
}

export function sumOf(terms: Expression[]): Expression {
  return terms.length > 0 ? terms.reduce(plus) : number(0);
}

export function bare(expression: Expression): Expression {
  return expression.kind === "brackets" ? bare(expression.inner) : expression;
}

/** What is added up, each with its sign. A bracket is one term. */
export function termsOf(expression: Expression): Expression[] {
  if (expression.kind === "add") return [...termsOf(expression.left), expression.right];
  if (expression.kind === "subtract") return [...termsOf(expression.left), negated(expression.right)];
  return [expression];
}

/** What a running chain may carry on from: the 140 of 140 + 21. */
export function headsOf(expression: Expression): Expression[] {
  return "left" in expression ? [expression.left, ...headsOf(expression.left)] : [];
}

/** The numbers in it, as they are written: 3/4 and 15% are one each, and signs are left off. */
export function numbersIn(expression: Expression): number[] {
  if (expression.kind === "letter") return [];
  if (expression.kind === "negative" || expression.kind === "brackets") return numbersIn(expression.inner);
  if (isPlainValue(expression)) return [valueAt(expression)];
  if ("inner" in expression) return numbersIn(expression.inner);
  return "left" in expression ? [...numbersIn(expression.left), ...numbersIn(expression.right)] : [];
}

export function fractionsIn(expression: Expression): Written[] {
  return partsOf(expression).filter((part) => part.kind === "fraction");
}

/** 346 as 300, 40 and 6. Empty for what is not a short positive decimal. */
export function placeParts(value: number): number[] {
  const [, whole, decimals = ""] = /^(\d{1,7})(?:\.(\d{1,4}))?$/.exec(String(value)) ?? [];
  if (!whole) return [];
  const parts = [...(whole + decimals)].map((digit, index) => Number(`${digit}e${whole.length - index - 1}`));
  return parts.filter((part) => part > 0);
}
