import type Fraction from "fraction.js";
import type { Wording } from "../../../domain/words.ts";
import type { Dice } from "../../dice.ts";
import type { Step, Topic } from "../../subject.ts";
import { partsOf } from "../expression.ts";
import { asFixed, asNumber, placesOf, SIGNS } from "../notation.ts";
import { isWhole, powerOfTen } from "../numbers.ts";
import { valueLike } from "../other-numbers.ts";
import { choiceIn, numberOffered } from "../replies.ts";
import { inColumns } from "../sums/columns.ts";
import { exerciseOn, type OneStep, oneStepOf, sumIn } from "../sums/sum.ts";
import { signWished } from "../sums/wishes.ts";
import { choosing, inTurn, type Method, method, phrase, placeSlips, slip, step, whatIs } from "../teaching.ts";
import { stepByStep } from "./order-of-operations.ts";

const LARGEST_IN_COLUMNS = 1e9;

export const decimals: Topic = {
  id: "decimals",
  subject: "maths",
  strand: "fractions",
  ages: [9, 14],
  needs: ["place-value", "addition", "subtraction", "multiplication", "division"],
  read(question) {
    const sum = sumIn(question);
    if (!sum || !partsOf(sum.expression).some((part) => part.kind === "number" && !isWhole(part.value))) return null;
    const one = oneStepOf(sum);
    const exercise = exerciseOn(sum, () => (one ? withDecimals(one) : stepByStep(sum.expression)));
    if (one?.kind !== "divide" || sum.form || placesOf(sum.value) === null) return exercise;
    const another = (dice: Dice): string => {
      const by = valueLike(one.b, dice);
      return `${asNumber(valueLike(sum.value, dice).mul(by))} ÷ ${asNumber(by)}`;
    };
    return { ...exercise, another };
  },
  practice({ between, pick }, age, wish = "") {
    const tenths = (): Fraction => powerOfTen(-1).mul(between(1, 9) * 10 + between(1, 9));
    const [a, b, by] = [tenths(), tenths().div(age <= 9 ? 1 : pick([1, 10])), between(2, 9)];
    const choices = [
      `${a} + ${b}`,
      `${a.add(b).add(1, 100)} − ${b}`,
      `${a} × ${by}`,
      `${a} × 0.${by}`,
      `${a.mul(by)} ÷ ${by}`,
    ];
    const sign = signWished(wish);
    return pick(sign ? choices.filter((choice) => choice.includes(sign)) : choices.slice(0, Math.max(1, age - 8)));
  },
};

function withDecimals({ kind, a, b }: OneStep): Method {
  if (kind === "add" || kind === "subtract") return liningUp(kind, a, b);
  const scaling = kind === "divide" ? "divide" : "multiply";
  if (/^10+$/.test(asNumber(b))) return movingDigits(scaling, a, b);
  if (kind === "multiply" && /^10+$/.test(asNumber(a))) return movingDigits(kind, b, a);
  return scaling === "divide" && !isWhole(b) ? byWholeDivisor(a, b) : pointLast(scaling, a, b);
}

function withoutPoint(value: Fraction): Fraction {
  return value.mul(powerOfTen(placesOf(value) ?? 0));
}

function liningUp(kind: "add" | "subtract", a: Fraction, b: Fraction): Method {
  const places = Math.max(placesOf(a) ?? 0, placesOf(b) ?? 0);
  const scale = powerOfTen(places);
  const combine = (x: Fraction, y: Fraction): Fraction => (kind === "add" ? x.add(y) : x.sub(y));
  const result = combine(a, b);
  const [top, bottom] = [asFixed(a, places), asFixed(b, places)];
  const padding = [a, b].filter((value) => placesOf(value) !== places).map((value) => paddingStep(value, places));
  const fits = result.gt(0) && [a, b].every((value) => value.gt(0) && value.mul(scale).lt(LARGEST_IN_COLUMNS));
  const sign = kind === "add" ? "+" : "−";
  const columns = fits ? inColumns(sign, a.mul(scale).valueOf(), b.mul(scale).valueOf()) : null;
  return method({
    steps: [...padding, ...(columns?.steps ?? [])],
    finish: phrase("decimals-point-in-line"),
    hints: [
      phrase("decimals-write-under", { a: top, b: bottom }),
      phrase("decimals-estimate"),
      phrase("decimals-as-money"),
    ],
    rule: phrase("decimals-rule-line-up"),
    slips: [
      slip("points-not-lined-up", combine(withoutPoint(a), withoutPoint(b)).div(scale), phrase("decimals-line-up")),
      ...placeSlips(result, "decimal-point"),
    ],
    working: [
      `${top} ${sign} ${bottom}`,
      ...(columns?.working ?? []),
      `${top} ${sign} ${bottom} = ${asNumber(result)}`,
    ],
  });
}

/** 4.5 and 4.50 are equal, and only the second answers this. */
export function paddingStep(value: Fraction, places: number): Step<Wording> {
  const padded = asFixed(value, places);
  const asked = step("pad", phrase("decimals-pad", { value }), padded, phrase("decimals-pad-hint"));
  return { ...asked, accepts: (reply) => (reply.match(/[\d.]*\d/g)?.includes(padded) ? padded : null) };
}

function pointLast(kind: "multiply" | "divide", a: Fraction, b: Fraction): Method {
  const [x, y] = [withoutPoint(a), withoutPoint(b)];
  const [result, plain] = kind === "multiply" ? [a.mul(b), x.mul(y)] : [a.div(b), x.div(y)];
  const places = (placesOf(a) ?? 0) + (placesOf(b) ?? 0);
  const wholeSum = `${asNumber(x)} ${SIGNS[kind]} ${asNumber(y)}`;
  const count = phrase("decimals-count-places");
  return method({
    steps: [
      step(
        "whole-numbers",
        inTurn(phrase("decimals-without-points"), whatIs(wholeSum)),
        plain,
        phrase("decimals-usual-way"),
      ),
    ],
    finish: phrase("decimals-point-back"),
    hints: [count, phrase("decimals-estimate"), ...(kind === "multiply" ? [phrase("decimals-product-places")] : [])],
    rule: phrase("decimals-rule-point-last"),
    slips: placeSlips(result, "decimal-point").map((each) =>
      kind === "multiply" ? { ...each, hint: phrase("decimals-product-places") } : each,
    ),
    working: [`${wholeSum} = ${asNumber(plain)}`, `${asNumber(plain)} ÷ ${powerOfTen(places)} = ${asNumber(result)}`],
  });
}

function byWholeDivisor(a: Fraction, b: Fraction): Method {
  const scale = powerOfTen(placesOf(b) ?? 0);
  const [x, y] = [a.mul(scale), b.mul(scale)];
  const hint = phrase("multiplying-by-ten");
  const rule = phrase("decimals-rule-scale-both");
  return method({
    steps: [
      step("divisor", inTurn(rule, whatIs(`${asNumber(b)} × ${scale}`)), y, hint),
      step("dividend", whatIs(`${asNumber(a)} × ${scale}`), x, hint),
    ],
    finish: phrase("decimals-divide-new"),
    hints: [phrase("decimals-estimate")],
    rule,
    slips: placeSlips(a.div(b), "decimal-point"),
    working: [`${asNumber(a)} ÷ ${asNumber(b)} = ${asNumber(x)} ÷ ${asNumber(y)} = ${asNumber(a.div(b))}`],
  });
}

/** Multiplying or dividing by 10, 100 or 1000. */
export function movingDigits(kind: "multiply" | "divide", a: Fraction, tens: Fraction): Method {
  const result = kind === "multiply" ? a.mul(tens) : a.div(tens);
  const chart = phrase("decimals-chart");
  const [places, isGrowing] = [asNumber(tens).length - 1, kind === "multiply"];
  const counted = step("places", phrase("decimals-count-zeros"), places, phrase("decimals-place-for-each-zero"));
  // "Add two zeros" has counted them.
  const accepts = (reply: string): string | null =>
    numberOffered(reply, [0, tens])?.equals(places) ? counted.answer : null;
  const size = step(
    "size",
    phrase("moving-bigger-or-smaller"),
    isGrowing ? "more" : "less",
    phrase("moving-hint-size"),
  );
  // The way that the digits go says as much. The other way may be meant of the point, so it is not marked.
  const sizeIn = (reply: string): string | null =>
    choiceIn(reply, ["more", "less"]) ??
    (choiceIn(reply, ["left", "right"]) === (isGrowing ? "left" : "right") ? size.answer : null);
  return method({
    steps: [
      { ...counted, accepts },
      ...(a.gt(0) ? [choosing(size, ["more", "less"], "moved-the-wrong-way", sizeIn)] : []),
    ],
    finish: phrase(isGrowing ? "moving-left" : "moving-right"),
    hints: [chart],
    rule: phrase("decimals-rule-move-digits"),
    slips: [
      slip("moved-the-wrong-way", isGrowing ? a.div(tens) : a.mul(tens), phrase("moving-hint-size")),
      ...(isGrowing && !isWhole(a) ? [slip("decimal-point", a, phrase("decimals-pad-hint"))] : []),
      ...placeSlips(result, isWhole(a) && isGrowing ? "place-value" : "decimal-point"),
    ],
    working: [`${asNumber(a)} ${SIGNS[kind]} ${asNumber(tens)} = ${asNumber(result)}`],
  });
}
