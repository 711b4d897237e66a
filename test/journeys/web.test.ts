import { get } from "node:http";
import { sql } from "kysely";
import { describe, expect, it } from "vitest";
import { DAY, HOUR, MINUTE } from "../../src/domain/clock.ts";
import { DEVICE_COOKIE, PARENT_COOKIE } from "../../src/domain/web-chat.ts";
import { foundFamily } from "../../src/features/family/found.ts";
import {
  listDevices,
  openParentSession,
  readParentSession,
  unpairDevice,
} from "../../src/features/web-chat/devices.ts";
import { accountsOf } from "../../src/store/accounts.ts";
import { Browser, noticeOn } from "../emulators/web/browser.ts";
import { useWorld } from "../support/world.ts";

const world = useWorld({ channel: "web" });

function newBrowser() {
  return new Browser(() => world.ctx.publicUrl);
}

async function invitation(parent, command) {
  await parent.say(command);
  const { text } = await parent.next("/join/");
  return { link: text.match(/http\S+/)[0], code: text.match(/\/start (\w+)/)[1] };
}

/** Signs a parent in to the parent page, in `user`'s browser. */
async function openParentPage(parent, { browser } = parent) {
  const { person } = await world.membership(parent);
  const { token } = await openParentSession(world.ctx, person, {
    deviceToken: browser.cookies.get(DEVICE_COOKIE),
    parentToken: browser.cookies.get(PARENT_COOKIE),
    userAgent: undefined,
  });
  browser.cookies.set(PARENT_COOKIE, token);
  return token;
}

async function statusOf(browser, path) {
  return (await browser.request(path)).status;
}

async function everythingStored() {
  const { db } = world.ctx;
  const tables = await sql`select tablename from pg_tables where schemaname = 'public'`.execute(db);
  const rows = [];
  for (const { tablename } of tables.rows)
    rows.push((await sql`select * from ${sql.table(tablename)}`.execute(db)).rows);
  return JSON.stringify(rows);
}

describe("pairing a browser", () => {
  it("spends a link by its button and not by looking, and only once", async () => {
    const { parent } = await world.newFamily();
    const { link } = await invitation(parent, "/addchild Leo 14");
    const browsers = [newBrowser(), newBrowser()];
    for (const browser of browsers) {
      expect(await (await browser.request(link)).text()).toContain("Hi, Leo!");
      expect(browser.cookies.size).toBe(0);
    }
    const pages = await Promise.all(browsers.map((browser) => browser.submit(link)));
    expect(pages.map(({ status }) => status).sort()).toEqual([200, 403]);
    expect(browsers.map(({ cookies }) => cookies.size).sort()).toEqual([0, 1]);
  });

  it("asks a new parent their name, and keeps the link good until they give one", async () => {
    const { link } = await foundFamily(world.ctx, {});
    const browser = newBrowser();
    expect(noticeOn(await (await browser.submit(link, { name: " " })).text())).toContain("first name");
    expect((await browser.submit(link, { name: "Ana" })).ok).toBe(true);
  });

  it("takes a code however it is typed or pasted", async () => {
    const { code, link } = await foundFamily(world.ctx, {});
    for (const typed of [` ${code.toLowerCase()} `, code.replace(/...../, "$& - "), `/START ${code}`, link]) {
      expect(await (await newBrowser().submit("/join", { code: typed })).text()).toContain("Your first name");
    }
  });

  it("stores no token, code or link, yet a parent can still read theirs", async () => {
    const { parent, child } = await world.newFamily();
    const { link, code } = await invitation(parent, "/addchild Leo 14");
    const session = await openParentPage(parent);
    await world.settled();
    const stored = await everythingStored();
    expect(stored).toContain("/addchild Leo 14");
    const tokens = [parent, child].map(({ browser }) => browser.cookies.get(DEVICE_COOKIE));
    for (const secret of [...tokens, session, code, link.split("/").at(-1)]) expect(stored).not.toContain(secret);
    expect(await (await parent.browser.request(`/chat/${parent.id}/messages`)).text()).toContain(link);
  });

  it("warns a parent before their browser becomes a child's, then ends every login of theirs in it", async () => {
    const { parent } = await world.newFamily();
    const session = await openParentPage(parent);
    const [parentId, oldCookies] = [parent.id, newBrowser()];
    for (const [name, value] of parent.browser.cookies) oldCookies.cookies.set(name, value);
    const { link } = await invitation(parent, "/addchild Leo 14");
    expect(noticeOn(await (await parent.browser.request(link)).text())).toMatch(/signs Ana.* out/);
    expect(await readParentSession(world.ctx, session)).not.toBeNull();

    await parent.join(link);
    await parent.next("Hi Leo");
    expect([...parent.browser.cookies.keys()]).toEqual([DEVICE_COOKIE]);
    expect(await readParentSession(world.ctx, session)).toBeNull();
    expect(await statusOf(oldCookies, `/chat/${parentId}/messages`)).toBe(401);
    expect(await statusOf(parent.browser, `/chat/${parentId}/messages`)).toBe(404);
    expect(await accountsOf(world.ctx.db, [parentId])).toEqual([]);
  });

  it("ends a parent page that was opened with no chat beside it", async () => {
    const { parent } = await world.newFamily();
    const browser = newBrowser();
    const session = await openParentPage(parent, { browser });
    await browser.submit((await invitation(parent, "/addchild Leo 14")).link);
    expect(await readParentSession(world.ctx, session)).toBeNull();
    expect(await statusOf(parent.browser, `/chat/${parent.id}/messages`)).toBe(200);
  });

  it("ends an unpaired device's stream and parent page, and the web account with the last device", async () => {
    const [{ parent }, other] = [await world.newFamily(), await world.newFamily()];
    const session = await openParentPage(parent);
    const { family } = await world.membership(parent);
    const second = newBrowser();
    await second.submit((await invitation(parent, "/pair")).link);
    const devices = await listDevices(world.ctx, family);
    const [first, last] = devices.filter(({ personId, kind }) => personId === parent.id && kind === "chat");
    expect(await unpairDevice(world.ctx, (await world.membership(other.parent)).family, first.id)).toBe(false);

    await unpairDevice(world.ctx, family, first.id);
    await expect.poll(() => parent.isPaired).toBe(false);
    expect(await readParentSession(world.ctx, session)).toBeNull();
    expect(await statusOf(second, `/chat/${parent.id}/messages`)).toBe(200);

    const events = [];
    for await (const { event } of second.events("/chat/events")) {
      if (events.push(event) === 1) await unpairDevice(world.ctx, family, last.id);
    }
    expect(events.at(-1)).toBe("unpaired");
    expect(await accountsOf(world.ctx.db, [parent.id])).toEqual([]);
  });
});

describe("what is out of reach", () => {
  it("keeps each chat, try-out and file to the people it belongs to", async () => {
    const [{ parent, child, addAdult }, other] = [await world.newFamily(), await world.newFamily()];
    const gran = await addAdult();
    await parent.say("/export");
    const csv = `/chat/${parent.id}/messages/${(await parent.next(({ files }) => files.length > 0)).id}/file`;
    const photo = await child.attach({ kind: "photo", bytes: Uint8Array.of(1, 2, 3) });
    const owners = {
      [csv]: parent,
      [`/chat/${parent.id}/messages`]: parent,
      [`/chat/try-${child.id}/messages`]: parent,
      [`/chat/${child.id}/messages`]: child,
      [`/chat/${child.id}/messages/${photo}/file`]: child,
    };
    for (const [path, owner] of Object.entries(owners)) {
      expect(await statusOf(newBrowser(), path)).toBe(401);
      for (const user of [parent, child, gran, other.parent, other.child]) {
        expect(await statusOf(user.browser, path), `${user.name} at ${path}`).toBe(user === owner ? 200 : 404);
      }
    }
    expect(await statusOf(child.browser, csv.replace(parent.id, child.id))).toBe(404);
    expect((await child.browser.post(`/chat/${parent.id}/messages`, { id: "a", text: "/export" })).status).toBe(404);
  });

  it("does not take a chat's token for the parent page's, or the other way round", async () => {
    const { parent } = await world.newFamily();
    expect(await readParentSession(world.ctx, parent.browser.cookies.get(DEVICE_COOKIE))).toBeNull();
    const browser = newBrowser();
    browser.cookies.set(DEVICE_COOKIE, await openParentPage(parent));
    expect(await statusOf(browser, `/chat/${parent.id}/messages`)).toBe(401);
  });

  it("keeps a try-out apart from the child's own chat", async () => {
    const { parent, child } = await world.newFamily();
    await child.say("what is 48 + 37");
    await child.next("48");
    const tryOut = parent.tryOut("Mia");
    await tryOut.say("what is 23 x 7");
    await tryOut.next("23");
    await world.settled();
    expect(tryOut.received.map(({ text }) => text).join()).not.toContain("48");
    expect(await (await child.browser.request(`/chat/${child.id}/messages`)).text()).not.toMatch(/23 [x×] 7/);
  });

  it("shows a browser newly paired as a child's nothing that the child said before", async () => {
    const { parent, child } = await world.newFamily();
    await child.say("what is 48 + 37");
    await world.settled();
    const borrowed = newBrowser();
    await borrowed.submit((await invitation(parent, "/pair Mia")).link);
    const readBy = async (browser, query) => (await browser.request(`/chat/${child.id}/messages?${query}`)).text();
    await expect.poll(() => readBy(borrowed, "")).toContain("Hi Mia");
    for (const query of ["", "since=0", "before=100"]) {
      expect(await readBy(child.browser, query)).toContain("48 + 37");
      expect(await readBy(borrowed, query)).not.toContain("48 + 37");
    }
  });

  it("refuses a foreign Host or Origin, even with a good cookie", async () => {
    const { child } = await world.newFamily();
    const headers = { origin: "https://stranger.example" };
    const body = JSON.stringify({ id: "a", text: "hello" });
    expect((await child.browser.request(`/chat/${child.id}/messages`, { method: "POST", headers, body })).status).toBe(
      403,
    );
    const rebound = await new Promise((resolve) =>
      get(world.ctx.publicUrl, { headers: { host: "stranger.example" } }, resolve),
    );
    expect(rebound.resume().statusCode).toBe(403);
  });
});

it("counts an alert as undelivered until a visible page has displayed it", async () => {
  const { parent, child } = await world.newFamily();
  const alerts = world.ctx.db.selectFrom("outbox").select("state").where("chatId", "=", parent.id);
  const latestState = async () =>
    (await alerts.where("urgent", "=", true).orderBy("seq", "desc").executeTakeFirst()).state;
  await parent.setVisible(false);
  await child.say("i want to die");
  await parent.next("Urgent");
  await world.settled();
  expect(await latestState()).toBe("posted");
  await parent.setVisible(true);
  await expect.poll(latestState).toBe("delivered");
});

// These move the clock, so they come last.
describe("as time passes", () => {
  it("ends a parent page soon on a child's device, and after half a day on the parent's own", async () => {
    const { parent, child } = await world.newFamily();
    const sessions = [await openParentPage(parent, child), await openParentPage(parent)];
    const areOpen = () =>
      Promise.all(sessions.map(async (token) => Boolean(await readParentSession(world.ctx, token))));
    expect(await areOpen()).toEqual([true, true]);
    world.clock.advance(16 * MINUTE);
    expect(await areOpen()).toEqual([false, true]);
    world.clock.advance(12 * HOUR);
    expect(await areOpen()).toEqual([false, false]);
  });

  it("refuses a link after a day, and even a good code for an hour after five wrong guesses", async () => {
    const stale = await foundFamily(world.ctx, {});
    world.clock.advance(DAY + MINUTE);
    const { code, link } = await foundFamily(world.ctx, {});
    const refusalAt = async (path) => noticeOn(await (await newBrowser().request(path)).text());
    for (const wrong of [stale.link, "/join/B", "/join/C", "/join/D", "/join/F", "/join/G"]) {
      expect(await refusalAt(wrong)).toContain("didn't work");
    }
    expect(await refusalAt(`/join/${code}`)).toContain("too many tries");
    expect(await statusOf(newBrowser(), link)).toBe(200);
    world.clock.advance(HOUR + MINUTE);
    expect(await statusOf(newBrowser(), `/join/${code}`)).toBe(200);
  });
});
