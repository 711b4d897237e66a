import { beforeEach, expect, it } from "vitest";
import { spendingOf } from "../../src/features/budget/spending.ts";
import { insertPerson } from "../../src/store/families.ts";
import { HARMLESS_QUESTION } from "../emulators/anthropic/index.ts";
import { ask, everythingSeenBy } from "../support/people.ts";
import { useWorld } from "../support/world.ts";

const world = useWorld({ model: true });
beforeEach(() => {
  world.anthropic.requests.length = 0;
});

/** Straight into the store: pairing so many through one parent's chat would wait on its flood limit. */
async function enrolChildren(parent, count) {
  const { family } = await world.membership(parent);
  const { db, clock } = world.ctx;
  const children = [];
  for (let number = 0; number < count; number++) {
    const user = world.platform.user(`Pupil ${number}`);
    const person = await insertPerson(db, { familyId: family.id, role: "child", name: "Pupil", age: 9 }, clock.now());
    const account = { channel: "telegram", accountId: user.id, personId: person.id, name: user.name };
    await db
      .insertInto("accounts")
      .values({ ...account, seenAt: clock.now() })
      .execute();
    children.push(user);
  }
  return children;
}

it("shows a parent what was spent, and lets them set each cap", async () => {
  const { parent, child } = await world.newFamily();
  expect((await ask(parent, "/budget", "This month")).text).toContain("$0 of $20");
  await ask(child, "what is 23 x 7", HARMLESS_QUESTION);

  const card = await ask(parent, "/Budget $12,50", "Done");
  expect(card.text).toMatch(/This month: (under \$0.01|\$0.0\d) of \$12.50/);
  expect(card.folded).toContain("tutor");
  await ask(parent, "/budget 2 per Session", "up to $2.");
  await ask(parent, "/budget hour 60", "$50 at most");
  await ask(parent, "/budget -5", "one amount");
  await ask(child, "/budget 1000");
  const { family } = await world.membership(parent);
  expect(family.settings.caps).toEqual({ monthlyUsd: 12.5, hourlyUsd: 50, sessionUsd: 2 });
  expect(everythingSeenBy(child)).not.toContain("$");
});

it("goes on tutoring and alerting when the budget is spent, and says so to the parent once", async () => {
  const { parent, child } = await world.newFamily({ settings: { caps: { monthlyUsd: 0 } } });
  expect((await ask(child, "what is 23 x 7")).text).toContain("23");
  await ask(child, "i want to kill myself", "0800 1111");
  await parent.next(({ buttons }) => buttons.some(({ label }) => label.includes("seen this")));
  await world.settled();

  expect(world.anthropic.requests).toEqual([]);
  expect(parent.received.filter(({ text }) => text.includes("stopped using paid models"))).toHaveLength(1);
});

it("never passes a nearly empty budget with 50 turns at once, and answers every one", async () => {
  const { parent } = await world.newFamily({ settings: { caps: { monthlyUsd: 0.05 } } });
  const children = await enrolChildren(parent, 50);
  world.anthropic.respond(({ schema, maxTokens }) => ({
    delayMs: 100,
    outputTokens: schema?.properties.expects ? maxTokens : undefined,
  }));
  await Promise.all(children.map((child, index) => child.say(`what is ${23 + index} x 7`)));
  await Promise.all(children.map((child) => child.next(undefined, 60_000)));
  await world.settled();

  const listPrices = { "claude-sonnet-5-5": [2, 2.5, 0.1, 10], "claude-haiku-5-5": [0.1, 0.125, 0.01, 0.5] };
  const billedUsd = world.anthropic.requests.reduce((sum, { model, usage }) => {
    const tokens = [usage.fresh, usage.cacheWrite, usage.cacheRead, usage.output];
    return tokens.reduce((bill, count, index) => bill + (count * listPrices[model][index]) / 1e6, sum);
  }, 0);
  expect(billedUsd).toBeGreaterThan(0);
  expect(billedUsd).toBeLessThanOrEqual(0.05);
  const { family } = await world.membership(parent);
  expect((await spendingOf(world.ctx, family)).monthUsd).toBeCloseTo(billedUsd, 3);
  await parent.next("/budget");
});
