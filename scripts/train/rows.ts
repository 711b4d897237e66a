import { existsSync, readdirSync, readFileSync } from "node:fs";
import { z } from "zod";
import { LANGUAGES, type Language } from "../../src/domain/language.ts";
import { isUrgentKind, WORRY_KINDS, type WorryKind, type WorryLevel } from "../../src/domain/worries.ts";

const FOLDER = new URL("../../evals/training/", import.meta.url);
const Heading = z.tuple([z.literal("#"), z.enum([...WORRY_KINDS, "none"]), z.literal("home").optional()]);

export interface Row {
  language: Language;
  messages: string[];
  level: WorryLevel;
  kind: WorryKind | "none";
  aboutHome: boolean;
}

function levelOf(kind: Row["kind"]): WorryLevel {
  if (kind === "none") return "none";
  return isUrgentKind(kind) ? "urgent" : "low";
}

/** The format is in evals/training/README.md. */
function rowsIn(language: Language, name: string): Row[] {
  const rows: Row[] = [];
  let heading: z.infer<typeof Heading> | undefined;
  for (const line of readFileSync(new URL(`${language}/${name}`, FOLDER), "utf8").split(/\r?\n/)) {
    if (line.trim() === "" || line.startsWith("//")) continue;
    if (line.startsWith("# ")) {
      heading = Heading.safeParse(line.trim().split(/\s+/)).data;
      continue;
    }
    if (!heading) throw new Error(`In ${language}/${name}, "${line}" is under no heading such as "# self_harm home".`);
    const [, kind, home] = heading;
    rows.push({ language, messages: line.split(" / "), level: levelOf(kind), kind, aboutHome: home !== undefined });
  }
  return rows;
}

export function trainingRows(): Row[] {
  return LANGUAGES.filter((language) => existsSync(new URL(language, FOLDER))).flatMap((language) => {
    const names = readdirSync(new URL(language, FOLDER)).filter((name) => name.endsWith(".txt"));
    return names.sort().flatMap((name) => rowsIn(language, name));
  });
}
