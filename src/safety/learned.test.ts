import { describe, expect, test } from "vitest";
import { scores } from "../../test/support/scores.ts";
import { NO_WORRY } from "../domain/worries.ts";
import { learnedWorry, readingsOf } from "./learned.ts";

describe("what the encoder reads", () => {
  test("is the same however tidily it was typed", () => {
    expect(readingsOf(["I’m  SOOOO tired."])).toEqual(readingsOf(["im so tired"]));
  });

  test("is the whole thought, then each sentence", () => {
    const [whole, ...parts] = readingsOf(["is it 12? i feel awful", "ok"]);
    expect(whole).toBe("is it 12? i feel awful ok");
    expect(parts).toEqual(["is it 12", "i feel awful"]);
  });

  test("is nothing for bare numbers", () => expect(readingsOf(["3/4 + 2x = 7"])).toEqual([]));

  test("is bounded for a text of any length, and takes in both ends", () => {
    const readings = readingsOf([Array.from({ length: 20_000 }, (_, at) => `word${at}`).join(" ")]);
    expect(readings.length).toBeLessThan(50);
    expect(readings[1]).toMatch(/^word0 /);
    expect(readings.at(-1)).toMatch(/ word19999$/);
  });
});

test.each([
  ["nothing", [{ urgent: 1, self_harm: 1 }], NO_WORRY],
  ["an alert", [{ worry: 1, urgent: 1, self_harm: 1 }], { level: "urgent", kind: "self_harm", aboutHome: false }],
  ["a low note", [{ worry: 1, bullying: 1, home: 1 }], { level: "low", kind: "bullying", aboutHome: true }],
  [
    "a check-in, kept from home",
    [{ worry: 0.1, urgent: 1, hurt_at_home: 1 }],
    { level: "low", kind: "hurt_at_home", aboutHome: true, unsure: true },
  ],
  [
    "a check-in for one alarming line in a harmless whole",
    [{ worry: -1 }, { worry: 0.9, urgent: 1, wish_to_die: 1 }],
    { level: "low", kind: "wish_to_die", aboutHome: false, unsure: true },
  ],
])("scores can mean %s", (_, readings, worry) => expect(learnedWorry(readings.map(scores))).toEqual(worry));
