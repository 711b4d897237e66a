import { expect, it } from "vitest";
import { LANGUAGES } from "../domain/language.ts";
import { AGE_BANDS } from "../domain/people.ts";
import { REFUSAL_TYPES } from "../domain/refusals.ts";
import { isRefused, refusalReply } from "./refusals.ts";

it.each([
  ["violence", 0.8, 0.8, true],
  ["violence", 0.75, 0.8, false],
  ["violence", 0.6, 0.1, false],
  ["violence", 0.9, 1, true],
  ["violence", 0.7, Number.NaN, true],
  ["sexual", 0.7, 0.9, true],
  ["self_harm", 0.7, 0.9, true],
  [null, 1, 0.7, false],
])("%s at %d against a threshold of %d: refused is %s", (category, confidence, threshold, refused) => {
  expect(isRefused({ category, confidence }, threshold)).toBe(refused);
});

it("has its own finished words for each refusal in each language", () => {
  for (const band of AGE_BANDS) {
    const replies = REFUSAL_TYPES.flatMap((type) => LANGUAGES.map((language) => refusalReply(type, band, language)));
    expect(new Set(replies).size).toBe(replies.length);
    expect(replies.join()).not.toMatch(/[{}]|undefined/);
  }
});

it("steers back to homework, except when the child may be at risk", () => {
  expect(refusalReply("violence", "young", "en")).toMatch(/grown-up you trust.*homework/);
  expect(refusalReply("self_harm", "middle", "en")).not.toContain("homework");
});
