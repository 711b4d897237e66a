import type { Expression, Operation } from "../../expression.ts";
import { isPlainValue } from "../../numbers.ts";
import type { Rule } from "../rule.ts";
import { bare, negated, number, over, placeParts, plus, times } from "../terms.ts";
import { lettersIn, operated, placesIn, valueAt } from "../values.ts";

/** A rule about one operation on two numbers. */
function onNumbers(
  id: string,
  kinds: Operation["kind"][],
  give: (a: number, b: number, kind: Operation["kind"]) => number[],
): Rule {
  return {
    id,
    apply(expression) {
      if (!("left" in expression) || !kinds.includes(expression.kind)) return [];
      if (!isPlainValue(expression.left) || !isPlainValue(expression.right)) return [];
      const [a, b] = [valueAt(expression.left), valueAt(expression.right)];
      return placesIn(a) < 5 && placesIn(b) < 5 ? give(a, b, expression.kind).map(number) : [];
    },
  };
}

/** Works each column by itself, with the points lined up. */
function byColumn(a: number, b: number, give: (top: number, bottom: number) => number): number[] {
  if (a < 0 || b < 0 || a + b > 1e9) return [];
  const scale = 10 ** Math.max(placesIn(a), placesIn(b));
  const [top, bottom] = [Math.round(a * scale), Math.round(b * scale)];
  let total = 0;
  for (let place = 1; place <= Math.max(top, bottom); place *= 10) {
    total += place * give(Math.floor(top / place) % 10, Math.floor(bottom / place) % 10);
  }
  return [total / scale];
}

/** Ten, a hundred and so on, up to the size of the number. */
function placesUpTo(value: number, places: number): number[] {
  return [1, 2, 3, 4, 5].map((power) => 10 ** (power - places)).filter((place) => place <= value);
}

function digitsOf(value: number): number[] {
  return [...String(value).replace(/\D/g, "")].map(Number);
}

function withoutPoint(value: number): number {
  return Math.round(value * 10 ** placesIn(value));
}

function bothWays(give: (a: number, b: number) => number[]): (a: number, b: number) => number[] {
  return (a, b) => [...give(a, b), ...give(b, a)];
}

function total(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0);
}

export const LEFT_TO_RIGHT: Rule = {
  id: "left-to-right",
  apply(expression) {
    if (expression.kind !== "add" && expression.kind !== "subtract") return [];
    const { left, right } = expression;
    if ((right.kind !== "multiply" && right.kind !== "divide") || right.written === "touching") return [];
    return [{ ...right, left: { ...expression, left, right: right.left } }];
  },
};

/** 20 − 3 × 4 + 6 ÷ 2 with every sign taken as it comes. */
function inReadingOrder(expression: Expression): Expression {
  if (!("left" in expression)) return expression;
  const [turned] = LEFT_TO_RIGHT.apply(expression);
  return turned ? inReadingOrder(turned) : { ...expression, left: inReadingOrder(expression.left) };
}

const wrongOrder: Rule = {
  id: "wrong-order",
  apply(expression) {
    if (!("left" in expression)) return [];
    const { left, right } = expression;
    if (expression.kind === "multiply" && right.kind === "power") return [{ ...right, left: times(left, right.left) }];
    // The operation on the right is done first: 20 − 5 + 3 as 20 − 8.
    if (!("left" in left) || expression.kind === "power" || left.written === "touching") return [];
    if (lettersIn(expression).length > 0) return [];
    return [{ ...left, right: { ...expression, left: left.right } }];
  },
};

const ignoredBrackets: Rule = {
  id: "ignored-brackets",
  apply(expression) {
    if (!("left" in expression) || expression.written === "touching" || expression.kind === "add") return [];
    const [left, right] = [bare(expression.left), bare(expression.right)];
    const isSum = (part: Expression): part is Operation => part.kind === "add" || part.kind === "subtract";
    if (expression.left.kind === "brackets" && isSum(left))
      return [{ ...left, right: { ...expression, left: left.right } }];
    return expression.right.kind === "brackets" && isSum(right)
      ? [{ ...right, left: { ...expression, right: right.left } }]
      : [];
  },
};

export const NUMBER_SLIPS: Rule[] = [
  LEFT_TO_RIGHT,
  { id: "left-to-right", apply: (expression) => [inReadingOrder(expression)] },
  wrongOrder,
  ignoredBrackets,
  onNumbers("negative-signs", ["add", "subtract", "multiply", "divide"], (a, b, kind) => {
    const right = operated(kind, a, b);
    if (a >= 0 && b >= 0 && right >= 0) return [];
    const sizes = kind === "add" || kind === "subtract" ? [a + b, a - b] : [right];
    return sizes.flatMap((size) => [size, -size]);
  }),
  onNumbers("smaller-from-larger", ["subtract"], (a, b) => byColumn(a, b, (top, bottom) => Math.abs(top - bottom))),
  onNumbers("decimals-as-whole-numbers", ["add", "subtract"], (a, b, kind) => {
    const [first, second] = [String(a).split("."), String(b).split(".")];
    const [whole, part] = [0, 1].map((side) => operated(kind, Number(first[side] ?? 0), Number(second[side] ?? 0)));
    return first[1] || second[1] ? [Number(`${whole}.${Math.abs(part ?? 0)}`)] : [];
  }),
  onNumbers("points-not-lined-up", ["add", "subtract"], (a, b, kind) => {
    const digits = operated(kind, withoutPoint(a), withoutPoint(b));
    return placesIn(a) === placesIn(b) ? [] : [digits / 10 ** placesIn(a), digits / 10 ** placesIn(b)];
  }),
  onNumbers("forgot-to-carry", ["add"], (a, b) => {
    const [noCarries = a + b] = byColumn(a, b, (top, bottom) => (top + bottom) % 10);
    const places = placesUpTo(a + b - noCarries, Math.max(placesIn(a), placesIn(b)));
    return [noCarries, ...places.map((place) => a + b - place)];
  }),
  onNumbers("forgot-the-exchange", ["subtract"], (a, b) => {
    const [noneTaken = a - b] = byColumn(a, b, (top, bottom) => (top - bottom + 10) % 10);
    const places = placesUpTo(noneTaken - (a - b), Math.max(placesIn(a), placesIn(b)));
    return [noneTaken, ...places.map((place) => a - b + place)];
  }),
  onNumbers(
    "missing-place-zero",
    ["multiply"],
    bothWays((a, b) => (Number.isInteger(b) && b > 10 && a >= 10 && b % 10 ? [a * total(digitsOf(b))] : [])),
  ),
  onNumbers("missed-part-products", ["multiply"], (a, b) => {
    const [first, second] = [placeParts(a), placeParts(b)];
    if (first.length < 2 || second.length < 2) return [];
    const pairs = first.toReversed().map((part, index) => part * (second.toReversed()[index] ?? 0));
    const cells = first.flatMap((one) => second.map((other) => one * other));
    return [total(pairs), ...cells.map((cell) => a * b - cell)];
  }),
  onNumbers(
    "multiplied-one-part",
    ["multiply"],
    bothWays((a, b) => (placeParts(a).length > 1 ? placeParts(a).map((part) => (a - part) * b + part) : [])),
  ),
  onNumbers(
    "forgot-to-carry",
    ["multiply"],
    bothWays((a, b) => (Number.isInteger(b) && b < 10 && a > 10 ? byColumn(a, 0, (digit) => (digit * b) % 10) : [])),
  ),
  onNumbers("adjusted-the-wrong-way", ["add", "subtract", "multiply"], (a, b, kind) => {
    const gapsUp = (value: number): number[] =>
      [10, 100]
        .filter((round) => value > round && value % round >= round * 0.7)
        .map((round) => round - (value % round));
    const overshot = (value: number): number[] => gapsUp(value).map((gap) => value + 2 * gap);
    return [...overshot(a).map((one) => operated(kind, one, b)), ...overshot(b).map((one) => operated(kind, a, one))];
  }),
  onNumbers(
    "adjusted-by-too-little",
    ["multiply"],
    bothWays((a, b) => {
      const gap = 10 - (a % 10);
      return a > 10 && gap <= 2 && Number.isInteger(b) ? [(a + gap) * b - gap] : [];
    }),
  ),
  onNumbers("divided-one-part", ["divide"], (a, b) => {
    const [first = a] = placeParts(a);
    const [chunk = 0] = placeParts(Math.floor(a / b));
    const pieces = [first, chunk * b].filter((piece) => piece < a && piece % b === 0 && a - piece >= b);
    return pieces.map((piece) => piece / b + a - piece);
  }),
  onNumbers("remainder-as-decimal", ["divide"], (a, b) =>
    a > b && a % b ? [Number(`${Math.floor(a / b)}.${a % b}`)] : [],
  ),
  onNumbers("missing-zero-in-quotient", ["divide"], (a, b) => [Number(String(a / b).replace(/(?<=[1-9])0(?=\d)/, ""))]),
  onNumbers("power-as-times", ["power"], (a, b) => (b > 1 ? [a * b] : [])),
  {
    id: "root-as-half",
    apply: (expression) => (expression.kind === "squareRoot" ? [over(expression.inner, 2)] : []),
  },
  {
    id: "negative-signs",
    apply: (expression) => (expression.kind === "power" && valueAt(expression.left) < 0 ? [negated(expression)] : []),
  },
  {
    id: "percent-as-amount",
    apply(expression) {
      if (expression.kind !== "multiply" || expression.left.kind !== "percent") return [];
      const [share, amount] = [expression.left.inner, expression.right];
      return [over(amount, share), plus(amount, negated(share))];
    },
  },
];

/** These fit many wrong numbers by chance, so they are tried last. */
export const LOOSE_SLIPS: Rule[] = [
  onNumbers("wrong-way-round", ["divide"], (a, b) => [b / a]),
  onNumbers("wrong-operation", ["add", "subtract", "multiply", "divide"], (a, b) => [a + b, a - b, a * b]),
  {
    id: "place-value",
    apply(expression) {
      const isScaled =
        ["multiply", "divide", "percent"].includes(expression.kind) && Number.isFinite(valueAt(expression));
      return isScaled ? [10, 100, 1000].flatMap((size) => [times(expression, size), over(expression, size)]) : [];
    },
  },
  onNumbers("times-table", ["multiply"], (a, b) =>
    a <= 12 && b <= 12 ? [a, -a, b, -b].map((step) => a * b + step) : [],
  ),
];
