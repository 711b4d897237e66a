import Fraction from "fraction.js";
import type { Wording } from "../../../../domain/words.ts";
import type { Pupil, Step } from "../../../subject.ts";
import { asFraction, asMixed, SIGNS } from "../../notation.ts";
import { numberOffered, numeralsIn } from "../../replies.ts";
import { byTheirWay, type Method, method, phrase, step, whatIs } from "../../teaching.ts";
import type { Terms } from "./terms.ts";

/**
 * Mixed numbers may be worked as wholes and fractions apart, unless the fractions cannot be taken away. A child who
 * asks to, or who finds either total, is followed that way.
 */
export function orWholesFirst(usual: Method, kind: "add" | "subtract", a: Terms, b: Terms, pupil: Pupil): Method {
  const [first, ...rest] = usual.steps;
  const isMixed = ({ top, bottom, shown }: Terms): boolean => shown.includes(" ") && top % bottom > 0n;
  if (!first || !isMixed(a) || !isMixed(b)) return usual;

  const [sign, way] = [SIGNS[kind], kind === "add" ? 1 : -1];
  const [x, y] = [a.top / a.bottom, b.top / b.bottom];
  const [p, q] = [`${a.top % a.bottom}/${a.bottom}`, `${b.top % b.bottom}/${b.bottom}`];
  const [whole, part] = [new Fraction(y).mul(way).add(x), new Fraction(q).mul(way).add(p)];
  if (!whole.gt(0) || !part.gt(0)) return usual;
  const wholes = step("wholes", whatIs(`${x} ${sign} ${y}`), whole, phrase("fractions-wholes-apart"));
  const parts = step("parts", whatIs(`${p} ${sign} ${q}`), asFraction(part), phrase("fractions-rule-adding"));
  const apart = (steps: Step<Wording>[]): Method =>
    method({
      steps: [...steps, ...(part.gt(1) ? [takingOutAWhole(part)] : [])],
      finish: phrase("fractions-wholes-together"),
      hints: usual.hints,
      rule: phrase("fractions-rule-wholes-first"),
      slips: usual.slips,
      working: [
        `${x} ${sign} ${y} = ${whole}`,
        `${p} ${sign} ${q} = ${asFraction(part)}`,
        `${whole} + ${asMixed(part)} = ${asMixed(whole.add(part))}`,
      ],
    });

  // A child who makes 2 3/4 into 5/4 has added the whole to the top.
  const looksLikeSlip = part.equals(new Fraction(x + (a.top % a.bottom), a.bottom));
  const openings = looksLikeSlip ? [wholes] : [wholes, parts];
  const accepts = (reply: string): string | null => {
    const given = numberOffered(reply, [x, y]);
    const theirs = openings.find(({ answer }) => given?.equals(answer));
    return first.accepts?.(reply) ?? theirs?.answer ?? null;
  };
  const begun = openings.find(({ answer }) => answer === pupil.found[first.id] && answer !== first.answer);
  if (begun) return apart([{ ...begun, id: first.id }, begun === wholes ? parts : wholes]);
  const either = { ...usual, steps: [{ ...first, accepts }, ...rest] };
  return byTheirWay(pupil, either, { "wholes-first": () => apart([wholes, parts]) });
}

function takingOutAWhole(part: Fraction): Step<Wording> {
  const answer = asMixed(part);
  const accepts = (reply: string): string | null =>
    numeralsIn(reply).some(({ form, value }) => form === "mixed" && value.equals(part)) ? answer : null;
  const ask = phrase("fractions-more-than-a-whole", { fraction: asFraction(part) });
  return { ...step("mixed", ask, answer, phrase("fractions-rule-mixed")), accepts };
}
