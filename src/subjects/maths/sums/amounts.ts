import type Fraction from "fraction.js";
import type { Wording } from "../../../domain/words.ts";
import { type Expression, valueOf as exactValue, parseExpression } from "../expression.ts";
import { asNumber, placesOf, raised, written } from "../notation.ts";
import { allOf, isPlainValue, isWhole, replaced } from "../numbers.ts";
import { heardPhrases, oneHeard } from "../phrases.ts";
import { notation, oncePerQuestion, phrase } from "../teaching.ts";
import {
  amountIn,
  areAlike,
  asAmount,
  COMPOUND_QUANTITY,
  isMoney,
  type Quantity,
  quantityIn,
  type Unit,
  unitNamed,
  valueIn,
} from "../units.ts";
import { sumInSigns } from "./in-words.ts";
import type { Sum } from "./sum.ts";

const ARTICLE_FIRST = new RegExp(`^${oneHeard("heard-word-a")} `);

/** A sum with units in it. Its expression holds bare numbers, all in `unit`. */
export interface AmountSum extends Sum {
  unit: Unit;
  /** The amounts that were given in another unit. */
  changed: Quantity[];
}

const inUnit = heardPhrases("heard-in-unit");
/** One for each amount in a sum. None can be taken for a word or for times. */
const STAND_INS = "abcdefgh";

const NEXT_SMALLER: Record<string, string> = {
  minutes: "seconds",
  hours: "minutes",
  days: "hours",
  weeks: "days",
  years: "months",
};
const AMERICAN_COINS: Record<string, string> = { nickels: "5 cents", dimes: "10 cents", quarters: "25 cents" };

/** Beside pence, pounds are no weight, and beside dollars, quarters are no fractions. */
function withCoinsNamed(text: string): string {
  if (/dollar|\$|cents/.test(text))
    return text
      .replace(/(?<=how many )(?:nickels|dimes|quarters)/, (coin) => AMERICAN_COINS[coin] ?? coin)
      .replace(/\ba dollar/, "$$1");
  if (!/\dps?\b|\bpen(?:ce|n)/.test(text)) return text;
  return text
    .replace(/\ba pound\b/, "£1")
    .replace(/\bpounds?\b/g, "£")
    .replace(/\bpennies\b/, "pence");
}

/** "3 m in cm" and "how many cm are in 3 m" both want 3 m, in cm. */
export const unitAskedFor = oncePerQuestion(({ text }): { body: string; unit: Unit } | null => {
  const [body = "", name = ""] = inUnit(withCoinsNamed(text)) ?? [];
  const unit = unitNamed(name === "in" ? "inches" : name);
  return (
    unit && {
      body: body
        .replace(/^(an?|\d+) ([a-z]+) and (\d\/\d)$/, "$1 $3 $2")
        .replace(/^half /, "1/2 ")
        .replace(/^(\d\/\d) (?:of )?an? /, "$1 ")
        .replace(ARTICLE_FIRST, "1 "),
      unit,
    }
  );
});

export const amountSumIn = oncePerQuestion((question): AmountSum | null => {
  const asked = unitAskedFor(question);
  const sum = sumOfAmounts(asked?.body ?? withCoinsNamed(question.text), asked?.unit ?? null);
  // 2/3 of an hour is wanted in minutes.
  const smaller = sum && !asked && !isWhole(sum.value) ? unitNamed(NEXT_SMALLER[sum.unit.symbol] ?? "") : null;
  return smaller && /^\d+\/\d+ of /.test(question.text) ? sumOfAmounts(question.text, smaller) : sum;
});

export function sumOfAmounts(text: string, target: Unit | null): AmountSum | null {
  if (!/[a-z£$€]/.test(text)) return null;
  const lettered = withStandIns(text);
  if (!lettered) return null;
  const { shape, amounts } = lettered;
  const units = amounts.map(({ unit }) => unit).sort((a, b) => a.size - b.size);
  const natural = units.some(isMoney) && dimensionOf(shape) !== 0 ? units.at(-1) : units[0];
  const unit = target ?? natural;
  if (!unit || !units.every((each) => areAlike(each, unit))) return null;
  const filled = (write: (amount: Quantity) => string): Expression =>
    replaced(shape, (part) => {
      const amount = part.kind === "letter" ? amounts[STAND_INS.indexOf(part.name)] : undefined;
      return amount && { kind: "number", value: valueIn(amount, unit), text: write(amount) };
    });

  const expression = filled((amount) => asNumber(valueIn(amount, unit)));
  const [value, power] = [exactValue(expression), dimensionOf(shape)];
  if (!value || power === null || isPlainValue(expression)) return null;
  if (power < 0 || power > (unit.measures === "length" ? 3 : 1)) return null;
  if (power > 0 && isMoney(unit) && (placesOf(value.mul(unit.size)) ?? 1) > 0) return null;

  const sum = written(filled((amount) => asAmount(amount.value, amount.unit)));
  const statement: Wording = unit === natural ? notation(sum) : phrase("measures-in-unit", { sum, unit: unit.symbol });
  const answer = asAmount(value, power ? unit : null) + (power > 1 ? raised(power) : "");
  const changed = amounts.filter((amount) => amount.unit !== unit);
  return { expression, value, form: null, statement, answer, unit, changed };
}

interface PartAndWhole {
  part: Fraction;
  whole: Fraction;
  shown: { part: string; whole: string };
}

/** Two amounts in the smaller of their units, and as they were written. Null if they measure different things. */
export function comparable(texts: string[]): PartAndWhole | null {
  const [a, b] = texts.map((text) => amountIn(text.replace(/^an? /, "1 ")));
  if (!a || !b || !(a.unit && b.unit ? areAlike(a.unit, b.unit) : a.unit === b.unit)) return null;
  const [sizeA, sizeB] = [a.unit?.size ?? 1, b.unit?.size ?? 1];
  const smaller = Math.min(sizeA, sizeB);
  const shown = { part: asAmount(a.value, a.unit), whole: asAmount(b.value, b.unit) };
  return { part: a.value.mul(sizeA).div(smaller), whole: b.value.mul(sizeB).div(smaller), shown };
}

/** The sum with a letter in place of each amount. */
function withStandIns(text: string): { shape: Expression; amounts: Quantity[] } | null {
  const found: (Quantity | null)[] = [];
  const lettered = sumInSigns(text)
    .replace(/ of an? /, " of 1 ")
    .replace(/(?<![a-z])x(?![a-z])|(?<=[pmgl])x(?=\d)/g, " × ")
    .replace(COMPOUND_QUANTITY, (amount) => ` ${STAND_INS[found.push(quantityIn(amount)) - 1]} `);
  const amounts = allOf(found);
  const letters = lettered.match(/(?<![a-z])[a-z](?![a-z])/g) ?? [];
  if (!amounts?.length || letters.join("") !== STAND_INS.slice(0, amounts.length)) return null;
  const shape = parseExpression(lettered);
  return shape && { shape, amounts };
}

/** 1 for an amount, 0 for a bare number, 2 for an area. Null when unlike things are added. */
function dimensionOf(expression: Expression): number | null {
  if (expression.kind === "letter") return 1;
  if (expression.kind === "brackets" || expression.kind === "negative") return dimensionOf(expression.inner);
  if (exactValue(expression)) return 0;
  if (!("left" in expression) || expression.kind === "power" || expression.written === "touching") return null;
  const [left, right] = [dimensionOf(expression.left), dimensionOf(expression.right)];
  if (left === null || right === null) return null;
  if (expression.kind === "multiply") return left + right;
  if (expression.kind === "divide") return left - right;
  return left === right ? left : null;
}
