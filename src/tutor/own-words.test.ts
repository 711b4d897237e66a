import { expect, test } from "vitest";
import { sitting } from "../../test/support/sitting.ts";
import { mark } from "../subjects/mark.ts";
import { solve } from "../subjects/solve.ts";

function lastReply(lines) {
  const child = sitting({ age: 12 });
  return lines.map((line) => child.say(line).text).at(-1);
}

test.each([
  ["simplify 5:20", "1 : 4"],
  ["is 0.5 bigger than 0.45", "0.5 is bigger"],
  ["which is smaller 0.5 or 0.45", "0.5 is bigger"],
  ["which is bigger 0.5 or 0.45", "0.5 is bigger than 0.45"],
  ["Write a fraction equivalent to 2/3 with denominator 12", "8/12"],
  ["Which quadrant is (-3, 4) in?", "the second quadrant"],
  ["area of a circle with radius 5 cm", "A = πr²\nA = π x 5²\nA = 78.54 cm²"],
  ["circumference of a circle radius 5 m", "C = π x 10 = 31.42"],
])("%s is finished by %j", (...lines) => expect(lastReply(lines)).toMatch(/Well done/));

test.each([
  ["nth term of 5, 8, 11, 14", "goes up in 3s"],
  ["nth term of 20, 17, 14, 11", "it goes down by 3"],
  ["simplify 4:16", "4"],
  ["lcm of 4 and 6", "4 8"],
  ["volume of a hemisphere radius 3 cm", "V = 4/3 x π x 3^3 = 113.1"],
  ["area of a semicircle with radius 4 cm", "A = π x 4^2 = 50.27"],
])("the first step of %s is answered by %j", (...lines) => expect(lastReply(lines)).toMatch(/^Good/));

test.each([
  ["which is bigger 0.5 or 0.45", "0.45 is bigger"],
  ["nth term of 20, 17, 14, 11", "goes up in 3s"],
  ["A length is 8.35 cm to 2 decimal places. What is the lower bound?", "8.35"],
  ["circumference of a circle radius 5 m", "C = π x 5 = 15.7"],
  ["circumference of a circle with diameter 10 cm", "C = 2 x π x 10 = 62.8"],
  ["3:2=24:x\nFind the value of x", "32=24x\nx=4/3"],
  ["What is 78% of $750?", "(78/750)=(x/100)\n$10.4"],
])("%j wins no praise for %j", (...lines) => expect(lastReply(lines)).not.toMatch(/Well done|works/));

test("a quartile found another school's way is not called wrong", () => {
  const attempt = solve("Find the interquartile range of 3, 5, 8, 9, 12, 15, 20");
  const verdicts = ["10", "7", "17"].map((childAnswer) => mark({ ...attempt, childAnswer }).verdict);
  expect(verdicts).toEqual(["right", "unsure", "wrong"]);
});

test("a formula's lesson starts by building the formula", () => {
  expect(lastReply(["A cyclist rides 45 km in 2.5 hours. Find her speed"])).toMatch(/speed, do we multiply or divide/);
});
