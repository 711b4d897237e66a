import fc from "fast-check";
import { expect, it } from "vitest";
import { bounded, spend } from "./effort.ts";
import { factorsOf } from "./factors.ts";
import { isFactorised, isSimplest } from "./forms.ts";
import { parseStatement, parseTree } from "./parse.ts";
import { regionOf } from "./regions.ts";
import { solutionsOf } from "./solutions.ts";
import { factorsTree, ratioTree } from "./tidy.ts";
import { equationOf } from "./tree.ts";
import { estimateOf, polynomialOf, ratioOf } from "./value.ts";
import { written } from "./write.ts";

// Floating point is the independent check: it shares nothing with the exact arithmetic.

const POINT = { x: 1.37, y: 2.91 };
const small = fc.integer({ min: -9, max: 9 });
const nonZero = small.filter((number) => number !== 0);
const { expression } = fc.letrec((tie) => ({
  expression: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom("2", "3", "0.5", "x", "y", "4x", "√2", "√12", "√x", "x^2", "y^-1"),
    fc
      .tuple(tie("expression"), fc.constantFrom("+", "-", "×", "/", "÷", ""), tie("expression"))
      .map(([a, sign, b]) => `(${a})${sign}(${b})`),
  ),
}));

function expectClose(tree, other) {
  const [a, b] = [estimateOf(tree, POINT), estimateOf(other, POINT)];
  expect(Math.abs(a - b)).toBeLessThan(1e-7 * (1 + Math.abs(a)));
}

it("writes algebra so that it reads back the same", () => {
  const roundTrips = fc.property(expression, (text) => {
    const tree = parseTree(text);
    fc.pre(bounded(() => ratioOf(tree)) !== null);
    expect(written(parseTree(written(tree)))).toBe(written(tree));
    expectClose(tree, parseTree(written(tree)));
  });
  fc.assert(roundTrips, { seed: 1, numRuns: 400 });
});

it("simplifies without changing the value, to a form that it would accept", () => {
  const keepsValue = fc.property(expression, (text) => {
    const simplest = bounded(() => ratioTree(ratioOf(parseTree(text))));
    fc.pre(simplest !== null);
    expectClose(parseTree(text), parseTree(written(simplest)));
    expect(bounded(() => isSimplest(simplest))).not.toBe(false);
  });
  fc.assert(keepsValue, { seed: 2, numRuns: 400 });
});

it("finds every bracket that a polynomial was built from", () => {
  const recovers = fc.property(
    fc.array(fc.tuple(nonZero, nonZero), { minLength: 1, maxLength: 3 }),
    fc.constantFrom("", "y"),
    (pairs, y) => {
      const tree = parseTree(`(x^2 + 2${y && "y^2"})${pairs.map(([a, b]) => `(${a}x + ${b}${y})`).join("")}`);
      const factors = bounded(() => factorsOf(polynomialOf(tree)));
      expect(factors.brackets).toHaveLength(pairs.length + 1);
      const product = bounded(() => factorsTree(factors));
      expectClose(tree, product);
      expect(bounded(() => isFactorised(product))).toBe(true);
    },
  );
  fc.assert(recovers, { seed: 3, numRuns: 150 });
});

it("finds as many roots as a quadratic has, and each one fits", () => {
  const solves = fc.property(nonZero, small, small, (a, b, c) => {
    const equation = equationOf(parseStatement(`${a}x^2 + ${b}x = ${c}`));
    const roots = bounded(() => solutionsOf(equation, "x"));
    expect(roots).toHaveLength(1 + Math.sign(b * b + 4 * a * c));
    for (const root of roots) expect(estimateOf(equation.left, { x: estimateOf(root) })).toBeCloseTo(c, 8);
  });
  fc.assert(solves, { seed: 4, numRuns: 200 });
});

it("finds just the numbers for which an inequality is true", () => {
  const agrees = fc.property(small, small, small, small, (a, b, c, x) => {
    const region = bounded(() => regionOf([parseStatement(`${a}x^2 + ${b}x ≤ ${c}`)], "x"));
    const isInside = region.some(
      ({ from, to }) => (!from || x >= estimateOf(from.value)) && (!to || x <= estimateOf(to.value)),
    );
    expect(isInside).toBe(a * x * x + b * x <= c);
  });
  fc.assert(agrees, { seed: 5, numRuns: 200 });
});

it("stops endless work, even work that starts afresh inside", () => {
  const endless = () => {
    for (;;) {
      bounded(() => spend(100));
      spend(0);
    }
  };
  expect(bounded(endless)).toBeNull();
  expect(bounded(() => written(ratioTree(ratioOf(parseTree("x + x")))))).toBe("2x");
});
