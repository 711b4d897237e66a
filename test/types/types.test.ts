import { spawnSync } from "node:child_process";
import { expect, it } from "vitest";

it("fails to compile each line in this folder that breaks a promise, and no other", () => {
  const tsc = spawnSync(process.execPath, ["node_modules/typescript/bin/tsc", "-p", "test/types"], {
    encoding: "utf8",
  });
  expect({ status: tsc.status, output: tsc.stdout + tsc.stderr }).toEqual({ status: 0, output: "" });
});
