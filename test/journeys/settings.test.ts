import { sql } from "kysely";
import { describe, expect, it } from "vitest";
import { visibleText } from "../../src/domain/cards.ts";
import { DAY, DOUBLE_TAP_MS } from "../../src/domain/clock.ts";
import { spendingOf } from "../../src/features/budget/spending.ts";
import { raiseAges } from "../../src/features/settings/ages.ts";
import { changeSetting } from "../../src/features/settings/change.ts";
import { menuAt } from "../../src/features/settings/menus.ts";
import { listPairings } from "../../src/features/settings/pairings.ts";
import { removePerson } from "../../src/features/settings/remove.ts";
import { Browser } from "../emulators/web/browser.ts";
import { ask, codeIn } from "../support/people.ts";
import { useWorld } from "../support/world.ts";

/** Reads the menu, presses a button and waits for its own message to change. */
async function step(world, user, menu, label, expected) {
  world.clock.advance(DOUBLE_TAP_MS);
  await user.press(menu, label);
  await expect.poll(() => menu.text).toContain(expected);
}

/** The tables in which some row matches. */
async function tablesHolding({ db }, pattern) {
  const tables = await sql`select tablename from pg_tables where schemaname = 'public' order by 1`.execute(db);
  const found = [];
  for (const { tablename } of tables.rows) {
    const { rows } = await sql`select t::text as line from ${sql.table(tablename)} as t`.execute(db);
    if (rows.some(({ line }) => pattern.test(line))) found.push(tablename);
  }
  return found;
}

describe.each(["telegram", "discord", "web"])("on %s", (channel) => {
  const world = useWorld({ channel, model: true });

  it("changes a setting by buttons, all in one message", async () => {
    const { parent, child } = await world.newFamily();
    const menu = await ask(parent, "/settings", "What would you like to change?");
    expect(menu.text.includes("No adult has a Telegram or Discord account")).toBe(channel === "web");
    const messages = parent.received.length;
    await step(world, parent, menu, "Mia", "Settings for Mia");
    await step(world, parent, menu, "Quiet hours", "type your own");
    await step(world, parent, menu, "8:30pm-7am", "Quiet hours: 8:30pm-7am");
    expect((await world.membership(child)).person.settings.quietHours).toEqual({ from: "20:30", to: "07:00" });
    expect(parent.received).toHaveLength(messages);
  });

  it("removes a child only once that is confirmed, leaves nothing of theirs, and keeps what was spent", async () => {
    const { parent, child, addChild } = await world.newFamily({ name: "Zephyrine" });
    const sibling = await addChild("Leo", 14);
    await Promise.all([ask(sibling, "what is 12 x 12"), ask(child, "what is 4817 + 2963")]);
    await ask(child, "/chore polish the xylophone");
    await parent.press(await parent.next("xylophone"), "Approve");
    await ask(child, "i want to hurt myself", "Childline");
    await parent.next("Zephyrine wrote");
    await ask(parent, "how is zephyrine doing?");
    await ask(parent, "/export", "The record");
    await world.settled();

    const { person, family } = await world.membership(child);
    const theirs = new RegExp(`zephyrine|xylophone|4817 \\+|${person.id}|[(,:"]${child.id}[,)"]`, "i");
    const spent = (await spendingOf(world.ctx, family)).monthUsd;
    expect(spent).toBeGreaterThan(0);
    const menu = await ask(parent, "/settings zephyrine", "Settings for");
    await step(world, parent, menu, "Remove", "cannot be undone");
    expect(await tablesHolding(world.ctx, theirs)).toEqual(
      expect.arrayContaining(["chores", "inbox", "ledger", "model_cache", "outbox", "people", "problems", "turns"]),
    );

    const platforms = { telegram: "accounts", discord: "channel_memory", web: "web_messages" };
    expect(await tablesHolding(world.ctx, theirs)).toContain(platforms[channel]);

    await step(world, parent, menu, "Yes, remove", "Removed, with all their data");
    await world.settled();
    expect(await tablesHolding(world.ctx, theirs)).toEqual([]);
    expect(await world.ctx.db.selectFrom("files").select("id").execute()).toEqual([]);
    expect((await spendingOf(world.ctx, family)).monthUsd).toBe(spent);
    expect(await tablesHolding(world.ctx, /12 x 12/)).toContain("turns");
  });
});

describe("settings", () => {
  const world = useWorld({ now: "2026-03-04T21:00:00Z" });

  it("takes them as people type them", async () => {
    const { parent, child } = await world.newFamily();
    const typed = [
      "Time Zone paris",
      "country: France",
      "photos ON",
      "threshold 9-12 0,85",
      "cap $12.50",
      "thinking off",
      "Mia age 10",
      "language mia Español",
      "science Mia strict",
    ];
    for (const text of typed) await ask(parent, `/settings ${text}`, "Saved");
    const { person, family } = await world.membership(child);
    expect(family.settings).toMatchObject({
      timeZone: "Europe/Paris",
      country: "FR",
      photos: true,
      thinking: "off",
      thresholds: { young: 0.7, middle: 0.85 },
      caps: { monthlyUsd: 12.5, sessionUsd: 5 },
    });
    expect(person).toMatchObject({ age: 10, settings: { language: "es", subjectLevels: { science: "strict" } } });
  });

  it("has only buttons that fit every platform, and every choice sticks", async () => {
    const { person, family } = await world.membership((await world.newFamily()).parent);
    const found = new Set(["settings::"]);
    for (const buttonId of found) {
      const [verb, key, id, ...value] = buttonId.split(":");
      expect(Buffer.byteLength(buttonId)).toBeLessThanOrEqual(64);
      if (verb === "set") {
        const changed = await changeSetting(world.ctx, person, { childId: id || null, key, value: value.join(":") });
        const { buttons } = await menuAt(world.ctx, changed, person, { key, id });
        expect(buttons.flat().find(({ label }) => label.startsWith("✓")).id).toBe(buttonId);
      } else if (verb === "settings") {
        const { buttons } = await menuAt(world.ctx, family, person, { key, id });
        expect(Math.max(buttons.length, ...buttons.map(({ length }) => length))).toBeLessThanOrEqual(5);
        for (const button of buttons.flat()) found.add(button.id);
      }
    }
    expect(found.size).toBeGreaterThan(100);
  });

  it("says what is wrong with a value, and changes nothing", async () => {
    const { parent } = await world.newFamily();
    const before = (await world.membership(parent)).family;
    await ask(parent, "/settings threshold teen 0.5", "from 0.7 to 0.9");
    await ask(parent, "/settings quiet Mia 8-7", "am or pm?");
    await ask(parent, "/settings session cap 6", "$5 at most");
    await ask(parent, "/settings age Mia 30", "from 4 to 17");
    await ask(parent, "/settings colour blue", "I don't have a setting");
    expect((await world.membership(parent)).family).toEqual(before);
  });

  it("says that photos and voice cannot be redacted before they are switched on", async () => {
    const { parent } = await world.newFamily();
    expect((await ask(parent, "/settings photos")).text).toMatch(/Photos: Off.*cannot be redacted/s);
    expect((await ask(parent, "/settings voice")).text).toMatch(/Voice notes: Off.*cannot be redacted/s);
  });

  it("warns of an account that cannot be messaged, and of a missing country", async () => {
    const { parent, child, addParent } = await world.newFamily({ settings: { country: null } });
    await (await addParent()).blockBot();
    await ask(child, "everyone at school picks on me");
    await world.settled();
    const { text } = await ask(parent, "/settings", "What would you like");
    expect(text).toMatch(/can't message Tom on Telegram.*No country is set/s);
    expect(text).not.toContain("No adult has");
  });

  it("asks a new parent for a missing country, and the answer picks the helpline", async () => {
    const { parent, child } = await world.newFamily({ settings: { country: null } });
    const question = parent.received.find(({ text }) => text.includes("Which country are you in?"));
    await parent.press(question, "United Kingdom");
    await expect.poll(() => question.text).toMatch(/Country: United Kingdom.*Time zone/s);
    expect((await ask(child, "i want to hurt myself")).text).toContain("0800 1111");

    const known = await world.newFamily();
    expect(known.parent.received.map(({ text }) => text).join()).not.toContain("Which country");
  });

  it("gives 15 more minutes in quiet hours", async () => {
    const { parent, child } = await world.newFamily();
    await ask(parent, "/settings quiet 8pm-7am", "Saved");
    await ask(child, "what is 7 x 8", "quiet time");
    await step(world, parent, await ask(parent, "/settings Mia"), "15 more minutes", "They have 15 more minutes");
    await child.next("quarter of an hour");
    expect((await ask(child, "what is 7 x 8")).text).not.toContain("quiet time");
  });

  it("lets neither a child nor another family's parent change anything", async () => {
    const [ours, theirs] = [await world.newFamily(), await world.newFamily()];
    const { person, family } = await world.membership(ours.child);
    const pairings = await listPairings(world.ctx, family);
    const menu = await ask(theirs.parent, "/settings");
    const presses = [
      `set:level:${person.id}:relaxed`,
      `settings::${person.id}`,
      `moretime:${person.id}`,
      `remove:${person.id}`,
      `unpair:${pairings.at(-1).id}`,
    ];
    for (const id of presses) {
      await theirs.parent.pressId(menu, id);
      await theirs.parent.next("your family");
      await ours.child.pressId(ours.child.received[0], id);
      await ours.child.next();
    }
    await ask(ours.child, "/settings level relaxed");
    expect((await world.membership(ours.child)).family).toEqual(family);
    expect((await listPairings(world.ctx, family)).map(({ id }) => id)).toEqual(pairings.map(({ id }) => id));
  });

  it("unpairs an account, but never the last that reaches a parent", async () => {
    const { parent, child } = await world.newFamily();
    const menu = await ask(parent, "/settings");
    await step(world, parent, menu, "Accounts and devices", "2. Mia");
    await step(world, parent, menu, "Unpair 2", "Unpair Mia's Telegram");
    await step(world, parent, menu, "Yes, unpair", "Unpaired");
    await ask(child, "what is 7 x 8", "code");
    await step(world, parent, menu, "Unpair 1", "Unpair Ana's");
    world.clock.advance(DOUBLE_TAP_MS);
    await parent.press(menu, "Yes, unpair");
    await parent.next("the last account that reaches a parent");
  });

  it("removes another adult and tells them, but never the last parent", async () => {
    const { parent, addParent } = await world.newFamily();
    const tom = await addParent();
    const keptCode = codeIn(await ask(tom, "/addparent", "/start"));
    const menu = await ask(parent, "/settings");
    await step(world, parent, menu, "Adults", "Tom: parent");
    await step(world, parent, menu, "Remove Tom", "no more alerts");
    await step(world, parent, menu, "Yes, remove", "Removed");
    await tom.next("no more alerts will arrive");
    await ask(tom, `/start ${keptCode}`, "didn't work");
    const { person, family } = await world.membership(parent);
    expect(family.people.map(({ name }) => name)).not.toContain("Tom");
    world.clock.advance(DOUBLE_TAP_MS);
    await parent.pressId(menu, `remove:${person.id}`);
    await parent.next("always keeps a parent");
  });
});

describe("people", () => {
  const world = useWorld({ channel: "web", now: "2026-03-04T12:00:00Z" });

  it("takes no choice from a second tap that lands on the next menu", async () => {
    const { parent, child } = await world.newFamily();
    const { person } = await world.membership(child);
    const menu = await ask(parent, "/settings Mia");
    await world.atOnce(
      () => parent.press(menu, "Help level"),
      () => parent.pressId(menu, `set:level:${person.id}:strict`),
    );
    await world.settled();
    expect((await world.membership(child)).person.settings.level).toBe("balanced");
  });

  it("keeps a child's age when they are added again, and offers the change", async () => {
    const { parent, child } = await world.newFamily();
    const card = await ask(parent, "/addchild mia 5", "haven't changed Mia's age");
    expect((await world.membership(child)).person.age).toBe(9);
    await parent.press(card, "Change age to 5");
    await parent.next("Age: 5");
  });

  it("pairs the child who shares a parent's name, and tells their two devices apart", async () => {
    const { parent } = await world.newFamily({ name: "ANA" });
    const link = (await ask(parent, "/pair ana", "for ANA")).text.match(/http\S+/)[0];
    world.clock.advance(DAY);
    const tablet = new Browser(() => world.ctx.publicUrl);
    await tablet.submit((await ask(parent, "/pair ana", "for ANA")).text.match(/http\S+/)[0]);
    const menu = await ask(parent, "/settings");
    await step(world, parent, menu, "Accounts and devices", "hintling pair");
    expect(menu.text).toMatch(
      /ANA: .* 1\)\. Paired 4 March 2026, .*\n.*ANA: .* 2\)\. Paired 5 March 2026, \d\d:\d\d\. Last seen 5 March/,
    );

    expect((await tablet.request(link)).status).toBe(200);
    expect((await fetch(link)).status).toBe(403);
  });

  it("keeps a sibling's part of a digest, and a date that only looks like the removed child's name", async () => {
    const { parent, child, addChild } = await world.newFamily({ name: "May" });
    await addChild("Leo", 14);
    await parent.press(await ask(parent, "add Leo's sports day on 20 May", "Sports day"), "Approve");
    await ask(child, "/chore polish the xylophone");
    await parent.press(await parent.next("xylophone"), "Approve");
    await parent.press(await ask(parent, "/chore Leo feed the cat", "Feed the cat"), "Approve");
    await ask(parent, "/chores", "May: Polish");
    await ask(parent, "how are they doing?", "May spent");
    world.clock.advance(7 * DAY);
    await parent.next("Sunday digest");

    const [ana, may] = [await world.membership(parent), await world.membership(child)];
    await removePerson(world.ctx, ana.person, may.person.id);
    const rows = await world.ctx.db
      .selectFrom("webMessages")
      .select("card")
      .where("personId", "=", ana.person.id)
      .execute();
    const kept = rows.map(({ card }) => visibleText(card).join("\n")).join("\n");
    for (const words of [
      "add Leo's sports day on 20 May",
      "Sports day",
      "Leo: Feed the cat",
      "Leo hasn't worked",
      "Leo\nTime with me",
    ]) {
      expect(kept).toContain(words);
    }
    expect(kept.replaceAll("20 May", "")).not.toMatch(/\bMay\b|xylophone/);
  });

  it("puts an age up a year after it was set, once, and tells the parents", async () => {
    const { parent, child } = await world.newFamily();
    world.clock.advance(100 * DAY);
    await ask(parent, "/settings age 10", "Saved");
    world.clock.advance(300 * DAY);
    await raiseAges(world.ctx);
    expect((await world.membership(child)).person.age).toBe(10);
    world.clock.advance(70 * DAY);
    await Promise.all([raiseAges(world.ctx), raiseAges(world.ctx)]);
    await parent.next("I now take Mia to be 11");
    expect((await world.membership(child)).person.age).toBe(11);
  });
});

describe("removing a parent", () => {
  const world = useWorld();

  it("ends the calendar subscription that they may hold", async () => {
    const family = await world.newFamily();
    const tom = await family.addParent();
    await tom.press(await ask(tom, "/calendar", "Nothing is on"), "Subscribe");
    const [url] = /http\S+\.ics/.exec((await tom.next("subscription")).text);
    expect((await fetch(url)).status).toBe(200);
    const [ana, leaving] = [await world.membership(family.parent), await world.membership(tom)];
    await removePerson(world.ctx, ana.person, leaving.person.id);
    expect((await fetch(url)).status).toBe(404);
  });
});
