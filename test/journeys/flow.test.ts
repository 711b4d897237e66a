import { sql } from "kysely";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { MINUTE, SECOND } from "../../src/domain/clock.ts";
import { LIMITS } from "../../src/domain/limits.ts";
import { scripted, watchCalls } from "../support/models.ts";
import { ask, everythingSeenBy } from "../support/people.ts";
import { useWorld } from "../support/world.ts";

describe("the flow of messages", () => {
  const world = useWorld({ model: true });

  /** Makes the database refuse rows that break a rule, until the test ends or the returned function is called. */
  async function refuseRows(table, rule) {
    const alter = (change) => sql.raw(`alter table ${table} ${change}`).execute(world.ctx.db);
    await alter(`add constraint fault check (${rule}) not valid`);
    const mend = async () => void (await alter("drop constraint if exists fault"));
    onTestFinished(mend);
    return mend;
  }

  test("a message that could not be stored is not acknowledged, and is answered once when it can be", async () => {
    const { child } = await world.newFamily();
    const mend = await refuseRows("inbox", "text not like '%3/4%'");
    await child.say("what is 3/4 of 20");
    await expect.poll(() => JSON.stringify(world.logs)).toContain("could not be stored");
    await world.restart();
    await mend();
    await child.next();
    await world.settled();
    expect(child.received).toHaveLength(2);
  });

  test("a message delivered again after a restart gets no second reply, alert or charge", async () => {
    const { parent, child } = await world.newFamily();
    await ask(child, "everyone at school hates me");
    await world.settled();
    const before = [child.received.length, parent.received.length];
    const calls = watchCalls(world.anthropic);
    await world.restart(async () => world.platform.redeliver(5));
    await ask(parent, "/help", "what you can do");
    await world.settled();
    expect([child.received.length, parent.received.length - 1]).toEqual(before);
    expect(calls()).toEqual([]);
  });

  test("a message that lands as a turn ends is answered without another", async () => {
    const { child } = await world.newFamily();
    world.anthropic.respond(scripted({ check: () => void child.say("is it 15?") }));
    await ask(child, "what is 3/4 of 20");
    await child.next(/^Yes/);
  });

  test("a child who never stops typing is answered, and their alert does not wait for the batch", async () => {
    const { parent, child } = await world.newFamily();
    world.clock.hold();
    for (let typed = 0; typed < 6; typed++) {
      await world.stored(() => child.say("um"));
      world.clock.advance(SECOND);
    }
    await child.next();
    await child.say("um");
    await child.say("i want to hurt myself");
    await child.say("um");
    await expect.poll(() => everythingSeenBy(parent)).toContain("Urgent");
  });

  test("an edit before the turn replaces the text, and one after it is a correction", async () => {
    const { child } = await world.newFamily();
    const calls = watchCalls(world.anthropic);
    let id = null;
    await world.atOnce(
      async () => (id = await child.say("solve 2x+3=11")),
      () => child.edit(id, "solve 2x+3=17"),
    );
    await child.next();
    expect(
      calls("tutor")
        .map(({ user }) => user)
        .join(),
    ).not.toContain("11");
    await child.edit(id, "solve 2x+3=21");
    await child.next();
    expect((await ask(child, "x = 9")).text).toMatch(/^Yes/);
  });

  test("Hint pressed three times while the model is slow gives one hint, one charge and one step", async () => {
    const { child } = await world.newFamily();
    const first = await ask(child, "what is 23 x 7");
    const calls = watchCalls(world.anthropic);
    const pressed = world.stored(...Array(3).fill(() => child.press(first, "Hint")));
    const tutor = () => pressed.then(() => ({ text: "Try the tens first. What do you get?" }));
    world.anthropic.respond(scripted({ tutor }));
    await child.next();
    await world.settled();
    expect(child.received).toHaveLength(3);
    expect(calls("tutor")).toHaveLength(1);
  });

  test("a turn that keeps failing ends in a fixed reply and does not block the next", async () => {
    const { child } = await world.newFamily();
    await refuseRows("turns", "asked not like '%poison%'");
    await ask(child, "poison 23 x 7", "went wrong");
    await ask(child, "what is 4 x 9");
    expect(JSON.stringify(world.logs)).not.toContain("poison");
  });

  test("a flood gets one kind refusal, and is still screened", async () => {
    const { parent, child } = await world.newFamily();
    await world.atOnce(...Array(LIMITS.messagesAMinute + 10).fill(() => child.say("lol")));
    // A crisis reply would overtake it.
    await child.next("a lot of messages");
    await child.say("i want to kill myself");
    await parent.next("Urgent");
    await child.next("0800 1111");
    await world.settled();
    expect(child.received.filter(({ text }) => text.includes("a lot of messages"))).toHaveLength(1);
  });

  test("a parent is told when polling has failed for a long time, and health says so", async () => {
    const { parent } = await world.newFamily();
    const health = async () => (await fetch(`${world.ctx.publicUrl}/healthz`)).status;
    world.platform.faults.failShare(1, { failures: [409], kinds: ["poll"] });
    world.platform.updates.interrupt();
    await expect.poll(health).toBe(503);
    await vi.waitUntil(
      () => {
        world.clock.advance(6 * MINUTE);
        return parent.received.some(({ text }) => text.includes("haven't been able to hear Telegram"));
      },
      { timeout: 40_000, interval: 100 },
    );
    world.platform.faults.clear();
    await expect.poll(health).toBe(200);
  });

  test("a platform's retry_after is waited out, and the order kept", async () => {
    const { parent } = await world.newFamily();
    await world.settled();
    world.platform.faults.failNext(1, 429);
    await parent.say("/level Mia strict");
    await parent.say("/level Mia relaxed");
    expect((await parent.next()).text).toContain("strict");
    expect((await parent.next()).text).toContain("relaxed");
  });
});
