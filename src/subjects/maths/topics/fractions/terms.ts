import Fraction from "fraction.js";
import type { Wording } from "../../../../domain/words.ts";
import type { Slip, Step } from "../../../subject.ts";
import type { Diagram } from "../../diagram.ts";
import { type Expression, valueOf as exactValue } from "../../expression.ts";
import { asFraction, written } from "../../notation.ts";
import { numeralsIn } from "../../replies.ts";
import { phrase, slip, step } from "../../teaching.ts";

/** A fraction with its top and bottom as written, a mixed number made top-heavy. */
export interface Terms {
  top: bigint;
  bottom: bigint;
  shown: string;
}

export function termsOf(expression: Expression): Terms {
  const shown = written(expression);
  if (expression.kind === "fraction") {
    return { top: expression.whole * expression.bottom + expression.top, bottom: expression.bottom, shown };
  }
  const value = exactValue(expression) ?? new Fraction(0);
  return { top: value.n, bottom: value.d, shown };
}

export function barsOf(...fractions: Terms[]): Diagram {
  const bars = fractions.map(({ top, bottom, shown }) => ({
    parts: Number(bottom),
    shaded: Number(top),
    label: shown,
  }));
  return { kind: "fraction-bars", bars };
}

/** "6/8 = 3/4", or "3/4" when it is already simplest. */
export function simplified(top: bigint, bottom: bigint): string {
  return [...new Set([`${top}/${bottom}`.replace("-", "−"), asFraction(new Fraction(top, bottom))])].join(" = ");
}

export function fractionSlip(id: string, top: bigint, bottom: bigint, hint: Wording): Slip<Wording>[] {
  return bottom === 0n ? [] : [slip(id, asFraction(new Fraction(top, bottom)), hint)];
}

/**
 * A step whose answer is one way of writing a fraction, so that an equal fraction will not do. The top alone will,
 * and so will a reply that also rewrites the `others` rightly.
 */
export function inTerms(asked: Step<Wording>, others: Terms[] = []): Step<Wording> {
  const [top = "", bottom = "1"] = asked.answer.split("/");
  const values = [new Fraction(asked.answer), ...others.map((other) => new Fraction(other.top, other.bottom))];
  const accepts = (reply: string): string | null => {
    const numerals = numeralsIn(reply);
    const fractions = numerals.filter(({ terms }) => terms);
    const isWritten = fractions.some(
      ({ form, terms }) => form === "fraction" && terms?.join("/") === `${top}/${bottom}`,
    );
    const isAllRight = fractions.every(({ value }) => values.some((each) => each.equals(value)));
    return (isWritten && isAllRight) || reply === top ? asked.answer : null;
  };
  return { ...asked, accepts };
}

function mixedNumbers(fractions: Terms[]): Terms[] {
  return fractions.filter(({ shown }) => shown.includes(" "));
}

export function topHeavySteps(...fractions: Terms[]): Step<Wording>[] {
  return mixedNumbers(fractions).map(({ top, bottom, shown }, index) => {
    const ask = phrase("fractions-top-heavy", { fraction: shown });
    return inTerms(step(`top-heavy-${index + 1}`, ask, `${top}/${bottom}`, phrase("fractions-rule-improper")));
  });
}

export function topHeavyWorking(...fractions: Terms[]): string[] {
  return mixedNumbers(fractions).map(({ top, bottom, shown }) => `${shown} = ${top}/${bottom}`);
}
