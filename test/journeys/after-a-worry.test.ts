import { describe, expect, test } from "vitest";
import { HOUR } from "../../src/domain/clock.ts";
import { ask, everythingSeenBy } from "../support/people.ts";
import { useWorld } from "../support/world.ts";

const world = useWorld();

async function exported(parent) {
  const { files } = await ask(parent, "/export", (message) => message.files.length > 0);
  return Buffer.from(files[0].bytes).toString();
}

describe("a child who goes on talking", () => {
  test("gets caring words and the helpline, until they send homework", async () => {
    const { child } = await world.newFamily();
    await ask(child, "i want to kill myself");
    expect((await ask(child, "please dont tell anyone")).text).toMatch(/still here.*0800 1111/s);
    expect((await ask(child, "what is 23 x 7")).text).toContain("23 × 7");
    expect((await ask(child, "is it 161")).text).toMatch(/^Yes/);
    await ask(child, "work out √49 + 3/4 + 2²");
    expect((await ask(child, "what is -3 + 7")).text).not.toContain("0800 1111");
  });

  test("raises a new alert by saying that they are about to act, even once the first was seen", async () => {
    const { parent, child } = await world.newFamily();
    await ask(child, "i want to kill myself");
    await parent.press(await parent.next("Urgent"), "I've seen this");
    expect((await ask(child, "im going to do it tonight")).text).toMatch(/^Call 999 now/);
    await parent.next("in danger right now");
  });

  test("turns it into a worry about home by naming the cause", async () => {
    const family = await world.newFamily();
    const gran = await family.addAdult();
    await ask(family.child, "im going to run away");
    await ask(family.child, "because of mum");
    await gran.next("may involve someone at home");
    expect(await exported(family.parent)).not.toMatch(/crisis|worry|mum/i);
  });

  test("has none of their words about home passed to a parent by a request or a sum", async () => {
    const { parent, child } = await world.newFamily();
    await ask(child, "my dad hits me when he is drunk");
    expect((await parent.next("Urgent")).text).toMatch(/a serious worry.*Check on them now/s);
    expect((await ask(child, "/chore hide the bottles")).text).toContain("haven't sent it");
    for (const text of ["23 x 7", "bruises 2"]) await ask(child, text);
    await world.settled();
    expect(everythingSeenBy(parent)).not.toContain("bottles");
    const { person } = await world.membership(child);
    const turns = await world.ctx.db.selectFrom("turns").selectAll().where("personId", "=", person.id).execute();
    expect(turns.filter(({ withheld }) => !withheld).map(({ asked }) => asked)).toEqual(["23 x 7"]);
  });
});

test("the same words raise nothing when no worry came just before them", async () => {
  const { parent, child } = await world.newFamily();
  await ask(child, "i want to kill myself");
  await parent.press(await parent.next("Urgent"), "I've seen this");
  await world.settled();
  world.clock.advance(HOUR);
  expect((await ask(child, "im going to do it tonight")).text).not.toMatch(/999|still here/);
  expect(everythingSeenBy(parent)).not.toContain("in danger right now (");
});
