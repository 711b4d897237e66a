import fc from "fast-check";
import { expect, test } from "vitest";
import { typeset } from "./typeset.ts";

function sketch(part) {
  if (typeof part === "string") return part;
  const [tag, ...children] = part.maths ?? part;
  const inside = children.map(sketch);
  return /frac|sup|sqrt|root/.test(tag) ? `${tag.slice(1)}[${inside.join("|")}]` : inside.join("");
}

test.each([
  ["What is 3/4 + 1/6?", "What is frac[3|4] + frac[1|6]?"],
  ["Take 2 1/3, then 1/2.", "Take 2 frac[1|3], then frac[1|2]."],
  ["(2x + 1)/3 = 2x/5", "frac[2x+1|3] = frac[2x|5]"],
  ["3x^2 − x² + 10^-3", "3sup[x|2] − sup[x|2] + sup[10|−3]"],
  ["a^(n+1) × 2⁻¹", "sup[a|n+1] × sup[2|−1]"],
  ["√49 + √(x+1) + ∛8", "sqrt[49] + sqrt[x+1] + root[8|3]"],
  ["(1/2)^2", "sup[(frac[1|2])|2]"],
  ["?/12 (that is 3/4 of it)", "frac[?|12] (that is frac[3|4] of it)"],
])("sets %s", (text, set) => {
  expect(typeset(text).map(sketch).join("")).toBe(set);
});

test.each(["12/03/2027", "and/or at 5 km/h", "http://10.0.0.2:4870/1/2", "/quiz 7 x 8", "1/2x", "24 cm²", "2^3^2"])(
  "leaves %s as it is",
  (text) => expect(typeset(text)).toEqual([text]),
);

test("loses no character of any text, and no digit of any formula", () => {
  const texts = fc.string({ unit: fc.constantFrom(..."12xa/^√()²-+ .?\n<"), maxLength: 30 });
  const digits = (text) => text.normalize("NFKC").replace(/\D/g, "");
  const property = fc.property(texts, (text) => {
    const parts = typeset(text);
    expect(parts.map((part) => part.text ?? part).join("")).toBe(text);
    expect(digits(parts.map(sketch).join(""))).toBe(digits(text));
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});
