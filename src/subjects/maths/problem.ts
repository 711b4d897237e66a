import type { Translated } from "../../domain/language.ts";

export const TOPICS = [
  "addition",
  "subtraction",
  "times-tables",
  "multiplication",
  "division",
  "missing-numbers",
  "order-of-operations",
  "negatives",
  "decimals",
  "fractions",
  "percentages",
  "ratio",
  "powers",
  "rounding",
  "factors",
  "comparing",
  "sequences",
  "averages",
  "money",
  "measures",
  "area",
  "equations",
  "algebra",
] as const;
export type Topic = (typeof TOPICS)[number];

/** Lower case where the language allows, to sit inside a sentence. */
export const TOPIC_NAMES: Record<Topic, Translated> = {
  addition: { en: "adding", es: "sumas", fr: "additions", de: "Addition" },
  subtraction: { en: "taking away", es: "restas", fr: "soustractions", de: "Subtraktion" },
  "times-tables": { en: "times tables", es: "tablas de multiplicar", fr: "tables de multiplication", de: "Einmaleins" },
  multiplication: { en: "multiplying", es: "multiplicaciones", fr: "multiplications", de: "Multiplikation" },
  division: { en: "dividing", es: "divisiones", fr: "divisions", de: "Division" },
  "missing-numbers": { en: "missing numbers", es: "números que faltan", fr: "nombres manquants", de: "Platzhalter" },
  "order-of-operations": {
    en: "order of operations",
    es: "operaciones combinadas",
    fr: "priorités de calcul",
    de: "Punkt vor Strich",
  },
  negatives: { en: "negative numbers", es: "números negativos", fr: "nombres relatifs", de: "negative Zahlen" },
  decimals: { en: "decimals", es: "decimales", fr: "nombres décimaux", de: "Dezimalzahlen" },
  fractions: { en: "fractions", es: "fracciones", fr: "fractions", de: "Brüche" },
  percentages: { en: "percentages", es: "porcentajes", fr: "pourcentages", de: "Prozente" },
  ratio: { en: "ratio", es: "razones", fr: "ratios", de: "Verhältnisse" },
  powers: { en: "powers and roots", es: "potencias y raíces", fr: "puissances et racines", de: "Potenzen und Wurzeln" },
  rounding: { en: "rounding", es: "redondeo", fr: "arrondis", de: "Runden" },
  factors: {
    en: "factors and multiples",
    es: "divisores y múltiplos",
    fr: "diviseurs et multiples",
    de: "Teiler und Vielfache",
  },
  comparing: { en: "comparing numbers", es: "comparar números", fr: "comparer des nombres", de: "Zahlen vergleichen" },
  sequences: { en: "sequences", es: "sucesiones", fr: "suites", de: "Zahlenfolgen" },
  averages: { en: "averages", es: "promedios", fr: "moyennes", de: "Mittelwerte" },
  money: { en: "money", es: "dinero", fr: "monnaie", de: "Geld" },
  measures: { en: "measures", es: "medidas", fr: "mesures", de: "Maße" },
  area: { en: "area and perimeter", es: "área y perímetro", fr: "aire et périmètre", de: "Fläche und Umfang" },
  equations: { en: "equations", es: "ecuaciones", fr: "équations", de: "Gleichungen" },
  algebra: { en: "algebra", es: "álgebra", fr: "calcul littéral", de: "Terme" },
};

/** Plain strings, safe to store. `solve(problem)` gives the same three again. */
export interface Solved {
  /** One statement for every way of asking the same thing. `problemIn` translates it. */
  problem: string;
  answer: string;
  topic: Topic;
}
