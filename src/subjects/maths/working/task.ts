import { until } from "../../../domain/grouping.ts";
import type { Wording } from "../../../domain/words.ts";
import type { Slip } from "../../subject.ts";
import { BOX, type Expression, partsOf } from "../expression.ts";
import { isPlainValue, replaced } from "../numbers.ts";
import type { Goal } from "./goal.ts";
import { lettersUsed, withLetters } from "./reading/letters.ts";
import { isNumber, type Piece, piecesOf, plays, type Style, USUAL_STYLE } from "./reading/pieces.ts";
import type { Side } from "./reading/sides.ts";
import { withSpeltNumbers } from "./reading/spelt-numbers.ts";
import {
  assignmentIn,
  differencesOf,
  expressionsOf,
  nameIn,
  type Statement,
  statementsIn,
  tellingWords,
  unknownsIn,
} from "./reading/statements.ts";
import type { Role } from "./reading/vocabulary.ts";
import { routeThrough } from "./routes.ts";
import { solutionsOf } from "./solutions.ts";
import { number, numbersIn, termsOf } from "./terms.ts";
import { areSame, isClose, lettersIn, type Point, samplePoints, sampleValue, valueAt } from "./values.ts";

// Reads a task into the goal that its working is checked against.

export interface Task {
  problem: string;
  /** The problem in its own words, where `problem` is the solver's tidier form. */
  wording?: string;
  answer: string | null;
  /** Sums on the way, from a key or a lesson. */
  steps: string[];
  /** The wrong final answers that its lesson knows. */
  slips?: Slip<Wording>[];
}

const TWISTS: Role[] = [
  "twist",
  "estimate",
  "about",
  "accuracy",
  "hedge",
  "double",
  "half",
  "remainder",
  "left",
  "or",
  "suppose",
];
const SMALL_WORDS: Role[] = ["filler", "and", "to", "by", "from", "into"];
const MOST_UNKNOWN_WORDS = 5;
const MOST_WORDS_BESIDE_ALGEBRA = 2;
const CLOCK = /\b\d\d?:[0-5]\d\b|\d ?[ap]\.?m\b|\dh\d\d/i;

export function goalOf({ problem, wording = problem, answer, steps, slips = [] }: Task, style: Style): Goal {
  const pieces = piecesOf(problem, style);
  const letters = lettersUsed(pieces, piecesOf(answer ?? "", USUAL_STYLE));
  const words = withLetters(withSpeltNumbers(pieces), letters).filter(({ kind }) => kind === "word");
  const stated = statementsIn([problem], style, letters)
    .filter(({ sides }) => sides.length > 0)
    .map(withoutAskedLetter);
  const answers = statementsIn([answer ?? ""], { ...USUAL_STYLE, unit: style.unit }, letters).flatMap(({ sides }) =>
    sides.slice(-1),
  );
  const only = answers.length === 1 ? answers[0] : undefined;

  const assignments = stated.flatMap((statement) => assignmentIn(statement) ?? []);
  const given = Object.fromEntries(assignments.map(({ letter, value }) => [letter, value]));
  const asked = sumAsked(stated, given);
  const isSure = asked && (only ? isAnswerTo(asked, only) : answer === null && words.every(isInstruction));
  const isPresumed = !isSure && !!asked && answer === null && isOnlySum(asked, stated, words);
  const expression = isSure || isPresumed ? asked : null;
  const equations = expression ? [] : stated.filter(isEquation);
  const sides = stated.flatMap((statement) => statement.sides);
  const [ratio, otherRatio] = sides.filter(({ parts }) => parts);
  const taught = statementsIn(steps, USUAL_STYLE, letters).flatMap(expressionsOf);
  const terms = only && !expression && lettersIn(only.expression).length > 0 ? termsOf(only.expression) : [];
  const hasClock = CLOCK.test(answer ?? "") || CLOCK.test(problem);
  return {
    expression,
    isPresumed,
    isRewriting: !!expression && lettersIn(expression).length > 0 && words.some((word) => plays(word, "rewrite")),
    equations,
    ratio: ratio && !otherRatio && only ? ratioToKeep(ratio, only) : null,
    points: expression ? pointsFor(expression, given) : solutionsFor(equations, given, answers),
    letters: expression && letters.size === 0 ? null : letters,
    answers,
    target: expression ?? (only && !only.parts && only.remainder === null ? only.expression : null),
    name: nameAsked(piecesOf(wording, style)),
    letterAsked: [...letters].find((letter) => problem.endsWith(` ${letter}`)) ?? null,
    givens: sides.flatMap((side) => numbersIn(side.expression)),
    givenTexts: pieces.filter(isNumber).map(({ text }) => text),
    steps: taught.map(sampleValue),
    route: [...(asked ? routeThrough(asked) : []), ...[...taught, ...terms].flatMap(foundIn)].map(sampleValue),
    slips: slips.flatMap((slip) => valueOfSlip(slip, letters)),
    isSharing: ratio !== undefined,
    hasUnits: sides.some(({ units }) => units.some((unit) => unit !== "thing")),
    hasClock: hasClock && !expression && !(only?.parts && !CLOCK.test(only.text)),
    words: piecesOf(wording, style),
    wanted: tellingWords(closingQuestion(piecesOf(wording, style))),
    isEstimate: words.some((word) => plays(word, "estimate")),
  };
}

/** 40p : £2 is not 40 : 2, so there it is the answer that working must keep. */
function ratioToKeep(ratio: Side, answer: Side): Side | null {
  if (answer.parts?.length !== ratio.parts?.length || CLOCK.test(answer.text)) return null;
  return new Set(ratio.units).size > 1 ? { ...answer, inBaseUnits: ratio.inBaseUnits } : ratio;
}

function valueOfSlip(slip: Slip<Wording>, letters: ReadonlySet<string>): Goal["slips"] {
  const [statement, other] = statementsIn([slip.value], USUAL_STYLE, letters);
  const side = statement?.sides.at(-1);
  return side && !other && !side.parts ? [{ slip, value: side.expression }] : [];
}

function nameAsked(problem: Piece[]): string | null {
  const article = problem.findLastIndex((piece, at) => plays(piece, "filler") && asksFor(problem.slice(0, at)));
  const words = until(problem.slice(article + 1), ({ kind }) => kind !== "word");
  return (article > 0 && nameIn(words)) || null;
}

function closingQuestion(problem: Piece[]): Piece[] {
  const lastWord = problem.findLastIndex(({ kind }) => kind === "word");
  const stop = problem.findLastIndex(({ kind }, at) => kind === "stop" && at < lastWord);
  return stop < 0 ? [] : until(problem.slice(stop + 1), isNumber);
}

/** These words end on "find" or "what is". */
function asksFor(words: Piece[]): boolean {
  return (
    plays(words.at(-1), "instruction", "rewrite", "asking") ||
    (plays(words.at(-1), "equals") && plays(words.at(-2), "asking"))
  );
}

/** A word that leaves a sum meaning what it says: "work out", but not "round" or "estimate". */
function isInstruction(word: Piece | undefined): boolean {
  return plays(word, "instruction", "rewrite", "method", "asking", "equals", ...SMALL_WORDS);
}

/** "Help Sam with 58 + 67": there is no other number, and no word that asks for something else about the sum. */
function isOnlySum(sum: Expression, stated: Statement[], words: Piece[]): boolean {
  const isTwisted = words.some((word) => plays(word, ...TWISTS));
  const unknown = words.filter((word) => !isInstruction(word));
  // Much may be asked of 2x + 1 besides writing it another way.
  const isRewriting = words.some((word) => plays(word, "rewrite")) && unknown.length <= MOST_WORDS_BESIDE_ALGEBRA;
  const keepsValue = lettersIn(sum).length === 0 || isRewriting;
  return stated.length === 1 && unknown.length <= MOST_UNKNOWN_WORDS && !isPlainValue(sum) && keepsValue && !isTwisted;
}

/** In "what value of x makes 3x + 4 = 25", the "makes" is no equals sign. */
function withoutAskedLetter(statement: Statement): Statement {
  const { sides, relations } = statement;
  const isLeadIn = sides[0]?.expression.kind === "letter" && relations[0]?.isSpoken && relations[1]?.isSpoken === false;
  return isLeadIn ? { ...statement, sides: sides.slice(1), relations: relations.slice(1) } : statement;
}

function isEquation(statement: Statement): boolean {
  const unknowns = unknownsIn(statement);
  return statement.sides.length > 1 && unknowns.length > 0 && !unknowns.includes(BOX) && !assignmentIn(statement);
}

function foundIn(sum: Expression): Expression[] {
  return isPlainValue(sum) ? [sum] : [...partsOf(sum), ...routeThrough(sum)];
}

/** The one sum in the problem, with any given values in place of its letters. */
function sumAsked(stated: Statement[], given: Point): Expression | null {
  const candidates = stated.filter((one) => !assignmentIn(one) && expressionsOf(one).at(-1)?.kind !== "letter");
  const sums = candidates.filter((one) => !expressionsOf(one).every(isPlainValue));
  const [statement, other] = sums.length > 0 ? sums : candidates;
  const [first, second] = statement?.sides ?? [];
  const isFormula = second && first?.expression.kind === "letter" && Object.keys(given).length > 0;
  const side = isFormula ? second : first;
  if (!side || other || (second && !isFormula) || side.parts?.[2]) return null;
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

function solutionsFor(equations: Statement[], given: Point, answers: Side[]): Point[] {
  const links = equations.flatMap(differencesOf).map((link) => withValues(link, given));
  // Each link of 1 < 2x + 3 < 9 has an edge of its own.
  const solved = equations.length === 1 ? links.flatMap((link) => solutionsOf([link])) : solutionsOf(links);
  if (solved.length > 0) return solved.map((point) => ({ ...given, ...point }));

  const letters = lettersIn(...links).sort();
  const offered = answers.map(({ expression }) => valueAt(expression));
  const points: Point[] = [];
  for (let index = 0; letters.length > 0 && index < offered.length; index += letters.length) {
    points.push(Object.fromEntries(letters.map((letter, place) => [letter, offered[index + place] ?? Number.NaN])));
  }
  const fits = (point: Point): boolean => links.every((link) => valueAt(link, point) === 0);
  return points.every(fits) ? points.map((point) => ({ ...given, ...point })) : [];
}
