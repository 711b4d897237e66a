import { describe, expect, test } from "vitest";
import { sitting } from "../../test/support/sitting.ts";

function lastReply(lines) {
  const child = sitting({ age: 12 });
  return lines.map((line) => child.say(line).text).at(-1);
}

const AGREES = /^(Yes|Good|Exactly)/;

describe("an idea in a child's own words", () => {
  test.each([
    ["3/5 of 40", "divide by the bottom times by the top"],
    ["3/4 ÷ 1/2", "keep change flip"],
    ["3/4 + 1/6", "you need the denominators the same"],
    ["median of 3 9 4 7 5", "3 4 5 7 9", "the middle one"],
    ["mean of 3 5 7 9", "add them and divide by how many"],
    ["range of 3 9 4", "largest minus lowest"],
    ["solve 5x+3=2x+12", "get the xs on one side"],
    ["gradient of the line through (1,2) and (3,8)", "rise over run"],
    ["area of a circle radius 4", "is it pi r squared"],
    ["perimeter of a rectangle 7cm by 3cm", "its the distance round the outside"],
    ["factorise x^2+7x+12", "two numbers that times to 12 and add to 7"],
    ["3.4 + 12.75", "do i line up the dots"],
    ["round 3468 to the nearest 100", "its more than 5 so it goes up"],
  ])("is agreed with where the lesson has it too: %j, %j", (...lines) => expect(lastReply(lines)).toMatch(AGREES));

  test.each([
    ["3/5 of 40", "divide by the top times by the bottom"],
    ["3/4 ÷ 1/2", "flip the first one"],
    ["3/4 ÷ 1/2", "flip both"],
    ["3/4 ÷ 1/2", "you dont flip it"],
    ["3/4 x 1/2", "keep change flip"],
    ["3/4 + 1/6", "add the bottoms"],
    ["3/4 + 1/6", "make the tops the same"],
    ["mean of 3 5 7 9", "the middle one"],
    ["range of 3 9 4", "smallest take away biggest"],
    ["gradient of the line through (1,2) and (3,8)", "run over rise"],
    ["circumference of a circle radius 4", "is it the pi r squared one"],
    ["kinetic energy of a 2kg ball going at 3m/s", "square the mass"],
    ["simplify 3x^5 × 2x^2", "times the powers"],
    ["solve 2x > 8", "flip the sign"],
    ["2.5 x 100", "the digits move right"],
    ["2.5 ÷ 100", "the digits move left"],
    ["3 + 4 x 5", "add first"],
  ])("is neither agreed with nor marked otherwise: %j, %j", (...lines) => {
    expect(lastReply(lines)).not.toMatch(AGREES);
    expect(lastReply(lines)).not.toMatch(/^Not quite the answer/);
  });

  test("that code cannot place gets the rule, and then an honest word", () => {
    const child = sitting({ age: 12 });
    child.say("3 + 4 x 5");
    expect(child.say("you go left to right").text).toContain("Brackets come first");
    expect(child.say("the small ones go last").text).toContain("I can't tell from words alone");
  });
});

describe("a few words that mend the last try", () => {
  test.each([
    ["volume of a cuboid 4cm by 3cm by 5cm", "60cm2", "cm3"],
    ["area of a rectangle 6cm by 4cm", "24cm", "squared"],
    ["a car goes 150km in 3 hours whats its speed", "50 m/s", "oh km/h"],
    ["what are the factors of 36", "1 2 3 4 9 12 18 36", "oh i forgot 6"],
  ])("finish it where they leave no doubt: %j, %j, %j", (...lines) => expect(lastReply(lines)).toMatch(/Well done/));

  test.each([
    ["write 0.00045 in standard form", "4.5 x 10^4", "oh -4"],
    ["expand 3(x-4)", "3x+12", "oh minus 12"],
    ["3/7 + 2/7", "5/14", "oh the bottom stays 7"],
    ["solve -2x > 8", "x > -4", "oh flip the sign"],
  ])("leave the whole answer for the child to write: %j, %j, %j", (...lines) =>
    expect(lastReply(lines)).toBe("Yes, that's the bit to change. So what's your whole answer now?"),
  );

  test.each([
    ["volume of a cuboid 4cm by 3cm by 5cm", "50cm2", "cm3"],
    ["what are the factors of 36", "1 2 3 4 12 18 36", "oh i forgot 6"],
    ["expand 3(x-4)", "4x+12", "oh minus 12"],
    ["solve -2x > 8", "x > 4", "oh flip the sign"],
  ])("do not, if it would still be wrong: %j, %j, %j", (...lines) =>
    expect(lastReply(lines)).not.toMatch(/Well done|the bit to change/),
  );
});

describe("a message that tells the method and ends in the answer", () => {
  test.each([
    ["simplify 6/8", "divide both by 2 so its 3/4"],
    ["20% of 45", "i found 10 percent and doubled it and got 9"],
    ["share 40 in the ratio 3:5", "so one gets 15 and the other gets 25"],
    ["factorise x^2-49", "one has to be plus (x+7)(x-7)"],
    ["expand 6x(4x-4)", "isnt it just 24x^2 - 24x"],
    ["what is 10 less than 47 i think 37"],
    ["i got 3x=12 and x=4 for 3x+2=14 is that right"],
  ])("is that answer: %j, %j", (...lines) => expect(lastReply(lines)).toMatch(/Well done/));

  test.each([
    ["simplify 6/8", "divide both by 2 so its 3/5"],
    ["simplify 6/8", "its not 3/4"],
    ["23 x 7", "20 x 7 is 130 and 3 x 7 is 21 so 161"],
    ["solve x^2-5x+6=0", "is it -2 and -3 or 2 and 3"],
    ["what is 10 less than 47 i think 36"],
  ])("is not, with a slip or a hedge in it: %j, %j", (...lines) => expect(lastReply(lines)).not.toMatch(/Well done/));
});

describe("chat around the maths", () => {
  test.each([
    "question 3 says 4 workers take 32 days to build a wall. how long would 8 workers take",
    "4 workers take 32 days to build a wall. how long would 8 workers take idk how to start",
    "we have to do this for tomorrow 4 workers take 32 days to build a wall. how long would 8 workers take (3 marks)",
    "4) 4 workers take 32 days to build a wall. how long would 8 workers take and i dont know what to do",
  ])("leaves a question as it is: %j", (question) => expect(lastReply([question, "16"])).toMatch(/Well done/));

  test.each(["12 im not sure tho", "12. what next", "i think 12 but idk", "ok 12 now what", "12 obviously"])(
    "leaves a reply as it is: %j",
    (reply) => expect(lastReply(["1/3 - 1/4", reply])).toMatch(/^Good/),
  );
});

test.each([
  ["nth term of 37, 33, 29, 25", "so its n - 4"],
  ["simplify 2x^2 - 5x + 3x^2 - x - 9", "5x^2 + 6x - 9"],
  ["solve x^2 + 9x + 8 = 0", "x = 8 or x = 1 i think"],
])("a wrong answer that holds a step's number wins no praise: %j, %j", (...lines) =>
  expect(lastReply(lines)).toMatch(/^Not quite/),
);

test.each([
  ["find the area of a circle with radus 5 cm", "78.5"],
  ["a block has a mass of 200 g and a volum of 50 cm3 find its densty", "4"],
])("a slip in a school word does not hide the question: %j", (...lines) =>
  expect(lastReply(lines)).toMatch(/Well done/),
);

test.each([
  ["brb 5 mins", /No rush/],
  ["thats not how miss showed us", /more than one good way/],
  ["is this the last step", /One last step/],
  ["i just told you", /Sorry if I missed it/],
  ["can you check my working", /a line at a time/],
])("talk about the talk is answered, and is never marked: %j", (remark, reply) =>
  expect(lastReply(["solve 3x+5=20", "3x=15", remark])).toMatch(reply),
);

test.each([
  ["double 45 i think its 70"],
  ["ok i did the next one x/4 - 1 = 5 and got 16"],
  ["i buy a pen for 85p and a ruler for £1.20 how much change from £5", "86.20"],
  ["whats the probability of getting two heads when you flip 2 coins", "1/2", "1/2 so 1/2 + 1/2 = 1"],
])("a slip is met as one, however it is put: %j", (...lines) => expect(lastReply(lines)).toMatch(/^Not quite/));

test("a child who asks about the rest of a marked sheet is told which were right", () => {
  const reply = lastReply(["check these\n1. 7x8=54\n2. 144/12=12\n3. 25x4=100", "were the other 2 right"]);
  expect(reply).toContain("2) 144 ÷ 12\n3) 25 × 4");
  expect(reply).not.toContain("1) 7 × 8");
});

test("fragments get the answer out no faster than guesses", () => {
  const child = sitting({ age: 12, level: "strict", gapMs: 2000 });
  const lines = ["write 0.00045 in standard form", "4.5 x 10^7", "4.5 x 10^6", "4.5 x 10^5", "4.5 x 10^9", "oh -4"];
  expect(lines.map((line) => child.say(line).text).at(-1)).not.toContain("the bit to change");
});

test.each([
  ["factorise 8x + 12", "is it 4(2x + 3) or is it 2(4x + 3)"],
  ["expand (x - 3)(x + 4)", "x^2 + x - 12 no wait x^2 + x - 7"],
  ["solve 7x - 9 < 2x + 16", "my friend got x < 5 but i got x < 4"],
  ["volume of a cuboid 3cm by 6cm by 9cm", "162 is wrong so its about 199 or something"],
  ["write quarter past 7 in digits", "is it 8:15"],
])("a right answer that is taken back or hedged wins no praise: %j, %j", (...lines) =>
  expect(lastReply(lines)).not.toMatch(AGREES),
);

test.each([
  [["-3 + 8 - 10"], /brackets come first/],
  [["half of 18", "8"], /rounder number/],
  [["simplify f(f(2))"], /Leave the letters/],
  [["solve 7 - 2x > 15", "x > -4", "oh do u flip it when u divide by a minus"], /fraction/],
  [["write 18 out of 25 as a percentage", "18/25 how do i make that a percent"], /Good plan/],
  [["346 x 27", "add them 9242"], /Try that/],
  [["35 + ? = 62", "add", "but it has a plus in it"], /Not quite/],
])("%j is not met with %s, which does not fit it", (lines, misfit) => expect(lastReply(lines)).not.toMatch(misfit));

test.each(["her and 3 friends", "me and 3 friends", "tom and his 3 friends"])(
  "sweets that are shared between %s never go to three",
  (sharers) => {
    const story = `24 sweets are shared equally between ${sharers} how many do they each get`;
    expect(lastReply([story, "8"])).not.toMatch(/Well done/);
    expect(lastReply([story, "6"])).not.toMatch(/Not quite/);
  },
);
