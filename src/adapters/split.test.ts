import fc from "fast-check";
import { expect, it } from "vitest";
import { shorten, splitText } from "./split.ts";

const pieces = fc.constantFrom("a", "word", " ", "\n", "\n\n", ". ", "😀", "👨‍👩‍👧", "e\u0301", "2*3");
const texts = fc.array(pieces, { maxLength: 200, size: "max" }).map((chosen) => chosen.join(""));

it("loses nothing but white space, and breaks no character", () => {
  const property = fc.property(texts, fc.integer({ min: 2, max: 60 }), (text, limit) => {
    const parts = splitText(text, limit);
    expect(parts.join("").replace(/\s/g, "")).toBe(text.replace(/\s/g, ""));
    expect(parts.filter((part) => !part || part.length > limit || !part.isWellFormed())).toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

it("breaks between paragraphs before it breaks a sentence", () => {
  expect(splitText("One two three.\n\nFour. Five six", 24)).toEqual(["One two three.", "Four. Five six"]);
});

it("keeps a joined emoji whole", () => {
  expect(splitText("abcd👨‍👩‍👧", 10)).toEqual(["abcd", "👨‍👩‍👧"]);
});

it("shortens only a label that is too long", () => {
  expect([shorten("Show me", 7), shorten("Show me again", 10)]).toEqual(["Show me", "Show me…"]);
});
