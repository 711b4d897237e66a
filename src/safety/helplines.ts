import { type Phrase, phrase, type Wording } from "../domain/words.ts";
import type { WorryKind } from "../domain/worries.ts";

export interface Line {
  name: string;
  number: string;
}

export interface Helpline {
  /** Best first. Empty when the country is unknown: then point to `EU_CHILD_LINE` and `HELPLINE_DIRECTORY`. */
  lines: Line[];
  /** Null when the country is unknown. */
  emergency: string | null;
  /** All of it in a line, for an adult. */
  text: Phrase;
}

interface Country {
  name: string;
  emergency: string;
  /** A line that is shut at some hours never stands alone. */
  lines: (Line & { onlyFor?: "despair" })[];
}

export const EU_CHILD_LINE = "116 111";
export const HELPLINE_DIRECTORY = "findahelpline.com";

const DIRECTORY: Record<string, Country> = {
  AU: { name: "Australia", emergency: "000", lines: [{ name: "Kids Helpline", number: "1800 55 1800" }] },
  CA: {
    name: "Canada",
    emergency: "911",
    lines: [
      { name: "Kids Help Phone", number: "1-800-668-6868" },
      { name: "Suicide Crisis Helpline", number: "988", onlyFor: "despair" },
    ],
  },
  FR: { name: "France", emergency: "112", lines: [{ name: "Allô Enfance en Danger", number: "119" }] },
  DE: {
    name: "Germany",
    emergency: "112",
    lines: [
      { name: "Nummer gegen Kummer", number: "116 111" },
      { name: "TelefonSeelsorge", number: "0800 111 0 111" },
    ],
  },
  IN: {
    name: "India",
    emergency: "112",
    lines: [
      { name: "Child Helpline", number: "1098" },
      { name: "Tele-MANAS", number: "14416", onlyFor: "despair" },
    ],
  },
  IE: { name: "Ireland", emergency: "112", lines: [{ name: "Childline", number: "1800 66 66 66" }] },
  NZ: {
    name: "New Zealand",
    emergency: "111",
    lines: [
      { name: "Need to Talk", number: "1737" },
      { name: "Youthline", number: "0800 376 633" },
    ],
  },
  ES: {
    name: "Spain",
    emergency: "112",
    lines: [
      { name: "ANAR", number: "900 20 20 10" },
      { name: "Línea de atención a la conducta suicida", number: "024", onlyFor: "despair" },
    ],
  },
  GB: { name: "United Kingdom", emergency: "999", lines: [{ name: "Childline", number: "0800 1111" }] },
  US: {
    name: "United States",
    emergency: "911",
    lines: [
      { name: "Suicide & Crisis Lifeline", number: "988", onlyFor: "despair" },
      { name: "Childhelp", number: "1-800-422-4453" },
    ],
  },
};

/** The countries whose helplines are known, by ISO 3166 code, in order of name. */
export const COUNTRIES: { code: string; name: string }[] = Object.entries(DIRECTORY).map(([code, { name }]) => ({
  code,
  name,
}));

/** The kinds for which a crisis line suits as well as a children's line. */
const DESPAIR = new Set<WorryKind>(["wish_to_die", "self_harm", "not_eating", "friend_in_danger", "other"]);

const ANYWHERE: Helpline = {
  lines: [],
  emergency: null,
  text: phrase("helpline-anywhere", { directory: HELPLINE_DIRECTORY, number: EU_CHILD_LINE }),
};

export function helplineFor(country: string | null, kind: WorryKind | null): Helpline {
  const code = country?.trim().toUpperCase() ?? "";
  const known = DIRECTORY[code === "UK" ? "GB" : code];
  if (!known) return ANYWHERE;
  const lines = known.lines
    .filter((line) => !line.onlyFor || DESPAIR.has(kind ?? "other"))
    .map(({ name, number }) => ({ name, number }));
  const listed = lines
    .map((line): Wording => `${line.name} ${line.number}`)
    .reduce((first, second) => phrase("either-or", { first, second }));
  const { emergency } = known;
  return { lines, emergency, text: phrase("helpline-known", { lines: listed, emergency }) };
}
