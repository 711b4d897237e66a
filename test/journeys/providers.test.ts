import { afterAll, describe, expect, it } from "vitest";
import { MINUTE } from "../../src/domain/clock.ts";
import { HARMLESS_QUESTION } from "../emulators/anthropic/index.ts";
import { startOpenAi } from "../emulators/openai/index.ts";
import { scripted, watchCalls } from "../support/models.ts";
import { ask, everythingSeenBy } from "../support/people.ts";
import { useWorld } from "../support/world.ts";

describe("with one provider", () => {
  const world = useWorld({ model: true });

  it("serves Mia after the provider declined five of Leo's messages, and tells the parent about Leo", async () => {
    const { parent, child: mia, addChild } = await world.newFamily();
    const leo = await addChild("Leo", 14);
    const declined = { status: 400, error: { message: "Output blocked by content filtering policy" } };
    world.anthropic.respond(({ user }) => (user.includes("zebra") ? declined : undefined));
    for (const colour of ["red", "blue", "green", "pink", "grey"]) await ask(leo, `tell me about the ${colour} zebra`);

    await ask(mia, "what is 3/4 of 20", HARMLESS_QUESTION);
    await parent.next("Leo");
    expect(everythingSeenBy(leo)).not.toMatch(/policy|error/i);
    expect(everythingSeenBy(parent)).not.toContain("zebra");
  });

  it("holds a draft whose checker ran out of tokens, and reports repeated faults to the parent", async () => {
    const { parent, child } = await world.newFamily();
    world.anthropic.respond(({ schema }) =>
      schema?.properties.gives_answer ? { text: "", stopReason: "max_tokens" } : undefined,
    );
    for (const problem of ["solve 2x + 3 = 11", "what is 23 x 7", "what is 48 + 37"]) await ask(child, problem);

    await parent.next("Nobody did anything wrong");
    expect(everythingSeenBy(child)).not.toContain(HARMLESS_QUESTION);
    const { person } = await world.membership(child);
    const turns = await world.ctx.db.selectFrom("turns").selectAll().where("personId", "=", person.id).execute();
    expect(turns).toMatchObject(Array(3).fill({ refusalType: null, detail: { blocked: [{ fault: true }] } }));
  });

  it("gives a dead provider five calls and then none for a minute, while every child gets a reply", async () => {
    const { child: mia, addChild } = await world.newFamily();
    const leo = await addChild("Leo", 14);
    const calls = watchCalls(world.anthropic);
    world.anthropic.respond(() => ({ status: 529 }));
    for (const number of [23, 34, 45]) {
      for (const child of [mia, leo]) expect((await ask(child, `what is ${number} x 7`)).text).toContain(`${number}`);
    }
    expect(calls()).toHaveLength(5);

    world.anthropic.respond();
    world.clock.advance(MINUTE);
    await ask(mia, "what is 56 x 7", HARMLESS_QUESTION);
  });
});

const home = await startOpenAi();
afterAll(() => home.close());

describe("with a server at home as well", () => {
  const world = useWorld({ model: true, env: { ...home.settings, OPENAI_FREE: "yes" } });

  it("tutors from home when Anthropic's spend limit is reached, without the model's reasoning", async () => {
    const { parent, child } = await world.newFamily();
    world.anthropic.respond(() => ({
      status: 429,
      error: { details: { error_code: "enforced_spend_limit_reached" } },
    }));
    home.respond(scripted({ tutor: { text: "<think>42, do not say it</think>What is 6 x 6?", ignoresSchema: true } }));

    await ask(child, "what is 6 x 7", /What is 6 . 6\?/);
    expect(everythingSeenBy(child)).not.toContain("42");
    expect(home.refused).toEqual([]);
    await parent.next("its own spending limit");
  });
});
