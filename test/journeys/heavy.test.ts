import { expect, onTestFinished, test, vi } from "vitest";
import { LIMITS } from "../../src/domain/limits.ts";
import { TooHeavy } from "../../src/workers/pool.ts";
import { IN_A_WORKER, ON_THIS_THREAD } from "../../src/workers/tutoring/job.ts";
import { ask } from "../support/people.ts";
import { useWorld } from "../support/world.ts";

const world = useWorld({ channel: "web" });

function sheetOf(count, sign = "x") {
  return Array.from({ length: count }, (_, place) => `${place + 1}. ${place + 11} ${sign} 7`).join("\n");
}

function spyOn(where, stage) {
  const spy = vi.spyOn(where, stage);
  onTestFinished(() => spy.mockRestore());
  return spy;
}

test("a long sheet is read, taught and marked in a worker", async () => {
  const { child } = await world.newFamily();
  const here = Object.keys(ON_THIS_THREAD).map((stage) => spyOn(ON_THIS_THREAD, stage));
  await ask(child, sheetOf(60), "30 more");
  await ask(child, "number 13", "23 × 7");
  await ask(child, "161", "161 is right");
  expect(here.flatMap((spy) => spy.mock.calls)).toEqual([]);
});

test("more problems than a turn can hold are refused kindly, and none is opened", async () => {
  const { child } = await world.newFamily();
  await ask(child, sheetOf(LIMITS.problems + 1, "+"), "just the part you need");
  const { person } = await world.membership(child);
  expect(await world.ctx.db.selectFrom("problems").select("id").where("childId", "=", person.id).execute()).toEqual([]);
});

test.each(["statedByCode", "read", "plan", "builtInReply"])(
  "a message that passes a cap in %s is refused kindly, and the next is answered",
  async (stage) => {
    const { child } = await world.newFamily();
    spyOn(IN_A_WORKER, stage).mockRejectedValue(new TooHeavy());
    await ask(child, sheetOf(12), "just the part you need");
    await ask(child, "what is 23 x 7", "23 × 7");
  },
);

test("a worry in a message that passes a cap still gets comfort and an alert", async () => {
  const { parent, child } = await world.newFamily();
  spyOn(IN_A_WORKER, "read").mockRejectedValue(new TooHeavy());
  await ask(child, `${sheetOf(12)}\ni have no friends`, "Feeling alone");
  await parent.next("Mia");
});
