import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { migrationNames } from "../../src/store/migrate.ts";
import { openStore } from "../../src/store/open.ts";

// Making an embedded database takes seconds and copying one does not, so tests copy these.

const CACHE = resolve("node_modules/.cache/hintling");
const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));

/** Built aside and renamed, since several workers may want the same one at once. */
async function cached(madeFrom, make) {
  const home = join(CACHE, createHash("sha256").update(JSON.stringify(madeFrom)).digest("hex").slice(0, 16));
  if (!existsSync(home)) {
    mkdirSync(CACHE, { recursive: true });
    const unfinished = mkdtempSync(join(CACHE, "new-"));
    await make(unfinished);
    if (existsSync(home)) rmSync(unfinished, { recursive: true });
    else renameSync(unfinished, home);
  }
  return join(home, "database");
}

async function makeEmpty(home) {
  const { PGlite } = await import("@electric-sql/pglite");
  await (await PGlite.create(join(home, "database"))).close();
}

async function makeMigrated(home) {
  cpSync(await embeddedTemplate({ migrated: false }), join(home, "database"), { recursive: true });
  const store = await openStore({ home, databaseUrl: null });
  await store.close();
}

/** The folder of a database that is empty, or has every migration. */
export function embeddedTemplate({ migrated }) {
  const engine = dependencies["@electric-sql/pglite"];
  if (!migrated) return cached([engine], makeEmpty);
  const migrations = migrationNames().map((name) => [name, readFileSync(join("migrations", name), "utf8")]);
  return cached([engine, migrations], makeMigrated);
}
