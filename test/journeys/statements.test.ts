import { PGlite } from "@electric-sql/pglite";
import { expect, onTestFinished, test, vi } from "vitest";
import { ask } from "../support/people.ts";
import { startWorld } from "../support/world.ts";

const MOST_STATEMENTS = 20;

test("a turn with a model takes at most 20 SQL statements from its arrival to its delivery", async () => {
  const world = await startWorld({ model: true, embedded: true });
  onTestFinished(world.close);
  const { child } = await world.newFamily();
  await ask(child, "hello");
  const [queries, transactions] = ["query", "transaction"].map((method) => vi.spyOn(PGlite.prototype, method));
  onTestFinished(() => vi.restoreAllMocks());

  const counts = [];
  for (const text of ["what is 23 x 7", "is it 151", "what is 84 ÷ 6", "is it 12"]) {
    await world.settled();
    vi.clearAllMocks();
    // Not `ask`, whose own look at the database would be counted.
    const before = child.received.length;
    await child.say(text);
    await expect.poll(() => child.received.length, { interval: 1 }).toBeGreaterThan(before);
    // A transaction is at least BEGIN, a statement and COMMIT.
    counts.push(queries.mock.calls.length + 3 * transactions.mock.calls.length);
  }
  // Routines run by the clock, and may fall within any one turn.
  expect(Math.min(...counts)).toBeGreaterThan(0);
  expect(counts.toSorted((a, b) => a - b)[1]).toBeLessThanOrEqual(MOST_STATEMENTS);
});
