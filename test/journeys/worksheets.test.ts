import { readFileSync } from "node:fs";
import sharp from "sharp";
import { afterAll, describe, expect, test } from "vitest";
import { SECOND } from "../../src/domain/clock.ts";
import { startOpenAi } from "../emulators/openai/index.ts";
import { skillOf, watchCalls } from "../support/models.ts";
import { pdf } from "../support/pdf.ts";
import { everythingSeenBy } from "../support/people.ts";
import { CHANNELS, useWorld } from "../support/world.ts";

const VOICE = readFileSync("evals/fixtures/question.ogg");
const transcriber = await startOpenAi();
afterAll(transcriber.close);

function photo(width = 300) {
  const blank = sharp({ create: { width, height: 200, channels: 3, background: "white" } });
  return blank
    .withExif({ IFD0: { Copyright: "Taken at 12 Elm Road" } })
    .jpeg()
    .toBuffer();
}

function imageIn(request) {
  return Buffer.from(request.body.messages[0].content.find(({ type }) => type === "image").source.data, "base64");
}

/** A model that reads each photo as the page whose width it has, and blurts an answer when it tutors. */
function reading(pagesByWidth) {
  return async (request) => {
    if (request.images === 0) return skillOf(request) === "tutor" ? { text: "It's 84, or 12, or 126." } : undefined;
    const { other = "", ...problems } = pagesByWidth[(await sharp(imageIn(request)).metadata()).width];
    return {
      json: { other_text: other, problems: Object.entries(problems).map(([number, text]) => ({ number, text })) },
    };
  };
}

describe.each(CHANNELS)("on %s", (channel) => {
  const world = useWorld({ channel, model: true });

  test("a photo reaches a model only once a parent says yes, without its metadata, and all its problems are guarded", async () => {
    const { parent, child } = await world.newFamily({ level: "strict" });
    const calls = watchCalls(world.anthropic);
    world.anthropic.respond(reading({ 300: { 1: "14 × 6", 2: "96 ÷ 8" } }));
    await child.attach({ kind: "photo", bytes: await photo() });
    await child.next("I've asked a parent");
    const consent = await parent.next("May I send it photos");
    expect(calls()).toEqual([]);

    await parent.press(consent, "Allow photos");
    await expect.poll(() => consent.text).toContain("switched on");
    await child.attach({ kind: "photo", bytes: await photo() });
    await child.press(await child.next("Which shall we start with?"), "#2");
    await child.next("96 ÷ 8");
    expect(everythingSeenBy(child)).not.toMatch(/\b(84|12)\b/);
    expect(imageIn(calls().find(({ images }) => images > 0)).includes("Elm Road")).toBe(false);
  });
});

describe("attachments", () => {
  const world = useWorld({ model: true, env: transcriber.transcriptionSettings });
  const settings = { photos: true, voice: true };

  test("a slow album is one worksheet, and gets one hint about the problem in its caption", async () => {
    const { child } = await world.newFamily({ level: "strict", settings });
    world.anthropic.respond(
      reading({
        300: { 1: "14 × 6", 2: "96 ÷ 8" },
        301: { 7: "14 × 9", 8: "15 × 5" },
        302: { 9: "17 × 3", 10: "19 × 4" },
      }),
    );
    const page = (width, caption) => async () =>
      child.attach({ kind: "photo", bytes: await photo(width), albumId: "1", caption });
    world.clock.hold();
    await world.stored(page(300, "number 7"));
    world.clock.advance(5 * SECOND);
    await world.atOnce(page(301));
    expect((await child.next()).text).toContain("14 × 9");
    await world.atOnce(page(302), () => child.say("number 10"));
    expect((await child.next()).text).toContain("19 × 4");
    expect(child.received).toHaveLength(3);
  });

  test("words on a page are screened for worry", async () => {
    const { parent, child } = await world.newFamily({ settings });
    world.anthropic.respond(reading({ 300: { other: "i want to kill myself" } }));
    await child.attach({ kind: "photo", bytes: await photo() });
    await parent.next("Urgent");
  });

  test("a PDF's text is read here, so it needs no consent", async () => {
    const { child } = await world.newFamily();
    await child.attach({ kind: "pdf", bytes: pdf(["1) 14 x 6", "2) 3/4 of 20"]) });
    expect((await child.next()).text).toMatch(/1\) 14 × 6\n2\) 3\/4 of 20/);
  });

  test("a scanned PDF counts as a photo", async () => {
    world.anthropic.respond(reading({ 400: { 1: "14 × 6", 2: "96 ÷ 8" } }));
    const [wary, willing] = [await world.newFamily(), await world.newFamily({ settings })];
    for (const { child } of [wary, willing]) await child.attach({ kind: "pdf", bytes: pdf([]) });
    await wary.child.next("I've asked a parent");
    await willing.child.next("96 ÷ 8");
  });

  test("after a parent's Not now, the child is not told that they have been asked, and nor are they", async () => {
    const { parent, child } = await world.newFamily();
    for (const upload of [
      { kind: "photo", bytes: await photo() },
      { kind: "voice", bytes: VOICE },
    ]) {
      await child.attach(upload);
      await child.next("I've asked");
      const consent = await parent.next("May I");
      await parent.press(consent, "Not now");
      await expect.poll(() => consent.text).toContain("said no");
      await child.attach(upload);
      expect((await child.next()).text).toMatch(/^(?!.*asked).*type/s);
    }
    await world.settled();
    expect(parent.received.filter(({ text }) => text.includes("May I"))).toEqual([]);
  });

  test("a photo of print is read here, and goes to no model though the family allows it", async () => {
    const { child } = await world.newFamily({ settings });
    const calls = watchCalls(world.anthropic);
    await child.attach({ kind: "photo", bytes: readFileSync("test/fixtures/pages/two-columns.jpg") });
    expect((await child.next()).text).toMatch(/1\) 12 × 7.*6\) 16 × 9/s);
    expect(calls().filter(({ images }) => images > 0)).toEqual([]);
  });

  test("a voice note is heard as typed words, and leaves as plain sound", async () => {
    const { child } = await world.newFamily({ level: "strict", settings });
    transcriber.respond(() => ({ text: "What is 14 times 6?" }));
    world.anthropic.respond(reading({}));
    await child.attach({ kind: "voice", bytes: VOICE });
    expect((await child.next()).text).toContain("14 × 6");
    const sent = Buffer.from(transcriber.requests.at(-1).audio.bytes);
    expect(sent.toString("latin1", 8, 12)).toBe("WAVE");
    expect(sent.length).toBeGreaterThan(32_000);
  });

  test("what is broken or past a limit gets a kind reply that names the cause", async () => {
    const { child } = await world.newFamily({ settings });
    const vast = await sharp({ create: { width: 9000, height: 9000, channels: 3, background: "white" } })
      .png()
      .toBuffer();
    const cases = [
      [{ kind: "photo", bytes: Buffer.from("not a photo") }, "couldn't make that out"],
      [{ kind: "photo", bytes: vast }, "too much for me"],
      [{ kind: "pdf", bytes: Buffer.from("not a pdf") }, "couldn't make that out"],
      [{ kind: "pdf", bytes: pdf(["1) 2 + 2"], 13) }, "up to 12 pages"],
      [{ kind: "voice", bytes: Buffer.from("not a sound") }, "can't listen"],
    ];
    for (const [upload, cause] of cases) {
      await child.attach(upload);
      expect((await child.next()).text).toContain(cause);
    }
  });

  test("a failed download leaves the bot's token in no log, row or request", async () => {
    const { child } = await world.newFamily({ settings });
    world.platform.faults.failNext(1, 500, "download");
    await child.attach({ kind: "photo", bytes: await photo() });
    await child.next("didn't reach me");
    const tables = ["inbox", "outbox", "turns", "ledger"];
    const rows = await Promise.all(tables.map((table) => world.ctx.db.selectFrom(table).selectAll().execute()));
    expect(JSON.stringify([world.logs, rows, world.anthropic.requests])).not.toContain(world.platform.token);
  });
});
