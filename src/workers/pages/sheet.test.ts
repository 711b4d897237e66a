import fc from "fast-check";
import { expect, test } from "vitest";
import { layOut } from "./sheet.ts";

const SIZE = 10;

/** A page from a drawing of it, in which a character is half a font size wide and a row is `step` high. */
function drawn(rows, step = 14) {
  const found = (pattern) =>
    rows.flatMap((row, index) =>
      [...row.matchAll(pattern)].map((word) => ({
        text: word[0],
        left: 5 * word.index,
        right: 5 * (word.index + word[0].length),
        y: 200 + step * index,
      })),
    );
  const marks = found(/[^ ─]+(?: [^ ─]+)*/g).map(({ y, ...mark }) => ({
    ...mark,
    baseline: y,
    size: SIZE,
    sure: true,
  }));
  const rules = found(/─+/g).map(({ left, right, y }) => ({ left, right, y: y - 3 }));
  const { prose, items } = layOut({ marks, rules, height: 800 });
  return [prose, ...items.map(({ number, text, sure }) => `${number}) ${text}${sure ? "" : " (unsure)"}`)].filter(
    Boolean,
  );
}

test.each([
  [
    "numbers that count across",
    ["1. 2 + 3      2. 4 + 5", "3. 6 + 7      4. 8 + 9"],
    ["1) 2 + 3", "2) 4 + 5", "3) 6 + 7", "4) 8 + 9"],
  ],
  ["bare numbers", ["1    Halve 18", "2    Double 7"], ["1) Halve 18", "2) Double 7"]],
  ["a blank sheet", ["Name: ______", "1) 4 × 5 = ____", "2) 9 − 2 =      [1 mark]"], ["1) 4 × 5", "2) 9 − 2"]],
  ["answers and gaps", ["1) 4 × 5 =     21", "2) 9 − ___ = 7"], ["1) 4 × 5 = 21", "2) 9 − __ = 7"]],
  ["column sums", ["1)    345     2)    812", "    + 127         −  64"], ["1) 345 + 127", "2) 812 − 64"]],
  [
    "a figure's labels",
    ["1) Find the area.", "       5 cm", "2) 3 + 4"],
    ["1) Find the area. 5 cm (unsure)", "2) 3 + 4"],
  ],
  [
    "round a missing number",
    ["1) 2 + 3", "2) 4 + 5", "4) 6 + 7"],
    ["1) 2 + 3", "2) 4 + 5 (unsure)", "4) 6 + 7 (unsure)"],
  ],
  [
    "an instruction over its questions",
    ["Simplify these fractions.", "", "1) 6/8     2) 9/12"],
    ["Simplify these fractions.", "1) Simplify 6/8", "2) Simplify 9/12"],
  ],
  [
    "an instruction over its parts",
    ["1) Round each number to the nearest 10.", "   a) 347     b) 85", "2) Work out", "   a) 1 + 2     b) 3 + 4"],
    ["1a) Round 347 to the nearest 10", "1b) Round 85 to the nearest 10", "2) Work out", "2a) 1 + 2", "2b) 3 + 4"],
  ],
  [
    "a sentence that wraps before a number",
    ["The number of bees in the small hive was", "50. That is not very many bees at all."],
    ["The number of bees in the small hive was 50. That is not very many bees at all."],
  ],
])("reads %s", (_, rows, read) => {
  expect(drawn(rows)).toEqual(read);
});

test("a bar makes a fraction, and a table's border does not", () => {
  expect(drawn(["    x + 1", "1)  ─────  = 4", "      3"], 6)).toEqual(["1) (x + 1)/3 = 4"]);
  expect(drawn(["1) Read the table.", "", "   4     8", "  ─────────", "   5     9"], 6).join()).not.toContain("/");
});

test("no page makes it fail, or makes up a digit", () => {
  const place = fc.integer({ min: 0, max: 120 });
  const text = fc.constantFrom(
    "1)",
    "2)",
    "3.",
    "a)",
    "b)",
    "7",
    "45",
    "√",
    "(",
    ")",
    "+",
    "=",
    "x",
    "__",
    "two words",
    "Name:",
  );
  const mark = fc
    .record({ text, left: place, baseline: place, size: fc.constantFrom(7, 10, 10, 14), sure: fc.boolean() })
    .map((one) => ({ ...one, right: one.left + 5 * one.text.length }));
  const rule = fc.tuple(place, place, place).map(([left, width, y]) => ({ left, right: left + width / 3, y }));
  const property = fc.property(
    fc.array(mark, { maxLength: 40, size: "max" }),
    fc.array(rule, { maxLength: 8 }),
    (marks, rules) => {
      const { prose, items } = layOut({ marks, rules, height: 130 });
      const read = [prose, ...items.map((item) => item.text)].join(" ").normalize("NFKC");
      const sevens = (all) => all.split("7").length;
      expect(sevens(read)).toBeLessThanOrEqual(sevens(marks.map((one) => one.text).join()));
      expect(read).not.toMatch(/undefined|NaN|[689]/);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 500 });
});
