import { phrase } from "../../../../domain/words.ts";
import { decline, type Gist, means } from "../../../cues/gist.ts";
import type { Piece } from "../../../cues/pieces.ts";
import { exactly, isShort } from "../../../quantities/amount.ts";
import type { Exercise } from "../../../subject.ts";
import { expressionAnswer } from "../answers/expression.ts";
import { isCollected } from "../engine/forms.ts";
import { numberTree, tidied } from "../engine/tidy.ts";
import { lettersOf, substituted, type Tree } from "../engine/tree.ts";
import { estimateOf } from "../engine/value.ts";
import { written } from "../engine/write.ts";
import { isLetter, treeFrom } from "../givens.ts";
import { answering } from "../marking.ts";
import { bySettingUp, type SetUp, solutionOf } from "../methods/setting-up.ts";
import { lessonOf, type Slips } from "../teaching.ts";

// What the kinds of story share: their terms, and which of them is asked for.

/** A story's statement is its own words. */
export type Formed = Omit<Exercise, "statement">;

export function sizeOf({ value }: Piece): Tree {
  return numberTree(exactly(value), { inDecimals: true });
}

/** The pieces before and after the part that asks. */
export function told(gist: Gist): Piece[] {
  const { asking } = gist;
  return gist.pieces.filter((piece) => !asking.includes(piece));
}

/** A letter that stands for a number, where "a" and "I" are words. */
export function isUnknown(gist: Gist, piece: Piece): boolean {
  const before = gist.neighbour(piece, -1);
  const lead = before && means(before, "of", "is") ? gist.neighbour(before, -1) : before;
  const isNamed = means(lead, "in-terms", "ask", "solve", "value");
  return isLetter(piece) && !/[aiu]/.test(piece.text) && !isNamed;
}

/** Takes every expression, lone letter and number that is left, in order. One at least has a letter. */
export function termsIn(gist: Gist): Tree[] {
  // The 3 of "the 3 sides" only counts them.
  gist.spend(gist.left("amount").filter((piece) => !piece.unit && means(gist.neighbour(piece, 1), "side")));
  const left = [...gist.left("notation"), ...gist.left("amount")];
  const letters = lettersOf(...gist.left("notation").map(({ text }) => treeFrom(text)));
  const isOwn = (piece: Piece): boolean =>
    isUnknown(gist, piece) &&
    (letters.includes(piece.text) ||
      "xyn".includes(piece.text) ||
      means(gist.neighbour(piece, -1), "width", "distance"));
  const terms = gist.spend(gist.pieces.filter((piece) => left.includes(piece) || isOwn(piece)));
  const units = new Set(
    [...terms, ...gist.all("unit")].flatMap(({ unit, kind }) =>
      kind === "link" ? [] : (unit?.symbol.replace("²", "") ?? []),
    ),
  );
  // 2a reads as two amps.
  const trees = terms.map((piece) =>
    piece.kind === "amount" && !/^\d+ a$/.test(piece.text) ? sizeOf(piece) : treeFrom(piece.text),
  );
  return units.size <= 1 && lettersOf(...trees).length > 0 ? trees : decline();
}

export function valueIn(setUp: SetUp, term: Tree): number {
  const { name, value } = solutionOf(setUp.equation, setUp);
  return estimateOf(substituted(term, { [name]: value }));
}

/** The largest or smallest of the terms, if the question asks for one. */
export function extremeAsked(gist: Gist, setUp: SetUp, terms: Tree[]): Tree | undefined {
  const inOrder = terms.toSorted((a, b) => valueIn(setUp, a) - valueIn(setUp, b));
  if (gist.asks("biggest", "larger", "oldest")) return inOrder.at(-1);
  return gist.asks("smallest", "smaller", "youngest") ? inOrder[0] : undefined;
}

/** Whether the question wants the letter, or just says to solve. */
export function asksForLetter(gist: Gist, { equation }: SetUp): boolean {
  const [name] = lettersOf(equation.left);
  const isNamed = gist.asking.some(({ text }) => text === name);
  if (gist.has("in-terms") && !gist.has("solve") && gist.asking.some((piece) => means(piece, "in-terms"))) decline();
  if (gist.asking.some((piece) => means(piece, "equation")) && !gist.has("solve")) decline();
  return isNamed || (gist.has("solve") && gist.asking.every(({ kind }) => kind !== "word" && kind !== "clue"));
}

/** Lengths, ages and counts are positive and come out neatly, so a story that gives anything else has been misread. */
export function solved(setUp: SetUp, terms: Tree[], wanted?: Tree[]): Formed {
  return terms.every((term) => valueIn(setUp, term) > 0 && isShort(valueIn(setUp, term)))
    ? bySettingUp(setUp, wanted)
    : decline();
}

export function expressed(method: string, tree: Tree, slips: Slips = []): Formed {
  const answer = tidied(tree);
  // Brackets are a fair way to leave it. A row of like terms is not finished.
  const isFinished = (reply: Tree): boolean => isCollected(reply) || reply.kind !== "sum" || reply.terms.length === 2;
  return {
    ...answering(expressionAnswer(answer, isFinished)),
    teach: () =>
      lessonOf("in-letters", { finish: phrase(`algebra-finish-${method}`), slips, working: [written(tree)] }),
  };
}
