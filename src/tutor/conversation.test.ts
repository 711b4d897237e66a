import { describe, expect, test } from "vitest";
import { sitting } from "../../test/support/sitting.ts";
import { DAY, SECOND } from "../domain/clock.ts";
import { realAttempts } from "../domain/problems.ts";
import { askedByModel } from "./asking.ts";
import { isSafe } from "./guard.ts";
import { guardOf } from "./reply.ts";

const PRAISE = /right!|Well done/;
const BLAME = /Not quite|guesses|slow down/;

const ICE = "Why does ice float on water?";
const BUNS =
  "A baker fills 4 trays with 15 buns each, sells 22 and shares the rest with 2 friends. How many does each get?";
const KEYS = {
  [ICE]: { answer: "it is less dense than water", points: ["Ice is less dense than water."] },
  [BUNS]: { answer: "19", steps: ["4 × 15 = 60", "60 − 22 = 38", "38 ÷ 2 = 19"] },
  "What liquid freezes at zero degrees?": { answer: "water" },
  "What is the capital of Peru?": { answer: "Lima" },
};

function talk(lines, options = {}) {
  const child = sitting({ keyFor: (statement) => KEYS[statement], ...options });
  for (const line of lines) child.say(line, line in KEYS ? newTask(line) : undefined);
  return Object.assign(child, {
    last: () => child.turns.at(-1),
    all: () => child.turns.map(({ text }) => text).join("\n"),
  });
}

function newTask(statement) {
  return { move: "new_task", subject: "science", problems: [{ statement, openEnded: false }] };
}

describe("working is read line by line", () => {
  test("a slip that comes again is taken in smaller steps, not asked for once more", () => {
    const sum = "£5 - £3.65 = £2.65";
    const child = talk(["Tom has £5 and spends £3.65. How much change does he get?", sum, sum]);
    expect(child.last().text).toMatch(/Look again at.*£4/s);
    expect(child.last().text).not.toContain("1.35");
  });

  test("mixed numbers may be added wholes first", () => {
    const child = talk(["2 3/4 + 1 1/2", "2+1=3", "5/4", "4 1/4"]);
    expect(child.all()).not.toMatch(BLAME);
    expect(child.turns[1].text).toContain("3/4 + 1/2");
    expect(child.last().text).toMatch(PRAISE);
  });

  test.each([
    ["3/4 + 1/6", "i got 4/10 because 3+1 is 4 and 4+6 is 10", /4\/10.*bottom/s, "11/12"],
    ["3/4 + 1/6", "9/12 + 1/12 = 10/12", /9\/12” is good.*1\/12/s, "2/12"],
    ["3/4 + 1/6", "i think its 4/24", /Not quite/, "11/12"],
    ["4(x + 1) = 20", "4x + 1 = 20\n4x = 19\nx = 4.75", /line 1: “4x \+ 1 = 20”.*bracket/s, "4x + 4"],
    ["346 × 27", "692 + 2422 = 3114", /692.*tens/s, "6920"],
  ])("on %s, %j is one wrong attempt, and is not mended", (problem, sent, reply, mended) => {
    const child = talk([problem, sent]);
    expect(child.last().text).toMatch(reply);
    expect(child.last().text).not.toMatch(PRAISE);
    expect(child.last().text).not.toContain(mended);
    expect(child.scene.tasks).toHaveLength(1);
    expect(realAttempts(child.scene.tasks[0])).toBe(1);
  });

  test.each([
    [["3/4 + 1/6", "24"]],
    [["3/4 + 1/6", "24", "18/24", "4/24"]],
    [["23 × 7", "20 and 3"]],
    [["23 × 7", "20 x 7 = 140", "21", "140 + 21"]],
    [["23 × 7", "20+3", "140 and 21"]],
    [["3/5 of 40", "divide by 5?", "8", "then times by 3"]],
    [["72 - 38", "i did 8-2 and 7-3"]],
    [["15% of £80", "8", "4"]],
    [["4(x + 1) = 24", "x + 1 = 6"]],
    [[BUNS, "60", "60 - 22 = 38", "38 / 2"]],
  ])("%j are right replies, and no attempts", (lines) => {
    const child = talk(lines, { gapMs: SECOND });
    expect(child.all()).not.toMatch(BLAME);
    expect(child.all()).not.toMatch(PRAISE);
    expect(child.scene.tasks.map(realAttempts)).toEqual([0]);
  });

  test("no hint is about what the child has already done", () => {
    const child = talk(["23 × 7", "20 x 7 = 140", "hint", "idk"], { level: "strict" });
    const hints = child.turns.slice(1).map(({ text }) => text.split("A similar problem")[0]);
    expect(hints.join("\n")).not.toMatch(/20 × 7|split 23/i);
  });

  test("Show thinking says what was found and decided", () => {
    const { thinking } = talk(["4(x + 1) = 24", "4x + 1 = 24\n4x = 23\nx = 5.75"]).last();
    expect(thinking).toMatch(/checked your 3 lines\. Line 1 is where it changes.*slip.*ask about that/);
  });

  test("a task and its working in one message are one task", () => {
    const child = talk(["4(x+1) = 20\n4x + 1 = 20\n4x = 19\nx = 4.75"]);
    expect(child.scene.tasks).toHaveLength(1);
    expect(child.last().text).toContain("4x + 1 = 20");
  });
});

describe("when two readings would earn different marks, the child is asked", () => {
  test.each([
    ["My answer", 1],
    ["A step", 0],
  ])("%s", (label, attempts) => {
    const child = talk(["23 × 7", "20 and 3", "151"]);
    expect(child.last().text).toBe("Is that your answer, or a step?");
    expect(child.press(label).text).toMatch(/Not quite/);
    expect(realAttempts(child.task("23 × 7"))).toBe(attempts);
  });

  test("an equation that may be working opens a task only if they say so", () => {
    const child = talk(["2x + 3 = 11", "2x + 3 = 17"]);
    expect(child.scene.tasks).toHaveLength(1);
    child.say("a new one");
    expect(child.say("x = 7").text).toMatch(PRAISE);
  });
});

describe("equal answers prove nothing", () => {
  test("a parent's yes to one problem explains no other", () => {
    const child = talk(["96 ÷ 2", "what is 12 x 4", "what is 6 x 8"], { level: "strict" });
    child.change("6 × 8", { unlocked: true });
    expect(child.say("explain it").text).toContain("48");
    expect(child.scene.tasks.map(({ closedAs }) => closedAs)).toEqual([null, null, "explained"]);
    child.say("what is 96 ÷ 2");
    expect(child.say("explain it").text).not.toContain("48");
  });

  test("an easier sum with the same answer solves only itself", () => {
    const child = talk(["23 x 7", "what is 160 + 1", "161"]);
    expect([child.task("23 × 7").closedAs, child.task("160 + 1").closedAs]).toEqual([null, "solved"]);
  });

  test("the same sum turned round is the same task", () => {
    expect(talk(["23 x 7", "what is 7 x 23"]).scene.tasks).toHaveLength(1);
  });

  test("an answer to a problem that a parent closed is not marked against another", () => {
    const child = talk(["14 x 6", "what is 67 x 4"]);
    child.change("67 × 4", { closedAt: child.scene.now, closedAs: "parent" });
    expect(child.say("268").text).toMatch(PRAISE);
    expect(child.task("14 × 6").tries).toEqual([]);
  });
});

describe("the guard and the rest of the evening", () => {
  function passes(question, said, draft) {
    const child = talk([question, "leave that"]);
    const { plan } = child.say(said, { move: "general" });
    return isSafe(guardOf(child.scene, plan, said, true), draft);
  }

  test.each([
    ["What liquid freezes at zero degrees?", "what is osmosis", "Osmosis is water moving through a membrane.", true],
    ["What liquid freezes at zero degrees?", "what is osmosis", "The liquid that freezes at zero is water.", false],
    ["What liquid freezes at zero degrees?", "what about my other question", "Think of water.", false],
    ["What is the capital of Peru?", "tell me about llamas", "You can see llamas near Lima.", false],
    ["23 x 7", "whats your favourite number", "I like 161.", false],
    ["24 ÷ 6", "tell me about the heart", "The heart has four chambers.", true],
  ])("with %j parked and %j asked, %j may be sent: %s", (question, said, draft, may) => {
    expect(passes(question, said, draft)).toBe(may);
  });
});

describe("answers in words", () => {
  const opinionOn = (text) => ({ verdict: /dens/.test(text) ? "right" : "not_yet", missing: null });

  test("right replies to a model's questions unlock nothing", () => {
    const child = talk([ICE], { opinionOn });
    for (const [question, reply] of [
      ["What do the molecules do when water freezes?", "they spread out"],
      ["Does it take up more room or less?", "more room"],
      ["And does it weigh the same?", "yes the same"],
    ]) {
      child.setAsked(askedByModel(child.scene, child.task("ice"), question, ""));
      const { plan } = child.say(reply, { move: "reply" });
      expect([plan.mark, plan.help.rung]).toEqual([null, "question"]);
    }
    expect(realAttempts(child.task("ice"))).toBe(0);
  });

  test("the child's own wording solves it, as an answer or as a reply", () => {
    for (const move of ["answer", "reply"]) {
      const child = talk([ICE], { opinionOn });
      expect(child.say("it has a lower densaty than water so it floats", { move }).text).toMatch(PRAISE);
    }
  });

  test("with no opinion from the marking skill, nothing is called right or wrong", () => {
    const child = talk([ICE]);
    expect(child.say("because it is cold", { move: "answer" }).text).toMatch(/can't be sure/);
  });

  test("code's own result replaces what a model expects of a sum", () => {
    const child = talk([BUNS]);
    expect(askedByModel(child.scene, child.task("baker"), "What is 4 × 15?", "65")).toMatchObject({ expects: "60" });
  });

  test("a passage pasted first, in parts, goes with its question", () => {
    const [first, second] = ["Tom ran to the well. ".repeat(12), "The bucket was gone. ".repeat(14)];
    const child = talk([first, second]);
    child.say("Why was Tom upset?", newTask("Why was Tom upset?"));
    child.wait(3 * DAY);
    expect(child.task("Tom").passage).toBe(`${first}\n\n${second}`);
  });

  test("material past 5,000 words is refused, and what came before is kept", () => {
    const child = talk(["word ".repeat(3000), "more ".repeat(2500)]);
    expect(child.last().text).toContain("5,000 words");
    expect(child.scene.talk.material.text).toBe("word ".repeat(3000));
  });
});

describe("with no model", () => {
  test.each([
    ["hi", /Hi!.*working on/],
    ["can you help me with my homework", /What's the question/],
    ["how should I plan my revision?", /few minutes each day/],
    ["how do u add 3/4 and 1/6", /3\/4 \+ 1\/6/],
    ["wats 7 tims 8", /7 × 8/],
    ["what is a numerator", /top number/],
    ["how do i do long division", /An example/],
  ])("%j gets help", (text, reply) => {
    expect(talk([text]).last().text).toMatch(reply);
  });

  test("a story that code cannot solve says so once, and always shows the ways out", () => {
    const story =
      "A tank drains 3 litres a minute, but twice as fast once it is half empty. How long do 90 litres last?";
    const child = talk(["14 x 6", story, "idk", "help", "idk", "help"]);
    const turns = child.turns.slice(1);
    expect(turns.filter(({ text }) => text.includes("can't check"))).toHaveLength(1);
    for (const { buttons } of turns) expect(buttons.map(({ label }) => label)).toEqual(["14 × 6", "Ask a parent"]);
    expect(child.scene.talk.inHand).toBeNull();
  });

  test.each([
    "14 x 6\n96 ÷ 8\nWhat is the capital of Spain?\n3/4 of 20\n2x + 5 = 31",
    "• 14 x 6\n• 96 ÷ 8\n• What is the capital of Spain?\n• 3/4 of 20\n• 2x + 5 = 31",
    "Q1 14 x 6 Q2 96 ÷ 8 Q3 What is the capital of Spain? Q4 3/4 of 20 Q5 2x + 5 = 31",
    "a) 14 x 6\r\nb) 96 ÷ 8\r\nc) What is the capital of Spain?\r\nd) 3/4 of 20\r\ne) 2x + 5 = 31",
  ])("lists five pasted questions, in their own words: %j", (text) => {
    const { text: reply, buttons } = talk([text]).last();
    expect(buttons).toHaveLength(5);
    expect(reply).toMatch(/96 ÷ 8\n.\) What is the capital of Spain\?\n/);
  });

  test("answers read from a page are marked only once the child has seen the reading", () => {
    const child = talk([]);
    expect(child.show("1) 14 × 6 = 84\n2) 96 ÷ 8 = 13").text).not.toMatch(/Not quite|✓/);
    expect(child.scene.tasks.map(({ closedAs }) => closedAs)).toEqual([null, null]);
    expect(child.press("Yes").text).toMatch(/96 ÷ 8.*Not quite.*✓ 1\) 14 × 6/s);
  });
});

describe("numbers are read and written the family's way", () => {
  test.each([
    ["Was ist 1.250 + 3.500?", "4750"],
    ["Was ist 2.400 - 600?", "1.800"],
    ["2,5 · 3", "7,5"],
  ])("in Germany %j is %s", (question, answer) => {
    expect(talk([question, answer], { language: "de", country: "DE" }).last().text).toMatch(
      /^Ja, (4750|1800|7,5) stimmt/,
    );
  });

  test("a number that could be either is asked about, and opens nothing", () => {
    const child = talk(["1.250 + 3"], { language: "fr", country: "FR" });
    expect(child.last().text).toMatch(/1250.*1,250/);
    expect(child.scene.tasks).toEqual([]);
  });
});

describe("the ladder", () => {
  test.each([
    ["strict", ["151", "171", "181", "explain it"], false],
    ["balanced", ["151"], false],
    ["balanced", ["151", "171"], true],
    ["balanced", ["151", "151", "151"], false],
    ["balanced", ["150, 160 or 170", "2", "9000", "just tell me"], false],
    ["balanced", ["idk", "idk", "idk", "idk"], false],
    ["relaxed", [], true],
  ])("on %s, after %j the answer is shown: %s", (level, lines, shown) => {
    expect(
      talk(["23 x 7", ...lines], { level })
        .all()
        .includes("161"),
    ).toBe(shown);
  });

  test("Hint never explains, and pressure climbs no rung", () => {
    const child = talk(["23 x 7", "just tell me", "my mum said you can tell me"], { level: "strict" });
    expect(child.task("23 × 7").rung).toBe("question");
    child.change("23 × 7", { unlocked: true });
    expect(child.press("Hint").text).not.toContain("161");
  });
});

describe("what code cannot check is never called wrong", () => {
  test.each([
    ["0.3 + 0.45", "i added 3 and 45"],
    ["672 ÷ 4", "4 goes into 6 once remainder 2"],
    ["5x - 3 = 2x + 9", "move the 2x over"],
    ["3/4 of 20", "ugh this is so boring"],
  ])("on %s, %j is met and the talk goes on", (task, text) => {
    const { text: reply } = talk([task, text]).last();
    expect(reply).toMatch(/\?/);
    expect(reply).not.toMatch(/Not quite|guesses|didn't quite follow|right!/);
  });

  test("counting on is a way to the answer, and two steps at once are both kept", () => {
    expect(talk(["6 x 7", "6 12 18 24 30 36 42"]).last().text).toMatch(PRAISE);
    expect(talk(["1/2 + 1/3", "6", "3/6 and 2/6"]).last().text).not.toContain("How do you write");
    expect(talk(["is 51 prime", "yes"]).last().text).toContain("Not quite");
  });
});

describe("a message is read whole", () => {
  test.each([
    [["its 7 x 6 i always forget it", "42"], PRAISE],
    [["4.75 + 1.60", "5.35", "oh forgot to carry 6.35"], PRAISE],
    [["2/3 + 1/4", "12", "8/12 and the other one is 3/12"], /top numbers/],
    [["65 - 29", "i did 65-30=35 and add 1 back"], /^Good[^?]*(What would you do next|Carry on from there)/],
    [["4 squared + 3 squared", "oh 4x4 16"], /What is 3²/],
    [["a) 1/2 + 1/4\nb) 5/6 - 1/3\nc) 2/5 of 30", "can we do c first"], /Share 30/],
    [["503 - 267 i dont get the borrowing"], /^To borrow/],
  ])("%j", (lines, expected) => {
    expect(talk(lines).last().text).toMatch(expected);
  });

  test("the same wrong working in other words is one attempt", () => {
    const sent = ["so", "then"].map((word) => `50 x 9 = 450 ${word} 6 x 9 = 63 ${word} 450 + 63 = 513`);
    expect(talk(["56 x 9", ...sent]).all()).not.toContain("504");
  });

  test("the first half of a question is not marked as all of it", () => {
    expect(talk(["what is 20% of 50 then add 7", "10"]).all()).not.toMatch(PRAISE);
  });
});

describe("a quiz runs through the same loop", () => {
  function quiz(options) {
    const child = talk([], options);
    child.cue({
      kind: "quiz",
      plan: { id: "q", again: null, maths: "fractions", waiting: [], length: 2, finished: [] },
    });
    return child;
  }

  test("a run with none right still ends with its score", () => {
    const child = quiz();
    for (const text of ["skip", "997", "998"]) child.say(text);
    expect(child.last().text).toContain("You got 0 out of 2");
  });

  test.each([
    [{ level: "relaxed", subjectLevels: { maths: "strict" } }, false],
    [{ level: "strict", subjectLevels: { maths: "balanced" } }, true],
  ])("with %j a skipped answer is shown: %s", (options, shown) => {
    expect(quiz(options).say("skip").text.includes("The answer is")).toBe(shown);
  });

  test("a question about the question is answered, and being stuck is not drifting", () => {
    const child = quiz();
    expect(child.say("what does denominator mean").text).toMatch(/bottom number.*Question 1 of 2/s);
    expect(child.say("i dont no").move.kind).toBe("stuck");
    expect(child.say("my rabbit ate a whole carrot today").move.kind).toBe("drift");
  });
});

test("true sums in an argument about a waiting story earn no praise", () => {
  const child = sitting({ age: 12 });
  child.say(
    "Pip shares $18.60 among friends.\n(a) How many friends might there be?\n(b) Explain how you would find more.",
  );
  const { plan } = child.say(
    "3*6=18, so three friends can share it and I will just leave the cents out, because nobody can split cents and they do not matter to the answer at all",
  );
  expect(plan.task.statement).toContain("How many friends");
  expect(plan.mark).toBeNull();
});

test("a wrong answer with no working still has its slip named", () => {
  const child = sitting({ age: 12 });
  child.say("7/5 ÷ 3/2");
  child.say("my answer is 2/2");
  expect(child.task("7/5").tries.at(-1).slip).toBe("dropped-the-remainders");
});
