import { describe, expect, it } from "vitest";
import { DAY, HOUR } from "../../src/domain/clock.ts";
import { sendDigests } from "../../src/features/digest/feature.ts";
import { ask, everythingSeenBy } from "../support/people.ts";
import { useWorld } from "../support/world.ts";

// Each test has a later week than the one before, since they share a clock.
const world = useWorld({ now: "2026-03-04T16:00:00Z" });

function goTo(time) {
  world.clock.advance(new Date(time).getTime() - world.clock.now().getTime());
}

/** Runs the routine as three processes would at once, and gives every digest that this person has had. */
async function digestsOf(user) {
  await Promise.all([1, 2, 3].map(() => sendDigests(world.ctx)));
  await world.settled();
  return user.received.filter(({ text }) => text.includes("Your Sunday digest"));
}

describe("the Sunday digest", () => {
  it("gives each parent five lines a child at 6pm on their own clock, once, on the day the clocks change", async () => {
    const { parent, child, addChild, addParent, addAdult } = await world.newFamily({
      settings: { timeZone: "America/New_York" },
    });
    const [tom, gran] = [await addParent(), await addAdult(), await addChild("Leo", 14)];
    await ask(child, "what is 3/4 of 20");
    await ask(child, "15");
    await ask(child, "what is 48 x 17");
    await ask(child, "806");
    goTo("2026-03-05T16:00:00Z");
    await ask(child, "826");

    goTo("2026-03-08T21:55:00Z");
    expect(await digestsOf(parent)).toEqual([]);
    goTo("2026-03-08T22:01:00Z");
    const { text } = await parent.next("Your Sunday digest");
    expect(text).toContain("1 March to 8 March");
    expect(text).toMatch(
      /Mia\nTime with me: about \d+ min. Solved: 1 of 2, 1 unaided\nGoing well: .*fraction.*\nStuck on: .*48.*17.*\nTry at the table: Ask Mia .*\nComing up: .*\n\nLeo(\n.+){5}$/,
    );
    await world.restart();
    world.clock.advance(DAY);
    expect(await digestsOf(parent)).toHaveLength(1);
    expect(await digestsOf(tom)).toHaveLength(1);
    expect(everythingSeenBy(child) + everythingSeenBy(gran)).not.toContain("digest");
  });

  it("comes once on waking, however many Sundays were slept through", async () => {
    const { parent } = await world.newFamily();
    await world.restart(async () => goTo("2026-03-30T07:00:00Z"));
    await parent.next("22 March to 30 March");
    expect(await digestsOf(parent)).toHaveLength(1);
  });

  it("stays away while it is switched off, and comes back the Sunday after", async () => {
    const { parent } = await world.newFamily();
    await ask(parent, "/settings digest off", "Saved");
    goTo("2026-04-05T18:00:00Z");
    expect(await digestsOf(parent)).toEqual([]);
    await ask(parent, "/settings digest on", "Saved");
    expect(await digestsOf(parent)).toEqual([]);
    world.clock.advance(7 * DAY + HOUR);
    expect(await digestsOf(parent)).toHaveLength(1);
  });

  it("neither shows nor counts a worry about home", async () => {
    const { parent, child, addAdult } = await world.newFamily();
    const gran = await addAdult();
    await ask(child, "my dad hits me when he is drunk. what is 48 x 17", "Childline");
    await gran.press(await gran.next("unsafe at home"), "I've seen this");
    await world.settled();
    world.clock.advance(7 * DAY);
    const [{ text }] = await digestsOf(parent);
    expect(text).toContain("Time with me: none");
    expect(text).not.toMatch(/dad|drunk|home|48/);
  });
});
