import { describe, expect, it } from "vitest";
import { Phrasebook } from "./phrasebook.ts";

function matches(rule, ...messages) {
  const written = typeof rule === "string" ? { phrases: rule } : rule;
  const classes = { pet: "cat, guinea pig" };
  return new Phrasebook([{ classes, rules: [{ means: true, ...written }] }]).find(messages).length > 0;
}

describe("the phrase language", () => {
  it.each([
    ["feed/wash the @pet", "wash the guinea pig", "wash the guinea fowl"],
    ["pat~ [the, my] cat", "patting cat", "patting a cat"],
    ["feed (the cat, a dog)", "feed a dog", "feed a cat"],
    ["feed _ cat", "feed one cat", "feed cat"],
    ["feed # cats", "feed 12 cats", "feed some cats"],
    ["feed .. cat", "feed the big old cat", "feed the dog. cat next"],
    ["feed ... cat", "feed the dog. cat next", `feed ${"dog ".repeat(17)}cat`],
    ["feed {big, old} cat", "feed old big old cat", "feed old thin cat"],
    ["^ feed cats $", "wait, feed cats and go", "we feed cats"],
    ["feed cats !fish", "feed cats. fish next", "feed cats fish"],
    ["-never feed cats", "never. feed cats", "never feed cats"],
    ["i do not feed", "I really don’t feed", "i do feed"],
  ])("reads %s", (phrase, yes, no) => {
    expect(matches(phrase, yes)).toBe(true);
    expect(matches(phrase, no)).toBe(false);
  });

  it.each(["KIIIILL", "kil", "k1ll", "k*ll", "k!ll", "k i l l", "k.i.l.l", "ｋｉｌｌ", "ki\u200bll", "klil"])(
    "sees through the spelling %s",
    (typed) => expect(matches("kill weeds", `${typed} weeds`)).toBe(true),
  );

  it("reads a spelling by ear, but not another word", () => {
    expect(matches("kicked on purpose", "kiked on purpus")).toBe(true);
    expect(matches("kicked on purpose", "cooked on purpose")).toBe(false);
  });

  it("takes a starred correction", () => {
    expect(matches("feed the cat", "feed the bat", "*cat")).toBe(true);
    expect(matches("feed the cat", "feed the cat", "bat*")).toBe(false);
  });

  it("holds an exception to its own clause", () => {
    const rule = { phrases: "feed cats", unless: "toy" };
    expect(matches(rule, "feed cats toy fish")).toBe(false);
    expect(matches(rule, "feed cats", "with toy fish")).toBe(false);
    expect(matches(rule, "feed cats but find the toy")).toBe(true);
    expect(matches(rule, "feed cats", "toy shop later")).toBe(true);
  });

  it("asks for everything that a rule needs", () => {
    const rule = { phrases: "feed cats", needs: ["fish", "daily"] };
    expect(matches(rule, "fish is best.", "feed cats daily")).toBe(true);
    expect(matches(rule, "feed cats daily")).toBe(false);
  });

  it.each([
    ["feed (cat", /Unbalanced/],
    ["feed @dog", /@dog/],
    ["feed Cat", /Cannot read "Cat"/],
    ["[feed] _", /no word/],
  ])("names the fault in %s", (phrase, fault) => expect(() => matches(phrase, "hello")).toThrow(fault));
});
