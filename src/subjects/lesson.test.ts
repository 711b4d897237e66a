import { describe, expect, it } from "vitest";
import { lessonFor } from "./lesson.ts";
import { answersStep, slipBehind } from "./mark.ts";
import { generateFromWords, generateProblem, similarProblem } from "./practice.ts";
import { solve } from "./solve.ts";
import { topicFromWords, topicsForAge } from "./topics.ts";

const lesson = (text, learner = {}) => lessonFor(text, { age: 9, language: "en", found: {}, ...learner });

/** What the tutor asks as the child gives each reply, ending with its last question. */
function asksAlong(problem, replies) {
  const found = {};
  const next = () => lesson(problem, { found }).steps.find(({ id, isUnasked }) => !isUnasked && !(id in found));
  const asks = replies.map((reply) => {
    const step = next();
    found[step.id] = answersStep(step, reply);
    expect(found[step.id], `${step.ask} ${reply}`).not.toBeNull();
    return step.ask;
  });
  return [...asks, next()?.ask ?? lesson(problem, { found }).finish];
}

describe("a lesson", () => {
  it.each([
    ["23 x 7", ["20 and 3", "its 140", "twenty one"], ["split 23", "20 × 7", "3 × 7", "add your parts"]],
    ["23 x 7", ["10+10+3", "70", "21"], ["split 23", "10 × 7", "3 × 7", "add your parts"]],
    ["23 x 7", ["2 tens and 3 ones"], ["split 23", "20 × 7"]],
    ["19 x 6", ["20 - 1", "120", "6"], ["split 19", "20 × 6", "1 × 6", "extra groups away"]],
    ["346 x 27", ["300, 40 and 6"], ["split 27", "300 × 27"]],
    ["3/4 + 1/6", ["um is it twelve?", "9/12", "2"], ["both go into", "3/4 with 12", "1/6 with 12", "top numbers"]],
    ["3/4 + 1/6", ["24", "18/24", "4/24"], ["both go into", "3/4 with 24", "1/6 with 24", "top numbers"]],
    ["15% of £80", ["£8", "4"], ["10% of £80", "5% of £80", "build 15%"]],
    ["52 - 17", ["10 and 7", "42"], ["split 17", "52 − 10", "last piece away from 42"]],
    ["Simplify 12/16", ["2"], ["both 12 and 16", "go again"]],
    ["£10 - £3.20", ["80p", "£6"], ["£3.20 up to £4", "£4 up to £10", "add your parts"]],
    ["25 + □ = 62", ["take away"], ["add, take away", "goes in the gap"]],
    ["Round 347 to the nearest 10", ["7", "round up"], ["Which digit", "up or down", "round to"]],
    ["2x + 3 = 11", ["2x=8"], ["3", "x"]],
  ])("on %s follows the replies %j", (problem, replies, asks) => {
    expect(asksAlong(problem, replies)).toEqual(asks.map((ask) => expect.stringContaining(ask)));
  });

  it.each([
    ["23 x 7", "2 and 3"],
    ["23 x 7", "23"],
    ["3/4 + 1/6", "10"],
    ["3/4 + 1/6", "12 or 13"],
    ["3/4 + 1/6", "i think its 4/24"],
    ["Simplify 12/16", "1"],
    ["25 + □ = 62", "add or take away"],
  ])("on %s does not take %j for its first step", (problem, reply) => {
    expect(answersStep(lesson(problem).steps[0], reply)).toBeNull();
  });

  it.each([
    ["1/2 + 1/3", "2/5", "added-bottoms"],
    ["38 + 56", "84", "forgot-to-carry"],
    ["52 - 17", "45", "smaller-from-larger"],
    ["346 × 27", "3114", "place-value"],
    ["3 + 4 × 2", "14", "wrong-order"],
    ["5 - 13", "8", "wrong-sign"],
    ["0.3 × 0.2", "0.6", "decimal-point"],
    ["area of a 9 cm by 6 cm rectangle", "30", "perimeter-for-area"],
    ["Which is bigger: 0.7 or 0.65?", "0.65", "longer-is-bigger"],
    ["Write 0.4545... as a fraction", "45/100", "treated-it-as-ending"],
  ])("knows the slip behind %s → %s", (text, reply, id) => {
    expect(slipBehind(lesson(text).slips, reply)?.id).toBe(id);
  });

  it("knows a wrong choice of operation, however it is put", () => {
    const [{ slips }] = lesson("Tom has 12 sweets. He eats 5. How many are left?").steps;
    const named = ["plus them", "12+5", "take away"].map((reply) => slipBehind(slips, reply)?.id);
    expect(named).toEqual(["wrong-operation", "wrong-operation", undefined]);
  });

  it("uses the child's language, decimal mark and age", () => {
    expect(lesson("1.2 + 1.35", { language: "de" }).working.at(-1)).toBe("Das Ergebnis ist also 2,55");
    expect(lesson("1.2 + 1.35", { language: "es", country: "MX" }).working.at(-1)).toContain("2.55");
    expect(lesson("38 + 56", { age: 7 }).steps[0].ask).not.toContain("place value");
    expect(lesson("38 + 56").steps[0].ask).toContain("place value");
  });

  it("is not made up for a problem that code cannot read", () => expect(lesson("Who won at Hastings?")).toBeNull());
});

describe("practice", () => {
  it.each([
    ["144 ÷ 6", /^\d+ ÷ \d$/, /^\d\d$/],
    ["2x + 3 = 11", /^Solve \d+x \+ \d+ = \d+$/, /^x = \d+$/],
    ["2/7 + 3/7", /^\d\/(\d+) \+ \d\/\1$/, /^\d+\/\d+$/],
    ["Round 3.456 to 2 dp", /^Round \d\.\d{3} to 2 decimal places$/, /^\d+\.\d\d$/],
  ])("keeps the shape of %s in a similar problem", (text, shape, answerShape) => {
    for (let seed = 0; seed < 10; seed++) {
      const { problem, answer } = similarProblem(text, seed);
      expect(problem).toMatch(shape);
      expect(answer).toMatch(answerShape);
      expect(answer).not.toBe(solve(text).answer);
    }
  });

  it.each([
    ["times tables", "times-tables"],
    ["adding fractions", "fractions"],
    ["Algebra", "algebra"],
    ["sumas", "addition"],
    ["les pourcentages", "percentages"],
    ["Brüche", "fractions"],
    ["the periodic table", undefined],
    ["the Romans", undefined],
  ])("knows the topic in %j", (words, topic) => expect(topicFromWords(words)?.id).toBe(topic));

  it("sets what was asked for, at the child's age", () => {
    for (let seed = 0; seed < 20; seed++) {
      expect(generateFromWords("seven times table", 8, seed).problem).toMatch(/ × 7$/);
      expect(generateFromWords("dividing fractions", 12, seed).problem).toContain("÷");
      expect(Number(generateProblem("addition", 6, seed).answer)).toBeLessThan(20);
    }
    expect(topicsForAge(6).map(({ id }) => id)).not.toContain("algebra");
    expect(topicsForAge(15).map(({ id }) => id)).toContain("algebra");
  });
});
