import { type Expression, type Operation, partsOf } from "../expression.ts";

// Working holds roots and π, and is judged at a few sample points, so values here are floating point.

/** A value for each letter. */
export type Point = Readonly<Record<string, number>>;

const PRECISION = 1e-11;

/** π, and what schools round it to. Written out, the linter would "correct" them to `Math.PI`. */
export const SCHOOL_PIS = [Math.PI, ...[2, 3].map((places) => Number(Math.PI.toFixed(places)))];

export function isClose(a: number, b: number): boolean {
  return Number.isFinite(a - b) && Math.abs(a - b) <= PRECISION * Math.max(Math.abs(a), Math.abs(b));
}

/** The same, or the same once a long decimal is rounded. */
export function isAbout(exact: number, written: number): boolean {
  const isNear = (placesIn(written) > 0 && Math.abs(exact / written - 1) < 0.002) || isRoundedTo(exact, written);
  return (placesIn(exact) > 3 && isNear) || isClose(exact, written);
}

/** Rightly rounded, to two figures or more: 39.25 to 39.3 or to 39, and 2827.4 to 2830. */
export function isRoundedTo(exact: number, written: number): boolean {
  const nudged = exact * (1 + PRECISION);
  return [2, 3, 4, 5, 6].some((figures) => isClose(Number(nudged.toPrecision(figures)), written));
}

/** 0.35, 3.5 and 350 have. */
export function hasSameDigits(one: number, other: number): boolean {
  return isClose(one, other * 10 ** Math.round(Math.log10(one / other)));
}

export function isAmong(value: number, values: readonly number[]): boolean {
  return values.some((other) => isClose(value, other));
}

/** NaN where it has none. */
export function valueAt(expression: Expression, point: Point = {}): number {
  switch (expression.kind) {
    case "number":
      return Number(expression.text);
    case "fraction":
      return Number(expression.whole) + Number(expression.top) / Number(expression.bottom);
    case "letter":
      return point[expression.name] ?? (expression.name === "π" ? Math.PI : Number.NaN);
    case "brackets":
      return valueAt(expression.inner, point);
    case "negative":
      return -valueAt(expression.inner, point);
    case "percent":
      return valueAt(expression.inner, point) / 100;
    case "squareRoot":
      return Math.sqrt(valueAt(expression.inner, point));
    case "cubeRoot":
      return Math.cbrt(valueAt(expression.inner, point));
    default:
      return operated(expression.kind, valueAt(expression.left, point), valueAt(expression.right, point));
  }
}

export function operated(kind: Operation["kind"], left: number, right: number): number {
  if (kind === "multiply") return left * right;
  if (kind === "divide") return left / right;
  if (kind === "power") return left ** right;
  const added = kind === "add" ? right : -right;
  return isClose(left, -added) ? 0 : left + added;
}

export function lettersIn(...expressions: Expression[]): string[] {
  const names = expressions.flatMap(partsOf).flatMap((part) => (part.kind === "letter" ? [part.name] : []));
  return [...new Set(names)].filter((name) => name !== "π");
}

/** Positive and unrelated, so that two different expressions do not agree at all of them. */
export function samplePoints(letters: string[]): Point[] {
  const valueFor = (letter: string, round: number): number =>
    1.1 + ((Math.sqrt(letter.charCodeAt(0) * round + 0.37) * 7.3) % 2.9);
  return [1, 2, 3].map((round) => Object.fromEntries(letters.map((letter) => [letter, valueFor(letter, round)])));
}

const [ANY_LETTERS] = samplePoints([..."abcdefghijklmnopqrstuvwxyz"]);

/** One number to know an expression by. Equal expressions have the same. */
export function sampleValue(expression: Expression): number {
  return valueAt(expression, ANY_LETTERS);
}

/** Equal whatever their letters stand for. */
export function areSame(a: Expression, b: Expression): boolean {
  const [first, second] = [sampleValue(a), sampleValue(b)];
  if (Number.isFinite(first - second) && !isClose(first, second)) return false;
  const letters = lettersIn(a, b);
  const points = letters.length > 0 ? samplePoints(letters) : [{}];
  return points.every((point) => isClose(valueAt(a, point), valueAt(b, point)));
}

/** One is the other times a fixed number, so as equations they say the same. */
export function areInProportion(a: Expression, b: Expression): boolean {
  const [first = 0, ...ratios] = samplePoints(lettersIn(a, b)).map((point) => valueAt(a, point) / valueAt(b, point));
  return first !== 0 && ratios.every((ratio) => isClose(ratio, first));
}

/** How many decimal places the value needs. Infinity when it goes on past six. */
export function placesIn(value: number): number {
  const places = [0, 1, 2, 3, 4, 5, 6].find((count) => isClose(Number(value.toFixed(count)), value));
  return places ?? Number.POSITIVE_INFINITY;
}
