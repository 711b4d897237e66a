import { heard } from "../../../../domain/words.ts";
import { folded } from "../../phrases.ts";
import { signNamed } from "../../tokens.ts";
import { UNIT_ROWS, type UnitRow } from "../../unit-table.ts";

/** What a word can do in working. Each is a `heard-working-ROLE` message. */
const ROLES = [
  "equals",
  "about",
  "got",
  "answer",
  "so",
  "and",
  "or",
  "to",
  "from",
  "by",
  "into",
  "in",
  "it",
  "filler",
  "double",
  "half",
  "remainder",
  "pause",
  "then",
  "more",
  "negative",
  "one",
  "left",
  "helping",
  "not",
  "new",
  "bigger",
  "smaller",
  "aim",
  "once",
  "sides",
  "carry",
  "hedge",
  "suppose",
  "correction",
  "crossed",
  "check",
  "asking",
  "label",
  "instruction",
  "rewrite",
  "form",
  "method",
  "twist",
  "estimate",
  "accuracy",
] as const;
export type Role = (typeof ROLES)[number];

export interface Meaning {
  roles: Role[];
  sign: string | undefined;
}

export const LONGEST_PHRASE = 4;

const SIGN_MESSAGES = { "+": "plus", "-": "minus", "×": "times", "÷": "divide", "/": "over" };

const rolesOfPhrase = new Map<string, Role[]>();
for (const role of ROLES) {
  for (const words of heard(`heard-working-${role}`).map(plainWord)) {
    rolesOfPhrase.set(words, [...(rolesOfPhrase.get(words) ?? []), role]);
  }
}

const signOfPhrase = new Map(
  Object.entries(SIGN_MESSAGES).flatMap(([sign, name]) =>
    heard(`heard-working-${name}`).map((words) => [plainWord(words), sign] as const),
  ),
);

const unitOfName = new Map(
  UNIT_ROWS.flatMap((row) => [...row.names, ...row.looseNames].map((name) => [plainWord(name), row] as const)),
);

/** As children type it: no capitals, accents or apostrophes. */
export function plainWord(word: string): string {
  return folded(word).replace(/['’]/g, "");
}

export function meaningOf(words: string): Meaning | null {
  const roles = rolesOfPhrase.get(words);
  const sign = signOfPhrase.get(words) ?? signNamed(words);
  return roles || sign ? { roles: roles ?? [], sign } : null;
}

export function unitCalled(name: string): UnitRow | undefined {
  return unitOfName.get(name);
}
