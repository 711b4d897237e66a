import { serve } from "@hono/node-server";
import { describe, expect, it, onTestFinished } from "vitest";
import { createTelegramChannel } from "../../src/adapters/telegram/channel.ts";
import { canMessage, diagnoseTelegram } from "../../src/adapters/telegram/diagnose.ts";
import { type Incoming, privateChat } from "../../src/domain/messages.ts";
import { releaseToAdult } from "../../src/safety/release.ts";
import { startTelegram, type Telegram } from "../emulators/telegram/index.ts";
import { botContract } from "./bot-contract.ts";
import { channelContract, meet, type Subject } from "./channel-contract.ts";
import { eventually, listen, PNG, send, startListening, surroundings } from "./harness.ts";

const subject: Subject<Telegram> = {
  startPlatform: startTelegram,
  createChannel: ({ token, apiRoot }, given) => createTelegramChannel({ token, apiRoot, ...given }),
};

async function open(options?: Parameters<typeof startTelegram>[0]) {
  const telegram = await startTelegram(options);
  onTestFinished(telegram.close);
  return telegram;
}

channelContract(subject);
botContract(subject);

describe("polling", () => {
  it("outlasts ten conflicts, and is unhealthy while they last", async () => {
    const { platform, channel, inbox, mia } = await meet(subject);
    platform.faults.failNext(10, 409, "poll");
    await mia.say("before");
    await eventually(() =>
      expect(channel.health()).toEqual({ ok: false, problem: expect.stringContaining("Another program") }),
    );
    await mia.say("during");
    await eventually(() => expect(inbox.stored.at(-1)?.text).toBe("during"));
    await eventually(() => expect(channel.health().ok).toBe(true));
    expect(platform.faults.injected).toBe(10);
  });

  it("names a rival program that keeps taking the same bot's updates", async () => {
    const { platform, given, channel } = await meet(subject);
    await listen(await subject.createChannel(platform, given));
    await eventually(() =>
      expect(channel.health()).toMatchObject({ problem: expect.stringContaining("Another program") }),
    );
  });

  it("is unhealthy once its last good poll is old", async () => {
    const telegram = await open();
    let now = new Date();
    const channel = createTelegramChannel({ ...telegram, ...surroundings(), clock: { now: () => now } });
    await listen(channel);
    now = new Date(now.getTime() + 120_000);
    expect(channel.health().ok).toBe(false);
  });

  it("names a wrong token", async () => {
    const channel = createTelegramChannel({ ...(await open()), ...surroundings(), token: "1:wrong" });
    startListening(channel);
    await eventually(() =>
      expect(channel.health()).toMatchObject({ problem: expect.stringContaining("TELEGRAM_BOT_TOKEN") }),
    );
  });

  it("takes over from a webhook without losing what waited, and publishes the menu", async () => {
    const telegram = await open();
    telegram.updates.setWebhook({ url: "https://old.example/hook" });
    await telegram.user("Mia").say("waiting");
    const inbox = await listen(createTelegramChannel({ ...telegram, ...surroundings() }));
    expect((await inbox.next()).text).toBe("waiting");
    await eventually(() =>
      expect(telegram.world.commands).toContainEqual({ command: "quiz", description: "Start a quiz (TOPIC)" }),
    );
  });

  it("carries on when update ids start again lower", async () => {
    const { platform, inbox, mia } = await meet(subject);
    await eventually(() => expect(platform.updates.pending).toEqual([]));
    platform.updates.restartIdsAt(7);
    await mia.say("after a quiet week");
    expect((await inbox.next()).text).toBe("after a quiet week");
  });
});

describe("Telegram's own kinds of message", () => {
  it("hears nothing from anonymous admins, bots, notices or other bots' commands", async () => {
    const { platform, inbox, mia } = await meet(subject);
    const group = platform.group([mia]);
    mia.post({ text: "/help", sender_chat: { id: Number(group.id), type: "group", title: "Us" } }, { group });
    mia.post({ text: "/help", from: { id: 9, is_bot: true, first_name: "Bot" } }, { group });
    mia.post({ new_chat_title: "Ours" }, { group });
    await mia.say("/help@other_bot", { group, addressed: false });
    await mia.say("/HELP@Hintling_Test_Bot Me", { group, addressed: false });
    expect(await inbox.next()).toMatchObject({ text: "/help Me", addressed: true });
  });

  it("hands over what it cannot read, and knows a calendar by its name", async () => {
    const { inbox, mia } = await meet(subject);
    mia.post({ dice: { emoji: "🎲", value: 3 } });
    mia.post({
      document: { file_id: "a", file_unique_id: "a", file_name: "Term.ICS", mime_type: "application/octet-stream" },
    });
    expect((await inbox.next()).attachments).toMatchObject([{ kind: "other" }]);
    expect((await inbox.next()).attachments).toMatchObject([{ kind: "calendar", name: "Term.ICS" }]);
  });

  it("takes a whole album as addressed when its first picture is", async () => {
    const { platform, inbox, mia } = await meet(subject);
    const group = platform.group([mia]);
    const page = { kind: "photo", bytes: Uint8Array.of(1), albumId: "album1" } as const;
    await mia.attach({ ...page, caption: "number 7" }, { group });
    await mia.attach(page, { group, addressed: false });
    expect(await inbox.next()).toMatchObject({ albumId: "album1", addressed: true, text: "number 7" });
    expect(await inbox.next()).toMatchObject({ albumId: "album1", addressed: true, text: "" });
  });

  it("answers in the topic, or beside it once the topic is gone", async () => {
    const { platform, channel, inbox, mia } = await meet(subject);
    const group = platform.group([mia]);
    const topic = group.addTopic();
    mia.post({ text: "/help", is_topic_message: true, message_thread_id: topic }, { group });
    const { address } = await inbox.next();
    await send(channel, address, { text: "Inside" });
    await send(channel, { ...address, threadId: "1" }, { text: "Beside" });
    const topics = group.received.map(({ id }) => platform.world.messages.get(Number(id))?.message.message_thread_id);
    expect(topics).toEqual([topic, undefined]);
  });

  it("follows a group that has become a supergroup", async () => {
    const { platform, channel, inbox, mia } = await meet(subject);
    const group = platform.group([mia]);
    await mia.say("7 x 8?", { group });
    const { address } = await inbox.next();
    group.migrate();
    expect((await send(channel, address, { text: "What is 7 x 7?" })).outcome).toBe("delivered");
    expect(group.received).toHaveLength(1);
  });
});

describe("drawing", () => {
  it("sends the same words plain when formatting is rejected", async () => {
    const { platform, channel, mia } = await meet(subject);
    platform.faults.failNext(1, 400);
    await send(channel, mia, { text: "Ask @leo_smith", panels: [{ title: "Hint", text: "4 + _ = 9. Is a_1 < 5?" }] });
    expect(mia.received).toMatchObject([{ text: "Ask ＠leo_smith\n\nHint\n4 + _ = 9. Is a_1 < 5?" }]);
    expect(platform.pings).toEqual([]);
  });

  it("keeps its own commands tappable, makes a pairing line copyable and shows no preview", async () => {
    const { platform, channel, mia } = await meet(subject);
    await send(channel, mia, { text: "/help or /start AB12-CD34 or 3/4" });
    expect(platform.world.messages.get(Number((await mia.next()).id))?.message).toMatchObject({
      entities: [{ type: "code", offset: 9, length: 16 }],
      link_preview_options: { is_disabled: true },
    });
  });

  it("sends a picture that is too wide for a photo as a file", async () => {
    const { channel, mia } = await meet(subject);
    const wide = Buffer.from(PNG, "base64");
    wide.writeUInt32BE(900, 16);
    await send(channel, mia, { text: "Look", picture: { pngBase64: wide.toString("base64"), description: "A line" } });
    expect(mia.received).toMatchObject([{ text: "Look", files: [{ name: "picture.png" }] }]);
  });

  it("shows progress as typing, since a draft would stop a child from sending", async () => {
    const { platform, channel, mia } = await meet(subject);
    const line = releaseToAdult({ text: "Figuring this out…" });
    const home = privateChat("telegram", mia.id);
    await channel.showProgress(home, line);
    await channel.showProgress({ ...home, chatId: platform.group([mia]).id, isGroup: true }, line);
    expect(platform.world.progress).toEqual(["typing", "typing"]);
  });

  it("is told to wait by real flood limits", async () => {
    const { channel, mia } = await meet({ ...subject, startPlatform: () => startTelegram({ floodLimits: true }) });
    const sent = await Promise.all(Array.from({ length: 20 }, () => send(channel, mia, { text: "Hello" })));
    expect(sent).toContainEqual({ outcome: "retry", afterMs: expect.any(Number), partsSent: 0 });
    expect(sent.filter(({ outcome }) => outcome === "delivered")).toHaveLength(mia.received.length);
  });
});

describe("by webhook", () => {
  it("has an update sent again until a process that is not listening stores it", async () => {
    const telegram = await open();
    const stored: Incoming[] = [];
    let failures = 2;
    async function receive(incoming: Incoming) {
      if (failures-- > 0) throw new Error("The database is away.");
      stored.push(incoming);
    }
    const webhook = { url: "", secret: "s3cret" };
    const worker = createTelegramChannel({ ...telegram, ...surroundings(), webhook });
    webhook.url = await new Promise((resolve) => {
      const fetch = (request: Request) => worker.handleWebhook(request, receive);
      const server = serve({ fetch, hostname: "127.0.0.1", port: 0 }, ({ port }) =>
        resolve(`http://127.0.0.1:${port}/`),
      );
      onTestFinished(() => void server.close());
    });
    await listen(createTelegramChannel({ ...telegram, ...surroundings(), webhook }));
    await telegram.user("Mia").say("what is 3/4 of 20");
    await eventually(() => expect(telegram.updates.pending).toEqual([]));
    expect(stored).toMatchObject([{ text: "what is 3/4 of 20" }]);
    expect(telegram.faults.calls.poll).toBe(0);
  });

  it.each([
    ["", '{"update_id":1}', 401],
    ["wrong", '{"update_id":1}', 401],
    ["s3cret", "not json", 400],
    ["s3cret", '{"update_id":1}', 200],
  ])("answers secret %j and body %j with %i", async (secret, body, status) => {
    const webhook = { url: "https://home.example/telegram", secret: "s3cret" };
    const channel = createTelegramChannel({ ...(await open()), ...surroundings(), webhook });
    const request = new Request(webhook.url, {
      method: "POST",
      body,
      headers: { "X-Telegram-Bot-Api-Secret-Token": secret },
    });
    expect((await channel.handleWebhook(request, async () => {})).status).toBe(status);
  });
});

describe("diagnosis", () => {
  it("finds nothing wrong with a sound bot", async () => {
    const link = "https://t.me/hintling_test_bot";
    expect(await diagnoseTelegram(await open())).toEqual({ botName: "hintling_test_bot", link, findings: [] });
  });

  it("names privacy mode, a webhook in the way, a wrong token and a dead line", async () => {
    const telegram = await open({ privacyMode: true });
    telegram.updates.setWebhook({ url: "https://old.example/hook" });
    const finding = (level: string, words: string) => ({ level, text: expect.stringContaining(words) });
    expect((await diagnoseTelegram(telegram)).findings).toEqual([
      finding("warning", "/setprivacy"),
      finding("warning", "old.example"),
    ]);
    expect((await diagnoseTelegram({ ...telegram, token: "1:wrong" })).findings).toEqual([
      finding("problem", "@BotFather"),
    ]);
    await telegram.close();
    expect((await diagnoseTelegram(telegram)).findings).toEqual([finding("problem", "cannot be reached")]);
  });

  it("tells who can be messaged without messaging them", async () => {
    const telegram = await open();
    const tom = telegram.user("Tom");
    expect(await canMessage(telegram, tom.id)).toBe(false);
    await tom.say("/start");
    expect(await canMessage(telegram, tom.id)).toBe(true);
    await tom.blockBot();
    expect(await canMessage(telegram, tom.id)).toBe(false);
    expect(tom.received).toEqual([]);
  });
});

it("sends the words alone to someone who takes no voice notes", async () => {
  const { platform, channel, mia } = await meet(subject);
  Object.assign(platform.world.rooms.get(Number(mia.id)) ?? {}, { forbidsVoice: true });
  await send(channel, mia, { text: "Which word?", voiceNote: { oggBase64: "AA==", seconds: 1, waveformBase64: "" } });
  expect(mia.received.map(({ text, voiceNote }) => [text, voiceNote])).toEqual([["Which word?", undefined]]);
});
