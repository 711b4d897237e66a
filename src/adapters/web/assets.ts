import { readdir, readFile } from "node:fs/promises";
import { Hono } from "hono";
import { getMimeType } from "hono/utils/mime";
import { LANGUAGES, type Language } from "../../domain/language.ts";
import { catalogueText, say } from "../../domain/words.ts";

const STYLES_AND_ICONS = new URL("../../../assets/web/", import.meta.url);
const COMPILED_CLIENT = new URL("../../../dist/adapters/web/client/", import.meta.url);

/** Each language's `client-` messages by id, with "{name}" where the page is to put one. */
export type ClientWords = Record<Language, Record<string, string>>;

function wordsIn(language: Language): Record<string, string> {
  const ids = catalogueText(language).match(/^client-[\w-]+/gm) ?? [];
  return Object.fromEntries(ids.map((id) => [id, say(language, id, { name: "{name}" })]));
}

/** The page's scripts, words, styles and icons. Only a name in a folder's own listing is ever opened. */
export function assetRoutes(): Hono {
  let words: Partial<ClientWords> | undefined;
  return new Hono()
    .get("/assets/words.json", (c) => {
      words ??= Object.fromEntries(LANGUAGES.map((language) => [language, wordsIn(language)]));
      return c.json(words);
    })
    .get("/assets/:name", async (c) => {
      const name = c.req.param("name");
      const folder = name.endsWith(".js") ? COMPILED_CLIENT : STYLES_AND_ICONS;
      if (!(await readdir(folder)).includes(name)) return c.notFound();
      const bytes = new Uint8Array(await readFile(new URL(name, folder)));
      return c.body(bytes, 200, { "Content-Type": getMimeType(name) ?? "application/octet-stream" });
    });
}
