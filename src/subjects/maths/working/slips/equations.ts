import type { Expression } from "../../expression.ts";
import type { Rule } from "../rule.ts";
import { bare, minus, negated, over, plus, sumOf, termsOf, times } from "../terms.ts";
import { lettersIn } from "../values.ts";

/** A rule that works on one side of an equation and gives both new sides. It is tried from each side. */
function onSides(id: string, give: (side: Expression, other: Expression) => [Expression, Expression][]): Rule {
  return {
    id,
    apply(equation) {
      if (equation.kind !== "subtract") return [];
      const sides = [...give(equation.left, equation.right), ...give(equation.right, equation.left)];
      return sides.map(([left, right]) => minus(left, right));
    },
  };
}

/** Each term of a side, with the rest of that side. */
function eachTerm(side: Expression): [term: Expression, rest: Expression][] {
  const terms = termsOf(side);
  return terms.length < 2 ? [] : terms.map((term) => [term, sumOf(terms.filter((other) => other !== term))]);
}

/** −3x as −3 and x. */
function scaling(term: Expression): [factor: Expression, scaled: Expression] | null {
  if (term.kind === "negative") {
    const inner = scaling(term.inner);
    return inner && [negated(inner[0]), inner[1]];
  }
  return term.kind === "multiply" && lettersIn(term.right).length > 0 ? [term.left, term.right] : null;
}

function onScaling(id: string, give: (other: Expression, factor: Expression) => Expression): Rule {
  return onSides(id, (side, other) => {
    const [factor, scaled] = scaling(side) ?? [];
    return factor && scaled ? [[scaled, give(other, factor)]] : [];
  });
}

export const EQUATION_SLIPS: Rule[] = [
  onSides("signs-of-roots", (side) => {
    const factors = side.kind === "multiply" ? [side.left, side.right].map((factor) => termsOf(bare(factor))) : [];
    return factors.every(({ length }) => length === 2) ? factors.flatMap(([a, b]) => (a && b ? [[a, b]] : [])) : [];
  }),
  onSides("kept-the-sign", (side, other) => eachTerm(side).map(([term, rest]) => [rest, plus(other, term)])),
  onSides("one-side-only", (side, other) => eachTerm(side).map(([, rest]) => [rest, other])),
  onScaling("took-away-the-coefficient", minus),
  onScaling("wrong-inverse", times),
  onScaling("wrong-way-round", (other, factor) => over(factor, other)),
  onScaling("one-side-only", (other) => other),
  onSides("wrong-inverse", (side, other) => (side.kind === "divide" ? [[side.left, over(other, side.right)]] : [])),
  onSides("root-as-half", (side, other) => (side.kind === "power" ? [[side.left, over(other, side.right)]] : [])),
  onSides("not-every-term", (side, other) =>
    eachTerm(side).flatMap(([term, rest]): [Expression, Expression][] => {
      if (term.kind === "divide") return [[plus(term.left, rest), times(other, term.right)]];
      const [factor, scaled] = scaling(term) ?? [];
      return factor && scaled ? [[plus(scaled, rest), over(other, factor)]] : [];
    }),
  ),
  onSides("lost-a-minus", (side, other) => [[side, negated(other)]]),
];
