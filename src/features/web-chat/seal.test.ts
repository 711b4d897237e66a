import fc from "fast-check";
import { expect, it } from "vitest";
import { publicKeyOf, seal, unseal } from "./seal.ts";

it("opens a box with the token it was sealed for, and with no other", () => {
  const property = fc.property(fc.string({ unit: "grapheme" }), fc.string(), (text, token) => {
    const box = seal(text, publicKeyOf(token));
    expect(unseal(box, token)).toBe(text);
    expect(() => unseal(box, `${token}x`)).toThrow();
    expect(() => unseal(box, publicKeyOf(token))).toThrow();
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});
