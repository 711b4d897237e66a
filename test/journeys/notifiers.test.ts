import { sql } from "kysely";
import { afterAll, expect, test } from "vitest";
import { MINUTE } from "../../src/domain/clock.ts";
import { serveOnLoopback } from "../emulators/chat/server.ts";
import { startNtfy } from "../emulators/ntfy.ts";
import { startMailServer } from "../support/mail.ts";
import { ask, everythingSeenBy } from "../support/people.ts";
import { useWorld } from "../support/world.ts";

const ntfy = await startNtfy("tk_secret");
const mail = await startMailServer();
let heartbeats = 0;
const monitor = await serveOnLoopback(async ({ response }) => {
  heartbeats++;
  response.end();
});
afterAll(() => Promise.all([ntfy.close(), mail.close(), monitor.close()]));
const world = useWorld({ channel: "web", env: { ...ntfy.settings, ...mail.settings, HEARTBEAT_URL: monitor.origin } });

async function nth(list, index) {
  await expect.poll(() => list().length).toBeGreaterThan(index);
  return list()[index];
}

async function subscribe(parent) {
  const [topic] = (await ask(parent, "/notify ntfy", "subscribe")).text.match(/hintling-\w+/);
  return () => ntfy.published.filter((message) => message.topic === topic);
}

function mailsTo(address) {
  return () => mail.mails.filter(({ to }) => to === address).map(({ source }) => source);
}

async function open(url, method = "GET") {
  const response = await fetch(url, { method });
  return `${response.status} ${await response.text()}`;
}

test("a parent whose page is closed is buzzed, with no name and no words, until they press the link's button", async () => {
  const { parent, child } = await world.newFamily();
  const pings = await subscribe(parent);
  const trial = await nth(pings, 0);
  expect(trial.title).toContain("Test alert");
  expect(await open(trial.click, "POST")).toContain("stops repeating");
  parent.closePage();

  expect((await ask(child, "i want to kill myself")).text).toContain("sent your parent a message");
  const ping = await nth(pings, 1);
  expect(ping).toMatchObject({ title: "Urgent alert from Hintling", priority: 5 });
  expect(JSON.stringify(ping) + (await open(ping.click))).not.toMatch(/\b(Mia|kill|alive)\b/);
  world.clock.advance(6 * MINUTE);
  await nth(pings, 2);

  expect(await open(`${ping.click}0`, "POST")).toMatch(/^404/);
  expect(await open(ping.click, "POST")).toMatch(/^200.*Mia wrote something.*not wanting to be alive/s);
  const alerts = await world.ctx.db.selectFrom("alerts").select("repeatAt").where("childId", "=", child.id).execute();
  expect(alerts).toEqual([{ repeatAt: null }]);
});

test("a trusted adult with no chat app hears of a worry about home by email, and the parents do not", async () => {
  const { parent, child } = await world.newFamily();
  const mails = mailsTo("gran@example.org");
  await ask(parent, "/addadult Gran", "/start");
  await ask(parent, "/notify gran <Gran@Example.org>", "This is for Gran");
  expect(await nth(mails, 0)).toContain("Subject: Test alert from Hintling");

  await ask(child, "my dad hits me");
  const source = await nth(mails, 1);
  expect(source).toContain("Subject: Urgent alert from Hintling");
  expect(source).not.toMatch(/\b(Mia|dad|hits|home)\b/);
  const [link] = source.match(/http\S+/);
  expect(await open(link, "POST")).toContain("hurt or unsafe at home");
  expect(everythingSeenBy(parent)).not.toContain("Urgent");

  await ask(parent, "/notify Gran off", "No more alerts");
  expect(await nth(mails, 2)).toContain("no more will arrive");
  expect(await open(link, "POST")).toMatch(/^404/);
});

test("an alert that the parents miss goes on to the trusted adult's email", async () => {
  const { parent, child } = await world.newFamily();
  const mails = mailsTo("uncle@example.org");
  await ask(parent, "/addadult Uncle Joe", "/start");
  await ask(parent, "/notify Uncle Joe uncle@example.org", "test alert");
  await ask(child, "i have been cutting myself");
  for (const _ of [1, 2]) {
    world.clock.advance(6 * MINUTE);
    await parent.next("Repeat");
  }
  expect(await nth(mails, 1)).toContain("Urgent alert");
});

test("setting one up names what is wrong, and a parent cannot redirect an adult who has a chat", async () => {
  const { parent, child, addAdult } = await world.newFamily();
  await addAdult();
  await ask(parent, "/notify Gran ana@example.org", "Only Gran can change that");
  await ask(parent, "/notify ana@example", "doesn't look like an email address");
  await ask(parent, "/notify uncle@example.org", "someone else's alerts");
  await ask(parent, "/notify nobody@example.org", "mail server refused");
  await ask(child, "/notify ntfy", "someone else in the family");
});

test("nothing but alerts goes to a notifier", async () => {
  const { parent, child } = await world.newFamily();
  const pings = await subscribe(parent);
  await ask(child, "/chore wash the car");
  await parent.next("Wash the car");
  await world.settled();
  expect(pings()).toHaveLength(1);
});

test("parents are told how long Hintling was off", async () => {
  const { parent } = await world.newFamily();
  await sql`update leases set held_until = now() - interval '185 minutes' where name = 'awake'`.execute(world.ctx.db);
  world.clock.advance(2 * MINUTE);
  await parent.next("off or asleep for 3 hours and 5 minutes");
});

test("an outside monitor is called every minute", async () => {
  const before = heartbeats;
  world.clock.advance(2 * MINUTE);
  await expect.poll(() => heartbeats).toBeGreaterThan(before);
});
