import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { LANGUAGES } from "../domain/language.ts";
import { problemIn, solve } from "./solve.ts";

const PROBLEMS = [
  ["what's twenty-three times seven?", "161"],
  ["¿Cuánto es 3/4 de 20?", "15"],
  ["Combien font sept fois huit ?", "56"],
  ["Was ist 24:6", "4"],
  ["Work out: 45 − 17 = ____", "28"],
  ["subtract 7 from 20", "13"],
  ["2 1/2 - 1 1/4", "1 1/4"],
  [String.raw`$\frac{1}{2}+\frac{1}{3}$`, "5/6"],
  ["0.3 x 0.2", "0.06"],
  ["-3 - -4", "1"],
  ["√144", "12"],
  ["5 + ? = 12", "7"],
  ["24 ÷ [] = 6", "4"],
  ["37 divided by 5 with a remainder", "7 remainder 2"],
  ["What is the remainder when 17 is divided by 5?", "2"],
  ["Simplify 12/16 fully.", "3/4"],
  ["Write 11/4 as a mixed number", "2 3/4"],
  ["Write 2 1/3 as an improper fraction", "7/3"],
  ["convert 40% to a decimal", "0.4"],
  ["0.75 as a fraction", "3/4"],
  ["write 0.64 as a fraction in lowest terms", "16/25"],
  ["Write 0.000 52 in standard form", "5.2 × 10⁻⁴"],
  ["What year is written as MCMLXXXIV?", "1984"],
  ["a:b is 2:3 and b:c is 4:5 whats a:c in simplest form", "8:15"],
  ["how much cheaper is 45p than 49p", "4p"],
  ["how many days between march 3rd and june 9", "98 days"],
  ["f(x)=3x-5 find x when f(x)=7", "x = 4"],
  ["f(x)=3x-5 quel est l'antécédent de 7", "x = 4"],
  ["Write 3/8 as a percentage", "37.5%"],
  ["Write 0.0034 in standard form", "3.4 × 10⁻³"],
  ["Round 2.999 to 2 dp", "3.00"],
  ["round 345 to the nearest ten", "350"],
  ["Round 0.0456 to 2 significant figures", "0.046"],
  ["HCF of 12 and 18", "6"],
  ["lcm of 4, 6 and 10", "60"],
  ["Write 60 as a product of prime factors", "2² × 3 × 5"],
  ["list the factors of 10", "1, 2, 5, 10"],
  ["mean of 3,4,8", "5"],
  ["median of 9, 2, 5, 4", "4.5"],
  ["mode of 1 2 2 3", "2"],
  ["Which is smaller: 2/3 or 3/5?", "3/5"],
  ["Put these in ascending order: 0.5, 0.45, 0.7", "0.45, 0.5, 0.7"],
  ["What comes next: 3, 7, 11, 15, ...", "19"],
  ["Simplify 12:18", "2:3"],
  ["Share £40 in the ratio 3:5", "£15 and £25"],
  ["20% off £45", "£36"],
  ["What is 12 out of 48 as a percentage?", "25%"],
  ["£4 + 5p", "£4.05"],
  ["3 m - 45 cm", "255 cm"],
  ["How many minutes are in 3 hours?", "180 minutes"],
  ["How long is it from 11:45 am to 1:10 pm?", "85 minutes"],
  ["A rectangle is 5 cm long and 3 cm wide. What is its perimeter?", "16 cm"],
  ["area of a triangle with base 6 cm and height 5 cm", "15 cm²"],
  ["volume of a cuboid 2cm x 3cm x 4cm", "24 cm³"],
  ["solve for x: 3(x-2) = 2x+5", "x = 11"],
  ["If 3x = 12, what is x?", "x = 4"],
  ["-2x < 6", "x > -3"],
  ["x² − 5x + 6 = 0", "x = 2 or x = 3"],
  ["2x + y = 7\nx - y = 2", "x = 3, y = 1"],
  ["Make x the subject of y = 2x + 6", "x = (y - 6)/2"],
  ["Find 3a + 2b when a = 4 and b = -1", "10"],
  ["Simplify 3a + 2b + a", "4a + 2b"],
  ["expand (x+3)(x-2)", "x² + x - 6"],
  ["Factorise 6x² + 9x", "3x(2x + 3)"],
  ["factorise 2x^2+7x+3", "(2x + 1)(x + 3)"],
  ["Simplify √50", "5√2"],
];

describe("solving", () => {
  it.each(PROBLEMS)("solves %j, and again from its statement in every language", (text, answer) => {
    const solved = solve(text);
    expect(solved?.answer).toBe(answer);
    for (const language of LANGUAGES) expect(solve(problemIn(solved.problem, language))).toEqual(solved);
  });

  it.each([
    "3/4",
    "x = 4",
    "2x + 6",
    "9^9^9^9",
    "80 + 10%",
    "£10 ÷ 3",
    "3 kg + 2 m",
    "12/03/2025",
    "10:30 - 9:15",
    "Was ist 1.500 + 2.500",
    "Estimate 149 × 21 by rounding to the nearest 10",
    "Tom has 3 + 4 apples and eats 2. How many are left?",
  ])("says nothing about %j", (text) => expect(solve(text)).toBeNull());

  it("gives one statement however a problem is asked", () => {
    const statements = ["what's 23x7", "23 times 7?", "Q4. 23*7 =", "23 mal 7"].map((text) => solve(text).problem);
    expect(new Set(statements)).toEqual(new Set(["23 × 7"]));
  });

  it("finds the numbers that equations were built from", () => {
    const small = fc.integer({ min: -12, max: 12 });
    const signed = (number) => (number < 0 ? `- ${-number}` : `+ ${number}`);
    const recovers = fc.property(small, small, small, small, small, (x, y, a, b, c) => {
      fc.pre(a !== c && a !== 0 && b !== 0 && a + b !== 0 && x < y);
      expect(solve(`${a}(x ${signed(b)}) = ${c}x ${signed(a * (x + b) - c * x)}`).answer).toBe(`x = ${x}`);
      expect(solve(`x² ${signed(-x - y)}x ${signed(x * y)} = 0`).answer).toBe(`x = ${x} or x = ${y}`);
      expect(solve(`${a}x ${signed(b)}y = ${a * x + b * y} and x - y = ${x - y}`).answer).toBe(`x = ${x}, y = ${y}`);
    });
    fc.assert(recovers, { seed: 2, numRuns: 300 });
  });
});
