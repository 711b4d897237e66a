import { expect, test } from "vitest";
import { NEW_WRITING } from "../../domain/writing.ts";
import { proofreadMove } from "./proofreading.ts";

test("a fault in proofreading loses no draft, and logs none of its words", async () => {
  const text = "Last summer I went to the beach with my sister and we had a very good time there.";
  const move = { kind: "writing", step: "draft", text, task: { writing: NEW_WRITING } };
  const logged = [];
  const ctx = { models: { hasModel: false }, log: { warn: (fields) => logged.push(fields) } };
  const settings = {
    get country() {
      throw new Error(`Cannot read ${text}`);
    },
  };
  expect(await proofreadMove({ ctx, family: { settings } }, move)).toBe(move);
  expect(logged).toMatchObject([{ error: "Error" }]);
  expect(JSON.stringify(logged)).not.toContain("sister");
});
