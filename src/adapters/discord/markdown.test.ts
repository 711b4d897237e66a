import fc from "fast-check";
import { expect, it } from "vitest";
import { render } from "../../../test/emulators/discord/markdown.ts";
import { fromMarkdown, toMarkdown } from "./markdown.ts";

const pieces = fc.constantFrom(..."*_~|`\\[]()<>#-.: \nx2", "1. ", "<@12>", ":100:", "https://a.example/b_c_d", "-# ");
const texts = fc.array(pieces, { maxLength: 30, size: "max" }).map((chosen) => chosen.join(""));

it("shows any text as it was written, in at most twice the room", () => {
  const property = fc.property(texts, (text) => {
    const markdown = toMarkdown(text);
    expect(render(markdown)).toBe(text);
    expect(fromMarkdown(markdown)).toBe(text);
    expect(markdown.length).toBeLessThanOrEqual(text.length * 2);
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

it("leaves ordinary maths free of backslashes, which a lock screen may show", () => {
  const text = "Hint: is 3/4 < 5 - 2 (or > 1.5)?\n-3 is smaller.";
  expect(toMarkdown(text)).toBe(text);
});

it("would lose the multiplication signs without its escapes", () => {
  expect([render("2*3*4"), render(toMarkdown("2*3*4"))]).toEqual(["234", "2*3*4"]);
});
