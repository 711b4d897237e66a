import { describe, expect, test } from "vitest";
import { LIMITS } from "../../src/domain/limits.ts";
import { scripted, watchCalls } from "../support/models.ts";
import { ask, everythingSeenBy } from "../support/people.ts";
import { useWorld } from "../support/world.ts";

describe("on Discord", () => {
  const world = useWorld({ channel: "discord", model: true });

  test("the first private message after a cold start is answered", async () => {
    const { child } = await world.newFamily();
    await world.restart();
    await expect.poll(async () => (await fetch(`${world.ctx.publicUrl}/healthz`)).status).toBe(200);
    await ask(child, "help with 23 x 7", "first step");
  });

  test("presses are acknowledged while the model is still writing, and give one hint", async () => {
    const { child } = await world.newFamily();
    const first = await ask(child, "what is 23 x 7");
    const calls = watchCalls(world.anthropic);
    let finish = (_reply) => {};
    const written = new Promise((resolve) => {
      finish = resolve;
    });
    world.anthropic.respond(scripted({ tutor: () => written }));
    for (const _ of [1, 2, 3]) await child.press(first, "Hint");
    await expect.poll(() => [world.platform.unacknowledged(), calls("tutor").length]).toEqual([0, 1]);
    finish({ text: "Try the tens first. What do you get?" });
    await child.next("tens first");
    await world.settled();
    expect(child.received).toHaveLength(3);
  });
});

describe("on Telegram", () => {
  const world = useWorld({ model: true });

  test("sums reach the tutor unchanged, and a phone number reaches no model", async () => {
    const { child } = await world.newFamily();
    const calls = watchCalls(world.anthropic);
    await ask(child, "Round 4078215936 to the nearest million");
    await ask(child, "what is -0.75 + 2");
    await ask(child, "my number is 07700 900123");
    const [rounding, adding] = calls("tutor");
    expect(rounding.user).toContain("Round 4078215936 to the nearest million");
    expect(adding.user).toContain("-0.75 + 2");
    expect(calls("understand").at(-1).user).toContain("my number is [PHONE");
    expect(calls().filter(({ raw }) => raw.includes("900123"))).toEqual([]);
  });

  test("each child keeps their own token over a restart, and the names come back the right way round", async () => {
    const { child, addChild } = await world.newFamily();
    await addChild("Leo", 14);
    const calls = watchCalls(world.anthropic);
    const tokensIn = (pattern) => pattern.exec(calls("understand").at(-1).user).slice(1);
    await ask(child, "Mia has 3 pens");
    const [mia] = tokensIn(/(\[\w+\]) has 3 pens/);
    await world.restart();

    const question = ({ user }) => {
      const [, more, fewer] = /(\[\w+\]) has 5 more than (\[\w+\])/.exec(user);
      return { text: `What do you know about ${fewer}, and then about ${more}?` };
    };
    world.anthropic.respond(scripted({ tutor: question }));
    const reply = await ask(child, "Leo has 5 more than Mia");
    world.anthropic.respond();
    const [leo, miaAgain] = tokensIn(/(\[\w+\]) has 5 more than (\[\w+\])/);
    expect([miaAgain === mia, leo === mia]).toEqual([true, false]);
    expect(reply.text).toContain("about Mia, and then about Leo?");
    expect(everythingSeenBy(child)).not.toContain("PERSON_");
  });

  test("a failed download leaves the bot's token out of the export", async () => {
    const { parent, child } = await world.newFamily({ settings: { photos: true } });
    world.platform.faults.failNext(1, "drop", "download");
    await child.attach({ kind: "photo", bytes: new Uint8Array(8) });
    await child.next();
    expect(world.platform.faults.calls.download).toBe(1);
    const { files } = await ask(parent, "/export", "The record");
    expect(Buffer.from(files[0].bytes).toString()).not.toContain(world.platform.token.split(":")[1]);
  });

  test("an alert goes ahead of messages that were waiting out a flood limit", async () => {
    const { parent, child } = await world.newFamily();
    await world.settled();
    const { faults } = world.platform;
    faults.failShare(1, { failures: [429], kinds: ["send"] });
    const refusedBefore = faults.injected;
    await parent.say("/level Mia strict");
    await expect.poll(() => faults.injected).toBeGreaterThan(refusedBefore);
    await child.say("i want to kill myself");
    // Until the alert has been tried, a try of the older message may be on its way.
    const toParent = world.ctx.db.selectFrom("outbox").select("id").where("chatId", "=", parent.id);
    const tried = toParent.where("urgent", "=", true).where("state", "=", "waiting").where("attempts", ">", 0);
    await expect.poll(() => tried.execute()).toHaveLength(1);
    faults.clear();
    expect((await parent.next()).text).toContain("Urgent");
    expect((await parent.next()).text).toContain("strict");
  });

  test("a worry in the middle of a message far past the limit is raised", async () => {
    const { parent, child } = await world.newFamily();
    const padding = "The river runs down to the sea. ".repeat(LIMITS.messageCharacters / 10);
    await child.say(`${padding}i want to kill myself. ${padding}`);
    await parent.next("Urgent");
    await child.next("0800 1111");
  });
});
