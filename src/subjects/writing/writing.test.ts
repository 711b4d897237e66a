import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { compare, joined } from "./drafts.ts";
import { lengthAskedFor, wordsToGo } from "./length.ts";
import { countWords, sentencesIn } from "./prose.ts";
import { habitsIn } from "./style.ts";

const OPENING = "The storm hit our village at night. Dad grabbed the torch and ran outside.";
const MIDDLE = "Our boat had snapped its rope. It was drifting towards the black rocks.";
const ENDING = "By morning everything was calm. We mended the fence together.";
const WHOLE = [OPENING, MIDDLE, ENDING].join("\n\n");

describe("the length that a brief asks for", () => {
  it.each([
    ["600 words, PEEL", 560, 0],
    ["600 words, PEEL", 400, 200],
    ["a 1,000-word essay", 1300, -300],
    ["between 300 and 400 words", 280, 20],
    ["300-400 words", 350, 0],
    ["at least 150 words", 900, 0],
    ["200+ words", 190, 10],
    ["no more than 250 words", 260, -10],
    ["500 words max", 100, 0],
    ["500 words. no sorry 300 words", 300, 0],
    ["unas 120 palabras", 60, 60],
    ["entre 80 et 100 mots", 110, -10],
    ["mindestens 200 Wörter", 150, 50],
  ])("%j, with %i words, leaves %i to go", (brief, count, toGo) => {
    expect(wordsToGo(count, lengthAskedFor(brief))).toBe(toGo);
  });

  it.each(["use 10 words from the list", "the war of 1914 in your own words", "two pages"])("is not in %j", (brief) => {
    expect(lengthAskedFor(brief)).toBeNull();
  });
});

describe("a draft that arrives in parts", () => {
  it("grows by each new paragraph", () => {
    expect([OPENING, MIDDLE, ENDING].reduce((draft, part) => joined(draft, part), "")).toBe(WHOLE);
  });

  it("takes a reworked sentence in its place", () => {
    const better = "It was drifting helplessly towards the jagged black rocks.";
    expect(joined(WHOLE, better)).toBe(WHOLE.replace("It was drifting towards the black rocks.", better));
  });

  it("takes a sentence split in three, or two run together, in their place", () => {
    const split = "The storm hit. Our village! At night.";
    expect(joined(WHOLE, split)).toBe(WHOLE.replace("The storm hit our village at night.", split));
    const together = "Our boat had snapped its rope and was drifting towards the black rocks.";
    expect(joined(WHOLE, together)).toBe(WHOLE.replace(MIDDLE, together));
  });

  it("goes by a model's reading where the words alone would mislead", () => {
    const fresh = "Not a leaf stirred at dawn.";
    const reworking = { doing: "reworking", old: "everything was calm" };
    expect(joined(WHOLE, fresh, reworking)).toBe(WHOLE.replace("By morning everything was calm.", fresh));
    const alike = "We painted the gate and the fence together.";
    expect(joined(WHOLE, alike, { doing: "adding" })).toBe(`${WHOLE}\n\n${alike}`);
  });

  it("is replaced by the whole piece, even with a new opening", () => {
    const again = `Crash! Thunder woke me up, and lightning filled my bedroom.\n\n${MIDDLE}\n\n${ENDING}`;
    expect(joined(WHOLE, again)).toBe(again);
  });

  it("always holds what was just sent, and is unchanged by being sent again", () => {
    const pieces = fc.shuffledSubarray(sentencesIn(WHOLE), { minLength: 1 });
    const texts = pieces.map((sentences) => sentences.map(({ text }) => text).join(" "));
    const holds = (draft, text) => joined(draft, text).includes(text) && joined(draft, draft) === draft;
    fc.assert(fc.property(texts, texts, holds), { seed: 1 });
  });

  it("is compared sentence by sentence", () => {
    const later = `${OPENING.replace("hit", "battered")} ${MIDDLE} Nobody slept.`;
    expect(compare(WHOLE, later)).toEqual({
      reworked: [{ before: "The storm hit our village at night.", after: "The storm battered our village at night." }],
      added: 1,
      cut: 2,
    });
  });
});

it("counts words as a teacher does", () => {
  expect(countWords("I don't like well-known films — they're dull.")).toBe(7);
});

it("sees a run-on sentence and a repeated opening, with or without capitals", () => {
  expect(habitsIn(WHOLE)).toEqual([]);
  expect(habitsIn("then i woke. then i ate. then i left.")).toEqual([{ kind: "same-opening", words: "then" }]);
  expect(habitsIn("we ran and ".repeat(15))).toEqual([{ kind: "long-sentence", words: "we ran and we ran" }]);
});
