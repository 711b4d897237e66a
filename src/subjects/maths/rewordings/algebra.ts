import { decline, type Gist, means } from "../../cues/gist.ts";
import type { Piece } from "../../cues/pieces.ts";
import { has, hasLetters, termsOf } from "../algebra/engine/tree.ts";
import { written } from "../algebra/engine/write.ts";
import {
  algebraIn,
  algebraKind,
  askedPlainly,
  coordinatesIn,
  formIn,
  lettersAmong,
  only,
  treeFrom,
  valuesIn,
} from "../algebra/givens.ts";
import { inARow } from "./rewording.ts";

/** What each cue and each named form tells a child to do. The earlier wins: "expand and simplify". */
const INSTRUCTIONS = {
  "complete-square": "complete the square for",
  rationalise: "rationalise",
  expand: "expand",
  factorise: "factorise",
  simplify: "simplify",
};
const FOR_FORM = {
  square: "complete-square",
  expanded: "expand",
  factors: "factorise",
  surd: "simplify",
  line: null,
} as const;
/** These ask for brackets where there are none, and for none where there are some. */
const EITHER_WAY = ["brackets", "distributive", "times", "factors"];

function instructionIn(gist: Gist, algebra: string): keyof typeof INSTRUCTIONS {
  const tree = treeFrom(algebra);
  const hasBrackets = termsOf(tree).some((term) => has(term, "sum"));
  if (gist.has("lasts") && gist.has("out-of") && gist.has("factors", "hcf")) return "factorise";
  // "A common factor of 6x + 9" asks for the factor alone.
  const isNoun = gist.words("factorise").some((word) => gist.neighbour(word, -1)?.text === "common");
  if (isNoun || gist.has("hcf"))
    return gist.has("take-out", ...EITHER_WAY.slice(0, 3)) || (!isNoun && gist.has("factorise"))
      ? "factorise"
      : decline();
  if (gist.has("standard")) return hasBrackets && hasLetters(tree) ? "expand" : decline();
  if (gist.has("take-out")) return hasBrackets ? "expand" : "factorise";
  const named = (Object.keys(INSTRUCTIONS) as (keyof typeof INSTRUCTIONS)[]).filter((sense) => gist.has(sense));
  const [first, second] = named;
  if (first) return !second || second === "simplify" ? first : decline();
  if (!hasLetters(tree)) decline();
  if (!gist.has(...EITHER_WAY)) return gist.has("ask") && gist.has("equivalent", "index-form") ? "simplify" : decline();
  return hasBrackets ? "expand" : tree.kind === "sum" ? "factorise" : "simplify";
}

const rewriting = algebraKind({
  needs: [[...Object.keys(INSTRUCTIONS), ...EITHER_WAY, "take-out", "form", "standard", "equivalent", "index-form"]],
  allows: ["term", "equation", "equivalent", "index-form", "method", "denominator", "each"],
  read(gist) {
    const form = formIn(gist);
    const algebra = only(algebraIn(gist));
    if (!/[a-z√]/.test(algebra.replace(/(?<=\d) ?x ?(?=\d)/g, "")) && gist.left("word").length > 0) decline();
    // "Two linear factors", "double brackets".
    gist.spend(gist.pieces.filter((piece, at) => means(piece, "double") && means(gist.pieces[at + 1], "brackets")));
    gist.maybe("amount", ({ text }) => text === "2" && gist.has("factors", "brackets", "times"));
    const instruction = (form && FOR_FORM[form]) || instructionIn(gist, algebra);
    return `${INSTRUCTIONS[instruction]} ${algebra}`;
  },
});

const adding = algebraKind({
  needs: [["add", "total"]],
  allows: ["together", "up", "simplify"],
  read(gist) {
    askedPlainly(gist);
    const parts = algebraIn(gist);
    const areSums = parts.length > 1 && parts.every((part) => hasLetters(treeFrom(part)));
    return areSums ? `simplify ${parts.map((part) => `(${part})`).join(" + ")}` : decline();
  },
});

/** (3, y) on y = 2x − 9. */
const otherCoordinate = algebraKind({
  needs: ["ask"],
  allows: ["missing", "equation"],
  read(gist) {
    const { x, y } = coordinatesIn(gist);
    const [wanted, given] =
      written(y) === "y" ? ["y", `x = ${written(x)}`] : written(x) === "x" ? ["x", `y = ${written(y)}`] : decline();
    return `use ${only(algebraIn(gist))} to find ${wanted} when ${given}`;
  },
});

const rearranging = algebraKind({
  needs: [["subject", "in-terms", "slope-form", "form", "solve"]],
  allows: ["equation", "change", "line"],
  read(gist) {
    const isSlopeForm = formIn(gist) === "line" || gist.has("slope-form");
    const formula = only(algebraIn(gist));
    if (isSlopeForm) return `make y the subject of ${formula}`;
    if (!gist.has("subject", "in-terms", "solve")) decline();
    const [inTerms] = gist.words("in-terms");
    const letters = lettersAmong(gist, gist.pieces, formula);
    const before = inTerms && gist.neighbour(inTerms, -1)?.text;
    return `make ${before && letters.includes(before) ? before : only(letters)} the subject of ${formula}`;
  },
});

const substituting = algebraKind({
  needs: [["ask", "substitute"]],
  allows: ["equation"],
  read(gist) {
    const values = valuesIn(gist);
    const algebra = only(algebraIn(gist));
    if (values.length === 0) decline();
    // A formula's letters may be told in units: "the cost in pounds".
    gist.all("unit");
    // What the formula is for changes nothing: "the formula for the area of a trapezium is".
    const about = gist.pieces
      .slice(
        0,
        gist.pieces.findIndex(({ kind }) => kind === "notation"),
      )
      .map(({ text }) => text);
    if (algebra.includes("=") && !gist.asking.includes(gist.pieces[0] ?? decline()))
      gist.spend(gist.left("cue").filter(({ text }) => about.includes(text)));
    const given = values.join(" and ");
    const unknown = lettersAmong(gist, gist.asking, algebra).filter(
      (name) => !values.some((value) => value.startsWith(name)),
    );
    if (!algebra.includes("=")) return unknown.length === 0 ? `evaluate ${algebra} when ${given}` : decline();
    if (!gist.asksOfWhatItTold() && unknown.length === 0) decline();
    const [, subject] = /^([a-z]) ?=/.exec(algebra) ?? [];
    return `use ${algebra} to find ${unknown[0] ?? subject ?? decline()} when ${given}`;
  },
});

function mannerIn(gist: Gist): string {
  const methods = {
    factorise: "by factorising",
    "complete-square": "by completing the square",
    "by-formula": "using the formula",
  };
  const [, method = ""] = Object.entries(methods).find(([sense]) => gist.has(sense)) ?? [];
  const precision = gist.precision();
  const unit = precision?.kind === "places" ? "decimal places" : "significant figures";
  return `${method} ${precision ? `to ${precision.count} ${unit}` : ""}`.trim();
}

/** "2x + 5 is 17". */
function equationsInWords(gist: Gist): string[] {
  return gist.left("notation").flatMap((left) => {
    const [is, right] = gist.pieces.slice(gist.pieces.indexOf(left) + 1);
    const isEquation = means(is, "is") && right?.kind === "amount" && !right.unit && !/[=<>≤≥]/.test(left.text);
    return isEquation
      ? gist
          .spend([left, right])
          .map(({ text }) => text)
          .join(" = ")
      : [];
  });
}

const solving = algebraKind({
  needs: [["ask", "solve", "equation", "subject"]],
  allows: ["method", "missing", "solution", "range"],
  read(gist) {
    askedPlainly(gist);
    // "The roots of x² − 9" are where it is nothing.
    const isRoots = gist.has("roots");
    const algebra = [...equationsInWords(gist), ...algebraIn(gist)].map((each) =>
      isRoots && !/= ?-?\d+$/.test(each) ? `${each.replace(/^(?:y|f\(x\)) ?=/, "")} = 0` : each,
    );
    const isStated = (each: string): boolean => /[=<>≤≥]/.test(each) && !/^[a-z] ?= ?-?[\d./]+$/.test(each);
    if (algebra.length === 0 || algebra.length > 3 || !algebra.every(isStated) || gist.has("whole")) decline();
    const letters = lettersAmong(gist, gist.asking, algebra.join());
    if (letters.length === 1 && algebra.length > 1) decline();
    gist.maybe("amount", ({ text }) => text === "2" && gist.has("solution", "equation", "value"));
    gist.has("pairs");
    return `solve ${algebra.join(" and ")}${letters.length === 1 ? ` for ${letters[0]}` : ""} ${mannerIn(gist)}`;
  },
});

const meeting = algebraKind({
  needs: [["meet", "through"]],
  allows: ["equation", "method"],
  read(gist) {
    const lines = algebraIn(gist);
    gist.maybe("amount", ({ text }) => text === "2");
    return lines.length === 2 && lines.every((line) => line.includes("y")) ? `solve ${lines.join(" and ")}` : decline();
  },
});

function pointsIn(gist: Gist): string {
  const first = gist.take("point").text;
  return `${first} and ${gist.maybe("point")?.text ?? (gist.has("origin") ? "(0, 0)" : decline())}`;
}

const betweenPoints = algebraKind({
  needs: [["midpoint", "distance", "gradient"]],
  read(gist) {
    const wanted = gist.oneOf("midpoint", "distance", "gradient");
    // Given a midpoint, a question wants something else.
    if (gist.has("ask") && !gist.asks(wanted)) decline();
    gist.maybe("amount", ({ text }) => text === "2");
    return `${wanted} ${wanted === "midpoint" ? "of" : "between"} ${pointsIn(gist)}`;
  },
});

const partOfLine = algebraKind({
  needs: [["gradient", "intercept", "x-axis", "y-axis"]],
  allows: ["equation", "meet"],
  read(gist) {
    const line = only(algebraIn(gist));
    if (gist.has("gradient")) return gist.has("intercept") ? decline() : `gradient of ${line}`;
    const axis = gist.anyOneOf("x-axis", "y-axis") ?? "y";
    return `${axis.charAt(0)} intercept of ${line}`;
  },
});

/** A point that a line goes through, however it is told. */
function pointOnLine(gist: Gist): string {
  const axis = gist.anyOneOf("x-axis", "y-axis") ?? (gist.has("intercept") ? "y-axis" : null);
  const point = gist.maybe("point");
  if (point) return point.text;
  if (!axis) return gist.has("origin") ? "(0, 0)" : decline();
  const { text } = gist.after(axis, "intercept") ?? decline();
  return axis === "y-axis" ? `(0, ${text})` : `(${text}, 0)`;
}

const equationOfLine = algebraKind({
  needs: [["equation", "slope-form", "form"]],
  allows: ["meet", "intercept"],
  read(gist) {
    if (formIn(gist) !== "line" && !gist.has("equation", "slope-form")) decline();
    if (gist.has("horizontal")) return `equation of the line with gradient 0 through ${gist.take("point").text}`;
    const relation = gist.anyOneOf("parallel", "perpendicular");
    if (relation) return `equation of the line ${relation} to ${only(algebraIn(gist))} through ${pointOnLine(gist)}`;
    const gradient =
      gist.after("gradient")?.text ??
      gist.maybe("notation", ({ text }) => /^m ?=/.test(text))?.text.replace(/^m ?=/, "");
    return gradient
      ? `equation of the line with gradient ${gradient} through ${pointOnLine(gist)}`
      : `equation of the line through ${pointsIn(gist)}`;
  },
});

/** "Pattern 1 has 4 sticks, pattern 2 has 7…" */
const pattern = algebraKind({
  needs: ["sequence", "ask"],
  allows: ["how-many", "nth", "in-terms", "term", "rule"],
  read(gist) {
    const isPlace = (piece: Piece): boolean => gist.pieces[gist.pieces.indexOf(piece) - 1]?.text === "pattern";
    const amounts = gist.all("amount");
    const [places, terms] = [amounts.filter(isPlace), amounts.filter((piece) => !isPlace(piece))];
    const wanted = places[terms.length]?.value ?? gist.maybe("ordinal")?.value;
    if (places.length > terms.length + 1 || !terms.every((_, at) => places[at]?.value === at + 1)) decline();
    return `${wanted ? `${wanted}th` : gist.has("nth", "expression") ? "nth" : decline()} term of ${inARow(terms)}`;
  },
});

/** T(n) = 3n + 4 and T(7), or uₙ and u₇. */
const namedTerm = algebraKind({
  needs: ["ask"],
  allows: ["term", "nth", "missing"],
  read(gist) {
    const [stated = "", wanted, more] = algebraIn(gist);
    const [, name, rule] = /^([a-z])(?:_n|\(n\)) ?= ?(.+)$/.exec(stated) ?? decline();
    const [, place] = new RegExp(`^${name}[_(](\\d+)\\)?$`).exec(wanted ?? "") ?? [];
    const isSubscript = !wanted && gist.has("missing");
    return more
      ? decline()
      : `nth term is ${rule}, find the ${place ?? (isSubscript ? gist.count() : decline())}th term`;
  },
});

const termOfSequence = algebraKind({
  needs: [["term", "sequence", "nth", "ask", "number", "one"]],
  allows: ["rule", "in-terms", "first"],
  read(gist) {
    const place = gist.maybe("ordinal", ({ value }) => value > 1)?.value;
    const rule = gist.has("term") && gist.maybe("notation");
    if (rule) return `nth term is ${rule.text.replace(/^.*= ?/, "")}, find the ${place ?? decline()}th term`;
    const list = inARow(gist.list(3));
    if (place) return gist.has("term", "sequence", "number", "one") ? `${place}th term of ${list}` : decline();
    return gist.has("nth", "in-terms") || gist.has("expression") ? `nth term of ${list}` : decline();
  },
});

export const ALGEBRA_REWORDINGS = [
  rewriting,
  adding,
  otherCoordinate,
  substituting,
  solving,
  rearranging,
  meeting,
  termOfSequence,
  namedTerm,
  pattern,
  betweenPoints,
  partOfLine,
  equationOfLine,
];
