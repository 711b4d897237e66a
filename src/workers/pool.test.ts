import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { PlainError } from "../domain/errors.ts";
import { inWorker, stopWorkers, TooHeavy } from "./pool.ts";

const module = new URL("../../test/fixtures/jobs/jobs.ts", import.meta.url);
const job = (name, caps) => inWorker({ module, name, seconds: 5, megabytes: 100, ...caps });

function scratchFile() {
  const folder = mkdtempSync(join(tmpdir(), "hintling-pool-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return join(folder, "tally");
}

test("bytes, dates and big numbers cross whole", async () => {
  const value = { bytes: Uint8Array.of(1, 2), at: new Date(5), big: 2n ** 70n };
  expect(await job("echo")(value)).toEqual(value);
});

test("a refusal keeps its words, and a bug is not blamed on the input", async () => {
  const refusal = await job("refuse")().catch((error) => error);
  expect(refusal.in("de")).toBe("a oder b");
  const bug = await job("fail")().catch((error) => error);
  expect(bug.message).toBe("a bug");
  expect(bug).not.toBeInstanceOf(PlainError);
});

test("a job that never ends is refused, is not tried again, and spoils no other", async () => {
  const tally = scratchFile();
  const spin = job("spin", { seconds: 0.3 });
  const [spun, echoed, again] = await Promise.allSettled([spin(tally), job("echo")("next"), spin(scratchFile())]);
  expect(again.reason).toBeInstanceOf(TooHeavy);
  expect(spun.reason).toBeInstanceOf(TooHeavy);
  expect(echoed.value).toBe("next");
  await expect(spin(tally)).rejects.toBeInstanceOf(TooHeavy);
  expect(readFileSync(tally, "utf8")).toBe("x");
});

test("the cap on memory counts buffers", async () => {
  await expect(job("hoard", { seconds: 60 })()).rejects.toBeInstanceOf(TooHeavy);
});

test("a quick job passes a slow one, and stopping does not blame the input", async () => {
  const slow = job("spin", { seconds: 60 })(scratchFile()).catch((error) => error);
  expect(await job("echo")(1)).toBe(1);
  stopWorkers();
  expect((await slow).message).toBe("The workers were stopped");
});

test("the built pool runs a job, and then lets its program end", async () => {
  const script = `
    import { inWorker } from "./dist/workers/pool.js";
    const module = new URL("./dist/domain/ids.ts", import.meta.url);
    const digest = inWorker({ module, name: "digest", seconds: 1, megabytes: 50 });
    console.log(await digest("a"), await digest("b"));`;
  const { stdout } = await promisify(execFile)(process.execPath, ["--input-type=module", "-e", script]);
  expect(stdout).toMatch(/^ca978112\w+ 3e23e816/);
});
