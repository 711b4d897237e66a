import type Fraction from "fraction.js";
import { type Expression, type Operation, partsOf } from "./expression.ts";
import { leadingPlace } from "./numbers.ts";
import { isAlgebra } from "./tokens.ts";

export const SIGNS = { add: "+", subtract: "−", multiply: "×", divide: "÷", power: "^" } as const;
const RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹";

/** The one way an expression is shown. Reading it back gives the same expression. */
export function written(expression: Expression): string {
  switch (expression.kind) {
    case "number":
      return expression.text;
    case "fraction":
      return `${expression.whole ? `${expression.whole} ` : ""}${expression.top}/${expression.bottom}`;
    case "letter":
      return expression.name;
    case "negative":
      return `−${written(expression.inner)}`;
    case "percent":
      return `${written(expression.inner)}%`;
    case "brackets":
      return `(${written(expression.inner)})`;
    case "squareRoot":
      return `√${written(expression.inner)}`;
    case "cubeRoot":
      return `∛${written(expression.inner)}`;
    default:
      return writtenOperation(expression);
  }
}

function writtenOperation(operation: Operation): string {
  const [left, right] = [written(operation.left), written(operation.right)];
  if (operation.kind === "power") {
    if (/^−?\d+$/.test(right)) return left + raised(right);
    return operation.right.kind === "brackets" ? `${left}^${right}` : `${left}^(${right})`;
  }
  if (operation.written === "touching" && !(left + right).includes("□")) {
    const letters = `${/[a-z]*$/.exec(left)}${/^[a-z]*/.exec(right)}`;
    const needsSpace = operation.left.kind === "fraction" || !isAlgebra(letters);
    return needsSpace ? `${left} ${right}` : left + right;
  }
  if (operation.written === "of") return `${left} of ${right}`;
  const staysSlash =
    operation.written === "slash" && partsOf(operation).some(({ kind }) => kind === "letter" || kind === "brackets");
  // Next to another number, a slash would be read back as part of a fraction.
  const looksLikeFraction = right.includes("/") || (/\d$/.test(left) && /^\d/.test(right));
  return staysSlash && !looksLikeFraction ? `${left}/${right}` : `${left} ${SIGNS[operation.kind]} ${right}`;
}

export function raised(exponent: string | number): string {
  return String(exponent)
    .replace("−", "⁻")
    .replace(/\d/g, (digit) => RAISED.charAt(Number(digit)));
}

/** How many decimal places the value needs, or null if it recurs. */
export function placesOf(value: Fraction): number | null {
  for (let places = 0; places <= 30; places++) {
    if (10n ** BigInt(places) % value.d === 0n) return places;
  }
  return null;
}

/** With exactly this many places. The value must need no more. */
export function asFixed(value: Fraction, places: number): string {
  const digits = String((value.n * 10n ** BigInt(places)) / value.d).padStart(places + 1, "0");
  const point = digits.length - places;
  return `${value.lt(0) ? "−" : ""}${digits.slice(0, point)}${places ? `.${digits.slice(point)}` : ""}`;
}

/** As a decimal if that is exact, otherwise as a fraction. */
export function asNumber(value: Fraction): string {
  const places = placesOf(value);
  return places === null ? asFraction(value) : asFixed(value, places);
}

export function asFraction(value: Fraction): string {
  return value.toFraction().replace("-", "−");
}

export function asMixed(value: Fraction): string {
  return value.toFraction(true).replace("-", "−");
}

/** Bracketed when negative, to follow a sign. */
export function asOperand(value: Fraction): string {
  return value.lt(0) ? `(${asNumber(value)})` : asNumber(value);
}

export function asClock(minutes: number): string {
  return `${Math.floor(minutes / 60) % 24}:${String(minutes % 60).padStart(2, "0")}`;
}

/** The power of ten of the first digit that is not zero: 2 for 347, −2 for 0.052. */
export function exponentOf(value: Fraction): number {
  const place = leadingPlace(value);
  return String(place.n).length - String(place.d).length;
}

export function asStandardForm(value: Fraction): string {
  return `${asNumber(value.div(leadingPlace(value)))} × 10${raised(String(exponentOf(value)).replace("-", "−"))}`;
}
