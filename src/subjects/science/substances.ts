import type { Language } from "../../domain/language.ts";
import { heard, say } from "../../domain/words.ts";
import { folded, oneHeard } from "../maths/phrases.ts";
import { ATOMIC_MASS, type Compound, compoundIn } from "./compounds.ts";

/** A substance where a question mentions it, by name or by formula. */
interface Mention {
  compound: Compound;
  /** The words since the mention before. */
  before: string;
}

export interface Mentions {
  mentions: Mention[];
  /** The question without its substances and its table of masses. */
  rest: string;
  /** The periodic table's, unless the question gives its own. */
  masses: Map<string, number>;
}

/** The charge of each ion that has only one at school. */
const METALS = { Li: 1, Na: 1, K: 1, Ag: 1, NH4: 1, Mg: 2, Ca: 2, Ba: 2, Zn: 2, Cu: 2, Pb: 2, Al: 3 };
const ANIONS: Record<string, number> = {
  F: 1,
  Cl: 1,
  Br: 1,
  I: 1,
  OH: 1,
  NO3: 1,
  HCO3: 1,
  O: 2,
  S: 2,
  SO4: 2,
  CO3: 2,
  PO4: 3,
};
const IN_PAIRS = ["H", "N", "O", "F", "Cl", "Br", "I"];
const LONGEST_NAME = 4;
const GIVEN_MASS = /\b(?:Ar ?\(|Ar of )?([A-Z][a-z]?)\)? ?[=:] ?(\d+(?:[.,]\d+)?)(?![\d.,]*\d| ?(?:g|mol)\b)/g;
const MASSES_HEADING = /\b(?:relative atomic mass(?:es)?(?: \(Ar\))?|Ar(?: values)?)(?: are)?:?(?=[\s,;.)]*$)/i;
const WORD = /\(?[\p{L}][\p{L}\d₀-₉()]*|[^\p{L}]/gu;
const BEFORE_A_FORMULA = new RegExp(String.raw`\b(?:${oneHeard("heard-sign-of")}|in|mr|rfm) $`, "i");

/** Each entry of these messages is a formula and then one of its names. */
function namedIn(message: string): [name: string, formula: string][] {
  return heard(message).map((entry) => [folded(entry.slice(entry.indexOf(" ") + 1)), entry.split(" ")[0] ?? ""]);
}

function salt(metal: string, charge: number, anion: string): string {
  const other = ANIONS[anion] ?? 1;
  const times = (ion: string, count: number): string => {
    if (count === 1 || charge === other) return ion;
    return ATOMIC_MASS.has(ion) ? `${ion}${count}` : `(${ion})${count}`;
  };
  return times(metal, other) + times(anion, charge);
}

let formulaOfName: Map<string, string> | undefined;

/** Made on first use. Salts are named as each language does: "sodium chloride", "cloruro de sodio", "Natriumchlorid". */
function formulaCalled(name: string): string | undefined {
  if (!formulaOfName) {
    const single = [...namedIn("heard-elements"), ...namedIn("heard-substances")];
    const salts = Object.entries(METALS).flatMap(([metal, charge]) =>
      single
        .filter(([, formula]) => formula === metal)
        .flatMap(([first]) =>
          namedIn("heard-anions").flatMap(([second, anion]) =>
            [
              `${first} ${second}`,
              `${first} (ii) ${second}`,
              `${first}(ii) ${second}`,
              ...heard("heard-salt-link").map((link) => `${second} ${link} ${first}`),
              first + second,
            ].map((one): [string, string] => [one, salt(metal, charge, anion)]),
          ),
        ),
    );
    formulaOfName = new Map([...salts, ...single]);
  }
  return formulaOfName.get(name);
}

/** "I", "In" and "of" could all be spelt in elements, so a formula needs a digit or a second capital, or to follow "of". */
function formulaIn(word: string, before: string): string | undefined {
  const bare = word.replace(/^\((.*[^\d)]|[^()]*)\)$/, "$1").replace(/^\(([^()]*)$|^([^()]*)\)$/, "$1$2");
  const isAfterOf = BEFORE_A_FORMULA.test(before) && /^(?:[A-Z][a-z]?|[a-z]*(?:cl|oh|go|ao))$/.test(bare);
  const isLikely = /[\d₀-₉]|[A-Z].*[A-Z]/.test(bare) || isAfterOf;
  return isLikely && !/^(?:RFM|SHC|OK|IS|IN|OF)$/.test(bare) ? compoundIn(bare)?.formula : undefined;
}

/** `asAtoms` reads "oxygen" as O, where the gas would be O₂. */
export function mentionsIn(written: string, asAtoms: boolean): Mentions {
  const masses = new Map(ATOMIC_MASS);
  const question = written.replace(GIVEN_MASS, (whole, element: string, mass: string) => {
    if (!masses.has(element) || element === "Ar") return whole;
    masses.set(element, Number(mass.replace(",", ".")));
    return "";
  });
  const pieces = question.replace(MASSES_HEADING, "").match(WORD) ?? [];
  const mentions: Mention[] = [];
  let before = "";
  for (let at = 0; at < pieces.length; at++) {
    const [named, length] = nameAt(pieces, at) ?? [];
    const molecule = named && !asAtoms && IN_PAIRS.includes(named) ? `${named}2` : named;
    const compound = compoundIn(molecule ?? formulaIn(pieces[at] ?? "", before) ?? "");
    if (compound) mentions.push({ compound, before });
    before = compound ? "" : before + pieces[at];
    at += (length ?? 1) - 1;
  }
  return { mentions, masses, rest: [...mentions.map((mention) => mention.before), before].join(" ") };
}

function nameAt(pieces: string[], at: number): [formula: string, length: number] | null {
  for (let length = 2 * LONGEST_NAME - 1; length > 0 && /\p{L}{3}/u.test(pieces[at] ?? ""); length -= 2) {
    const formula = formulaCalled(folded(pieces.slice(at, at + length).join("")));
    if (formula) return [formula, length];
  }
  return null;
}

/** An element as a child would call it, or its symbol if the catalogue has no name for it. */
export function nameOf(element: string, language: Language): string {
  return new RegExp(`\\b${element} ([^,]+)`).exec(say(language, "heard-elements"))?.[1] ?? element;
}
