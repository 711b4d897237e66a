import Fraction from "fraction.js";
import type { Translated } from "../../../domain/language.ts";
import { allOf, total } from "../numbers.ts";
import { problemWords } from "../phrases.ts";
import { inEach, type Measure, type Question, type Reading, type Shape } from "../task.ts";
import { amountIn, asAmount, unitNamed } from "../units.ts";

const MEASURE_WORDS: [Measure, string[]][] = [
  ["area", problemWords("area aire fläche flächeninhalt superficie")],
  ["perimeter", problemWords("perimeter perímetro périmètre umfang")],
  ["volume", problemWords("volume volumen")],
];
const SHAPE_WORDS: [Shape, string[]][] = [
  ["rectangle", problemWords("rectangle oblong rectángulo rechteck rechtecks")],
  ["square", problemWords("square cuadrado carré quadrat quadrats")],
  ["triangle", problemWords("triangle triángulo dreieck dreiecks")],
  ["parallelogram", problemWords("parallelogram paralelogramo parallélogramme parallelogramm parallelogramms")],
  ["cuboid", problemWords("cuboid box ortoedro pavé quader quaders")],
  ["cube", problemWords("cube cubo würfel würfels")],
];
const HEIGHT_WORDS = problemWords("height high tall altura hauteur höhe");
/** Any other word may change the question, so it makes the problem unreadable. */
const PLAIN_WORDS = new Set([
  ...HEIGHT_WORDS,
  ...problemWords(
    "a an of with by x and is are has have that which its it whose each measuring measures what whats find work out calculate",
    "side sides length lengths width breadth depth base long wide deep edge edges perpendicular",
    "de del un con por y lado lados largo ancho arista d du sur et côté côtés longueur largeur arête droit",
    "eines von mit mal und seitenlänge kantenlänge länge breite grundseite seiten den",
  ),
]);

const MEASURE_NAMES: Record<Measure, Translated> = {
  area: inEach("Find the area", "Halla el área", "Calcule l'aire", "Berechne die Fläche"),
  perimeter: inEach("Find the perimeter", "Halla el perímetro", "Calcule le périmètre", "Berechne den Umfang"),
  volume: inEach("Find the volume", "Halla el volumen", "Calcule le volume", "Berechne das Volumen"),
};

const SIDE_COUNTS: Record<Measure, Partial<Record<Shape, number>>> = {
  area: { rectangle: 2, square: 1, triangle: 2, parallelogram: 2 },
  perimeter: { rectangle: 2, square: 1, triangle: 3 },
  volume: { cuboid: 3, cube: 1 },
};

const PIECE = /(\d+(?:[.,]\d+)?)|[a-z]+|[^\s,×*=]/g;
/** "The perimeter of a square is 20 cm" gives the measure and asks for something else. */
const GIVES_MEASURE =
  /(?:area|perimeter|volume) (?:(?:of )?(?:an? )?[a-z]+ )?(?:is |= )\d|(?:has|with) (?:an? )?(?:area|perimeter|volume)/;

export function readShape({ text }: Question): Reading | null {
  const pieces: string[] = text.replace(/(?<=\d|m)x(?=\d)/g, " x ").match(PIECE) ?? [];
  const [measured, otherMeasure] = MEASURE_WORDS.filter(([, words]) => words.some((word) => pieces.includes(word)));
  const [shaped, otherShape] = SHAPE_WORDS.filter(([, words]) => words.some((word) => pieces.includes(word)));
  if (!measured || !shaped || otherMeasure || otherShape || GIVES_MEASURE.test(text)) return null;
  const isNumber = (piece: string): boolean => /^\d/.test(piece);
  const isKnown = (piece: string): boolean =>
    PLAIN_WORDS.has(piece) || measured[1].includes(piece) || shaped[1].includes(piece);
  if (!pieces.every((piece) => isNumber(piece) || isKnown(piece) || unitNamed(piece))) return null;

  const [measure, shape] = [measured[0], shaped[0]];
  const [unit = null, otherUnit] = new Set(pieces.flatMap((piece) => unitNamed(piece) ?? []));
  const sides = allOf(pieces.filter(isNumber).map((piece) => amountIn(piece)?.value));
  if (!sides || otherUnit || sides.length !== SIDE_COUNTS[measure][shape] || !sides.every((side) => side.gt(0)))
    return null;
  if (unit && unit.measures !== "length" && unit.measures !== "inches") return null;
  const needsHeight = measure === "area" && (shape === "triangle" || shape === "parallelogram");
  if (needsHeight && !HEIGHT_WORDS.some((word) => pieces.includes(word))) return null;

  const described = descriptionOf(
    shape,
    sides.map((side) => asAmount(side, unit)),
  );
  const { en, es, fr, de } = MEASURE_NAMES[measure];
  const power = { perimeter: "", area: "²", volume: "³" }[measure];
  return {
    task: { kind: "shape", measure, shape, sides },
    statement: inEach(
      `${en} of a ${described.en}`,
      `${es} de un ${described.es}`,
      `${fr} d'un ${described.fr}`,
      `${de} eines ${described.de}`,
    ),
    answer: asAmount(sizeOf(measure, shape, sides), unit) + (unit ? power : ""),
    topic: "area",
  };
}

export function sizeOf(measure: Measure, shape: Shape, sides: Fraction[]): Fraction {
  if (measure === "perimeter") return total(sides).mul(shape === "triangle" ? 1 : 4 / sides.length);
  const product = sides.reduce((result, side) => result.mul(side), new Fraction(1));
  if (shape === "square" || shape === "cube") return product.pow(shape === "square" ? 2 : 3);
  return shape === "triangle" ? product.div(2) : product;
}

function descriptionOf(shape: Shape, sides: string[]): Translated {
  const [a, b] = sides;
  const by = (word: string): string => sides.join(` ${word} `);
  const withHeight = (en: string, es: string, fr: string, de: string): Translated =>
    inEach(
      `${en} with base ${a} and height ${b}`,
      `${es} de base ${a} y altura ${b}`,
      `${fr} de base ${a} et de hauteur ${b}`,
      `${de} mit Grundseite ${a} und Höhe ${b}`,
    );
  switch (shape) {
    case "rectangle":
      return inEach(
        `rectangle ${by("by")}`,
        `rectángulo de ${by("por")}`,
        `rectangle de ${by("sur")}`,
        `Rechtecks von ${by("mal")}`,
      );
    case "cuboid":
      return inEach(
        `cuboid ${by("by")}`,
        `ortoedro de ${by("por")}`,
        `pavé droit de ${by("sur")}`,
        `Quaders von ${by("mal")}`,
      );
    case "square":
      return inEach(
        `square with side ${a}`,
        `cuadrado de lado ${a}`,
        `carré de côté ${a}`,
        `Quadrats mit Seitenlänge ${a}`,
      );
    case "cube":
      return inEach(`cube with side ${a}`, `cubo de arista ${a}`, `cube d'arête ${a}`, `Würfels mit Kantenlänge ${a}`);
    case "parallelogram":
      return withHeight("parallelogram", "paralelogramo", "parallélogramme", "Parallelogramms");
    case "triangle": {
      if (sides.length === 2) return withHeight("triangle", "triángulo", "triangle", "Dreiecks");
      const list = sides.join(", ");
      return inEach(
        `triangle with sides ${list}`,
        `triángulo de lados ${list}`,
        `triangle de côtés ${list}`,
        `Dreiecks mit den Seiten ${list}`,
      );
    }
  }
}
