import { describe, expect, test } from "vitest";
import { sitting } from "../../test/support/sitting.ts";
import { idsAfter } from "../domain/words.ts";
import { solve } from "../subjects/solve.ts";
import { TERM_EXAMPLES } from "./glossary-examples.ts";

const SHEET = "1) 4.5 + 2.75\n2) 6 x 0.3\n3) 7.2 / 8";

function talk(lines) {
  const child = sitting({ age: 13 });
  for (const line of lines) child.say(line);
  const { tasks, talk } = child.scene;
  return { last: child.turns.at(-1).text, tasks, inHand: tasks.find(({ id }) => id === talk.inHand) };
}

describe("a follow-up borrows the rest of its words", () => {
  test.each([
    [["is 51 a prime number", "no", "ok is 53"], "yes"],
    [["mean of 4, 8, 6, 10, 12", "8", "now 3 5 7 9"], "6"],
    [["3/4 + 1/6", "11/12", "what if it was take away"], "7/12"],
    [["solve 3x + 5 = 20", "x = 5", "what if it was 26 instead of 20"], "x = 7"],
    [["solve 3x + 5 = 20", "sorry its 26 not 20"], "x = 7"],
    [["round 347 to the nearest 10", "350", "862"], "860"],
    [["share £45 in the ratio 2:3", "18 and 27", "£70 in 3:4"], "£30 and £40"],
    [["what is a prime number", "is 9 one"], "no"],
    [["how do u divide fractions", "2/3 and 4/5"], "5/6"],
  ])("%j sets a task whose answer is %s", (lines, answer) => {
    expect(talk(lines).inHand).toMatchObject({ answer, closedAs: null });
  });

  test.each([
    ["is the perimeter 26", "solved"],
    ["is the perimeter 13", null],
  ])("%j is marked against the question that it asks", (text, closedAs) => {
    expect(talk(["area of a rectangle 8cm by 5cm", "40", text]).inHand).toMatchObject({ answer: "26 cm", closedAs });
  });
});

test.each([
  [["solve 3x + 5 = 20", "x = 5", "3x5+5=20 yes"], /that fits/],
  [["7 x 8", "56", "my brother said 54"], /isn't the same/],
  [["8 + 5", "13", "im 7"], /thanks for telling me/i],
  [["share £45 in the ratio 2:3", "18 and 27", "does the order matter"], /order matters/],
  [["factorise x^2+7x+12", "(x+3)(x+4)", "does the order matter"], /no difference/],
  [["write 45000 in standard form", "4.5 x 10^4", "can it be 45 x 10^3"], /worth the same/],
])("talk about a finished problem opens no other: %j", (lines, reply) => {
  const { last, tasks } = talk(lines);
  expect(last).toMatch(reply);
  expect(tasks).toHaveLength(1);
});

describe("a sheet", () => {
  test.each([
    ["i only need help with 3", "3"],
    ["the times one", "2"],
    ["you pick", "1"],
  ])("%j starts question %s", (text, number) => {
    expect(talk([SHEET, text]).inHand.number).toBe(number);
  });

  test.each([
    ["1 is 7.25 and 2 is 18", ["solved", null, null]],
    ["ive done 1 its 7.25", ["solved", null, null]],
    ["7.25 1.8 0.9", ["solved", "solved", "solved"]],
  ])("%j answers it", (text, closings) => {
    expect(talk([SHEET, text]).tasks.map(({ closedAs }) => closedAs)).toEqual(closings);
  });
});

describe("the glossary", () => {
  test("has an example only for its own terms, and can solve each", () => {
    const terms = idsAfter("heard-term-");
    expect(Object.entries(TERM_EXAMPLES).filter(([id, example]) => !terms.includes(id) || !solve(example))).toEqual([]);
  });

  test("shows a method at work, and then sets one like it", () => {
    expect(talk(["how do i convert a fraction to a decimal"]).last).toMatch(/divide the top by the bottom.*0\.375/s);
    expect(talk(["how do i convert a fraction to a decimal", "yes"]).last).toMatch(/\d\/\d+ as a decimal/);
  });

  test("never works an example that is open homework", () => {
    expect(talk(["write 3/8 as a decimal", "leave that", "how do i turn a fraction into a decimal"]).last).not.toMatch(
      /0\.375/,
    );
  });
});

describe("a question that was typed wrongly", () => {
  test.each([
    ["wait wrong question its 3/4 + 1/8", "7/8"],
    ["sorry its take away not add", "7/12"],
  ])("is mended by %j, and costs no attempt", (text, answer) => {
    const { tasks, inHand } = talk(["3/4 + 1/6", text]);
    expect(inHand.answer).toBe(answer);
    expect(tasks.flatMap(({ tries }) => tries)).toEqual([]);
  });

  test("is not mended by a child who is changing their reply", () => {
    expect(talk(["23 x 7", "151", "sorry i meant 171"]).tasks).toHaveLength(1);
  });
});

test.each([
  ["where did the 4 come from", /4 comes from/],
  ["i still dont get it", /Here's another.*An example/s],
])("%j, after the buddy's own example, is about that example", (text, reply) => {
  expect(talk(["i dont get ratio", text]).last).toMatch(reply);
});

test("a child with no homework is set a problem on the topic that they name", () => {
  expect(talk(["can u give me some practice on equations"]).inHand).toMatchObject({ topic: "equations" });
});

test("a follow-up does not ask again for what was just found", () => {
  const { last } = talk(["gradient of line through (1,2) and (4,11)", "3", "whats the equation of the line"]);
  expect(last).toMatch(/What is c\?/);
});

test("nor for the last answer, which it recalls", () => {
  expect(talk(["10% of 80", "8", "and 30%"]).last).toMatch(/So far you have.* 8\./);
  expect(talk(["10% of 80", "8", "and 30%"]).last).not.toMatch(/What is 10% of 80/);
});

test.each([
  [["y is directly proportional to x. y=15 when x=3. find y when x=7", "5", "35", "find x when y = 45"], /what is k/],
  [["find the nth term of 5, 8, 11, 14", "3n+2", "is 100 in the sequence"], /added each time/],
  [["convert 3/8 to a decimal", "0.375", "and percent"], /groups of 8/],
  [["2/3 + 1/4", "12", "8/12", "3/12", "11/12", "next one is 5/6 - 1/4"], /So far/],
])("after %j, only what the two questions share is taken as known", (lines, unsaid) => {
  expect(talk(lines).last).not.toMatch(unsaid);
});

test.each([
  [
    ["a 2kg ball is lifted 5m. find its potential energy g=9.8", "98J", "what speed does it hit the ground at"],
    /Type all/,
  ],
  [["6 x 7", "42", "what about the red ones"], /Type all/],
  [["solve 5x-2=18", "4", "where is the 20 from"], /The 20 comes from/],
  [["372 ÷ 3 by bus stop", "124", "why is it 12"], /1 left over goes in front/],
  [["372 ÷ 3 by bus stop", "124", "what does r 1 mean"], /short for remainder/],
  [["503 - 267 in columns", "6", "why is it 9 and not 10"], /gives one to its right, which leaves 9/],
  [["area of a square is 49 find the side", "7", "why square root and not divide by 2"], /only a square root undoes/],
])("the last question of %j is answered, or else asked for in full", (lines, reply) => {
  expect(talk(lines).last).toMatch(reply);
});

test("a written method that was asked for carries on to the next sum", () => {
  expect(talk(["503 - 267 in columns", "236", "next is 700 - 458"]).last).toMatch(/column/);
});

describe("an answer and the next question in one message", () => {
  test("finishes one task and starts the other", () => {
    const { last, tasks, inHand } = talk(["mean of 4, 9, 7, 12, 13", "9. whats the range"]);
    expect(tasks.map(({ closedAs }) => closedAs)).toEqual(["solved", null]);
    expect(inHand.statement).toMatch(/range/);
    expect(last).toMatch(/right/);
  });

  test("may pick the next from the sheet", () => {
    const { tasks, inHand } = talk([SHEET, "1", "7.25 now number 3"]);
    expect(tasks[0].closedAs).toBe("solved");
    expect(inHand.number).toBe("3");
  });

  test("finishes nothing if the answer is wrong", () => {
    expect(talk(["mean of 4, 9, 7, 12, 13", "8. whats the range"]).tasks).toMatchObject([{ closedAs: null }]);
  });
});

test.each([
  [["52 - 17", "35", "how do i check it"], /35 \+ 17 should bring you back to 52/],
  [["factorise 6x + 9", "3(2x+3)", "how can i check it"], /Multiply your brackets out/],
  [["20% of 45", "9", "is there a quicker way"], /as a decimal/],
  [["96 / 4", "24", "is there another way to do it"], /halve them both/],
  [["20% of 45", "9", "could i just divide by 5"], /Try it and see/],
  [["2/3 ÷ 4/5", "5/6", "does that always work"], /every question of this kind/],
  [["34 + 27", "61", "i did it in my head"], /right answer/],
  [["23 x 4", "92", "i did 20 x 4 first"], /Good thinking/],
  [["5 - 7", "-2", "why isnt it 2"], /sign/],
])("%j is answered for the task just finished", (lines, reply) => {
  const { last, tasks } = talk(lines);
  expect(last).toMatch(reply);
  expect(tasks).toHaveLength(1);
});

test("a check that is asked for before the answer is found does not give it", () => {
  expect(talk(["52 - 17", "how do i check it"]).last).not.toMatch(/35/);
});

test.each([
  ["give me one with brackets", /^Solve .*\(/],
  ["one with x on both sides", /x.*=.*x/],
])("%j sets an equation of that kind", (wish, statement) => {
  expect(talk(["solve 5x - 3 = 22", "5", wish]).inHand.statement).toMatch(statement);
});

test("the answer in another form is no new division", () => {
  expect(talk(["2 1/2 x 1 1/3", "20/6", "10/3"]).tasks).toHaveLength(1);
});

test("a follow-up that code has filled in says so, and the child can turn it down", () => {
  const lines = ["a recipe for 4 people needs 200g flour how much for 6 people", "300g", "what about 10 people"];
  expect(talk(lines)).toMatchObject({ last: expect.stringMatching(/I think you mean/), inHand: { answer: "500 g" } });
  expect(talk([...lines, "no thats not my question"]).inHand).toBeUndefined();
});

test("a sum that only happens to equal a step is a new question", () => {
  expect(talk(["work out √49 + 3/4 + 2²", "what is -3 + 7"]).inHand.statement).toBe("−3 + 7");
});

test("a sheet that is sent again keeps what was solved", () => {
  const { last, tasks } = talk([SHEET, "1 is 7.25", SHEET]);
  expect(last).toMatch(/4\.5 \+ 2\.75 ✓/);
  expect(tasks).toHaveLength(3);
});

test("a child who asks for a picture gets one, or is told that there is none", () => {
  const asked = (problem) => {
    const child = sitting();
    child.say(problem);
    return child.say("can you draw it");
  };
  expect(asked("-5 + 8").offer.diagram).toBeTruthy();
  expect(asked("Write 70 in Roman numerals").text).toMatch(/no picture/);
});

test.each([
  [["differentiate y=3x^2+5x-2", "6x", "5", "it disappears"], /Good.*derivative/],
  [["346+278 in columns", "14", "where did the 1 come from"], /carry/],
  [["change 17/5 to a mixed number", "3 2/5", "how do i turn it back"], /as an improper fraction/],
  [["upper and lower bound of 6.4 rounded to 1dp", "0.05", "upper is 6.45 lower is 6.35"], /right/],
])("%j is followed", (lines, reply) => {
  expect(talk(lines).last).toMatch(reply);
});
