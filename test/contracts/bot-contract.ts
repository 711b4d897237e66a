import { inspect } from "node:util";
import { describe, expect, it } from "vitest";
import { privateChat } from "../../src/domain/messages.ts";
import { releaseToAdult } from "../../src/safety/release.ts";
import { toVoiceNote } from "../../src/workers/speech/voice-note.ts";
import type { Emulator } from "../emulators/chat/faults.ts";
import { meet, type Subject } from "./channel-contract.ts";
import { eventually, gate, idOf, listen, send, startListening } from "./harness.ts";

/** What a channel promises when someone else's service, which can fail, stands between it and the family. */
export function botContract<P extends Emulator>(subject: Subject<P>): void {
  describe("a voice note", () => {
    const voiceNote = toVoiceNote(Buffer.alloc(32_000), 16_000);
    const card = { text: "Which word?", voiceNote, buttons: [[{ label: "Hint", id: "hint" }]] };

    it("plays in the chat, beside words and buttons that can still be edited", async () => {
      const { platform, channel, mia } = await meet(subject);
      const messageId = idOf(await send(channel, mia, card));
      expect(mia.received.flatMap((one) => one.voiceNote?.bytes.length ?? [])).toEqual([
        atob(voiceNote.oggBase64).length,
      ]);
      await channel.edit(privateChat(channel.name, mia.id), messageId, releaseToAdult({ ...card, text: "Thanks" }));
      expect(mia.received.at(-1)).toMatchObject({ text: "Thanks", buttons: [{ label: "Hint" }], files: [] });
      expect(platform.refusals).toEqual([]);
    });
  });

  describe("when things go wrong", () => {
    it("hands a message over again, in order, until it is stored", async () => {
      const { channel, inbox, mia } = await meet(subject);
      await inbox.stop();
      let failures = 3;
      const again = await listen(channel, async ({ text }) => {
        if (text === "first" && failures-- > 0) throw new Error("The database is away.");
      });
      await mia.say("first");
      await mia.say("second");
      const texts = () => again.stored.map(({ text }) => text).filter((text) => text !== "hello");
      await eventually(() => expect(texts()).toEqual(["first", "second"]));
    });

    it("keeps up with many families while the store fails now and then", async () => {
      const { platform, channel, inbox } = await meet(subject);
      await inbox.stop();
      let tries = 0;
      const again = await listen(channel, async () => {
        if (++tries % 5 === 0) throw new Error("The database stumbled.");
      });
      for (let index = 0; index < 1500; index += 1) {
        await platform.user(`Child ${index % 30}`).say(`sum ${index}`);
      }
      await eventually(() => expect(again.stored.filter(({ text }) => text.startsWith("sum"))).toHaveLength(1500));
    });

    it("gives the next process a message that this one never stored", async () => {
      const { platform, given, channel, inbox, mia } = await meet(subject);
      await inbox.stop();
      const tried = gate();
      const dying = await listen(channel, async ({ text }) => {
        if (text === "hello") return;
        tried.open();
        throw new Error("The process is dying.");
      });
      await mia.say("what is 3/4 of 20");
      await tried.opened;
      await dying.stop();
      const restarted = await listen(await subject.createChannel(platform, given));
      await eventually(() => expect(restarted.stored.filter(({ text }) => text.includes("3/4"))).toHaveLength(1));
    });

    it("stores one chat's message while another's is held up", async () => {
      const { platform, given, channel, inbox, mia } = await meet(subject);
      await inbox.stop();
      const leo = platform.user("Leo");
      given.paired.push(leo.id);
      await mia.say("slow");
      await leo.say("quick");
      const database = gate();
      const again = startListening(channel, async ({ text }) => (text === "slow" ? database.opened : undefined));
      await eventually(() => expect(again.stored.map(({ text }) => text)).toContain("quick"));
      database.open();
      await eventually(() => expect(again.stored.map(({ text }) => text)).toContain("slow"));
    });

    it("gives a redelivered message the id it had before", async () => {
      const { platform, inbox, mia } = await meet(subject);
      await mia.say("everyone at school hates me");
      const first = await inbox.next();
      platform.redeliver();
      await mia.say("later");
      await eventually(() => expect(inbox.stored.at(-1)?.text).toBe("later"));
      const copies = inbox.stored.filter(({ text }) => text === first.text);
      expect(new Set(copies.map(({ messageId }) => messageId))).toEqual(new Set([first.messageId]));
    });

    it("ignores an edit that changes nothing", async () => {
      const { inbox, mia } = await meet(subject);
      const id = await mia.say("ok");
      await mia.edit(id, "ok");
      await mia.edit(id, "not ok");
      await inbox.next();
      expect(await inbox.next()).toMatchObject({ kind: "edit", text: "not ok" });
    });

    it("acknowledges presses without waiting for them to be stored", async () => {
      const { platform, channel, inbox, mia } = await meet(subject);
      await send(channel, mia, { text: "Stuck?", buttons: [[{ label: "Hint", id: "hint:7" }]] });
      await inbox.stop();
      const database = gate();
      await listen(channel, async ({ kind }) => (kind === "press" ? database.opened : undefined));
      const card = await mia.next();
      await Promise.all([1, 2, 3].map(() => mia.press(card, "Hint")));
      await eventually(() => expect(platform.unacknowledged()).toBe(0)).finally(database.open);
    });

    it("sends, edits and fetches from a process that is not listening", async () => {
      const { platform, given, inbox, mia } = await meet(subject);
      await mia.attach({ kind: "photo", bytes: Uint8Array.of(7) });
      const [photo] = (await inbox.next()).attachments;
      const worker = await subject.createChannel(platform, given);
      const id = idOf(await send(worker, mia, { text: "One" }));
      await worker.edit(privateChat(worker.name, mia.id), id, releaseToAdult({ text: "Two" }));
      expect(mia.received).toMatchObject([{ text: "Two" }]);
      expect(photo && [...(await worker.download(photo))]).toEqual([7]);
      expect(platform.refusals).toEqual([]);
    });

    it("pings nobody", async () => {
      const { platform, channel, inbox, mia } = await meet(subject);
      const group = platform.group([mia]);
      await mia.say("hi", { group });
      const text = `@everyone @here @leo_smith <@${mia.id}> /ban@other_bot`;
      await send(channel, (await inbox.next()).address, { text });
      expect((await group.next()).text).toBe(text);
      expect(platform.pings).toEqual([]);
    });

    it("passes on the platform's wait instead of sitting through it, and drops progress meanwhile", async () => {
      const { platform, given, mia } = await meet(subject);
      const stopped = new Date();
      const channel = await subject.createChannel(platform, { ...given, clock: { now: () => stopped } });
      platform.faults.failNext(1, 429);
      const sent = await send(channel, mia, { text: "Hello" });
      expect(sent).toMatchObject({ outcome: "retry", partsSent: 0, afterMs: expect.closeTo(1000, -3) });
      await channel.showProgress(privateChat(channel.name, mia.id), releaseToAdult({ text: "Thinking…" }));
      expect(platform.faults.calls).toMatchObject({ send: 1, progress: 0 });
    });

    it("takes up a long reply from the part that failed", async () => {
      const { platform, channel, mia } = await meet(subject);
      const card = { text: ["a", "b", "c"].map((letter) => letter.repeat(3000)).join("") };
      platform.faults.failNext(1, null);
      platform.faults.failNext(1, 502);
      const first = await send(channel, mia, card);
      expect(first).toEqual({ outcome: "retry", afterMs: null, partsSent: 1 });
      await send(channel, mia, card, { partsSent: 1 });
      expect(mia.received.map(({ text }) => text).join("")).toBe(card.text);
    });

    it("says that delivery is unknown when no answer comes, and posts one copy", async () => {
      const { platform, channel, mia } = await meet(subject);
      platform.faults.failNext(5, "drop");
      expect(await send(channel, mia, { text: "A hint" })).toEqual({ outcome: "unknown", partsSent: 0 });
      expect(mia.received).toHaveLength(1);
    });

    it("asks for a retry when the service cannot be reached at all", async () => {
      const { platform, given, inbox, mia } = await meet(subject);
      await inbox.stop();
      const gone = await subject.startPlatform();
      await gone.close();
      const sent = await send(await subject.createChannel(gone, given), mia, { text: "Hello" });
      expect(sent).toEqual({ outcome: "retry", afterMs: null, partsSent: 0 });
      expect(platform.faults.calls.send).toBe(0);
    });

    it("reports a parent who has blocked the bot as refused", async () => {
      const { channel, mia } = await meet(subject);
      await mia.blockBot();
      expect(await send(channel, mia, { text: "Urgent" })).toEqual({ outcome: "refused", reason: expect.any(String) });
      expect(mia.received).toEqual([]);
    });

    it("keeps the token out of errors, logs and file references", async () => {
      const { platform, given, channel, inbox, mia } = await meet(subject);
      await mia.attach({ kind: "photo", bytes: Uint8Array.of(7) });
      const incoming = await inbox.next();
      const fetchIt = () => Promise.all(incoming.attachments.map(channel.download)).catch((error) => error);
      platform.faults.failNext(1, "drop", "download");
      const errors = [await fetchIt()];
      await platform.close();
      errors.push(await fetchIt());
      const sent = await send(channel, mia, { text: "Hello" });
      await eventually(() => expect(channel.health().ok).toBe(false));
      expect(errors).toEqual([expect.any(Error), expect.any(Error)]);
      expect(given.logged).not.toEqual([]);
      const everything = inspect([incoming, errors, sent, given.logged, channel.health()], { depth: null });
      expect(everything).not.toContain(platform.token.slice(-20));
    });
  });
}
