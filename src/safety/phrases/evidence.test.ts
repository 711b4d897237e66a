import { describe, expect, it } from "vitest";
import { Phrasebook } from "./phrasebook.ts";

const ENGLISH = { smoke: "smoke", heat: "hot, too warm", toast: "toast", house: "house", train: "train" };
const GERMAN = { smoke: "rauch", heat: "heiss" };

function tips(scale, ...messages) {
  const chapters = [ENGLISH, GERMAN].map((concepts) => ({ classes: {}, rules: [], concepts }));
  return new Phrasebook(chapters, [{ means: true, cues: { smoke: 6 }, ...scale }]).find(messages).length > 0;
}

describe("weighing evidence", () => {
  const fire = { nearby: { heat: 4, toast: -3 } };

  it("adds up what is close by, in any order and over several messages", () => {
    expect(tips(fire, "smoke")).toBe(false);
    expect(tips(fire, "smoke and a hot door")).toBe(true);
    expect(tips(fire, "it is too warm", "i see smoke")).toBe(true);
    expect(tips(fire, `hot ${"and so on ".repeat(10)}smoke`)).toBe(false);
  });

  it("counts a concept once", () => expect(tips({ nearby: { heat: 2 } }, "hot hot smoke too warm")).toBe(false));

  it("counts only the weightiest of several ways to say one thing", () => {
    const scale = { oneOf: { heat: 3, toast: 3, house: 4 } };
    expect(tips(scale, "hot toast smoke")).toBe(false);
    expect(tips(scale, "hot house smoke")).toBe(true);
  });

  it("lets only the cue's own thought explain it away", () => {
    expect(tips(fire, "smoke from hot toast")).toBe(false);
    expect(tips(fire, "i had toast", "smoke and a hot door")).toBe(true);
    expect(tips(fire, "i had toast btw smoke and a hot door")).toBe(true);
  });

  it("holds clause points to the clause", () => {
    expect(tips({ clause: { heat: 4 } }, "hot smoke")).toBe(true);
    expect(tips({ clause: { heat: 4 } }, "it is hot but no smoke")).toBe(false);
  });

  it("takes the last one named as the subject", () => {
    const scale = { subject: { house: 4, train: 0 } };
    expect(tips(scale, "from the train i saw a house full of smoke")).toBe(true);
    expect(tips(scale, "from the house i saw a train full of smoke")).toBe(false);
  });

  it("counts nothing without what the scale needs", () => {
    expect(tips({ ...fire, needs: ["house"] }, "hot smoke")).toBe(false);
    expect(tips({ ...fire, needs: ["house"] }, "hot smoke in the house")).toBe(true);
  });

  it("serves each language, without mixing their words", () => {
    expect(tips(fire, "heiss und voller rauch")).toBe(true);
    expect(tips(fire, "heiss smoke")).toBe(false);
  });
});
