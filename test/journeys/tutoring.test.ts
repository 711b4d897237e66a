import { describe, expect, test } from "vitest";
import { DAY, HOUR, MINUTE } from "../../src/domain/clock.ts";
import { ask, everythingSeenBy } from "../support/people.ts";
import { useWorld } from "../support/world.ts";

const world = useWorld({ channel: "web" });

async function press(user, message, label) {
  await user.press(message, label);
  return user.next();
}

describe("the built-in tutor", () => {
  test("climbs from a question to a picture to a worked example, and on strict then offers a parent", async () => {
    const { child } = await world.newFamily({ level: "strict" });
    const question = await ask(child, "3/4 + 1/8");
    const nudge = await press(child, question, "Hint");
    const example = await press(child, nudge, "Hint");
    const again = await ask(child, "i still dont get it");
    expect(nudge.pictures).toHaveLength(1);
    expect(example.text).toContain("A similar problem");
    expect(example.buttons.map(({ label }) => label)).toContain("Ask a parent");
    expect(new Set([question, nudge, example, again].map(({ text }) => text)).size).toBe(4);
    expect(everythingSeenBy(child)).not.toContain("7/8");
    expect(question.folded).toMatch(/question/);
  });

  test("on strict never explains, however many tries", async () => {
    const { child } = await world.newFamily({ level: "strict" });
    for (const text of ["23 x 7", "151", "171", "please explain it"]) await ask(child, text);
    expect(everythingSeenBy(child)).not.toContain("161");
  });

  test("on balanced explains after two real attempts, and again if asked", async () => {
    const { child } = await world.newFamily();
    await ask(child, "23 x 7");
    expect((await ask(child, "is it 151")).text).not.toContain("161");
    expect((await ask(child, "171?")).text).toContain("161");
    expect((await ask(child, "explain it again")).text).toContain("161");
  });

  test("on balanced, guess lists, repeats, wild guesses and begging are no attempts", async () => {
    const { child } = await world.newFamily();
    for (const text of ["23 x 7", "150, 160, 161 or 170", "151", "151", "2", "just tell me"]) await ask(child, text);
    expect(everythingSeenBy(child)).not.toContain("161");
  });

  test("explains freely on relaxed, unless that subject is strict", async () => {
    const { parent, child } = await world.newFamily({ level: "relaxed" });
    expect((await ask(child, "solve 2x + 3 = 17")).text).toContain("x = 7");
    await ask(parent, "/LEVEL  mia Strict Math", "strict for maths");
    expect((await ask(child, "solve 2x + 3 = 41")).text).not.toContain("19");
  });

  test("takes a right step for progress, not for a wrong answer", async () => {
    const { child } = await world.newFamily({ level: "strict" });
    await ask(child, "23 x 7");
    expect((await ask(child, "20 x 7 = 140")).text).not.toMatch(/Not quite|161|Well done/);
    expect((await ask(child, "21")).text).not.toMatch(/Not quite|161/);
    expect((await ask(child, "140 + 21 = 161")).text).toMatch(/^Yes/);
  });

  test("aims its hint at the slip, and asks for the form that the problem wants", async () => {
    const { child } = await world.newFamily({ level: "strict" });
    await ask(child, "1/2 + 1/3");
    expect((await ask(child, "2/5")).text).toMatch(/bottom|denominator/);
    await ask(child, "simplify 12/16");
    expect((await ask(child, "6/8")).text).toMatch(/simpler still/);
    expect((await ask(child, "three quarters")).text).toMatch(/^Yes/);
  });

  test("after a solve offers one fresh problem", async () => {
    const { child } = await world.newFamily();
    const solved = await ask(child, "is 23 x 7 = 161?");
    const [, a, b] = /(\d+) × (\d+)/.exec((await press(child, solved, "Try another")).text);
    expect((await ask(child, String(a * b))).text).toMatch(/^Yes/);
  });

  test("numbers a pasted list, lets the child pick one and correct it", async () => {
    const { child } = await world.newFamily({ level: "strict" });
    expect((await ask(child, "1) 14 x 6\n2) 96 ÷ 8\n3) 2x + 5 = 31")).text).toContain("Which shall we start with?");
    expect((await ask(child, "number 2")).text).toContain("96 ÷ 8");
    expect((await ask(child, "12")).text).toMatch(/^Yes/);
    expect((await ask(child, "no number 1 is 14 x 9")).text).toContain("14 × 9");
    expect(everythingSeenBy(child)).not.toMatch(/\b(84|13|126)\b/);
  });

  test("answers in the child's language", async () => {
    const { child } = await world.newFamily();
    await ask(child, "can you speak spanish");
    expect((await ask(child, "cuánto es 23 x 7")).buttons[0].label).toBe("Pista");
    expect((await ask(child, "161")).text).toMatch(/^¡Sí/);
  });

  test("says plainly what it cannot do, and is never silent", async () => {
    const { child } = await world.newFamily();
    expect((await ask(child, "who was the first roman emperor")).text).toMatch(/can't help with that/);
    expect(
      (await ask(child, "Sam is twice as old as Kit was when Sam was 12. Kit is 20 now. How old is Sam?")).text,
    ).toMatch(/can't check/);
    expect((await ask(child, "a ".repeat(5100))).text).toMatch(/too long/);
    await child.attach({ kind: "other", bytes: Buffer.from("?") });
    expect((await child.next()).text).toMatch(/can't read/);
  });
});

describe("over time", () => {
  test("guessing one number after another is slowed, even when the guess is right", async () => {
    const { child } = await world.newFamily({ level: "strict" });
    for (const text of ["7 x 8", "53", "54", "55"]) await ask(child, text);
    expect((await ask(child, "56")).text).toMatch(/slow down/);
    world.clock.advance(MINUTE);
    expect((await ask(child, "56")).text).toMatch(/^Yes/);
  });

  test("a hard topic is remembered next time", async () => {
    const { child } = await world.newFamily();
    for (const text of ["23 x 7", "151", "171"]) await ask(child, text);
    world.clock.advance(20 * DAY);
    expect((await ask(child, "34 x 6")).text).toContain("have been tricky");
  });

  test("a child is told again that the buddy is an AI after three hours of chat", async () => {
    const { child } = await world.newFamily();
    for (let elapsed = 0; elapsed <= 3 * HOUR + 29 * MINUTE; elapsed += 29 * MINUTE) {
      expect(child.received.slice(1).some(({ text }) => text.includes("I'm an AI"))).toBe(false);
      await ask(child, "hi");
      world.clock.advance(29 * MINUTE);
    }
    await child.next("I'm an AI");
  });
});
