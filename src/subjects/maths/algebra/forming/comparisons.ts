import { decline, type Gist, means } from "../../../cues/gist.ts";
import type { Piece } from "../../../cues/pieces.ts";
import { tidied } from "../engine/tidy.ts";
import { letter, lettersOf, negative, product, quotient, sum, type Tree, whole } from "../engine/tree.ts";
import { sameValue } from "../engine/value.ts";
import { written } from "../engine/write.ts";
import { algebraKind, only } from "../givens.ts";
import type { Judgement } from "../marking.ts";
import type { Said } from "../replies.ts";
import { type Steps, step } from "../teaching.ts";
import {
  asksForLetter,
  expressed,
  extremeAsked,
  type Formed,
  isUnknown,
  sizeOf,
  solved,
  termsIn,
  told,
  valueIn,
} from "./terms.ts";

// Amounts that are told by comparing them: "Tom is 3 years older than Ann, and their ages add up to 27".

/** `of` gives the subject's amount from the object's. */
interface Comparison {
  subject: string;
  object: string;
  of(object: Tree): Tree;
  pieces: Piece[];
}

const TOTALS = ["total", "together", "share", "add", "around", "combined"];
const [MORE, LESS] = [
  ["more", "larger", "older"],
  ["less", "smaller", "younger"],
];

/** Who or what a word names. Two unnamed numbers are "one" and "another". */
function nameOf(piece: Piece | undefined): string | undefined {
  if (means(piece, "width")) return "width";
  if (means(piece, "distance")) return "length";
  if (means(piece, "another", "smaller", "second")) return "another";
  if (means(piece, "one", "larger", "first") || piece?.text === "1") return "one";
  return piece?.kind === "word" || (piece && means(piece, "relative")) ? piece.text.replace(/s$/, "") : undefined;
}

function clausesOf(pieces: Piece[]): Piece[][] {
  const clauses: Piece[][] = [[]];
  for (const [at, piece] of pieces.entries()) {
    const last = clauses.at(-1) ?? [];
    const isCompared = last.some((each) => means(each, "than", "times", "double", "half", "twice-as"));
    // Without punctuation, a comparison ends at what it compares with.
    const isOver =
      isCompared &&
      nameOf(pieces[at - 1]) &&
      !means(pieces[at - 2], "many") &&
      piece.text !== "as" &&
      !means(piece, "than") &&
      !means(pieces[at - 1], ...MORE, ...LESS) &&
      last.some((each, place) => means(each, "than") || (each.text === "as" && place === last.length - 2));
    if (piece.kind === "stop" || (means(piece, "and") && isCompared)) clauses.push([]);
    else if (isOver) clauses.push([piece]);
    else last.push(piece);
  }
  return clauses;
}

/** "Twice", "half" or "3 times", where it starts. */
function scaleIn(pieces: Piece[]): { at: number; of(object: Tree): Tree } | null {
  const at = pieces.findIndex(
    (piece, place) =>
      means(piece, "double", "twice-as", "half") || (piece.kind === "amount" && means(pieces[place + 1], "times")),
  );
  const piece = pieces[at];
  if (!piece) return null;
  if (means(piece, "half")) return { at, of: (object) => quotient(object, whole(2)) };
  return { at, of: (object) => product([piece.kind === "amount" ? sizeOf(piece) : whole(2), object]) };
}

function comparisonIn(clause: Piece[]): Comparison[] {
  const way = clause.findIndex(
    (piece, at) =>
      means(piece, ...MORE, ...LESS) &&
      clause.slice(Math.max(0, at - 2), at).some(({ kind, text }) => kind === "amount" && (text !== "1" || at > 2)),
  );
  const scale = scaleIn(clause);
  if (way < 0 && !scale) return [];
  // "3 times more than" means two things.
  if (scale && way > scale.at) decline();
  const gap = way < 0 ? undefined : clause.slice(0, way).findLast(({ kind }) => kind === "amount");
  const start = gap ? clause.indexOf(gap) : (scale?.at ?? 0);
  const lastLink = clause.findLastIndex((piece, at) => at >= start && (means(piece, "than") || piece.text === "as"));
  const after = clause.slice(Math.max(lastLink, scale?.at ?? -1) + 1);
  const object = lastLink < 0 && !scale ? "" : (after.map(nameOf).find(Boolean) ?? "");
  const subject = clause.slice(0, start).map(nameOf).find(Boolean) ?? decline();
  const plus = gap && (means(clause[way], ...MORE) ? sizeOf(gap) : negative(sizeOf(gap)));
  const of = (base: Tree): Tree => sum(scale?.of(base) ?? base, ...(plus ? [plus] : []));
  const isPart = (piece: Piece): boolean =>
    piece === gap ||
    piece === clause[scale?.at ?? -1] ||
    !!nameOf(piece) ||
    means(piece, ...MORE, ...LESS, "than", "times");
  return [{ subject, object, of, pieces: clause.filter(isPart) }];
}

/** Each named amount, in terms of the one that the others are compared with. */
function amountsIn(gist: Gist): { amounts: Map<string, Tree>; base: string; rest: Piece[][] } {
  const clauses = clausesOf(told(gist));
  const comparisons = clauses.flatMap(comparisonIn);
  const rest = clauses.filter((clause) => comparisonIn(clause).length === 0);
  const lettered = rest.find((clause) => clause.some((piece) => isUnknown(gist, piece)));
  const named = lettered?.map(nameOf).find(Boolean);
  const bases = comparisons
    .map(({ object }) => object || named || decline())
    .filter((name) => !comparisons.some(({ subject }) => subject === name));
  const base = only([...new Set([...bases, ...(named ? [named] : [])])]);
  const amounts = new Map([[base, letter(lettered?.find((piece) => isUnknown(gist, piece))?.text ?? "x")]]);
  for (const { subject, object, of } of [...comparisons, ...comparisons]) {
    const known = amounts.get(object || base);
    if (known) amounts.set(subject, tidied(of(known)));
  }
  gist.spend(comparisons.flatMap(({ pieces }) => pieces));
  return comparisons.length > 0 && amounts.size === comparisons.length + 1 ? { amounts, base, rest } : decline();
}

function namedIn(pieces: Piece[], amounts: Map<string, Tree>): Tree[] {
  return [...new Set(pieces.map(nameOf))].flatMap((name) => amounts.get(name ?? "") ?? []);
}

/** "How old is Tom's sister?" asks about someone of whom nothing was told. */
function asksOfThem(gist: Gist): boolean {
  const known = told(gist).map(nameOf);
  // "How many must Tom give Ann?" began to ask before its last verb.
  if (told(gist).some((piece) => means(piece, "how-many", "how-much"))) return false;
  return gist.asking.every((piece) => piece.kind !== "word" || known.includes(nameOf(piece)));
}

/** "x and x + 5" is a good start, though nobody asked for it. */
function naming(terms: Tree[]): Steps[number] {
  const judge = ({ statements }: Said): Judgement =>
    statements.every(({ sides }) => terms.some((term) => sameValue(sides.at(-1) ?? term, term))) ? "right" : "wrong";
  const answer = { text: terms.map(written).join(", "), letters: lettersOf(...terms), judge };
  return { ...step("naming", {}, answer), isUnasked: true };
}

export const compared = algebraKind<Formed>({
  needs: [[...MORE, ...LESS, "times", "double", "twice-as", "half"], "ask"],
  allows: ["equation", "solve", "how-many", "up", "each", "in-terms"],
  read(gist) {
    const { amounts, base, rest } = amountsIn(gist);
    const terms = [...amounts.values()];
    const asked = namedIn(gist.asking, amounts);
    if (!asksOfThem(gist) || gist.asking.some((piece) => means(piece, "than"))) decline();
    gist.all("unit");
    if (gist.asks("expression")) return expressed("own-expression", gist.asks("total") ? sum(...terms) : only(asked));

    gist.spend(gist.left("amount").filter(({ value, unit }) => value === terms.length && !unit));
    const total = only(gist.all("amount"));
    const clause = rest.find((each) => each.includes(total)) ?? decline();
    const units = new Set(gist.pieces.flatMap(({ kind, unit }) => (kind === "amount" && unit ? [unit.symbol] : [])));
    const named = namedIn(clause, amounts).length;
    if (
      !gist.spend(clause.filter((piece) => means(piece, ...TOTALS))).length ||
      (named > 0 && named < terms.length) ||
      units.size > 1
    )
      decline();
    const isAround = clause.some((piece) => means(piece, "around"));
    if (isAround !== amounts.has("width") || (isAround && terms.length !== 2)) decline();
    const equation = { left: sum(...terms, ...(isAround ? terms : [])), right: sizeOf(total) };
    const what = gist.pieces.find((piece) => nameOf(piece) === base)?.text ?? base;
    const setUp = {
      method: isAround ? "compared-sides" : "compared",
      values: { what: isAround ? what : what.charAt(0).toUpperCase() + what.slice(1) },
      equation,
      others: terms.slice(1),
      first: [naming(terms)],
    };
    if (units.size === 0 && !gist.has("number") && !terms.every((term) => Number.isInteger(valueIn(setUp, term))))
      decline();
    if (isAround && gist.asks("area")) return solved(setUp, terms, [product(terms)]);
    const extreme = extremeAsked(gist, setUp, terms);
    if (extreme || asked.length > 0) return solved(setUp, terms, extreme ? [extreme] : asked);
    if (asksForLetter(gist, setUp)) return solved(setUp, terms);
    return gist.asks("each", "number") || gist.asking.some((piece) => means(piece, "every-one") && piece.text !== "age")
      ? solved(setUp, terms, terms)
      : decline();
  },
});

export const sumAndDifference = algebraKind<Formed>({
  needs: [["total", "add"], "difference", "number"],
  allows: ["up", "equation", "solve"],
  read(gist) {
    // "Two numbers" may be said twice: once to tell, and once to ask.
    gist.maybe("amount", (piece) => piece.text === "2" && means(gist.neighbour(piece, 1), "number"));
    gist.maybe("amount", (piece) => piece.text === "2" && means(gist.neighbour(piece, 1), "number"));
    const [gap = decline(), total = decline()] = gist.all("amount").sort((a, b) => a.value - b.value);
    if (gist.pieces.filter(({ kind }) => kind === "amount").length > 4 || gist.asks("total", "difference")) decline();
    const isGapFirst =
      gist.pieces.findIndex((piece) => means(piece, "difference")) <
      gist.pieces.findIndex((piece) => means(piece, "total", "add"));
    if (isGapFirst !== gist.pieces.indexOf(gap) < gist.pieces.indexOf(total)) decline();
    const terms = [letter("x"), sum(letter("x"), sizeOf(gap))];
    const setUp = {
      method: "two-numbers",
      equation: { left: sum(...terms), right: sizeOf(total) },
      others: terms.slice(1),
    };
    const extreme = extremeAsked(gist, setUp, terms);
    const formed = solved(setUp, terms, extreme ? [extreme] : terms);
    const equationFor = (working: string): string | null => {
      const [one, other] = new Set(working.match(/(?<![a-z])[a-z](?![a-z])/g));
      return other
        ? `${one} + ${other} = ${total.value} and ${one} - ${other} = ${gap.value}`
        : (formed.equationFor?.(working) ?? null);
    };
    return { ...formed, equationFor };
  },
});

/** "Amy has x, Ben has 2x and Cara has x + 5. They have 45 altogether". */
export const totalled = algebraKind<Formed>({
  needs: [["total", "together", "add", "mean"], "letter"],
  allows: ["up", "equation", "solve", "in-terms"],
  read(gist) {
    const [word = decline()] = gist.words("total", "together", "add", "mean");
    const total = gist.left("amount").at(-1) ?? decline();
    if (!gist.sentenceOf(word).includes(total) || gist.has("cost")) decline();
    gist.spend([total]);
    const terms = termsIn(gist);
    const left = gist.has("mean") ? quotient(sum(...terms), whole(terms.length)) : sum(...terms);
    const setUp = { method: gist.has("mean") ? "mean" : "whole-total", equation: { left, right: sizeOf(total) } };
    return terms.length > 1 && gist.has("letter") && asksForLetter(gist, setUp) ? solved(setUp, []) : decline();
  },
});
