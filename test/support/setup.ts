import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync } from "node:fs";
import { join, resolve } from "node:path";
import { PGlite } from "@electric-sql/pglite";

/** Making an embedded database takes seconds and copying one does not, so tests copy this empty one. */
export default async function setup(project) {
  const version = JSON.parse(readFileSync("package.json", "utf8")).dependencies["@electric-sql/pglite"];
  const cache = resolve("node_modules/.cache/hintling");
  const folder = join(cache, `empty-${version}`);
  if (!existsSync(folder)) {
    mkdirSync(cache, { recursive: true });
    const unfinished = mkdtempSync(join(cache, "new-"));
    await (await PGlite.create(unfinished)).close();
    renameSync(unfinished, folder);
  }
  project.provide("emptyDatabase", folder);
}
