import { describe, expect, test } from "vitest";
import { LANGUAGES } from "../domain/language.ts";
import { say } from "../domain/words.ts";
import { diceFrom } from "./dice.ts";
import { SLIP_IDS } from "./maths/working/slips/find.ts";
import { checkWorking, readWorking } from "./working.ts";

function read(problem, text, key = {}) {
  return readWorking({ problem, answer: null, steps: [], ...key }, text);
}

describe("a message", () => {
  test.each([
    ["3/4 + 1/6", "i got 4/10 because 3+1 is 4 and 4+6 is 10", 1, "added-bottoms", "4/10"],
    ["3/4 + 1/6", "9/12 + 1/12 = 10/12", 1, "changed-bottom-only", "10/12"],
    ["4(x + 1) = 20", "4x + 1 = 20\n4x = 19\nx = 4.75", 1, "first-term-only", "x = 4.75"],
    ["4(x + 1) = 20", "my working:\r\n4x + 4 = 20\r\n\r\n4x = 24", 2, "kept-the-sign", null],
    ["(x + 2)/3 = (x - 1)/2", "2x+2 = 3x-1", 1, "first-term-only", null],
    ["5 + 4 × 6", "5+4 is 9 and then times 6 is 54", 1, "left-to-right", "54"],
    ["Simplify 7a + 4 − 3a + 2", "4a+6 and then 10a", 2, "joined-unlike-terms", "10a"],
    ["425 ÷ 5", "400/5 is 80 and then add the 25 makes 105", 2, "divided-one-part", "105"],
    ["2/3 + 1/4", "the common denominator is 7\n2/7 + 1/7 = 3/7", 1, "common-denominator", "3/7"],
    ["Increase 340 by 10%", "10% = 34\nanswer is 34", 2, "stopped-short", "34"],
    ["346 × 27", "692 + 2422 = 3114", 1, "missing-place-zero", "3114"],
    ["23 × 7", "i got 164 because 20x7=140 and 3x7=24", 3, "times-table", "164"],
  ])("on %s, %j is wrong at its first wrong line", (problem, text, firstWrong, slip, final) => {
    expect(read(problem, text)).toMatchObject({ firstWrong, slip: { id: slip }, final, solved: false });
  });

  test("keeps the right part of a wrong line, and names the wrong part in the child's words", () => {
    expect(read("3/4 + 1/6", "9/12 + 1/12 = 10/12")).toMatchObject({
      wrongPart: "1/12",
      lines: [{ results: ["9/12"] }],
    });
  });

  test.each([
    ["23 × 7", "20 x 7 = 140", "holds", ["140"]],
    ["23 × 7", "6 x 8 = 48", "aside", ["48"]],
    ["3/4 + 1/6", "= 9/12 + 2/12", "holds", ["9/12", "2/12"]],
    ["2x + 3 = 11", "take 3 from both sides so 2x=8", "holds", ["2x=8"]],
    ["15% of £80", "5% is 4", "holds", ["4"]],
  ])("on %s, %j is a step and no answer", (problem, text, verdict, results) => {
    expect(read(problem, text)).toMatchObject({ lines: [{ verdict, results }], final: null, firstWrong: null });
  });

  test.each([
    ["3/4 + 1/6", ["24", "11/12", "i think its 4/24"]],
    [
      "23 × 7",
      ["20 and 3", "what is 6 x 8", "6 x 8", "6 x 8 = ?", "23 x 7", "150 or 160 or 161", "im 9 and he is 12", ""],
    ],
    ["2x + 3 = 11", ["x = 4", "x=7", "now solve 5x - 2 = 18", "5y - 2 = 18"]],
    ["Expand 4(x + 1)", ["4x + 4", "4x + 1"]],
    ["x^2 + 5x + 6 = 0", ["x = -2 or x = -3"]],
    ["Why does ice float?", ["they spread out"]],
  ])("on %s, a bare answer, a question or chat is no working", (problem, texts) => {
    expect(texts.filter((text) => read(problem, text))).toEqual([]);
  });

  test.each([
    ["Divide 47 by 5", "5x9=45\n9 r2"],
    ["7/10 - 1/4", "the common denominator is 20 14/20 - 5/20\n14-5=9\n9/20"],
    ["5/6 - 1/2", "half = 3/6\n5/6-3/6=2/6\n1/3"],
    ["0.4 × 0.2", "4x2=8\nput the point back in 0.08"],
    ["23 × 7", "20x7=140\n140+21=161\ncan we do number 5"],
  ])("on %s, %j is solved in the child's own way", (problem, text) => {
    expect(read(problem, text)).toMatchObject({ firstWrong: null, solved: true });
  });

  test.each([
    ["23 × 7", "20x7=140\n140+21=161\nthen it turns into 171"],
    ["2x + 3 = 11", "2x=8\nx=4\nbut then i flip it to -4"],
    ["64 ÷ 8", "8x8=64\n8 r 4"],
  ])("on %s, %j passes the answer and is not solved", (problem, text) => {
    expect(read(problem, text).solved).toBe(false);
  });

  test.each([
    ["4.2 ÷ 0.7", "42/7=6\nput the point back in 0.6", 2],
    ["What value of x makes 3x + 4 = 25 true?", "3x=21\nx=18", 2],
    ["2/3 + 1/4", "the bottom is 12\n2/12 + 1/12", 2],
    ["4.3 × 10", "4x10=40\njust put a zero on 4.30", 2],
    ["36 ÷ (1 + 2) × 3", "36 ÷ 3 x 3\n36 ÷ 9\n4", 2],
    ["35% of 60", "10% = 6\n5% = 5\n18+5=23", 2],
    ["Find 2/5 of 40", "40 divided by 2 is 20 then times 5\n100", 1],
    ["3/7 ÷ 2", "3/7 x 2 = 6/7", 1],
    ["7.2 ÷ 0.9", "same as 7.2 ÷ 9\n0.8", 1],
    ["Write 4 1/3 as an improper fraction", "4x3=12\nso 12/3", 2],
    ["Write 17/3 as a mixed number", "17÷3=5 r2\n2 5/3", 2],
    ["Ali has 40 grapes and eats 2/5 of them. How many are left?", "40/5=8\n8x2=16\n16 are left", 3],
    ["I think of a number, multiply it by 3 and add 4. I get 25. What is my number?", "3n=25+4\n3n=29", 1],
  ])("on %s, %j is wrong where the wrong number first appears", (problem, text, firstWrong) => {
    expect(read(problem, text).firstWrong).toBe(firstWrong);
  });

  test.each([
    ["2 3/4 + 1 1/2", "2+1=3\n3/4 + 2/4\n5/4"],
    ["Simplify 12/18", "12÷6=2"],
    ["83 - 46", "46 to 50 is 4\n50 to 83 is 33"],
    ["1000 - 647", "+50 = 700"],
    ["6 friends share 138 marbles equally. How many each?", "120/6=20"],
    ["3486 + 1759", "8+5=13 and the one i carried is 14"],
  ])("on %s, %j is on the way and not wrong", (problem, text) => {
    expect(read(problem, text)).toMatchObject({ firstWrong: null, solved: false });
  });

  test("a slip after a bracket was multiplied out in an earlier message is not put down to the bracket", () => {
    expect(read("5(x - 2) = 15", "5x=5").slip.id).toBe("kept-the-sign");
    expect(read("5(x - 2) = 15", "5x+10=15").slip.id).toBe("bracket-sign");
  });

  test("a step becomes an answer when it is given the name that the question asks for", () => {
    const problem = "A bag costs $60. It is 20% off. What is the sale price?";
    expect(read(problem, "60/5=12\nso the discount is $12").firstWrong).toBeNull();
    expect(read(problem, "60/5=12\nso the sale price is $12").firstWrong).not.toBeNull();
  });

  test.each(["78.54", "78.5", "78.55", "78.57"])("π × 25 = %s is right with some school's π", (result) => {
    expect(read("Find the area of a circle with radius 5 cm", `π x 25 = ${result}`).firstWrong).toBeNull();
  });

  test("a list of guesses after a sum solves nothing", () => {
    expect(read("23 × 7", "20x7=140, 150, 160, 161").solved).toBe(false);
  });

  test("a word problem is checked against its key, and with none only its sums are", () => {
    const problem = "Tom has 5 bags of 12 sweets. He eats 7 and gives away half of the rest. How many has he now?";
    const key = { answer: "26.5", steps: ["5 × 12 = 60", "60 − 7 = 53", "53 ÷ 2 = 26.5"] };
    expect(read(problem, "5x12=60, 60-7=53", key)).toMatchObject({ firstWrong: null, final: null });
    expect(read(problem, "5x12=60, 60-7=53, 53/2=26.5", key).solved).toBe(true);
    expect(read(problem, "5x12=60, 60-7=53, 53/2=26.5")).toMatchObject({ firstWrong: null, solved: false });
    expect(read(problem, "5x12=60, 60-7=54").firstWrong).toBe(2);
  });
});

test.each(LANGUAGES)("every slip has a name and a hint in %s, and no hint holds a number", (language) => {
  for (const id of SLIP_IDS) {
    expect(say(language, `slip-${id}`)).not.toBe("");
    expect(say(language, `working-hint-${id}`)).not.toMatch(/\d/);
  }
});

// Each method gives a problem and its right working: a sum on each line, and what that sum comes to.
const METHODS = {
  partitioning({ between }) {
    const [tens, ones, by] = [between(1, 9) * 10, between(1, 9), between(3, 9)];
    const [first, second] = [tens * by, ones * by];
    return [
      `${tens + ones} × ${by}`,
      [`${tens} × ${by}`, first],
      [`${ones} × ${by}`, second],
      [`${first} + ${second}`, first + second],
    ];
  },
  compensating({ between }) {
    const [round, gap, by] = [between(2, 9) * 10, between(1, 2), between(3, 9)];
    const [over, extra] = [round * by, gap * by];
    return [
      `${round - gap} × ${by}`,
      [`${round} × ${by}`, over],
      [`${gap} × ${by}`, extra],
      [`${over} - ${extra}`, over - extra],
    ];
  },
  repeatedAdding({ between }) {
    const [size, groups] = [between(4, 40), between(3, 6)];
    const sums = Array.from({ length: groups - 1 }, (_, done) => [`${size * (done + 1)} + ${size}`, size * (done + 2)]);
    return [`${groups} × ${size}`, ...sums];
  },
  jumping({ between }) {
    const [start, first, second] = [between(120, 900), between(1, 8) * 10 + between(0, 1) * 5, between(1, 4)];
    const middle = start - first;
    return [
      `${start} - ${first + second}`,
      [`${start} - ${first}`, middle],
      [`${middle} - ${second}`, middle - second],
    ];
  },
  bridging({ between }) {
    const [start, added] = [between(2, 60) * 10 + between(5, 9), between(16, 90)];
    const gap = 10 - (start % 10);
    const [round, rest] = [start + gap, added - gap];
    return [
      `${start} + ${added}`,
      [`${start} + ${gap}`, round],
      [`${added} - ${gap}`, rest],
      [`${round} + ${rest}`, round + rest],
    ];
  },
  chunking({ between }) {
    const [by, ones] = [between(3, 15), between(2, 9)];
    const [whole, rest] = [by * (10 + ones), by * ones];
    return [
      `${whole} ÷ ${by}`,
      [`${by} × 10`, by * 10],
      [`${whole} - ${by * 10}`, rest],
      [`${rest} ÷ ${by}`, ones],
      [`10 + ${ones}`, 10 + ones],
    ];
  },
  tenPerCent({ between }) {
    const [tenth, tens] = [between(2, 30) * 2, between(2, 8)];
    const [most, rest] = [tenth * tens, tenth / 2];
    return [
      `${tens}5% of ${tenth * 10}`,
      ["10%", tenth],
      [`${tenth} × ${tens}`, most],
      [`${tenth} ÷ 2`, rest],
      [`${most} + ${rest}`, most + rest],
    ];
  },
  commonBottom({ pick }) {
    const [[a, b], [c, d]] = [
      pick([
        [1, 2],
        [1, 4],
        [3, 8],
      ]),
      pick([
        [1, 3],
        [2, 5],
        [2, 7],
        [4, 9],
      ]),
    ];
    const under = (top) => `${top}/${b * d}`;
    const [first, second] = [under(a * d), under(c * b)];
    return [
      `${a}/${b} + ${c}/${d}`,
      [`${a}/${b}`, first],
      [`${c}/${d}`, second],
      [`${first} + ${second}`, under(a * d + c * b)],
    ];
  },
  balancing({ between }) {
    const [by, added, x] = [between(2, 9), between(1, 9), between(-9, 12)];
    const total = by * (x + added);
    return [`${by}(x + ${added}) = ${total}`, [`${by}x + ${by * added}`, total], [`${by}x`, by * x], ["x", x]];
  },
};

const HANDS = [
  (sum, result) => `${sum} = ${result}`,
  (sum, result) => `${sum}=${result}`.replace("×", "x").replace("÷", "/").replaceAll(" ", ""),
  (sum, result) => `then ${sum.replace("×", "times").replace("+", "add").replace(" - ", " take away ")} is ${result}`,
  (sum, result) => `luego ${sum.replace("×", "por").replace("÷", "entre").replace("+", "más")} son ${result}`,
  (sum, result) => `puis ${sum.replace("×", "fois").replace(" - ", " moins ")} ça fait ${result}`,
  (sum, result) => `dann ${sum.replace("×", "·").replace("÷", ":")} ergibt ${result}`,
];

describe.each(Object.keys(METHODS))("working by %s, in any hand", (name) => {
  const cases = Array.from({ length: 12 }, (_, seed) => {
    const dice = diceFrom(seed);
    const [problem, ...sums] = METHODS[name](dice);
    const hand = dice.pick(HANDS);
    return { problem, sums, hand, lines: sums.map((sum) => hand(...sum)), at: dice.between(0, sums.length - 1) };
  });

  test("is solved when right, on many lines or one, and never wrong part-way", () => {
    for (const { problem, lines, at } of cases) {
      expect(checkWorking(problem, lines).solved, `${problem}: ${lines}`).toBe(true);
      expect(read(problem, lines.join(", "))?.solved, `${problem}: ${lines}`).toBe(true);
      expect(checkWorking(problem, lines.slice(0, at + 1)).firstWrong, `${problem}: ${lines}`).toBeNull();
    }
  });

  test("is wrong at the line where a result is miswritten", () => {
    for (const { problem, sums, hand, lines, at } of cases) {
      const [sum, result] = sums[at];
      const slipped = lines.with(
        at,
        hand(
          sum,
          String(result).replace(/-?\d+/, (digits) => Number(digits) + 1),
        ),
      );
      expect(checkWorking(problem, slipped), `${problem}: ${slipped}`).toMatchObject({
        firstWrong: at + 1,
        solved: false,
      });
    }
  });
});

test("any jumble is read without an error, and one that is too long is not read", () => {
  const bits =
    "x y 2x 3 0 12 3/4 1/0 .5 1,250 999999999999 ^ ^9 ² √ ( ( ) ) + - × / : = = < ± % £ cm r of is so half it π □ \n".split(
      " ",
    );
  const problems = ["23 × 7", "3/4 + 1/6", "x^2 = 9", "2x + 1 > 5", "Expand (x + 1)^2", "Simplify 12:18", "Why?"];
  for (let seed = 0; seed < 300; seed++) {
    const { between, pick } = diceFrom(seed);
    const jumble = () => Array.from({ length: between(1, 14) }, () => pick(bits)).join(pick(["", " "]));
    const lines = jumble().split("\n");
    expect(checkWorking(seed % 4 ? pick(problems) : jumble(), lines).lines).toHaveLength(lines.length);
  }
  expect(read("23 × 7", "20x7=140 ".repeat(1000))).toBeNull();
});

describe("true sums", () => {
  test.each([
    ["48 × 7", ["40 times 7 is 280", "add the 8 to get 288"], 2],
    ["425 ÷ 5", ["400 ÷ 5 = 80", "80 + 25 = 105"], 2],
    ["9 × 14", ["10 x 14 = 140", "take away 9 is 131"], 2],
    ["15 × 16", ["10 x 16 = 160", "5 x 6 = 30", "190"], 2],
    ["8.4 ÷ 0.07", ["84÷7", "12"], 1],
    ["Write 27 out of 75 as a percentage", ["27/75=9/25", "9/100", "9%"], 2],
    ["40% of a number is 28. Find the number.", ["10% is 2.8", "100% is 28"], 1],
    ["Share £72 in the ratio 5:3", ["5 + 3 = 8", "72 ÷ 5 = 14.4", "72 ÷ 3 = 24"], 2],
    ["Find the value of £800 after 2 years at 5% compound interest", ["5% of 800 = 40", "40 x 2 = 80", "£880"], 2],
    ["Increase £60 by 15%", ["10% is 6 and 5% is 3", "so the new price is £9"], 2],
    ["Find the value of 2n² when n = 3", ["2 x 3 = 6", "6² = 36"], 1],
    ["84 ÷ 4", ["half of 84 is 42", "so the answer is 42"], 2],
  ])("on %s, are blamed where %j leaves the route", (problem, lines, firstWrong) => {
    expect(checkWorking(problem, lines)).toMatchObject({ firstWrong, solved: false });
  });

  test.each([
    ["37 × 6", ["30 x 6 = 180", "180 + 6 = 186"]],
    ["Decrease 250 by 12%", ["10% = 25", "250 - 25 = 225"]],
    ["Find 5/8 of 72", ["half of 72 is 36"]],
    ["346 + 278", ["add 300 take 22", "646"]],
    ["Find the mean of 6, 9, 11, 14, 20", ["6 + 14 = 20"]],
    ["Express 17 out of 30 as a percentage", ["17/30 = 0.57"]],
    ["7.2 ÷ 0.08", ["72 ÷ 8 = 9", "but 0.08 is ten times smaller", "90"]],
    ["A box holds 12 eggs. How many boxes are needed for 80 eggs?", ["6 x 12 = 72", "8 eggs left"]],
  ])("on %s, are not blamed for the odd route of %j", (problem, lines) => {
    expect(checkWorking(problem, lines).firstWrong).toBeNull();
  });
});

describe("a conclusion", () => {
  test.each([
    ["Divide 94 by 7, giving a remainder", "7 x 13 = 91 | 94 - 91 = 3 | so 3 remainder 13", 3],
    ["Divide 59 by 4, giving a remainder", "4 x 13 = 52 | 59 - 52 = 7 | 13 remainder 7", 3],
    ["Find the range of 14, 3, 22, 9, 17", "range = 17 - 14 = 3", 1],
    ["Find the median of 8, 3, 12, 5, 10", "3 5 8 10 12 | so the median is 10", 2],
    ["Which is smaller, 2/3 or 5/8?", "2/3 = 16/24 | 5/8 = 15/24 | so 2/3 is smaller", 3],
    ["Which is bigger, 0.6 or 5/8?", "5/8 = 0.625 | 0.6 is bigger", 2],
    ["A bag has 40 sweets. 3/8 are red. How many are not red?", "40 ÷ 8 = 5 | 5 x 3 = 15 | 15 sweets arent red", 3],
    ["6 ÷ 1/3", "6 divided by a third is 2", 1],
    ["Find 25% of 60", "to find 25% you divide by 25 | 60 ÷ 25 = 2.4", 1],
    ["2/5 + 1/3", "add the tops and add the bottoms | 3/8", 1],
  ])("on %s, %j is wrong where the false thing is said", (problem, working, line) => {
    expect(checkWorking(problem, working.split(" | "))).toMatchObject({ firstWrong: line, solved: false });
  });

  test.each([
    ["Which is smaller, 2/3 or 5/8?", "2/3 = 16/24 | 5/8 = 15/24 | so 2/3 is bigger"],
    ["Find the mean of 6, 10, 14, 18", "mean = 6 + 10 = 16"],
    ["Find the area of a semicircle with radius 4 cm", "area = 3.14 x 16 = 50.24"],
    ["Tom has 14 marbles. Ali has 28. How many more does Ali have?", "28 is more | 28 - 14"],
    ["Find 30% of 70", "to get 10% you divide by 10"],
    ["Find 3/10 of £2", "a tenth of £2 is 20p"],
    ["Increase 40 by 50%", "40 plus a half is 60"],
    ["3/4 + 5/6", "3/4 + 1/6 = 11/12"],
    ["32 × 45", "32 x 40 = 1280 | 30 x 5 = 150 | 1280 + 150 = 1430"],
  ])("on %s, %j is not called wrong", (problem, working) => {
    expect(checkWorking(problem, working.split(" | ")).firstWrong).toBeNull();
  });

  test("fractions that are cancelled one after another in a message are working", () => {
    expect(read("Simplify 18/24", "9/12 then 3/6 then 1/2")).toMatchObject({ firstWrong: 2 });
  });
});

describe("with no key", () => {
  test.each([
    ["Gather up 12 − 4(2 − d) without brackets", ["12-8-4d", "4-4d"], 1],
    ["A kite has side 2x + 1 all round. Give its perimeter in terms of x.", ["4(2x+1)", "8x+1"], 2],
    ["Nan knits 14 rows a night and never stops. What then?", ["14 x 5 = 60"], 1],
  ])("on %s, %j must still keep its value", (problem, lines, firstWrong) => {
    expect(checkWorking(problem, lines)).toMatchObject({ firstWrong, solved: false });
  });

  test.each([
    ["Differentiate 3x² + 5x", ["6x+5"]],
    ["A rectangle is x + 4 long and x wide. Simplify its perimeter.", ["x+4+x+x+4+x", "4x+8"]],
    ["Write two expressions that are not equal to 3(x + 2)", ["3x+2", "3x+5"]],
  ])("%s is not taken for a rewriting", (problem, lines) => {
    expect(checkWorking(problem, lines).firstWrong).toBeNull();
  });
});

describe("what a child takes back", () => {
  test.each([
    ["6 × 48", ["6x40=240", "6x8=42", "sorry 6x8=48", "240+48=288"]],
    ["9 × 14", ["9x10=90", "9x4=32", "actually its 36", "90+36=126"]],
    ["5x + 2 = 32", ["~~5x=34~~ 5x=30", "x=6"]],
    ["2x + 7 = 19", ["2x=26", "x=13", "check 2x13+7=33 no", "try again", "2x=12", "x=6"]],
    ["45% of 60", ["10%=6 40%=24 5%=2", "5%=3*", "24+3=27"]],
  ])("on %s, is not held against %j", (problem, lines) => {
    expect(checkWorking(problem, lines)).toMatchObject({ firstWrong: null, solved: true });
  });

  test.each([
    ["9 × 14", ["9x10=90", "9x4=32 oops 34", "90+34=124"], 2],
    ["2x + 7 = 19", ["2x=26", "sorry its messy", "x=13"], 1],
    ["x² − x − 6 = 0", ["x=2", "x=3"], 1],
  ])("on %s, does not excuse %j", (problem, lines, firstWrong) => {
    expect(checkWorking(problem, lines)).toMatchObject({ firstWrong, solved: false });
  });
});
