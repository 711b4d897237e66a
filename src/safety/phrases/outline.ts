import { existsSync, readFileSync } from "node:fs";
import { type Language, LOCALES } from "../../domain/language.ts";

/** One line of a phrase file, with the indented lines that carry it on. */
export interface Line {
  /** The last `== heading ==` above it. */
  heading: Heading | null;
  /** What comes before its colon, if it has one. */
  label: string | null;
  /** The rest, parted at its commas. */
  items: string[];
  /** The file and the line's number, for errors. */
  place: string;
}

export interface Heading {
  text: string;
  place: string;
}

const HEADING = /^==(.+)==$/;
const INDENTED = /^[ \t]/;
const LABELLED = /^([^:]+):(.*)$/;

function itemsIn(text: string): string[] {
  return text
    .split(",")
    .map((item) => item.trim())
    .filter(Boolean);
}

export function outlineOf(text: string, file: string): Line[] {
  const lines: (Omit<Line, "items"> & { rest: string })[] = [];
  let heading: Heading | null = null;
  for (const [at, written] of text.split(/\r?\n/).entries()) {
    const line = written.trim();
    if (line === "" || line.startsWith("#")) continue;
    const place = `${file}, line ${at + 1}`;
    const title = HEADING.exec(line)?.[1];
    const [, label, rest = line] = LABELLED.exec(line) ?? [];
    const last = lines.at(-1);
    if (title) heading = { text: title.trim().toLowerCase(), place };
    else if (INDENTED.test(written) && !label && last?.heading === heading) last.rest += ` ${line}`;
    else lines.push({ heading, label: label?.trim().toLowerCase() ?? null, rest, place });
  }
  return lines.map(({ rest, ...line }) => ({ ...line, items: itemsIn(rest) }));
}

/** A file in locales/LANGUAGE/phrases. A language that lacks it has no such phrases yet. */
export function phraseFile(language: Language, name: string): Line[] {
  const path = `${language}/phrases/${name}.txt`;
  const file = new URL(path, LOCALES);
  return existsSync(file) ? outlineOf(readFileSync(file, "utf8"), `locales/${path}`) : [];
}
