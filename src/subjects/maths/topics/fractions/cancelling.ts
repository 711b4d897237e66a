import type Fraction from "fraction.js";
import type { Wording } from "../../../../domain/words.ts";
import type { Pupil, Step } from "../../../subject.ts";
import { asNumber } from "../../notation.ts";
import { highestCommonFactor, isCounting } from "../../numbers.ts";
import { numberOffered } from "../../replies.ts";
import { phrase, step, sureSlip } from "../../teaching.ts";

/** What is still to be divided out of a fraction or a ratio, after the factors that the child has found. */
export function factorLeft(parts: Fraction[], { found }: Pupil): Fraction {
  const used = Object.entries(found).filter(([id]) => /^factor\+*$/.test(id));
  return used.reduce((left, [, factor]) => left.div(factor), highestCommonFactor(parts));
}

/** Any common factor is a fair start. After a small one, another counts whenever it is offered. */
export function cancellingSteps(parts: Fraction[], ask: Wording, hint: Wording, { found }: Pupil): Step<Wording>[] {
  const onFrom = (id: string, left: Fraction): Step<Wording>[] => {
    const accepts = (reply: string): string | null => {
      const factor = numberOffered(reply, parts);
      const isFactor = factor?.equals(left) || (factor?.gt(1) && isCounting(factor) && left.divisible(factor));
      return factor && isFactor ? asNumber(factor) : null;
    };
    const isOtherNumber = (reply: string): boolean => /^\d+$/.test(reply) && Number(reply) > 1;
    const other = sureSlip("not-a-common-factor", left.add(1), phrase("cancelling-test"), isOtherNumber);
    const rest = found[id] ? left.div(found[id]) : null;
    const asked = { ...step(id, ask, left, hint, other), accepts, isUnasked: id !== "factor" && !found[id] };
    return [asked, ...(rest?.gt(1) ? onFrom(`${id}+`, rest) : [])];
  };
  return onFrom("factor", highestCommonFactor(parts));
}
