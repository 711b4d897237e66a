import Fraction from "fraction.js";
import type { Wording } from "../../../../domain/words.ts";
import type { Pupil, Step } from "../../../subject.ts";
import { asFraction } from "../../notation.ts";
import { numberOffered } from "../../replies.ts";
import { type Method, phrase, step, whatIs } from "../../teaching.ts";
import type { Terms } from "./terms.ts";

/** Mixed numbers may be added as wholes and fractions apart. A child who finds either total is followed that way. */
export function orWholesFirst(usual: Method, a: Terms, b: Terms, { found }: Pupil): Method {
  const [first, ...rest] = usual.steps;
  const isMixed = ({ top, bottom, shown }: Terms): boolean => shown.includes(" ") && top % bottom > 0n;
  if (!first || !isMixed(a) || !isMixed(b)) return usual;

  const [x, y] = [a.top / a.bottom, b.top / b.bottom];
  const [p, q] = [`${a.top % a.bottom}/${a.bottom}`, `${b.top % b.bottom}/${b.bottom}`];
  const partsTotal = new Fraction(p).add(q);
  const wholes = step("wholes", whatIs(`${x} + ${y}`), x + y, phrase("fractions-wholes-apart"));
  const parts = step("parts", whatIs(`${p} + ${q}`), asFraction(partsTotal), phrase("fractions-look-at-bottoms"));
  // A child who makes 2 3/4 into 5/4 has added the whole to the top.
  const looksLikeSlip = partsTotal.equals(new Fraction(x + (a.top % a.bottom), a.bottom));
  const openings = looksLikeSlip ? [wholes] : [wholes, parts];

  const accepts = (reply: string): string | null => {
    const offered = numberOffered(reply);
    const theirs = openings.find(({ answer }) => offered?.equals(answer));
    return first.accepts?.(reply) ?? theirs?.answer ?? null;
  };
  const begun = openings.find(({ answer }) => answer === found[first.id] && answer !== first.answer);
  if (!begun) return { ...usual, steps: [{ ...first, accepts }, ...rest] };
  const steps: Step<Wording>[] = [{ ...begun, id: first.id }, begun === wholes ? parts : wholes];
  return { ...usual, steps, finish: phrase("fractions-wholes-together") };
}
