import { describe, expect, test } from "vitest";
import { sitting } from "../../test/support/sitting.ts";
import { realAttempts } from "../domain/problems.ts";

function talk(script) {
  const child = sitting({ age: 11 });
  for (const line of script.split(" | ")) child.say(line);
  const { text, plan } = child.turns.at(-1);
  return { text, mark: plan.mark, tasks: child.scene.tasks };
}

describe("what is true on any fair route is credited, and is no attempt", () => {
  test.each([
    "72 - 38 | 30 and 8 | 42 | 8",
    "156 / 12 | 120 | 36 | 3",
    "7 x 12 | 70",
    "3.6 x 0.4 | 144 | 2 places",
    "increase 240 by 15% | cant i just do 1.15",
    "expand (x+4)(x-2) | x^2",
    "304 - 167 | can i count up | 33 to get to 200",
    "median of 12 5 9 3 8 14 | 3 5 8 9 12 14 | 8 and 9",
    "6 x 48 | 6 x 50 | 300",
    "36 + 9 | add 10 take 1 | 46",
    "turn 3/8 into a decimal | 125 | 375",
    "4.8 / 4 | 1 | and 0.2",
  ])("%s", (script) => {
    const { mark, tasks } = talk(script);
    expect(mark).toBe("step");
    expect(tasks).toHaveLength(1);
    expect(realAttempts(tasks[0])).toBe(0);
  });
});

describe("a plan is called good only if it leads on", () => {
  test.each([
    "area of a triangle base 12cm height 5cm | 60 | do i half it",
    "35% of 60 | 6 | 18 | half of 6",
    "increase 240 by 15% | 240 x 1.15",
    "make x the subject of y = 5x - 2 | add 2",
    "56 + 27 | 56 + 20 = 76 | then add 7",
    "9 x 13 | can i do 10 x 13 and take 13",
    "48 / 6 | what times 6 is 48",
    "share 64 in the ratio 3:5 | 8 | 8 | 3 x 8 and 5 x 8",
    "83 - 39 | take 40 | 43 | then add 1 back",
  ])("%s is", (script) => {
    const { text, tasks } = talk(script);
    expect(text).toMatch(/good plan/i);
    expect(tasks).toHaveLength(1);
  });

  test.each([
    "solve x/3 + 2 = 7 | x/3=5 | is it divide by 3",
    "solve (x+3)/2 = 7 | take 3",
    "72 - 38 | what does split mean",
    "area of a triangle base 12cm height 5cm | i cant draw on here",
    "area of a square side 9 | 9 x 4",
    "506 - 278 | i got 372 | i did 8-6",
    "round 4768 to the nearest hundred | 6 | up so 4700",
    "factorise x^2-x-12 | 3 and 4",
    "expand (x-3)^2 | x^2-9",
    "simplify root 50 | 25 | 2 | 25 root 2",
    "3/7 of 49 | 7 | times by 7?",
    "4 x 23 | 80 and 12 so 82",
    "solve x^2-7x+10=0 | 5 and 2",
    "volume of a cuboid 4cm 5cm 6cm | 20 | 120cm2",
    "put these in order smallest first 0.5 0.45 0.405 0.54 | 0.5 0.54 0.45 0.405",
    "3x+5=20 i got x=8.3 whats wrong",
    "solve 3x+5=20 | i added 5",
  ])("%s is not", (script) => {
    const { mark, tasks } = talk(script);
    expect(mark).not.toBe("step");
    expect(tasks).toMatchObject([{ closedAs: null }]);
  });
});

test.each([
  ["23 x 7 | 20 and 3 | 140", /20 × 7 = 140/],
  ["23 x 7 | 20 and 3 | where did 20 come from", /part of 23/],
  ["23 x 7 | 20 and 3 | 140 | 21 | what were the parts", /20 × 7 = 140; 3 × 7 = 21/],
  ["convert 3.2km to m | 1000 | times or divide?", /Multiply to change to a smaller unit/],
  ["a car goes 180 miles in 4 hours what is the speed | divide | i cant do 180/4 in my head", /break that sum down/],
  ["mean of 3 7 8 10 | 28 | is that the mean", /more to do/],
])("%s is answered from the lesson's own working", (script, reply) => {
  expect(talk(script).text).toMatch(reply);
});

test.each([
  ["solve 5x+2=3x+12 | 5x=3x+10", "2x = 10"],
  ["solve 3x-4>11 | add 4", "15"],
  ["solve 2(x-3)=x/2+6 | 2x-6=x/2+6 | 4x-12=x+12", "24"],
])("after %s, the next line is left for the child to write", (script, line) => {
  expect(talk(script).text).not.toContain(line);
});

test("a value that does not solve an equation is put back into it, when the child asks why", () => {
  expect(talk("solve 2x-5=-11 | 2x=-6 | 3 | whats wrong with 3").text).toMatch(/one side makes 1 and the other −11/);
});

test("a written method that is named with the question is the one that is taught", () => {
  expect(talk("45+38 in columns").text).toMatch(/right-hand column/);
});
