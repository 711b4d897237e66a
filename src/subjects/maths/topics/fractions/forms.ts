import Fraction from "fraction.js";
import type { Pupil } from "../../../subject.ts";
import type { Expression } from "../../expression.ts";
import { asNumber, placesOf, written } from "../../notation.ts";
import { highestCommonFactor, powerOfTen } from "../../numbers.ts";
import type { Form } from "../../sums/asked-forms.ts";
import { busStop } from "../../sums/columns.ts";
import { type Method, method, openedWith, phrase, placeSlips, slip, step } from "../../teaching.ts";
import { cancellingSteps, factorLeft } from "./cancelling.ts";
import { barsOf, fractionSlip, simplified, type Terms, termsOf } from "./terms.ts";

/** The same number, written another way. */
export function changingForm(expression: Expression, value: Fraction, form: Form, pupil: Pupil): Method {
  const terms = termsOf(expression);
  if (form === "percentage" || form === "decimal") return inHundredths(expression, value, form, pupil);
  if (expression.kind !== "fraction") return toFraction(written(expression), value, pupil);
  if (form === "mixed") return toMixed(terms);
  return expression.whole && form !== "simplest" ? toImproper(expression.whole, terms) : simplifying(terms, pupil);
}

function simplifying(terms: Terms, pupil: Pupil): Method {
  const { top, bottom } = terms;
  const parts = [top, bottom].map((part) => new Fraction(part));
  const highest = highestCommonFactor(parts).n;
  const factor = BigInt(pupil.found.factor ?? highest);
  const ask = phrase("fractions-common-factor", { top, bottom });
  const sameToBoth = phrase("fractions-same-to-both");
  return method({
    steps: highest > 1n ? cancellingSteps(parts, ask, phrase("fractions-which-tables", { top, bottom }), pupil) : [],
    finish: factorLeft(parts, pupil).gt(1) ? phrase("fractions-divide-and-again") : phrase("fractions-divide-both"),
    hints: [
      phrase("fractions-bigger-pieces"),
      phrase("fractions-list-factors", { top, bottom }),
      phrase("fractions-small-steps"),
    ],
    rule: phrase("fractions-rule-simplifying"),
    slips: [
      ...fractionSlip("changed-top-only", top / factor, bottom, sameToBoth),
      ...fractionSlip("changed-top-only", top, bottom / factor, sameToBoth),
    ],
    working: [`${top} ÷ ${highest} = ${top / highest}`, `${bottom} ÷ ${highest} = ${bottom / highest}`],
    diagram: barsOf(terms),
  });
}

function toMixed({ top, bottom }: Terms): Method {
  const wholes = top / bottom;
  const countUp = phrase("fractions-count-wholes", { bottom, top });
  return method({
    steps: [
      step("wholes", phrase("fractions-how-many-wholes", { bottom, top }), wholes, countUp),
      step(
        "left",
        phrase("fractions-pieces-left"),
        top % bottom,
        phrase("worked-try-this", { sum: `${top} − ${wholes * bottom}` }),
      ),
    ],
    finish: phrase("fractions-left-over-pieces"),
    hints: [phrase("fractions-whole-pizzas"), countUp],
    rule: phrase("fractions-rule-mixed"),
    working: [`${wholes} × ${bottom} = ${wholes * bottom}`, `${top} − ${wholes * bottom} = ${top % bottom}`],
  });
}

function toImproper(whole: bigint, { top, bottom }: Terms): Method {
  const [pieces, extra] = [whole * bottom, top - whole * bottom];
  const eachWhole = phrase("fractions-pieces-in-each");
  const draw = phrase("fractions-draw-wholes");
  return method({
    steps: [
      step("pieces", phrase("fractions-pieces-in-wholes", { bottom, whole }), pieces, draw),
      step(
        "all",
        phrase("fractions-add-extra", { extra }),
        top,
        phrase("worked-try-this", { sum: `${pieces} + ${extra}` }),
      ),
    ],
    finish: phrase("fractions-over-what"),
    hints: [eachWhole, draw],
    rule: phrase("fractions-rule-improper"),
    slips: [slip("mixed-number", `${whole + extra}/${bottom}`, eachWhole)],
    working: [`${whole} × ${bottom} = ${pieces}`, `${pieces} + ${extra} = ${top}`],
  });
}

function toFraction(number: string, value: Fraction, pupil: Pupil): Method {
  const isPercent = number.endsWith("%");
  const scale = powerOfTen(Math.max(placesOf(value) ?? 0, isPercent ? 2 : 0));
  const columns = phrase("fractions-what-they-count");
  const top = value.mul(scale);
  // Cancelling is not asked for, but a child who is told that 64/100 can get simpler names a factor.
  const cancelling =
    top.d === 1n && top.n > 0n && !value.mul(value.d).equals(top)
      ? cancellingSteps([top, scale], columns, columns, pupil)
      : [];
  return method({
    steps: [
      step(
        "out-of",
        phrase(isPercent ? "fractions-percent-out-of" : "fractions-decimal-out-of"),
        isPercent ? 100 : scale,
        columns,
      ),
      ...(pupil.found["out-of"] ? cancelling.map((each) => ({ ...each, isUnasked: true, slips: [] })) : []),
    ],
    finish: phrase("fractions-top-over-it"),
    hints: [phrase("fractions-last-column"), columns],
    rule: phrase("fractions-rule-from-decimal"),
    slips: placeSlips(value, "place-value"),
    working: top.d === 1n ? [`${number} = ${simplified(top.n, scale.n)}`] : [],
  });
}

function inHundredths(
  expression: Expression,
  value: Fraction,
  form: "percentage" | "decimal",
  { found }: Pupil,
): Method {
  const terms = termsOf(expression);
  const isFraction = expression.kind === "fraction";
  const scale = Math.max(form === "decimal" ? 10 : 100, 10 ** (placesOf(value) ?? 0));
  const factor = new Fraction(scale).div(terms.bottom);
  const canScale = isFraction && factor.d === 1n && factor.n > 1n;
  const meaning = isFraction ? phrase("fractions-line-divides") : phrase("fractions-hundredths-column");
  const scaling = step(
    "scale",
    phrase("fractions-scale-to", { bottom: terms.bottom, scale }),
    factor,
    phrase("fractions-scale-hint", { scale, bottom: terms.bottom }),
  );
  const scaled = value.mul(scale);
  const newTop = {
    ...step(
      "top",
      phrase("fractions-new-top"),
      scaled,
      phrase("worked-try-this", { sum: `${terms.top} × ${asNumber(factor)}` }),
    ),
    accepts: (reply: string) => (new RegExp(`(?:^|= )${scaled}(?:/${scale})?$`).test(reply) ? asNumber(scaled) : null),
  };
  const outOf = step("out-of", phrase("fractions-percent-out-of"), 100, phrase("fractions-what-they-count"));
  const hundredths = asNumber(value.mul(100));
  const misplaced = placeSlips(form === "decimal" ? value : value.mul(100), "decimal-point");
  const copied = slip("fraction-as-digits", `${terms.top}.${terms.bottom}`, phrase("fractions-what-line-means"));
  const lesson = method({
    steps: canScale
      ? [scaling, ...(form === "decimal" ? [newTop] : [])]
      : form === "percentage" || expression.kind === "percent"
        ? [outOf]
        : [],
    finish: canScale
      ? phrase(form === "decimal" ? "fractions-now-decimal" : "fractions-same-to-top-then", { scale })
      : phrase("fractions-use-hundredths"),
    hints: [phrase("fractions-what-they-count"), phrase("fractions-as-money"), meaning],
    rule: phrase("fractions-rule-hundredths"),
    slips:
      form === "decimal"
        ? [...(isFraction ? [copied] : []), ...misplaced]
        : misplaced.map((each) => ({ ...each, value: `${each.value}%` })),
    working: [
      `${terms.shown} × 100 = ${hundredths}`,
      ...(form === "decimal" ? [`${hundredths} ÷ 100 = ${asNumber(value)}`] : []),
    ],
    diagram: isFraction ? barsOf(terms) : null,
  });
  if (!canScale || scale <= 100 || found.scale) return lesson;
  // What takes 8 to 1000 is as hard as the question, so the top is divided instead, unless the child knows it.
  const { steps: digits, working: lines } = busStop(Number(terms.top) * scale, Number(terms.bottom));
  const opening = phrase("fractions-divide-top");
  const steps = [{ ...scaling, isUnasked: true }, ...openedWith(opening, digits)];
  const slips = [slip("decimal-point", scaled, phrase("maths-slip-place")), ...lesson.slips];
  const working = [opening, ...lines, ...(form === "decimal" ? [] : [`${asNumber(value)} × 100 = ${hundredths}`])];
  return { ...lesson, steps, slips, working, finish: phrase(`fractions-read-off-${form}`) };
}
