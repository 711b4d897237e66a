// Builds dist/ on `npm ci`, `npm pack` and an install from git.
import { execSync } from "node:child_process";
import { chmodSync, existsSync, rmSync } from "node:fs";

const run = (command) => execSync(command, { stdio: ["ignore", process.stderr, "inherit"] });

// The first `npx hintling` in a clone runs this too, and Hintling may be running from dist/ at the time.
if (process.env.npm_command === "exec" && existsSync("dist/cli/main.js")) {
  chmodSync("dist/cli/main.js", 0o755);
  process.exit(0);
}

// A global install from git runs this without the development packages.
if (!existsSync("node_modules/typescript")) run("npm ci --global=false --include=dev --ignore-scripts");
// What an earlier build left of a deleted file must not be packed.
rmSync("dist", { recursive: true, force: true });
run("node node_modules/typescript/bin/tsc");
chmodSync("dist/cli/main.js", 0o755);
