import { describe, expect, it } from "vitest";
import { findProblems } from "./find.ts";
import { doubtfulNumber } from "./locale.ts";
import { mark } from "./mark.ts";
import { problemIn, solve } from "./solve.ts";

const verdictOn = (text, childAnswer, locale?) => mark({ ...solve(text, locale), childAnswer }, locale).verdict;

describe("marking", () => {
  it.each([
    ["12 - 5", "±7", "wrong"],
    ["12 - 5", ">7", "wrong"],
    ["12 - 5", "more than 7", "no_answer"],
    ["12 - 5", "7 million", "wrong"],
    ["12 - 5", "12 - 5 -> 7", "right"],
    ["1000 x 7000", "7 million", "right"],
    ["factorise 6x + 9", "3 x (2x + 3)", "right"],
    ["round 3.996 to 2 decimal places", "4", "wrong_form"],
    ["round 3.996 to 2 decimal places", "its 4.00", "right"],
    ["round 2.675 to 2 decimal places", "2.680", "wrong_form"],
    ["round 2.675 to 2 decimal places", "2,68", "right"],
    ["Which is bigger: 0.7 or 0.65?", "0.7 is bigger than 0.65", "right"],
    ["Which is longer: 2 m or 150 cm?", "2m", "right"],
    ["Compare 0.7 and 0.65", ">", "right"],
    ["Compare 0.7 and 0.65", "0.65 < 0.7", "right"],
    ["Compare 0.7 and 0.65", "0.7 is bigger", "right"],
    ["Compare 0.7 and 0.65", "less than", "wrong"],
    ["Compare 1/2 and 0.5", "=", "right"],
    ["Is 51 a prime number?", "its not prime", "right"],
    ["Is 51 a prime number?", "no because 3 x 17 is 51", "right"],
    ["Is 51 a prime number?", "yes", "wrong"],
    ["Is 53 a prime number?", "it is prime", "right"],
    ["Is 53 a prime number?", "yes it is", "right"],
    ["Is 53 a prime number?", "whats a prime", "no_answer"],
    ["is 37 odd or even", "its odd", "right"],
    ["is 37 odd or even", "what does even mean", "no_answer"],
    ["prime factors of 60", "2, 3 and 5", "right"],
    ["prime factors of 60", "2x2x3x5", "right"],
    ["factors of 12", "1x12 2x6 3x4", "right"],
    ["factors of 12", "12,6,4,3,2,1", "right"],
    ["What is the value of the 7 in 4732?", "7 hundreds", "right"],
    ["What is the value of the 7 in 4732?", "seven hundred", "right"],
    ["What is the value of the 7 in 4732?", "7", "wrong"],
    ["Partition 347", "300, 40 and 7", "right"],
    ["Partition 347", "3 hundreds 4 tens 7 ones", "right"],
    ["Partition 347", "3 + 4 + 7", "wrong"],
    ["Write 406 in words", "four hundred six", "right"],
    ["Write 406 in words", "406", "wrong_form"],
    ["Write four hundred and six in digits", "4006", "wrong"],
    ["Write 49 in Roman numerals", "i think its xlix", "right"],
    ["Write 49 in Roman numerals", "IL", "wrong"],
    ["What time is 45 minutes after 3:20 pm?", "5 past 4", "right"],
    ["What time is 45 minutes after 3:20 pm?", "16:05", "right"],
    ["What time is 45 minutes after 3:20 pm?", "4.05", "right"],
    ["What time is 45 minutes after 3:20 pm?", "3:65", "wrong"],
    ["Write 3:45 pm in 24 hour time", "1545", "right"],
    ["Write 3:45 pm in 24 hour time", "3:45", "wrong"],
    ["Write 18:05 in 12 hour time", "6:05", "wrong_form"],
    ["How long is it from 9:45 to 11:20?", "1 hour 35 mins", "right"],
    ["Write 150 minutes in hours and minutes", "2 hours and 30 minutes", "right"],
    ["What is the rule for 4, 7, 10, 13?", "goes up by 3", "right"],
    ["What is the rule for 4, 7, 10, 13?", "+3", "right"],
    ["What is the rule for 4, 7, 10, 13?", "3n + 1", "unsure"],
    ["What is the rule for 3, 6, 12, 24?", "double it", "right"],
    ["Write 2/3 as a decimal", "0.6 recurring", "right"],
    ["Write 2/3 as a decimal", "0.67", "unsure"],
    ["Write 2/3 as a decimal", "2.3", "wrong"],
    ["Write 0.4545... as a fraction", "45/99", "right"],
    ["Write 45000 in standard form", "4.5x10^4", "right"],
    ["Write 45000 in standard form", "45 x 10^3", "wrong_form"],
    ["Write 13 in binary", "0000 1101", "right"],
    ["Write 13 in binary", "1011", "wrong"],
    ["What do you call a shape with 8 sides?", "an octogon", "right"],
    ["A pen costs 45p. How much do 6 pens cost?", "£2.70", "right"],
    ["Tom has 12 sweets. He eats 5. How many are left?", "he has 7 sweets left", "right"],
    ["A ribbon is 90 cm long. Jo cuts off 35 cm. How much is left?", "55cm", "right"],
  ])("of %j takes %j as %s", (text, reply, verdict) => expect(verdictOn(text, reply)).toBe(verdict));
});

describe("a family's numbers", () => {
  const GERMANY = { language: "de", country: "DE" };

  it.each([
    ["Was ist 1.250 + 3.500?", GERMANY, "4750"],
    ["Was ist 2.400 - 600?", GERMANY, "1800"],
    ["Was ist 1,250 + 3,500?", GERMANY, "4.75"],
    ["1.250,50 + 1", GERMANY, "1251.5"],
    ["1.250 + 3.500", { language: "es", country: "ES" }, "4750"],
    ["¿Cuánto es 1,250 + 3,500?", { language: "es", country: "MX" }, "4750"],
    ["1 250 + 0,125", { language: "fr", country: "FR" }, "1250.125"],
    ["1.250 + 3.500", { language: "en", country: "DE" }, "4.75"],
  ])("are read their way in %j", (text, locale, answer) => {
    expect(findProblems(text, locale).map((found) => found.answer)).toEqual([answer]);
  });

  it.each([
    ["1.250 + 3.5", GERMANY],
    ["1.250 + 3", { language: "fr" }],
  ])("are asked about when %j could mean two things", (text, locale) => {
    expect(findProblems(text, locale)).toEqual([]);
    expect(doubtfulNumber(text, locale)).toEqual({ written: "1.250", asWhole: "1250", asDecimal: "1,250" });
  });

  it.each([
    ["4.750", "right"],
    ["4750", "right"],
    ["4,750", "unsure"],
    ["4.570", "wrong"],
  ])("are marked their way: %j for 4750 is %s", (reply, verdict) => {
    expect(verdictOn("1.250 + 3.500", reply, GERMANY)).toBe(verdict);
  });

  it("are written their way", () => expect(problemIn("2.125 + 1.5", "de", "DE")).toBe("2,125 + 1,5"));
});

it.each([
  ["5 newtons", "5 N", "right"],
  ["5", "5 N", "right"],
  ["0.3 kJ", "300 J", "right"],
  ["6 newtons", "5 N", "wrong"],
])("marks %j against a model's key of %j as %s", (childAnswer, answer, verdict) => {
  expect(mark({ problem: "How big is it?", answer, childAnswer }).verdict).toBe(verdict);
});

it.each([
  ["write 0.64 as a fraction in lowest terms", "32/50", "16/25"],
  ["write 18/8 as a mixed number in its simplest form", "2 2/8", "2 1/4"],
  ["what fraction of 60 is 15? give your answer in its simplest form", "15/60", "1/4"],
  ["a bag has 4 red and 6 blue balls. what is the probability of red? simplify your answer", "4/10", "2/5"],
  ["a) 0.4\nb) 0.35\nwrite as fractions in simplest form", "4/10", "2/5"],
  ["a) 5^6 ÷ 5^2\nb) (3^2)^4\nwrite as a single power", "625", "5^4"],
])("keeps the form that %j asks for", (text, unfinished, finished) => {
  const [{ problem, answer }] = findProblems(text);
  const verdicts = [unfinished, finished].map((childAnswer) => mark({ problem, answer, childAnswer }).verdict);
  expect(verdicts).toEqual(["wrong_form", "right"]);
});
