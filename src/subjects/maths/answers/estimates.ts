import type Fraction from "fraction.js";
import { ROUNDED } from "./forms.ts";
import { isWorking } from "./formulas.ts";
import { Passage } from "./passage.ts";
import { phrasesHeard } from "./phrases.ts";
import { textOf } from "./tokens.ts";

export const ESTIMATING = phrasesHeard("heard-marking-estimate");

const LEEWAY = 0.25;
const WAYS_TO_ROUND: ((number: number) => number)[] = [
  (number) => Number(number.toPrecision(1)),
  (number) => Number(number.toPrecision(2)),
  (number) => Math.round(number) || number,
  (number) => Math.round(number / 10) * 10 || number,
];

/** There are several good ways to estimate, and the answer shows only one. Null for what is no fair estimate. */
export function judgeEstimate(given: Fraction, answer: Fraction, problem: Passage): "right" | "unsure" | null {
  if (!ESTIMATING.within(problem.tokens)) return null;
  const estimates = estimatesFor(problem);
  const isNear = (target: Fraction): boolean => given.sub(target).abs().lte(target.abs().mul(LEEWAY));
  const isFreeToChoose = !ROUNDED.within(problem.tokens) && isNear(answer);
  if (isFreeToChoose && estimates.some((estimate) => estimate.equals(given))) return "right";
  return [answer, ...estimates].some(isNear) ? "unsure" : null;
}

/** What the problem's sum comes to when its numbers are rounded first. */
function estimatesFor(problem: Passage): Fraction[] {
  const sum = problem.formulas.find(isWorking);
  if (!sum?.value) return [];
  const written = textOf(problem.tokens, sum.start, sum.end).replaceAll(/,(?=\d{3})/g, "");
  return WAYS_TO_ROUND.flatMap((round) => {
    const rounded = written.replaceAll(/\d+(?:\.\d+)?/g, (digits) => `${round(Number(digits))}`);
    return rounded === written ? [] : (new Passage(rounded).formulas[0]?.value ?? []);
  });
}
