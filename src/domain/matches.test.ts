import fc from "fast-check";
import { expect, test } from "vitest";
import { matchesIn } from "./matches.ts";

const PATTERNS = [/\d+/g, /(?<letter>\p{L})\p{M}*/gu, /a*/g, /a*/gu, /(?<=1)|$/gu];
const texts = fc.array(fc.constantFrom("a", "1", " ", "é", "🙂", "\ud83d")).map((pieces) => pieces.join(""));

test("finds just what matchAll finds, in any text and however often a pattern is used", () => {
  const agrees = (text, pattern) => {
    expect(matchesIn(text, pattern)).toEqual([...text.matchAll(pattern)]);
  };
  fc.assert(fc.property(texts, fc.constantFrom(...PATTERNS), agrees), { seed: 1, numRuns: 500 });
});

test("refuses a pattern that would match in one place for ever", () => {
  expect(() => matchesIn("a", /a/)).toThrow("g flag");
});
