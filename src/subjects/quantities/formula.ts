import { type Expression, expressionFrom, type Operation, partsOf } from "../maths/expression.ts";
import { replaced } from "../maths/numbers.ts";
import type { Token } from "../maths/tokens.ts";
import { angleWith, isRatio, ofAngle, RATIO_NAMES, type Ratio } from "../maths/trigonometry.ts";
import { valueAt } from "../maths/working/values.ts";
import { isQuantity, type Quantity } from "./quantities.ts";

/** The letters of `expression` are quantities, π, or sin, cos and tan of the angle. */
export interface Formula {
  subject: Quantity;
  expression: Expression;
  /** The ratio that `expression` is, when the subject is the angle that has it. */
  inverseOf?: Ratio;
}

export type Known = Partial<Record<Quantity, number>>;

/** From "area = π × radius ^ 2", with a space between its pieces. Throws on a mistake in a table. */
export function formulaFrom(text: string): Formula {
  const [subject = "", , ...pieces] = text.split(" ");
  const expression = expressionFrom(pieces.map(tokenFor));
  if (!expression || !isQuantity(subject)) throw new Error(`"${text}" is no formula.`);
  return { subject, expression };
}

function tokenFor(text: string): Token {
  const isLetter = isQuantity(text) || isRatio(text) || text === "π";
  const kind = isLetter ? "letter" : /^\d+\/\d+$/.test(text) ? "fraction" : /^\d/.test(text) ? "number" : "sign";
  return { kind, text, spaceBefore: true };
}

function quantityOf(part: Expression): Quantity | null {
  if (part.kind !== "letter") return null;
  return isQuantity(part.name) ? part.name : isRatio(part.name) ? "angle" : null;
}

/** What it needs, in the order written. */
export function inputsOf({ expression }: Pick<Formula, "expression">): Quantity[] {
  return [...new Set(partsOf(expression).flatMap((part) => quantityOf(part) ?? []))];
}

/** NaN where it has no value. */
export function evaluated({ expression, inverseOf }: Omit<Formula, "subject">, known: Known, pi = Math.PI): number {
  const ratios = RATIO_NAMES.map((ratio) => [ratio, ofAngle(ratio, known.angle ?? Number.NaN)]);
  const value = valueAt(expression, { ...known, ...Object.fromEntries(ratios), π: pi });
  return inverseOf ? angleWith(inverseOf, value) : value;
}

/** The formula with another subject, by undoing what is done to it. Null if it occurs twice, or as an index. */
export function rearranged(formula: Formula, subject: Quantity): Formula | null {
  if (formula.subject === subject) return formula;
  const holds = (expression: Expression): boolean => partsOf(expression).some((part) => quantityOf(part) === subject);
  if (partsOf(formula.expression).filter((part) => quantityOf(part) === subject).length !== 1) return null;

  let side = formula.expression;
  let other: Expression | null = { kind: "letter", name: formula.subject };
  while (other && side.kind !== "letter") {
    if ("inner" in side) {
      other = side.kind === "squareRoot" ? joined("power", other, numeral("2")) : other;
      side = side.inner;
    } else if ("left" in side) {
      const isOnLeft = holds(side.left);
      other = undone(side, isOnLeft, other);
      side = isOnLeft ? side.left : side.right;
    } else return null;
  }
  const inverseOf = side.kind === "letter" && isRatio(side.name) ? side.name : undefined;
  return other && { subject, expression: other, inverseOf };
}

function undone({ kind, left, right }: Operation, isOnLeft: boolean, other: Expression): Expression | null {
  const rest = isOnLeft ? right : left;
  if (kind === "add") return joined("subtract", other, rest);
  // Nobody divides by a half.
  if (kind === "multiply" && rest.kind === "fraction" && valueAt(rest) === 1 / 2)
    return joined("multiply", other, numeral("2"));
  if (kind === "multiply") return joined("divide", other, rest);
  if (kind === "subtract") return isOnLeft ? joined("add", other, rest) : joined("subtract", rest, other);
  if (kind === "divide") return isOnLeft ? joined("multiply", other, rest) : joined("divide", rest, other);
  const root = { 2: "squareRoot" as const, 3: "cubeRoot" as const }[valueAt(right)];
  return isOnLeft && root ? { kind: root, inner: bracketed(other, "power") } : null;
}

const TIGHTNESS: Partial<Record<Expression["kind"], number>> = {
  add: 1,
  subtract: 1,
  multiply: 2,
  divide: 2,
  power: 3,
};

function bracketed(part: Expression, within: Operation["kind"], isOnRight = true): Expression {
  const [own = 4, needed = 0] = [TIGHTNESS[part.kind], TIGHTNESS[within]];
  return own < needed || (own === needed && isOnRight) ? { kind: "brackets", inner: part } : part;
}

function joined(kind: Operation["kind"], left: Expression, right: Expression): Expression {
  return { kind, left: bracketed(left, kind, false), right: bracketed(right, kind) };
}

/** A number that is only for showing and evaluating. */
function numeral(text: string): Expression {
  return expressionFrom([{ kind: "number", text, spaceBefore: false }]) ?? { kind: "letter", name: text };
}

/** The expression with each quantity shown as `show` gives it. */
export function shownWith(expression: Expression, show: (quantity: Quantity) => string): Expression {
  return replaced(expression, (part) => {
    const quantity = quantityOf(part);
    if (!quantity || part.kind !== "letter") return undefined;
    return { kind: "letter", name: isRatio(part.name) ? `${part.name}(${show(quantity)})` : show(quantity) };
  });
}

/** What each selection of its factors comes to, short of them all: a cylinder's π × radius² is the area of its end. */
export function piecesOf(
  { expression, inverseOf }: Omit<Formula, "subject">,
  known: Known,
  pi: number,
): { value: number; hasPowers: boolean }[] {
  if (expression.kind === "add") {
    const inTerms = [expression.left, expression.right].flatMap((term) => piecesOf({ expression: term }, known, pi));
    return inTerms.map(({ value }) => ({ value, hasPowers: false }));
  }
  const factors = inverseOf ? [] : factorsOf(expression, 1);
  const selections: Factor[][] = [[]];
  for (const next of factors) selections.push(...selections.map((some) => [...some, next]));
  const grouped = factors.filter(({ part }) => part.kind === "power" || part.kind === "brackets");
  return selections
    .filter((some) => some.length > 1 && some.length < factors.length && some.some(({ power }) => power > 0))
    .map((some) => ({
      value: some.reduce((all, { part, power }) => all * evaluated({ expression: part }, known, pi) ** power, 1),
      hasPowers: grouped.every((factor) => some.includes(factor)),
    }))
    .filter(({ value }) => Number.isFinite(value));
}

/** A divisor has the power −1. */
interface Factor {
  part: Expression;
  power: number;
}

function factorsOf(part: Expression, power: number): Factor[] {
  if (part.kind !== "multiply" && part.kind !== "divide") return [{ part, power }];
  return [...factorsOf(part.left, power), ...factorsOf(part.right, part.kind === "divide" ? -power : power)];
}
