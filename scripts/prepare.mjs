// Builds dist/ on `npm ci`, `npm pack` and an install from git.
import { execSync } from "node:child_process";
import { chmodSync, existsSync, rmSync } from "node:fs";

const run = (command) => execSync(command, { stdio: ["ignore", process.stderr, "inherit"] });

// A global install from git runs this without the development packages.
if (!existsSync("node_modules/typescript")) run("npm ci --global=false --include=dev --ignore-scripts");
// What an earlier build left of a deleted file must not be packed.
rmSync("dist", { recursive: true, force: true });
run("node node_modules/typescript/bin/tsc");
chmodSync("dist/cli/main.js", 0o755);
