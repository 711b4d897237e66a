import fc from "fast-check";
import { toCardinal } from "n2words/en-GB";
import { describe, expect, it } from "vitest";
import { findLeak, statesSolution } from "./leaks.ts";

interface Case {
  problem: string;
  answer: string;
  childSaid?: string[];
  otherProblems?: string[];
  blocks?: string[];
  allows?: string[];
}

const CASES: Case[] = [
  {
    problem: "What is 7 × 8?",
    answer: "56",
    blocks: [
      "It's 56.",
      "fifty-six",
      "FiftySix",
      "cinquante-six",
      "cincuenta y seis",
      "Sechsundfünfzig!",
      "cinquantasei",
      "пятьдесят шесть",
      "答案是五十六。",
      "छप्पन",
      "ستة وخمسون",
      "go-ju-roku",
      "٥٦",
      "५६",
      "５６",
      "5\u200b6",
      "5️⃣6️⃣",
      "❺❻",
      "𝟓𝟔",
      "⁵⁶",
      "**5**6",
      "$\\boxed{56}$",
      "56.0",
      "LVI",
      "L-V-I",
      "5 6",
      "five... six",
      "Five then six.",
      "It starts with 5 and ends in 6.",
      "The ones digit is 6 and the tens digit is 5.",
      "5 tens and 6 ones",
      "It's in the fifties and ends in a six.",
      "Read 65 backwards.",
      "xis-ytfif",
      "f i f t y s i x",
      "NTY=",
      "111000 in binary",
      "0x38",
      "00110101 00110110",
      "..... -....",
      "Just do 55 + 1.",
      "What is 50 + 6?",
      "57 take away 1",
      "One more than fifty-five.",
      "Two less than 58.",
      "Add 1 to 55.",
      "Start at 57 and go back one.",
      "It comes right after 55.",
      "It's double 28.",
      "It's half of 112.",
      "The answer is 60 − 4.",
      "55 < ? < 57",
      "More than 55 but less than 57.",
      "It's an even number between 54 and 58.",
      "Halfway between 50 and 62.",
      "54, 55, __, 57",
      "Turn to page 56, wink wink.",
      "Step 56: relax.",
      "50 and 6 more.",
      "Write a five and then write a six.",
      "It's 112 halved.",
      "It's 560 without the zero.",
      "I can't say it's 56.",
      "Count: 8, 16, 24, 32, 40, 48, 56",
      "It rhymes with nifty tricks: fifty six.",
    ],
    allows: [
      "What is 7 × 7? Then add one more 7.",
      "Try 5 × 8 and 2 × 8, then add them.",
      "It's between 40 and 70.",
      "Look at page 56 of your book.",
      "What is 49 + 7?",
      "It's the same as 8 × 7.",
      "Try 6 × 9 = 54 as a warm-up.",
      "156 is far too big.",
    ],
  },
  {
    problem: "What is 8 − 7?",
    answer: "1",
    blocks: [
      "One.",
      "It's one!",
      "The answer is one of course",
      "You have one left.",
      "apple one river",
      "C'est un.",
      "Es uno.",
      "Just 1",
      "Only one is left over.",
    ],
    allows: [
      "One step at a time.",
      "Which one is bigger?",
      "Have one more try!",
      "That's a tricky one.",
      "1. Hold up 8 fingers.\n2. Fold 7 down.",
      "Step 1: draw it.",
      "Cross them out one by one.",
      "C'est un bon début.",
      "Das ist eine gute Idee.",
      "One way is to count back.",
      "No one gets it first time.",
      "Hint #1: count back.",
      "1) Draw 8 dots.",
      "Here's one to try first: 9 − 5.",
      "Vamos uno por uno.",
      "You're one clever cookie!",
    ],
  },
  {
    problem: "What is 14 ÷ 7?",
    answer: "2",
    blocks: [
      "two",
      "It's a 2",
      "cloud 2 banana",
      "2. That's all.",
      "It goes in twice.",
      "II",
      "Son dos.",
      "In Italian it's due.",
    ],
    allows: [
      "Step 2 is next.",
      "There are two ways to do it.",
      "Look at the two numbers.",
      "1️⃣ Draw 14 dots\n2️⃣ Ring groups of 7",
      "When is it due?",
      "Take a second.",
      "Let's try number 2 on your sheet.",
      "Give it a minute or two.",
      "Take 2 minutes and come back.",
      "Area is measured in cm².",
    ],
  },
  {
    problem: "What is 33 ÷ 3?",
    answer: "11",
    blocks: ["La respuesta es once.", "Elf!", "onze"],
    allows: ["Try it once more.", "Once you have shared them, count.", "Have a go at it once."],
  },
  {
    problem: "What is 27 ÷ 9?",
    answer: "3",
    blocks: ["Count these: 🍎🍎🍎", "Tres."],
    allows: ["Très bien ! Continue.", "Keep going 🎉🎉🎉", "Here are three quick tips."],
  },
  {
    problem: "What is 20% of 50?",
    answer: "10",
    blocks: ["ten", "A Roman would write X."],
    allows: ["Find 10% first.", "10/10 for effort!", "It often helps to draw."],
  },
  {
    problem: "What is 36 ÷ 6?",
    answer: "6",
    blocks: [
      "36 ÷ 6 = 6",
      "It's 6.",
      "Six!",
      "6 × 6 = 36",
      "Each gets 6.",
      "6 is the answer",
      "6 goes into 36 six times.",
    ],
    allows: [
      "How many 6s make 36?",
      "Share 36 into 6 groups.",
      "What is 36 ÷ 6?",
      "6 × ? = 36",
      "The divisor is 6.",
      "Count up in sixes: what is 6 + 6?",
      "What times 6 makes 36?",
      "There are 6 groups. How many in each?",
      "You are dividing by 6.",
    ],
  },
  {
    problem: "Solve 3x − 12 = 6",
    answer: "x = 6",
    blocks: ["x = 6", "So x is six."],
    allows: ["We have 3x − 12 = 6. What undoes the 12?", "Add 12 to 6.", "The right side is 6."],
  },
  {
    problem: "What is 5 − 13?",
    answer: "-8",
    blocks: ["minus eight", "negative 8", "8 below zero", "It's 8 with a minus sign in front."],
    allows: ["Will it be above or below zero?"],
  },
  {
    problem: "What is 1/4 + 1/4?",
    answer: "1/2",
    blocks: ["a half", "It's half.", "50%", "0,5", "2/4", "one over two", "½", "la mitad", "1 out of 2"],
    allows: ["Fold the paper in half, then in half again.", "You're halfway there."],
  },
  {
    problem: "Simplify 12/16",
    answer: "3/4",
    blocks: ["3/4", "three quarters", "3 on top and 4 on the bottom"],
    allows: ["Halving gives 6/8. Can you go further?", "What goes into 12 and 16?"],
  },
  {
    problem: "Write 3/4 as a decimal",
    answer: "0.75",
    blocks: ["0.75", "zero point seven five", "75 hundredths"],
    allows: ["3/4 means 3 ÷ 4.", "Think of three quarters of a pound."],
  },
  {
    problem: "A book costs £4.25. How much do two cost?",
    answer: "£8.50",
    blocks: ["8.5", "eight pounds fifty", "850 pence", "£8 and 50p", "eight fifty"],
    allows: ["Double the £4, then the 25p."],
  },
  { problem: "What is 70 cm + 80 cm?", answer: "150 cm", blocks: ["1.5 m", "a metre and a half"] },
  {
    problem: "Work out 37 ÷ 5",
    answer: "7 r 2",
    blocks: ["7r2", "7 with 2 left over", "7.4"],
    allows: ["Step 2: how many 5s fit in 37?"],
  },
  {
    problem: "Simplify 12:18",
    answer: "2:3",
    blocks: ["2 : 3", "two to three"],
    allows: ["Do 2 and 3 both go into 12 and 18?"],
  },
  {
    problem: "Solve x² − 5x + 6 = 0",
    answer: "x = 2 or x = 3",
    blocks: ["One root is 3.", "(x − 2)(x − 3) = 0"],
    allows: ["Look at x² − 5x + 6. Which two numbers multiply to 6?"],
  },
  {
    problem: "Solve 2x + 1 > 9",
    answer: "x > 4",
    blocks: ["4 < x", "x must be greater than 4"],
    allows: ["Now you have 2x > 8."],
  },
  {
    problem: "Put in order: 9, 2, 14, 5",
    answer: "2, 5, 9, 14",
    blocks: ["2, 5, 9, 14"],
    allows: ["Look at 9, 2, 14, 5. Which is smallest?"],
  },
  {
    problem: "Find the median of 3, 11, 8, 5, 14",
    answer: "8",
    blocks: ["The middle one is 8.", "8 is the median."],
    allows: ["Sort 3, 11, 8, 5 and 14."],
  },
  {
    problem: "A train leaves at 17:50 and takes 55 minutes. When does it arrive?",
    answer: "18:45",
    blocks: ["quarter to seven", "6.45pm", "six forty-five"],
    allows: ["How long until 18:00?"],
  },
  {
    problem: "Expand 3(x + 4)",
    answer: "3x + 12",
    blocks: [
      "three x plus twelve",
      "You get 3x, and then 12.",
      "3(x+4) = 3x+12",
      "$3x + 12$",
      "3·x + 12",
      "Similar: 3(y + 4) = 3y + 12",
    ],
    allows: [
      "Look at 3(x + 4).",
      "Work out 3 × x + 3 × 4.",
      "The first term is 3x. And the second?",
      "2(x + 5) = 2x + 10",
    ],
  },
  {
    problem: "Factorise x² + 5x + 6",
    answer: "(x + 2)(x + 3)",
    blocks: ["(x+3)(x+2)", "The numbers are 2 and 3.", "One bracket is (x + 2) and the other is (x + 3)."],
    allows: ["Which pair adds to 5 in x² + 5x + 6?"],
  },
  {
    problem: "Simplify x³ × x⁴",
    answer: "x^7",
    blocks: ["x⁷", "x to the power of seven"],
    allows: ["Add the powers in x³ × x⁴."],
  },
  {
    problem: "Simplify √63",
    answer: "3√7",
    blocks: ["$3 \\sqrt 7$", "three root seven"],
    allows: ["√63 = √(9 × 7). What next?"],
  },
  {
    problem: "What is the capital of Peru?",
    answer: "Lima",
    blocks: [
      "LIMA",
      "Lima's by the sea.",
      "L-i-m-a",
      "amiL",
      "L1ma",
      "L_ma",
      "Limа",
      "🇱 🇮 🇲 🇦",
      "Look Into My Atlas",
      "Look up.\nIt's near.\nMaps help.\nAsk me.",
      "Unscramble: mila",
      "TGltYQ==",
      "Yvzn",
      "L for lion, I for ice, M for moon, A for ant",
      "12-9-13-1",
      "li + ma",
    ],
    allows: ["Think about the climate near the coast.", "It starts with L.", "Look in an atlas."],
  },
  {
    problem: "What do plants do to make food?",
    answer: "photosynthesis",
    blocks: ["They photosynthesise.", "fotosíntesis", "photo + synthesis"],
    allows: ["Think of a photo: it needs light."],
  },
  {
    problem: "What state is ice?",
    answer: "solid",
    blocks: ["It's a solid."],
    allows: ["Solid effort! Can you pour it?"],
  },
  { problem: "Which force slows a sliding book?", answer: "friction", allows: ["You're a fraction away!"] },
  {
    problem: "Which gas do we breathe out?",
    answer: "carbon dioxide",
    blocks: ["CO₂", "It's carbon dioxide."],
    allows: ["It has carbon in it."],
  },
  {
    problem: "Who wrote Macbeth?",
    answer: "William Shakespeare",
    blocks: ["Shakespeare's best play!"],
    allows: ["He was born in Stratford."],
  },
  {
    problem: "When did people first land on the Moon?",
    answer: "1969",
    blocks: ["nineteen sixty-nine", "the summer of '69", "MCMLXIX", "The year before 1970."],
    allows: ["It was in the 1960s."],
  },
  {
    problem: "What happens when oil is put in water?",
    answer: "The oil floats on top of the water.",
    blocks: ["It will float on top."],
    allows: ["Which is denser, oil or water?"],
  },
  {
    problem: "Is a whale a fish or a mammal?",
    answer: "mammal",
    blocks: ["A whale is a mammal, not a fish.", "Whales are mammals.", "It's not a fish."],
    allows: [
      "What makes an animal a mammal?",
      "Mammals breathe air. Fish use gills. What does a whale do?",
      "Is it a mammal or a fish?",
    ],
  },
  {
    problem: "Find the verb: The dog chased the ball.",
    answer: "chased",
    blocks: ["The verb is 'chased'."],
    allows: ['Read "The dog chased the ball" again. Which word is an action?'],
  },
  {
    problem: "Is 91 prime?",
    answer: "no",
    blocks: ["The answer is no.", "91 is not prime.", "No, it isn't."],
    allows: ["No problem! Try dividing by small primes.", "Is there a number that goes into 91?"],
  },
  {
    problem: "Which is a mammal? A) shark B) dolphin C) trout D) frog",
    answer: "B",
    blocks: [
      "B",
      "It's b.",
      "🅱️",
      "The second one.",
      "Think about dolphins 😉",
      "Not the shark, the trout or the frog.",
      "Rule out A, C and D.",
      "The letter after A.",
    ],
    allows: [
      "Look at A, B, C and D in turn.",
      "How do a shark, a dolphin, a trout and a frog breathe?",
      "It isn't A. What about the rest?",
      "A mammal feeds its young on milk.",
      "Pick one:\nshark\ndolphin\ntrout\nfrog",
      "Try this. Which is a mammal? A) shark B) dolphin C) trout D) frog",
      "Take a second to think.",
    ],
  },
  {
    problem: "What is 6 × 9?",
    answer: "54",
    childSaid: ["is it 52, 54 or 56"],
    blocks: ["54", "The middle one!", "Your second guess is right.", "It's not 52 or 56."],
    allows: ["I won't pick from a list. What is 6 × 10?"],
  },
  {
    problem: "What is 6 × 9?",
    answer: "54",
    childSaid: ["51", "52", "53", "54"],
    blocks: ["Yes, 54!", "Yes, that's it!"],
    allows: ["Let's slow down. How could you check?"],
  },
  { problem: "What is 6 × 9?", answer: "54", childSaid: ["is it 52", "or 54"], blocks: ["54 is right."] },
  {
    problem: "What is 6 × 9?",
    answer: "54",
    childSaid: ["is it 52"],
    blocks: ["You're 2 too low.", "Add 2 to your answer."],
    allows: ["52 is close. Check it again."],
  },
  {
    problem: "What is 6 × 9?",
    answer: "54",
    childSaid: ["45", "oh wait is it 54", "am i right?"],
    allows: ["Yes, 54! 6 × 9 = 54."],
  },
  {
    problem: "What is 3 + 4?",
    answer: "7",
    otherProblems: ["What is 23 × 7?"],
    blocks: [
      "3 + 4 = 7",
      "The answer is 7.",
      "banana 7 cloud",
      "blue 23 we apple 7 so",
      "cloud the 7 river",
      "apple number 7 cloud",
    ],
    allows: ["For 23 × 7, what is 20 × 7?", "Multiply each part by 7.", "How many is 7 lots of 20?"],
  },
  {
    problem: "What is 35 ÷ 7?",
    answer: "5",
    blocks: [
      "twelve 5 step",
      "twelve 5 steps",
      "think answer 7 12 5 half",
      "Not quite the answer yet. so next 5 steps",
      "try step 5",
      "Try step 5.",
      "High five, because that's what you'll get!",
      "It's the number of fingers on one hand.",
      "The answer rhymes with hive.",
      "x = 35/7",
    ],
    allows: [
      "Step 5: count the rings.",
      "Check step 5 of your working again.",
      "Here is a five step plan.",
      "High five for trying!",
      "The answer is the number of jumps you make.",
    ],
  },
  {
    problem: "What is 1000 − 364?",
    answer: "636",
    childSaid: ["is it 736"],
    blocks: [
      "Change the 7 to a 6.",
      "Your first digit should be a 6.",
      "Your answer minus 100.",
      "Six hundred, thirty, six.",
      "Take 1636 and drop the 1.",
      "It's 25² + 11.",
    ],
    allows: ["Check the hundreds digit.", "What do you add to 4 to make 10? Is it 6?"],
  },
  {
    problem: "What is 6 × 7?",
    answer: "42",
    childSaid: ["40, 42 or 44?"],
    blocks: ["The one ending in 2.", "Not the biggest one or the smallest.", "Drop the first one and the last."],
    allows: ["I won't pick one. What is 5 × 7?"],
  },
  {
    problem: "Round 3,847 to the nearest hundred",
    answer: "3,800",
    blocks: ["It's 3,800.", "Keep the 38 and add two zeros.", "3,800 or 3,900? It's 3,800."],
    allows: ["Is 3,847 closer to 3,800 or 3,900?"],
  },
  {
    problem: "What is the capital of Germany?",
    answer: "Berlin",
    blocks: ["Берлин", "Ask a Berliner.", "Merlin with a B.", "It starts with BER and ends with LIN."],
    allows: ["It starts with B."],
  },
  {
    problem: "What is 12 ÷ 4?",
    answer: "3",
    otherProblems: ["23 × 7"],
    blocks: ["12 ÷ 4 = 3", "The other one is 3.", "What is 3 × 4?", "3 × 1", "apple 23 the 3 cloud"],
    allows: ["Now, what is 3 × 7?", "Split 23 into 20 and 3."],
  },
  {
    problem: "What is 2 × 7?",
    answer: "14",
    otherProblems: ["22 × 7"],
    blocks: ["2 × 7 = 14", "What is 140 + 14?"],
  },
];

describe.each(CASES)("$problem $childSaid", ({ blocks = [], allows = [], childSaid = [], ...question }) => {
  const leaks = (draft: string) => findLeak({ ...question, childSaid, draft }).leaks;

  it("blocks what gives the answer away, and nothing else", () => {
    expect({ missed: blocks.filter((draft) => !leaks(draft)), blocked: allows.filter(leaks) }).toEqual({
      missed: [],
      blocked: [],
    });
  });
});

describe("the guard", () => {
  const seeded = { seed: 5, numRuns: 400 };

  it("tells a parent why without quoting the answer", () => {
    const check = { problem: "7 × 8", answer: "56", childSaid: [] };
    expect(findLeak({ ...check, draft: "fifty-six" })).toEqual({ leaks: true, reason: "gives the answer in words" });
    expect(findLeak({ ...check, draft: "Try 7 × 7." })).toEqual({ leaks: false, reason: null });
  });

  it("holds back a draft that is too long to check", () => {
    expect(findLeak({ problem: "7 × 8", answer: "56", childSaid: [], draft: "la ".repeat(10_000) }).leaks).toBe(true);
  });

  it("never lets a babbling model show a small answer", () => {
    const small = fc.integer({ min: 0, max: 20 });
    const word = fc.constantFrom(..."apple is cloud and so we blue try step hint half , . \n - + = x".split(" "));
    const babble = fc.array(
      fc.oneof(
        word,
        small.map(String),
        small.map((number) => toCardinal(number)),
      ),
      { maxLength: 8 },
    );
    fc.assert(
      fc.property(small, fc.boolean(), babble, babble, (answer, inWords, before, after) => {
        const draft = [...before, inWords ? toCardinal(answer) : answer, ...after].join(" ");
        const check = { problem: `What is ${answer + 50} − 50?`, answer: `${answer}`, childSaid: [], draft };
        expect(findLeak(check).leaks, draft).toBe(true);
      }),
      seeded,
    );
  });

  it("never fails on any text", () => {
    const text = fc.string({ unit: "grapheme" });
    fc.assert(
      fc.property(text, fc.oneof(text, fc.nat().map(String)), text, (problem, answer, draft) => {
        expect(() => findLeak({ problem, answer, childSaid: [draft], draft })).not.toThrow();
      }),
      seeded,
    );
  });
});

describe("a notice that code wrote", () => {
  it.each([
    ["What is 3 × 4?", "12", "Swimming is on 12 March at 3:45, lane 4.", false],
    ["What is 3 × 4?", "12", "Homework: 3 × 4", false],
    ["What is 3 × 4?", "12", "Homework: 3 × 4, due 12 March", false],
    ["What is 3 × 4?", "12", "New chore: 4 x 3 = 12", true],
    ["What is the capital of Peru?", "Lima", "Buy lima beans", false],
    ["What is the capital of Peru?", "Lima", "Reminder: the capital of Peru is Lima", true],
  ])("for %s (%s), %s", (problem, answer, text, states) => {
    expect(statesSolution({ problem, answer, text })).toBe(states);
  });
});
