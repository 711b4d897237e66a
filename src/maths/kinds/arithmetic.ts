import Fraction from "fraction.js";
import type { Translated } from "../../domain/language.ts";
import { type Expression, valueOf as exactValue, parseExpression, partsOf } from "../expression.ts";
import { asFraction, asMixed, asNumber, placesOf, raised, written } from "../notation.ts";
import { isCounting, isPlainValue, isWhole, leadingPlace, plainValueIn } from "../numbers.ts";
import { type PhraseReader, phrases } from "../phrases.ts";
import type { Topic } from "../problem.ts";
import { type Form, inEach, type Question, type Reading } from "../task.ts";
import { amountIn } from "../units.ts";

const AND = "[and|y|et|und]";
const SUMS_IN_WORDS: [PhraseReader, (a: string, b: string) => string][] = [
  [
    phrases(
      `[add|add together|sum of|total of|suma|suma de|somme de|additionne|summe von|summe aus|addiere] {} ${AND} {} (together)`,
      "add {} [to|onto|on to] {}",
      "{} more than {}",
    ),
    (a, b) => `${a} + ${b}`,
  ],
  [
    phrases(
      "[subtract|take|take away|resta|soustrais|subtrahiere] {} (away) [from|de|von] {}",
      "{} [less|fewer] than {}",
    ),
    (a, b) => `${b} − ${a}`,
  ],
  [
    phrases(
      `[difference between|difference of|diferencia entre|différence entre|differenz zwischen|differenz von] {} ${AND} {}`,
    ),
    (a, b) => (plainValueIn(a)?.lt(plainValueIn(b) ?? 0) ? `${b} − ${a}` : `${a} − ${b}`),
  ],
  [
    phrases(
      `[product of|producto de|produit de|produkt von|produkt aus] {} ${AND} {}`,
      "[multiply|times|multiplica|multiplie|multipliziere] {} [by|and|por|par|mit] {}",
    ),
    (a, b) => `${a} × ${b}`,
  ],
  [
    phrases(
      "[divide|share|divise|teile|dividiere] {} (equally) [by|between|among|entre|por|par|durch] {}",
      "quotient of {} and {}",
    ),
    (a, b) => `${a} ÷ ${b}`,
  ],
  [
    phrases("how many times does {} go [into|in] {}", "how many {} (are|are there|go) [in|into] {}"),
    (a, b) => `${b} ÷ ${a}`,
  ],
  [phrases("[double|twice|doble de|double de|doppelte von|verdopple] {}", "{} doubled"), (a) => `2 × ${a}`],
  [phrases("[triple|treble|triple de|dreifache von] {}"), (a) => `3 × ${a}`],
  [phrases("[halve|mitad de|moitié de|hälfte von|halbiere] {}", "{} halved"), (a) => `1/2 of ${a}`],
  [
    phrases("[square of|cuadrado de|carré de|quadrat von] {}"),
    (a) => `${a.startsWith("-") || a.includes("/") ? `(${a})` : a}²`,
  ],
  [phrases("[cube of|cubo de|cube de] {}"), (a) => `${a.startsWith("-") || a.includes("/") ? `(${a})` : a}³`],
];

/** "the sum of 3 and 4" as "3 + 4". Any other text comes back unchanged. */
export function sumInSigns(text: string): string {
  for (const [read, write] of SUMS_IN_WORDS) {
    const operands = read(text)?.map((operand) => operand.replace(/(?<=\d)s$/, ""));
    if (operands?.every(amountIn)) return write(operands[0] ?? "", operands[1] ?? "");
  }
  return text;
}

export const GIVE_ANSWER = "(and) (give|giving|write|leave|leaving|express) (your answer|answer|it)";
const WRITE =
  "(write|convert|change|turn|express|put|escribe|convierte|expresa|pasa|écris|convertis|schreibe|schreib|wandle)";
const AS = "[as|to|into|in|como|en|a|sous forme de|en forme de|als] (a|an|un|una|einen|eine)";
const SIMPLEST = "[simplest form|lowest terms|simplest terms]";

function askingFor(names: string): string {
  return `${WRITE} {} ${GIVE_ANSWER} ${AS} [${names}] (in its simplest form|in simplest form|in lowest terms|um)`;
}

const FORMS: [Form, PhraseReader][] = [
  [
    "remainder",
    phrases(
      `{} ${GIVE_ANSWER} [with|using|as|including] (a|any) (whole number and|quotient and) (a) [remainder|remainders]`,
      "{} [con resto|avec reste|avec un reste|avec le reste|mit rest]",
      "quotient and remainder [of|for|when] {}",
      "division euclidienne de {}",
    ),
  ],
  ["mixed", phrases(askingFor("mixed number|mixed fraction|número mixto|nombre mixte|gemischte zahl"))],
  [
    "improper",
    phrases(askingFor("improper fraction|top heavy fraction|fracción impropia|fraction impropre|unechten bruch")),
  ],
  [
    "decimal",
    phrases(askingFor("decimal|decimals|decimal number|ordinary number|número decimal|nombre décimal|dezimalzahl")),
  ],
  ["percentage", phrases(askingFor("percentage|percent|%|porcentaje|pourcentage|prozent|prozentsatz|prozentzahl"))],
  ["leftOver", phrases("[remainder|resto|reste|rest] [when|of|for|de|von] {}")],
  [
    "standard",
    phrases(
      askingFor(
        "standard form|scientific notation|notación científica|notation scientifique|wissenschaftlicher schreibweise",
      ),
    ),
  ],
  ["fraction", phrases(askingFor("fraction|fracción|bruch"))],
  [
    "simplest",
    phrases(
      `(write|express|put|reduce|simplify) {} ${GIVE_ANSWER} [in|to] (its) ${SIMPLEST}`,
      "(fully) [simplify|reduce|cancel|cancel down|simplifica|simplifie|simplifier|kürze|vereinfache] (fraction|la fracción|la fraction|den bruch) {} (fully|completely|as far as possible|vollständig)",
      `${SIMPLEST} of {}`,
      "{} [simplified|and simplify|simplify your answer]",
    ),
  ],
];

const FORM_STATEMENTS: Record<Form, (sum: string) => Translated> = {
  remainder: (sum) =>
    inEach(
      `Work out ${sum} with a remainder`,
      `Calcula ${sum} con resto`,
      `Calcule ${sum} avec reste`,
      `Rechne ${sum} mit Rest`,
    ),
  decimal: (sum) =>
    inEach(
      `Write ${sum} as a decimal`,
      `Escribe ${sum} como decimal`,
      `Écris ${sum} en nombre décimal`,
      `Schreibe ${sum} als Dezimalzahl`,
    ),
  fraction: (sum) =>
    inEach(
      `Write ${sum} as a fraction`,
      `Escribe ${sum} como fracción`,
      `Écris ${sum} en fraction`,
      `Schreibe ${sum} als Bruch`,
    ),
  simplest: (sum) => inEach(`Simplify ${sum}`, `Simplifica ${sum}`, `Simplifie ${sum}`, `Vereinfache ${sum}`),
  mixed: (sum) =>
    inEach(
      `Write ${sum} as a mixed number`,
      `Escribe ${sum} como número mixto`,
      `Écris ${sum} en nombre mixte`,
      `Schreibe ${sum} als gemischte Zahl`,
    ),
  improper: (sum) =>
    inEach(
      `Write ${sum} as an improper fraction`,
      `Escribe ${sum} como fracción impropia`,
      `Écris ${sum} en fraction impropre`,
      `Schreibe ${sum} als unechten Bruch`,
    ),
  leftOver: (sum) =>
    inEach(
      `Find the remainder of ${sum}`,
      `Halla el resto de ${sum}`,
      `Trouve le reste de ${sum}`,
      `Finde den Rest von ${sum}`,
    ),
  standard: (sum) =>
    inEach(
      `Write ${sum} in standard form`,
      `Escribe ${sum} en notación científica`,
      `Écris ${sum} en notation scientifique`,
      `Schreibe ${sum} in wissenschaftlicher Schreibweise`,
    ),
  percentage: (sum) =>
    inEach(
      `Write ${sum} as a percentage`,
      `Escribe ${sum} como porcentaje`,
      `Écris ${sum} en pourcentage`,
      `Schreibe ${sum} in Prozent`,
    ),
};

const CLOCK_TIME = /(?<![\d.])(?:[01]?\d|2[0-3]):[0-5]\d(?!\d)/;
const DATE = /(?<![\d.])(?:\d{1,2}([/-])\d{1,2}\1(?:19|20)\d\d|(?:19|20)\d\d([/-])\d\d\2\d\d)(?!\d)/;
const LEADING_ZERO = /(?<![\d.,]|\d )0\d/;

export function readCalculation(question: Question): Reading | null {
  for (const [form, read] of FORMS) {
    const [sum] = read(question.text) ?? [];
    const reading = sum && calculation({ text: sum, isAsked: true }, form);
    if (reading) return reading;
  }
  return calculation(question, null);
}

function calculation({ text, isAsked }: Question, form: Form | null): Reading | null {
  const parsed = parseExpression(sumInSigns(text));
  if (!parsed || DATE.test(text) || LEADING_ZERO.test(text)) return null;
  const expression = asDivision(parsed, isAsked, form);
  const value = exactValue(expression);
  if (!value || (isPlainValue(expression) && !form)) return null;
  if (
    /\d:\d/.test(text) &&
    (!isAsked || (form && !isAboutRemainder(form)) || (CLOCK_TIME.test(text) && !isWhole(value)))
  )
    return null;
  if (partsOf(expression).some(addsBarePercent)) return null;

  const answer = answerIn(form, expression, value);
  if (answer === null) return null;
  const sum = written(expression);
  const stated = form ? FORM_STATEMENTS[form](sum) : inEach(sum, sum, sum, sum);
  const statement = form === "fraction" || !form ? withOf(stated) : stated;
  return {
    task: { kind: "calculate", expression, value, form },
    statement,
    answer,
    topic: topicOf(expression, value, form),
  };
}

export function isAboutRemainder(form: Form | null): boolean {
  return form === "remainder" || form === "leftOver";
}

/** Notation has one word in it, "of". */
export function withOf({ en, es, fr, de }: Translated): Translated {
  return inEach(en, es.replaceAll(" of ", " de "), fr.replaceAll(" of ", " de "), de.replaceAll(" of ", " von "));
}

/** 3/4 is a number, but someone who types 144/12 or asks what 7/2 is means a division. */
function asDivision(expression: Expression, isAsked: boolean, form: Form | null): Expression {
  if (expression.kind !== "fraction" || expression.whole || (form && !isAboutRemainder(form))) return expression;
  const { top, bottom } = expression;
  const isPlainlyDivision = top > 31n && bottom > 1n && top > bottom && top % bottom === 0n;
  if (!isPlainlyDivision && !(isAsked && top >= bottom)) return expression;
  const number = (whole: bigint): Expression => ({ kind: "number", value: new Fraction(whole), text: String(whole) });
  return { kind: "divide", left: number(top), right: number(bottom) };
}

/** "80 + 10%" is 88 on a calculator and 80.1 on paper. */
function addsBarePercent(part: Expression): boolean {
  return (
    (part.kind === "add" || part.kind === "subtract") &&
    part.right.kind === "percent" &&
    part.left.kind === "number" &&
    part.left.value.gt(1)
  );
}

function answerIn(form: Form | null, expression: Expression, value: Fraction): string | null {
  const terminates = placesOf(value) !== null;
  switch (form) {
    case "remainder":
      return withRemainder(expression);
    case "leftOver":
      return (
        withRemainder(expression)
          ?.replace(/^\d+$/, "0")
          .replace(/^\d+ remainder /, "") ?? null
      );
    case "decimal":
      return terminates ? asNumber(value) : null;
    case "percentage":
      return `${terminates ? asNumber(value.mul(100)) : asMixed(value.mul(100))}%`;
    case "standard":
      return terminates && !value.equals(0) ? asStandardForm(value) : null;
    case "mixed":
      return asMixed(value);
    case "fraction":
    case "improper":
      return asFraction(value);
    default:
      return inStyleOf(expression, value);
  }
}

function asStandardForm(value: Fraction): string {
  const place = leadingPlace(value);
  const exponent = place.lt(1) ? `−${placesOf(place)}` : String(place.n).length - 1;
  return `${asNumber(value.div(place))} × 10${raised(exponent)}`;
}

function withRemainder(expression: Expression): string | null {
  if (expression.kind !== "divide" || expression.left.kind !== "number" || expression.right.kind !== "number")
    return null;
  const [dividend, divisor] = [expression.left.value, expression.right.value];
  if (!isCounting(dividend) || !isCounting(divisor)) return null;
  const [times, left] = [dividend.n / divisor.n, dividend.n % divisor.n];
  return left ? `${times} remainder ${left}` : String(times);
}

/** Fractions give a fraction, mixed numbers a mixed number, and decimals a decimal. */
export function inStyleOf(expression: Expression, value: Fraction): string {
  const parts = partsOf(expression);
  if (parts.some((part) => part.kind === "number" && !isWhole(part.value))) return asNumber(value);
  if (parts.some((part) => part.kind === "fraction" && part.whole)) return asMixed(value);
  const isShare = expression.kind === "multiply" && expression.written === "of" && expression.right.kind === "number";
  const hasFraction = parts.some(
    (part) => part.kind === "fraction" || (part.kind === "power" && part.right.kind === "negative"),
  );
  return hasFraction && !isShare ? asFraction(value) : asNumber(value);
}

function topicOf(expression: Expression, value: Fraction, form: Form | null): Topic {
  const parts = partsOf(expression);
  const has = (...kinds: Expression["kind"][]): boolean => parts.some((part) => kinds.includes(part.kind));
  const operations = new Set(parts.flatMap((part) => ("left" in part ? [part.kind] : [])));
  if (isAboutRemainder(form)) return "division";
  if (form === "standard") return "powers";
  if (form === "percentage" || has("percent")) return "percentages";
  if (operations.size <= 1 && has("power", "squareRoot", "cubeRoot")) return "powers";
  if (has("fraction") || (form && isPlainValue(expression))) return "fractions";
  if (operations.size > 1) return "order-of-operations";
  if (has("negative") || value.lt(0)) return "negatives";
  if (parts.some((part) => part.kind === "number" && !isWhole(part.value))) return "decimals";
  if (has("add")) return "addition";
  if (has("subtract")) return "subtraction";
  if (has("divide")) return "division";
  return parts.length === 3 && parts.every((part) => part.kind !== "number" || part.value.lte(12))
    ? "times-tables"
    : "multiplication";
}
