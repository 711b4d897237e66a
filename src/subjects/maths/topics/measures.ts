import Fraction from "fraction.js";
import { phraseOr, type Wording } from "../../../domain/words.ts";
import type { Exercise, Pupil, Question, Step, Topic } from "../../subject.ts";
import type { Mark } from "../answers/verdict.ts";
import { asNumber } from "../notation.ts";
import { allOf, plainValueIn, total } from "../numbers.ts";
import { heardPhrases } from "../phrases.ts";
import { bareReply, markedAs, numbersIn } from "../replies.ts";
import { type AmountSum, amountSumIn, unitAskedFor } from "../sums/amounts.ts";
import { methodFor } from "../sums/any-sum.ts";
import { operationStep } from "../sums/operations.ts";
import { exerciseOn } from "../sums/sum.ts";
import { type Method, method, phrase, placeSlips, slip, step } from "../teaching.ts";
import { areAlike, asAmount, isMoney, type Quantity, quantityIn, type Unit, unitNamed, valueIn } from "../units.ts";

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
    return readInTwoUnits(question) ?? readConversion(question, (unit) => !isMoney(unit));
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
    // To the general marker, "20 quarts" is French for 20 quarters.
    mark: (reply) => (/quarts/.test(reply) ? markAmount(reply, from) : null),
    teach: () => (first && second ? fromTwoUnits(first, second, to) : converting(from, to)),
  };
}

function markAmount(reply: string, wanted: Quantity): Mark | null {
  const given = quantityIn(bareReply(reply));
  return given && areAlike(given.unit, wanted.unit)
    ? markedAs(valueIn(given, wanted.unit).equals(wanted.value), reply)
    : null;
}

const inTwoUnits = heardPhrases("heard-in-two-units");

/** "Write 135 minutes in hours and minutes". */
function readInTwoUnits({ text }: Question): Exercise | null {
  const [amountText = "", ...names] = inTwoUnits(text) ?? [];
  const [from, [large, small]] = [quantityIn(amountText), names.map(unitNamed)];
  if (!from || !large || !small || isMoney(large) || large.size <= small.size) return null;
  if (![large, small].every((unit) => areAlike(unit, from.unit))) return null;
  const [all, factor] = [valueIn(from, small), new Fraction(large.size, small.size)];
  const [wholes, rest] = [all.div(factor).floor(), all.mod(factor)];
  if (wholes.equals(0)) return null;
  const fact = howManyMake(large, small);
  return {
    statement: phrase("measures-in-two-units", {
      amount: asAmount(from.value, from.unit),
      large: large.symbol,
      small: small.symbol,
    }),
    answer: [asAmount(wholes, large), ...(rest.equals(0) ? [] : [asAmount(rest, small)])].join(" "),
    hides: [],
    mark(reply) {
      const given = bareReply(reply).replace(/,? and |, /, " ");
      const isInOneUnit =
        numbersIn(given).length === 1 && !/\d\D+\d/.test(given.replace(/\d[.,]\d/, "0")) && !rest.equals(0);
      const result = markAmount(given, from) ?? (plainValueIn(given)?.equals(all) ? markedAs(true, given) : null);
      return result?.verdict === "right" && isInOneUnit ? { verdict: "wrong_form", given } : result;
    },
    teach: () =>
      method({
        steps: [
          fact,
          step(
            "wholes",
            phrase("measures-how-many-whole", { large: large.symbol }),
            wholes,
            phrase("fractions-count-wholes", { bottom: factor, top: all }),
          ),
          step(
            "rest",
            phrase("measures-how-many-over", { small: small.symbol }),
            rest,
            phrase("worked-try-this", { sum: `${asNumber(all)} − ${asNumber(wholes.mul(factor))}` }),
          ),
        ].slice(0, rest.equals(0) ? 1 : undefined),
        finish: phrase("measures-wholes-then-rest", { large: large.symbol, small: small.symbol }),
        hints: [factBetween(large, small)],
        rule: phrase("measures-rule-two-units"),
        slips:
          factor.equals(60) && all.gt(100)
            ? [
                slip(
                  "hundred-minute-hour",
                  `${asAmount(all.div(100).floor(), large)} ${asAmount(all.mod(100), small)}`,
                  phrase("time-minutes-in-hour"),
                ),
              ]
            : [],
        working: [
          factBetween(large, small),
          `${asNumber(all)} = ${asNumber(wholes)} × ${asNumber(factor)} + ${asNumber(rest)}`,
        ],
      }),
  };
}

export function howManyMake(large: Unit, small: Unit): Step<Wording> {
  const ask = phrase("measures-how-many-make", { small: small.symbol, one: asAmount(new Fraction(1), large) });
  const hint =
    phraseOr(`measures-clue-${large.symbol}-${small.symbol}`, "") ||
    phrase(`measures-hint-${large.measures === "time" ? "clock" : "everyday"}`);
  return step("fact", ask, new Fraction(large.size, small.size), hint);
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

export function changeStep(amount: Quantity, unit: Unit): Step<Wording> {
  const from = asAmount(amount.value, amount.unit);
  const ask = phrase("measures-match-units", { from, unit: unit.symbol });
  return step(
    `change-${amount.unit.symbol}`,
    ask,
    asAmount(valueIn(amount, unit), unit),
    factBetween(amount.unit, unit),
    ...placeSlips(valueIn(amount, unit), "place-value"),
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
  return method({
    steps: [
      howManyMake(large, small),
      operationStep(
        "operation",
        phrase("measures-multiply-or-divide", { factor }),
        isToSmaller ? "multiply" : "divide",
        phrase("measures-rule"),
      ),
    ],
    finish: phrase("maths-now-do-it"),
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
