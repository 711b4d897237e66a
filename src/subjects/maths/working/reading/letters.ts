import { BOX } from "../../expression.ts";
import { isAlgebra } from "../../tokens.ts";
import { endsOperand, isNumber, isOperator, isWhole, type Piece, plays, startsOperand, touch } from "./pieces.ts";
import { unitCalled } from "./vocabulary.ts";

// A short word may be a letter, a unit, a times sign or only a word: the x of 3x7, the m of 5m, the y of "20 y 3".

const CURRENCY = /^[£$€]$/;

/** The letters that stand by themselves beside a sign, as the p of "p = 3" does and the p of "3p" does not. */
export function loneLetters(pieces: Piece[]): string[] {
  const lone = pieces.filter((piece, index) => {
    const [before, after] = [pieces[index - 1], pieces[index + 1]];
    if (piece.kind !== "word" || !/^[a-z]$/.test(piece.text) || endsOperand(before)) return false;
    const isPer =
      before?.text === "/" ? pieces[index - 2]?.kind === "word" : before?.kind === "word" && isInRate(pieces, index);
    return !isPer && (isSymbol(before) || isSymbol(after));
  });
  return lone.map(({ text }) => text);
}

/** The letters of a task that are surely algebra, and not units or times signs. */
export function lettersUsed(problem: Piece[], answer: Piece[]): Set<string> {
  const lone = new Set([...loneLetters(problem), ...loneLetters(answer)]);
  const settled = withLetters(problem, lone);
  const isProse = settled.some(({ kind, roles }) => kind === "word" && roles.length === 0);
  const hasHighPower = /[a-z] \^ (?![23]\b)/.test([...problem, ...answer].map(({ text }) => text).join(" "));
  const isAlgebraic =
    lettersAmong(settled).length > 0 ||
    hasHighPower ||
    (problem.some(({ text }) => text === "=") && settled.at(-1)?.kind === "number");
  // Among algebra and nothing else, the m of 3m is a letter too.
  const singles = problem.filter(({ kind, text }) => kind === "word" && /^[a-z]$/.test(text)).map(({ text }) => text);
  const others = isAlgebraic && !isProse ? lettersAmong(withLetters(problem, new Set(singles))) : [];
  const isRewriting = isAlgebraic || problem.some((piece) => plays(piece, "rewrite"));
  const inTerms = lettersOfTerms(problem).filter((letter) => isRewriting || isNamed(letter, problem));
  return new Set([...lone, ...lettersAmong(settled), ...others, ...inTerms]);
}

/** The p of 3p + 4, or of 4 − 3p. */
function lettersOfTerms(pieces: Piece[]): string[] {
  const joins = (piece: Piece | undefined): boolean => isSymbol(piece) && !"×÷/:".includes(piece?.text ?? "");
  const inTerms = pieces.filter(
    (piece, at) =>
      /^[a-z]$/.test(piece.text) &&
      isNumber(pieces[at - 1]) &&
      touch(pieces[at - 1], piece) &&
      (joins(pieces[at - 2]) || joins(pieces[at + 1])),
  );
  return inTerms.map(({ text }) => text);
}

/** "The value of p". */
function isNamed(letter: string, pieces: Piece[]): boolean {
  return pieces.some(
    ({ text }, at) => text === letter && (pieces[at - 1]?.text === "§" || plays(pieces[at - 1], "instruction")),
  );
}

/** Either word of "km/h". */
function isInRate(pieces: Piece[], index: number): boolean {
  const isUnitAt = (at: number): boolean => pieces[at]?.kind === "word" && unitCalled(pieces[at].text) !== undefined;
  return isUnitAt(index) && [-1, 1].some((way) => pieces[index + way]?.text === "/" && isUnitAt(index + 2 * way));
}

function lettersAmong(pieces: Piece[]): string[] {
  return pieces.filter(({ kind, text }) => kind === "letter" && /^[a-z]$/.test(text)).map(({ text }) => text);
}

function isSymbol(piece: Piece | undefined): boolean {
  return (piece?.kind === "relation" || isOperator(piece)) && !piece?.isSpoken;
}

/** Settles each short word. `letters` are those known to be in use; null where the task is plain arithmetic. */
export function withLetters(pieces: Piece[], letters: ReadonlySet<string> | null): Piece[] {
  const settled: Piece[] = [];
  for (let index = 0; index < pieces.length; index++) {
    const [piece, after] = [pieces[index], pieces[index + 1]];
    const before = settled.at(-1);
    if (!piece) continue;
    if (piece.text === BOX) settled.push({ ...piece, kind: "letter" });
    else if (before?.kind === "letter" && touch(before, piece) && isWhole(piece))
      settled.splice(-1, 1, { ...before, isGuess: !isSquareAmongTerms(pieces, index) }, ...afterLetter(piece, after));
    else if (piece.kind !== "word") settled.push(piece);
    else if (piece.text === "π" || piece.text === "pi") settled.push({ ...piece, kind: "letter", text: "π" });
    else if (isTimes(before, pieces, index, letters)) {
      // Among algebra, 3x2 may be 3x².
      const isGuess =
        letters?.has("x") && touch(before, piece) && touch(piece, after) && /^[23]$/.test(after?.text ?? "");
      settled.push({ ...piece, kind: "sign", text: "×", isGuess });
    } else if (CURRENCY.test(piece.text) && after && isNumber(after) && (touch(piece, after) || !isNumber(before))) {
      settled.push({ ...after, start: piece.start, unit: unitCalled(piece.text) });
      index += 1;
    } else if (isRemainder(before, piece, after)) settled.push(piece);
    else if (before && isNumber(before) && unitCalled(piece.text) && !isKnownAlgebra(piece, letters)) {
      const length = unitLength(pieces, index);
      const unit = length === 1 ? unitCalled(piece.text) : "thing";
      index += length - 1;
      settled.splice(-1, 1, { ...before, unit, end: pieces[index]?.end ?? piece.end });
    } else if (
      isLetters(before, piece, after, letters) &&
      (isKnownAlgebra(piece, letters) || !isInRate(pieces, index))
    ) {
      settled.push(...[...piece.text].map((text): Piece => ({ ...piece, kind: "letter", text, roles: [] })));
    } else settled.push(piece);
  }
  return settled;
}

/** In x2 + 5x the letter comes again by itself, so the 2 is surely a power. */
function isSquareAmongTerms(pieces: Piece[], index: number): boolean {
  const [sign, ...term] = pieces.slice(index + 1, index + 4);
  return isOperator(sign) && term.some(({ text }) => text === pieces[index - 1]?.text);
}

/** The 2 of x2 is a power in x2 + 5x, and numbers a root in x2 = 3. */
function afterLetter(digit: Piece, next: Piece | undefined): Piece[] {
  const power: Piece = { ...digit, kind: "sign", text: "^" };
  return next?.kind === "relation" && Number(digit.text) < 3 ? [] : [power, digit];
}

function isKnownAlgebra({ text }: Piece, letters: ReadonlySet<string> | null): boolean {
  return text.length <= 3 && [...text].every((letter) => letters?.has(letter));
}

function isRemainder(before: Piece | undefined, piece: Piece, after: Piece | undefined): boolean {
  return plays(piece, "remainder") && isNumber(before) && isNumber(after);
}

/** How many pieces the unit takes up: cm is one, cm2 two, cm^2 and m/s three. */
function unitLength(pieces: Piece[], index: number): number {
  const [unit, next, last] = pieces.slice(index, index + 3);
  const isPower = (piece: Piece | undefined): boolean => piece?.text === "2" || piece?.text === "3";
  if (touch(unit, next) && isPower(next)) return 2;
  if (next?.text === "^" && isPower(last)) return 3;
  if (next?.text === "/" && last?.kind === "word" && unitCalled(last.text)) return 2 + unitLength(pieces, index + 2);
  return 1;
}

function isTimes(
  before: Piece | undefined,
  pieces: Piece[],
  index: number,
  letters: ReadonlySet<string> | null,
): boolean {
  const [piece, after, next] = pieces.slice(index, index + 3);
  if (piece?.text !== "x" || !after) return false;
  const isAlgebraic = letters?.has("x") ?? false;
  const standsApart = !touch(before, piece) && !touch(piece, after);
  if (!endsOperand(before)) return !isAlgebraic && isNumber(after);
  // The 2x of "12x/6=2x 18/6=3" ends its sum.
  if (isAlgebraic && touch(before, piece) && !touch(piece, after)) return false;
  if (isNumber(after)) return before?.kind !== "letter" || !touch(before, piece);
  if (after.kind === "word") {
    const isOperand = CURRENCY.test(after.text) || /^(?:π|pi)$/.test(after.text) || isKnownAlgebra(after, letters);
    return isOperand && (standsApart || !isAlgebraic);
  }
  if (after.text === "-") return letters === null || (standsApart && touch(after, next));
  return startsOperand(after) && (standsApart || !isAlgebraic);
}

function isLetters(
  before: Piece | undefined,
  piece: Piece,
  after: Piece | undefined,
  letters: ReadonlySet<string> | null,
): boolean {
  if (!/^[a-z]{1,3}$/.test(piece.text)) return false;
  const isKnown = isKnownAlgebra(piece, letters);
  const touchesMaths = (endsOperand(before) && touch(before, piece)) || (after?.text === "(" && touch(piece, after));
  const isBesideSign = isSymbol(before) || isSymbol(after) || before?.text === "(" || before?.text === "√";
  if (piece.text.length > 1) {
    const isPlausible = isKnown || isAlgebra(piece.text);
    return isPlausible && (touchesMaths || (isBesideSign && piece.roles.length === 0));
  }
  if (touchesMaths) return true;
  // The Spanish "y" joins 2 and -3.
  if (plays(piece, "and", "or") && endsOperand(before) && (after?.text === "-" || !isSymbol(after))) return false;
  const isBesideWords = isOperator(before) || isOperator(after) || plays(after, "equals") || after?.text === "x";
  return isBesideSign || (isKnown && (isBesideWords || (isWhole(after) && touch(piece, after))));
}
