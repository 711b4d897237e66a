import Fraction from "fraction.js";
import type { Diagram } from "../diagram.ts";
import { type Expression, valueOf as exactValue } from "../expression.ts";
import { asFraction, written } from "../notation.ts";
import { type Say, type Stage, stage } from "./material.ts";

/** A fraction with its top and bottom as written, a mixed number made top-heavy. */
export interface Terms {
  top: bigint;
  bottom: bigint;
  shown: string;
}

export function termsOf(expression: Expression): Terms {
  const shown = written(expression);
  if (expression.kind === "fraction")
    return { top: expression.whole * expression.bottom + expression.top, bottom: expression.bottom, shown };
  const value = exactValue(expression) ?? new Fraction(0);
  return { top: value.n, bottom: value.d, shown };
}

export function barsOf(...fractions: Terms[]): Diagram {
  return {
    kind: "fraction-bars",
    bars: fractions.map(({ top, bottom, shown }) => ({ parts: Number(bottom), shaded: Number(top), label: shown })),
  };
}

/** "6/8 = 3/4", or "3/4" when it is already simplest. */
export function simplified(top: bigint, bottom: bigint): string {
  return [...new Set([`${top}/${bottom}`, asFraction(new Fraction(top, bottom))])].join(" = ");
}

function mixedNumbers(...fractions: Terms[]): Terms[] {
  return fractions.filter(({ shown }) => shown.includes(" "));
}

export function topHeavyStages(say: Say, ...fractions: Terms[]): Stage[] {
  return mixedNumbers(...fractions).map(({ top, bottom, shown }) =>
    stage(
      say(
        `What is ${shown} as an improper fraction?`,
        `¿Cómo es ${shown} en fracción impropia?`,
        `Comment écris-tu ${shown} sans partie entière ?`,
        `Wie lautet ${shown} als unechter Bruch?`,
      ),
      `${top}/${bottom}`,
    ),
  );
}

export function topHeavyWorking(...fractions: Terms[]): string[] {
  return mixedNumbers(...fractions).map(({ top, bottom, shown }) => `${shown} = ${top}/${bottom}`);
}
