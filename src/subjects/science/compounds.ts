/** Relative atomic masses, as school periodic tables round them. */
const MASSES = `H 1, He 4, Li 7, Be 9, B 11, C 12, N 14, O 16, F 19, Ne 20, Na 23, Mg 24, Al 27, Si 28, P 31, S 32, Cl 35.5,
  Ar 40, K 39, Ca 40, Ti 48, V 51, Cr 52, Mn 55, Fe 56, Co 59, Ni 59, Cu 63.5, Zn 65, Br 80, Kr 84, Rb 85, Sr 88, Ag 108,
  Sn 119, I 127, Xe 131, Cs 133, Ba 137, W 184, Pt 195, Au 197, Hg 201, Pb 207, U 238`;

export const ATOMIC_MASS: ReadonlyMap<string, number> = new Map(
  MASSES.split(/,\s+/).map((entry) => [entry.split(" ")[0] ?? "", Number(entry.split(" ")[1])]),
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

function capitalised(symbol: string): string {
  return symbol.charAt(0).toUpperCase() + symbol.slice(1);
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
