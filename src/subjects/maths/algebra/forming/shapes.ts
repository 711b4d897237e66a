import { decline, type Gist, means } from "../../../cues/gist.ts";
import type { Piece } from "../../../cues/pieces.ts";
import { tidied } from "../engine/tidy.ts";
import { product, quotient, sum, type Tree, whole } from "../engine/tree.ts";
import { written } from "../engine/write.ts";
import { algebraKind, only } from "../givens.ts";
import { slip } from "../teaching.ts";
import { asksForLetter, expressed, extremeAsked, type Formed, sizeOf, solved, termsIn, told } from "./terms.ts";

// Sides that are given in a letter.

const SIDES = {
  "shape-triangle": 3,
  "shape-isosceles-triangle": 3,
  "shape-square": 4,
  "shape-rectangle": 4,
  "shape-parallelogram": 4,
  "shape-quadrilateral": 4,
  "shape-pentagon": 5,
  "shape-hexagon": 6,
  "shape-octagon": 8,
};
type Shape = keyof typeof SIDES;
const SHAPES = Object.keys(SIDES) as Shape[];

function sidesOf(gist: Gist, shape: Shape, terms: Tree[]): Tree[] {
  const count = SIDES[shape];
  const isRegular =
    shape === "shape-square" || gist.has("regular") || gist.pieces.some(({ text }) => text.startsWith("equilateral"));
  if (isRegular)
    return gist.has("triangle-type", "each", "regular", shape) ? Array(count).fill(only(terms)) : decline();
  // The equal sides are told first, and the base after them.
  const isBaseLast =
    gist.pieces.findIndex(({ text }) => text === "base") > gist.pieces.findIndex(({ kind }) => kind === "notation");
  if (shape === "shape-isosceles-triangle" && terms.length === 2)
    return isBaseLast ? [...terms.slice(0, 1), ...terms] : decline();
  const isPaired = (shape === "shape-rectangle" || shape === "shape-parallelogram") && terms.length === 2;
  if (isPaired) return [...terms, ...terms];
  return terms.length === count && !gist.has("height") ? terms : decline();
}

function areaOf(gist: Gist, shape: Shape, terms: Tree[]): Tree {
  if (shape === "shape-square") return product([only(terms), only(terms)], true);
  if (terms.length !== 2) decline();
  if (shape === "shape-rectangle")
    return product(terms.toSorted((a, b) => Number(a.kind === "sum") - Number(b.kind === "sum")));
  return shape === "shape-triangle" && gist.has("height") ? quotient(product(terms, true), whole(2)) : decline();
}

/** The length or the width, by the order in which the story names them. */
function sideAsked(gist: Gist, terms: Tree[]): Tree | undefined {
  const named = told(gist).filter((piece) => means(piece, "distance", "lasts", "width"));
  const asked = gist.asking.filter((piece) => means(piece, "distance", "width", "side"));
  if (terms.length === 1 && asked.length > 0) return terms[0];
  const isSame = (word: (typeof named)[number]): boolean => means(word, "width") === means(asked[0], "width");
  return asked.length === 1 && named.length === 2 && terms.length === 2 && !means(asked[0], "side")
    ? terms[named.findIndex(isSame)]
    : undefined;
}

/** The perimeter or the area: straight after its word, or after the "is" that ends its sentence. */
function totalIn(gist: Gist, sense: string): Piece {
  const [word = decline()] = gist.words(sense);
  const sentence = gist.sentenceOf(word);
  const hasOneVerb = sentence.filter((piece) => means(piece, "is")).length === 1 && means(sentence.at(-2), "is");
  const isAboutIt = sentence.indexOf(word) < sentence.findIndex(({ kind }) => kind === "notation");
  const stated = hasOneVerb && isAboutIt ? gist.maybe("amount", (piece) => piece === sentence.at(-1)) : null;
  return stated ?? gist.after(sense) ?? decline();
}

export const sides = algebraKind<Formed>({
  needs: [SHAPES, ["around", "area"]],
  allows: ["equation", "solve", "simplify"],
  read(gist) {
    const shape = gist.oneOf(...SHAPES);
    const isGiven = (sense: string): boolean => told(gist).some((piece) => means(piece, sense));
    const given = ["around", "area"].filter(isGiven);
    const isExpression = gist.has("expression", "in-terms") && !gist.has("equation", "solve");
    const total = isExpression || given.length === 0 ? null : totalIn(gist, only(given));
    const terms = termsIn(gist);
    const measure = (sense: string): Tree =>
      sense === "area" ? areaOf(gist, shape, terms) : sum(...sidesOf(gist, shape, terms));
    if (!total) {
      const sense = gist.oneOf("around", "area");
      const slips = slip("missed-some-sides", () => sense === "around" && written(tidied(sum(...terms))));
      return gist.asks(sense) ? expressed(`${sense}-expression`, measure(sense), slips) : decline();
    }
    const equation = { left: measure(only(given)), right: sizeOf(total) };
    const setUp = { method: only(given), equation, isPositive: true };
    const other = ["around", "area"].find((sense) => gist.asks(sense));
    const wanted = other ? measure(other) : (extremeAsked(gist, setUp, terms) ?? sideAsked(gist, terms));
    if (asksForLetter(gist, setUp) === !!wanted) decline();
    return solved(setUp, terms, wanted && [wanted]);
  },
});
