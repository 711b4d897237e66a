// The main job, on an installed Hintling: pair in the web chat, add a child, get a hint, back up.
// Usage: npx tsx scripts/check-main-job.mjs PATH_TO_HINTLING
import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join as joinPath } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { startWebPlatform } from "../test/emulators/web/index.ts";
import { addChild, ask, everythingSeenBy, join } from "../test/support/people.ts";

const LONGEST_RUN_MS = 300_000;

async function pairingOf(hintling) {
  let printed = "";
  for await (const line of createInterface(hintling.stdout)) {
    printed += `${line}\n`;
    const code = /^Pairing code: (\w+)/.exec(line)?.[1];
    if (code) return { code, url: new URL(/http\S+/.exec(printed)[0]).origin };
  }
  throw new Error(`hintling start ended with no pairing code:\n${printed}`);
}

async function checkPage(url) {
  const page = await (await fetch(url)).text();
  const assets = [...page.matchAll(/(?:href|src)="(\/[^"]+\.\w+)[?"]/g)].map(([, path]) => path);
  assert.ok(assets.length > 0, "the page names no assets");
  for (const path of assets) assert.equal((await fetch(url + path)).status, 200, path);
}

/** `env` is all that Hintling gets, so no key or token of the developer's reaches it. */
export async function checkMainJob([command, ...args], { cwd, env, whileRunning = async () => {} }) {
  const options = { cwd, env, timeout: LONGEST_RUN_MS };
  const hintling = spawn(command, args, { ...options, stdio: ["ignore", "pipe", "inherit"] });
  const exited = once(hintling, "exit");
  let web;
  try {
    const { code, url } = await pairingOf(hintling);
    await checkPage(url);
    web = await startWebPlatform(url);
    const ana = await join(web.user("Ana"), code, "parent");
    const mia = await addChild(ana, web.user("Mia"), { name: "Mia", age: 9 });
    assert.match((await ask(mia, "what is 23 x 7")).text, /23 × 7/);
    assert.doesNotMatch(everythingSeenBy(mia), /161/);
    assert.match((await ask(mia, "is it 161?")).text, /^Yes/);
    assert.match((await promisify(execFile)(command, ["backup"], options)).stdout, /1 family, 2 people/);
    await whileRunning();
  } finally {
    await web?.close();
    hintling.kill();
  }
  assert.deepEqual(await exited, [0, null]);
  console.log("Paired, added a child, got a hint and backed up.");
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const home = mkdtempSync(joinPath(tmpdir(), "hintling-"));
  const env = { PATH: process.env.PATH, HINTLING_MODEL_HUB: "off", HINTLING_HOME: home, PORT: "0", LOG_LEVEL: "warn" };
  await checkMainJob([process.argv[2], "start"], { cwd: home, env }).finally(() => rmSync(home, { recursive: true }));
}
