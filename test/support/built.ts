import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { resolve } from "node:path";
import { onTestFinished } from "vitest";
import { freshDatabase } from "./database.ts";

/** Optimising the embedded database's WebAssembly would take longer than most commands run. */
export const COMMAND = ["--liftoff-only", resolve("dist/cli/main.js")];

/** Only what is given: a developer's own keys and tokens must never reach a test. */
function environment(env) {
  const { PATH, SYSTEMROOT, TMPDIR } = process.env;
  return {
    PATH,
    SYSTEMROOT,
    TMPDIR,
    HINTLING_MODEL_HUB: "off",
    HINTLING_HOME: resolve("node_modules/.cache/hintling/no-home"),
    ...env,
  };
}

/** Runs the built `hintling` to its end. */
export function runHintling(args, { env = {}, input = "" } = {}) {
  return new Promise((done) => {
    const options = { env: environment(env), maxBuffer: 64_000_000 };
    const child = execFile(process.execPath, [...COMMAND, ...args], options, (error, stdout, stderr) =>
      done({ code: error?.code ?? 0, stdout, stderr }),
    );
    child.stdin.end(input);
  });
}

/** Settings for a fresh install that lasts for the current test. */
export async function freshInstall(options) {
  const database = await freshDatabase({ migrated: true, ...options });
  onTestFinished(database.remove);
  return { HINTLING_HOME: database.home, DATABASE_URL: database.databaseUrl ?? "", PORT: "0" };
}

/** Runs the built `hintling start` until the current test ends. Resolves once it says that it is running. */
export async function startHintling(env) {
  const child = spawn(process.execPath, [...COMMAND, "start"], { env: environment(env) });
  const exited = once(child, "exit");
  const printed = { stdout: "", stderr: "" };
  async function stop(signal = "SIGTERM") {
    child.kill(signal);
    return (await exited)[0];
  }
  onTestFinished(() => stop("SIGKILL"));
  child.stderr.on("data", (chunk) => {
    printed.stderr += chunk;
  });
  await new Promise((ready, fail) => {
    child.stdout.on("data", (chunk) => {
      printed.stdout += chunk;
      if (printed.stdout.includes("http")) ready();
    });
    exited.then(() => fail(new Error(`hintling start ended: ${printed.stderr}`)));
  });
  const link = /http\S+/.exec(printed.stdout)[0];
  return { link, url: new URL(link).origin, code: /Pairing code: (\w+)/.exec(printed.stdout)?.[1], printed, stop };
}
