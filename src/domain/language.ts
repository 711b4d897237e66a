import { readdirSync } from "node:fs";

export const LOCALES = new URL("../../locales/", import.meta.url);

/** The name of a folder in locales/, such as "en". */
export type Language = string;

const folders = readdirSync(LOCALES, { withFileTypes: true }).filter((entry) => entry.isDirectory());

/** The languages in which code writes to a family, English first. A model may answer in any other. */
export const LANGUAGES: Language[] = [...new Set(["en", "es", "fr", "de", ...folders.map(({ name }) => name)])];
