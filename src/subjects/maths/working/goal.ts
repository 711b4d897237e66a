import type { Expression } from "../expression.ts";
import { isPlainValue, replaced } from "../numbers.ts";
import { loneLetters, withLetters } from "./letters.ts";
import { type Piece, piecesOf, plays, type Style, USUAL_STYLE } from "./pieces.ts";
import { routeThrough } from "./routes.ts";
import type { Side } from "./sides.ts";
import { solutionsOf } from "./solutions.ts";
import { type Statement, statementsIn } from "./statements.ts";
import { minus, number, numbersIn } from "./terms.ts";
import { areSame, isClose, lettersIn, type Point, samplePoints, valueAt } from "./values.ts";

export interface Task {
  problem: string;
  answer: string | null;
  /** Sums on the way, from a key or a lesson. */
  steps: string[];
}

/** What working is checked against. */
export interface Goal {
  /** The sum to work out or rewrite, if the task is one. */
  expression: Expression | null;
  /** The equations or inequality to solve, or the formula to rearrange. */
  equations: Statement[];
  /** What the letters stand for: solutions, given values, or samples where any value would do. */
  points: Point[];
  /** Null for plain arithmetic, where every x is a times sign. */
  letters: ReadonlySet<string> | null;
  /** The answer, in its parts: one for 161, two for "£8 and £12". */
  answers: Side[];
  /** The answer where it is one number or expression, or else the sum itself. */
  target: Expression | null;
  givens: number[];
  /** What right methods find on the way. */
  route: Expression[];
  hasUnits: boolean;
  hasClock: boolean;
  isEstimate: boolean;
}

const CLOCK = /\d[:.]\d\d ?[ap]\.?m|\b\d\d?:[0-5]\d\b|\d ?[ap]m\b|\dh\d\d/i;

export function goalOf({ problem, answer, steps }: Task, style: Style): Goal {
  const pieces = piecesOf(problem, style);
  const letters = lettersUsed(pieces, answer);
  const stated = statementsIn([problem], style, letters).filter(({ sides }) => sides.length > 0);
  const keyed = statementsIn([answer ?? ""], USUAL_STYLE, letters);
  const answers = keyed.flatMap(({ sides }) => sides.slice(-1));
  const [only] = keyed.length === 1 ? answers : [];

  const words = withLetters(pieces, letters).filter(({ kind }) => kind === "word");
  const isOnlyMaths = words.every((word) => word.roles.length > 0 && !plays(word, "estimate", "hedge", "about"));
  const lettered = stated.filter((one) => one.sides.length > 1 && lettersIn(...expressionsOf(one)).length > 0);
  const given = Object.fromEntries(lettered.flatMap(assignmentIn));
  const asked = sumAsked(stated, given);
  const isSure = asked && (only ? isAnswerTo(asked, only) : isOnlyMaths && answer === null);
  const expression = isSure ? asked : null;
  const equations = expression ? [] : lettered.filter((one) => assignmentIn(one).length === 0);
  const sums = statementsIn(steps, USUAL_STYLE, letters).flatMap(expressionsOf);
  return {
    expression,
    equations,
    points: expression ? pointsFor(expression, given) : solutionsFor(equations, given, keyed),
    letters: expression && letters.size === 0 ? null : letters,
    answers,
    target: expression ?? (only && !only.parts && only.remainder === null ? only.expression : null),
    givens: stated.flatMap(expressionsOf).flatMap(numbersIn),
    route: [...(asked ? [asked] : []), ...sums].flatMap(routeThrough),
    hasUnits: stated.some(({ sides }) => sides.some(({ units }) => units.some((unit) => unit !== "thing"))),
    hasClock: CLOCK.test(`${problem} ${answer}`) && !answers.some(({ parts, text }) => parts && !CLOCK.test(text)),
    isEstimate: words.some((word) => plays(word, "estimate")),
  };
}

export function expressionsOf({ sides }: Statement): Expression[] {
  return sides.map(({ expression }) => expression);
}

/** Each link of a chain as one expression, which is zero where its two sides meet. */
export function differencesOf(statement: Statement): Expression[] {
  const sides = expressionsOf(statement);
  return sides.slice(1).map((right, index) => minus(sides[index] ?? right, right));
}

/** Letters that are surely algebra, and not units or times signs. */
function lettersUsed(pieces: Piece[], answer: string | null): Set<string> {
  const lone = new Set([...loneLetters(pieces), ...loneLetters(piecesOf(answer ?? "", USUAL_STYLE))]);
  const settled = withLetters(pieces, lone);
  const hasAlgebra = settled.some(({ kind, text }) => kind === "letter" && text !== "π");
  const isEquation = settled.some(({ kind }, index) => kind === "relation" && settled[index + 1]?.kind === "number");
  const hasProse = settled.some(({ kind, roles }) => kind === "word" && roles.length === 0);
  const candidates = hasAlgebra || (isEquation && !hasProse) ? withLetters(pieces, new Set(singleLetters(pieces))) : [];
  const found = hasProse ? settled : [...settled, ...candidates];
  return new Set([
    ...lone,
    ...found.filter(({ kind, text }) => kind === "letter" && text !== "π").map(({ text }) => text),
  ]);
}

function singleLetters(pieces: Piece[]): string[] {
  return pieces.filter(({ kind, text }) => kind === "word" && /^[a-z]$/.test(text)).map(({ text }) => text);
}

/** x = 4, or 4 = x. */
export function assignmentIn(statement: Statement): [string, number][] {
  const sides = expressionsOf(statement);
  const [first, last] = [sides[0], sides.at(-1)];
  if (!first || !last || statement.relations.some(({ sign }) => sign !== "=" && sign !== "≈")) return [];
  const [letter, value] = first.kind === "letter" ? [first, last] : [last, first];
  return letter.kind === "letter" && Number.isFinite(valueAt(value)) ? [[letter.name, valueAt(value)]] : [];
}

/** The one sum in the problem, with any given values in place of its letters. */
function sumAsked(stated: Statement[], given: Point): Expression | null {
  const candidates = stated.filter(
    (one) => assignmentIn(one).length === 0 && expressionsOf(one).at(-1)?.kind !== "letter",
  );
  const sums = candidates.filter(({ sides }) => sides.some(({ expression }) => !isPlainValue(expression)));
  const [statement, ...others] = sums.length > 0 ? sums : candidates;
  const [first, second] = statement?.sides ?? [];
  const isFormula = first?.expression.kind === "letter" && Object.keys(given).length > 0;
  const side = isFormula ? second : first;
  if (!side || others.length > 0 || (second && !isFormula) || side.parts?.[2]) return null;
  const hasMixedUnits = new Set(side.units).size > 1;
  return withValues(hasMixedUnits ? side.inBaseUnits : side.expression, given);
}

function withValues(expression: Expression, given: Point): Expression {
  return replaced(expression, (part) => {
    const value = part.kind === "letter" ? given[part.name] : undefined;
    return value === undefined ? undefined : { kind: "brackets", inner: number(value) };
  });
}

function isAnswerTo(sum: Expression, { expression, remainder, parts }: Side): boolean {
  if (remainder !== null) return isClose(Math.floor(valueAt(sum)), valueAt(expression));
  return !parts && areSame(sum, expression);
}

function pointsFor(expression: Expression, given: Point): Point[] {
  const free = lettersIn(expression);
  return free.length > 0 ? samplePoints(free).map((point) => ({ ...point, ...given })) : [given];
}

function solutionsFor(equations: Statement[], given: Point, keyed: Statement[]): Point[] {
  const differences = equations.map((one) => differencesOf(one).map((link) => withValues(link, given)));
  const [links = []] = differences;
  // Each link of 1 < 2x + 3 < 9 has an edge of its own.
  const solved = links.length > 1 ? links.flatMap((link) => solutionsOf([link])) : solutionsOf(differences.flat());
  if (solved.length > 0) return solved.map((point) => ({ ...given, ...point }));

  const [letter] = lettersIn(...links);
  const offered = keyed.flatMap(({ sides }) => sides.slice(-1)).map(({ expression }) => valueAt(expression));
  const points = letter ? offered.map((value) => ({ ...given, [letter]: value })) : [];
  const fits = (point: Point): boolean => differences.flat().every((link) => valueAt(link, point) === 0);
  return points.length > 0 && points.every(fits) ? points : [];
}

export function isTarget(expression: Expression, { target }: Goal): boolean {
  return target !== null && areSame(target, expression);
}

export function isOnRoute(expression: Expression, { route }: Goal): boolean {
  const value = valueAt(expression);
  return route.some((found) => (Number.isNaN(value) ? areSame(found, expression) : isClose(valueAt(found), value)));
}
