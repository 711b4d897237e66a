import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { valueOf as exactValue, parseExpression } from "./expression.ts";
import { written } from "./notation.ts";
import { polynomialIn } from "./working/polynomials.ts";

function value(text) {
  const expression = parseExpression(text);
  return (expression && exactValue(expression)?.toFraction()) ?? null;
}

function same(a, b) {
  return polynomialIn(parseExpression(`(${a}) - (${b})`)).length === 0;
}

/** A sum with its value, worked out on BigInt pairs with none of the code under test. */
const { sum } = fc.letrec((tie) => ({
  sum: fc.oneof({ maxDepth: 3 }, tie("number"), tie("operation"), tie("operation")),
  number: fc.oneof(
    fc.nat(999).map((n) => ({ text: `${n}`, top: BigInt(n), bottom: 1n })),
    fc.nat(999).map((n) => ({ text: (n / 100).toFixed(2), top: BigInt(n), bottom: 100n })),
    fc
      .tuple(fc.nat(9), fc.integer({ min: 1, max: 12 }))
      .map(([n, d]) => ({ text: `${n}/${d}`, top: BigInt(n), bottom: BigInt(d) })),
  ),
  operation: fc.tuple(tie("sum"), fc.constantFrom("+", "-", "×", "*", "÷"), tie("sum")).map(([a, sign, b]) => {
    const text = `(${a.text} ${sign} ${b.text})`;
    if (sign === "÷") return { text, top: a.top * b.bottom, bottom: b.bottom === 0n ? 0n : a.bottom * b.top };
    const cross = a.top * b.bottom + (sign === "-" ? -1n : 1n) * b.top * a.bottom;
    return { text, top: "+-".includes(sign) ? cross : a.top * b.top, bottom: a.bottom * b.bottom };
  }),
}));

describe("reading school notation", () => {
  it.each([
    ["23x7", "161"],
    ["3 x -4", "-12"],
    ["2 + 3 × 4", "14"],
    ["1/2 ÷ 1/4", "2"],
    ["1 1/2 + ½", "2"],
    ["1,000 + 1,5", "2003/2"],
    ["15% of 60", "9"],
    ["−3²", "-9"],
    ["2^3/4", "2"],
    ["√16 · 2³", "32"],
    ["24 : 6", "4"],
    ["12 divisé par 4", "3"],
  ])("reads %s", (text, expected) => expect(value(text)).toBe(expected));

  it.each([
    "9^9^9^9",
    "1/0",
    "0^0",
    "√2",
    "6 ÷ 2(1 + 2)",
    "2 3",
    "hello",
    "x + 1",
    `${"(".repeat(99)}1${")".repeat(99)}`,
    "1+".repeat(1e5),
  ])("gives no value for what is unsure or too large (%#)", (text) => expect(value(text)).toBeNull());

  it("compares algebra by what it multiplies out to", () => {
    expect(same("(x + 1)²", "x^2 + 2x + 1")).toBe(true);
    expect(same("2x(x + 3)", "6x + 2x²")).toBe(true);
    expect(same("(x + 1)²", "x² + 1")).toBe(false);
    expect(polynomialIn(parseExpression("(a + b + c + d)^20"))).toBeNull();
  });

  it("agrees with independent arithmetic, before and after being written out again", () => {
    const agrees = fc.property(sum, ({ text, top, bottom }) => {
      const expression = parseExpression(text);
      for (const result of [exactValue(expression), exactValue(parseExpression(written(expression)))]) {
        if (bottom === 0n) expect(result).toBeNull();
        else expect(result.s * result.n * bottom).toBe(top * result.d);
      }
    });
    fc.assert(agrees, { seed: 1, numRuns: 2000 });
  });
});
