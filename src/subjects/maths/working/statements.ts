import { withLetters } from "./letters.ts";
import { isNumber, isOperator, type Piece, piecesOf, plays, type Style, touch } from "./pieces.ts";
import { inSigns } from "./prose.ts";
import { type Run, runsIn } from "./runs.ts";
import { type Side, sideOf, splitAt, textOf } from "./sides.ts";

export type Relation = "=" | "≈" | "<" | ">" | "≤" | "≥";

/** One thing that a child states: a chain of sides, or a side by itself. */
export interface Statement {
  text: string;
  /** Which line of the message it is on, from 0. */
  line: number;
  /** Empty when the maths cannot be read. */
  sides: Side[];
  /** `relations[n]` comes after `sides[n]`. */
  relations: { sign: Relation; isSpoken: boolean }[];
  /** `equals` carries on from the line before. `answer` is "the answer is". `result` is "so", "I got" or "area =". */
  opening: "equals" | "answer" | "result" | "words" | null;
  /** The words around it may change its sense ("if", "tens", "no wait"), so it is never called wrong. */
  isHedged: boolean;
  /** It is a question for the tutor: "what is 6 × 8". */
  isAsked: boolean;
  /** The digit of "carry 1". */
  carried: number | null;
  /** Words follow that may give it a sense that the sum alone lacks. */
  runsOn: boolean;
}

export function statementsIn(lines: string[], style: Style, letters: ReadonlySet<string> | null): Statement[] {
  return lines.flatMap((text, line) => {
    const runs = runsIn(inSigns(withLetters(piecesOf(text, style), letters)));
    return runs.flatMap((run, index) => {
      if (isCarriedDigit(run) || !run.pieces.some((piece) => isNumber(piece) || piece.kind === "letter")) return [];
      const following = runs[index + 1];
      const carried = following && isCarriedDigit(following) ? Number(following.pieces[0]?.text) : null;
      const isFirst = index === 0;
      return eachSign(run).map((one) => ({ ...statementFrom(one, text, isFirst), line, carried }));
    });
  });
}

function isCarriedDigit({ before, pieces }: Run): boolean {
  return plays(before.at(-1), "carry") && pieces.length === 1;
}

/** x = ±3 says two things. */
function eachSign(run: Run): Run[] {
  if (!run.pieces.some(({ text }) => text === "±")) return [run];
  return ["+", "-"].map((sign) => {
    const pieces = run.pieces.flatMap((piece, index) => {
      if (piece.text !== "±") return [piece];
      return sign === "+" && run.pieces[index - 1]?.kind === "relation" ? [] : [{ ...piece, text: sign }];
    });
    return { ...run, pieces };
  });
}

function statementFrom(run: Run, line: string, isFirst: boolean): Omit<Statement, "line" | "carried"> {
  // "Is about" is one relation.
  const pieces = run.pieces.filter((piece, index) => piece.kind !== "relation" || run.pieces[index + 1]?.text !== "≈");
  const opensWithEquals = pieces[0]?.text === "=" || pieces[0]?.text === "≈";
  const body = trimmed(opensWithEquals ? pieces.slice(1) : pieces);
  const sides = splitAt(body, ({ kind }) => kind === "relation").map((side) => sideOf(side, line));
  const relations = body.filter(({ kind }) => kind === "relation");
  const [wordBefore, wordAfter] = [run.before.at(-1), run.after[0]];
  const followsNoun = wordBefore?.kind === "word" && wordBefore.roles.length === 0 && isOperator(body[0]);
  return {
    text: textOf(run.pieces, line),
    sides: sides.every((side) => side !== null) ? sides : [],
    relations: relations.map(({ text, isSpoken = false }) => ({ sign: text as Relation, isSpoken })),
    opening: openingOf(run.before, opensWithEquals, isFirst),
    isHedged:
      (followsNoun && !body[0]?.isSpoken && body[0]?.text !== "-") ||
      plays(wordBefore, "hedge") ||
      plays(wordAfter, "hedge") ||
      run.before.slice(-3).some((word) => plays(word, "suppose")) ||
      run.after.slice(0, 2).some((word) => plays(word, "correction")) ||
      isOperator(run.pieces.at(-1)) ||
      body.some(
        (piece, index) => piece.kind === "letter" && touch(piece, body[index + 1]) && isNumber(body[index + 1]),
      ),
    isAsked: run.before.slice(-3).some((word) => plays(word, "asking")),
    runsOn: wordAfter?.kind === "word" && wordAfter.roles.length === 0,
  };
}

/** Without the sign or bracket that a sentence left hanging. */
function trimmed(pieces: Piece[]): Piece[] {
  const isLoose = (piece: Piece): boolean => piece.kind === "relation" || isOperator(piece) || piece.text === "(";
  const kept = pieces.slice(0, pieces.findLastIndex((piece) => !isLoose(piece)) + 1);
  const isRemark = kept[0]?.text === "(" && kept.some(({ kind }) => kind === "relation") && !closesEarly(kept);
  if (!isRemark) return kept;
  return kept.slice(1, kept.at(-1)?.text === ")" ? -1 : undefined);
}

function closesEarly(pieces: Piece[]): boolean {
  const [firstSide = []] = splitAt(pieces, ({ kind }) => kind === "relation");
  return firstSide.filter(({ text }) => text === "(").length === firstSide.filter(({ text }) => text === ")").length;
}

function openingOf(before: Piece[], opensWithEquals: boolean, isFirst: boolean): Statement["opening"] {
  const words = before.filter(({ kind }) => kind === "word");
  const last = words.at(-1);
  if (words.slice(-4).some((word) => plays(word, "answer"))) return "answer";
  if (opensWithEquals) return !last || (isFirst && plays(last, "so")) ? "equals" : "result";
  if (plays(last, "so", "got", "equals") || before.at(-1)?.text === "→") return "result";
  return last ? "words" : null;
}
