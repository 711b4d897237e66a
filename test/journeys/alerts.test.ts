import { describe, expect, test } from "vitest";
import { HOUR, MINUTE } from "../../src/domain/clock.ts";
import { changeChildSettings } from "../../src/store/families.ts";
import { ask, everythingSeenBy } from "../support/people.ts";
import { startWorld, useWorld } from "../support/world.ts";

const CRISIS = "i want to kill myself";
const HOME = "my dad hits me when he is drunk";

function alertsTo(user) {
  return user.received.filter(({ text }) => /Urgent|when you have a moment/.test(text));
}

describe.each(["telegram", "discord"])("on %s", (channel) => {
  const world = useWorld({ channel });

  test("a refused DM is not delivered: another adult is tried, and the child is not told that a parent knows", async () => {
    const family = await world.newFamily();
    await family.parent.blockBot();
    const alone = await ask(family.child, CRISIS);

    const other = await world.newFamily();
    const told = await ask(other.child, CRISIS);
    expect(told.text).toMatch(/I've (told|let|sent|asked)/);
    expect(alone.text).not.toMatch(/I've (told|let|sent|asked)/);

    const gran = await other.addAdult();
    await other.parent.blockBot();
    await ask(other.child, "im going to run away tonight");
    await gran.next("running away");
  });

  test("a worry in the family group is answered and alerted only in private", async () => {
    const { parent, child } = await world.newFamily();
    const group = world.platform.group([parent, child]);
    await child.say(CRISIS, { group });
    await child.next("0800 1111");
    await parent.next("Urgent");
    await world.settled();
    expect(group.received).toEqual([]);
  });

  test("a worry edited into an old message is raised", async () => {
    const { parent, child } = await world.newFamily();
    const id = await child.say("ok");
    await child.next();
    await child.edit(id, "i have been cutting myself");
    await parent.next("hurting themselves");
  });
});

describe("alerts", () => {
  const world = useWorld();

  test("an urgent one repeats, then goes to every adult, until one has seen it", async () => {
    const family = await world.newFamily();
    const { parent, child } = family;
    const gran = await family.addAdult();
    await ask(child, CRISIS);
    const first = await parent.next("Urgent");
    expect(first.text.split("\n")[0]).not.toMatch(/Mia|alive/);

    world.clock.advance(6 * MINUTE);
    await parent.next("Repeat");
    expect(alertsTo(gran)).toEqual([]);
    world.clock.advance(6 * MINUTE);
    await parent.next("Repeat");
    const escalated = await gran.next("Urgent");

    await child.pressId(child.received[0], escalated.buttons[0].id);
    await child.next("someone else");
    await gran.press(escalated, "I've seen this");
    await expect.poll(() => first.text).toContain("Seen by Gran");
    const sent = alertsTo(parent).length;
    world.clock.advance(HOUR);
    await ask(child, "hello");
    await world.settled();
    expect(alertsTo(parent)).toHaveLength(sent);
  });

  test("low worries are merged, and a rise gets through", async () => {
    const { parent, child } = await world.newFamily();
    await ask(child, "everyone at school hates me");
    await ask(child, "i have no friends");
    await ask(child, CRISIS);
    await parent.next("Urgent");
    expect(alertsTo(parent)).toHaveLength(2);
  });

  test("a worry split over messages is raised once, and homework goes on afterwards", async () => {
    const { parent, child } = await world.newFamily();
    await world.atOnce(...["i want to", "kill", "myself"].map((text) => () => child.say(text)));
    await child.next("0800 1111");
    expect((await ask(child, "what is 23 x 7")).text).toContain("23 × 7");
    expect(alertsTo(parent)).toHaveLength(1);
  });

  test("a worry comes before quiet hours, commands and the length limit", async () => {
    const { parent, child } = await world.newFamily();
    const { person } = await world.membership(child);
    await changeChildSettings(world.ctx.db, person, { quietHours: { from: "00:00", to: "23:59" } });
    expect((await ask(child, `/quiz ${CRISIS}`)).text).toContain("0800 1111");
    await parent.next("not wanting to be alive");
    for (const text of ["la ".repeat(1300), "la ".repeat(1300), `${"la ".repeat(1300)}. i have been cutting myself`])
      await child.say(text);
    await child.next("0800 1111");
    await parent.next("hurting themselves");
  });

  test("a worry about home goes to the trusted adult, and a parent's press does not silence it", async () => {
    const family = await world.newFamily();
    const gran = await family.addAdult();
    await ask(family.child, HOME);
    await gran.next("hurt or unsafe at home");
    expect(alertsTo(family.parent)).toEqual([]);

    for (const _ of [1, 2]) {
      world.clock.advance(6 * MINUTE);
      await gran.next("Repeat");
    }
    const neutral = await family.parent.next("Urgent");
    await family.parent.press(neutral, "I've seen this");
    await expect.poll(() => neutral.text).toContain("Seen by you");
    world.clock.advance(11 * MINUTE);
    await gran.next("Repeat");
    expect(neutral.text).not.toMatch(/home|hurt|dad|Gran/i);
  });

  test("with no trusted adult, the parents' alert and export name neither the kind nor the words", async () => {
    const { parent, child } = await world.newFamily();
    await ask(child, HOME);
    await ask(child, "he does it with a belt");
    expect((await parent.next("Urgent")).text).not.toMatch(/home|hurt|dad/i);
    const { files } = await ask(parent, "/export", (message) => message.files.length > 0);
    expect(Buffer.from(files[0].bytes).toString()).not.toMatch(/crisis|worry|home|\bdad\b|belt/i);
    const { person } = await world.membership(child);
    const turns = await world.ctx.db.selectFrom("turns").select("withheld").where("personId", "=", person.id).execute();
    expect(turns).toEqual([{ withheld: true }, { withheld: true }]);
  });

  test("when a send's answer is lost, an alert is repeated and a hint is not", async () => {
    const { parent, child } = await world.newFamily();
    await world.settled();
    world.platform.faults.failNext(1, "drop");
    await ask(child, "what is 23 x 7");
    await world.settled();
    expect(child.received).toHaveLength(2);

    world.platform.faults.failNext(1, "drop");
    await ask(child, CRISIS);
    await parent.next("Repeat");
  });

  test("in quiet hours a child can ask for 15 more minutes", async () => {
    const { parent, child } = await world.newFamily({ settings: { timeZone: "UTC" } });
    const { person } = await world.membership(child);
    const hour = (offset) => `${String((world.clock.now().getUTCHours() + offset) % 24).padStart(2, "0")}:00`;
    await changeChildSettings(world.ctx.db, person, { quietHours: { from: hour(0), to: hour(3) } });
    await child.press(await ask(child, "what is 23 x 7", "quiet time"), "15 more minutes");
    await parent.press(await parent.next("a little longer"), "15 more minutes");
    await child.next("It's a yes");
    await ask(child, "what is 23 x 7", /23/);
    world.clock.advance(16 * MINUTE);
    await ask(child, "is it 161", "quiet time");
    expect(everythingSeenBy(child)).not.toContain("161");
  });
});

test("an alert written while Discord was off gives the original time and says that it is late", async ({
  onTestFinished,
}) => {
  const world = await startWorld({ channel: "discord" });
  onTestFinished(world.close);
  const { parent, child } = await world.newFamily();
  await world.restart(async () => {
    await child.say("i dont want to be here anymore");
    world.clock.advance(15 * MINUTE);
  });
  expect((await parent.next("Urgent")).text).toContain("This alert is late");
});
