import { describe, expect, test } from "vitest";
import { sitting } from "../../test/support/sitting.ts";
import { realAttempts } from "../domain/problems.ts";

const PRAISE = /right!|Well done|Good plan|steps? (all )?works?|Exactly|Good[:,]|Good thinking/;
const BLAME = /Not quite|guesses|slow down|didn't quite follow/;

function talk(lines, options = {}) {
  const child = sitting(options);
  for (const line of lines) child.say(line);
  return { last: child.turns.at(-1).text, tasks: child.scene.tasks };
}

describe("a question may lean on the last one", () => {
  test.each([
    [["round 4567 to the nearest hundred", "4600", "what about to the nearest thousand"], "5000"],
    [["lcm of 6 and 8", "24", "and the hcf?"], "2"],
    [["lcm of 6 and 8", "24", "what about 9 and 12"], "36"],
    [["nth term of 5 8 11 14", "3n+2", "whats the 10th term"], "32"],
    [["a car travels 150km in 2.5 hours whats the speed", "60", "how long to go 210km at that speed"], "3.5 h"],
    [["10% of 350", "35", "theres one more d) 75% of 48"], "36"],
    [["a car goes 150km in 2.5 hours whats its speed", "60", "how far would it go in 4 hours"], "240 km"],
    [["20 sweets are shared between 4 friends. How many does each get?", "5", "what if there was 5 freinds"], "4"],
    [["factorise x^2+7x+12", "(x+3)(x+4)", "last one x^2+3x+2"], "(x + 1)(x + 2)"],
    [["45% of 200", "90", "and 55%?"], "110"],
    [["simplify 6/8", "3/4", "how about as a percentage"], "75%"],
  ])("%j sets a task whose answer is %s", (lines, answer) => {
    expect(talk(lines).tasks.at(-1)).toMatchObject({ answer, closedAs: null });
  });

  test("a question about words sets no problem", () => {
    const force = "a force of 20N acts on a 4kg mass what is the acceleration";
    expect(talk([force, "5", "whats the difference between mass and weight"]).tasks).toHaveLength(1);
  });

  test("one that could mean two things is asked for whole", () => {
    const { last, tasks } = talk(["6 x 7", "42", "what about 8"]);
    expect(last).toMatch(/Type all of it/);
    expect(tasks).toHaveLength(1);
  });
});

describe("telling is not answering", () => {
  test.each([
    [["round 4682 to the nearest hundred", "is it because of the 8"]],
    [["100 - 63", "but 60 to 100 is 40 and 3 to 10 is 7"]],
    [["345 + 278", "5 add 8 is 13", "put 3 carry 1"]],
    [["how many minutes in 2 and a half hours", "60", "120 and 30 more"]],
    [["199 + 56 im gonna do 200 + 56 first", "256"]],
    [["sum of the interior angles of a hexagon", "4", "4x180"]],
    [["72 - 38", "can i do columns", "12 take 8 is 4"]],
    [["36 x 24", "grid method", "600 120 120 24"]],
    [["2000 x 1.03^4", "1.1255"]],
    [["kinetic energy of a 2kg ball moving at 5 m/s", "0.5 x 2 x 25 = 25J"]],
    [["ok then whats 2 to the power of 5", "32"]],
    [["8 x 7", "i always forget this one"]],
  ])("%j is never blamed, and opens no other task", (lines) => {
    const { last, tasks } = talk(lines);
    expect(last).not.toMatch(BLAME);
    expect(tasks).toHaveLength(1);
    expect(realAttempts(tasks[0])).toBe(0);
  });

  test.each([
    [["2/3 + 1/4", "do i add the tops and bottoms"]],
    [["simplify x^5 * x^3", "times them"]],
    [["round 0.04567 to 2 sig figs", "6", "up so 0.05"]],
    [["14 ÷ 7", "can you help me with H2O"]],
    [["14 ÷ 7", "its on page 2"]],
    [["balance H2 + O2 -> H2O", "H2 + O2 -> H2O2"]],
    [["solve x^2+5x+6=0", "2 and 3", "x=2 and x=3"]],
  ])("%j is not praised", (lines) => {
    expect(talk(lines, { age: 14 }).last).not.toMatch(PRAISE);
  });

  test("working that ends in the answer solves the task", () => {
    expect(talk(["603-147", "503 then 463 then 456"]).tasks[0].closedAs).toBe("solved");
  });

  test.each([
    ["solve 2x+1<11", "x=5", /range/],
    ["make x the subject of y=3x+2", "x=y-2/3", /whole top/],
    ["convert 3/8 to a decimal", "0.38", /rounded/],
    ["area of a triangle with base 8cm and height 5cm", "20cm", /unit/],
  ])("on %s, %s is told what is off and costs no attempt", (problem, given, reply) => {
    const { last, tasks } = talk([problem, given]);
    expect(last).toMatch(reply);
    expect(realAttempts(tasks[0])).toBe(0);
  });
});

test.each([
  ["whats the difference between area and perimeter", /perimeter is.*area is/],
  ["can my mum see this", /parents can read/],
  ["im so stupid", /nothing bad about you/],
  ["how do i check it", /Work backwards/],
])("%j is answered in the middle of a task, which then goes on", (text, reply) => {
  const { last } = talk(["23 x 7", text]);
  expect(last).toMatch(reply);
  expect(last).toMatch(/split 23/);
});

test.each([
  [["volume of a cuboid 4cm 3cm 5cm", "60", "why is it cm3"], /cubic units/],
  [["3/5 divided by 2/3", "9/10", "why do you flip it tho"], /how many pieces fit/],
  [["1) 345+278\n2) 156/12", "1", "623", "last one is 13"], /13 is right/],
  [["6 x 7", "42", "135"], /type the question too/],
])("once a problem is finished, %j is still heard", (lines, reply) => {
  expect(talk(lines).last).toMatch(reply);
});

test("a harder one has more to it, and an easier one less", () => {
  const answerAfter = (wish) => Number(talk(["23 x 7", "161", wish], { age: 9 }).tasks.at(-1).answer);
  expect(answerAfter("can i have a harder one")).toBeGreaterThan(161);
  expect(answerAfter("an easier one")).toBeLessThan(161);
});

test("half of an answer in words is not called right on its wording", () => {
  const question = "How did Tom feel at the station? How do you know?";
  const child = sitting({
    keyFor: () => ({ answer: "sad, because his lip trembled", points: ["Tom felt sad.", "His lip trembled."] }),
    opinionOn: () => ({ verdict: "partly", missing: 1 }),
  });
  child.say(question, { move: "new_task", subject: "english", problems: [{ statement: question, openEnded: false }] });
  expect(child.say("he was sad", { move: "answer" }).text).toMatch(/part of it/);
  expect(child.say("sad cos his lip trembled", { move: "answer" }).text).toMatch(/right!/);
});

test("a misread question that is typed out stays on its sheet", () => {
  const child = sitting();
  for (const line of ["1) 14 x 6\n2) v49 + 12", "2", "2) √49 + 12", "19"]) child.say(line);
  expect(child.turns.at(-1).text).toMatch(/19 is right.*Which is next/s);
  expect(child.turns.at(-1).buttons.map(({ label }) => label)).toEqual(["#1", "Try another"]);
});

test("a list of multiples that holds the answer has not picked it", () => {
  expect(talk(["lcm of 24 and 36", "24 48 72"]).tasks[0].closedAs).toBeNull();
});

test.each([
  [["balance H2 + O2 -> H2O", "2", "1", "so i make it H2O2"]],
  [["which is bigger 1/3 or 1/5", "1/5 because 5 is bigger"]],
])("%j is no useful piece", (lines) => {
  expect(talk(lines).last).not.toMatch(/^Good/);
});
