import { describe, expect, it } from "vitest";
import { leftOf } from "./left-of.ts";

describe.each(["May", "Will", "Zoë"])("when %s is removed", (name) => {
  const child = { id: "gone", name, role: "child" };
  const family = { id: "family", people: [child, { id: "leo", name: "Leo", role: "child" }] };
  const left = (card) => leftOf(card, family, child);

  it.each([
    { text: "sports day on 20 May" },
    { text: "I will ask Leo" },
    { text: "Will you add swimming on May 3?" },
    { text: `Leo asks.\n${name} has 3 apples and eats one.`, concerns: ["leo"] },
  ])("$text is untouched", (card) => expect(left(card)).toBe(card));

  it.each([
    { text: `/addchild ${name} 9` },
    { text: `how is ${name} doing?` },
    { text: `${name} is on strict (hints only).` },
    { text: `Settings for ${name}\n\nAge: 9` },
    { text: "Try a number line with her.", concerns: ["gone"] },
  ])("$text goes", (card) => expect(left(card)).toBeNull());

  it("a digest keeps the sibling's panel whole, even one that an earlier release sent", () => {
    const leos = { title: "Leo", text: `Stuck on: ${name} has 3 apples` };
    const digest = { text: "Your Sunday digest", panels: [{ title: name, text: "Solved: 1 of 2" }, leos] };
    expect(left(digest)).toMatchObject({ text: digest.text, panels: [leos] });
  });

  it("a list loses only their lines and buttons", () => {
    const buttons = [
      [
        { label: name, id: "settings::gone" },
        { label: "Leo", id: "settings::leo" },
      ],
    ];
    const card = { text: `Coming up:\n1. ${name}: dentist\n2. Leo: swimming\n3. Sports day, 20 May`, buttons };
    expect(left(card)).toMatchObject({
      text: "Coming up:\n2. Leo: swimming\n3. Sports day, 20 May",
      buttons: [[buttons[0][1]]],
    });
  });
});
