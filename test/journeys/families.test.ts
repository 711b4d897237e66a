import { describe, expect, test } from "vitest";
import { DAY } from "../../src/domain/clock.ts";
import { scripted, watchCalls } from "../support/models.ts";
import { ask, codeIn } from "../support/people.ts";
import { useWorld } from "../support/world.ts";

describe.each(["telegram", "discord"])("on %s", (channel) => {
  const world = useWorld({ channel, model: true });

  test("a stranger gets one polite line and reaches no model", async () => {
    const calls = watchCalls(world.anthropic);
    const stranger = world.platform.user("Stranger");
    for (const text of ["what is 2 + 2", "/export", "/addchild Bob 9"]) await stranger.say(text);
    await ask(stranger, "/start WRONG", "didn't work");
    expect(stranger.received).toHaveLength(2);
    expect(calls()).toEqual([]);
  });

  test("a code works once, in any letter case, and guesses are limited", async () => {
    const { parent } = await world.newFamily();
    const code = codeIn(await ask(parent, "/AddChild  Leo, age 14", "Leo (14)"));
    const guesser = world.platform.user("Guesser");
    for (let guess = 0; guess < 5; guess++) await guesser.say(`/start GUESS${guess}`);
    await ask(guesser, `/start ${code}`, "too many tries");
    expect((await ask(world.platform.user("Leo"), `/START ${code.toLowerCase()} `)).text).toMatch(
      /I'm an AI.*parents can read/s,
    );
    await ask(world.platform.user("Second"), `/start ${code}`, "didn't work");
  });

  test("a child's, a forwarded and an edited command do not run", async () => {
    const { parent, child } = await world.newFamily({ level: "strict" });
    await ask(child, "/level Mia relaxed", "someone else");
    await parent.say("/level Mia relaxed", { forwarded: true });
    await parent.next("forwarded");
    const id = await parent.say("/help");
    await parent.next("what you can do");
    await parent.edit(id, "/level Mia relaxed");
    await parent.next("edited");
    expect((await world.membership(child)).person.settings.level).toBe("strict");
  });

  test("in a group it answers only when addressed, person by person, and keeps private things private", async () => {
    const { parent, child } = await world.newFamily({ level: "strict" });
    const group = world.platform.group([parent, child]);
    const calls = watchCalls(world.anthropic);
    await child.say("whats for tea", { group, addressed: false });
    await world.atOnce(
      () => child.say("7 x 8?", { group }),
      () => parent.say("just tell her", { group }),
    );
    await parent.say("/addchild Leo 14", { group });
    await group.next();
    await parent.next("/start");
    await world.settled();
    expect(group.received).toHaveLength(1);
    expect(
      calls("tutor")
        .map(({ user }) => user)
        .join(),
    ).not.toMatch(/just tell her|for tea/);
  });

  test("a reply to an old hint is about that hint's problem", async () => {
    const { child } = await world.newFamily();
    const old = await ask(child, "what is 23 x 7");
    await ask(child, "what is 18 x 4");
    await child.say("161", { replyTo: old.id });
    expect((await child.next()).text).toMatch(/^Yes/);
  });

  test("a reply in a group keeps back a sibling's answer too", async () => {
    const family = await world.newFamily({ level: "strict" });
    const leo = await family.addChild("Leo", 14, "relaxed");
    await ask(family.child, "what is 23 x 7");
    const group = world.platform.group([family.child, leo]);
    world.anthropic.respond(scripted({ tutor: { text: "That makes 161." } }));
    await leo.say("what is 7 x 23", { group });
    expect((await group.next()).text).not.toContain("161");
    expect((await ask(leo, "what is 7 x 23")).text).toContain("161");
  });
});

describe("families", () => {
  const world = useWorld();

  test("a parent cannot reach another family's child", async () => {
    const first = await world.newFamily({ name: "Noor" });
    const second = await world.newFamily();
    await ask(second.parent, "/level Noor relaxed", "don't know a child");
    const hint = await ask(first.child, "what is 23 x 7");
    await second.child.pressId(second.child.received[0], hint.buttons[0].id);
    await second.child.next("finished");
  });

  test("an adult who never joined can be invited again, and one who has cannot be impersonated", async () => {
    const family = await world.newFamily();
    for (const command of ["/addparent Tom", "/addparent tom", "/pair Tom"])
      await ask(family.parent, command, "/start");
    expect((await world.membership(family.parent)).family.people).toHaveLength(3);
    await family.addAdult("Gran");
    expect((await ask(family.parent, "/pair Gran")).text).toContain("has joined already");
  });

  test("bad input names the cause", async () => {
    const { parent } = await world.newFamily();
    await ask(parent, "/addchild Leo", "name and their age");
    await ask(parent, "/addchild Leo 42", "ages 4 to 17");
    await ask(parent, "/level Mia lenient", "strict, balanced or relaxed");
    await ask(parent, "/level Mia strict juggling", 'subject "juggling"');
    await ask(parent, "/frobnicate", "don't know that command");
  });

  test("a code shown in a group is void, and any code expires", async () => {
    const { parent } = await world.newFamily();
    const leo = world.platform.user("Leo");
    const shown = codeIn(await ask(parent, "/addchild Leo 14", "/start"));
    const group = world.platform.group([parent, leo]);
    await leo.say(`/start ${shown}`, { group });
    await group.next("private");
    await ask(leo, `/start ${shown}`, "didn't work");
    const old = codeIn(await ask(parent, "/pair leo", "/start"));
    world.clock.advance(DAY + 1);
    await ask(leo, `/start ${old}`, "didn't work");
  });

  test("one person's accounts share their problems", async () => {
    const { parent, child } = await world.newFamily();
    const tablet = world.platform.user("Tablet");
    await ask(tablet, `/start ${codeIn(await ask(parent, "/pair Mia", "/start"))}`, "Hi Mia");
    for (const device of [child, tablet]) await device.next("A new device");
    await ask(child, "what is 23 x 7");
    expect((await ask(tablet, "161")).text).toMatch(/^Yes/);
  });
});
