import Fraction from "fraction.js";
import type { Wording } from "../../../domain/words.ts";
import type { Exercise, Question } from "../../subject.ts";
import { type Expression, valueOf as exactValue, type Operation, parseExpression, partsOf } from "../expression.ts";
import { asFraction, asMixed, asNumber, asStandardForm, placesOf, written } from "../notation.ts";
import { isCounting, isPlainValue, isWhole } from "../numbers.ts";
import { heardPhrases } from "../phrases.ts";
import { notation, oncePerQuestion } from "../teaching.ts";
import { askingFor, type Form, formsAsked, isAboutRemainder } from "./asked-forms.ts";
import { sumInSigns } from "./in-words.ts";

/** Plain numbers to work out, or to write in another form. Each arithmetic topic takes the sums that are its own. */
export interface Sum {
  expression: Expression;
  value: Fraction;
  form: Form | null;
  statement: Wording;
  answer: string;
}

/** A sum with one sign in it. */
export interface OneStep extends Operation {
  a: Fraction;
  b: Fraction;
}

const howManyFit = heardPhrases("heard-how-many-fit");
const CLOCK_TIME = /(?<![\d.])(?:[01]?\d|2[0-3]):[0-5]\d(?!\d)/;
const DATE = /(?<![\d.])(?:\d{1,2}([/-])\d{1,2}\1(?:19|20)\d\d|(?:19|20)\d\d([/-])\d\d\2\d\d)(?!\d)/;
const LEADING_ZERO = /(?<![\d.,]|\d )0\d/;
/** The written methods count in ordinary numbers, which are exact well past this. */
const LARGEST_FOR_WRITTEN_METHODS = 10_000_000;

export const sumIn = oncePerQuestion((question): Sum | null => {
  for (const { form, body } of formsAsked(question.text)) {
    const sum = sumFrom({ text: body, isAsked: true }, form);
    if (sum) return sum;
  }
  const sum = sumFrom(question, null);
  // 4 goes into 30 seven times, and not 7.5.
  const isLeftOver = sum && !isWhole(sum.value) && howManyFit(question.text);
  return (isLeftOver && sumFrom(question, "remainder")) || sum;
});

export function exerciseOn({ statement, answer, form }: Sum, teach: Exercise["teach"]): Exercise {
  // A number that is only to be rewritten is worth the same as its answer, so a hint may not even repeat it.
  return { statement, answer, teach, ...(form && !isAboutRemainder(form) && { hides: [answer] }) };
}

export function has({ expression }: Pick<Sum, "expression">, ...kinds: Expression["kind"][]): boolean {
  return partsOf(expression).some((part) => kinds.includes(part.kind));
}

export function operationsIn({ expression }: Pick<Sum, "expression">): Set<Operation["kind"]> {
  return new Set(partsOf(expression).flatMap((part) => ("left" in part ? [part.kind] : [])));
}

export function oneStepOf({ expression }: Pick<Sum, "expression">): OneStep | null {
  if (!("left" in expression) || !isPlainValue(expression.left) || !isPlainValue(expression.right)) return null;
  const [a, b] = [exactValue(expression.left), exactValue(expression.right)];
  return a && b && { ...expression, a, b };
}

/** The two whole numbers of a sum that a written method can do. */
export function wholeNumbersOf(sum: Sum): [number, number] | null {
  const one = oneStepOf(sum);
  const fits = (value: Fraction): boolean => isWhole(value) && value.lte(LARGEST_FOR_WRITTEN_METHODS);
  return one && fits(one.a) && fits(one.b) ? [one.a.valueOf(), one.b.valueOf()] : null;
}

function sumFrom({ text, isAsked }: Question, form: Form | null): Sum | null {
  const parsed = parseExpression(sumInSigns(text));
  if (!parsed || DATE.test(text) || LEADING_ZERO.test(text)) return null;
  const expression = withDivisions(parsed, isAsked || / \/ /.test(text), form);
  const value = exactValue(expression);
  if (!value || (isPlainValue(expression) && !form) || partsOf(expression).some(addsBarePercent)) return null;
  if (form === "simplest" && expression.kind === "number" && isWhole(value)) return null;
  const mayBeTimeOrRatio = !isAsked || (form && !isAboutRemainder(form)) || (CLOCK_TIME.test(text) && !isWhole(value));
  if (/\d:\d/.test(text) && mayBeTimeOrRatio) return null;
  // In American primary schools, the standard form of 3000 + 400 + 6 is 3406.
  if (form === "standard" && expression.kind === "add" && !has({ expression }, "power")) return null;

  const answer = answerIn(form, expression, value);
  const statement = form ? askingFor(form, written(expression)) : notation(written(expression));
  return answer === null ? null : { expression, value, form, statement, answer };
}

/** Where every fraction in a longer sum comes out whole, as in 20 − 12/4, the stroke is a division sign. */
function withDivisions(expression: Expression, isAsked: boolean, form: Form | null): Expression {
  const fractions = partsOf(expression).filter((part) => part.kind === "fraction");
  const isSum = expression.kind === "add" || expression.kind === "subtract";
  const areWhole = fractions.every(
    ({ whole, top, bottom }) => !whole && bottom > 1n && top > bottom && top % bottom === 0n,
  );
  if (!isSum || form || !areWhole) return asDivision(expression, isAsked, form);
  return dividedOut(expression);
}

/** Only a fraction that is a whole term, or that starts one: 6 ÷ 12/4 is not 6 ÷ 12 ÷ 4. */
function dividedOut(expression: Expression): Expression {
  if (expression.kind === "fraction") return asDivision(expression, true, null);
  if (!("left" in expression) || expression.kind === "power") return expression;
  const isSum = expression.kind === "add" || expression.kind === "subtract";
  return {
    ...expression,
    left: dividedOut(expression.left),
    right: isSum ? dividedOut(expression.right) : expression.right,
  };
}

/** 3/4 is a number, but someone who types 144/12 or asks what 7/2 is means a division. */
function asDivision(expression: Expression, isAsked: boolean, form: Form | null): Expression {
  if (expression.kind === "negative") {
    const inner = asDivision(expression.inner, isAsked, form);
    return inner.kind === "divide" && inner !== expression.inner
      ? { ...inner, left: { kind: "negative", inner: inner.left } }
      : expression;
  }
  if (expression.kind !== "fraction" || expression.whole || (form && !isAboutRemainder(form))) return expression;
  const { top, bottom } = expression;
  const isPlainlyDivision = top > 31n && bottom > 1n && top > bottom && top % bottom === 0n;
  if (!isPlainlyDivision && !(isAsked && top >= bottom)) return expression;
  const number = (whole: bigint): Expression => ({ kind: "number", value: new Fraction(whole), text: String(whole) });
  return { kind: "divide", left: number(top), right: number(bottom) };
}

/** "80 + 10%" is 88 on a calculator and 80.1 on paper. */
function addsBarePercent(part: Expression): boolean {
  return (
    (part.kind === "add" || part.kind === "subtract") &&
    [part.left, part.right].some(({ kind }) => kind === "percent") &&
    [part.left, part.right].some((side) => side.kind === "number" && side.value.gt(1))
  );
}

function answerIn(form: Form | null, expression: Expression, value: Fraction): string | null {
  const terminates = placesOf(value) !== null;
  switch (form) {
    case "remainder":
    case "left-over":
      return afterDividing(expression, form);
    case "decimal":
      return terminates ? asNumber(value) : null;
    case "percentage":
      return `${terminates ? asNumber(value.mul(100)) : asMixed(value.mul(100))}%`;
    case "standard":
      return terminates && !value.equals(0) ? asStandardForm(value) : null;
    case "mixed":
      return asMixed(value);
    case "fraction":
    case "improper":
      return asFraction(value);
    default:
      return inStyleOf(expression, value);
  }
}

function afterDividing(expression: Expression, form: "remainder" | "left-over"): string | null {
  if (expression.kind !== "divide" || expression.left.kind !== "number" || expression.right.kind !== "number")
    return null;
  const [dividend, divisor] = [expression.left.value, expression.right.value];
  if (!isCounting(dividend) || !isCounting(divisor)) return null;
  const [times, left] = [dividend.n / divisor.n, dividend.n % divisor.n];
  if (form === "left-over") return String(left);
  return left ? `${times} remainder ${left}` : String(times);
}

/** Fractions give a fraction, mixed numbers a mixed number, and decimals a decimal. */
export function inStyleOf(expression: Expression, value: Fraction): string {
  const parts = partsOf(expression);
  if (parts.some((part) => part.kind === "number" && !isWhole(part.value))) return asNumber(value);
  if (parts.some((part) => part.kind === "fraction" && part.whole)) return asMixed(value);
  const isShare = expression.kind === "multiply" && expression.written === "of" && expression.right.kind === "number";
  const hasFraction = parts.some(
    (part) => part.kind === "fraction" || (part.kind === "power" && part.right.kind === "negative"),
  );
  return hasFraction && !isShare ? asFraction(value) : asNumber(value);
}
