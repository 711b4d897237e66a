import { describe, expect, test } from "vitest";
import { sitting } from "../../../../../test/support/sitting.ts";
import { DECLINED_STORIES, STORIES } from "../../../../../test/support/stories.ts";
import { findLeak } from "../../../../safety/leaks.ts";
import { findProblems } from "../../../find.ts";
import { lessonFor } from "../../../lesson.ts";
import { answersStep, mark } from "../../../mark.ts";
import { solve } from "../../../solve.ts";

const SWEETS = "sam has 24 sweets he gives 8 to his frend how many left";

function replies(...lines) {
  const child = sitting({ age: 9 });
  return lines.map((line) => child.say(line).text);
}

describe.each(Object.entries(STORIES))("stories of %s", (_, stories) => {
  test("are solved", () => {
    expect(stories.map(([story]) => [story, solve(story)?.answer])).toEqual(stories);
  });

  test("have steps that can be answered, and that keep the answer back", () => {
    for (const [story, answer] of stories) {
      const { steps, finish, hints } = lessonFor(story, { age: 9, found: {}, language: "en" });
      for (const step of steps) expect(answersStep(step, step.answer), story).not.toBeNull();
      const said = [...steps.flatMap(({ ask, hint }) => [ask, hint]), finish, ...hints];
      expect(
        said.filter((draft) => findLeak({ problem: story, answer, childSaid: [], draft }).leaks),
        story,
      ).toEqual([]);
    }
  });
});

test("a story whose reading is not sure is declined", () => {
  expect(DECLINED_STORIES.filter((story) => solve(story))).toEqual([]);
});

test("a child who asks which sum to do is led to it, and not told the answer", () => {
  const [, asked, planned, answered] = replies(SWEETS, "do i add or take away", "24-8", "16 sweets");
  expect(asked).not.toMatch(/16|Not quite/);
  expect(planned).toMatch(/Good/);
  expect(planned).not.toContain("16");
  expect(answered).toMatch(/16 is right/);
});

test("a child who has chosen the sum is not asked again which it is", () => {
  expect(replies(SWEETS, "24-8", "15").at(-1)).not.toMatch(/Do you add/);
});

test.each([
  ["There are 5 bags with 8 apples in each. How many apples are there? I got 35", "40"],
  ["There are 15 boys and 17 girls. How many children are there altogether? 31", "32"],
  ["There are 15 boys and 17 girls. How many children are there altogether? [1]", "32"],
  ["pens cost 40p and a ruler costs 20p how much altogether i think its 70p", "60p"],
  ["i buy 3 pens for 85p each how much change do i get from £5", "£2.45"],
  ["Tom has 8 cars and gets 6 more. How many cars does he have? Tom has 15 cars", null],
  ["im 8 and im stuck tom has 15 cars and gets 6 more how many now", null],
  ["number 4 tom has 15 cars and gets 6 more how many now", null],
])("only the story's own numbers are used in %j", (message, answer) => {
  const child = sitting({ age: 9 });
  child.say(message);
  expect(child.scene.tasks.map((task) => task.answer)).toEqual([answer]);
});

test("a remainder left in the answer is set against the story", () => {
  const eggs = "Eggs are packed in boxes of 6. How many boxes are needed for 50 eggs?";
  expect(replies(eggs, "divide", "8 r 2").at(-1)).toMatch(/needs a place too/);
});

test.each([
  ["20 sweets shared between 5 freinds", "4"],
  ["i have 14 pencils and i loose 6", "8"],
  ["lily has 23 beads she buys 18 more", "41"],
  ["i have 2 brothers and 1 sister", undefined],
])("%j is given the one question that it can lead to", (message, answer) => {
  const child = sitting({ age: 8 });
  child.say(message);
  expect(child.scene.tasks[0]?.answer).toBe(answer);
});

test("a sum in the middle of a story is no question of its own", () => {
  expect(
    findProblems("Eight more than four times the number of mugs on a shelf is 40. How many mugs are on the shelf?").map(
      ({ answer }) => answer,
    ),
  ).not.toContain("12");
});

test.each([
  ["the big one", "right"],
  ["750g", "right"],
  ["the second", "right"],
  ["the 500 g box", "wrong"],
  ["44p", "no_answer"],
])("the better buy may be picked as %j", (childAnswer, verdict) => {
  const solved = solve("A 500 g box costs £2.40. A 750 g box costs £3.30. Which is better value?");
  expect(mark({ ...solved, childAnswer }).verdict).toBe(verdict);
});

test("compound interest may be worked year by year", () => {
  const said = replies("£2000 invested at 3% compound interest for 3 years", "60", "2060", "2121.80", "2185.45");
  expect(said.join()).not.toMatch(/Not quite/);
  expect(said.at(-1)).toMatch(/£2185.45 is right/);
});

test("a story that code cannot solve is read through with the child, and its answer is never praised", () => {
  const snail =
    "A snail climbs 3 m each day and slips back 2 m each night. A well is 10 m deep. How many days does it take?";
  const [, numbers, sum, answered] = replies(snail, "idk", "3-2=1", "so 10");
  expect(numbers).toMatch(/stand for/);
  expect(sum).toMatch(/sum is true/);
  expect(answered).toMatch(/can't tell.*test it/);
});

test("a remainder that happens to be the answer is not praised", () => {
  const trip = "97 children go on a trip each minibus holds 15 how many minibuses do they need";
  expect(replies(trip, "divide", "6 r 7").at(-1)).not.toMatch(/is right/);
});
