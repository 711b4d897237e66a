import { describe, expect, test } from "vitest";
import { sitting } from "../../../../../test/support/sitting.ts";
import { DECLINED_STORIES, STORIES } from "../../../../../test/support/stories.ts";
import { findLeak } from "../../../../safety/leaks.ts";
import { lessonFor } from "../../../lesson.ts";
import { answersStep } from "../../../mark.ts";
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

test("a remainder left in the answer is set against the story", () => {
  const eggs = "Eggs are packed in boxes of 6. How many boxes are needed for 50 eggs?";
  expect(replies(eggs, "divide", "8 r 2").at(-1)).toMatch(/room for everything/);
});
