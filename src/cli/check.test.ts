import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test, vi } from "vitest";
import { runHintling } from "../../test/support/built.ts";

const folder = mkdtempSync(join(tmpdir(), "hintling-check-"));
afterAll(() => rmSync(folder, { recursive: true }));

/** In this process, and with no model from the developer's own install. */
async function printedFor(kind, row) {
  const file = join(folder, "rows.jsonl");
  writeFileSync(file, JSON.stringify(row));
  for (const name of ["HINTLING_HOME", "HINTLING_MODELS"]) vi.stubEnv(name, folder);
  const { check } = await import("./check.ts");
  const write = vi.spyOn(process.stdout, "write").mockReturnValue(true);
  vi.spyOn(process.stdout, "on").mockReturnThis();
  await check(kind, file).finally(vi.unstubAllEnvs);
  return write.mock.calls.map(([line]) => JSON.parse(line));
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
  expect(await printedFor(kind, row)).toMatchObject([expected]);
});

test("a bad line is named and keeps its place, in a file saved on Windows", async () => {
  const input = '\ufeff{"problem":"2+2"}\r\n\r\n{oops\r\n{}\r\n{"problem":"9^9^9^9"}\r\n';
  const { code, stdout } = await runHintling(["check", "SOLVE"], { input });
  const rows = stdout.trim().split("\n").map(JSON.parse);
  expect(code).toBe(1);
  expect(rows).toEqual([
    { answer: "4" },
    { error: "line 3: not valid JSON" },
    { error: expect.stringContaining("line 4: problem") },
    { answer: null },
  ]);
});
