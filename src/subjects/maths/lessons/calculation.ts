import type Fraction from "fraction.js";
import {
  type Expression,
  valueOf as exactValue,
  type Operation,
  operate,
  parseExpression,
  partsOf,
} from "../expression.ts";
import { inStyleOf, isAboutRemainder } from "../kinds/arithmetic.ts";
import { written } from "../notation.ts";
import { isPlainValue, isWhole, replaced } from "../numbers.ts";
import type { Form } from "../task.ts";
import { adding } from "./adding.ts";
import { addingFractions } from "./adding-fractions.ts";
import { addingDecimals, scalingDecimals } from "./decimals.ts";
import { dividing } from "./dividing.ts";
import { changingForm } from "./forms.ts";
import { termsOf } from "./fraction-terms.ts";
import { dividingFractions, fractionOfAmount, multiplyingFractions } from "./fractions.ts";
import { type Material, slip, stage, type Voice, whatIs } from "./material.ts";
import { multiplying } from "./multiplying.ts";
import { addingNegatives, multiplyingNegatives } from "./negatives.ts";
import { percentOfAmount } from "./percentages.ts";
import { powers, roots } from "./powers.ts";
import { subtracting } from "./subtracting.ts";

/** The written methods count in ordinary numbers, which are exact well past this. */
const LARGEST_FOR_WRITTEN_METHODS = 10_000_000;

/** Chooses the method that a school would use for this sum. */
export function calculating(expression: Expression, value: Fraction, form: Form | null, voice: Voice): Material {
  if (form && isPlainValue(expression) && value.gte(0)) return changingForm(expression, value, form, voice);
  if ((expression.kind === "squareRoot" || expression.kind === "cubeRoot") && isPlainValue(expression.inner)) {
    const degree = expression.kind === "squareRoot" ? 2 : 3;
    return roots(value.pow(degree), degree, value, voice);
  }
  const isOneStep = "left" in expression && isPlainValue(expression.left) && isPlainValue(expression.right);
  return (isOneStep && oneStep(expression, value, form, voice)) || stepByStep(expression, voice);
}

function oneStep(
  { kind, left, right, written: sign }: Operation,
  value: Fraction,
  form: Form | null,
  voice: Voice,
): Material | null {
  const [a, b] = [exactValue(left), exactValue(right)];
  if (!a || !b) return null;
  const isAdding = kind === "add" || kind === "subtract";
  const hasFraction = [left, right].flatMap(partsOf).some((part) => part.kind === "fraction");
  if (kind === "power") return powers(a, b, value, voice);
  if (kind === "multiply" && left.kind === "percent") return percentOfAmount(a.mul(100), b, voice);
  if (a.lt(0) || b.lt(0) || (value.lt(0) && !hasFraction)) {
    return isAdding ? addingNegatives(kind, a, b, voice) : multiplyingNegatives(kind, a, b, voice);
  }
  if (hasFraction) {
    const [x, y] = [termsOf(left), termsOf(right)];
    if (isAdding) return addingFractions(kind, x, y, voice);
    if (kind === "divide") return dividingFractions(x, y, voice);
    const isOfAmount = left.kind === "fraction" && right.kind === "number" && (sign === "of" || b.divisible(x.bottom));
    return isOfAmount ? fractionOfAmount(x, b, voice) : multiplyingFractions(x, y, voice);
  }
  if (!isWhole(a) || !isWhole(b))
    return isAdding ? addingDecimals(kind, a, b, voice) : scalingDecimals(kind, a, b, voice);
  if (a.gt(LARGEST_FOR_WRITTEN_METHODS) || b.gt(LARGEST_FOR_WRITTEN_METHODS)) return null;

  const [x, y] = [a.valueOf(), b.valueOf()];
  if (kind === "add") return adding(x, y, voice);
  if (kind === "subtract") return subtracting(x, y, voice);
  if (kind === "multiply") return multiplying(x, y, voice);
  return /^10+$/.test(String(y)) && x > 100 && !form
    ? scalingDecimals(kind, a, b, voice)
    : dividing(x, y, isAboutRemainder(form), voice);
}

const PRIORITY: Partial<Record<Expression["kind"], number>> = {
  squareRoot: 1,
  cubeRoot: 1,
  power: 1,
  multiply: 2,
  divide: 2,
  add: 3,
  subtract: 3,
};

/** The piece to work out next: brackets, then powers, then × and ÷, then + and −. */
function nextPiece(expression: Expression): Expression | undefined {
  const brackets = partsOf(expression).find((part) => part.kind === "brackets" && !isPlainValue(part));
  if (brackets && "inner" in brackets) return nextPiece(brackets.inner);
  const ready = partsOf(expression).filter(
    (part) => !isPlainValue(part) && partsOf(part).slice(1).every(isPlainValue) && PRIORITY[part.kind],
  );
  return ready.sort((a, b) => (PRIORITY[a.kind] ?? 0) - (PRIORITY[b.kind] ?? 0))[0];
}

/** Each piece in the order it is worked out, with its result. */
export function piecesOf(expression: Expression): { sum: string; result: string }[] {
  const piece = nextPiece(expression);
  const value = piece && exactValue(piece);
  const result = value && inStyleOf(expression, value);
  const number = result && parseExpression(value.lt(0) || !isWhole(value) ? `(${result})` : result);
  if (!piece || !result || !number) return [];
  const rest = replaced(expression, (part) =>
    part === piece || (part.kind === "brackets" && part.inner === piece) ? number : undefined,
  );
  const spelledOut =
    piece.kind === "multiply" && piece.written === "touching" ? { ...piece, written: undefined } : piece;
  return [{ sum: written(spelledOut), result }, ...piecesOf(rest)];
}

/** What comes of working straight through from the left, ignoring brackets. */
function leftToRight(expression: Expression): Fraction | null {
  const apply = (sofar: Fraction | null, kind: Operation["kind"], next: Expression): Fraction | null => {
    if (next.kind === "brackets" && !isPlainValue(next)) return apply(sofar, kind, next.inner);
    if ("left" in next && next.kind !== "power") return apply(apply(sofar, kind, next.left), next.kind, next.right);
    const value = exactValue(next);
    return sofar && value && operate(kind, sofar, value);
  };
  return apply(exactValue(expression)?.mul(0) ?? null, "add", expression);
}

export function stepByStep(expression: Expression, { say }: Voice): Material {
  const pieces = piecesOf(expression);
  const first = pieces[0]?.sum ?? written(expression);
  const order = say(
    "Which part has to be worked out first?",
    "¿Qué parte hay que calcular primero?",
    "Quelle partie faut-il calculer en premier ?",
    "Welchen Teil musst du zuerst rechnen?",
  );
  const opening = say(
    "Take it a piece at a time.",
    "Vamos por partes.",
    "Allons-y morceau par morceau.",
    "Gehe Stück für Stück vor.",
  );
  const bare = parseExpression(written(expression).replace(/[()]/g, ""));
  const misreadings = [leftToRight(expression), bare && exactValue(bare)].filter((value) => value !== null);
  return {
    stages: pieces
      .slice(0, -1)
      .map(({ sum, result }, index) => stage(`${index ? "" : `${opening} `}${whatIs(say, sum)}`, result)),
    finish: say(
      "Put that back into the sum and finish it off. What do you get?",
      "Ponlo en la operación y termínala. ¿Qué te sale?",
      "Remets-le dans le calcul et termine. Que trouves-tu ?",
      "Setze das in die Aufgabe ein und rechne fertig. Was kommt heraus?",
    ),
    questions: [
      order,
      say(
        "Can you write the sum again with that part replaced by its value?",
        "¿Puedes reescribir la operación cambiando esa parte por su valor?",
        "Peux-tu réécrire le calcul en remplaçant cette partie par sa valeur ?",
        "Kannst du die Aufgabe neu schreiben und diesen Teil durch seinen Wert ersetzen?",
      ),
    ],
    nudges: [
      say(
        `Begin with ${first}, and copy the rest as it is.`,
        `Empieza con ${first} y copia el resto tal cual.`,
        `Commence par ${first} et recopie le reste tel quel.`,
        `Beginne mit ${first} und schreibe den Rest ab.`,
      ),
      say(
        "When the signs rank the same, work from left to right.",
        "Si los signos tienen la misma prioridad, ve de izquierda a derecha.",
        "À priorité égale, va de gauche à droite.",
        "Bei gleichem Rang rechnest du von links nach rechts.",
      ),
    ],
    rule: say(
      "Brackets come first, then powers, then multiplying and dividing, then adding and taking away.",
      "Primero paréntesis, luego potencias, luego multiplicar y dividir, y al final sumar y restar.",
      "D'abord les parenthèses, puis les puissances, puis multiplier et diviser, enfin ajouter et soustraire.",
      "Erst Klammern, dann Potenzen, dann Punktrechnung, zuletzt Strichrechnung.",
    ),
    slips: misreadings.map((value) => slip("order of operations", value, order)),
    working: pieces.map(({ sum, result }) => `${sum} = ${result}`),
  };
}
