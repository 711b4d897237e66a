import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { expect, it, onTestFinished } from "vitest";

const IMPORTS = [
  ["src/pipeline", "../features/tell.ts", "allowed"],
  ["src/pipeline", "../adapters/channel.ts", "allowed"],
  ["src/pipeline", "../adapters/web/send.ts", "refused"],
  ["src/features/alerts", "../../pipeline/turn.ts", "refused"],
  ["src/features/alerts", "../../adapters/channel.ts", "refused"],
  ["src/tutor", "../safety/leaks.ts", "allowed"],
  ["src/tutor", "../workers/pool.ts", "refused"],
  ["src/tutor", "node:fs", "refused"],
  ["src/subjects/maths", "../../safety/leaks.ts", "refused"],
  ["src/adapters/telegram", "../../safety/checked.ts", "allowed"],
  ["src/adapters/telegram", "../../store/db.ts", "refused"],
  ["src/adapters/telegram", "grammy", "allowed"],
  ["src/adapters/discord", "grammy/types", "refused"],
  ["src/gateway", "openai", "refused"],
  ["src/cli", "../../test/support/world.ts", "refused"],
  ["test/emulators", "../../src/app.ts", "refused"],
];

it("holds imports to the layout", () => {
  const project = mkdtempSync(join(tmpdir(), "hintling-imports-"));
  onTestFinished(() => rmSync(project, { recursive: true }));
  cpSync("imports.grit", join(project, "imports.grit"));
  writeFileSync(join(project, "biome.json"), JSON.stringify({ plugins: ["./imports.grit"] }));
  IMPORTS.forEach(([folder, imported], row) => {
    mkdirSync(join(project, folder), { recursive: true });
    writeFileSync(join(project, folder, `row${row}.ts`), `import "${imported}";\n`);
  });

  const biome = resolve("node_modules/@biomejs/biome/bin/biome");
  const { stdout, stderr } = spawnSync(process.execPath, [biome, "lint", "--reporter=concise"], { cwd: project });
  const verdictOn = (row) => (`${stdout}${stderr}`.includes(`row${row}.ts`) ? "refused" : "allowed");
  expect(IMPORTS.map(([folder, imported], row) => [folder, imported, verdictOn(row)])).toEqual(IMPORTS);
});
