import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { serve } from "@hono/node-server";
import { Hono } from "hono";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { createWebChannel } from "../../src/adapters/web/channel.ts";
import { guard } from "../../src/adapters/web/guard.ts";
import { LIMITS } from "../../src/domain/limits.ts";
import { privateChat } from "../../src/domain/messages.ts";
import { invite } from "../../src/features/family/pairing.ts";
import { webChatPort } from "../../src/features/web-chat/port.ts";
import { releaseToAdult } from "../../src/safety/release.ts";
import { insertFamily, insertPerson } from "../../src/store/families.ts";
import { openStore } from "../../src/store/open.ts";
import { enqueue, findOutgoing, nextInEachChat, recordProgress } from "../../src/store/outbox.ts";
import { startWebPlatform } from "../emulators/web/index.ts";
import { freshDatabase } from "../support/database.ts";
import { channelContract, meet } from "./channel-contract.ts";
import { gate, idOf, listen, send } from "./harness.ts";

let database: Awaited<ReturnType<typeof freshDatabase>>;
let store: Awaited<ReturnType<typeof openStore>>;

beforeAll(async () => {
  database = await freshDatabase({ migrated: true });
  store = await openStore(database);
});
afterAll(() => store.close().then(database.remove));

/** A server of its own for each test, with Mia's browser paired. The outbox is never drained. */
const subject = {
  lacks: ["groups", "forwards"],
  async startPlatform() {
    const app = new Hono();
    const server = serve({ fetch: app.fetch, hostname: "127.0.0.1", port: 0 });
    await once(server, "listening");
    onTestFinished(() => void server.close());
    const url = `http://127.0.0.1:${server.address().port}`;
    return { ...(await startWebPlatform(url)), app, server, url };
  },
  async createChannel({ app, url: publicUrl, user }, given) {
    const ctx = { ...store, ...given, publicUrl, channels: { names: ["web"] } };
    let receive = async (_incoming) => {};
    const channel = createWebChannel({ ...ctx, port: webChatPort(ctx), receive: (incoming) => receive(incoming) });
    app.use(guard({ host: "127.0.0.1", publicUrl })).route("/", channel.routes);

    const familyId = await insertFamily(store.db, {}, new Date());
    const mia = await insertPerson(store.db, { familyId, role: "child", name: "Mia", age: 9 }, new Date());
    await user("Mia").join((await invite(ctx, mia)).link);
    await store.db.deleteFrom("outbox").execute();
    return {
      ...channel,
      listen(listener, stop) {
        receive = listener;
        return channel.listen(listener, stop);
      },
    };
  },
};

channelContract(subject);

async function history(user, query = "") {
  return (await user.browser.request(`/chat/${user.id}/messages?${query}`)).json();
}

async function texts(user) {
  return (await history(user)).messages.map(({ card }) => card.text);
}

describe("a person's message", () => {
  it("is neither answered nor shown until it is stored", async () => {
    const { channel, mia } = await meet(subject);
    const [arrived, stored] = [gate(), gate()];
    await listen(channel, () => {
      arrived.open();
      return stored.opened;
    });
    const saying = mia.say("7 x 8?");
    await arrived.opened;
    await send(channel, mia, { text: "A quick reply" });
    expect(await Promise.race([saying, sleep(50, "waiting")])).toBe("waiting");
    expect(await texts(mia)).toEqual(["hello", "A quick reply"]);
    stored.open();
    await saying;
    expect(await texts(mia)).toEqual(["hello", "7 x 8?", "A quick reply"]);
  });

  it("is the same message when it is sent again after a failure", async () => {
    const { channel, mia, given } = await meet(subject);
    const tries = [];
    await listen(channel, async (incoming) => {
      if (tries.push(incoming) === 1) throw new Error("could not store: my secret");
    });
    const message = { id: "abc", text: "my secret" };
    await expect(mia.post("messages", message)).rejects.toThrow("500");
    await mia.post("messages", message);
    await mia.post("messages", message);
    expect(tries).toEqual([tries[0], tries[0], tries[0]]);
    expect(await texts(mia)).toEqual(["hello", "my secret"]);
    expect(JSON.stringify(given.logged)).not.toContain("my secret");
  });

  it("cannot take the place of one of the buddy's", async () => {
    const { channel, mia } = await meet(subject);
    const id = idOf(await send(channel, mia, { text: "Try again." }));
    await expect(mia.edit(id, "Well done!")).rejects.toThrow("404");
    await expect(mia.post("messages", { id, text: "Well done!" })).rejects.toThrow("409");
    expect(await texts(mia)).toEqual(["hello", "Try again."]);
  });

  it("is refused with its cause when it is empty, malformed or too big", async () => {
    const { inbox, mia } = await meet(subject);
    await expect(mia.say("  ")).rejects.toThrow("nothing to send");
    await expect(mia.post("messages", { text: "no id" })).rejects.toThrow("400");
    await expect(mia.attach({ kind: "pdf", bytes: new Uint8Array(LIMITS.attachmentBytes + 1) })).rejects.toThrow(
      "20 MB",
    );
    expect(inbox.stored).toHaveLength(1);
  });

  it("is never served back as a page that could run", async () => {
    const { mia } = await meet(subject);
    const form = new FormData();
    form.set("id", "page");
    form.set("text", "");
    form.set("file", new File(["<script>1</script>"], "é's.html", { type: "text/html" }));
    await mia.post("uploads", form);
    const { headers } = await mia.browser.request(`/chat/${mia.id}/messages/page/file`);
    expect(headers.get("content-type")).toBe("application/octet-stream");
    expect(headers.get("content-disposition")).toBe("attachment; filename*=UTF-8''%C3%A9%27s.html");
  });
});

describe("the page", () => {
  it("catches up on all that it missed, in order and once, and pages back through it", async () => {
    const { channel, mia } = await meet(subject);
    mia.closePage();
    const sent = Array.from({ length: 90 }, (_, index) => `number ${index}`);
    for (const text of sent) await send(channel, mia, { text });
    await mia.openPage();
    expect(mia.received.map(({ text }) => text)).toEqual(sent);

    const pages = [await history(mia)];
    while (pages[0].more) pages.unshift(await history(mia, `before=${pages[0].messages[0].position}`));
    expect(pages).toHaveLength(3);
    expect(pages.flatMap(({ messages }) => messages.map(({ card }) => card.text))).toEqual(["hello", ...sent]);
  });

  it("misses none of many messages written at once", async () => {
    const { channel, mia } = await meet(subject);
    await Promise.all(Array.from({ length: 30 }, (_, index) => send(channel, mia, { text: `number ${index}` })));
    await expect.poll(() => mia.received.length).toBe(30);
  });

  it("shows a message once however often the outbox tries it", async () => {
    const { channel, mia } = await meet(subject);
    for (const _ of [1, 2]) {
      expect(await send(channel, mia, { text: "Once." }, { key: "k1" })).toEqual({
        outcome: "posted",
        messageId: "k1",
      });
    }
    expect(await texts(mia)).toEqual(["hello", "Once."]);
  });

  it("shows the progress line", async () => {
    const { channel, mia } = await meet(subject);
    await channel.showProgress(privateChat("web", mia.id), releaseToAdult({ text: "Figuring this out…" }));
    await expect.poll(() => mia.progress).toEqual(["Figuring this out…"]);
  });

  it("counts a message as displayed even when it says so before the outbox has recorded posting it", async () => {
    const { channel, mia } = await meet(subject);
    const [message, now] = [releaseToAdult({ text: "Look." }), new Date()];
    await enqueue(store.db, privateChat("web", mia.id), message, { urgent: true, createdAt: now, expiresAt: now });
    const [{ id }] = await nextInEachChat(store.db, "web");
    const messageId = idOf(await send(channel, mia, message.card));
    await mia.next("Look.");
    await sleep(200);
    await recordProgress(store.db, await findOutgoing(store.db, id), { state: "posted", messageId });
    await expect.poll(async () => (await findOutgoing(store.db, id)).state).toBe("delivered");
  });

  it("does not hold up a shutdown", async () => {
    const { platform, inbox } = await meet(subject);
    const closed = new Promise((resolve) => platform.server.close(resolve));
    await inbox.stop();
    platform.server.closeIdleConnections();
    expect(await closed).toBeUndefined();
  });

  it("is sent nothing once its browser has signed out", async () => {
    const { channel, mia } = await meet(subject);
    await mia.blockBot();
    expect(await send(channel, mia, { text: "Anyone there?" })).toMatchObject({ outcome: "refused" });
  });
});
