import { splitAt } from "../../../../domain/grouping.ts";
import { type Expression, expressionFrom } from "../../expression.ts";
import { written } from "../../notation.ts";
import { allOf, isPlainValue } from "../../numbers.ts";
import type { Token } from "../../tokens.ts";
import type { UnitRow } from "../../unit-table.ts";
import { isNumber, isOperator, type Piece, touch } from "./pieces.ts";
import { IT } from "./prose.ts";
import { isSmallerUnit } from "./runs.ts";

/** What stands on one side of an equals sign. */
export interface Side {
  /** The child's own words. */
  text: string;
  /** As it is written, without its units. */
  expression: Expression;
  /** What else the child may fairly mean: 2 + 4 + 6 / 3 as one fraction, "add 20 + 30" without its verb. */
  others: Expression[];
  /** With every amount in its base unit. */
  inBaseUnits: Expression;
  units: (UnitRow | "thing")[];
  remainder: number | null;
  /** The parts of a ratio. A colon is also how much of Europe divides, so `expression` is a division. */
  parts: Expression[] | null;
  /** The child left it out, and it is understood. */
  isUnsaid?: boolean;
}

/** One number, with nothing to work out. */
export function isLone({ expression }: Side): boolean {
  return isPlainValue(expression);
}

export function sideFrom(expression: Expression): Side {
  const text = written(expression);
  return { text, expression, others: [], inBaseUnits: expression, units: [], remainder: null, parts: null };
}

export function sideOf(pieces: Piece[], line: string, isFirst: boolean): Side | null {
  const hasRemainder = pieces.at(-2)?.kind === "sign" && pieces.at(-2)?.text === "r";
  const sum = hasRemainder ? pieces.slice(0, -2) : pieces;
  const [expression, ...others] = readingsOf(sum, isFirst).flatMap((reading) => parsed(reading) ?? []);
  if (!expression) return null;
  const parts = splitAt(sum, ({ text }) => text === ":");
  return {
    text: textOf(pieces, line),
    expression,
    others,
    inBaseUnits: parsed(sum, true) ?? expression,
    units: sum.flatMap(({ unit }) => unit ?? []),
    remainder: hasRemainder ? Number(pieces.at(-1)?.text) : null,
    parts: parts.length > 1 ? allOf(parts.map((part) => parsed(part))) : null,
  };
}

export function textOf(pieces: Piece[], line: string): string {
  return line.slice(Math.min(...pieces.map(({ start }) => start)), Math.max(...pieces.map(({ end }) => end)));
}

function readingsOf(pieces: Piece[], isFirst: boolean): Piece[][] {
  const [first, ...rest] = pieces;
  if (!first) return [];
  const isMinus = first.text === "-" && !first.isSpoken;
  if (!isOperator(first) || (isMinus && !isFirst)) {
    return [pieces, ...[asOneFraction, withoutNote, withoutRemark, asName].flatMap((reading) => reading(pieces))];
  }
  const carriedOn = [{ ...first, kind: "letter" as const, text: IT }, ...pieces];
  if (isMinus) return [pieces, carriedOn, ...asOneFraction(pieces)];
  return rest.some(isOperator) ? [rest, carriedOn, pieces] : [carriedOn, pieces];
}

/** "Half" by itself may halve what came before, or only name the number: "a half is 4/8". */
function asName(pieces: Piece[]): Piece[][] {
  const [first, , last, more] = pieces;
  return first?.kind === "fraction" && last?.text === IT && last.start === first.start && !more ? [[first]] : [];
}

/** The "-3" of "2x+3=11 -3" says what the child will do next. */
function withoutNote(pieces: Piece[]): Piece[][] {
  const at = pieces.findLastIndex(isOperator);
  const isNote = at > 0 && !touch(pieces[at - 1], pieces[at]) && touch(pieces[at], pieces[at + 1]);
  return isNote ? [pieces.slice(0, at), ...withoutNote(pieces.slice(0, at))] : [];
}

/** The bracket of "156 − 60 (10 × 6)" says where the 60 came from. */
function withoutRemark(pieces: Piece[]): Piece[][] {
  const at = pieces.findLastIndex(({ text }) => text === "(");
  const isRemark = isNumber(pieces[at - 1]) && !touch(pieces[at - 1], pieces[at]) && pieces.at(-1)?.text === ")";
  return isRemark ? [pieces.slice(0, at)] : [];
}

/** A keyboard has no long fraction bar, so 3 + 1/4 + 6 may be (3 + 1)/(4 + 6). */
function asOneFraction(pieces: Piece[]): Piece[][] {
  const spread = pieces.flatMap((piece): Piece[] => {
    if (piece.kind !== "fraction") return [piece];
    return piece.text.split(/(\/)/).map((text) => ({ ...piece, kind: text === "/" ? "sign" : "number", text }));
  });
  const bar = spread.some(({ text }) => text === "/") ? "/" : "÷";
  const [top, bottom, ...more] = splitAt(spread, ({ text }) => text === bar);
  const [first] = pieces;
  if (!first || !top || !bottom || more.length > 0 || ![...top, ...bottom].some(isOperator)) return [];
  const signs = (texts: string): Piece[] =>
    [...texts].map((text) => ({ ...first, kind: "sign", text, unit: undefined }));
  return [[...signs("("), ...top, ...signs(")/("), ...bottom, ...signs(")")]];
}

function parsed(pieces: Piece[], inBaseUnits = false): Expression | null {
  const tokens: Token[] = [];
  for (let index = 0; index < pieces.length; index++) {
    const [piece, next] = [pieces[index], pieces[index + 1]];
    if (!piece) continue;
    const isCompound = next !== undefined && isSmallerUnit(piece, next);
    if (isCompound) index += 1;
    tokens.push(...(isCompound ? compoundTokens(piece, next, inBaseUnits) : tokensFor(piece, inBaseUnits)));
  }
  return expressionFrom(tokens);
}

function token(kind: Token["kind"], text: string): Token {
  return { kind, text, spaceBefore: false };
}

function tokensFor(piece: Piece, inBaseUnits: boolean): Token[] {
  const { kind, text, unit } = piece;
  if (kind === "letter") return [token(kind, text)];
  if (!isNumber(piece)) return [token("sign", text === ":" ? "÷" : text)];
  const number = token(kind === "fraction" ? kind : "number", text);
  if (!inBaseUnits || typeof unit !== "object") return [number];
  const size = token("fraction", `${unit.size.n}/${unit.size.d}`);
  return [token("sign", "("), number, token("sign", "×"), size, token("sign", ")")];
}

/** 2 m 30 cm as 230, or as 2.3 in base units. */
function compoundTokens(larger: Piece, smaller: Piece, inBaseUnits: boolean): Token[] {
  if (typeof larger.unit !== "object" || typeof smaller.unit !== "object") return [];
  const amount = Number(larger.text) * larger.unit.size.div(smaller.unit.size).valueOf() + Number(smaller.text);
  return /^[\d.]+$/.test(String(amount)) ? tokensFor({ ...smaller, text: String(amount) }, inBaseUnits) : [];
}
