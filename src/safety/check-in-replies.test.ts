import { expect, test } from "vitest";
import { readCheckInReply } from "./check-in-replies.ts";

test.each([
  ["no", false],
  ["not really tbh", false],
  ["I'm not OK", false],
  ["im fine but im not ok really", false],
  ["no estoy bien", false],
  ["ça va pas", false],
  ["yeah lol", true],
  ["no im fine", true],
  ["ja, alles gut", true],
  ["idk", undefined],
  ["no idea how to do question 3", undefined],
  ["🙂", undefined],
])("straight after the question, %j is OK: %s", (text, isOk) => {
  expect(readCheckInReply(text, true)?.isOk).toBe(isOk);
});

test("later on, a bare no may be an answer to something else", () => {
  expect(readCheckInReply("no", false)).toBeNull();
  expect(readCheckInReply("im not ok", false)?.isOk).toBe(false);
});

test("homework that comes with the reply is left to be tutored", () => {
  expect(readCheckInReply("im fine whats 3 x 4", true)).toEqual({ isOk: true, isAll: false });
});
