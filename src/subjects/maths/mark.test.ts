import fc from "fast-check";
import { toCardinal as german } from "n2words/de-DE";
import { toCardinal as english } from "n2words/en-GB";
import { toCardinal as spanish } from "n2words/es-ES";
import { toCardinal as french } from "n2words/fr-FR";
import { describe, expect, it } from "vitest";
import { correctness, mark, sameValue } from "./mark.ts";

/** Each problem with its answer, then messages by the verdict they must get. */
const CASES: [string, string, Record<string, string[]>][] = [
  [
    "What is 23 × 7?",
    "161",
    {
      right: [
        "161",
        "is it 161?",
        "161!!! 🎉",
        "23x7=161",
        "23 * 7 = 161",
        "161 = 23 x 7",
        "20x7=140 3x7=21 140+21=161",
        "140 + 21 so 161",
        "161 because 140+21",
        "161 bc 20x7 is 140 and 3x7 is 21",
        "for number 4 i got 161",
        "4) 161",
        "q4: 161",
        "151 no wait 161",
        "151 *161",
        "151 161*",
        "151... i mean 161",
        "151. oh hang on, 161",
        "i had 151 but now i think 161",
        "161 not 151",
        "not 151, 161",
        "one hundred and sixty-one",
        "a hundred sixty one",
        "ciento sesenta y uno",
        "cent soixante et un",
        "hunderteinundsechzig",
        "１６１",
        "١٦١",
        "1️⃣6️⃣1️⃣",
        "161.0",
        "+161",
        "161.",
        "=161",
        "ans:161",
        "its161",
        "my mum says 161",
        "i dont know, 161?",
        "161 i think but im not sure",
        "easy peasy 161",
        "ok so after 3 tries i got 161",
        "im 100% sure its 161",
        "161, is that right?",
        "161 whats next",
        "this one is 161",
        "the answer is one hundred sixty one",
        "it took me 5 minutes but its 161",
        "161 lol",
        "161 x",
        "161 <3",
        "no its 161",
        "23 times 7 is 161",
        "can you check if 161 is right",
        "umm i think its 161 but not sure",
        "161 im so stupid",
        "is 161 right",
        "omg 161 how did i not see that",
        "161 thats my 3rd try",
        "sorry im rubbish at maths 161 probably wrong",
        "is the answer not 161",
        "i got 161 but my friend got 151",
        "20 x 7 is 140 and 3 x 7 is 21 so its 161",
      ],
      unsure: ["161 actually that was easy 2 do"],
      wrong: [
        "151",
        "is it 1610",
        "16.1",
        "-161",
        "161 no wait 151",
        "161 actually 171",
        "i put 161 but im changing it to 171",
        "23x7=151",
        "20 x 7 = 140",
        "151 not 161",
        "is 151 right",
        "omg 151 how did i not see that",
        "i got 151 but my friend got 161",
        "161%",
        "5²",
      ],
      wrong_form: ["is it 140+21"],
      guess_list: [
        "160 or 161",
        "160, 161, 162",
        "160 161 162 163",
        "is it 160? 161? 162?",
        "between 160 and 162",
        "its 160-165",
        "maybe 161 maybe 171",
        "is it more than 160",
        "either 151 or 161",
        "160/161/162",
        "its not 161",
      ],
      no_answer: [
        "23 x 7",
        "what is 23 × 7?",
        "7*23",
        "number 4",
        "I have 2 questions",
        "step 2?",
        "hint please",
        "idk",
        "do i times by 7?",
        "do i carry the 2?",
        "im 9",
        "my brother is 12",
        "this one is hard",
        "one more hint",
        "give me 5 minutes",
        "what do i do with the 3",
        "can we do question 5",
        "whats 12 + 9",
        "wait one sec",
        "ive been stuck for 10 minutes",
        "im in year 5",
        "i dont know my 7 times table",
        "Sam has 12 sweets and eats 5. How many are left?",
        "",
      ],
    },
  ],
  [
    "What is 1/2 + 1/4?",
    "3/4",
    {
      right: [
        ".75",
        "75 %",
        "three quarters",
        "three-fourths",
        "0,75",
        "6/8",
        "¾",
        "3 over 4",
        "3 out of 4",
        "3 quarters",
        "3/4ths",
        "point seven five",
        "nought point seven five",
        "tres cuartos",
        "trois quarts",
        "drei viertel",
        "3/4 or 0.75",
        "2/4 + 1/4 = 3/4",
        "6/8 = 3/4",
        "$\\frac{3}{4}$",
        "³⁄₄",
        "75 per cent",
        "3/4 of the pizza",
      ],
      wrong: ["2/6", "4/3", "3.4", "75", "a half"],
      no_answer: ["1/2 + 1/4"],
    },
  ],
  [
    "What is 3/4 + 3/4?",
    "3/2",
    {
      right: ["1 1/2", "1½", "one and a half", "1 and a half", "1 whole and 2/4", "1 & 1/2", "1-1/2", "1,5", "1. 5"],
      wrong: ["11/2"],
    },
  ],
  [
    "What is 1 − 2/3?",
    "1/3",
    { right: ["a third", "0.3 recurring", "0.333...", "33 1/3%"], unsure: ["0.33"], wrong: ["0.3"] },
  ],
  ["Simplify 12/16", "3/4", { right: ["3/4", "12/16 = 6/8 = 3/4"], wrong_form: ["6/8", "12/16", "0.75"] }],
  [
    "Write 3/4 as a percentage",
    "75%",
    { right: ["75", "75pc", "seventy five percent"], wrong_form: ["0.75", "3/4"], wrong: ["0.75%", "34%"] },
  ],
  ["Write 40% as a decimal", "0.4", { right: ["0.40"], wrong_form: ["2/5", "40%"], wrong: ["40"] }],
  ["Write 11/4 as a mixed number", "2 3/4", { right: ["2 3/4"], wrong_form: ["11/4", "2.75"] }],
  [
    "Write 45000 in standard form",
    "4.5 × 10^4",
    { right: ["4.5x10^4", "4.5 × 10⁴", "4.5e4"], wrong_form: ["45 x 10^3", "45000"] },
  ],
  [
    "Round 3.146 to 2 decimal places",
    "3.15",
    { right: ["3.15", "3.15 to 2 dp", "3.15 (2dp)"], wrong: ["3.14", "3.1"] },
  ],
  ["What is 20% of 90?", "18", { right: ["18", "10% is 9 so 18"], wrong: ["18%"] }],
  [
    "What is 500 × 500?",
    "250,000",
    {
      right: [
        "250000",
        "250 000",
        "250.000",
        "2,50,000",
        "250k",
        "250 thousand",
        "250'000",
        "two hundred and fifty thousand",
        "a quarter of a million",
      ],
      wrong: ["25,000", "250"],
    },
  ],
  [
    "What is 4 − 9?",
    "-5",
    {
      right: [
        "-5",
        "−5",
        "- 5",
        "minus five",
        "negative 5",
        "its -5",
        "5 below zero",
        "4-9=-5",
        "(-5)",
        "it's - 5",
        "-5c",
      ],
      wrong: ["5", "+5"],
    },
  ],
  ["What is 5 − 5?", "0", { right: ["0", "zero", "nothing", "none"], wrong: ["one"] }],
  [
    "What is 36 ÷ 6?",
    "6",
    { right: ["6", "36/6 = 6", "is it six", "6x6=36"], no_answer: ["36/6", "36 ÷ 6", "how many 6s in 36"] },
  ],
  ["What is 161 ÷ 7?", "23", { right: ["7 x 23 = 161", "23 times", "it goes in 23 times"] }],
  [
    "What is £1.20 × 2?",
    "£2.40",
    {
      right: [
        "2 pounds 40",
        "2.4",
        "240p",
        "£2.40p",
        "two pounds forty",
        "2 quid 40",
        "£2 and 40p",
        "2,40 €",
        "240 pence",
        "two forty",
      ],
      wrong: ["£2.04", "2.40p", "£240"],
    },
  ],
  [
    "What is 70 cm + 80 cm?",
    "150 cm",
    { right: ["150", "1.5m", "1 m 50", "1m 50cm", "1500mm", "one and a half metres"], wrong: ["150 m", "150kg"] },
  ],
  ["Convert 1.5 m to cm", "150 cm", { right: ["150cm"], wrong_form: ["1500 mm", "1.5m"] }],
  [
    "Find the area of a 3 cm by 4 cm rectangle",
    "12 cm²",
    {
      right: ["12cm2", "12 cm^2", "12 sq cm", "12 centimetres squared", "3x4=12", "1200 mm²"],
      wrong: ["12 cm", "12 cm³", "14"],
    },
  ],
  [
    "How long is it from 2:00 pm to 3:30 pm?",
    "90 minutes",
    {
      right: [
        "1h30",
        "1h 30m",
        "an hour and a half",
        "1.5 hours",
        "1 and a half hours",
        "1:30",
        "an hour and 30 mins",
        "90m",
      ],
      wrong: ["130 minutes"],
    },
  ],
  [
    "A film starts at 14:20 and lasts 70 minutes. When does it end?",
    "15:30",
    {
      right: ["15:30", "3.30pm", "half past three", "1530", "15h30", "at 3:30", "half 3"],
      wrong: ["3:30 am", "14:90"],
    },
  ],
  [
    "Work out 37 ÷ 5 with a remainder",
    "7 r 2",
    {
      right: ["7r2", "7 R2", "7 rem 2", "seven remainder two", "7 and 2 left over", "37/5 = 7 r 2"],
      wrong: ["7.2", "2 r 7", "2"],
      unsure: ["7"],
      wrong_form: ["7.4"],
    },
  ],
  ["17 ÷ 5", "3.4", { right: ["3 r 2", "3r2", "3 with 2 left over"], wrong: ["3 r 3"] }],
  ["Write 17 ÷ 5 as a decimal", "3.4", { wrong_form: ["3 r 2"] }],
  ["Estimate 49 x 21", "1029", { right: ["1000", "about 1000"], unsure: ["1050", "980"], wrong: ["100"] }],
  ["Roughly what is 14 x 14?", "196", { unsure: ["100", "200", "225"], wrong: ["28"] }],
  ["Simplify 12:18", "2:3", { right: ["2:3", "2 to 3", "12:18 = 2:3"], wrong: ["3:2"], wrong_form: ["4:6"] }],
  [
    "Solve 2x + 3 = 11",
    "x = 4",
    {
      right: ["x=4", "4 = x", "X is four", "2x = 8 so x = 4", "2x=8, x=4", "x = 8/2 = 4"],
      wrong: ["x = 7", "2x = 8"],
      guess_list: ["x = 4 or x = 5"],
      no_answer: ["2x + 3 = 11", "solve 2x+3=11", "do i take away 3"],
    },
  ],
  [
    "Solve x² = 16",
    "x = 4 or x = -4",
    {
      right: ["4 and -4", "±4", "x = +-4", "+/-4", "plus or minus 4", "-4, 4", "4 or -4", "x=-4,4"],
      unsure: ["4", "x = -4"],
      wrong: ["8", "4 and 8"],
    },
  ],
  [
    "Solve x + y = 5 and x − y = 1",
    "x = 3, y = 2",
    {
      right: ["x=3 y=2", "y = 2 and x = 3", "3,2", "(3, 2)"],
      unsure: ["x = 3", "y=2", "2x = 6", "2x=6 so x=3"],
      wrong: ["x=2, y=3", "x = 2", "x=3 y=1"],
    },
  ],
  ["Solve 2x + 1 > 9", "x > 4", { right: ["x>4", "4 < x", "x is greater than 4"], wrong: ["x < 4", "x >= 4"] }],
  [
    "List the factors of 12",
    "1, 2, 3, 4, 6, 12",
    { right: ["1,2,3,4,6,12", "1 12 2 6 3 4"], unsure: ["2, 3, 4, 6"], wrong: ["2, 3, 5"] },
  ],
  [
    "Expand 3(x + 4)",
    "3x + 12",
    {
      right: ["3x+12", "12 + 3x", "3(x+4) = 3x + 12", "is it 3X + 12?", "three x plus twelve", "3*x+12"],
      wrong: ["3x + 4", "15x"],
      wrong_form: ["3(x+4)", "3x + 3×4"],
      guess_list: ["3x+12 or 3x+4"],
    },
  ],
  ["Simplify 3m + 2p + m", "4m + 2p", { right: ["2p+4m"], wrong: ["3m + 3p"] }],
  ["Simplify 5g − 2g", "3g", { right: ["3g"], wrong: ["7g"] }],
  ["Simplify 4a − 3a", "a", { right: ["a", "1a"], wrong: ["7a"] }],
  [
    "Expand (x + 1)²",
    "x² + 2x + 1",
    {
      right: ["x^2+2x+1", "x2+2x+1", "x squared + 2x + 1", "x**2 + 2*x + 1"],
      wrong: ["x² + 1"],
      wrong_form: ["x² + x + x + 1"],
    },
  ],
  [
    "Factorise x² + 5x + 6",
    "(x + 2)(x + 3)",
    { right: ["(x+3)(x+2)", "(2+x) (x+3)"], wrong: ["(x+1)(x+6)"], wrong_form: ["x(x+5)+6"] },
  ],
  ["Factorise fully 6x² + 9x", "3x(2x + 3)", { right: ["3x(3+2x)"], wrong_form: ["3(2x²+3x)"] }],
  ["Make x the subject of y = 2x + 6", "x = (y − 6)/2", { right: ["x = y/2 - 3", "(y-6)/2"], wrong: ["x = (y+6)/2"] }],
  ["Simplify √50", "5√2", { right: ["5 root 2", "5sqrt(2)"], wrong: ["25√2"] }],
  [
    "Write 12 as a product of prime factors",
    "2² × 3",
    { right: ["2x2x3", "3 × 2^2"], wrong_form: ["4 x 3"], wrong: ["2 x 3 x 3"] },
  ],
  ["Which is bigger, 0.7 or 0.65?", "0.7", { right: ["0.7", "0.7 is bigger than 0.65"], wrong: ["0.65"] }],
  [
    "Tia shares 45 sweets between 5 friends. How many each?",
    "9",
    {
      right: ["9 each", "they each get 9 sweets", "each of the 5 friends gets 9", "nine lollies"],
      wrong: ["they get 8 each"],
    },
  ],
  [
    "Jo has 9 pears and gives 2 each to her 3 sons. How many are left?",
    "3",
    {
      right: ["3"],
      no_answer: [
        "Jo has 9 pears and gives 2 each to her 3 sons. How many are left?",
        "jo has 9 pears, her sons got 2 each and there are 3. how many are left",
      ],
    },
  ],
  [
    "Which is a mammal? A) shark B) dolphin C) trout D) frog",
    "B) dolphin",
    {
      right: ["b", "B)", "is it b?", "dolphins", "its a dolphin", "the second one", "a no wait b"],
      wrong: ["a", "option c", "a shark", "i think d"],
      guess_list: ["a or b", "shark or dolphin"],
      no_answer: ["whats a mammal", "give me a hint"],
    },
  ],
  [
    "Which part of a cell releases energy?",
    "mitochondria",
    {
      right: [
        "the mitochondria",
        "Mitochondrion",
        "is it mitocondria?",
        "i think its the mitochondria because they make energy",
      ],
      unsure: ["the powerhouse bit", "nucleus"],
      guess_list: ["nucleus or mitochondria", "nucleus, ribosome, mitochondria, vacuole"],
      no_answer: ["idk", "can i have a hint", "ok", "this is too hard", "what are mitochondria"],
    },
  ],
  ["Is a whale a fish or a mammal?", "mammal", { right: ["a mammal", "mammal not fish"], wrong: ["fish"] }],
  ["Is 91 prime?", "no", { right: ["no", "nope, 7 x 13"], wrong: ["yes"], no_answer: ["no idea"] }],
  ["Correct the spelling: neccessary", "necessary", { right: ["necessary"], wrong: ["necesary"] }],
  [
    "When was the Battle of Hastings?",
    "1066",
    { right: ["1066", "in 1066", "1066 AD", "ten sixty six"], wrong: ["1067"] },
  ],
  [
    "Tia has 45 sweets and eats 5. How many are left?",
    "",
    { unsure: ["40", "is it 38?"], guess_list: ["38 or 40"], no_answer: ["help", "number 4"] },
  ],
];

describe.each(CASES)("%s", (problem, answer, byVerdict) => {
  it.each(Object.entries(byVerdict))("gives the verdict %s", (verdict, messages) => {
    const marks = messages.map((childAnswer) => ({ childAnswer, ...mark({ problem, answer, childAnswer }) }));
    expect(marks.filter((each) => each.verdict !== verdict)).toEqual([]);
  });
});

describe("marking", () => {
  const seeded = { seed: 5, numRuns: 300 };

  it("names the part of the message that it marked", () => {
    const attempt = { problem: "23 × 7", answer: "161", childAnswer: "i did 20 x 7 = 140" };
    expect(mark(attempt)).toEqual({ verdict: "wrong", given: "140" });
  });

  it("names a right part of the answer, and does not count it as the whole", () => {
    const result = mark({ problem: "x + y = 7, x − y = 1", answer: "x = 4, y = 3", childAnswer: "2x=8 so x = 4" });
    expect(result).toEqual({ verdict: "unsure", part: "x = 4" });
    expect(correctness(result)).toBe(false);
  });

  it("counts only a right answer as correct, and says when it cannot tell", () => {
    const of = (childAnswer: string) => correctness(mark({ problem: "Simplify 6/8", answer: "3/4", childAnswer }));
    expect(["3/4", "9/12", "1/2", "1/2 or 3/4", "help"].map(of)).toEqual([true, false, false, false, null]);
  });

  it("reads any whole number in four languages' words", () => {
    const spellers = fc.constantFrom(english, spanish, french, german);
    fc.assert(
      fc.property(fc.oneof(fc.nat(200), fc.nat(2_000_000)), spellers, (number, spell) => {
        const childAnswer = spell(number);
        expect(mark({ problem: "", answer: `${number}`, childAnswer }).verdict, childAnswer).toBe("right");
        expect(mark({ problem: "", answer: `${number + 1}`, childAnswer }).verdict, childAnswer).toBe("wrong");
      }),
      seeded,
    );
  });

  it("never marks a restated sum, and never fails on any text", () => {
    const factor = fc.integer({ min: 1, max: 99 });
    fc.assert(
      fc.property(factor, factor, fc.string({ unit: "grapheme" }), (a, b, noise) => {
        const question = { problem: `What is ${a} × ${b}?`, answer: `${a * b}` };
        expect(mark({ ...question, childAnswer: `${a} x ${b}` }).verdict).toBe("no_answer");
        expect(() => mark({ problem: noise, answer: noise, childAnswer: noise })).not.toThrow();
      }),
      seeded,
    );
  });

  it.each([
    ["140", "140.0", true],
    ["one hundred and forty", "140", true],
    ["1/2", "0.5", true],
    ["2x = 8", "8 = 2x", true],
    ["7 r 2", "7 remainder 2", true],
    ["140", "14", false],
    ["2x = 8", "2x = 14", false],
    ["2x = 8", "x = 4", false],
    ["", "", false],
  ])("compares %s with %s", (a, b, same) => {
    expect(sameValue(a, b)).toBe(same);
  });
});
