import { splitAt, until } from "../../../../domain/grouping.ts";
import type { Expression } from "../../expression.ts";
import { minus } from "../terms.ts";
import { lettersIn, valueAt } from "../values.ts";
import { withLetters } from "./letters.ts";
import { endsOperand, isNumber, isOperator, type Piece, piecesOf, plays, type Style } from "./pieces.ts";
import { IT, inSigns } from "./prose.ts";
import { parted } from "./run-ons.ts";
import { type Run, runsIn } from "./runs.ts";
import { type Side, sideOf, textOf } from "./sides.ts";
import { withSpeltNumbers } from "./spelt-numbers.ts";
import { withRatiosWorkedOut } from "./trigonometry.ts";
import type { Role } from "./vocabulary.ts";

const CROSS = /^[❌✗✘]/;

export type Relation = "=" | "≈" | "<" | ">" | "≤" | "≥";

export type Rank = "bigger" | "smaller";

/** One thing that a child states: a chain of sides, or a side by itself. */
export interface Statement {
  text: string;
  /** Which line of the message it is on, from 0. */
  line: number;
  /** Which step it is in. A new line begins one, and so does a "then" or a comma that stands for a new line. */
  step: number;
  /** Empty when the maths cannot be read. */
  sides: Side[];
  /** `relations[n]` comes after `sides[n]`. */
  relations: { sign: Relation; isSpoken: boolean }[];
  /** `equals` carries on from the line before. `answer` is "the answer is". `result` is "so", "I got" or "area =". */
  opening: "equals" | "answer" | "result" | "words" | null;
  /** What the child calls it: the "sale price" of "so the sale price is $20". Empty for a plain "so $20". */
  name: string;
  /** Its name sets it apart from the answer: "the smaller one is 340". */
  isOfAnother: boolean;
  /** Its sense is in doubt ("if", "tens", "no wait"), so it is never called wrong. */
  isHedged: boolean;
  /** It could as well be read another way: x2, or the "and" of "140 and 21 makes 161". */
  isGuessed: boolean;
  /** It is a question for the tutor: "what is 6 × 8". */
  isAsked: boolean;
  /** The digit of "carry 1". */
  carried: number | null;
  /** Words follow that may give it a sense that the sum alone lacks. */
  runsOn: boolean;
  /** "32 left". */
  isLeftOver: boolean;
  /** The words of its clause, on both sides of it, that say what it counts: "12 sweets left", "Kim gets 20". */
  label: Piece[];
  /** An "and" follows, which may bring in the rest of it. */
  isJoined: boolean;
  /** The words after it are "so that's the answer". */
  isCalledAnswer: boolean;
  /** The last word of "so 7/10 is larger". */
  rank: Rank | null;
  /** Words since the last statement take something back: "no wait", "oops". */
  isCorrection: boolean;
  /** It opens a check of the answer. */
  isCheck: boolean;
  /** No word follows it on its line. */
  isLast: boolean;
}

export function statementsIn(lines: string[], style: Style, letters: ReadonlySet<string> | null): Statement[] {
  let passed: Piece[] = [];
  let step = 0;
  return lines.flatMap((text, line) => {
    const pieces = withLetters(withRatiosWorkedOut(withSpeltNumbers(piecesOf(text, style))), letters);
    const runs = runsIn(inSigns(pieces)).flatMap((run) => parted(run, text));
    if (runs.length === 0) passed = [...passed, ...pieces];
    return runs.flatMap((run, index) => {
      passed = [...passed, ...run.before];
      const isJoined = beginsStep(run, runs[index - 1]);
      if (index === 0 || isJoined) step += 1;
      const isCorrection = passed.some((word) => plays(word, "correction"));
      const isCheck = passed.some((word) => plays(word, "check"));
      passed = isStated(run) ? run.after : [...passed, ...run.after];
      if (!isStated(run)) return [];
      const following = runs[index + 1];
      const carried = following && isCarriedDigit(following) ? Number(following.pieces[0]?.text) : null;
      // The 35 of "1 h 35" lacks its unit.
      const isCutOff = !!run.pieces.at(-1)?.unit && run.after.length === 0 && following?.pieces.length === 1;
      const isLast = !!following && beginsStep(following, run);
      return eachSign(isLast ? { ...run, after: [] } : run).map((one) => {
        const statement = statementFrom(isJoined ? { ...one, before: [] } : one, text, index === 0 || isJoined);
        return { ...statement, isHedged: statement.isHedged || isCutOff, line, step, carried, isCorrection, isCheck };
      });
    });
  });
}

/** Only "then" parts two bare values, since "2, 3" and "9/24 and 10/24" are lists. */
function beginsStep({ before, pieces }: Run, previous: Run | undefined): boolean {
  const isJoin = (word: Piece): boolean => plays(word, "then", "and") || word.text === "," || word.text === ";";
  if (!previous || before.length === 0 || !before.every(isJoin)) return false;
  if (before.some((word) => plays(word, "then"))) return true;
  const isSum = (run: Piece[]): boolean =>
    run.some((piece, at) => (isOperator(piece) || piece.text === "(") && endsOperand(run[at - 1]));
  const isChain = previous.pieces.some(isRelation);
  // "2x and 3x + 1" may be two parts of one line.
  return isSum(previous.pieces) && (isChain ? !pieces.some(isRelation) : !before.some((word) => plays(word, "and")));
}

function isStated(run: Run): boolean {
  const isMaths = run.pieces.some((piece) => isNumber(piece) || piece.kind === "letter");
  const isCrossedOut =
    CROSS.test(run.after[0]?.text ?? "") ||
    plays(
      run.after.find(({ kind }) => kind === "word"),
      "crossed",
    );
  // "In the form ax + b" is only a pattern.
  const isPattern = plays(run.before.at(-1), "form");
  return isMaths && !isCrossedOut && !isPattern && !isCarriedDigit(run) && !isAccuracy(run);
}

function isCarriedDigit({ before, pieces }: Run): boolean {
  return plays(before.at(-1), "carry") && pieces.length === 1;
}

/** The 2 of "to 2 decimal places". */
function isAccuracy({ pieces, after }: Run): boolean {
  return plays(after[0], "accuracy") && pieces.every((piece) => isNumber(piece) || piece.text === "(");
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

function statementFrom(
  run: Run,
  line: string,
  isFirst: boolean,
): Omit<Statement, "line" | "step" | "carried" | "isCorrection" | "isCheck"> {
  // "Is about" is one relation.
  const pieces = run.pieces.filter((piece, index) => piece.kind !== "relation" || run.pieces[index + 1]?.text !== "≈");
  const opensWithEquals = pieces[0]?.text === "=" || pieces[0]?.text === "≈";
  const body = trimmed(opensWithEquals ? pieces.slice(1) : pieces);
  const sides = splitAt(body, isRelation).map((side, index) => sideOf(side, line, index === 0));
  return {
    text: textOf(run.pieces, line),
    sides: sides.every((side) => side !== null) ? sides : [],
    relations: body.filter(isRelation).map(({ text, isSpoken = false }) => ({ sign: text as Relation, isSpoken })),
    opening: openingOf(run.before, opensWithEquals, isFirst),
    name: nameIn(run.before),
    isOfAnother: namingWords(run.before)
      .slice(-2)
      .some((word) => plays(word, "hedge")),
    isHedged: isHedged(run),
    isGuessed: run.pieces.some(({ isGuess }) => isGuess),
    isAsked: run.before.slice(-3).some((word) => plays(word, "asking")),
    runsOn: isUnknownWord(run.after[0]),
    isLeftOver: plays(run.after[0], "left"),
    label: tellingWords([...namingWords(run.before), ...until(run.after, endsClause)]),
    isJoined: plays(run.after[0], "and"),
    isCalledAnswer: callsItAnswer(run.after),
    rank: rankGiven(run),
    isLast: run.after.every(({ kind }) => kind === "stop"),
  };
}

/** The words of the last clause, but for those that only lead up to a number. */
function namingWords(words: Piece[]): Piece[] {
  const clause = words.slice(words.findLastIndex(endsClause) + 1);
  return clause.filter((word) => !plays(word, "filler", "equals", "got", "and"));
}

function endsClause(word: Piece): boolean {
  return word.kind === "stop" || plays(word, "so", "pause");
}

/** Those that say what is meant, and do not only hold the sentence together. */
export function tellingWords(words: Piece[]): Piece[] {
  const tells = (word: Piece): boolean => word.roles.every(isRank) || plays(word, "left", "not", "new", "twist");
  return words.filter((word) => word.kind === "word" && tells(word));
}

export function nameIn(words: Piece[]): string {
  return namingWords(words)
    .map(({ text }) => text)
    .join(" ");
}

function callsItAnswer(after: Piece[]): boolean {
  const words = after.filter(({ kind }) => kind === "word");
  const leads = words.slice(0, -1);
  return (
    plays(words.at(-1), "answer") &&
    leads.some((word) => plays(word, "equals")) &&
    leads.every((word) => plays(word, "so", "equals", "it", "filler", "method"))
  );
}

/** "7/10 is larger" or "the larger one is 7/10", and no more: "is larger than a half" compares it with something else. */
function rankGiven({ before, after }: Run): Rank | null {
  const following = after.filter(({ kind }) => kind === "word");
  const clause = following.length > 0 ? following : before.slice(before.findLastIndex(endsClause) + 1);
  const [word, other] = clause.filter((one) => !plays(one, "filler", "equals", "one"));
  return word && !other && clause.some((one) => plays(one, "equals")) ? rankIn([word]) : null;
}

function isRank(role: Role): role is Rank {
  return role === "bigger" || role === "smaller";
}

/** Null where the words speak of neither, or of both. */
export function rankIn(words: Piece[]): Rank | null {
  const [rank = null, other] = new Set(words.flatMap(({ roles }) => roles.filter(isRank)));
  return other ? null : rank;
}

function isRelation({ kind }: Piece): boolean {
  return kind === "relation";
}

function isUnknownWord(piece: Piece | undefined): boolean {
  return piece?.kind === "word" && piece.roles.length === 0;
}

function isHedged({ before, pieces, after }: Run): boolean {
  const [first] = pieces;
  // A word may stand for a number at either end: "cost + 5 = 17", "17 = 5 + cost".
  const lacksStart = isUnknownWord(before.at(-1)) && isOperator(first) && !first?.isSpoken && first?.text !== "-";
  // "A quarter of it is 20" is not about "it", nor "that much of £2 is 20p" about £2.
  const isWhole = first?.text === IT || (!!first?.unit && first.unit !== "thing" && pieces[1]?.kind === "relation");
  const lacksShare = before.at(-1)?.text === "§" && isWhole;
  // "The fourth root of 16" is no square root.
  const lacksIndex = first?.text === "√" && !!first.isSpoken && isUnknownWord(before.at(-1));
  const lacksEnd = isOperator(pieces.at(-1));
  // The 3 of "times the first by 3" is no result.
  const lacksSum = pieces.length === 1 && plays(before.at(-1), "by");
  // "To get 10% you divide by 10" has not got it yet.
  const isAim = before.length === 1 && plays(before[0], "aim") && !pieces.some(isRelation) && after.length > 0;
  return (
    isAim ||
    lacksSum ||
    lacksStart ||
    lacksShare ||
    lacksIndex ||
    lacksEnd ||
    [before.at(-1), after[0]].some((word) => plays(word, "hedge")) ||
    before.slice(-3).some((word) => plays(word, "suppose")) ||
    after.slice(0, 2).some((word) => plays(word, "correction"))
  );
}

/** Without the sign that a sentence left hanging, or the brackets around a remark. */
function trimmed(pieces: Piece[]): Piece[] {
  const isLoose = (piece: Piece): boolean => isRelation(piece) || isOperator(piece) || piece.text === "(";
  const kept = pieces.slice(0, pieces.findLastIndex((piece) => !isLoose(piece)) + 1);
  const [firstSide = []] = splitAt(kept, isRelation);
  const count = (bracket: string): number => firstSide.filter(({ text }) => text === bracket).length;
  const isRemark = kept[0]?.text === "(" && count("(") > count(")");
  return isRemark ? kept.slice(1, kept.at(-1)?.text === ")" ? -1 : undefined) : kept;
}

function openingOf(before: Piece[], opensWithEquals: boolean, isFirst: boolean): Statement["opening"] {
  const words = before.filter(({ kind }) => kind === "word");
  const last = words.at(-1);
  if (words.slice(-4).some((word) => plays(word, "answer"))) return "answer";
  if (opensWithEquals) return !last || (isFirst && plays(last, "so")) ? "equals" : "result";
  if (plays(last, "so", "got", "equals") || before.at(-1)?.text === "→") return "result";
  return last ? "words" : null;
}

export function expressionsOf({ sides }: Statement): Expression[] {
  return sides.map(({ expression }) => expression);
}

/** Each link of a chain as one expression, which is zero where its two sides meet. */
export function differencesOf(statement: Statement): Expression[] {
  const sides = expressionsOf(statement);
  return sides.slice(1).map((right, index) => minus(sides[index] ?? right, right));
}

export function unknownsIn(statement: Statement): string[] {
  return lettersIn(...expressionsOf(statement)).filter((letter) => letter !== IT);
}

export function isInequality({ relations }: Statement): boolean {
  return relations.some(({ sign }) => sign !== "=" && sign !== "≈");
}

/** x = 4, 4 = x or x = 8/2 = 4. */
export function assignmentIn(statement: Statement): { letter: string; value: number } | null {
  const sides = expressionsOf(statement);
  const [first, last] = [sides[0], sides.at(-1)];
  if (!first || !last || isInequality(statement)) return null;
  const [letter, value] = first.kind === "letter" ? [first, valueAt(last)] : [last, valueAt(first)];
  return letter.kind === "letter" && letter.name !== "π" && Number.isFinite(value)
    ? { letter: letter.name, value }
    : null;
}
