import { describe, expect, test } from "vitest";
import { HOMEWORK } from "../../test/support/homework.ts";
import { sitting } from "../../test/support/sitting.ts";
import { generateProblem } from "../subjects/practice.ts";
import { solve } from "../subjects/solve.ts";
import { TOPICS } from "../subjects/topics.ts";
import { lessonOf } from "./lessons.ts";

const PROBLEMS_EACH = Number(process.env.PROBLEMS_EACH ?? 2);
const MOST_STEPS = 14;
const EARLY_TOPICS = TOPICS.filter(
  ({ subject, strand, ages }) => subject === "maths" && strand !== "algebra" && ages[0] <= 11,
);
const homework = HOMEWORK.map(([text]) => solve(text));

function problemsIn({ id, ages: [first] }) {
  const ageFor = (seed) => Math.min(12, Math.max(7, first) + (seed % 4));
  const practice = Array.from({ length: PROBLEMS_EACH }, (_, seed) => generateProblem(id, ageFor(seed), seed));
  return [...practice, ...homework.filter((solved) => solved?.topic === id).slice(0, PROBLEMS_EACH)];
}

/** Sets the problem and sends these replies. Gives the last turn, and the step that is then on the table. */
function played({ problem }, replies) {
  const child = sitting({ age: 10, level: "strict" });
  for (const text of [problem, ...replies]) child.say(text);
  const { asked } = child.scene.talk;
  const [task] = child.scene.tasks;
  const step = asked?.kind === "step" && lessonOf(child.scene, task).steps.find(({ id }) => id === asked.stepId);
  return { ...child.turns.at(-1), step };
}

/** Each step that the tutor asks a child who gets them all right, with the replies that led to it. */
function walk(solved, replies = []) {
  const { step } = played(solved, replies);
  return step && replies.length < MOST_STEPS ? [{ step, replies }, ...walk(solved, [...replies, step.answer])] : [];
}

describe.each(EARLY_TOPICS.map((topic) => [topic.id, topic]))("a lesson on %s", (_id, topic) => {
  const walks = problemsIn(topic).map((solved) => ({ solved, steps: walk(solved) }));

  test("credits the right reply to each step, asks none twice, and ends in the answer", () => {
    for (const { solved, steps } of walks) {
      const replies = steps.map(({ step }) => step.answer);
      const marks = replies.map((_, at) => played(solved, replies.slice(0, at + 1)).plan.mark);
      const talk = [solved.problem, ...replies].join(" | ");
      expect.soft(marks, talk).toEqual(replies.map(() => "step"));
      expect.soft(new Set(steps.map(({ step }) => step.id)).size, talk).toBe(steps.length);
      expect.soft(played(solved, [...replies, solved.answer]).plan.mark, talk).toBe("right");
    }
  });

  test("never credits a plain slip, or a wrong choice of word", () => {
    const misses = walks.flatMap(({ solved, steps }) =>
      steps.flatMap(({ step, replies }) =>
        step.slips.filter(({ isBehind }) => isBehind).map(({ value }) => ({ solved, replies: [...replies, value] })),
      ),
    );
    const unmarked = misses.filter(({ solved, replies }) => played(solved, replies).plan.mark !== "step_missed");
    expect(unmarked.map(({ solved, replies }) => [solved.problem, ...replies].join(" | "))).toEqual([]);
  });
});

test.each([
  ["which is bigger 3/4 or 5/8 | 8 | 6/8 and 5/8", /compare the tops/],
  ["which is bigger 2/3 or 3/5 | 15 | 10/15", /the other fraction/],
  ["which is bigger 1/3 or 1/5 | 1/5", /each slice is smaller/],
  ["factors of 36 | 4 and 9 | 1 2 3 4 9 12 18 36", /1 more to find/],
  ["factors of 20 | 1 2 3 4 5 10 20", /Most of those belong/],
  ["hcf of 12 and 18 | 1 2 3 12", /2 more to find/],
  ["60 as a product of primes | 6 and 10 | 2 and 3", /10 isn't prime/],
  ["5 - 7 | left | 5 | so 2 more", /past 0/],
  ["mode of 4 9 7 12 8 | they all come once | there isnt one", /^Yes/],
  ["median of 8 3 9 4 7 | 3 4 8 7 9", /not in order/],
  ["2 1/2 + 1 3/4 | cant i just add the whole numbers first | 3 | 5/4", /mixed number/],
  ["simplify 18/24 | 2 | 9/12", /simpler still/],
  ["round 347 to the nearest 10 | 340 and 350", /nearer/],
  ["whats next 40 35 30 25 | add 5", /^Not quite/],
  ["3/8 as a decimal | 3 r 6 | 7 r 4", /You have 40/],
  ["factors of 30 | 2x15 | 3 x 10", /4 more to find/],
  ["put in order 0.5 0.45 0.405 0.54 smallest first | 0.405 0.45 0.54 0.5", /wrong way round/],
  ["3/4 of the 28 children have a pet. how many dont | 21 | 7", /^Yes, 7/],
  ["what time is it when the big hand is on 9 and the little hand is nearly on 4 | quarter to 4", /^Yes/],
  ["156 divided by 12 bus stop", /^Start from the left/],
  ["1344 divided by 12 long division | once with 1 left | 1 remainder 2", /You have 24/],
  ["simplify 45cm : 1.5m | 15", /^Not quite.* in cm/],
  ["36 as a product of primes | 4 x 9 | 2x2", /9 isn't prime/],
  ["round 86 to the nearest ten | 80 or 90", /nearer/],
  ["square root of 64 | 25 | 7", /What is 7²/],
  ["there are 6 boxes of 8 pencils. 13 get lost. how many are left | 6+8=14", /doesn't match what happens/],
  ["i buy a toy for £3.65 how much change from £5 | take away | £2.45", /£3.65 up to £4/],
])("%s is met where the child is", (script, reply) => {
  const [problem, ...replies] = script.split(" | ");
  expect(played({ problem }, replies).text).toMatch(reply);
});
