import Fraction from "fraction.js";
import type { Translated } from "../../../domain/language.ts";
import { type Expression, valueOf as exactValue, parseExpression, partsOf } from "../expression.ts";
import { asFraction, asMixed, asNumber, placesOf, raised, written } from "../notation.ts";
import { isCounting, isPlainValue, isWhole, leadingPlace } from "../numbers.ts";
import type { Topic } from "../problem.ts";
import { type Form, inEach, type Question, type Reading } from "../task.ts";
import { FORM_STATEMENTS, FORMS } from "./asked-forms.ts";
import { sumInSigns } from "./sums-in-words.ts";

const CLOCK_TIME = /(?<![\d.])(?:[01]?\d|2[0-3]):[0-5]\d(?!\d)/;
const DATE = /(?<![\d.])(?:\d{1,2}([/-])\d{1,2}\1(?:19|20)\d\d|(?:19|20)\d\d([/-])\d\d\2\d\d)(?!\d)/;
const LEADING_ZERO = /(?<![\d.,]|\d )0\d/;

export function readCalculation(question: Question): Reading | null {
  for (const [form, read] of FORMS) {
    const [sum] = read(question.text) ?? [];
    const reading = sum && calculation({ text: sum, isAsked: true }, form);
    if (reading) return reading;
  }
  return calculation(question, null);
}

function calculation({ text, isAsked }: Question, form: Form | null): Reading | null {
  const parsed = parseExpression(sumInSigns(text));
  if (!parsed || DATE.test(text) || LEADING_ZERO.test(text)) return null;
  const expression = asDivision(parsed, isAsked, form);
  const value = exactValue(expression);
  if (!value || (isPlainValue(expression) && !form)) return null;
  if (
    /\d:\d/.test(text) &&
    (!isAsked || (form && !isAboutRemainder(form)) || (CLOCK_TIME.test(text) && !isWhole(value)))
  )
    return null;
  if (partsOf(expression).some(addsBarePercent)) return null;

  const answer = answerIn(form, expression, value);
  if (answer === null) return null;
  const sum = written(expression);
  const stated = form ? FORM_STATEMENTS[form](sum) : inEach(sum, sum, sum, sum);
  const statement = form === "fraction" || !form ? withOf(stated) : stated;
  return {
    task: { kind: "calculate", expression, value, form },
    statement,
    answer,
    topic: topicOf(expression, value, form),
  };
}

export function isAboutRemainder(form: Form | null): boolean {
  return form === "remainder" || form === "leftOver";
}

/** Notation has one word in it, "of". */
export function withOf({ en, es, fr, de }: Translated): Translated {
  return inEach(en, es.replaceAll(" of ", " de "), fr.replaceAll(" of ", " de "), de.replaceAll(" of ", " von "));
}

/** 3/4 is a number, but someone who types 144/12 or asks what 7/2 is means a division. */
function asDivision(expression: Expression, isAsked: boolean, form: Form | null): Expression {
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
    part.right.kind === "percent" &&
    part.left.kind === "number" &&
    part.left.value.gt(1)
  );
}

function answerIn(form: Form | null, expression: Expression, value: Fraction): string | null {
  const terminates = placesOf(value) !== null;
  switch (form) {
    case "remainder":
      return withRemainder(expression);
    case "leftOver":
      return (
        withRemainder(expression)
          ?.replace(/^\d+$/, "0")
          .replace(/^\d+ remainder /, "") ?? null
      );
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

function asStandardForm(value: Fraction): string {
  const place = leadingPlace(value);
  const exponent = place.lt(1) ? `−${placesOf(place)}` : String(place.n).length - 1;
  return `${asNumber(value.div(place))} × 10${raised(exponent)}`;
}

function withRemainder(expression: Expression): string | null {
  if (expression.kind !== "divide" || expression.left.kind !== "number" || expression.right.kind !== "number")
    return null;
  const [dividend, divisor] = [expression.left.value, expression.right.value];
  if (!isCounting(dividend) || !isCounting(divisor)) return null;
  const [times, left] = [dividend.n / divisor.n, dividend.n % divisor.n];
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

function topicOf(expression: Expression, value: Fraction, form: Form | null): Topic {
  const parts = partsOf(expression);
  const has = (...kinds: Expression["kind"][]): boolean => parts.some((part) => kinds.includes(part.kind));
  const operations = new Set(parts.flatMap((part) => ("left" in part ? [part.kind] : [])));
  if (isAboutRemainder(form)) return "division";
  if (form === "standard") return "powers";
  if (form === "percentage" || has("percent")) return "percentages";
  if (operations.size <= 1 && has("power", "squareRoot", "cubeRoot")) return "powers";
  if (has("fraction") || (form && isPlainValue(expression))) return "fractions";
  if (operations.size > 1) return "order-of-operations";
  if (has("negative") || value.lt(0)) return "negatives";
  if (parts.some((part) => part.kind === "number" && !isWhole(part.value))) return "decimals";
  if (has("add")) return "addition";
  if (has("subtract")) return "subtraction";
  if (has("divide")) return "division";
  return parts.length === 3 && parts.every((part) => part.kind !== "number" || part.value.lte(12))
    ? "times-tables"
    : "multiplication";
}
