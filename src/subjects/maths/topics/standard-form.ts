import type Fraction from "fraction.js";
import type { Topic } from "../../subject.ts";
import { type Expression, valueOf as exactValue, parseExpression } from "../expression.ts";
import { asNumber, asStandardForm, exponentOf, placesOf, raised, SIGNS } from "../notation.ts";
import { leadingPlace, powerOfTen } from "../numbers.ts";
import { valueLike } from "../other-numbers.ts";
import { exerciseOn, type Sum, sumIn } from "../sums/sum.ts";
import { choosing, type Method, method, phrase, placeSlips, shown, slip, step, whatIs } from "../teaching.ts";

export const standardForm: Topic = {
  id: "standard-form",
  subject: "maths",
  strand: "number",
  ages: [13, 99],
  needs: ["powers", "decimals"],
  read(question) {
    const sum = sumIn(question);
    const lesson = sum && methodFor(sum);
    if (!sum || !lesson) return null;
    const exercise = { ...exerciseOn(sum, () => lesson), hides: [sum.answer] };
    if (sum.expression.kind !== "number") return exercise;
    return {
      ...exercise,
      another(dice) {
        const place = leadingPlace(sum.value);
        const front = valueLike(sum.value.div(place), dice);
        const shift = dice.pick([1, 10, 100]);
        return `Write ${asNumber(front.mul(place).mul(shift))} in standard form`;
      },
    };
  },
  practice({ between, pick }) {
    const value = powerOfTen(pick([between(2, 5), -between(3, 6)])).mul(between(1, 9) * 10 + between(1, 9));
    const product = `(${between(2, 9)} × 10^${between(3, 7)}) × (${between(2, 9)} × 10^${between(2, 6)})`;
    return pick([
      `Write ${asNumber(value)} in standard form`,
      `Write ${asStandardForm(value)} as an ordinary number`,
      `Write ${product} in standard form`,
    ]);
  },
};

/** a × 10ⁿ. */
interface Standard {
  front: Fraction;
  power: Fraction;
}

function standardIn(expression: Expression): Standard | null {
  if (expression.kind === "brackets") return standardIn(expression.inner);
  if (expression.kind !== "multiply" || expression.left.kind !== "number" || expression.right.kind !== "power")
    return null;
  const power = exactValue(expression.right.left)?.equals(10) ? exactValue(expression.right.right) : null;
  return power?.d === 1n ? { front: expression.left.value, power } : null;
}

function methodFor({ expression, value, form }: Sum): Method | null {
  const alone = standardIn(expression);
  if (alone && form !== "standard") return form === null || form === "decimal" ? toOrdinary(alone, value) : null;
  if (expression.kind === "multiply" || expression.kind === "divide") {
    const [a, b] = [standardIn(expression.left), standardIn(expression.right)];
    if (a && b && placesOf(value) !== null && !value.equals(0)) return frontsThenPowers(expression.kind, a, b, value);
  }
  return form === "standard" ? toStandard(value) : null;
}

function toStandard(value: Fraction): Method {
  const [front, power] = [value.div(leadingPlace(value)), exponentOf(value)];
  const signs = phrase("standard-signs");
  const places = phrase("standard-places-moved");
  const withPower = (other: number): string => `${asNumber(front)} × 10${raised(shown(other))}`;
  return method({
    steps: [step("front", phrase("standard-front"), front, phrase("standard-where-point"))],
    finish: phrase("standard-finish"),
    hints: [places, signs],
    rule: phrase("standard-rule"),
    slips: [
      slip("wrong-sign", withPower(-power), signs),
      slip("miscounted-places", withPower(power + 1), places),
      slip("miscounted-places", withPower(power - 1), places),
    ],
    working: [`${asNumber(value)} = ${asNumber(front)} × ${asNumber(leadingPlace(value))}`],
  });
}

function toOrdinary({ front, power }: Standard, value: Fraction): Method {
  const signs = phrase("standard-signs");
  const ask = phrase("moving-bigger-or-smaller");
  return method({
    steps: power.equals(0)
      ? []
      : [choosing(step("direction", ask, power.gt(0) ? "more" : "less", signs), ["more", "less"], "wrong-sign")],
    finish: phrase("standard-move-digits"),
    hints: [signs, phrase("decimals-chart")],
    rule: phrase("standard-rule-ordinary"),
    slips: [slip("wrong-sign", front.div(powerOfTen(power.valueOf())), signs), ...placeSlips(value, "place-value")],
    working: [`${asNumber(front)} × ${asNumber(powerOfTen(power.valueOf()))} = ${asNumber(value)}`],
  });
}

function frontsThenPowers(kind: "multiply" | "divide", a: Standard, b: Standard, value: Fraction): Method {
  const [front, power] =
    kind === "multiply" ? [a.front.mul(b.front), a.power.add(b.power)] : [a.front.div(b.front), a.power.sub(b.power)];
  const tens = (exponent: Fraction): string => `10${raised(asNumber(exponent))}`;
  const fronts = `${asNumber(a.front)} ${SIGNS[kind]} ${asNumber(b.front)}`;
  const powers = `${tens(a.power)} ${SIGNS[kind]} ${tens(b.power)}`;
  const law = phrase("standard-index-law");
  const accepts = (reply: string): string | null => {
    const said = parseExpression(reply);
    return said && [power, powerOfTen(power.valueOf())].some((each) => exactValue(said)?.equals(each))
      ? asNumber(power)
      : null;
  };
  return method({
    steps: [
      step("fronts", whatIs(fronts), front, phrase("standard-fronts-only")),
      { ...step("powers", phrase("standard-which-power", { powers }), power, law), accepts },
    ],
    finish: phrase("standard-put-together"),
    hints: [law, phrase("standard-where-point")],
    rule: phrase("standard-rule-apart"),
    slips: placeSlips(value, "place-value"),
    working: [
      `${fronts} = ${asNumber(front)}`,
      `${powers} = ${tens(power)}`,
      `${asNumber(front)} × ${tens(power)} = ${asStandardForm(value)}`,
    ],
  });
}
