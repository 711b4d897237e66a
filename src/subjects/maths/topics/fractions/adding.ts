import Fraction from "fraction.js";
import type { Wording } from "../../../../domain/words.ts";
import type { Pupil, Step } from "../../../subject.ts";
import { SIGNS } from "../../notation.ts";
import { isCounting } from "../../numbers.ts";
import { numberOffered } from "../../replies.ts";
import { inTurn, type Method, method, offered, phrase, slip, step, whatIs } from "../../teaching.ts";
import { barsOf, fractionSlip, inTerms, simplified, type Terms, topHeavySteps, topHeavyWorking } from "./terms.ts";

const LARGEST_BOTTOM = 100_000;

export function addingFractions(kind: "add" | "subtract", a: Terms, b: Terms, { found }: Pupil): Method {
  const lowest = new Fraction(a.bottom).lcm(b.bottom).n;
  const bottom = found.bottom ? BigInt(found.bottom) : lowest;
  const combine = (x: bigint, y: bigint): bigint => (kind === "add" ? x + y : x - y);
  const topOf = (each: Terms): bigint => (each.top * bottom) / each.bottom;
  const isAlike = a.bottom === b.bottom;
  const scaleTop = phrase("fractions-scale-top");
  const rewrites = [a, b].flatMap((each, index) => {
    if (each.bottom === bottom) return [];
    const ask = phrase("fractions-rewrite", { fraction: each.shown, bottom });
    const topKept = slip("changed-bottom-only", `${each.top}/${bottom}`, scaleTop);
    return inTerms(
      step(`rewrite-${index + 1}`, ask, `${topOf(each)}/${bottom}`, phrase("fractions-same-to-top"), topKept),
      [a, b],
    );
  });
  const onlyTops = phrase("fractions-only-tops");
  const tops = step(
    "tops",
    inTurn(phrase("fractions-same-size"), whatIs(`${a.top} ${SIGNS[kind]} ${b.top}`)),
    combine(a.top, b.top),
    onlyTops,
  );
  const sameSize = phrase("fractions-size-stays");
  const bottomsToo = kind === "add" ? "added-bottoms" : "subtracted-bottoms";
  const top = combine(topOf(a), topOf(b));
  // The top alone counts once the pieces match. Sooner, it is more likely a slip.
  const newTop = rewrites.every(({ id }) => id in found)
    ? [offered("tops", top, (reply) => reply === String(top))]
    : [];
  // A whole number takes the other's bottom, and there is nothing to choose.
  const matching = a.bottom === 1n || b.bottom === 1n ? rewrites : [commonBottom(a, b, lowest), ...rewrites];
  return method({
    steps: [...topHeavySteps(a, b), ...(isAlike ? [tops] : [...matching, ...newTop])],
    finish: isAlike || found.tops ? phrase("fractions-over-what") : phrase("fractions-now-tops"),
    hints: [phrase("fractions-look-at-bottoms"), phrase("fractions-pizza"), sameSize],
    rule: phrase("fractions-rule-adding"),
    slips: [
      ...fractionSlip(bottomsToo, combine(a.top, b.top), combine(a.bottom, b.bottom), sameSize),
      ...(isAlike ? [] : fractionSlip(bottomsToo, combine(topOf(a), topOf(b)), combine(bottom, bottom), sameSize)),
      ...[bottom, a.bottom * b.bottom].flatMap((each) =>
        isAlike ? [] : fractionSlip("changed-bottom-only", combine(a.top, b.top), each, scaleTop),
      ),
    ],
    working: [
      ...topHeavyWorking(a, b),
      ...[a, b].filter((each) => each.bottom !== bottom).map((each) => `${each.shown} = ${topOf(each)}/${bottom}`),
      `${topOf(a)}/${bottom} ${SIGNS[kind]} ${topOf(b)}/${bottom} = ${simplified(combine(topOf(a), topOf(b)), bottom)}`,
    ],
    diagram: barsOf(a, b),
  });
}

/** Any common multiple will do, and the lesson goes on in it. */
function commonBottom(a: Terms, b: Terms, lowest: bigint): Step<Wording> {
  const bottoms = { a: a.bottom, b: b.bottom };
  const hint = phrase("fractions-common-hint", bottoms);
  const accepts = (reply: string): string | null => {
    const given = numberOffered(reply, [a.bottom, b.bottom]);
    return given && isCounting(given) && given.divisible(lowest) && given.lte(LARGEST_BOTTOM) ? String(given) : null;
  };
  const added = slip("added-bottoms", a.bottom + b.bottom, hint);
  return { ...step("bottom", phrase("fractions-common", bottoms), lowest, hint, added), accepts };
}
