import { execSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";

const command = (says) => `#!/usr/bin/env node\nconsole.log("${says}");`;
const COMPILER = `
  const fs = require("node:fs");
  fs.mkdirSync("dist/cli", { recursive: true });
  fs.writeFileSync("dist/cli/main.js", ${JSON.stringify(command("rebuilt"))});`;

/** A built clone with the real script, and a compiler that takes no time. */
function builtClone() {
  const root = mkdtempSync(join(tmpdir(), "hintling-clone-"));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  const { name, version, bin, scripts } = JSON.parse(readFileSync("package.json", "utf8"));
  const files = {
    "package.json": JSON.stringify({ name, version, bin, scripts }),
    "scripts/prepare.mjs": readFileSync("scripts/prepare.mjs"),
    "node_modules/typescript/bin/tsc": COMPILER,
    "dist/cli/main.js": command("as built"),
    "dist/earlier.js": "",
  };
  const cwd = join(root, "clone");
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), text);
  }
  const outsideNpm = Object.entries(process.env).filter(([key]) => !/^npm_/i.test(key));
  const env = { ...Object.fromEntries(outsideNpm), npm_config_cache: join(root, "cache"), npm_config_offline: "true" };
  return {
    run: (line) => execSync(line, { cwd, env, encoding: "utf8", stdio: "pipe" }),
    has: (path) => existsSync(join(cwd, path)),
  };
}

test("the first npx in a clone leaves the build alone, and an install still builds afresh", () => {
  const { run, has } = builtClone();
  expect([run("npx hintling").trim(), has("dist/earlier.js")]).toEqual(["as built", true]);
  run("npm run prepare");
  expect([run("npx hintling").trim(), has("dist/earlier.js")]).toEqual(["rebuilt", false]);
}, 60_000);
