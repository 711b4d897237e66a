import { capitalised } from "../../domain/capitals.ts";

/** Atomic numbers, and relative atomic masses as school periodic tables round them. */
const ELEMENTS = `1 H 1, 2 He 4, 3 Li 7, 4 Be 9, 5 B 11, 6 C 12, 7 N 14, 8 O 16, 9 F 19, 10 Ne 20, 11 Na 23, 12 Mg 24,
  13 Al 27, 14 Si 28, 15 P 31, 16 S 32, 17 Cl 35.5, 18 Ar 40, 19 K 39, 20 Ca 40, 22 Ti 48, 23 V 51, 24 Cr 52, 25 Mn 55,
  26 Fe 56, 27 Co 59, 28 Ni 59, 29 Cu 63.5, 30 Zn 65, 35 Br 80, 36 Kr 84, 37 Rb 85, 38 Sr 88, 47 Ag 108, 50 Sn 119,
  53 I 127, 54 Xe 131, 55 Cs 133, 56 Ba 137, 74 W 184, 78 Pt 195, 79 Au 197, 80 Hg 201, 82 Pb 207, 92 U 238`
  .split(/,\s+/)
  .map((entry) => entry.split(" "));

export const ATOMIC_MASS: ReadonlyMap<string, number> = new Map(
  ELEMENTS.map(([, symbol = "", mass]) => [symbol, Number(mass)]),
);
export const ATOMIC_NUMBER: ReadonlyMap<string, number> = new Map(
  ELEMENTS.map(([number, symbol = ""]) => [symbol, Number(number)]),
);

/** Typed in lower case, "co2" is carbon dioxide and "cs2" carbon disulphide. */
const NEEDS_ITS_CAPITALS = ["Co", "Cs", "Ni", "Sn"];
const SYMBOLS = [...ATOMIC_MASS.keys()].filter((symbol) => !NEEDS_ITS_CAPITALS.includes(symbol));
const LOWER_CASE_SYMBOL = new RegExp(SYMBOLS.sort((a, b) => b.length - a.length).join("|"), "gi");
const LONGEST_FORMULA = 24;

export interface Compound {
  /** With its capitals and plain digits: Ca(OH)2. */
  formula: string;
  /** How many atoms of each element, in the order written. */
  atoms: Map<string, number>;
}

/** Null unless the text is one chemical formula. Case matters, unless there are no capitals at all. */
export function compoundIn(written: string): Compound | null {
  const plain = written.normalize("NFKC");
  if (plain.length > LONGEST_FORMULA || !/^[A-Za-z(]/.test(plain)) return null;
  const formula = /[A-Z]/.test(plain) ? plain : plain.replace(LOWER_CASE_SYMBOL, capitalised);
  const pieces = formula.match(/[A-Z][a-z]?|[1-9]\d?|[()]/g) ?? [];
  const atoms = pieces.join("") === formula ? atomsIn(pieces) : null;
  return atoms && { formula, atoms };
}

function atomsIn(pieces: string[]): Map<string, number> | null {
  const open: [string, number][][] = [[]];
  let latest: [string, number][] = [];
  for (const piece of pieces) {
    if (piece === "(") open.push([]);
    else if (/^\d/.test(piece)) {
      if (latest.length === 0) return null;
      for (const atom of latest) atom[1] *= Number(piece);
    } else if (piece !== ")" && !ATOMIC_MASS.has(piece)) return null;
    latest = piece === ")" ? (open.pop() ?? []) : ATOMIC_MASS.has(piece) ? [[piece, 1]] : [];
    open.at(-1)?.push(...latest);
  }
  const [all] = open;
  if (!all?.length || open.length > 1) return null;
  const atoms = new Map<string, number>();
  for (const [element, count] of all) atoms.set(element, (atoms.get(element) ?? 0) + count);
  return atoms;
}

/** H₂O, which no number-hunting reader takes for a 2. */
export function shownFormula({ formula }: Compound): string {
  return formula.replace(/\d/g, (digit) => "₀₁₂₃₄₅₆₇₈₉".charAt(Number(digit)));
}
