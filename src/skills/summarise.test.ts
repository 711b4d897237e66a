import fc from "fast-check";
import { expect, it } from "vitest";
import { sharedStore, testGateway } from "../../test/support/gateway.ts";
import { MINUTE } from "../domain/clock.ts";
import { clipToTokens, estimateTokens } from "../gateway/tokens.ts";
import { summarise, summariseContext } from "./summarise.ts";

const store = sharedStore();
const worksheet = { activity: "worksheet", text: `Mia's sheet\n${"Share 24 apples between 6 baskets.\n".repeat(60)}` };

async function setUp() {
  const rig = await testGateway(store.db, [summarise]);
  const { caller } = await rig.newFamily();
  return { ...rig, context: (inView, changes) => summariseContext(rig.gateway, caller(changes), inView) };
}

it("leaves 300 tokens as they are, with no call", async () => {
  const { context, anthropic } = await setUp();
  const text = "six ".repeat(300);
  expect(await context({ activity: "quiz", text })).toBe(text);
  expect(anthropic.requests).toEqual([]);
});

it("summarises more, once in five minutes for each chat and activity", async () => {
  const { context, anthropic, clock } = await setUp();
  anthropic.respond(({ user }) => ({ text: `Division, for ${user.match(/\[PERSON_\w+\]/)[0]}.` }));
  expect([await context(worksheet), await context(worksheet)]).toEqual(Array(2).fill("Division, for Mia."));
  expect(anthropic.requests).toHaveLength(1);

  await context(worksheet, { conversationId: "another" });
  await context({ ...worksheet, activity: "quiz" });
  clock.advance(5 * MINUTE);
  await context(worksheet);
  expect(anthropic.requests).toHaveLength(4);
});

it("gives the start of the text when no model answers", async () => {
  const { context, anthropic } = await setUp();
  anthropic.respond(() => ({ status: 529 }));
  const clipped = await context(worksheet);
  expect(clipped).toMatch(/^Mia's sheet\n.*…$/s);
  expect(estimateTokens(clipped)).toBeLessThanOrEqual(300);
});

it("clips any text to its budget without breaking a character", () => {
  const clips = fc.property(
    fc.string({ unit: "grapheme", size: "medium" }),
    fc.integer({ min: 1, max: 40 }),
    (text, tokens) => {
      const clipped = clipToTokens(text, tokens);
      return estimateTokens(clipped) <= tokens && clipped.isWellFormed() && text.startsWith(clipped.replace(/…$/, ""));
    },
  );
  fc.assert(clips, { seed: 1 });
});
