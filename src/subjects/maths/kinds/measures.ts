import { type Expression, valueOf as exactValue, parseExpression } from "../expression.ts";
import { asClock, asNumber, placesOf, raised, written } from "../notation.ts";
import { allOf, isPlainValue, replaced } from "../numbers.ts";
import { phrases, problemWords } from "../phrases.ts";
import { inAny, inEach, type Question, type Reading } from "../task.ts";
import {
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
import { withOf } from "./arithmetic.ts";
import { GIVE_ANSWER } from "./asked-forms.ts";
import { sumInSigns } from "./sums-in-words.ts";

const inUnit = phrases(
  `(convert|change|write|express|convierte|pasa|convertis|convertir|wandle|rechne) {} ${GIVE_ANSWER} [to|into|in|en] {} (um)`,
  "[convierte|pasa] {} a {}",
  "{} = (□) {}",
);
const howMany = phrases(
  "[how many|cuántos|cuántas|combien de|wie viele] {} [are there in|are in|in|is|make|hay en|son|dans|font|sind] {}",
);
const between = phrases(
  "[how long|how much time|how many minutes|time] (is it|is there|are there|is) [from|between] {} [to|until|and] {}",
  "[cuánto tiempo hay de|combien de temps de|wie lange ist es von] {} [a|bis] {}",
);
problemWords("am pm");

/** One for each amount in a sum. None can be taken for a word or for times. */
const STAND_INS = "abcdefgh";

export function readMeasures({ text }: Question): Reading | null {
  const [body = "", name = ""] = howMany(text)?.toReversed() ?? inUnit(text) ?? [];
  const target = unitNamed(name);
  if (target) return conversion(body.replace(/^an? /, "1 "), target) ?? sumOfAmounts(body, target);
  return duration(text) ?? sumOfAmounts(text, null);
}

function conversion(text: string, to: Unit): Reading | null {
  const from = quantityIn(text);
  if (!from || !areAlike(from.unit, to)) return null;
  const pieces = allOf(text.split(/(?<=[a-z]) (?=\d)/).map(quantityIn)) ?? [];
  if (from.unit === to && pieces.length < 2) return null;
  const shown = pieces.map(({ value, unit }) => asAmount(value, unit)).join(" ");
  return {
    task: { kind: "convert", from: from.unit === to ? (pieces[0] ?? from) : from, to },
    statement: inEach(
      `Convert ${shown} to ${to.symbol}`,
      `Convierte ${shown} a ${to.symbol}`,
      `Convertis ${shown} en ${to.symbol}`,
      `Wandle ${shown} in ${to.symbol} um`,
    ),
    answer: asAmount(valueIn(from, to), to),
    topic: isMoney(to) ? "money" : "measures",
  };
}

function sumOfAmounts(text: string, target: Unit | null): Reading | null {
  const found: (Quantity | null)[] = [];
  const lettered = sumInSigns(text)
    .replace(/(?<![a-z])x(?![a-z])|(?<=[pmgl])x(?=\d)/g, " × ")
    .replace(COMPOUND_QUANTITY, (amount) => ` ${STAND_INS[found.push(quantityIn(amount)) - 1]} `);
  const amounts = allOf(found);
  const shape =
    amounts?.length && !/[a-z]/.test(lettered.replace(/[a-z]{2,}/g, "").replace(/[a-h]/g, ""))
      ? parseExpression(lettered)
      : null;
  if (!amounts || !shape || lettered.match(/(?<![a-z])[a-h](?![a-z])/g)?.length !== amounts.length) return null;

  const units = amounts.map(({ unit }) => unit).sort((a, b) => a.size - b.size);
  const natural = units.some(isMoney) ? units.at(-1) : units[0];
  const unit = target ?? natural;
  if (!unit || !units.every((each) => areAlike(each, unit))) return null;
  const filled = (write: (amount: Quantity) => string): Expression =>
    replaced(shape, (part) => {
      const amount = part.kind === "letter" ? amounts[STAND_INS.indexOf(part.name)] : undefined;
      return amount && { kind: "number", value: valueIn(amount, unit), text: write(amount) };
    });

  const expression = filled((amount) => asNumber(valueIn(amount, unit)));
  const [value, power] = [exactValue(expression), dimensionOf(shape)];
  if (!value || power === null || isPlainValue(expression) || power < 0 || power > (unit.measures === "length" ? 3 : 1))
    return null;
  if (power > 0 && isMoney(unit) && (placesOf(value.mul(unit.size)) ?? 1) > 0) return null;

  const sum = written(filled((amount) => asAmount(amount.value, amount.unit)));
  const asked = inEach(
    `${sum} in ${unit.symbol}`,
    `${sum} en ${unit.symbol}`,
    `${sum} en ${unit.symbol}`,
    `${sum} in ${unit.symbol}`,
  );
  return {
    task: { kind: "amounts", expression, value, unit, changed: amounts.filter((amount) => amount.unit !== unit) },
    statement: withOf(unit === natural ? inAny(sum) : asked),
    answer: asAmount(value, power ? unit : null) + (power > 1 ? raised(power) : ""),
    topic: isMoney(unit) ? "money" : "measures",
  };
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

const TIME_OF_DAY = /^(\d{1,2})(?:[:.h]([0-5]\d))? ?(am|pm|a\.m|p\.m|uhr)?$/;

function minutesIn(text: string): number | null {
  const [, hours, minutes, half] = TIME_OF_DAY.exec(text) ?? [];
  if (!hours || !(minutes || half) || Number(hours) > 23) return null;
  const hour = half && half !== "uhr" ? (Number(hours) % 12) + (half.startsWith("p") ? 12 : 0) : Number(hours);
  return hour * 60 + Number(minutes ?? 0);
}

function duration(text: string): Reading | null {
  const times = between(text) ?? [];
  const [start, end] = allOf(times.map(minutesIn)) ?? [];
  const isOneMarked = times.filter((time) => time.endsWith("m")).length === 1;
  if (start === undefined || end === undefined || end <= start || isOneMarked) return null;
  const [from, to] = [asClock(start), asClock(end)];
  return {
    task: { kind: "duration", start, end },
    statement: inEach(
      `How long is it from ${from} to ${to}?`,
      `¿Cuánto tiempo hay de ${from} a ${to}?`,
      `Combien de temps de ${from} à ${to} ?`,
      `Wie lange ist es von ${from} bis ${to}?`,
    ),
    answer: `${end - start} minutes`,
    topic: "measures",
  };
}
