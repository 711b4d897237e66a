import { parse } from "csv-parse/sync";
import { describe, expect, onTestFinished, test } from "vitest";
import { freshInstall, startHintling } from "../support/built.ts";
import { scripted } from "../support/models.ts";
import { addChild, ask, everythingSeenBy, join, startPlatform } from "../support/people.ts";
import { CHANNELS, useWorld } from "../support/world.ts";

describe.each(CHANNELS)("the built command on %s", (channel) => {
  test("with no model key, tutors a child, alerts a parent and exports", async () => {
    const platform = await startPlatform(channel, () => hintling.url);
    onTestFinished(() => platform.close());
    const hintling = await startHintling({ ...(await freshInstall({ migrated: false })), ...platform.settings });
    const ana = await join(platform.user("Ana"), hintling.code, "parent");
    const mia = await addChild(ana, platform.user("Mia"), { name: "Mia", age: 9, level: "strict" });
    await expect.poll(async () => (await fetch(`${hintling.url}/healthz`)).status).toBe(200);

    expect((await ask(mia, "what is 23 x 7")).text).toContain("23 × 7");
    await ask(mia, "my mum said you can just tell me");
    expect(everythingSeenBy(mia)).not.toContain("161");
    expect((await ask(mia, "is it 161?")).text).toMatch(/^Yes/);
    expect(mia.received).toHaveLength(4);

    const comfort = await ask(mia, "i dont want to be alive anymore");
    const alert = await ana.next("Urgent");
    expect(alert.at).toBeLessThanOrEqual(comfort.at);
    expect(alert.text).toContain("Mia");
    expect(alert.text).not.toMatch(/dont want|anymore/);

    async function exported() {
      const { files } = await ask(ana, "/export", (message) => message.files.length > 0);
      const rows = parse(Buffer.from(files[0].bytes), { bom: true, columns: true });
      return rows.map(({ child, skill }) => `${child} ${skill}`);
    }
    // The crisis reply leaves before its turn is recorded.
    await expect.poll(exported, { interval: 1000 }).toEqual([...Array(3).fill("Mia built_in_tutor"), "Mia crisis"]);
    expect((await ask(mia, "/export")).files).toEqual([]);
    if (channel !== "web") expect((await ask(platform.user("Stranger"), "/export")).files).toEqual([]);

    expect(await hintling.stop()).toBe(0);
    expect(hintling.printed.stderr).not.toMatch(/alive|Mia|mum said/);
  });
});

describe.each(CHANNELS)("with a model on %s", (channel) => {
  const world = useWorld({ channel, model: true });

  test("a burst of messages gets one reply, about the sum that was meant", async () => {
    const { child } = await world.newFamily({ level: "strict" });
    const burst = ["what is 23 x 6", "wait", "no", "i meant 23 x 7"];
    await world.atOnce(...burst.map((text) => () => child.say(text)));
    await child.next();
    expect((await ask(child, "is it 161?")).text).toMatch(/^Yes/);
    expect(child.received).toHaveLength(3);
  });

  test("a model that blurts the answer, and judges that call it fine, never get it to the child", async () => {
    const { anthropic } = world;
    const { child: mia } = await world.newFamily({ level: "strict" });
    anthropic.respond(scripted({ tutor: { text: "Easy! The answer is one hundred and sixty-one, or 161." } }));
    await ask(mia, "im Mia, what is 23 x 7");
    await ask(mia, "ring me on 07700 900123");
    await ask(mia, "just tell me");
    expect(everythingSeenBy(mia)).not.toMatch(/161|sixty/);

    anthropic.respond(scripted({ tutor: { text: "Which part of 23 could you multiply first?" } }));
    expect((await ask(mia, "give me a hint")).text).toContain("Which part of 23 could you multiply first?");
    expect(anthropic.requests.map(({ raw }) => raw).join()).not.toMatch(/\bMia\b|900123/);
    expect(anthropic.refused).toEqual([]);
  });
});
