import type { Expression } from "../../expression.ts";
import { NAMED_CLAIMS } from "../named-claims.ts";
import { type Rule, usedOnce, usedThroughout } from "../rule.ts";
import { STORY_TURNS } from "../story-turns.ts";
import { areInProportion, areSame, lettersIn, type Point, valueAt } from "../values.ts";
import { ALGEBRA_SLIPS } from "./algebra.ts";
import { EQUATION_SLIPS } from "./equations.ts";
import { FRACTION_SLIPS } from "./fractions.ts";
import { LOOSE_SLIPS, NUMBER_SLIPS } from "./number.ts";

const EXPRESSION_SLIPS = [...FRACTION_SLIPS, ...NUMBER_SLIPS, ...ALGEBRA_SLIPS, ...LOOSE_SLIPS];

/** Slips that are known by their look, with no rule to apply. */
export const SEEN_SLIPS = {
  direction: "inequality-direction",
  remainder: "remainder",
  unit: "unit-size",
  ratio: "ratio-parts",
  fraction: "changed-top-only",
  decimals: "longer-is-bigger",
  story: "other-operation",
  stoppedShort: "stopped-short",
  share: "share-out-of-step",
  column: "smaller-from-larger",
  proportion: "misplaced-in-proportion",
};

/** A slip that fits many wrong numbers by chance. */
export function isLoose(slip: string): boolean {
  return LOOSE_SLIPS.some(({ id }) => id === slip);
}

export const SLIP_IDS = [
  ...new Set([
    ...[...EXPRESSION_SLIPS, ...EQUATION_SLIPS, ...STORY_TURNS, ...NAMED_CLAIMS].map(({ id }) => id),
    ...Object.values(SEEN_SLIPS),
  ]),
];

function outcomesOf(rule: Rule, expression: Expression): Expression[] {
  const once = usedOnce(rule, expression);
  return once.length > 1 ? [...once, usedThroughout(rule, expression)] : once;
}

/** The buggy rule that turns one expression into the other. A slip on the whole is likelier than one on a part. */
export function slipBetween(before: Expression, after: Expression): string | null {
  if (areSame(before, after)) return null;
  const fits = (outcomes: Expression[]): boolean => outcomes.some((outcome) => areSame(outcome, after));
  const exact = EXPRESSION_SLIPS.filter((rule) => !LOOSE_SLIPS.includes(rule));
  const rule =
    exact.find((one) => fits(one.apply(before))) ?? EXPRESSION_SLIPS.find((one) => fits(outcomesOf(one, before)));
  return rule?.id ?? null;
}

/**
 * The same for equations, from whichever earlier one fits most closely. Where the new one only gives a value, any slip
 * that leads to that value will do.
 */
export function slipBetweenEquations(
  befores: Expression[],
  after: Expression,
  solution: Point | null,
): { slip: string; sides: Expression[] } | null {
  const outcomes = befores.flatMap(slipsFromEquation);
  const isSolved = (made: Expression): boolean =>
    !!solution && lettersIn(made).length > 0 && valueAt(made, solution) === 0;
  for (const fits of [hasSameSides, areInProportion, isSolved]) {
    const found = outcomes.find(({ made }) => made.some((one) => fits(one, after)));
    if (found) return found;
  }
  return null;
}

function slipsFromEquation(before: Expression): { slip: string; sides: Expression[]; made: Expression[] }[] {
  if (before.kind !== "subtract") return [];
  const sides = [before.left, before.right];
  const onItsSides = (rule: Rule): Expression[] => [
    ...outcomesOf(rule, before.left).map((left) => ({ ...before, left })),
    ...outcomesOf(rule, before.right).map((right) => ({ ...before, right })),
    { ...before, left: usedThroughout(rule, before.left), right: usedThroughout(rule, before.right) },
  ];
  return [
    ...EQUATION_SLIPS.map((rule) => ({ slip: rule.id, sides, made: rule.apply(before) })),
    ...EXPRESSION_SLIPS.map((rule) => ({ slip: rule.id, sides, made: onItsSides(rule) })),
  ];
}

function hasSameSides(a: Expression, b: Expression): boolean {
  return "left" in a && "left" in b && areSame(a.left, b.left) && areSame(a.right, b.right);
}
