import { describe, expect, it } from "vitest";
import { rulesIn } from "./notation.ts";
import { outlineOf } from "./outline.ts";
import { Phrasebook } from "./phrasebook.ts";

function find(rule: string, ...messages: string[]) {
  const file = `<pet>: cat, guinea pig\n== chore ==\n${rule}`;
  const rules = rulesIn(outlineOf(file, "chores.txt"));
  return new Phrasebook(rules, (heading) => heading === "chore" || undefined).find(messages);
}

function matches(rule: string, ...messages: string[]): boolean {
  return find(rule, ...messages).met.length > 0;
}

describe("a phrase file", () => {
  it.each([
    ["feed/wash the <pet>", "wash the guinea pig", "wash the guinea fowl"],
    ["pat (the/my) cat", "pat cat", "pat a cat"],
    ["feed [the cat / a dog]", "feed a dog", "feed a cat"],
    ["feed <word> cat", "feed one cat", "feed cat"],
    ["feed <number> cats", "feed 12 cats", "feed some cats"],
    ["feed … cat", "feed the big old cat", "feed the dog. cat next"],
    ["feed ... cat", "feed cat", `feed ${"dog ".repeat(6)}cat`],
    ["<start> feed cats <end>", "wait, feed cats and go", "we feed cats"],
    ["feed [cats /\n  dogs]\r\n# feed fish", "feed dogs", "feed fish"],
    ["I don't feed", "I really do not feed", "i do feed"],
  ])("reads %j", (phrase, yes, no) => {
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
    const rule = "feed cats\nunless: toy, cats fish";
    expect(matches(rule, "feed cats toy mice")).toBe(false);
    expect(matches(rule, "feed cats", "with toy mice")).toBe(false);
    expect(matches(rule, "feed cats but find the toy")).toBe(true);
    expect(matches(rule, "feed cats", "toy shop later")).toBe(true);
    expect(matches(rule, "feed cats, fish next")).toBe(true);
  });

  it("is put in doubt by what is nearby in the same message only", () => {
    const rule = "feed cats\nunless nearby: toy";
    expect(find(rule, "toy shop later. feed cats")).toEqual({ met: [], doubted: [true] });
    expect(find(rule, "toy shop later", "feed cats")).toEqual({ met: [true], doubted: [] });
  });

  it("asks for everything that a rule needs", () => {
    const rule = "feed cats\nwith: fish\nwith: daily";
    expect(matches(rule, "fish is best.", "feed cats daily")).toBe(true);
    expect(matches(rule, "feed cats daily")).toBe(false);
  });

  it.each([
    ["feed (cat", /chores.txt, line 3: "\(cat"/],
    ["feed <dog>", /line 3: "<dog>"/],
    ["… feed", /line 3: .* must have a word before/],
    ["feed\nexcept: fish", /line 4: "except" should be one of/],
    ["== shore ==\nfeed", /line 3: "shore" is no known heading/],
  ])("names the fault and its line in %j", (phrase, fault) => expect(() => matches(phrase, "hello")).toThrow(fault));
});
