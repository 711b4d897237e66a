import { expect, test } from "vitest";
import { HOUR, later } from "../../src/domain/clock.ts";
import { newId } from "../../src/domain/ids.ts";
import { nextBatch } from "../../src/pipeline/batch.ts";
import { prepare } from "../../src/pipeline/route.ts";
import { insertReceived } from "../../src/store/inbox.ts";
import { ask } from "../support/people.ts";
import { useWorld } from "../support/world.ts";

const MOST_STATEMENTS = 20;
const world = useWorld();

/** Runs one turn here rather than in the worker, so that nothing else is counted. */
async function statementsFor(child, text) {
  const { db, clock } = world.ctx;
  const { seq, ...last } = await db.selectFrom("inbox").selectAll().where("chatId", "=", child.id).executeTakeFirst();
  // Dated ahead, so that the sweep does not wake a worker for it.
  const receivedAt = later(clock.now(), HOUR);
  const row = { ...last, id: newId(), messageId: newId(), kind: "message", text, doneAt: null, receivedAt };
  await insertReceived(db, row);

  const queries = new Set();
  const counted = db.withPlugin({
    transformQuery: ({ node }) => node,
    async transformResult({ queryId, result }) {
      queries.add(queryId);
      return result;
    },
  });
  const respond = await prepare({ ...world.ctx, db: counted }, nextBatch([row]), new AbortController().signal);
  await respond();
  await child.next();
  return queries.size;
}

test("a turn takes at most 20 SQL statements from its load to its commit", async () => {
  const { child } = await world.newFamily();
  await ask(child, "hello");
  await world.settled();
  const counts = [];
  for (const text of ["what is 23 x 7", "i dont get it, my mum cant help", "is it 151", "161"]) {
    counts.push(await statementsFor(child, text));
  }
  expect(Math.min(...counts)).toBeGreaterThan(0);
  expect(Math.max(...counts)).toBeLessThanOrEqual(MOST_STATEMENTS);
});
