import { type Dice, diceFrom } from "../dice.ts";
import { anyOf, folded } from "./phrases.ts";
import { RECIPES } from "./practice/recipes.ts";
import { problemsLike } from "./practice/similar.ts";
import { type Solved, TOPIC_NAMES, TOPICS, type Topic } from "./problem.ts";
import { readProblem, solve, solvedFrom } from "./solve.ts";
import { plainWording } from "./wording.ts";

/** The ages at which schools in general practise each topic. */
export const AGES: Record<Topic, [first: number, last: number]> = {
  addition: [0, 10],
  subtraction: [0, 10],
  "times-tables": [7, 11],
  multiplication: [8, 13],
  division: [7, 13],
  "missing-numbers": [6, 10],
  "order-of-operations": [10, 14],
  negatives: [11, 15],
  decimals: [9, 14],
  fractions: [7, 99],
  percentages: [10, 99],
  ratio: [11, 99],
  powers: [10, 99],
  rounding: [8, 15],
  factors: [9, 15],
  comparing: [0, 11],
  sequences: [6, 14],
  averages: [10, 99],
  money: [7, 11],
  measures: [8, 13],
  area: [9, 99],
  equations: [11, 99],
  algebra: [12, 99],
};

export function topicsForAge(age: number): Topic[] {
  return TOPICS.filter((topic) => age >= AGES[topic][0] && age <= AGES[topic][1]);
}

/** The same topic, age and seed always give the same problem. */
export function generateProblem(topic: Topic, age: number, seed: number): Solved {
  return firstSolved(diceFrom(seed), (dice) => RECIPES[topic](dice, age));
}

function firstSolved(dice: Dice, write: (dice: Dice) => string): Solved {
  // A recipe can hit on a problem with no single answer, such as two equal numbers to compare.
  for (let tries = 0; tries < 100; tries++) {
    const solved = solve(write(dice));
    if (solved) return solved;
  }
  throw new Error("A practice recipe wrote nothing that the solver can read.");
}

/** The same shape and difficulty with other numbers and another answer. Null if none turns up. */
export function similarProblem(solved: Solved, seed: number): Solved | null {
  const original = readProblem(solved.problem);
  const [similar] = original ? problemsLike(original, diceFrom(seed)) : [];
  return similar ? solvedFrom(similar) : null;
}

/** Narrow topics come first, so that "adding fractions" is fractions. */
const TOPIC_WORDS: [Topic, string][] = [
  [
    "times-tables",
    "times table, timestables, timetables, tables, table, multiplication facts, tabla, tablas, 1x1, reihe, malreihen",
  ],
  ["order-of-operations", "bodmas, bidmas, pemdas, brackets, jerarquia, priorites"],
  ["equations", "equation, solving, ecuacion, gleichung"],
  ["algebra", "algebre, expanding, factorising, factoring, expressions, simplifying expressions"],
  ["percentages", "percentage, percent, percents, per cent, porcentaje, pourcentage, prozent, prozentrechnung"],
  ["fractions", "fraction, fraccion, bruch, brueche, bruchrechnung, bruchrechnen"],
  ["rounding", "round, redondear, arrondir"],
  ["decimals", "decimal, decimaux, kommazahlen"],
  ["negatives", "negatives, negative, integers, negativos, negatifs, relatifs"],
  ["ratio", "proportion, razon, proporciones, verhaltnis"],
  [
    "area",
    "areas, perimeter, perimeters, volume, geometry, shapes, perimetro, geometria, aire, aires, perimetre, geometrie, flache, umfang",
  ],
  [
    "powers",
    "powers, roots, square root, squares, square numbers, indices, exponents, potencias, raices, puissances, racines, potenzen, wurzeln",
  ],
  ["factors", "factors, multiples, hcf, lcm, gcd, primes, divisores, multiplos, diviseurs, pgcd, teiler, vielfache"],
  ["averages", "average, mean, median, statistics, media, moyenne, mittelwert, durchschnitt"],
  ["sequences", "sequence, number patterns, patterns, series, folgen"],
  ["comparing", "comparing, ordering, comparar, comparer, vergleichen"],
  ["money", "coins, argent"],
  ["measures", "measuring, measurement, measurements, units, conversions, unidades, unites, einheiten"],
  ["missing-numbers", "missing number, number bonds"],
  ["division", "division, divide, sharing, dividir, diviser, teilen, geteilt, dividieren"],
  [
    "multiplication",
    "multiplication, multiply, times, multiplicar, multiplicacion, multiplier, malnehmen, multiplizieren",
  ],
  [
    "subtraction",
    "subtraction, subtracting, subtract, take away, takeaways, minus, restar, resta, soustraction, soustraire, subtrahieren",
  ],
  ["addition", "add, adding up, plus, sums, sumar, suma, additionner, addieren"],
];
const TOPIC_PATTERNS = TOPIC_WORDS.map(([topic, words]) => {
  return { topic, pattern: new RegExp(anyOf([topic, ...Object.values(TOPIC_NAMES[topic]), ...words.split(", ")])) };
});
/** Words of other subjects that would otherwise look like maths. */
const NOT_MATHS =
  /periodi|round table|table ronde|mesa redonda|tudor times|roman times|victorian times|cell division|division cel/;

export function topicFromWords(text: string): Topic | null {
  const words = folded(text.slice(0, 200)).replace(/\s+/g, " ");
  if (NOT_MATHS.test(words)) return null;
  return TOPIC_PATTERNS.find(({ pattern }) => pattern.test(words))?.topic ?? null;
}

const ANY_MATHS = new RegExp(
  anyOf(
    "math,maths,mathematics,arithmetic,mental maths,mates,matemáticas,mathématiques,calcul,mathe,mathematik,rechnen".split(
      ",",
    ),
  ),
);

const OPERATIONS: [Topic, string][] = [
  ["addition", "+"],
  ["subtraction", "−"],
  ["multiplication", "×"],
  ["division", "÷"],
];

/** A problem for what a child asked to practise: "fractions", "7 times table", or just "maths". */
export function generateFromWords(text: string, age: number, seed: number): Solved | null {
  const dice = diceFrom(seed);
  const topic = topicFromWords(text) ?? (ANY_MATHS.test(folded(text)) ? dice.pick(topicsForAge(age)) : null);
  const tables =
    topic === "times-tables" || topic === "multiplication"
      ? plainWording(text.slice(0, 200))
          .replace("1x1", "")
          .match(/(?<!\d|year |grade |to )\d\d?(?!\d| digit)/g)
      : null;
  if (tables) return firstSolved(dice, () => `${dice.between(2, 12)} × ${dice.pick(tables)}`);
  if (!topic) return null;
  const words = folded(text.slice(0, 200));
  const [, sign] =
    OPERATIONS.find(([name]) => TOPIC_PATTERNS.some((each) => each.topic === name && each.pattern.test(words))) ?? [];
  // "Dividing fractions" gets a division, at the first age that has one.
  for (let tries = 0; sign && (topic === "fractions" || topic === "decimals") && tries < 60; tries++) {
    const problem = RECIPES[topic](dice, age + Math.floor(tries / 10));
    if (problem.includes(sign)) return solve(problem);
  }
  return generateProblem(topic, age, seed);
}
