import { describe, expect, it, onTestFinished } from "vitest";
import type { Channel } from "../../src/adapters/channel.ts";
import { LIMITS } from "../../src/domain/limits.ts";
import { privateChat } from "../../src/domain/messages.ts";
import { releaseToAdult } from "../../src/safety/release.ts";
import type { Platform } from "../emulators/platform.ts";
import { idOf, listen, PNG, send, surroundings } from "./harness.ts";

export interface Subject<P extends Platform = Platform> {
  startPlatform(): Promise<P>;
  createChannel(platform: P, given: ReturnType<typeof surroundings>): Channel | Promise<Channel>;
  /** What people cannot do on this platform at all. */
  lacks?: ("groups" | "edits" | "replies" | "forwards")[];
}

/** A platform, a listening channel, and Mia, who has said hello. All of it ends with the test. */
export async function meet<P extends Platform>(subject: Subject<P>) {
  const platform = await subject.startPlatform();
  onTestFinished(() => platform.close());
  const given = surroundings();
  const channel = await subject.createChannel(platform, given);
  const inbox = await listen(channel);
  const mia = platform.user("Mia") as ReturnType<P["user"]>;
  given.paired.push(mia.id);
  await mia.say("hello");
  await inbox.next();
  return { platform, given, channel, inbox, mia };
}

const AWKWARD_TEXT = [
  "Fill the gap: 4 + _ = 9. Is a_1 < 5?",
  "Try 2*3*4 and 5 * 6 * 7, then 2**3**2",
  "# of apples\n- 3 + 5\n> 4\n1. first\n  7. seventh\n-# small\n* star",
  "||x|| and `y` and ~~z~~ and __w__ and a\\b and \\*",
  "<b>bold</b> &amp; [here](https://example.com/a_b_c) <t:1700000000> :smile:",
];

/** What every channel promises, whatever the platform. */
export function channelContract<P extends Platform>(subject: Subject<P>): void {
  const where = (feature: NonNullable<Subject["lacks"]>[number]) => (subject.lacks?.includes(feature) ? it.skip : it);

  describe("receiving", () => {
    it("hands over a private message with its sender, whose id is the chat's", async () => {
      const { channel, inbox, mia } = await meet(subject);
      const messageId = await mia.say("what is 3/4 of 20");
      const incoming = await inbox.next();
      expect(incoming).toMatchObject({
        kind: "message",
        address: { channel: channel.name, chatId: mia.id, isGroup: false },
        accountId: mia.id,
        messageId,
        text: "what is 3/4 of 20",
        addressed: true,
        forwarded: false,
        about: null,
        attachments: [],
      });
      expect(Math.abs(incoming.sentAt.getTime() - Date.now())).toBeLessThan(60_000);
    });

    it("keeps one person's messages in order", async () => {
      const { inbox, mia } = await meet(subject);
      const texts = ["what is 23 x 6", "wait", "no", "i meant 23 x 7"];
      for (const text of texts) await mia.say(text);
      for (const text of texts) expect((await inbox.next()).text).toBe(text);
    });

    it("hands over only text that the database can store", async () => {
      const { inbox, mia } = await meet(subject);
      await mia.say("a\0b\ud83dc");
      expect((await inbox.next()).text).toBe("ab\ufffdc");
    });

    it("reads a typed command", async () => {
      const { inbox, mia } = await meet(subject);
      await mia.say("/quiz Times Tables");
      expect((await inbox.next()).text).toBe("/quiz Times Tables");
    });

    where("edits")("reports an edit under the message's own id", async () => {
      const { inbox, mia } = await meet(subject);
      const messageId = await mia.say("solve 2x+3=11");
      await inbox.next();
      await mia.edit(messageId, "solve 2x+3=17");
      expect(await inbox.next()).toMatchObject({ kind: "edit", messageId, text: "solve 2x+3=17" });
    });

    where("replies")("says which message a reply is about", async () => {
      const { channel, inbox, mia } = await meet(subject);
      const messageId = idOf(await send(channel, mia, { text: "What is 2*3?" }));
      await mia.say("6", { replyTo: messageId });
      expect((await inbox.next()).about).toEqual({ messageId, text: "What is 2*3?" });
    });

    where("forwards")("marks a forwarded command as forwarded", async () => {
      const { inbox, mia } = await meet(subject);
      await mia.say("/start ABCD1234", { forwarded: true });
      expect(await inbox.next()).toMatchObject({ forwarded: true, text: "/start ABCD1234" });
    });

    it.each(["photo", "pdf", "voice", "calendar", "other"] as const)(
      "hands over and fetches a file: %s",
      async (kind) => {
        const { channel, inbox, mia } = await meet(subject);
        const bytes = Uint8Array.from([1, 2, 3, 255]);
        await mia.attach({ kind, bytes, caption: "number 7" });
        const incoming = await inbox.next();
        expect(incoming).toMatchObject({ text: "number 7", attachments: [{ kind }] });
        for (const file of incoming.attachments) expect([...(await channel.download(file))]).toEqual([...bytes]);
      },
    );

    it("gives each press an id of its own and names the message pressed", async () => {
      const { channel, inbox, mia } = await meet(subject);
      const messageId = idOf(
        await send(channel, mia, { text: "Stuck?", buttons: [[{ label: "Hint", id: "hint:7" }]] }),
      );
      const card = await mia.next("Stuck?");
      await mia.press(card, "Hint");
      await mia.press(card, "Hint");
      const [first, second] = [await inbox.next(), await inbox.next()];
      expect(first).toMatchObject({ kind: "press", accountId: mia.id, text: "hint:7", about: { messageId } });
      expect(first.address).toMatchObject({ channel: channel.name, chatId: mia.id, isGroup: false });
      expect(second.messageId).not.toBe(first.messageId);
    });

    it("listens again after a stop", async () => {
      const { channel, inbox, mia } = await meet(subject);
      await inbox.stop();
      const again = await listen(channel);
      await mia.say("back again");
      await expect.poll(() => again.stored.map(({ text }) => text)).toContain("back again");
    });
  });

  describe("sending", () => {
    it("shows every character of awkward text as it was written", async () => {
      const { channel, mia } = await meet(subject);
      for (const text of AWKWARD_TEXT) {
        await send(channel, mia, { text, panels: [{ title: "a_1 * b_1 * c", text }] });
        const seen = await mia.next();
        expect(seen.text.split(text)).toHaveLength(3);
        expect(seen.text).toContain("a_1 * b_1 * c");
      }
    });

    it("draws a whole card as one message", async () => {
      const { channel, mia } = await meet(subject);
      const buttons = [{ label: "Yes", id: "yes:1", tone: "yes" } as const, { label: "👎", id: "no:1" }];
      const sent = await send(channel, mia, {
        text: "Have a look.",
        panels: [{ title: "Hint", text: "Split 23 into 20 and 3." }],
        folded: { title: "Show thinking", text: "I chose a nudge." },
        picture: { pngBase64: PNG, description: "A number line" },
        link: { label: "Open the page", url: "http://127.0.0.1:4870/in/a_b-c_d" },
        buttons: [buttons],
      });
      const seen = await mia.next();
      expect(mia.received).toHaveLength(1);
      expect(seen.id).toBe(idOf(sent));
      for (const words of ["Have a look.", "Hint", "Split 23 into 20 and 3.", "http://127.0.0.1:4870/in/a_b-c_d"]) {
        expect(seen.text).toContain(words);
      }
      expect(seen.text).not.toContain("nudge");
      expect(seen.folded).toContain("I chose a nudge.");
      expect(seen.pictures.map((bytes) => Buffer.from(bytes).toString("base64"))).toEqual([PNG]);
      expect(seen.buttons).toEqual(buttons.map(({ label, id }) => ({ label, id })));
    });

    it("sends a file under its name", async () => {
      const { channel, mia } = await meet(subject);
      const file = { name: "hintling-export.csv", mediaType: "text/csv", fileId: "f1" };
      await send(channel, mia, { text: "Here it is.", file }, { file: Buffer.from("a,b\r\né,2\r\n") });
      const { files } = await mia.next("Here it is.");
      expect(files.map(({ name, bytes }) => [name, Buffer.from(bytes).toString()])).toEqual([
        [file.name, "a,b\r\né,2\r\n"],
      ]);
    });

    it("delivers all of a long reply, with the buttons at its end", async () => {
      const { channel, mia } = await meet(subject);
      const text = `${"Then 2*3*4 is next. ".repeat(300)}x${"😀".repeat(2500)}`;
      const panels = [{ title: "Steps", text: "a_1 + ".repeat(1500) }];
      const sent = await send(channel, mia, { text, panels, buttons: [[{ label: "OK", id: "ok" }]] });
      const last = await mia.next(({ buttons }) => buttons.length > 0);
      const squeezed = (words: string) => words.replace(/\s/g, "");
      expect(squeezed(mia.received.map((seen) => seen.text).join(""))).toBe(squeezed(`${text}Steps${panels[0]?.text}`));
      expect(mia.received.at(-1)).toBe(last);
      expect(last.id).toBe(idOf(sent));
    });

    it.each([false, true])("changes a message in place, as often as asked (picture: %s)", async (hasPicture) => {
      const { channel, mia } = await meet(subject);
      const picture = hasPicture ? { pngBase64: PNG, description: "A number line" } : undefined;
      const id = idOf(await send(channel, mia, { text: "Add it?", picture, buttons: [[{ label: "Yes", id: "yes" }]] }));
      await mia.next();
      const change = () =>
        channel.edit(privateChat(channel.name, mia.id), id, releaseToAdult({ text: "Added.", picture }));
      expect([idOf(await change()), idOf(await change())]).toEqual([id, id]);
      await expect.poll(() => mia.received).toMatchObject([{ id, text: "Added.", buttons: [] }]);
      expect(mia.received[0]?.pictures).toHaveLength(hasPicture ? 1 : 0);
    });

    it("leaves no trace of progress in the chat", async () => {
      const { channel, mia } = await meet(subject);
      await channel.showProgress(privateChat(channel.name, mia.id), releaseToAdult({ text: "Figuring this out…" }));
      await send(channel, mia, { text: "Done." });
      await mia.next("Done.");
      expect(mia.received).toHaveLength(1);
    });

    it("refuses to fetch a file that is over the limit", async () => {
      const { channel, inbox, mia } = await meet(subject);
      await mia.attach({ kind: "pdf", bytes: Uint8Array.of(1) });
      const [file] = (await inbox.next()).attachments;
      await expect(file && channel.download({ ...file, bytes: LIMITS.attachmentBytes + 1 })).rejects.toThrow("20 MB");
    });
  });

  describe("in a group", () => {
    where("groups")("tells talk that is meant for the buddy from talk that is not", async () => {
      const { platform, channel, inbox, mia } = await meet(subject);
      const ana = platform.user("Ana");
      const group = platform.group([mia, ana]);
      await mia.say("7 x 8?", { group });
      const asked = await inbox.next();
      expect(asked).toMatchObject({ text: "7 x 8?", addressed: true, accountId: mia.id });
      expect(asked.address).toMatchObject({ chatId: group.id, isGroup: true });

      await ana.say("dinner at six", { group, addressed: false });
      expect(await inbox.next()).toMatchObject({ text: "dinner at six", addressed: false, accountId: ana.id });
      await mia.say("/quiz fractions", { group });
      expect(await inbox.next()).toMatchObject({ text: "/quiz fractions", addressed: true });
      await mia.say("/help", { group, addressed: false });
      expect(await inbox.next()).toMatchObject({ text: "/help", addressed: true });
      await mia.say("/roll 2d6", { group, addressed: false });
      expect((await inbox.next()).addressed).toBe(false);

      await send(channel, asked.address, { text: "What is 7 x 7?" });
      await mia.say("49", { group, addressed: false, replyTo: (await group.next()).id });
      expect(await inbox.next()).toMatchObject({ text: "49", addressed: true });
      expect(mia.received).toEqual([]);
    });

    where("groups")("credits a press to whoever pressed", async () => {
      const { platform, channel, inbox, mia } = await meet(subject);
      const leo = platform.user("Leo");
      const group = platform.group([mia, leo]);
      await mia.say("help", { group });
      const { address } = await inbox.next();
      await send(channel, address, { text: "Stuck?", buttons: [[{ label: "Hint", id: "hint:7" }]] });
      await leo.press(await group.next(), "Hint");
      expect(await inbox.next()).toMatchObject({ kind: "press", accountId: leo.id, address });
    });
  });
}
