import { matchesIn } from "../../../../domain/matches.ts";
import type { UnitRow } from "../../unit-table.ts";
import { LONGEST_PHRASE, meaningOf, plainWord, type Role } from "./vocabulary.ts";

/** The smallest part of a line, and where it stands there. */
export interface Piece {
  kind: "number" | "fraction" | "letter" | "sign" | "relation" | "word" | "stop";
  /** In one spelling: "1250.5", "3/4", "×", "≤". */
  text: string;
  start: number;
  end: number;
  roles: Role[];
  /** A sign or relation that was written in words. */
  isSpoken?: boolean;
  /** It could as well be read another way. */
  isGuess?: boolean;
  /** `thing` is whatever else a number counts: pens, cm². */
  unit?: UnitRow | "thing";
}

/** One way to take the marks that people use differently. */
export interface Style {
  number: RegExp;
  /** A dash with space around it is a pause or a bullet. */
  dashPauses: boolean;
  /** The answer's unit, where it would pass for a letter: the n of "36 N". */
  unit?: string;
}

const COMMA_THOUSANDS = String.raw`(?<whole>[1-9]\d{0,2}(?:,\d{3})+(?!\d)|\d+)(?:[.,](?<part>\d+))?`;
const COMMA_SEPARATES = String.raw`(?<whole>\d+)(?:\.(?<part>\d+))?`;
const POINT_THOUSANDS = String.raw`(?<whole>[1-9]\d{0,2}(?:\.\d{3})+(?!\d)|\d+)(?:[.,](?<part>\d+))?`;
const SPACE_THOUSANDS = String.raw`(?<whole>[1-9]\d{0,2}(?:\s\d{3})+(?![\d/])|\d+)(?:[.,](?<part>\d+))?`;

const OTHER_PIECES = [
  String.raw`(?<![\p{L}\d.])\.(?<bare>\d+)`,
  String.raw`(?<word>π|[^\P{L}π]+(?:['’]\p{L}+)?|[£$€¢°])`,
  "(?<raised>[⁻]?[⁰¹²³⁴⁵⁶⁷⁸⁹]+)",
  String.raw`[-=]+>|[<>!~]=|=[<~]|\+/-|\*\*|\.{2,}|-{3,}|=+|\s{3,}|\S`,
];

function styleOf(number: string, dashPauses = false): Style {
  return { number: new RegExp([number, ...OTHER_PIECES].join("|"), "gu"), dashPauses };
}

export const USUAL_STYLE = styleOf(COMMA_THOUSANDS);

const OTHER_STYLES: [sign: RegExp, style: Style][] = [
  [/\d,\d/, styleOf(COMMA_SEPARATES)],
  [/\d[.,]\d{3}/, styleOf(POINT_THOUSANDS)],
  [/\d[^\S\n]\d{3}/, styleOf(SPACE_THOUSANDS)],
  [/(?:^|\s)[-–—] /, styleOf(COMMA_THOUSANDS, true)],
];

/** The usual style, and each other that would read this text differently. */
export function stylesFor(text: string): Style[] {
  return [USUAL_STYLE, ...OTHER_STYLES.filter(([sign]) => sign.test(text)).map(([, style]) => style)];
}

const SPELLINGS: [Piece["kind"], string, string][] = [
  ["sign", "+", "+ ➕"],
  ["sign", "-", "- − – — ‐ ‑ ➖"],
  ["sign", "×", "× * · ⋅ ∙ • ✕ ✖"],
  ["sign", "÷", "÷ ➗"],
  ["sign", "/", "/ ⁄ ∕"],
  ["sign", "^", "^ **"],
  ["sign", "(", "( [ {"],
  ["sign", ")", ") ] }"],
  ["sign", "±", "± +/-"],
  ...[..."√∛%:"].map((sign): [Piece["kind"], string, string] => ["sign", sign, sign]),
  ["relation", "=", "= == ＝"],
  ["relation", "≈", "≈ ~ ~= =~ ≃ ≅"],
  ["relation", "<", "<"],
  ["relation", ">", ">"],
  ["relation", "≤", "≤ <= =< ⩽"],
  ["relation", "≥", "≥ >= ⩾"],
  ["stop", "→", "→ ⇒ ➡ ⇔ -> --> => ==>"],
];
const SYMBOLS = new Map(
  SPELLINGS.flatMap(([kind, text, spellings]) => spellings.split(" ").map((one) => [one, { kind, text }] as const)),
);
const FRACTION_CHARACTER = /^[¼-¾⅐-⅞]$/;
const UNSEEN = /^[\uFE0F₀-₉]$/u;
/** As chat apps mark it, or letter by letter. */
const STRUCK_OUT = /~~[^~]+~~|(?<!\S)~[^\s~][^~]*(?<! )~|(?:.\u0336)+/gu;
const NUMBERING = /^\s*(?:\(?(?:\d{1,2}|[a-h])\)|\d{1,2}\.|[*•>])\s+(?=[^\s=+×*/÷])/i;

/** A line as numbers, signs and words. Which words are letters or units is settled later. */
export function piecesOf(line: string, style: Style): Piece[] {
  const from = NUMBERING.exec(line)?.[0].length ?? 0;
  const kept = line.replace(STRUCK_OUT, ({ length }) => " ".repeat(length));
  const matches = matchesIn(kept, style.number).filter(({ index }) => index >= from);
  const pieces = matches.flatMap((match) => piecesFrom(match, line, style));
  // A row of a column sum is padded after its sign.
  const unpadded = pieces.filter(
    ({ kind, text }, at) => !(kind === "stop" && text === " " && isOperator(pieces[at - 1])),
  );
  return withPhrases(withUnit(withFractions(unpadded), style));
}

function withUnit(pieces: Piece[], { unit }: Style): Piece[] {
  const isUnitAt = (at: number): boolean =>
    pieces[at]?.kind === "word" && pieces[at].text === unit && isNumber(pieces[at - 1]) && pieces[at + 1]?.text !== "/";
  return pieces.flatMap((piece, at): Piece[] => {
    if (isUnitAt(at)) return [];
    return [isUnitAt(at + 1) ? { ...piece, unit: "thing", end: pieces[at + 1]?.end ?? piece.end } : piece];
  });
}

function piecesFrom(match: RegExpExecArray, line: string, style: Style): Piece[] {
  const [written] = match;
  const { whole, part, bare, word, raised } = match.groups ?? {};
  const [start, end] = [match.index, match.index + written.length];
  const piece = (kind: Piece["kind"], text: string): Piece => ({ kind, text, start, end, roles: [] });

  if (whole) return [piece("number", whole.replace(/\D/g, "") + (part ? `.${part}` : ""))];
  if (bare) return [piece("number", `0.${bare}`)];
  if (word) return [piece("word", plainWord(word))];
  if (raised) {
    const minus = raised.startsWith("⁻") ? [piece("sign", "-")] : [];
    return [piece("sign", "^"), ...minus, piece("number", raised.normalize("NFKC").replace(/\D/g, ""))];
  }
  if (FRACTION_CHARACTER.test(written)) return [piece("fraction", written.normalize("NFKC").replace("⁄", "/"))];
  if (UNSEEN.test(written)) return [];

  const symbol = SYMBOLS.get(written);
  const [isSpaceBefore, isSpaceAfter] = [!line[start - 1]?.trim(), !line[end]?.trim()];
  const isDash = style.dashPauses && symbol?.text === "-" && isSpaceBefore && isSpaceAfter;
  const isColon = written === ":" && !isSpaceBefore && isSpaceAfter;
  if (symbol && !isDash && !isColon) return [piece(symbol.kind, symbol.text)];
  return [piece("stop", written.trim() || " ")];
}

/** Makes 3/4 one piece, except where a number belongs to its other neighbour: 2^3/4, 3/4^2, 60/5/2. */
function withFractions(pieces: Piece[]): Piece[] {
  const joined: Piece[] = [];
  for (const [index, piece] of pieces.entries()) {
    const [before, top, slash] = [joined.at(-3), joined.at(-2), joined.at(-1)];
    const isFree = !["^", "√", "∛"].includes(before?.text ?? "") && pieces[index + 1]?.text !== "^";
    const isChained = before?.text === "/" && before.end === top?.start;
    // The "/2" of "2x=8 /2" is a note.
    const isSlash = slash?.text === "/" && (touch(top, slash) || !touch(slash, piece));
    if (top && isWhole(top) && isSlash && isWhole(piece) && isFree && !isChained) {
      joined.splice(-2, 2, { ...top, kind: "fraction", text: `${top.text}/${piece.text}`, end: piece.end });
    } else joined.push(piece);
  }
  return joined;
}

export function isWhole(piece: Piece | undefined): boolean {
  return piece?.kind === "number" && !piece.text.includes(".");
}

/** Gives each known word or phrase its meaning, longest first. */
function withPhrases(pieces: Piece[]): Piece[] {
  const read: Piece[] = [];
  for (let index = 0; index < pieces.length; ) {
    const { meant, length } = phraseAt(pieces, index);
    read.push(...meant);
    index += length;
  }
  return read;
}

function phraseAt(pieces: Piece[], index: number): { meant: Piece[]; length: number } {
  for (let length = LONGEST_PHRASE; length > 0; length--) {
    const words = pieces.slice(index, index + length);
    const [first, last] = [words[0], words[length - 1]];
    if (!first || !last || words.some(({ kind }) => kind !== "word")) continue;
    const text = words.map((word) => word.text).join(" ");
    const meaning = meaningOf(text);
    if (!meaning) continue;
    const whole = { ...first, text, end: last.end, roles: meaning.roles };
    if (!meaning.sign) return { meant: [whole], length };
    // "Squared" is a sign and a number.
    const meant = [...meaning.sign].map(
      (one): Piece => ({ ...whole, kind: /\d/.test(one) ? "number" : "sign", text: one, isSpoken: true }),
    );
    return { meant, length };
  }
  return { meant: pieces.slice(index, index + 1), length: 1 };
}

export function plays(piece: Piece | undefined, ...roles: Role[]): boolean {
  return piece !== undefined && roles.some((role) => piece.roles.includes(role));
}

export function isNumber(piece: Piece | undefined): boolean {
  return piece?.kind === "number" || piece?.kind === "fraction";
}

export function isOperator(piece: Piece | undefined): boolean {
  return piece?.kind === "sign" && "+-×÷/:^§±".includes(piece.text);
}

export function endsOperand(piece: Piece | undefined): boolean {
  return isNumber(piece) || piece?.kind === "letter" || (piece?.kind === "sign" && ")%".includes(piece.text));
}

export function startsOperand(piece: Piece | undefined): boolean {
  return isNumber(piece) || piece?.kind === "letter" || (piece?.kind === "sign" && "(√∛".includes(piece.text));
}

export function touch(first: Piece | undefined, second: Piece | undefined): boolean {
  return first !== undefined && second !== undefined && first.end >= second.start;
}
