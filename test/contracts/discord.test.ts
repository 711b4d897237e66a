import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, it, onTestFinished } from "vitest";
import { createDiscordChannel } from "../../src/adapters/discord/channel.ts";
import { canMessage, diagnoseDiscord } from "../../src/adapters/discord/diagnose.ts";
import { type Discord, startDiscord } from "../emulators/discord/index.ts";
import { botContract } from "./bot-contract.ts";
import { channelContract, meet, type Subject } from "./channel-contract.ts";
import { eventually, listen, send, startListening, surroundings } from "./harness.ts";

/** Longer than the half second after which the SDK reconnects. */
const RECONNECT_MS = 1200;

const subject = {
  startPlatform: startDiscord,
  createChannel: ({ token, apiUrl }, given) => createDiscordChannel({ token, apiUrl, ...given }),
} satisfies Subject<Discord>;

async function open(options?: Parameters<typeof startDiscord>[0]) {
  const discord = await startDiscord(options);
  onTestFinished(discord.close);
  return discord;
}

channelContract(subject);
botContract(subject);

describe("after downtime", () => {
  it("reads every private message that it missed, in order and with its own time", async () => {
    const { platform, given, inbox, mia } = await meet(subject);
    await inbox.stop();
    const missed = Array.from({ length: 130 }, (_, index) => `message ${index}`);
    const ids = [];
    for (const text of missed) ids.push(await mia.say(text));
    const sentAt = new Date(Date.now() - 15 * 60_000);
    Object.assign(platform.world.messages.get(ids[0] ?? "") ?? {}, { timestamp: sentAt.toISOString() });

    const again = await listen(subject.createChannel(platform, given));
    await mia.say("live");
    await eventually(() => expect(again.stored.map(({ text }) => text)).toEqual([...missed, "live"]));
    expect(again.stored[0]?.sentAt).toEqual(sentAt);
  });

  it("reads the chat of someone who has only ever used slash commands", async () => {
    const { platform, given, inbox } = await meet(subject);
    await inbox.stop();
    const leo = platform.user("Leo");
    given.paired.push("1", leo.id);
    await leo.say("i dont want to be here anymore");
    const again = await listen(subject.createChannel(platform, given));
    expect(await again.next()).toMatchObject({ accountId: leo.id, text: "i dont want to be here anymore" });
  });

  it("takes live messages while history cannot be read, and the missed ones once it can", async () => {
    const { platform, given, inbox, mia } = await meet(subject);
    await inbox.stop();
    await mia.say("missed");
    platform.faults.failShare(1, { kinds: ["poll"], failures: [502] });
    const second = await listen(subject.createChannel(platform, given));
    await mia.say("live");
    expect((await second.next()).text).toBe("live");
    await second.stop();

    const third = await listen(subject.createChannel(platform, given));
    const failed = platform.faults.injected;
    await eventually(() => expect(platform.faults.injected).toBeGreaterThan(failed));
    platform.faults.clear();
    expect((await third.next()).text).toBe("missed");
  });
});

describe("the gateway", () => {
  it("resumes after a cut without logging in again", async () => {
    const { platform, channel, inbox, mia } = await meet(subject);
    platform.gateway.cut();
    await mia.say("during the cut", { group: platform.group([mia]) });
    expect((await inbox.next()).text).toBe("during the cut");
    await eventually(() => expect(channel.health().ok).toBe(true));
    expect(platform.gateway).toMatchObject({ logins: 1, resumes: 1 });
  });

  it("catches up when the session cannot be resumed", async () => {
    const { platform, inbox, mia } = await meet(subject);
    platform.gateway.cut({ resumable: false });
    await mia.say("during the cut");
    expect((await inbox.next()).text).toBe("during the cut");
  });

  it("stays away once stopped, even in the middle of reconnecting", async () => {
    const { platform, channel, inbox } = await meet(subject);
    platform.gateway.cut();
    await eventually(() => expect(channel.health().ok).toBe(false));
    await inbox.stop();
    await sleep(RECONNECT_MS);
    expect(platform.gateway.connections).toBe(0);
  });

  it.each([
    [4004, "DISCORD_BOT_TOKEN"],
    [4014, "Message Content"],
    [4011, "4011"],
  ])("names close code %i and does not log in again", async (code, words) => {
    const discord = await open();
    discord.gateway.refuseWith = code;
    const channel = subject.createChannel(discord, surroundings());
    startListening(channel);
    await eventually(() => expect(discord.gateway.logins).toBe(1));
    await sleep(RECONNECT_MS);
    await eventually(() => expect(channel.health()).toEqual({ ok: false, problem: expect.stringContaining(words) }));
    expect(discord.gateway.logins).toBe(1);
  });

  it("names a wrong token, and keeps messages for when it is mended", async () => {
    const discord = await open();
    const channel = subject.createChannel({ ...discord, token: "wrong" }, surroundings());
    startListening(channel);
    await eventually(() =>
      expect(channel.health()).toMatchObject({ problem: expect.stringContaining("DISCORD_BOT_TOKEN") }),
    );
    expect((await send(channel, discord.user("Tom"), { text: "Urgent" })).outcome).toBe("retry");
    expect(discord.refusals).toHaveLength(1);
  });

  it("connects once Discord is back", async () => {
    const discord = await open();
    discord.faults.failNext(4, 503, "other");
    await listen(subject.createChannel(discord, surroundings()));
    expect(discord.faults.injected).toBe(4);
  });

  it("works without the privileged intent", async () => {
    const { platform, inbox, mia } = await meet({
      ...subject,
      startPlatform: () => startDiscord({ messageContent: false }),
    });
    const group = platform.group([mia]);
    await mia.say("dinner at six", { group, addressed: false });
    await mia.say("7 x 8?", { group });
    expect(await inbox.next()).toMatchObject({ text: "7 x 8?", addressed: true });
  });
});

describe("Discord's own kinds of message", () => {
  it("reads a slash command as if it were typed, and tidies its placeholder away", async () => {
    const { platform, inbox, mia } = await meet(subject);
    await eventually(() => expect(platform.world.commands).toHaveLength(3));
    const group = platform.group([mia]);
    mia.slash("quiz", "times tables");
    expect(await inbox.next()).toMatchObject({
      kind: "message",
      text: "/quiz times tables",
      address: { chatId: mia.id },
    });
    mia.slash("help", "", group);
    expect(await inbox.next()).toMatchObject({ text: "/help", accountId: mia.id, address: { chatId: group.id } });
    await eventually(() => expect(platform.unacknowledged()).toBe(0));
  });

  it("hears nothing from bots, webhooks or notices, and answers to its role", async () => {
    const { platform, inbox, mia } = await meet(subject);
    const group = platform.group([mia]);
    await mia.post({ content: "/help", author: { ...platform.world.newAccount("Other"), bot: true } }, { group });
    await mia.post({ content: "/help", webhook_id: "5" }, { group });
    await mia.post({ type: 6 }, { group });
    await mia.say(`<@&${platform.world.botRoleId}> 7 x 8?`, { group, addressed: false });
    expect(await inbox.next()).toMatchObject({ text: "7 x 8?", addressed: true });
  });

  it("hands over a sticker as something it cannot read", async () => {
    const { inbox, mia } = await meet(subject);
    await mia.post({ sticker_items: [{ id: "5", name: "wave", format_type: 1 }] });
    expect((await inbox.next()).attachments).toMatchObject([{ kind: "other" }]);
  });

  it("fetches a forwarded file after its first link has expired", async () => {
    const { platform, channel, inbox, mia } = await meet(subject);
    await mia.attach({ kind: "photo", bytes: Uint8Array.of(7) }, { forwarded: true });
    const [photo] = (await inbox.next()).attachments;
    platform.world.signature = "second";
    expect(photo && [...(await channel.download(photo))]).toEqual([7]);
  });
});

describe("posting", () => {
  it("learns by its nonce that an unanswered message arrived", async () => {
    const { platform, channel, mia } = await meet(subject);
    platform.faults.failNext(1, "drop");
    const sent = await send(channel, mia, { text: "A hint" });
    expect(mia.received).toHaveLength(1);
    expect(sent).toEqual({ outcome: "delivered", messageId: mia.received[0]?.id });
  });

  it("holds back a burst by Discord's own count, without being refused", async () => {
    const { platform, channel, mia } = await meet({
      ...subject,
      startPlatform: () => startDiscord({ floodLimits: true }),
    });
    const sent = await Promise.all(Array.from({ length: 20 }, () => send(channel, mia, { text: "Hello" })));
    expect(sent).toContainEqual({ outcome: "retry", afterMs: expect.any(Number), partsSent: 0 });
    expect(sent.filter(({ outcome }) => outcome === "delivered")).toHaveLength(mia.received.length);
    expect(platform.refusals).toEqual([]);
  });

  it("fits a card that strains every limit, and lets no link be previewed", async () => {
    const { platform, channel, mia } = await meet(subject);
    const panels = Array.from({ length: 12 }, (_, index) => ({ title: "*".repeat(index * 20), text: `step ${index}` }));
    const link = { label: "Open", url: "https://home.example/in/abc" };
    const buttons = [[{ label: "long ".repeat(30), id: "a" }], [{ label: "Same", id: "a" }], []];
    await send(channel, mia, { text: "*".repeat(1500), panels, link, buttons, folded: { title: "Why", text: "|x|" } });
    const shown = mia.received.map(({ text }) => text).join("");
    expect(shown.split("*")).toHaveLength(1500 + 66 * 20 + 1);
    expect(mia.received.at(-1)).toMatchObject({ folded: "Why\n|x|", buttons: [{ id: "a" }] });
    expect([platform.refusals, platform.previews]).toEqual([[], []]);
  });
});

describe("diagnosis", () => {
  it("finds nothing wrong with a sound bot, and gives its invitation", async () => {
    const discord = await open();
    const link = expect.stringContaining(`client_id=${discord.world.bot.id}`);
    expect(await diagnoseDiscord(discord)).toEqual({ botName: "Hintling", link, findings: [] });
  });

  it("names a missing server, the intent, a wrong token and a dead line", async () => {
    const discord = await open({ inServer: false, messageContent: false });
    const finding = (level: string, words: string) => ({ level, text: expect.stringContaining(words) });
    expect((await diagnoseDiscord(discord)).findings).toEqual([
      finding("problem", "Invite it"),
      finding("warning", "Intent"),
    ]);
    expect((await diagnoseDiscord({ ...discord, token: "wrong" })).findings).toEqual([
      finding("problem", "DISCORD_BOT_TOKEN"),
    ]);
    await discord.close();
    expect((await diagnoseDiscord(discord)).findings).toEqual([finding("problem", "cannot be reached")]);
  });

  it("tells who can be messaged without messaging them", async () => {
    const discord = await open();
    const tom = discord.user("Tom");
    expect([await canMessage(discord, tom.id), await canMessage(discord, "1")]).toEqual([true, false]);
    await tom.blockBot();
    expect(await canMessage(discord, tom.id)).toBe(false);
    expect(tom.received).toEqual([]);
  });
});

it("sends the words alone when a voice note is refused", async () => {
  const { channel, mia } = await meet(subject);
  await send(channel, mia, { text: "Which word?", voiceNote: { oggBase64: "AA==", seconds: 1, waveformBase64: "" } });
  expect(mia.received.map(({ text, voiceNote }) => [text, voiceNote])).toEqual([["Which word?", undefined]]);
});
