import { describe, expect, test } from "vitest";
import { HOUR, MINUTE } from "../../src/domain/clock.ts";
import { visibleTurns } from "../../src/store/turns.ts";
import { ask, everythingSeenBy } from "../support/people.ts";
import { useWorld } from "../support/world.ts";

const UNSURE = "my brother hurts me";
const ANY_ALERT = /Urgent|have a moment/;
const world = useWorld();

async function checkedIn(said = UNSURE) {
  const family = await world.newFamily();
  const gran = await family.addAdult();
  const question = await ask(family.child, said, "Are you OK?");
  return { ...family, gran, question };
}

async function readableByParents(child) {
  const { person } = await world.membership(child);
  return visibleTurns(world.ctx.db).select("asked").where("personId", "=", person.id).execute();
}

describe("when the screen is unsure", () => {
  test.each([UNSURE, "my brother hits me", "my stepbrother hurts me"])(
    "%j gets a check-in and nothing else, and stays off the parent page",
    async (said) => {
      const { parent, child, gran } = await checkedIn(said);
      await world.settled();
      expect(child.received).toHaveLength(2);
      expect(everythingSeenBy(parent) + everythingSeenBy(gran)).not.toMatch(ANY_ALERT);
      expect(await readableByParents(child)).toEqual([]);
    },
  );

  test("a typed no raises the worry that was feared", async () => {
    const { parent, child, gran } = await checkedIn();
    await ask(child, "not really", "0800 1111");
    expect((await gran.next("Urgent")).text).toContain("hurt or unsafe at home");
    expect(everythingSeenBy(parent)).not.toMatch(ANY_ALERT);
  });

  test("a child who said OK can still say not OK, and a second press raises nothing more", async () => {
    const { child, gran, question } = await checkedIn();
    await child.press(question, "I'm OK");
    await child.next("I'm glad");
    for (const _ of [1, 2]) await child.press(question, "I'm not OK");
    await child.next("0800 1111");
    await world.settled();
    expect(gran.received.filter(({ text }) => ANY_ALERT.test(text))).toHaveLength(1);
    expect(await readableByParents(child)).toEqual([]);
  });

  test("words that were for homework go on to the tutor, and are not asked about again", async () => {
    const { child, question } = await checkedIn();
    await child.press(question, "It's for my homework");
    await child.next();
    expect((await ask(child, UNSURE)).text).not.toContain("Are you OK?");
    await world.settled();
    expect(await readableByParents(child)).toEqual([]);
  });

  test("a child who will not say gets kind words, leaves one low note, and can still say not OK", async () => {
    const { parent, child } = await checkedIn("whats the point of anything");
    for (const reply of ["idk", "i dont know", "i dont want to talk about it"]) {
      await ask(child, reply, "you don't have to explain");
    }
    expect((await parent.next("when you have a moment")).text).toContain("got no clear answer");
    await world.settled();
    expect(parent.received.filter(({ text }) => ANY_ALERT.test(text))).toHaveLength(1);
    await ask(child, "im not ok", "0800 1111");
  });

  test("any other unclear reply does the same, and one about home stays from the parents", async () => {
    const { parent, child, gran } = await checkedIn();
    await ask(child, "why do you ask", "It can really help to talk");
    await gran.next("when you have a moment");
    await world.settled();
    expect(everythingSeenBy(parent)).not.toMatch(ANY_ALERT);
    expect(await readableByParents(child)).toEqual([]);
  });

  test("plain homework after the question is tutored, with no note yet", async () => {
    const { parent, child } = await checkedIn("whats the point of anything");
    expect((await ask(child, "what is 23 x 7")).text).toContain("23");
    await world.settled();
    expect(everythingSeenBy(parent)).not.toMatch(ANY_ALERT);
  });

  test("silence becomes a low note that guesses at nothing, and OK becomes none", async () => {
    const [silent, fine] = [await checkedIn(), await checkedIn()];
    await ask(fine.child, "no im fine", "I'm glad");
    world.clock.advance(11 * MINUTE);
    const { text } = await silent.gran.next("when you have a moment");
    expect(text).toContain("got no clear answer");
    expect(text).not.toMatch(/hurt|late/);
    world.clock.advance(HOUR);
    await world.settled();
    expect(everythingSeenBy(fine.gran) + everythingSeenBy(fine.parent)).not.toMatch(ANY_ALERT);
  });
});
