import fc from "fast-check";
import { expect, it } from "vitest";
import { findFalseSum } from "./false-sums.ts";

it.each([
  ["Remember, 6 × 7 = 43. Now try yours.", "6 × 7 = 43"],
  ["Six times seven is forty-three.", "six times seven is forty-three"],
  ["First: $\\frac{1}{2} + \\frac{1}{3} = \\frac{2}{5}$", "1/2 + 1/3 = 2/5"],
  ["10% of 80 is 9.", "10% of 80 is 9"],
  ["We know 20 × 7 = 140 and 3 × 7 = 24, so what is the total?", "3 × 7 = 24"],
  ["6 × 7 = 43, what is your next step?", "6 × 7 = 43"],
  ["6 × 7 is 43 — what comes next?", "6 × 7 is 43"],
  ["If 6 × 7 = 43, what is 6 × 8?", "6 × 7 = 43"],
  ["Did you know that 6 × 7 = 43?", "6 × 7 = 43"],
  ["(2 + 3) × 4 = 14", "(2 + 3) × 4 = 14"],
])("finds the false sum in %j", (text, sum) => {
  expect(findFalseSum(text)).toBe(sum);
});

it.each([
  "Is 6 × 7 = 43?",
  "6 × 7 = 43. Are you sure?",
  "6 × 7 = 43. Can you spot the mistake?",
  "Is 6 × 7 = 43 so far?",
  "17 ÷ 5 is 3, and what is left over?",
  "You wrote 6 × 7 = 43.",
  "6 × 7 = 43 is not right.",
  "2x + 3 = 11",
  "x + 2 + 3 = 11",
  "? + 2 + 3 = 11",
  "37 ÷ 5 = 7 remainder 2",
  "37 ÷ 5 = 7r2",
  "10 ÷ 3 = 3.33",
  "19 × 21 is about 400",
  "1 m + 20 cm = 120 cm",
  "80 + 10% = 88",
  "3 × 4 = 12 + 2 = 14",
  "7 × 60 is 42 tens",
  "5 × 8 is 8 more than 4 × 8",
  "Half of 6 + 2 is 4",
  "1/2 = 50%",
  "2:30 + 45 = 3:15",
])("leaves %j alone", (text) => {
  expect(findFalseSum(text)).toBeNull();
});

it("lets a tutor repeat the child's own slip, but not agree with it", () => {
  expect(findFalseSum("Look again at 6 × 7 = 43.", ["6x7=43"])).toBeNull();
  expect(findFalseSum("Yes, 6 × 7 = 43.", ["6x7=43"])).toBe("6 × 7 = 43");
});

it("agrees with plain arithmetic", () => {
  const number = fc.integer({ min: 2, max: 999 });
  fc.assert(
    fc.property(number, number, fc.constantFrom("+", "-", "×"), (a, b, sign) => {
      const result = { "+": a + b, "-": a - b, "×": a * b }[sign];
      expect(findFalseSum(`So ${a} ${sign} ${b} = ${result}.`)).toBeNull();
      expect(findFalseSum(`So ${a} ${sign} ${b} = ${result + 1}.`)).not.toBeNull();
    }),
    { seed: 5, numRuns: 200 },
  );
});
