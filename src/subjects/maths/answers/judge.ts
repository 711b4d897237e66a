import type Fraction from "fraction.js";
import { isWhole } from "../numbers.ts";
import { judgeEstimate } from "./estimates.ts";
import { asksForPercent, isInAskedForm, ROUNDED, SIMPLEST } from "./forms.ts";
import { amountOf, isPercent, type Numeral, placesIn, sameAmount } from "./numeral.ts";
import type { Passage } from "./passage.ts";
import { type Unit, unitAt } from "./units.ts";
import type { Verdict } from "./verdict.ts";

const MOST_PLACES_EXPECTED = 4;

/** Compares the child's number with the answer, allowing for units, forms and rounding. */
export function judge(given: Numeral, answer: Numeral, problem: Passage): Verdict | "unsure" {
  const isStrayPercent =
    isPercent(given) && !answer.unit && !amountOf(given).equals(answer.value) && !asksForPercent(problem);
  const match = !isStrayPercent && inAskedUnits(answer, given, problem).find((each) => sameAmount(given, each));
  if (match) {
    // "6,210" could be 6.21, but who would write that zero?
    const isDoubtful = given.form === "whole" && !sameAmount({ ...given, otherValue: undefined }, match);
    if (isDoubtful && given.value.mod(10).equals(0) && given.value.lt(1e6)) return "unsure";
    return isInAskedForm(given, answer, problem) ? "right" : "wrong_form";
  }
  if (given.unit && answer.unit && given.unit.measures !== answer.unit.measures) {
    // "90m" is minutes when minutes are wanted.
    const isMinutes = given.unit.measures === "length" && given.unit.size.equals(1) && answer.unit.measures === "time";
    return isMinutes && given.value.mul(60).equals(amountOf(answer)) ? "right" : "wrong";
  }
  if (answer.unit?.measures === "money" && !given.unit) {
    if (given.value.equals(amountOf(answer).mul(100)) && !isWhole(amountOf(answer))) return "right";
    if (given.value.equals(amountOf(answer)) && !problem.has(given.value)) return "right";
  }
  // The answer's own "1.200" or "3 million" may have been meant the other way.
  if (answer.otherValue?.equals(given.value) && answer.form === "decimal") return "unsure";
  const estimate = judgeEstimate(given.value, answer.value, problem);
  if (estimate) return estimate;
  return isClose(given, answer) && !wantsExactly(answer, problem) ? "unsure" : "wrong";
}

/** The problem says how to write its answer, or is a plain sum that comes out in a few decimal places. */
function wantsExactly(answer: Numeral, problem: Passage): boolean {
  if (ROUNDED.within(problem.tokens) || SIMPLEST.within(problem.tokens)) return true;
  const isShort = (placesIn(answer.value) ?? Number.POSITIVE_INFINITY) <= MOST_PLACES_EXPECTED;
  const isPlainSum = problem.formulas.some(({ value }) => value?.equals(amountOf(answer)));
  return isShort && isPlainSum && answer.unit?.measures !== "money";
}

/** One is the other, rounded. */
function isClose(given: Numeral, answer: Numeral): boolean {
  return [(numeral: Numeral) => numeral.value, amountOf].some(
    (size) => isRounding(size(given), size(answer)) || isRounding(size(answer), size(given)),
  );
}

/** An answer that came without its unit takes the problem's; a child's number may be in any unit that the problem uses. */
function inAskedUnits(answer: Numeral, given: Numeral, problem: Passage): Numeral[] {
  const units = problem.tokens.flatMap((_, index): Unit | never[] => unitAt(problem.tokens, index)?.unit ?? []);
  const { unit } = answer;
  if (!unit)
    return [
      answer,
      ...units.filter((each) => each.measures === given.unit?.measures).map((each) => ({ ...answer, unit: each })),
    ];
  if (given.unit || isPercent(answer)) return [answer];
  const others = units.filter((each) => each.measures === unit.measures && !problem.has(given.value));
  return [answer, ...others.map((each) => ({ ...answer, unit: each, value: amountOf(answer).div(each.size) }))];
}

function isRounding(short: Fraction, long: Fraction): boolean {
  const places = placesIn(short);
  if (places === null || places === 0 || (places === 1 && short.abs().lt(1))) return false;
  const longer = placesIn(long);
  return (
    (longer === null || longer > Math.max(places, 2)) &&
    long
      .sub(short)
      .abs()
      .mul(10n ** BigInt(places))
      .lt(1)
  );
}
