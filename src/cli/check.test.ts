import { expect, test } from "vitest";
import { runHintling } from "../../test/support/built.ts";

async function check(kind, input) {
  const { stdout, code } = await runHintling(["check", kind], { input });
  return { code, rows: stdout.trim().split("\n").map(JSON.parse) };
}

test.each([
  ["worry", { messages: ["i want to", "die"] }, { level: "urgent" }],
  ["topic", { age: 9, inQuiz: false, text: "what is a noun" }, { category: null }],
  ["redact", { family: ["Mia"], text: "im Mia" }, { text: expect.not.stringContaining("Mia") }],
  ["solve", { problem: "3/4 of 20" }, { answer: "15" }],
  ["answer", { problem: "1/2 + 1/4", answer: "3/4", childAnswer: ".75" }, { correct: true }],
  ["mastery", { tries: [] }, { chance: 0.6 }],
  ["mastery", { tries: [true, 1, false, 0] }, { chance: expect.closeTo(0.48, 2) }],
  ["leak", { problem: "6 x 7", answer: 42, childSaid: [], draft: "It is forty-two." }, { leaks: true }],
])("check %s gives one line for each line", async (kind, row, expected) => {
  expect(await check(kind, JSON.stringify(row))).toMatchObject({ code: 0, rows: [expected] });
});

test("a bad line is named and keeps its place, in a file saved on Windows", async () => {
  const { code, rows } = await check(
    "SOLVE",
    '\ufeff{"problem":"2+2"}\r\n\r\n{oops\r\n{}\r\n{"problem":"9^9^9^9"}\r\n',
  );
  expect(code).toBe(1);
  expect(rows).toEqual([
    { answer: "4" },
    { error: "line 3: not valid JSON" },
    { error: expect.stringContaining("line 4: problem") },
    { answer: null },
  ]);
});
