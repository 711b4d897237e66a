import type Fraction from "fraction.js";
import type { Translated } from "../../../domain/language.ts";
import { type Expression, valueOf as exactValue, parseExpression } from "../expression.ts";
import { asNumber, written } from "../notation.ts";
import {
  allOf,
  ascending,
  factorsOf,
  highestCommonFactor,
  isPlainValue,
  lowestCommonMultiple,
  primeFactorsOf,
  total,
} from "../numbers.ts";
import { type PhraseReader, phrases } from "../phrases.ts";
import type { Topic } from "../problem.ts";
import { inEach, type ListQuestion, type Question, type Reading } from "../task.ts";
import { asPowers, canFactor, inOrder, middleOf, modeOf, nextOf } from "./list-facts.ts";

interface ListKind {
  question: ListQuestion;
  topic: Topic;
  read: PhraseReader;
  /** With `{}` for the numbers. */
  statement: Translated;
  answer(values: Fraction[], shown: string[]): string | null;
}

const THESE = "(these|these numbers|numbers|following numbers|following|this data|data set|data)";
const OF = `(of|for|de|du|von|aus) ${THESE} {}`;
const WHICH = "(which|cuál|quel|lequel|welche) (number|fraction|decimal|nombre|zahl) (is|es|est|ist) (el|le)";
const PUT = `(put|write|order|sort|arrange|ordena|range|ordne) ${THESE}`;
const BIGGER = "bigger|biggest|larger|largest|greater|greatest|more|mayor|más grande|plus grand|größer";
const SMALLER = "smaller|smallest|less|least|menor|más pequeño|plus petit|kleiner";
const UPWARDS =
  "ascending order|order from smallest to largest|order from smallest to biggest|order smallest first|smallest to largest|smallest to biggest|least to greatest|de menor a mayor|dans l ordre croissant|aufsteigend";
const DOWNWARDS =
  "descending order|order from largest to smallest|order from biggest to smallest|largest to smallest|biggest to smallest|greatest to least|de mayor a menor|dans l ordre décroissant|absteigend";
const KINDS: ListKind[] = [
  {
    question: "hcf",
    topic: "factors",
    read: phrases(
      `[hcf|gcd|gcf|highest common factor|greatest common factor|greatest common divisor|mcd|máximo común divisor|pgcd|ggt|größte gemeinsame teiler] ${OF}`,
    ),
    statement: inEach(
      "Find the highest common factor of {}",
      "Halla el máximo común divisor de {}",
      "Trouve le PGCD de {}",
      "Finde den ggT von {}",
    ),
    answer: (values) => (values.length > 1 && values.every(canFactor) ? asNumber(highestCommonFactor(values)) : null),
  },
  {
    question: "lcm",
    topic: "factors",
    read: phrases(
      `[lcm|lowest common multiple|least common multiple|mcm|mínimo común múltiplo|ppcm|kgv|kleinste gemeinsame vielfache] ${OF}`,
    ),
    statement: inEach(
      "Find the lowest common multiple of {}",
      "Halla el mínimo común múltiplo de {}",
      "Trouve le PPCM de {}",
      "Finde das kgV von {}",
    ),
    answer: (values) => (values.length > 1 && values.every(canFactor) ? asNumber(lowestCommonMultiple(values)) : null),
  },
  {
    question: "primeFactors",
    topic: "factors",
    read: phrases(
      "[write|express] {} as (a) product of (its) [prime factors|primes]",
      "[prime factorisation|prime factorization|primfaktorzerlegung] [of|von] {}",
      "[descompón|décompose|zerlege] {} [en factores primos|en facteurs premiers|in primfaktoren]",
    ),
    statement: inEach(
      "Write {} as a product of prime factors",
      "Descompón {} en factores primos",
      "Décompose {} en facteurs premiers",
      "Zerlege {} in Primfaktoren",
    ),
    answer: ([value, other]) =>
      value && !other && canFactor(value) && value.gt(1) ? asPowers(primeFactorsOf(value.valueOf())) : null,
  },
  {
    question: "factors",
    topic: "factors",
    read: phrases(
      "(list|write|write down) (all|todos los|tous les|alle) [factors|divisores|diviseurs|teiler] [of|de|von] {}",
    ),
    statement: inEach(
      "List the factors of {}",
      "Halla los divisores de {}",
      "Trouve les diviseurs de {}",
      "Finde alle Teiler von {}",
    ),
    answer: ([value, other]) =>
      value && !other && canFactor(value) && value.gt(1) ? factorsOf(value.valueOf()).join(", ") : null,
  },
  {
    question: "mean",
    topic: "averages",
    read: phrases(`[mean average|mean|average|media|promedio|moyenne|mittelwert|durchschnitt] ${OF}`),
    statement: inEach(
      "Find the mean of {}",
      "Halla la media de {}",
      "Trouve la moyenne de {}",
      "Finde den Mittelwert von {}",
    ),
    answer: (values) => (values.length > 1 ? asNumber(total(values).div(values.length)) : null),
  },
  {
    question: "median",
    topic: "averages",
    read: phrases(`[median|mediana|médiane|zentralwert] ${OF}`),
    statement: inEach(
      "Find the median of {}",
      "Halla la mediana de {}",
      "Trouve la médiane de {}",
      "Finde den Median von {}",
    ),
    answer: (values) => (values.length > 1 ? asNumber(total(middleOf(values)).div(middleOf(values).length)) : null),
  },
  {
    question: "mode",
    topic: "averages",
    read: phrases(`[mode|moda|modalwert|modus] ${OF}`),
    statement: inEach(
      "Find the mode of {}",
      "Halla la moda de {}",
      "Trouve le mode de {}",
      "Finde den Modalwert von {}",
    ),
    answer: modeOf,
  },
  {
    question: "range",
    topic: "averages",
    read: phrases(`[range|rango|étendue|spannweite] [of|de|von] ${THESE} {}`),
    statement: inEach(
      "Find the range of {}",
      "Halla el rango de {}",
      "Trouve l'étendue de {}",
      "Finde die Spannweite von {}",
    ),
    answer: (values) =>
      values.length > 2 ? asNumber(total(ascending(values).slice(-1)).sub(ascending(values)[0] ?? 0)) : null,
  },
  {
    question: "biggest",
    topic: "comparing",
    read: phrases(`${WHICH} [${BIGGER}] (of|out of) {}`),
    statement: inEach(
      "Which is bigger: {}?",
      "¿Cuál es mayor: {}?",
      "Quel est le plus grand : {} ?",
      "Welche Zahl ist größer: {}?",
    ),
    answer: (values, shown) => inOrder(values, shown)?.at(-1) ?? null,
  },
  {
    question: "smallest",
    topic: "comparing",
    read: phrases(`${WHICH} [${SMALLER}] (of|out of) {}`),
    statement: inEach(
      "Which is smaller: {}?",
      "¿Cuál es menor: {}?",
      "Quel est le plus petit : {} ?",
      "Welche Zahl ist kleiner: {}?",
    ),
    answer: (values, shown) => inOrder(values, shown)?.at(0) ?? null,
  },
  {
    question: "ascending",
    topic: "comparing",
    read: phrases(`${PUT} (in|from) [${UPWARDS}] {}`, `${PUT} {} (in|from) [${UPWARDS}]`),
    statement: inEach(
      "Put {} in ascending order",
      "Ordena {} de menor a mayor",
      "Range {} dans l'ordre croissant",
      "Ordne {} aufsteigend",
    ),
    answer: (values, shown) => inOrder(values, shown)?.join(", ") ?? null,
  },
  {
    question: "descending",
    topic: "comparing",
    read: phrases(`${PUT} (in|from) [${DOWNWARDS}] {}`, `${PUT} {} (in|from) [${DOWNWARDS}]`),
    statement: inEach(
      "Put {} in descending order",
      "Ordena {} de mayor a menor",
      "Range {} dans l'ordre décroissant",
      "Ordne {} absteigend",
    ),
    answer: (values, shown) => inOrder(values, shown)?.reverse().join(", ") ?? null,
  },
  {
    question: "next",
    topic: "sequences",
    read: phrases(
      "[next number|next term|what comes next|what number comes next] (in|of|after) (this) (sequence|pattern) {}",
      "[siguiente número de|nombre suivant de|nächste zahl von] {}",
      "{} [what comes next|what is next|whats next]",
    ),
    statement: inEach(
      "Find the next number in {}",
      "Halla el siguiente número de {}",
      "Trouve le nombre suivant de {}",
      "Finde die nächste Zahl von {}",
    ),
    answer: nextOf,
  },
];

export function readList({ text }: Question): Reading | null {
  for (const { question, topic, read, statement, answer: answerOf } of KINDS) {
    const items = itemsIn(read(text)?.[0]);
    const values = items && allOf(items.map(exactValue));
    if (!items || !values) continue;
    const shown = items.map(written);
    const answer = answerOf(values, shown);
    if (!answer) continue;
    const isChoice = question === "biggest" || question === "smallest";
    const fill = (template: string, and: string, or: string): string =>
      template.replace("{}", shown.join(shown.length === 2 ? ` ${isChoice ? or : and} ` : ", "));
    const filled = inEach(
      fill(statement.en, "and", "or"),
      fill(statement.es, "y", "o"),
      fill(statement.fr, "et", "ou"),
      fill(statement.de, "und", "oder"),
    );
    return { task: { kind: "list", question, values, shown }, statement: filled, answer, topic };
  }
  return null;
}

const BETWEEN_ITEMS = /,? (?:and|or|y|o|et|ou|und|oder|&) |[,;] |;/;

function itemsIn(list?: string): Expression[] | null {
  if (!list) return null;
  const bare = list.replace(/^\((.*)\)$/, "$1").replace(/,? ?□$/, "");
  const pieces = bare.split(BETWEEN_ITEMS).flatMap((piece, _, all) => {
    // A comma with no space separates when it cannot be a decimal comma or mark thousands.
    const isOnlyPiece = all.length === 1 && !/^\d{1,3}(?:,\d{3})+$/.test(piece);
    if (isOnlyPiece || /,\d\d?,/.test(piece)) return piece.split(piece.includes("/") ? "," : /[, ]/);
    return [piece];
  });
  const items = allOf(pieces.map(parseExpression));
  return items?.every(isPlainValue) ? items : null;
}
