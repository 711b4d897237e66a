import type Fraction from "fraction.js";
import type { Pupil, Topic } from "../../subject.ts";
import { isCounting, isWhole, total } from "../numbers.ts";
import { heardPhrases } from "../phrases.ts";
import { type AmountSum, amountSumIn, sumOfAmounts } from "../sums/amounts.ts";
import { exerciseOn, type OneStep, oneStepOf } from "../sums/sum.ts";
import { type Method, method, openedWith, phrase, placeSlips, slip, step, whatIs } from "../teaching.ts";
import { asAmount, isMoney, type Unit, unitNamed } from "../units.ts";
import { howManyMake, readConversion, withAmounts } from "./measures.ts";

const changeFrom = heardPhrases("heard-change-from");

export const money: Topic = {
  id: "money",
  subject: "maths",
  strand: "measures",
  ages: [7, 11],
  needs: ["addition", "subtraction"],
  read(question) {
    const paidAndPrice = changeFrom(question.text);
    const sum = paidAndPrice ? sumOfAmounts(paidAndPrice.join(" - "), null) : amountSumIn(question);
    if (!sum) return readConversion(question, isMoney);
    const isShort = paidAndPrice && sum.value.lt(0);
    return isMoney(sum.unit) && !isShort ? exerciseOn(sum, (pupil) => withMoney(sum, pupil)) : null;
  },
  practice({ between, pick }, age) {
    if (age <= 7) return `${between(2, 9) * 5}p + ${between(2, 9) * 5}p`;
    const price = (): string => `£${between(1, 4)}.${between(2, 19) * 5}`;
    return pick([`${price()} + ${price()}`, `£${pick([5, 10])} − ${price()}`, `${price()} × ${between(2, 5)}`]);
  },
};

function withMoney(sum: AmountSum, pupil: Pupil): Method {
  const one = oneStepOf(sum);
  const isInCoins = one && sum.unit.size > 1 && one.a.gt(0) && one.b.gt(0) && !(isWhole(one.a) && isWhole(one.b));
  const lesson = isInCoins && (countingUp(one, sum.unit) ?? notesThenCoins(one, sum.unit));
  return lesson
    ? { ...lesson, slips: [...lesson.slips, ...placeSlips(sum.value, "decimal-point")] }
    : withAmounts(sum, pupil);
}

function coinOf(unit: Unit): Unit | null {
  return unitNamed(unit.symbol === "£" ? "p" : "cents");
}

/** Less than a pound or a euro is said in coins: 80p. */
function asMoney(value: Fraction, unit: Unit): string {
  const coin = coinOf(unit);
  return value.lt(1) && coin ? asAmount(value.mul(unit.size), coin) : asAmount(value, unit);
}

/** Change, as a shopkeeper counts it. */
function countingUp({ kind, a: paid, b: price }: OneStep, unit: Unit): Method | null {
  if (kind !== "subtract" || !paid.gt(price)) return null;
  const stops = [price, price.ceil(), paid.floor(), paid].filter((stop) => stop.gte(price) && stop.lte(paid));
  const legs = stops.flatMap((to, index) => {
    const from = stops[index - 1];
    return from?.lt(to) ? [{ from: asMoney(from, unit), to: asMoney(to, unit), gap: asMoney(to.sub(from), unit) }] : [];
  });
  const [coin, coins] = [coinOf(unit), phrase("money-real-coins")];
  const steps = legs.map(({ from, to, gap }, index) =>
    step(`count-up-${index + 1}`, phrase("money-from-to", { from, to }), gap, phrase("money-count-on")),
  );
  const partsApart = paid
    .floor()
    .sub(price.floor())
    .add(paid.mod(1).sub(price.mod(1)).abs());
  return method({
    // A single jump is the answer itself.
    steps: legs.length === 1 && coin ? [howManyMake(unit, coin)] : openedWith(phrase("money-opening-count-up"), steps),
    finish: legs.length === 1 && steps[0] ? steps[0].ask : phrase("maths-add-parts"),
    hints: [coins, phrase("money-smallest-coins")],
    rule: phrase("money-rule-count-up"),
    slips: [
      slip("smaller-from-larger", partsApart, phrase("money-add-back")),
      slip("forgot-the-exchange", paid.sub(price).add(1), phrase("money-add-back")),
    ],
    working: [
      ...legs.map(({ from, to, gap }) => `${from} → ${to}: ${gap}`),
      `${asAmount(paid, unit)} − ${asAmount(price, unit)} = ${asAmount(paid.sub(price), unit)}`,
    ],
  });
}

function notesThenCoins({ kind, a, b }: OneStep, unit: Unit): Method | null {
  const [price, count] = isWhole(a) ? [b, a] : [a, b];
  const said = (value: Fraction): string => asMoney(value, unit);
  const adding = [
    [a.floor(), b.floor()],
    [a.mod(1), b.mod(1)],
  ].map(([x = a, y = b]) => {
    return { sum: `${said(x)} + ${said(y)}`, value: x.add(y), isWork: x.gt(0) && y.gt(0) };
  });
  const multiplying = [price.floor(), price.mod(1)].map((part) => {
    return { sum: `${said(part)} × ${count}`, value: part.mul(count), isWork: part.gt(0) };
  });
  const parts = kind === "add" ? adding : kind === "multiply" && isCounting(count) ? multiplying : [];
  const worked = parts.filter(({ isWork }) => isWork);
  if (worked.length === 0) return null;
  const result = total(parts.map(({ value }) => value));
  const carry = phrase("money-carry");
  const steps = worked.map(({ sum, value }, index) =>
    step(`part-${index + 1}`, whatIs(sum), said(value), phrase("money-as-plain-numbers")),
  );
  return method({
    steps: openedWith(phrase("money-opening-apart"), steps),
    finish: phrase("money-put-together"),
    hints: [phrase("money-real-coins"), carry],
    rule: phrase("money-rule-apart"),
    slips: parts[1]?.value.gte(1) ? [slip("forgot-to-carry", result.sub(parts[1].value.floor()), carry)] : [],
    working: [
      ...worked.map(({ sum, value }) => `${sum} = ${said(value)}`),
      `${parts.map(({ value }) => said(value)).join(" + ")} = ${asAmount(result, unit)}`,
    ],
  });
}
