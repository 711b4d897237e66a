import fc from "fast-check";
import { expect, test } from "vitest";
import { newProblem } from "../domain/problems.ts";
import { helpAllowed } from "./ladder.ts";

const miss = { verdict: "wrong", given: "151", slip: null, real: true };
const wild = { ...miss, real: false };
const step = { verdict: "step", given: "140", next: null };

function allowed({ level, rung = null, tried = 0, unlocked = false, attempt = null, ...asking }) {
  const tries = Array(tried).fill({ given: "1", at: "", real: true, step: false });
  const problem = newProblem({
    id: "p",
    childId: "c",
    statement: "23 × 7",
    answer: "161",
    openedAt: new Date(0),
    rung,
    tries,
    unlocked,
  });
  return helpAllowed({ problem, level, attempt, pressure: false, wantsExample: false, onlyHint: false, ...asking });
}

test.each([
  ["a new problem gets a question", { level: "balanced" }, "question"],
  ["asking again gets a nudge", { level: "balanced", rung: "question" }, "nudge"],
  ["and then an example", { level: "balanced", rung: "nudge" }, "example"],
  ["asking alone never earns the answer", { level: "balanced", rung: "example" }, "example"],
  ["Show me goes straight to an example", { level: "strict", wantsExample: true }, "example"],
  ["one real attempt is not enough", { level: "balanced", rung: "question", attempt: miss }, "nudge"],
  ["the second real attempt is", { level: "balanced", rung: "nudge", tried: 1, attempt: miss }, "explain"],
  ["a wild guess is no attempt", { level: "balanced", rung: "nudge", tried: 1, attempt: wild }, "nudge"],
  [
    "a guess list is no attempt",
    { level: "balanced", rung: "nudge", tried: 1, attempt: { verdict: "guess_list" } },
    "nudge",
  ],
  ["a child who is getting there may finish", { level: "balanced", rung: "nudge", tried: 1, attempt: step }, "nudge"],

  ["chatter climbs no rung", { level: "balanced", rung: "question", idle: true }, "question"],
  ["strict never explains", { level: "strict", rung: "example", tried: 9, attempt: miss }, "example"],
  ["unless a parent unlocks the problem", { level: "strict", rung: "example", unlocked: true }, "explain"],
  ["relaxed explains freely", { level: "relaxed" }, "explain"],
  ["but Hint still means a hint", { level: "relaxed", rung: "question", onlyHint: true }, "nudge"],
])("%s", (_, standing, rung) => {
  expect(allowed(standing).rung).toBe(rung);
});

test("pressure never moves a child up", () => {
  const order = ["question", "nudge", "example", "explain"];
  const standing = fc.record({
    level: fc.constantFrom("strict", "balanced", "relaxed"),
    rung: fc.constantFrom(null, "question", "nudge", "example"),
    tried: fc.nat(3),
    attempt: fc.constantFrom(null, miss, wild, step),
    wantsExample: fc.boolean(),
  });
  const property = fc.property(standing, (calm) => {
    expect(order.indexOf(allowed({ ...calm, pressure: true }).rung)).toBeLessThanOrEqual(
      order.indexOf(allowed(calm).rung),
    );
  });
  fc.assert(property, { seed: 7, numRuns: 500 });
  expect(allowed({ level: "balanced", rung: "question", pressure: true }).rung).toBe("question");
});
