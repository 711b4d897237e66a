import Fraction from "fraction.js";
import type { Wording } from "../../../domain/words.ts";
import type { Exercise, Pupil, Question, Step, Topic } from "../../subject.ts";
import { asNumber } from "../notation.ts";
import { allOf, total } from "../numbers.ts";
import { type AmountSum, amountSumIn, unitAskedFor } from "../sums/amounts.ts";
import { methodFor } from "../sums/any-sum.ts";
import { exerciseOn } from "../sums/sum.ts";
import { type Method, method, phrase, placeSlips, slip, step } from "../teaching.ts";
import { areAlike, asAmount, isMoney, type Quantity, quantityIn, type Unit, valueIn } from "../units.ts";

const USUAL_CHANGES = [
  ["m", "cm"],
  ["km", "m"],
  ["kg", "g"],
  ["l", "ml"],
  ["cm", "mm"],
] as const;

export const measures: Topic = {
  id: "measures",
  subject: "maths",
  strand: "measures",
  ages: [8, 13],
  needs: ["multiplication", "division", "place-value"],
  read(question) {
    const sum = amountSumIn(question);
    if (sum) return isMoney(sum.unit) ? null : exerciseOn(sum, (pupil) => withAmounts(sum, pupil));
    return readConversion(question, (unit) => !isMoney(unit));
  },
  practice({ between, pick }, age) {
    const [from, to] = pick(USUAL_CHANGES);
    return `Convert ${between(2, 9)}${age <= 9 ? "" : `.${between(1, 9)}`} ${from} to ${to}`;
  },
};

export function readConversion(question: Question, isWanted: (unit: Unit) => boolean): Exercise | null {
  const asked = unitAskedFor(question);
  const from = asked && isWanted(asked.unit) ? quantityIn(asked.body) : null;
  if (!asked || !from || !areAlike(from.unit, asked.unit)) return null;
  const to = asked.unit;
  const pieces = allOf(asked.body.split(/(?<=[a-z]) (?=\d)/).map(quantityIn)) ?? [];
  const [first, second] = pieces;
  if (from.unit === to && !second) return null;
  const amount = pieces.map(({ value, unit }) => asAmount(value, unit)).join(" ");
  return {
    statement: phrase("measures-convert", { amount, unit: to.symbol }),
    answer: asAmount(valueIn(from, to), to),
    teach: () => (first && second ? fromTwoUnits(first, second, to) : converting(from, to)),
  };
}

/** The sum's own method, once its units match. */
export function withAmounts({ expression, unit, changed }: AmountSum, pupil: Pupil): Method {
  const lesson = methodFor(expression, pupil);
  if (changed.length === 0) return lesson;
  const changes = changed.map((amount) => changeStep(amount, unit));
  return {
    ...lesson,
    steps: [...changes, ...lesson.steps],
    hints: [phrase("measures-same-unit"), ...lesson.hints],
    working: [...changed.map((amount) => changeLine(amount, unit)), ...lesson.working],
  };
}

function changeStep(amount: Quantity, unit: Unit): Step<Wording> {
  const from = asAmount(amount.value, amount.unit);
  const ask = phrase("measures-match-units", { from, unit: unit.symbol });
  return step(
    `change-${amount.unit.symbol}`,
    ask,
    asAmount(valueIn(amount, unit), unit),
    factBetween(amount.unit, unit),
  );
}

function changeLine(amount: Quantity, unit: Unit): string {
  return `${asAmount(amount.value, amount.unit)} = ${asAmount(valueIn(amount, unit), unit)}`;
}

/** "1 m = 100 cm". */
function factBetween(a: Unit, b: Unit): string {
  const [large, small] = a.size > b.size ? [a, b] : [b, a];
  return changeLine({ value: new Fraction(1), unit: large }, small);
}

function fromTwoUnits(large: Quantity, small: Quantity, to: Unit): Method {
  const toChange = [large, small].filter(({ unit }) => unit !== to);
  const parts = [large, small].map((amount) => valueIn(amount, to));
  return method({
    steps: toChange.map((amount) => changeStep(amount, to)),
    finish: phrase("maths-add-parts"),
    hints: [factBetween(large.unit, small.unit)],
    rule: phrase("measures-same-unit"),
    working: [
      ...toChange.map((amount) => changeLine(amount, to)),
      `${parts.map(asNumber).join(" + ")} = ${asNumber(total(parts))}`,
    ],
  });
}

function converting(from: Quantity, to: Unit): Method {
  const isToSmaller = from.unit.size > to.size;
  const [large, small] = isToSmaller ? [from.unit, to] : [to, from.unit];
  const factor = new Fraction(large.size, small.size);
  const result = valueIn(from, to);
  const direction = phrase("measures-more-or-fewer");
  const ask = phrase("measures-how-many-make", { small: small.symbol, one: asAmount(new Fraction(1), large) });
  return method({
    steps: [step("fact", ask, factor, phrase(`measures-hint-${large.measures === "time" ? "clock" : "everyday"}`))],
    finish: phrase("measures-multiply-or-divide"),
    hints: [direction, factBetween(large, small)],
    rule: phrase("measures-rule"),
    slips: [
      slip("converted-the-wrong-way", isToSmaller ? from.value.div(factor) : from.value.mul(factor), direction),
      ...placeSlips(result, "place-value"),
    ],
    working: [
      factBetween(large, small),
      `${asNumber(from.value)} ${isToSmaller ? "×" : "÷"} ${asNumber(factor)} = ${asNumber(result)}`,
    ],
  });
}
