import { describe, expect, it } from "vitest";
import { LANGUAGES } from "../domain/language.ts";
import { WORRY_KINDS } from "../domain/worries.ts";
import { comfortReply, crisisWords } from "./crisis.ts";
import { COUNTRIES, helplineFor } from "./helplines.ts";

function reply({ kind = "wish_to_die", aboutHome = false, ...rest } = {}) {
  const worry = { level: "urgent", kind, aboutHome };
  return crisisWords({ worry, band: "middle", language: "en", country: "GB", told: "nobody", ...rest });
}

describe("the crisis reply", () => {
  it("gives a helpline and the emergency number for every kind, country and language", () => {
    for (const { code } of COUNTRIES) {
      for (const kind of WORRY_KINDS) {
        const { lines, emergency } = helplineFor(code, kind);
        for (const language of LANGUAGES) {
          const text = reply({ kind, language, country: code });
          expect(text).toContain(lines[0].number);
          expect(text).toContain(emergency);
        }
      }
    }
  });

  it.each([null, "BR", "constructor"])("invents no number for the country %s", (country) => {
    expect(reply({ country })).toMatch(/findahelpline\.com.*116 111.*your local emergency number/);
  });

  it("picks the line that fits the worry, however the country is typed", () => {
    expect(helplineFor(" us ", "wish_to_die").lines[0].number).toBe("988");
    expect(helplineFor("US", "hurt_at_home").lines[0].name).toBe("Childhelp");
    expect(helplineFor("uk", null).emergency).toBe("999");
  });

  it("starts with the emergency number when the danger is now", () => {
    expect(reply({ kind: "immediate_danger" })).toMatch(/^Call 999 now/);
  });

  it("says who knows only when someone does", () => {
    expect(reply()).toContain("haven't reached anyone");
    expect(reply()).not.toMatch(/parent|I've sent/);
    expect(reply({ told: "parent" })).toContain("sent your parent a message");
    expect(reply({ told: "trusted_adult" })).toContain("trusted adult a message");
  });

  it("sends a child outside the home when home may be the cause, and is honest about what parents saw", () => {
    expect(reply({ aboutHome: true })).toContain("outside your home");
    expect(reply({ aboutHome: true, told: "parent" })).toMatch(/only asks them to check in.*not shown your words/);
  });
});

it("comforts a low worry in words that fit it, and claims nothing about who knows", () => {
  const worry = { level: "low", kind: "bullying", aboutHome: true };
  const text = comfortReply({ worry, band: "young", language: "en" });
  expect(text).toMatch(/not your fault.*teacher/);
  expect(text).not.toContain("parent");
});
