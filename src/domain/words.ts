import { readdirSync, readFileSync } from "node:fs";
import { FluentBundle, FluentResource } from "@fluent/bundle";
import { LANGUAGES, type Language, LOCALES } from "./language.ts";

// Every sentence for a family is a Fluent message in locales/. A language's files together are its one catalogue.

/** A number is written the language's way and can choose a plural. Pass maths as a string, to keep it as it is. */
export type Values = Record<string, string | number | Phrase | Spelling>;

/** Text that a library writes for each language, such as a number in words. */
export type Spelling = (language: Language) => string;

/** Something to say, before anyone knows in which language. */
export interface Phrase {
  id: string;
  values?: Values;
}

/** A phrase, or text that is the same in every language, such as a line of maths. */
export type Wording = Phrase | string;

const catalogues = new Map<Language, FluentBundle>();
const vocabularies = new Map<string, string[]>();

export function catalogueText(language: Language): string {
  const folder = new URL(`${language}/`, LOCALES);
  const files = readdirSync(folder).filter((name) => name.endsWith(".ftl"));
  return files.map((name) => readFileSync(new URL(name, folder), "utf8")).join("\n");
}

function catalogueOf(language: Language): FluentBundle {
  const known = catalogues.get(language);
  if (known) return known;
  const catalogue = new FluentBundle(language, { useIsolating: false });
  catalogue.addResource(new FluentResource(catalogueText(language)));
  catalogues.set(language, catalogue);
  return catalogue;
}

export function phrase(id: string, values?: Values): Phrase {
  return values ? { id, values } : { id };
}

/** Throws if the message, or a value that it needs, is missing. */
export function say(language: Language, id: string, values: Values = {}): string {
  const catalogue = catalogueOf(language);
  const pattern = catalogue.getMessage(id)?.value;
  if (!pattern) throw new Error(`The ${language} catalogue has no message called ${id}`);
  const filled = Object.entries(values).map(([name, value]) => {
    if (typeof value === "function") return [name, value(language)];
    return [name, typeof value === "object" ? worded(language, value) : value];
  });
  return catalogue.formatPattern(pattern, Object.fromEntries(filled));
}

export function worded(language: Language, wording: Wording): string {
  return typeof wording === "string" ? wording : say(language, wording.id, wording.values);
}

/** What people type, from a `heard-` message: a list with commas between. Every language's, since people mix them. */
export function heard(id: string): string[] {
  const known = vocabularies.get(id);
  if (known) return known;
  const entries = LANGUAGES.flatMap((language) => say(language, id).split(","));
  const vocabulary = [...new Set(entries.map((entry) => entry.trim()).filter(Boolean))];
  vocabularies.set(id, vocabulary);
  return vocabulary;
}

/** What follows this opening in the ids of the catalogue's messages, in the order that they are written. */
export function idsAfter(opening: string): string[] {
  const lines = catalogueText("en").split("\n");
  return lines.filter((line) => line.startsWith(opening)).map((line) => line.slice(opening.length, line.indexOf(" ")));
}

/** For a name that only sometimes has a message, such as a topic that a model made up. */
export function phraseOr(id: string, otherwise: string): Wording {
  return catalogueOf("en").hasMessage(id) ? phrase(id) : otherwise;
}

export function inEveryLanguage(wording: Wording): string[] {
  return [...new Set(LANGUAGES.map((language) => worded(language, wording)))];
}
