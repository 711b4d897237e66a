import { inEveryLanguage, phraseOr, type Wording } from "../../domain/words.ts";
import { partsOf } from "../maths/expression.ts";
import { SCHOOL_PIS, valueAt } from "../maths/working/values.ts";
import type { Approach, Slip, Step } from "../subject.ts";
import { type Amount, numberText } from "./amount.ts";
import { type Formula, inputsOf, piecesOf } from "./formula.ts";
import type { Plan } from "./plan.ts";
import { nameOf } from "./quantities.ts";

import { unaskedStep } from "./steps.ts";

// The ways through a formula that its lesson does not ask for, and that are as good.

/** A product may be multiplied in any order. What could as well be a step's answer, a slip or a given is left to those. */
export function pieceSteps(
  formula: Formula,
  plan: Plan,
  pi: number,
  others: (Step<Wording> | Slip<Wording>)[],
): Step<Wording>[] {
  const taken = [
    ...others.map((other) => ("answer" in other ? other.answer : other.value)),
    ...Object.values(plan.known).map(numberText),
  ];
  return piecesOf(formula, plan.known, pi).flatMap(({ value, hasPowers }, at) => {
    const withOtherPis = SCHOOL_PIS.map((other) => piecesOf(formula, plan.known, other)[at]?.value ?? value);
    const piece = unaskedStep(`${hasPowers ? "past" : "piece"}-${at}`, { value, unit: null }, withOtherPis);
    return taken.some((text) => piece.accepts?.(text)) ? [] : [piece];
  });
}

/** Many classes learn πd alone, and double the radius first. */
export function diameterStep({ wanted, givens }: Plan): Step<Wording>[] {
  const radius = wanted === "circumference" ? givens.get("radius") : undefined;
  return radius ? [unaskedStep("diameter", { ...radius, value: 2 * radius.value })] : [];
}

/** What a child may say that they will do, where the formula does it. */
export function approachesTo({ expression, inverseOf }: Formula, { known, table }: Plan): Approach[] {
  const squared = partsOf(expression).flatMap((part) =>
    part.kind === "power" && valueAt(part.right) === 2 ? inputsOf({ expression: part }) : [],
  );
  const takes = squared.flatMap((one) => [numberText(known[one] ?? 0), ...inEveryLanguage(nameOf(one))]);
  const signs = new Set(partsOf(expression).flatMap((part) => ("left" in part ? part.kind : [])));
  const [sign] = signs.size === 1 && !inverseOf ? signs : [];
  return [
    ...(sign === "multiply" || sign === "divide" ? [{ names: `heard-approach-${sign}` }] : []),
    ...(table.setting === "circle" && expression.kind === "multiply" && squared.length === 0
      ? [{ names: "heard-approach-pi-d" }]
      : []),
    ...(table.setting === "cylinder" && expression.kind === "add" ? [{ names: "heard-approach-net" }] : []),
    ...(squared.length > 0 ? [{ names: "heard-approach-square", takes }] : []),
    ...(expression.kind === "squareRoot" ? [{ names: "heard-approach-root-2" }] : []),
    ...(inverseOf ? [{ names: "heard-approach-inverse", takes: [inverseOf] }] : []),
    ...(known.radius && table.setting === "cylinder" ? [{ names: "heard-approach-end-first" }] : []),
  ];
}

export function conversionApproach({ from, to }: Record<"from" | "to", Amount>): Approach {
  const factor = numberText(Math.max(to.value / from.value, from.value / to.value));
  return { names: `heard-approach-${to.value > from.value ? "times" : "divide"}-by`, takes: [factor] };
}

/** What a class calls the formula, where that is more than its letters: "mc delta t". */
export function formulaNames({ learnt }: Plan["stages"][number]): Approach[] {
  const names = `heard-formula-for-${learnt.subject}-from-${inputsOf(learnt).at(-1)}`;
  return phraseOr(names, "") ? [{ names }] : [];
}
