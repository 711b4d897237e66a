import { describe, expect, it } from "vitest";
import { MINUTE } from "../../src/domain/clock.ts";
import { listTodos } from "../../src/features/todos/todos.ts";
import { withholdTurnsSince } from "../../src/store/turns.ts";
import { buttonId } from "../emulators/platform.ts";
import { ask } from "../support/people.ts";
import { CHANNELS, useWorld } from "../support/world.ts";

const isRateable = ({ buttons }) => buttons.some(({ label }) => label === "👍");
const labelsOn = ({ buttons }) => buttons.map(({ label }) => label).join(" | ");

/** Presses, and waits until the message's own buttons show it. */
async function choose(user, message, label, shown) {
  await user.press(message, label);
  await expect.poll(() => labelsOn(message)).toContain(shown);
}

function feedbackOn(world, message) {
  const [, turnId] = buttonId(message, "👍").split(":");
  return world.ctx.db.selectFrom("feedback").selectAll().where("turnId", "=", turnId).executeTakeFirst();
}

describe.each(CHANNELS)("a child's feedback on %s", (channel) => {
  const world = useWorld({ channel });

  it("is shown on the reply itself, with chips after a thumbs down, and can be changed", async () => {
    const { child } = await world.newFamily();
    const reply = await ask(child, "what is 23 x 7", isRateable);
    const { text } = reply;
    const messages = child.received.length;

    await choose(child, reply, "👎", "👎 ✓");
    expect(labelsOn(reply)).toMatch(/Hint.*Too hard.*Not what I asked.*Felt weird/);
    expect(labelsOn(reply)).not.toContain("note");
    await choose(child, reply, "Too hard", "Too hard ✓");
    expect(await feedbackOn(world, reply)).toMatchObject({ liked: false, chip: "too_hard" });

    await choose(child, reply, "👍", "👍 ✓");
    expect(labelsOn(reply)).not.toContain("Too hard");
    expect(await feedbackOn(world, reply)).toMatchObject({ liked: true, chip: null });
    expect(reply.text).toBe(text);
    expect(child.received).toHaveLength(messages);
  });
});

describe("feedback", () => {
  const world = useWorld({});

  it("is taken only from the person whose turn it was", async () => {
    const { parent, child, addChild } = await world.newFamily();
    const reply = await ask(child, "what is 23 x 7", isRateable);
    for (const other of [parent, await addChild("Leo", 14)]) {
      await other.pressId(other.received[0], buttonId(reply, "👎"));
      await ask(other, "/help", /\/quiz|\/addchild NAME AGE/);
    }
    expect(await feedbackOn(world, reply)).toBeUndefined();
  });

  it.each([
    ["leaves one todo", false, [expect.stringMatching(/^Mia said .* felt weird/)]],
    ["leaves no todo about a withheld turn", true, []],
  ])("answers 'felt weird' kindly and %s", async (_, withheld, todos) => {
    const { child } = await world.newFamily();
    const { person, family } = await world.membership(child);
    const reply = await ask(child, "my dad says to ask what is 23 x 7", isRateable);
    if (withheld) await withholdTurnsSince(world.ctx.db, person.id, new Date(0));
    await choose(child, reply, "👎", "Felt weird");
    await child.press(reply, "Felt weird");
    await child.press(reply, "Felt weird");
    await ask(child, "/help", "/quiz");
    expect(child.received.filter(({ text }) => text.includes("You did nothing wrong"))).toHaveLength(1);
    expect((await listTodos(world.ctx, family)).map(({ text }) => text)).toEqual(todos);
  });

  async function parentDislikes() {
    const { parent } = await world.newFamily();
    const reply = await ask(parent, "how do I explain fractions?", isRateable);
    await choose(parent, reply, "👎", "Add a note");
    return { parent, reply };
  }

  it("keeps a parent's note, and only the one message", async () => {
    const { parent, reply } = await parentDislikes();
    await parent.press(reply, "Add a note");
    await parent.next("next message");
    await ask(parent, "Too vague to use", "kept your note");
    await ask(parent, "Tell me about decimals", isRateable);
    expect(await feedbackOn(world, reply)).toMatchObject({ liked: false, note: "Too vague to use" });
  });

  it.each([
    ["after Cancel", (parent, asking) => parent.press(asking, "Cancel"), "Tell me about decimals"],
    ["after a command", (parent) => ask(parent, "/help", "what you can do"), "Tell me about decimals"],
    ["some minutes later", () => world.clock.advance(6 * MINUTE), "Tell me about decimals"],
    ["that is a question", () => {}, "And decimals?"],
  ])("does not take a message %s for the note", async (_, between, text) => {
    const { parent, reply } = await parentDislikes();
    await parent.press(reply, "Add a note");
    await between(parent, await parent.next("next message"));
    await ask(parent, text, isRateable);
    expect((await feedbackOn(world, reply)).note).toBeNull();
  });
});
