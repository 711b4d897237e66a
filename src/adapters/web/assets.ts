import { readdir, readFile } from "node:fs/promises";
import { Hono } from "hono";
import { getMimeType } from "hono/utils/mime";

const FOLDER = new URL("../../../assets/web/", import.meta.url);

/** The page's scripts, styles and icons. Only a name in the folder's own listing is ever opened. */
export function assetRoutes(): Hono {
  return new Hono().get("/assets/:name", async (c) => {
    const name = c.req.param("name");
    if (!(await readdir(FOLDER)).includes(name)) return c.notFound();
    const bytes = new Uint8Array(await readFile(new URL(name, FOLDER)));
    return c.body(bytes, 200, { "Content-Type": getMimeType(name) ?? "application/octet-stream" });
  });
}
