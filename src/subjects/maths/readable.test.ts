import fc from "fast-check";
import { expect, it } from "vitest";
import { readableMaths } from "./readable.ts";

it.each([
  ["$\\frac{3}{4} \\times 8$", "3/4 × 8"],
  ["\\(x^{2} + 2x\\)", "x² + 2x"],
  ["$$\\frac{x+1}{2y}$$", "(x+1)/(2y)"],
  ["$2\\frac{1}{2}$", "2 1/2"],
  ["\\[ \\sqrt{\\frac{a}{b}} \\le 90^\\circ \\]", "√(a/b) ≤ 90°"],
  ["$5 \\text{ cm}^2$ and $2^{n+1}$", "5 cm² and 2^(n+1)"],
  ["It costs $\\$5$, or 20\\% more", "It costs $5, or 20% more"],
  ["## Hint\n**Split** it into *two* `parts`", "Hint\nSplit it into two parts"],
  ["```text\n12 + 3\n```", "12 + 3"],
  ["* first\n* second", "• first\n• second"],
])("writes %j plainly", (written, plain) => {
  expect(readableMaths(written)).toBe(plain);
});

it.each([
  "2*3*4",
  "5 * 6 * 7",
  "2**3 and 4**2",
  "a*b*c",
  "4 + _ = 9",
  "__ + __ = 9",
  "a_1 < 5",
  "$5 and $3",
  "$5+$3",
  "5$ or 3$",
  "#4 is next",
])("leaves %j alone", (text) => {
  expect(readableMaths(text)).toBe(text);
});

it("changes nothing the second time", () => {
  const piece = fc.constantFrom(
    ..."$ $$ \\$ * ** _ ` # { } ^ \\frac \\sqrt \\times \\( \\) \\\\ 2 x".split(" "),
    " ",
    "\n",
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 14 }), (pieces) => {
      const once = readableMaths(pieces.join(""));
      expect(readableMaths(once)).toBe(once);
    }),
    { seed: 5, numRuns: 1500 },
  );
});
