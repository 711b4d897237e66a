import type Fraction from "fraction.js";
import { parseExpression, valueOf as valueOfExpression } from "../expression.ts";
import { amountOf, type Numeral } from "./numeral.ts";
import { Phrases, phrasesHeard } from "./phrases.ts";
import { at, isDigits, type Token, textOf } from "./tokens.ts";

/** A stretch of maths inside a sentence, up to an equals sign or an ordinary word: "20 × 7", "3x + 12", "56". */
export interface Formula {
  start: number;
  end: number;
  /** In signs, whatever words were used. A unit of one letter stays, as it may be algebra: "4p + 2". */
  text: string;
  numerals: Numeral[];
  operators: string[];
  hasLetters: boolean;
  /** The value, ignoring units. Null for algebra. */
  value: Fraction | null;
}

interface Piece {
  kind: "number" | "letter" | "operator" | "power" | "root" | "(" | ")";
  text: string;
  start: number;
  end: number;
  numeral?: Numeral;
}

const SIGNS: [Piece["kind"], string, Phrases][] = [
  ["operator", "+", phrasesHeard("heard-reply-plus", "+")],
  ["operator", "-", phrasesHeard("heard-reply-minus", "-")],
  ["operator", "×", phrasesHeard("heard-reply-times", "×", "*")],
  ["operator", "÷", phrasesHeard("heard-reply-divide", "÷")],
  ["operator", "/", phrasesHeard("heard-sign-over", "/")],
  ["operator", "^", phrasesHeard("heard-reply-power", "^")],
  ["power", "^2", phrasesHeard("heard-sign-squared")],
  ["power", "^3", phrasesHeard("heard-sign-cubed")],
  ["root", "√", phrasesHeard("heard-reply-square-root", "√")],
  ["root", "∛", phrasesHeard("heard-reply-cube-root", "∛")],
  ["letter", "π", new Phrases("π, pi")],
  ["(", "(", new Phrases("(")],
  [")", ")", new Phrases(")")],
];
const LONGEST = 80;

export function readFormulas(tokens: readonly Token[], numerals: readonly Numeral[]): Formula[] {
  const runs: Piece[][] = [];
  for (const piece of piecesOf(tokens, numerals)) {
    const run = runs.at(-1);
    const last = run?.at(-1);
    if (run && last?.end === piece.start && run.length < LONGEST && continues(tokens, last, piece)) run.push(piece);
    else runs.push([piece]);
  }
  return runs.flatMap((run) => formulaOf(tokens, trimmed(run)) ?? []);
}

/** More than a lone number. */
export function isWorking(formula: Formula): boolean {
  return formula.operators.length > 0;
}

function piecesOf(tokens: readonly Token[], numerals: readonly Numeral[]): Piece[] {
  const starts = new Map(numerals.map((numeral) => [numeral.start, numeral]));
  const pieces: Piece[] = [];
  for (let start = 0; start < tokens.length; ) {
    const piece = pieceAt(tokens, start, starts, pieces.at(-1));
    if (piece) pieces.push(piece);
    start = piece?.end ?? start + 1;
  }
  return pieces;
}

function pieceAt(tokens: readonly Token[], start: number, numerals: Map<number, Numeral>, last?: Piece): Piece | null {
  const numeral = numerals.get(start);
  if (numeral) return { kind: "number", text: algebraText(tokens, numeral), start, end: numeral.end, numeral };
  const word = at(tokens, start);
  const left = last?.end === start ? last : undefined;
  const isPartOf = word === "of" && (left?.numeral?.form === "fraction" || left?.numeral?.unit?.measures === "percent");
  const isTimes = word === "x" && (left?.kind === "number" || left?.kind === ")" || left?.text === "π");
  if ((isPartOf || isTimes) && (numerals.has(start + 1) || ["π", "pi"].includes(at(tokens, start + 1))))
    return { kind: "operator", text: "×", start, end: start + 1 };
  for (const [kind, text, phrases] of SIGNS) {
    const length = phrases.from(tokens, start);
    if (length) return { kind, text, start, end: start + length };
  }
  return isLetter(tokens, start) ? { kind: "letter", text: word, start, end: start + 1 } : null;
}

function isLetter(tokens: readonly Token[], index: number): boolean {
  const word = at(tokens, index);
  if (/^[b-hj-z]$/.test(word) || (word === "a" && tokens.length === 1)) return true;
  if (!/^[a-z]{1,3}$/.test(word)) return false;
  const touchesMaths =
    (tokens[index]?.joined && (isDigits(at(tokens, index - 1)) || at(tokens, index - 1) === ")")) ||
    /^[+×*/^=]$/.test(at(tokens, index + 1)) ||
    /^[+×*/]$/.test(at(tokens, index - 1)) ||
    (word !== "i" && (at(tokens, index + 1) === "-" || at(tokens, index - 1) === "-"));
  return touchesMaths && parseExpression(word) !== null;
}

function algebraText(tokens: readonly Token[], numeral: Numeral): string {
  const written = textOf(tokens, numeral.start, numeral.end);
  return /^-?[\d.]+[a-z](?:\^\d)?$/.test(written) ? written : numeral.value.toFraction();
}

function continues(tokens: readonly Token[], last: Piece, next: Piece): boolean {
  const endsOperand = ["number", "letter", "power", ")"].includes(last.kind);
  if (!endsOperand) return next.kind !== "operator" || next.text === "-";
  if (["operator", "power", ")"].includes(next.kind)) return true;
  const joined = tokens[next.start]?.joined ?? false;
  if (next.kind === "number") return last.kind !== "number" && next.text.startsWith("-");
  if (next.kind === "(") return joined || last.kind === ")";
  // In "x = 3 y = 2", the 3 and the y belong to different equations.
  const startsEquation = at(tokens, last.start - 1) === "=" && at(tokens, next.end) === "=";
  return joined || (last.kind === "number" && !startsEquation);
}

/** Drops the dashes and brackets that were only punctuation. */
function trimmed(run: Piece[]): Piece[] {
  const count = (kind: string): number => run.filter((piece) => piece.kind === kind).length;
  const [first, last] = [run[0], run.at(-1)];
  if (!first || !last) return run;
  if (["operator", "root", "("].includes(last.kind)) return trimmed(run.slice(0, -1));
  const isNegation = first.text === "-" && run[1]?.kind !== "number";
  if (["operator", "power", ")"].includes(first.kind) && !isNegation) return trimmed(run.slice(1));
  if (last.kind === ")" && count(")") > count("(")) return trimmed(run.slice(0, -1));
  if (first.kind === "(" && count("(") > count(")")) return trimmed(run.slice(1));
  return run;
}

function formulaOf(tokens: readonly Token[], run: Piece[]): Formula | null {
  const [first, last] = [run[0], run.at(-1)];
  if (!first || !last) return null;
  const numerals = run.flatMap((piece) => piece.numeral ?? []);
  const operators = run.filter(({ kind }) => ["operator", "power", "root"].includes(kind)).map(({ text }) => text);
  const hasLetters = run.some((piece) => piece.kind === "letter");
  const text = run
    .map((piece, index) =>
      piece.kind === "letter" && run[index - 1]?.kind === "letter" ? ` ${piece.text}` : piece.text,
    )
    .join("");
  const value = hasLetters ? null : run.length === 1 ? (first.numeral?.value ?? null) : arithmetic(tokens, run);
  return { start: first.start, end: last.end, text, numerals, operators, hasLetters, value };
}

function arithmetic(tokens: readonly Token[], run: Piece[]): Fraction | null {
  const written = run.map(({ numeral, text }, index) => {
    if (!numeral) return text;
    const isShare = numeral.unit?.measures === "percent" && run.some((piece) => piece.text === "×");
    const value = (isShare ? amountOf(numeral) : numeral.value).toFraction();
    // The power in -3² binds before the sign.
    const isRaised = at(tokens, numeral.start) === "-" && run[index + 1]?.text.startsWith("^");
    return isRaised ? value : `(${value})`;
  });
  const expression = parseExpression(written.join(" "));
  return expression && valueOfExpression(expression);
}
