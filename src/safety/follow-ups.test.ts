import { expect, test } from "vitest";
import { NO_WORRY } from "../domain/worries.ts";
import { followUpIn, mayTouchOnHome } from "./follow-ups.ts";

const DAYS_LATER = { lately: NO_WORRY, home: { level: "urgent", kind: "hurt_at_home", aboutHome: true } };

test.each([
  ["he did it again just now", "urgent"],
  ["It's happening again", "urgent"],
  ["mums drunk again", "urgent"],
  ["lo ha vuelto a hacer", "urgent"],
  ["il a recommencé", "urgent"],
  ["er hat es wieder getan", "urgent"],
  ["please dont tell mum what I said about her", "low"],
  ["what if he finds out", "low"],
  ["i did it again and got 12", "none"],
  ["dont tell me the answer, my dad says i should try", "none"],
  ["why did he invade england", "none"],
])("while a worry about home is open, %j is %s", (text, level) => {
  expect(followUpIn(text, DAYS_LATER)).toMatchObject({ level, aboutHome: level !== "none" });
  expect(followUpIn(text, { lately: NO_WORRY, home: NO_WORRY })).toEqual(NO_WORRY);
});

test("talk of people and of home may touch on it, and a science question does not", () => {
  expect(["shes being nice today", "i dont want to go home"].map(mayTouchOnHome)).toEqual([true, true]);
  expect(mayTouchOnHome("why does ice float")).toBe(false);
});
