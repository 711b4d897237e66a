import type { Expression } from "../../expression.ts";
import { replaced } from "../../numbers.ts";
import { degreeOfTerm, polynomialIn } from "../polynomials.ts";
import type { Rule } from "../rule.ts";
import { bare, minus, negated, number, over, plus, sumOf, termsOf, times, toThe } from "../terms.ts";
import { areSame, lettersIn, valueAt } from "../values.ts";

/** A factor and the terms of the bracket that it multiplies. A minus sign alone is a factor of −1. */
interface Bracket {
  factor: Expression;
  first: Expression;
  rest: Expression[];
}

function bracketIn(expression: Expression): Bracket | null {
  if (expression.kind === "negative" && expression.inner.kind === "brackets")
    return bracketIn(times(-1, expression.inner));
  if (expression.kind !== "multiply" || expression.right.kind !== "brackets") return null;
  const [first, ...rest] = termsOf(expression.right.inner);
  return first && rest.length > 0 ? { factor: expression.left, first, rest } : null;
}

/** A rule about multiplying out one bracket. It is given the factor with its sign. */
function onBracket(id: string, give: (bracket: Bracket) => Expression[]): Rule {
  return {
    id,
    apply(expression) {
      const isTaken = expression.kind === "subtract" || expression.kind === "negative";
      const taken = expression.kind === "subtract" ? expression.right : "inner" in expression ? expression.inner : null;
      const inside = isTaken && taken ? (bracketIn(taken) ?? bracketIn(times(1, taken))) : null;
      const bracket = inside ? { ...inside, factor: negated(inside.factor) } : bracketIn(expression);
      if (!bracket || termsOf(bare(bracket.factor)).length > 1) return [];
      return give(bracket).map((made) => (expression.kind === "subtract" ? plus(expression.left, made) : made));
    },
  };
}

/** 3x² as 3 and x². */
function splitTerm(term: Expression): [coefficient: number, letters: Expression] | null {
  const [only, other] = polynomialIn(term) ?? [];
  if (!only || other) return null;
  const letters = Object.entries(only.powers).map(([name, index]) => toThe({ kind: "letter", name }, index.valueOf()));
  return [only.coefficient.valueOf(), letters.reduce(times, number(1))];
}

/** A rule about two terms that are added or multiplied. */
function onTerms(
  id: string,
  kind: "add" | "multiply",
  give: (a: number, x: Expression, b: number, y: Expression) => Expression[],
): Rule {
  return {
    id,
    apply(expression) {
      if (!("left" in expression) || lettersIn(expression).length === 0 || expression.written === "touching") return [];
      const isTaken = kind === "add" && expression.kind === "subtract";
      if (expression.kind !== kind && !isTaken) return [];
      const [first, second] = [
        splitTerm(expression.left),
        splitTerm(isTaken ? negated(expression.right) : expression.right),
      ];
      return first && second ? give(...first, ...second) : [];
    },
  };
}

/** 3x⁴ as 3, x and 4. */
function powerIn(written: Expression): { factor: Expression; base: Expression; index: Expression } | null {
  const expression = bare(written);
  if (expression.kind === "power") return { factor: number(1), base: expression.left, index: expression.right };
  if (expression.kind === "letter") return { factor: number(1), base: expression, index: number(1) };
  const power = expression.kind === "multiply" && expression.written === "touching" ? powerIn(expression.right) : null;
  return power && "left" in expression ? { ...power, factor: expression.left } : null;
}

function onPowers(
  id: string,
  give: (base: Expression, m: Expression, n: Expression, isProduct: boolean) => Expression[],
): Rule {
  return {
    id,
    apply(expression) {
      if (expression.kind !== "multiply" && expression.kind !== "divide") return [];
      const [a, b] = [powerIn(expression.left), powerIn(expression.right)];
      if (!a || !b || !areSame(a.base, b.base)) return [];
      const factor = { ...expression, left: a.factor, right: b.factor };
      return give(a.base, a.index, b.index, expression.kind === "multiply").map((power) => times(factor, power));
    },
  };
}

function onPower(id: string, give: (base: Expression, index: Expression) => Expression[]): Rule {
  return {
    id,
    apply: (expression) => (expression.kind === "power" ? give(bare(expression.left), expression.right) : []),
  };
}

export const ALGEBRA_SLIPS: Rule[] = [
  onBracket("bracket-sign", ({ factor, first, rest }) => [times(factor, minus(first, sumOf(rest)))]),
  onBracket("first-term-only", ({ factor, first, rest }) => {
    const unmultiplied = [sumOf(rest), negated(sumOf(rest))].slice(0, valueAt(factor) < 0 ? 2 : 1);
    return [...unmultiplied.map((terms) => plus(times(factor, first), terms)), plus(first, times(factor, sumOf(rest)))];
  }),
  onBracket("added-to-bracket", ({ factor, first, rest }) => [plus(times(factor, first), plus(factor, sumOf(rest)))]),
  onPower("squared-one-term", (base, index) => {
    const [first, second, third] = termsOf(base);
    if (!first || !second || third || valueAt(index) !== 2 || lettersIn(base).length === 0) return [];
    return [plus(toThe(first, 2), second), plus(first, toThe(second, 2))];
  }),
  onPower("squared-each-term", (base, index) => {
    const [first, second, third] = termsOf(base);
    if (!first || !second || third) return [];
    return [plus, minus].map((join) => join(toThe(first, index), toThe(second, index)));
  }),
  {
    id: "missed-middle-terms",
    apply(expression) {
      if (expression.kind !== "multiply") return [];
      const [[a, b], [c, d]] = [termsOf(bare(expression.left)), termsOf(bare(expression.right))];
      return a && b && c && d ? [plus(times(a, c), times(b, d))] : [];
    },
  },
  onTerms("joined-unlike-terms", "add", (a, x, b, y) =>
    areSame(x, y) ? [] : [times(x, y), x, y].map((letters) => times(a + b, letters)),
  ),
  onTerms("added-the-powers", "add", (a, x, b, y) => (areSame(x, y) ? [times(a + b, times(x, y))] : [])),
  onTerms("added-instead-of-multiplied", "multiply", (a, x, b, y) => [
    times(a + b, times(x, y)),
    times(a * b, plus(x, y)),
  ]),
  onPowers("index-laws", (base, m, n, isProduct) =>
    (isProduct ? [times(m, n)] : [over(m, n), plus(m, n)]).map((index) => toThe(base, index)),
  ),
  onPowers("changed-the-base", (base, m, n, isProduct) => [
    isProduct ? toThe(times(base, base), plus(m, n)) : number(1),
  ]),
  onPower("index-laws", (base, index) => {
    const inner = powerIn(base);
    return inner && base.kind !== "letter"
      ? [times(toThe(inner.factor, index), toThe(inner.base, plus(inner.index, index)))]
      : [];
  }),
  onPower("power-of-part-only", (base, index) =>
    base.kind === "multiply"
      ? [base.left, times(base.left, index)].map((factor) => times(factor, toThe(base.right, index)))
      : [],
  ),
  onPower("zero-or-negative-index", (base, index) =>
    valueAt(index) <= 0 ? [negated(toThe(base, negated(index))), times(base, index), base] : [],
  ),
  {
    id: "added-under-root",
    apply(expression) {
      if (expression.kind !== "add" && expression.kind !== "subtract") return [];
      const { left, right } = expression;
      const areRoots = left.kind === "squareRoot" && right.kind === "squareRoot";
      return areRoots ? [{ ...left, inner: { ...expression, left: left.inner, right: right.inner } }] : [];
    },
  },
  {
    id: "divided-one-term",
    apply(expression) {
      const terms = expression.kind === "divide" ? termsOf(bare(expression.left)) : [];
      if (!("left" in expression) || terms.length < 2) return [];
      return terms.map((chosen) => sumOf(terms.map((term) => (term === chosen ? over(term, expression.right) : term))));
    },
  },
  {
    id: "hidden-times-sign",
    apply(expression) {
      if (expression.kind !== "multiply" || expression.written !== "touching") return [];
      const [a, b] = [valueAt(expression.left), valueAt(expression.right)];
      if (Number.isFinite(a + b)) return [number(Number(`${a}${b}`)), number(a + b)];
      // The letter is taken for a missing digit.
      return Number.isInteger(a) && expression.right.kind === "letter" ? [plus(a * 10, expression.right)] : [];
    },
  },
  {
    id: "signs-in-brackets",
    apply(expression) {
      const [letter, other] = lettersIn(expression);
      if (!letter || other || !polynomialIn(expression)?.some((term) => degreeOfTerm(term) === 2)) return [];
      return [replaced(expression, (part) => (part.kind === "letter" ? negated(part) : undefined))];
    },
  },
  {
    id: "turned-subtraction-round",
    apply(expression) {
      const terms = termsOf(expression);
      const taken = terms.filter(({ kind }) => kind === "negative");
      const lettersOf = (term: Expression): Expression => splitTerm(term)?.[1] ?? term;
      return taken.flatMap((term) => {
        const from = terms.find((one) => one.kind !== "negative" && areSame(lettersOf(one), lettersOf(term)));
        const isAlgebra = from !== undefined && lettersIn(term).length > 0;
        return isAlgebra ? [sumOf(terms.map((one) => (one === term || one === from ? negated(one) : one)))] : [];
      });
    },
  },
  {
    id: "term-sign",
    apply: (expression) =>
      (expression.kind === "add" || expression.kind === "subtract") && lettersIn(expression).length > 0
        ? [{ ...expression, kind: expression.kind === "add" ? "subtract" : "add" }]
        : [],
  },
];
