import type { Context } from "hono";
import { accepts } from "hono/accepts";
import { LANGUAGES, type Language } from "../../domain/language.ts";

/** For a page whose reader is not known yet. */
export function browserLanguage(c: Context): Language {
  const chosen = accepts(c, { header: "Accept-Language", supports: [...LANGUAGES], default: "en" });
  return LANGUAGES.find((language) => language === chosen) ?? "en";
}
