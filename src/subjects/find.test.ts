import { describe, expect, it } from "vitest";
import { findProblems } from "./find.ts";
import { pickedNumber, splitWorksheet } from "./maths/worksheet.ts";

describe("finding problems in chat", () => {
  it.each([
    ["ugh ok so i meant 23 x 7 can u help", ["23 × 7"]],
    ["just out of interest, in general, what's 23 times 7", ["23 × 7"]],
    ["what is 23 x 6\nwait\nno\ni meant 23 x 7", ["23 × 6", "23 × 7"]],
    ["help - 23 x 7 - thanks", ["23 × 7"]],
    ["this one 230 x 7", ["230 × 7"]],
    ["number 4 250 + 65", ["250 + 65"]],
    ["i need help with 52-17", ["52 − 17"]],
    ["5+3 6+4 and 7x8😅", ["5 + 3", "6 + 4", "7 × 8"]],
    ["1) 23 x 7 2) 3(x + 2) = 9", ["23 × 7", "Solve 3(x + 2) = 9"]],
    ["Simplify:\na) 6/8\nb) 9/12", ["Simplify 6/8", "Simplify 9/12"]],
    ["- 5+3\n- 6+4", ["5 + 3", "6 + 4"]],
  ])("opens what is in %j", (text, problems) => {
    expect(findProblems(text).map(({ problem }) => problem)).toEqual(problems);
  });

  it.each([
    ["23x7=151", "151"],
    ["Tom has 12 sweets. He eats 5. How many are left? i got 7", "7"],
    ["is 23 x 7 161?", "161"],
    ["23 x 7 = 140 + 21 = 161", "161"],
    ["i got 161 for 23x7", "161"],
    ["2x+3=11 so 2x=8 so x=4", "x = 4"],
    ["is 2x+3=11 x=4?", "x = 4"],
    ["its 3x+5=26 i think x is 7", "x = 7"],
    ["whats 37 ÷ 5? i got 7 r 2", "7 r 2"],
    ["23 x 7? im 9", null],
    ["it's 23 x 7 (i think)", null],
  ])("tells the child's own result from the problem in %j", (text, claimed) => {
    expect(findProblems(text).map((found) => found.claimed)).toEqual([claimed]);
  });

  it.each([
    ["20 x 7 is 140 and 3 x 7 is 21 so its 161", ["140", "21"]],
    ["20 x 7 is 140 and 3 x 7 is 24 so its 164", ["140", "24"]],
    ["20x7=140\n3x7=21\n161", ["140", "21"]],
    ["20x7=140 3x7=21 140+21=161", ["140", "21", "161"]],
    ["20 x 7 is 140 plus 21 is 161", ["140", "161"]],
    ["23 x 7 is 140 + 21 so its 161", ["161"]],
    ["23 x 7 is 151 no wait 161", ["161"]],
    ["i did 20 x 7 and 3 x 7 and got 161", []],
    ["i did 20 x 7 and 3 x 7 and got 151", [null, null]],
  ])("gives each sum in the working %j its own result", (text, claims) => {
    expect(findProblems(text).map(({ claimed }) => claimed)).toEqual(claims);
  });

  it.each([
    "Estimate 149 x 21 by rounding to the nearest 10",
    "3/4",
    "x = 4",
    "is it 161?",
    "-8",
    "due 12/03/2025 at 3:30",
    "read pages 10-12",
    "we won 3-2",
    "i got 8/10 in my test",
    "it takes 3-4 days",
    "6 hours a day",
    "call 07700 900123 or 555-1234",
    "sin 30 + 1",
  ])("sees no problem in %j", (text) => expect(findProblems(text)).toEqual([]));

  it("still finds a problem after a flood of numbers", () => {
    expect(findProblems(`${"1 and ".repeat(1200)}then 23 x 7`).map(({ answer }) => answer)).toEqual(["161"]);
  });
});

describe("worksheets", () => {
  it("numbers items and their parts, keeping a story whole", () => {
    expect(
      splitWorksheet("Homework\r\n1. 5 + 2\r\n2. Simplify a) 6/8 b) 9/12\r\n3. Tom has 4. He eats 2.\r\nHow many?"),
    ).toEqual([
      { number: "1", text: "5 + 2" },
      { number: "2a", text: "Simplify 6/8" },
      { number: "2b", text: "Simplify 9/12" },
      { number: "3", text: "Tom has 4. He eats 2. How many?" },
    ]);
  });

  it.each(["1. 5 + 2", "what is 3(x + 1) + 2(x + 2)", "Which is prime? A) 21 B) 29", "I had 1. Now I have 5."])(
    "does not take %j for a list",
    (text) => expect(splitWorksheet(text)).toEqual([]),
  );

  it.each([
    ["number 4", "4"],
    ["Q4", "4"],
    ["can we do question 3b", "3b"],
    ["#4", "4"],
    ["la pregunta cuatro", "4"],
    ["exercice 12", "12"],
    ["Aufgabe 2 bitte", "2"],
    ["part b", "b"],
    ["no 4", null],
    ["the number 4 x 3", null],
  ])("reads the pick in %j", (text, number) => expect(pickedNumber(text)).toBe(number));
});

it("makes a problem of each thing that is asked of the same givens", () => {
  const answersIn = (text) => findProblems(text).map(({ answer }) => answer);
  expect(answersIn("range and mode of 3 7 7 2 10 5")).toEqual(["8", "7"]);
  expect(answersIn("Find the HCF and LCM of 12 and 18.")).toEqual(["6", "36"]);
  expect(answersIn("Write 3/8 as a decimal and as a percentage.")).toEqual(["0.375", "37.5%"]);
  expect(answersIn("Find the difference between the mean and the median of 1, 2, 9")).toEqual([]);
});

it.each([
  "A triangle has 2 sides of 5 cm and an angle of 40° between them. Find the area",
  "A car travels 90 km in 2/3 of an hour. Find its speed",
  "how many days from 20 feb to 3 march",
])("finds nothing rather than another question in %j", (text) => {
  expect(findProblems(text)).toEqual([]);
});
