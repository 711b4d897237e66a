import type Fraction from "fraction.js";
import type { Wording } from "../../../../domain/words.ts";
import type { Step } from "../../../subject.ts";
import { asNumber } from "../../notation.ts";
import { isCounting, placeParts } from "../../numbers.ts";
import { inTurn, type Method, method, openedWith, operationSlip, phrase, slip, step, whatIs } from "../../teaching.ts";
import { barsOf, fractionSlip, simplified, type Terms, topHeavySteps, topHeavyWorking } from "./terms.ts";

export function multiplyingFractions(a: Terms, b: Terms): Method {
  const [top, bottom] = [a.top * b.top, a.bottom * b.bottom];
  const both = phrase("fractions-tops-and-bottoms");
  const across = phrase("fractions-straight-across");
  return method({
    steps: [
      ...topHeavySteps(a, b),
      step(
        "tops",
        inTurn(phrase("fractions-tops-first"), whatIs(`${a.top} × ${b.top}`)),
        top,
        across,
        operationSlip(a.top + b.top, "×"),
      ),
      step(
        "bottoms",
        inTurn(phrase("fractions-bottoms-next"), whatIs(`${a.bottom} × ${b.bottom}`)),
        bottom,
        across,
        operationSlip(a.bottom + b.bottom, "×"),
      ),
    ],
    finish: phrase("fractions-put-together"),
    hints: [
      phrase("fractions-shade-part", { b: b.shown, a: a.shown }),
      phrase("fractions-cancel"),
      phrase("fractions-no-need-to-match"),
    ],
    rule: phrase("fractions-rule-multiplying"),
    slips: [
      ...fractionSlip("kept-the-bottom", top, a.bottom, both),
      ...fractionSlip("wrong-operation", a.top + b.top, a.bottom + b.bottom, both),
      ...fractionSlip("flipped-to-multiply", a.top * b.bottom, a.bottom * b.top, both),
    ],
    working: [
      ...topHeavyWorking(a, b),
      `${a.top} × ${b.top} = ${top}`,
      `${a.bottom} × ${b.bottom} = ${bottom}`,
      `${a.shown} × ${b.shown} = ${simplified(top, bottom)}`,
    ],
    diagram: barsOf(a, b),
  });
}

export function dividingFractions(a: Terms, b: Terms): Method {
  const flipped = `${b.bottom}/${b.top}`;
  const whichFlips = phrase("fractions-which-flips");
  return method({
    steps: [
      ...topHeavySteps(a, b),
      step("flip", phrase("fractions-flip", { fraction: b.shown }), flipped, phrase("fractions-flip-hint")),
    ],
    finish: phrase("fractions-multiply-by-that"),
    hints: [phrase("fractions-same-job"), phrase("fractions-keep-change-flip", { a: a.shown, b: b.shown })],
    rule: phrase("fractions-rule-dividing"),
    slips: [
      ...fractionSlip("forgot-to-flip", a.top * b.top, a.bottom * b.bottom, whichFlips),
      ...fractionSlip("flipped-the-wrong-one", a.bottom * b.top, a.top * b.bottom, whichFlips),
    ],
    working: [
      ...topHeavyWorking(a, b),
      `${a.shown} ÷ ${b.shown} = ${a.top}/${a.bottom} × ${flipped}`,
      `${a.top}/${a.bottom} × ${flipped} = ${simplified(a.top * b.bottom, a.bottom * b.top)}`,
    ],
    diagram: barsOf(a, b),
  });
}

/** Half of 36 is half of 20 and half of 16. A times-table fact needs no pieces. */
function inEasyPieces(fraction: string, part: Fraction, bottom: bigint): Step<Wording>[] {
  const shares = isCounting(part) && part.gt(12) && part.lt(1000) ? placeParts(part.valueOf()) : [];
  const steps = shares.map((share, place) => {
    const amount = BigInt(share) * bottom;
    return step(
      `piece-${place + 1}`,
      whatIs(`${fraction} of ${amount}`),
      share,
      phrase("fractions-deal", { amount, bottom }),
    );
  });
  return steps.length > 1 ? openedWith(phrase("order-opening"), steps) : [];
}

export function fractionOfAmount({ top, bottom, shown }: Terms, amount: Fraction): Method {
  const part = amount.div(bottom);
  const which = phrase("fractions-which-makes-parts");
  const jobs = phrase("fractions-top-and-bottom-jobs");
  const share = phrase("fractions-share", { amount, bottom });
  const onePart = step(
    "one-part",
    share,
    part,
    phrase("fractions-deal", { amount, bottom }),
    operationSlip(amount.mul(bottom), "÷"),
  );
  const byTable =
    bottom === 2n
      ? phrase("fractions-half-by-doubles", { amount })
      : phrase("missing-count-in", { from: bottom, to: amount });
  const inTables = isCounting(part) && part.lte(12) ? [byTable] : [];
  const pieces = top === 1n ? inEasyPieces(shown, part, bottom) : [];
  return method({
    steps: top === 1n ? pieces : [onePart],
    finish: phrase(top === 1n ? "maths-add-parts" : "fractions-take-parts"),
    hints: [
      ...(top === 1n ? [share, ...inTables] : []),
      phrase("fractions-draw-bar", { amount, fraction: shown }),
      which,
      jobs,
    ],
    rule: top === 1n ? phrase("fractions-rule-one-part") : phrase("fractions-rule-of"),
    slips: [
      ...(top ? [slip("divided-by-the-top", amount.div(top).mul(bottom), which)] : []),
      slip("multiplied-by-the-bottom", amount.mul(bottom), which),
    ],
    working: [
      `${asNumber(amount)} ÷ ${bottom} = ${asNumber(part)}`,
      ...(top === 1n ? [] : [`${asNumber(part)} × ${top} = ${asNumber(part.mul(top))}`]),
    ],
    diagram: barsOf({ top, bottom, shown: asNumber(amount) }),
  });
}
