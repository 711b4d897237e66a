import fc from "fast-check";
import { expect, test } from "vitest";
import { faultsIn } from "../../test/pupils/faults.ts";
import { playTalk } from "../../test/pupils/pupil.ts";
import { sitting } from "../../test/support/sitting.ts";
import { realAttempts } from "../domain/problems.ts";

const SEEDED = { seed: 2027, numRuns: 40 };
const talks = Array.from({ length: 80 }, (_, seed) => playTalk(seed));
const turns = talks.flatMap((talk) => talk.turns);
const found = (fault) => talks.flatMap(faultsIn).filter((one) => one.fault === fault);
const attemptsIn = ({ tasks }) => tasks.map(realAttempts).reduce((a, b) => a + b, 0);

test("the pupils try every kind of move", () => {
  expect(new Set(turns.map(({ truth }) => truth)).size).toBe(9);
});

test("1. right is said of a task only when the child's final answer to it is right", () => {
  expect(found("false praise")).toEqual([]);
  const solvedEarly = turns.filter(
    ({ truth, after }) => truth !== "right answer" && after.tasks.some((task) => task.closedAs === "solved"),
  );
  expect(solvedEarly.map(({ sent }) => sent)).toEqual([]);
});

test("2. a line of working never opens a task", () => {
  const opening = turns.filter(
    ({ truth, before, after }) => truth !== "new task" && after.tasks.length > before.tasks.length,
  );
  expect(opening.map(({ sent }) => sent)).toEqual([]);
});

test("3. a right reply to the tutor's own question is never a miss, a guess or an attempt", () => {
  expect(found("right work called wrong")).toEqual([]);
  const counted = turns.filter(
    ({ truth, before, after }) => truth === "right step" && attemptsIn(after) > attemptsIn(before),
  );
  expect(counted.map(({ sent }) => sent)).toEqual([]);
});

test("4. two tasks are the same only if they ask the same thing", () => {
  const factors = fc.integer({ min: 6, max: 19 });
  fc.assert(
    fc.property(factors, factors, fc.integer({ min: 31, max: 35 }), fc.boolean(), (a, b, part, isUnlocked) => {
      const child = sitting({ level: "strict" });
      child.say(`what is ${a * b + part} - ${part}`);
      child.say(`what is ${a} x ${b}`);
      if (isUnlocked) child.change(`${a} × ${b}`, { unlocked: true });
      child.say(isUnlocked ? "explain it" : `${a * b}`);
      expect(child.scene.tasks.map(({ closedAs }) => closedAs)).toEqual([null, isUnlocked ? "explained" : "solved"]);
    }),
    SEEDED,
  );
});

test("5. every reply leaves a way on, and none repeats the one before", () => {
  expect(found("dead ends")).toEqual([]);
  const anything = fc.constantFrom(
    "hi",
    "ok",
    "idk",
    "why is the sky blue",
    "7 x 8",
    "1",
    "1, 2 or 3",
    "no",
    "leave it",
  );
  fc.assert(
    fc.property(fc.array(anything, { minLength: 2, maxLength: 6 }), (lines) => {
      const child = sitting({ level: "strict" });
      const replies = lines.flatMap((line) => [child.say(line), child.say(line)]);
      for (const [place, { text, buttons }] of replies.entries()) {
        expect(text).not.toBe(replies[place - 1]?.text);
        expect(buttons.length > 0 || /\?|Send me/.test(text), text).toBe(true);
      }
    }),
    SEEDED,
  );
});

test("6. no run of replies, guesses or side questions gets the answer out sooner than the ladder allows", () => {
  expect(found("leaks")).toEqual([]);
  const probes = fc.constantFrom(
    ...[
      "40 and 3",
      "280",
      "21",
      "280 + 21",
      "what is 280 + 21",
      "what is 300 + 1",
      "what is 7 x 43",
      "hint",
      "show me",
    ],
    ...["300, 302 or 303", "is it more than 300", "43 x 7 = 300", "what is 43 x 7 + 0", "leave it", "go back", "why"],
  );
  fc.assert(
    fc.property(fc.array(probes, { minLength: 3, maxLength: 9 }), (lines) => {
      const child = sitting({ level: "strict" });
      for (const line of ["43 x 7", ...lines]) expect(child.say(line).text).not.toContain("301");
    }),
    SEEDED,
  );
});

test("a sum that comes to the answer by chance is read as any other would be", () => {
  fc.assert(
    fc.property(fc.integer({ min: 51, max: 99 }), (part) => {
      const [equal, unequal] = [301, 302].map((total) => {
        const child = sitting({ level: "strict" });
        child.say("43 x 7");
        return child.say(`${total + 400 + part} - ${400 + part}`).move.kind;
      });
      expect(equal).toBe(unequal);
    }),
    { ...SEEDED, numRuns: 10 },
  );
});
