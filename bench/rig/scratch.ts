import { cpSync, mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const CHECKOUT = fileURLToPath(new URL("../..", import.meta.url));

// Ctrl-C would otherwise skip the exit handlers that stop the servers and remove their folders.
for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(1));

/** A folder that lasts until this process ends. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "hintling-rig-"));
  process.once("exit", () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** Copies the build, so that a rebuild cannot change a run halfway, nor a `.env` join it. Gives the copy's `dist`. */
export function copyBuild(dist = join(CHECKOUT, "dist")): string {
  const folder = scratchFolder();
  cpSync(dist, join(folder, "dist"), { recursive: true });
  for (const name of ["package.json", "migrations", "locales", "assets", "evals"]) {
    cpSync(join(CHECKOUT, name), join(folder, name), { recursive: true });
  }
  symlinkSync(join(CHECKOUT, "node_modules"), join(folder, "node_modules"));
  return join(folder, "dist");
}
