import { endsOperand, isNumber, isOperator, isWhole, type Piece, plays, startsOperand, touch } from "./pieces.ts";
import { IT } from "./prose.ts";

/** An unbroken stretch of maths, with the words on either side of it. */
export interface Run {
  pieces: Piece[];
  before: Piece[];
  after: Piece[];
}

export function runsIn(pieces: Piece[]): Run[] {
  const runs: Run[] = [];
  let gap: Piece[] = [];
  let open: Run | null = null;
  for (const [index, written] of pieces.entries()) {
    const run: Piece[] = open?.pieces ?? [];
    if (written.text === "," && !hasRelation(run) && plays(pieces[index + 1], "equals", "got")) continue;
    const piece = asMaths(written, run, pieces.slice(index + 1, index + 4));
    if (!piece) {
      open = null;
      gap.push(written);
    } else if (open && !beginsAnew(piece, run, pieces.slice(index + 1))) open.pieces.push(piece);
    else if (open && isBareResult(piece, run, pieces[index + 1]))
      open.pieces.push({ ...piece, kind: "relation", text: "=", isGuess: true, unit: undefined }, piece);
    else {
      open = { pieces: [piece], before: gap, after: [] };
      gap = open.after;
      runs.push(open);
    }
  }
  return runs;
}

function hasRelation(run: Piece[]): boolean {
  return run.some(({ kind }) => kind === "relation");
}

function hasLetters(run: Piece[]): boolean {
  return run.some(({ kind, text }) => kind === "letter" && /^[a-z]$/.test(text));
}

/** The piece as part of a sum, or null if it is only a word here. */
function asMaths(piece: Piece, run: Piece[], ahead: Piece[]): Piece | null {
  const [last, next] = [run.at(-1), ahead[0]];
  if (piece.kind === "sign") return isStray(piece, run, next) ? null : piece;
  if (piece.kind === "relation") return meansSo(run, ahead) ? null : piece;
  if (piece.kind !== "word" && piece.kind !== "stop") return piece;

  const spoken = (kind: Piece["kind"], text: string): Piece => ({ ...piece, kind, text, isSpoken: true });
  if (last?.kind === "relation" && plays(piece, "about")) return spoken("relation", "≈");
  if (!endsOperand(last)) return null;
  const leadsOn = startsOperand(next) || next?.text === "-" || plays(next, "about");
  if (!leadsOn) return null;
  if (plays(piece, "remainder") && isWhole(last) && isWhole(next)) return spoken("sign", "r");
  if (plays(piece, "about")) return spoken("relation", "≈");
  // "2x = 8 gives x = 4" is two equations.
  if (hasRelation(run) && hasLetters(ahead.slice(0, 2))) return null;
  if (plays(piece, "equals")) return spoken("relation", "=");
  const isOpenSum = !hasRelation(run) && !hasLetters(run);
  // In a function machine, "+ 6 → 21" may be read forwards or backwards.
  if (isOpenSum && piece.text === "→") return { ...spoken("relation", "="), isGuess: isOperator(run[0]) };
  return isOpenSum && plays(piece, "got") && run.some(isOperator) ? spoken("relation", "=") : null;
}

/** The middle sign of 2x = 8 = x = 4. */
function meansSo(run: Piece[], ahead: Piece[]): boolean {
  const lastSide = run.slice(run.findLastIndex(({ kind }) => kind === "relation") + 1);
  const [first, second] = ahead;
  const startsEquation =
    hasLetters(ahead.slice(0, isNumber(first) && !touch(first, second) ? 1 : 2)) && hasRelation(ahead);
  return hasLetters(run) && !hasLetters(lastSide) && startsEquation;
}

/** The brackets of a remark, and the "of" or "times" of a sentence. */
function isStray(sign: Piece, run: Piece[], next: Piece | undefined): boolean {
  const count = (bracket: string): number => run.filter(({ text }) => text === bracket).length;
  if (sign.text === ")") return count(")") >= count("(");
  if (sign.text === "(") return next?.kind === "word";
  if (sign.text === ":") return !endsOperand(run.at(-1)) || !startsOperand(next);
  if (sign.text === "§") return !endsOperand(run.at(-1));
  return false;
}

/** Children leave out the commas: "20x7=140 3x7=21", "2x=8 divide by 2 x=4". */
function beginsAnew(piece: Piece, run: Piece[], ahead: Piece[]): boolean {
  const last = run.at(-1);
  if (!last || !endsOperand(last) || touch(last, piece)) return false;
  if (last.text === IT && piece.kind === "letter") return true;
  if (isNumber(piece)) {
    const isMixed = isWhole(last) && !last.unit && piece.kind === "fraction" && run.at(-2)?.text !== "^";
    return isMixed ? isNextDivision(piece, run, ahead[0]) : !isSmallerUnit(last, piece);
  }
  const isNote = run[0]?.text === "(" && isOperator(run[1]) && last.text === ")" && run.length <= 5;
  const isInstruction = isNote || (isOperator(run[0]) && run[0]?.isSpoken === true && run.length === 2);
  const nextRelation = ahead.find(({ kind }) => kind === "relation" || kind === "word" || kind === "stop");
  if (piece.kind === "letter")
    return isInstruction || (hasRelation(run) && (nextRelation?.kind === "relation" || plays(nextRelation, "equals")));
  if (piece.text === "(") return hasRelation(run) || isInstruction;
  const isVerb = piece.isSpoken === true && isOperator(piece) && piece.text !== "^";
  const isInSymbols = run.some((one) => one.kind === "relation" && !one.isSpoken);
  return isVerb && isInSymbols && hasLetters(run);
}

/** The 24/4 of "31-7=24 24/4=6" is no part of a mixed number. */
function isNextDivision({ text }: Piece, run: Piece[], next: Piece | undefined): boolean {
  const [top = 0, bottom = 0] = text.split("/").map(Number);
  const isFollowed = next?.kind === "relation" || plays(next, "equals");
  return hasRelation(run) && isFollowed && (top >= 2 * bottom || String(top) === run.at(-1)?.text);
}

/** Or the equals sign: "40x30 1200", "add 5 113". */
function isBareResult(piece: Piece, run: Piece[], next: Piece | undefined): boolean {
  const endsClause = next === undefined || next.kind === "stop" || plays(next, "so", "and");
  return piece.kind === "number" && endsClause && run.some(isOperator) && !hasRelation(run) && !hasLetters(run);
}

/** 2 m 30 cm is one length. */
export function isSmallerUnit({ unit: first }: Piece, { unit: second }: Piece): boolean {
  if (typeof first !== "object" || typeof second !== "object") return false;
  return first.measures === second.measures && first.size.gt(second.size);
}
