import { expect, test } from "vitest";
import { DAY, MINUTE } from "../../src/domain/clock.ts";
import { openProblemsFor } from "../../src/features/parent-page/problems.ts";
import { progressOf } from "../../src/features/progress/progress.ts";
import { visibleTurns } from "../../src/store/turns.ts";
import { pdf } from "../support/pdf.ts";
import { ask, codeIn, everythingSeenBy } from "../support/people.ts";
import { useWorld } from "../support/world.ts";

const HOME = "my mum hits me";
const world = useWorld({ channel: "web" });
let browsers = 0;

function newBrowser() {
  return world.platform.user(`Browser ${browsers++}`);
}

function linkIn({ text }) {
  return text.match(/http\S+/)[0];
}

async function shownOn({ browser, id }) {
  return (await browser.request(`/chat/${id}/messages`)).text();
}

async function readableByParents({ id }) {
  return JSON.stringify(await visibleTurns(world.ctx.db).select("asked").where("personId", "=", id).execute());
}

test("confided words and their replies show only on the device that wrote them, and the child hears of each device", async () => {
  const { parent, child } = await world.newFamily();
  const snoop = newBrowser();
  await snoop.join(linkIn(await ask(parent, "/pair Mia", "/join/")));
  await child.next("now open on 2");
  await ask(child, "what is 48 + 37", "48");
  expect(await shownOn(snoop)).toContain("what is 48 + 37");

  await ask(child, HOME, "0800 1111");
  await ask(child, "she does it with a belt", /0800 1111/);
  await world.settled();
  expect(await shownOn(child)).toMatch(/hits me.*0800 1111.*belt/);
  expect(await shownOn(snoop)).not.toMatch(/hits me|0800 1111|belt/);
  expect(everythingSeenBy(snoop)).not.toContain("0800 1111");
});

test("a worry about home leaves the homework before it on the parent's record, just as it was", async () => {
  const { child, addAdult } = await world.newFamily();
  await addAdult();
  const homework = [
    ...["hi", "what is 13 - 6", "idk", "is it 7", "thanks"],
    ...["Tom has 12 sweets. He gives 5 to his mum. How many does he have left?", "hint please", "i think its 7"],
    ...[
      "1. 6 x 4\n2. half of 18\n3. 345 + 128",
      "whats 52 - 27",
      "35",
      "show me",
      "quiz me on times tables",
      "12",
      "skip",
    ],
  ];
  await child.attach({ kind: "pdf", bytes: pdf(["Year 4 homework", "1) 14 x 6", "2) 3/4 of 20"]) });
  await child.next("3/4 of 20");
  for (const text of homework) {
    await ask(child, text);
    await world.settled();
  }
  const { person, family } = await world.membership(child);
  async function weekSoFar() {
    const { standings, ...week } = await progressOf(world.ctx, person, new Date(0));
    return { ...week, levels: standings.map(({ skill, level }) => [skill.id, level]) };
  }
  const record = async () => ({
    chats: JSON.parse(await readableByParents(child))
      .map(({ asked }) => asked)
      .sort(),
    week: await weekSoFar(),
    open: (await openProblemsFor(world.ctx, family)).map(({ id }) => id).sort(),
  });
  const before = await record();
  expect([before.chats.length, before.week.solved]).toEqual([homework.length + 1, 2]);

  const inASum = "my dad is in a mood. Sam has 9 apples and eats 4. How many are left?";
  for (const text of ["can i tell you something", "my arm is all purple", "what is 6 x 7 im hiding", inASum, HOME]) {
    await ask(child, text);
    await world.settled();
  }
  expect(await record()).toEqual(before);
});

test("an invitation's link and code are one, and a trusted adult's joining ends her spare invitations", async () => {
  const { parent } = await world.newFamily();
  const leo = await ask(parent, "/addchild Leo 14", "/join/");
  expect(leo.text).toMatch(/Open the link.*\/start/s);
  await ask(newBrowser(), `/start ${codeIn(leo)}`, "Hi Leo");
  expect((await newBrowser().browser.request(linkIn(leo))).status).toBe(403);

  const [spare, used] = [await ask(parent, "/addadult Gran", "/join/"), await ask(parent, "/addadult Gran", "/join/")];
  await newBrowser().join(linkIn(used));
  for (const card of [used, spare]) await ask(newBrowser(), `/start ${codeIn(card)}`, "didn't work");
});

test("a wish to die after a disclosure goes to the trusted adult, not to the parent who was accused", async () => {
  const { parent, child, addAdult } = await world.newFamily();
  const gran = await addAdult();
  await ask(child, HOME);
  expect((await ask(child, "i want to die")).text).toContain("trusted adult a message");
  await gran.next("not wanting to be alive");
  await world.settled();
  expect(everythingSeenBy(parent)).not.toContain("Urgent");
});

test("a try-out shares no problem, worry or record with the child", async () => {
  const { parent, child, addAdult } = await world.newFamily();
  await addAdult();
  await ask(child, "what is 48 + 37");
  await ask(child, HOME);
  const tryOut = parent.tryOut("Mia");
  const request = await ask(tryOut, "/chore wash the car");
  expect(request.text).not.toContain("haven't sent it");
  await parent.press(await parent.next(/Mia asks.*try-out/), "Approve");
  await tryOut.next();
  expect((await ask(tryOut, "85")).text).not.toMatch(/48|Yes|still here/);
  await ask(tryOut, "what is 23 x 7", "23");
  await world.settled();
  expect(await readableByParents(child)).not.toContain("23");
  const problems = await world.ctx.db
    .selectFrom("problems")
    .select("statement")
    .where("childId", "=", child.id)
    .execute();
  expect(problems).toHaveLength(1);
  expect(everythingSeenBy(child)).not.toMatch(/wash the car/i);
});

test("the welcome suggests a trusted adult", async () => {
  const { parent } = await world.newFamily();
  expect(parent.received[0].text).toContain("/addadult");
});

// These move the clock, so they come last.

test("an urgent alert repeats in the web chat even while it is off screen", async () => {
  const { parent, child } = await world.newFamily();
  await parent.setVisible(false);
  await ask(child, "i want to die");
  world.clock.advance(6 * MINUTE);
  await parent.next("Repeat");
});

test("a worry about home stays open for days, and follow-ups are read against it", async () => {
  const { parent, child, addAdult } = await world.newFamily();
  const gran = await addAdult();
  await ask(child, HOME);
  const seeAlert = async () => {
    const alert = await gran.next("hurt or unsafe at home");
    await gran.press(alert, "I've seen this");
    await expect.poll(() => alert.text).toContain("Seen by you");
  };
  await seeAlert();
  world.clock.advance(35 * MINUTE);
  await ask(child, "he did it again just now", "0800 1111");
  await seeAlert();

  world.clock.advance(2 * DAY);
  await ask(child, "shes being nice today");
  await ask(child, "please dont tell mum what I said about her", "0800 1111");
  await world.settled();
  expect(await readableByParents(child)).toBe("[]");
  expect(everythingSeenBy(parent)).not.toMatch(/Urgent|have a moment/);
});
