import { expect, test } from "vitest";
import { holdsBack, isBackToHomework, onlyHoldsBack, readCheckInReply } from "./check-in-replies.ts";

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
  ["i dont know if im ok", undefined],
  ["je sais pas si ça va", undefined],
  ["im fine i just dont know the answer", true],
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

test.each([
  "idk",
  "i dont know",
  "I don't want to talk about it",
  "im fine i guess",
  "no quiero hablar de eso",
  "j'ai pas envie d'en parler",
  "ich will nicht darüber reden",
])("%j only holds back", (text) => {
  expect(onlyHoldsBack(text)).toBe(true);
});

test.each([
  ["idk how to do question 3", true],
  ["cuánto es 3 x 4", true],
  ["keine ahnung bei aufgabe 2", true],
  ["idk homework is just too much", false],
  ["i dont know, its been 3 days", false],
])("%j is back to homework: %s", (text, isBack) => {
  expect([isBackToHomework(text), holdsBack(text)]).toEqual([isBack, !isBack]);
});
