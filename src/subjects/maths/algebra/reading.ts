import { remembering } from "../../../domain/remembering.ts";
import { type Phrase, phrase, type Wording } from "../../../domain/words.ts";
import type { Question } from "../../subject.ts";
import { allOf } from "../numbers.ts";
import { anyOf, heardPhrases, heardWords } from "../phrases.ts";
import { isAlgebra, signNamed } from "../tokens.ts";
import type { Rounding } from "./answers/values.ts";
import { parseStatement, parseTree } from "./engine/parse.ts";
import {
  bottomsOf,
  type Equation,
  equationOf,
  hasLetters,
  isPlainNumber,
  lettersOf,
  negative,
  quotient,
  type Statement,
  sum,
  type Tree,
} from "./engine/tree.ts";
import { written } from "./engine/write.ts";

// What the topics share in reading a question: the instruction, and the algebra that it is about.

const INSTRUCTIONS = {
  expand: heardPhrases("heard-algebra-expand"),
  factorise: heardPhrases("heard-algebra-factorise"),
  square: heardPhrases("heard-algebra-complete-square"),
  rationalise: heardPhrases("heard-algebra-rationalise"),
  "single-power": heardPhrases("heard-algebra-single-power"),
  "positive-indices": heardPhrases("heard-algebra-positive-indices"),
  "single-fraction": heardPhrases("heard-algebra-single-fraction"),
  divide: heardPhrases("heard-algebra-divide"),
  simplify: heardPhrases("heard-algebra-simplify"),
};
const OPERATIONS: [ReturnType<typeof heardPhrases>, Instruction, (first: Tree, second: Tree) => Tree][] = [
  [heardPhrases("heard-algebra-divide-by"), "divide", (first, second) => quotient(first, second, true)],
  [heardPhrases("heard-algebra-subtract-from"), "simplify", (first, second) => sum(second, negative(first))],
  [heardPhrases("heard-algebra-add-to"), "simplify", (first, second) => sum(first, second)],
  [heardPhrases("heard-algebra-multiply-by"), "expand", (...factors) => ({ kind: "product", factors, hasSign: false })],
];
const METHODS = {
  factorising: heardPhrases("heard-algebra-by-factorising"),
  square: heardPhrases("heard-algebra-by-square"),
  formula: heardPhrases("heard-algebra-by-formula"),
};
const toPlaces = heardPhrases("heard-algebra-to-places");
const toFigures = heardPhrases("heard-algebra-to-figures");
const withRemark = heardPhrases("heard-algebra-equation-remark");
const letterFirst = heardPhrases("heard-algebra-letter-first");
const letterLast = heardPhrases("heard-algebra-letter-last");
const AND = new RegExp(`,? ${anyOf(heardWords("heard-algebra-and"))} |, |; ?| & |(?<=\\d) y (?=\\d|[a-z] ?[-+=])`);
/** "5n + 3 n = 4" is an expression and then a value for its letter. */
const VALUE_RUN_ON = /^[^=]*\d([a-z])[^=]*\d \1 = -?[\d.]+$/;
/** Without an instruction, 5p + 3p is money and 4m − 3m a length. */
const UNIT_LETTERS = "ghlmps";

export type Instruction = keyof typeof INSTRUCTIONS;
export type Method = keyof typeof METHODS;

/** An expression to be written another way. */
export interface Rewriting {
  tree: Tree;
  /** Null for an expression that came alone. */
  instruction: Instruction | null;
}

export const rewritingIn: (text: string) => Rewriting | null = remembering(8, (text) => {
  for (const [read, instruction, join] of OPERATIONS) {
    const [first, second] = allOf((read(text) ?? []).map(parseTree)) ?? [];
    if (first && second && lettersOf(first, second).length > 0) return { tree: join(first, second), instruction };
  }
  for (const [instruction, read] of Object.entries(INSTRUCTIONS)) {
    const tree = parseTree(read(text)?.[0] ?? "");
    if (tree) return isAmbiguous(text, [tree]) ? null : { tree, instruction: instruction as Instruction };
  }
  const tree = isPlainAlgebra(text) ? parseTree(text) : null;
  if (!tree || isAmbiguous(text, [tree])) return null;
  const isMeasure = hasLetters(tree) && lettersOf(tree).every((name) => UNIT_LETTERS.includes(name));
  return isMeasure && !/[\^²³⁴-⁹(]/.test(text) ? null : { tree, instruction: null };
});

export function statementFor(instruction: Instruction | "work-out", tree: Tree): Phrase {
  return phrase(`algebra-task-${instruction}`, { expression: written(tree) });
}

/** With nothing to say that it is algebra, "cat + dog" is not. */
function isPlainAlgebra(text: string): boolean {
  const runs = text.replace(/\d[a-z]+/g, "").match(/[a-z]+/g) ?? [];
  return runs.every((run) => isAlgebra(run) || run.length > 4 || (signNamed(run) ?? "§") !== "§");
}

/** Beside other fractions with letters underneath, 3/2x is as likely to be 3/(2x) as one and a half x. */
function isAmbiguous(text: string, trees: Tree[]): boolean {
  return /(?<![\^a-z\d])\d+\/\d+[a-z(]/.test(text) && bottomsOf(...trees).some(hasLetters);
}

/** Equations or inequalities to be solved. */
export interface Solving {
  statements: Statement[];
  /** The letter that was asked for, if one was. */
  wanted: string | null;
  method: Method | null;
  rounding?: Rounding;
}

export const solvingIn: (text: string) => Solving | null = remembering(8, (text) => {
  if (!/[=<>≤≥]/.test(text)) return null;
  // A method may come before the rounding or after the algebra.
  const early = withoutMethod(text);
  const { rest: unrounded, rounding } = withoutRounding(early.rest);
  const { rest: asked, method } = early.method ? { ...early, rest: unrounded } : withoutMethod(unrounded);
  const [body = asked] = withRemark(asked) ?? [];

  const ways = [
    ["", body],
    letterFirst(body),
    letterLast(body)?.toReversed(),
    /^for ([a-z]),? (.+)/.exec(body)?.slice(1),
  ];
  for (const [wanted = "", algebra = ""] of ways.map((way) => way ?? [])) {
    const statements = statementsIn(algebra);
    if (!statements || !wanted.split(AND).every((name) => name.length <= 1)) continue;
    const sides = statements.flatMap((statement) => statement.sides);
    const isKnown = wanted.length !== 1 || lettersOf(...sides).includes(wanted);
    if (isKnown && !VALUE_RUN_ON.test(algebra) && !isAmbiguous(algebra, sides))
      return { statements, wanted: wanted || null, method, rounding };
  }
  return null;
});

function withoutMethod(text: string): { rest: string; method: Method | null } {
  for (const [method, read] of Object.entries(METHODS)) {
    const [rest] = read(text) ?? [];
    if (rest) return { rest, method: method as Method };
  }
  return { rest: text, method: null };
}

function withoutRounding(text: string): { rest: string; rounding?: Rounding } {
  const places = toPlaces(text);
  const [rest = text, digits = ""] = places ?? toFigures(text) ?? [];
  return /^[1-6]$/.test(digits)
    ? { rest, rounding: { digits: Number(digits), isSignificant: !places } }
    : { rest: text };
}

export function statementsIn(text: string): Statement[] | null {
  const statements = allOf(text.split(AND).map((part) => parseStatement(part)));
  return statements?.every(({ signs }) => signs.length > 0) ? statements : null;
}

/** One equation in one letter. */
export interface Unknown extends Solving {
  equation: Equation;
  name: string;
}

export function unknownIn({ text }: Question): Unknown | null {
  const solving = solvingIn(text);
  const [only, second] = solving?.statements ?? [];
  const equation = only && !second ? equationOf(only) : null;
  const [name, other] = lettersOf(...(only?.sides ?? []));
  if (!solving || !equation || !name || other || statesValue(equation)) return null;
  return { ...solving, equation, name };
}

/** "x = 4" is an answer, and so is "x = 8/2" or "x = 2 + √3". */
export function statesValue({ left, right }: Equation): boolean {
  const isValue = (name: Tree, value: Tree): boolean =>
    name.kind === "letter" && (isPlainNumber(value) || (!hasLetters(value) && written(value).includes("√")));
  return isValue(left, right) || isValue(right, left);
}

export function solveStatement(algebra: Wording, { method, rounding }: Partial<Solving> = {}): Phrase {
  const task = phrase(method ? `algebra-task-solve-by-${method}` : "algebra-task-solve", { algebra });
  if (!rounding) return task;
  return phrase(rounding.isSignificant ? "algebra-task-to-figures" : "algebra-task-to-places", {
    task,
    digits: rounding.digits,
  });
}
