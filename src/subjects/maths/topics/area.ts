import Fraction from "fraction.js";
import type { Phrase } from "../../../domain/words.ts";
import type { Exercise, Question, Topic } from "../../subject.ts";
import { asNumber } from "../notation.ts";
import { allOf, total } from "../numbers.ts";
import { heardWords } from "../phrases.ts";
import { operationStep } from "../sums/operations.ts";
import { type Method, method, phrase, slip, step } from "../teaching.ts";
import { amountIn, asAmount, unitNamed } from "../units.ts";

export const area: Topic = {
  id: "area",
  subject: "maths",
  strand: "shape",
  ages: [9, 99],
  needs: ["multiplication", "measures"],
  read: readShape,
  practice({ between, pick }, age, wish = "") {
    const [a, b] = [between(3, 7), between(8, 12)];
    const choices = [
      `area of a rectangle ${b} cm by ${a} cm`,
      `perimeter of a rectangle ${b} cm by ${a} cm`,
      `area of a triangle with base ${2 * a} cm and height ${b} cm`,
      `volume of a cuboid ${b} cm by ${a} cm by ${between(2, 5)} cm`,
    ];
    const wished = MEASURES.filter(({ words }) => words.some((word) => wish.includes(word))).map(({ name }) => name);
    const matching = choices.filter((choice) => wished.some((name) => choice.startsWith(name)));
    return pick(
      matching.length > 0
        ? matching.slice(0, age <= 10 ? wished.length : undefined)
        : choices.slice(0, age <= 10 ? 2 : 4),
    );
  },
};

/** How many lengths each measure of each shape needs. */
const LENGTHS_NEEDED = {
  area: { rectangle: 2, square: 1, triangle: 2, parallelogram: 2 },
  perimeter: { rectangle: 2, square: 1, triangle: 3 },
  volume: { cuboid: 3, cube: 1 },
};
type Measure = keyof typeof LENGTHS_NEEDED;
type Shape = "rectangle" | "square" | "triangle" | "parallelogram" | "cuboid" | "cube";

const MEASURES = (["area", "perimeter", "volume"] as const).map((name) => ({
  name,
  words: heardWords(`heard-measure-${name}`),
}));
const SHAPES = (["rectangle", "square", "triangle", "parallelogram", "cuboid", "cube"] as const).map((name) => {
  return { name, words: heardWords(`heard-shape-${name}`) };
});
const HEIGHT_WORDS = heardWords("heard-height");
/** Any other word may change the question, so it makes the problem unreadable. */
const PLAIN_WORDS = new Set([...HEIGHT_WORDS, ...heardWords("heard-about-a-shape")]);

const PIECE = /(\d+(?:[.,]\d+)?)|[a-z]+|[^\s,×*=]/g;
/** "The perimeter of a square is 20 cm" gives the measure and asks for something else. */
const GIVES_MEASURE =
  /(?:area|perimeter|volume) (?:(?:of )?(?:an? )?[a-z]+ )?(?:is |= )\d|(?:has|with) (?:an? )?(?:area|perimeter|volume)/;

function readShape({ text }: Question): Exercise | null {
  if (!MEASURES.some(({ words }) => words.some((word) => text.includes(word)))) return null;
  const pieces: string[] =
    text
      .replace(/(?<=\d|m)x(?=\d)/g, " x ")
      .replace("rectangular prism", "cuboid")
      .replace(/(?<=\d) in\b/g, " inches")
      .match(PIECE) ?? [];
  const isNamed = ({ words }: { words: string[] }): boolean => words.some((word) => pieces.includes(word));
  const [[measure, otherMeasure], [shape, otherShape]] = [MEASURES.filter(isNamed), SHAPES.filter(isNamed)];
  if (!measure || !shape || otherMeasure || otherShape || GIVES_MEASURE.test(text)) return null;
  const isNumber = (piece: string): boolean => /^\d/.test(piece);
  const isKnown = (piece: string): boolean =>
    PLAIN_WORDS.has(piece) || [...measure.words, ...shape.words].includes(piece);
  if (!pieces.every((piece) => isNumber(piece) || isKnown(piece) || unitNamed(piece))) return null;

  const [unit = null, otherUnit] = new Set(pieces.flatMap((piece) => unitNamed(piece) ?? []));
  const sides = allOf(pieces.filter(isNumber).map((piece) => amountIn(piece)?.value));
  const needed: Partial<Record<Shape, number>> = LENGTHS_NEEDED[measure.name];
  if (!sides || otherUnit || sides.length !== needed[shape.name] || !sides.every((side) => side.gt(0))) return null;
  if (unit && unit.measures !== "length" && unit.measures !== "inches") return null;
  const needsHeight = measure.name === "area" && (shape.name === "triangle" || shape.name === "parallelogram");
  if (needsHeight && !HEIGHT_WORDS.some((word) => pieces.includes(word))) return null;

  const described = descriptionOf(
    shape.name,
    sides.map((side) => asAmount(side, unit)),
  );
  const power = { perimeter: "", area: "²", volume: "³" }[measure.name];
  return {
    statement: phrase(`area-find-${measure.name}`, { shape: described }),
    answer: asAmount(sizeOf(measure.name, shape.name, sides), unit) + (unit ? power : ""),
    teach: () =>
      measure.name === "perimeter" ? walkingRound(shape.name, sides) : filling(measure.name, shape.name, sides),
  };
}

function descriptionOf(shape: Shape, [a = "", b = "", c = ""]: string[]): Phrase {
  return phrase(shape === "triangle" && c ? "area-three-sides" : `area-${shape}`, { a, b, c });
}

function sizeOf(measure: Measure, shape: Shape, sides: Fraction[]): Fraction {
  if (measure === "perimeter") return total(sides).mul(shape === "triangle" ? 1 : 4 / sides.length);
  const product = sides.reduce((result, side) => result.mul(side), new Fraction(1));
  if (shape === "square" || shape === "cube") return product.pow(shape === "square" ? 2 : 3);
  return shape === "triangle" ? product.div(2) : product;
}

function walkingRound(shape: Shape, sides: Fraction[]): Method {
  const all = shape === "triangle" ? sides : Array.from({ length: 4 / sides.length }, () => sides).flat();
  const insideOrRound = phrase("area-inside-or-round");
  const sketch = phrase("area-sketch");
  const ask = shape === "rectangle" ? phrase("area-long-and-short") : phrase("area-first-sides");
  return method({
    steps: [
      shape === "square"
        ? step("sides", phrase("area-how-many-sides"), 4, sketch)
        : step("part-way", ask, total(all.slice(0, 2)), sketch),
    ],
    finish: phrase(shape === "square" ? "shapes-all-alike" : "area-keep-going"),
    hints: [sketch, insideOrRound, phrase("area-ant")],
    rule: phrase("area-rule-perimeter"),
    slips: shape === "triangle" ? [] : [slip("area-for-perimeter", sizeOf("area", shape, sides), insideOrRound)],
    working: [`${all.map(asNumber).join(" + ")} = ${asNumber(total(all))}`],
  });
}

function filling(measure: Measure, shape: Shape, sides: Fraction[]): Method {
  const lengths = sides.length > 1 ? sides : Array.from({ length: measure === "area" ? 2 : 3 }, () => sides).flat();
  const [a = total(sides), b = a] = lengths;
  const [size, base] = [sizeOf(measure, shape, sides), a.mul(b)];
  const insideOrRound = phrase("area-inside-or-round");
  const added = slip("added-the-sides", total(lengths), insideOrRound);
  const product = `${lengths.map(asNumber).join(" × ")} = ${asNumber(shape === "triangle" ? base : size)}`;
  const tiles = phrase("area-tiles");
  const rows = phrase("area-rule-rows");
  if (measure === "volume") {
    const ask = phrase("area-bottom-layer", { a, b });
    return method({
      steps: [
        step("layer", ask, base, rows),
        step("layers", phrase("area-how-many-layers"), size.div(base), phrase("area-layers-hint")),
      ],
      finish: phrase("area-stack-layers"),
      hints: [phrase("area-volume-counts")],
      rule: phrase("area-rule-volume"),
      slips: [added],
      working: [
        `${asNumber(a)} × ${asNumber(b)} = ${asNumber(base)}`,
        `${asNumber(base)} × ${asNumber(size.div(base))} = ${asNumber(size)}`,
      ],
    });
  }
  const shared = {
    hints: [tiles, insideOrRound, phrase("area-counts-squares")],
    slips: [added, slip("perimeter-for-area", total(lengths).mul(2), insideOrRound)],
  };
  if (shape === "triangle") {
    return method({
      ...shared,
      steps: [step("rectangle", phrase("area-rectangle-round"), base, rows)],
      finish: phrase("area-part-of-rectangle"),
      rule: phrase("area-rule-triangle"),
      working: [product, `${asNumber(base)} ÷ 2 = ${asNumber(size)}`],
    });
  }
  return method({
    ...shared,
    steps: [operationStep("operation", phrase("area-which-operation"), "multiply", phrase("area-equal-rows"))],
    finish: phrase("maths-now-do-it"),
    rule: rows,
    working: [product],
    diagram: { kind: "array", rows: Math.min(a.valueOf(), b.valueOf()), columns: Math.max(a.valueOf(), b.valueOf()) },
  });
}
