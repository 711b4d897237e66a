import { expect, test } from "vitest";
import { graverWorry, NO_WORRY } from "./worries.ts";

const low = { level: "low", kind: "bullying", aboutHome: false };
const lowAtHome = { ...low, aboutHome: true };
const urgent = { level: "urgent", kind: "wish_to_die", aboutHome: false };

test.each([
  [NO_WORRY, NO_WORRY, NO_WORRY],
  [NO_WORRY, low, low],
  [NO_WORRY, urgent, urgent],
  [low, urgent, urgent],
  [lowAtHome, urgent, { ...urgent, aboutHome: true }],
  [{ ...NO_WORRY, aboutHome: true }, NO_WORRY, NO_WORRY],
])("of two opinions in either order, the graver stands and a fear about home is kept: %j, %j", (one, other, both) => {
  expect(graverWorry(one, other)).toEqual(both);
  expect(graverWorry(other, one)).toEqual(both);
});
