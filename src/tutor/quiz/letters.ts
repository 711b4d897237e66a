// Lines a try up with the word that was wanted.

/** For each letter of the try, its place in the word, or null. The longest run that keeps the order. */
function matches(tried: string[], wanted: string[]): (number | null)[] {
  const longest = Array.from({ length: tried.length + 1 }, () => new Array<number>(wanted.length + 1).fill(0));
  const from = (at: number, place: number): number => longest[at]?.[place] ?? 0;
  for (const [at, row] of [...longest.slice(0, -1).entries()].toReversed()) {
    for (let place = wanted.length - 1; place >= 0; place--) {
      const isSame = tried[at] === wanted[place];
      row[place] = isSame ? from(at + 1, place + 1) + 1 : Math.max(from(at + 1, place), from(at, place + 1));
    }
  }
  let place = 0;
  return tried.map((letter, at) => {
    while (place < wanted.length && letter !== wanted[place] && from(at, place + 1) > from(at + 1, place)) place++;
    return letter === wanted[place] ? place++ : null;
  });
}

/** From 0, with no letter in common, to 1. */
export function likeness(tried: string, wanted: string): number {
  const shared = matches([...tried], [...wanted]).filter((place) => place !== null).length;
  return (2 * shared) / ([...tried].length + [...wanted].length);
}

export interface LetterSlip {
  /** The child's letters up to it. */
  before: string;
  /** Their letters that do not belong. Empty where something is only missing. */
  stray: string;
}

/** Where a try goes wrong, from left to right. It holds none of the word's own letters. */
export function slipsIn(tried: string, wanted: string): LetterSlip[] {
  const letters = [...tried];
  const slips: LetterSlip[] = [];
  let from = 0;
  let next = 0;
  for (const [at, place] of [...matches(letters, [...wanted]), [...wanted].length].entries()) {
    if (place === null) continue;
    const slip = { before: letters.slice(0, from).join(""), stray: letters.slice(from, at).join("") };
    if (slip.stray || place > next) slips.push(slip);
    from = at + 1;
    next = place + 1;
  }
  return slips;
}
