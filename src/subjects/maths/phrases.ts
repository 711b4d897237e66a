/** Gives what stood in each `{}` of the first phrase that is the whole text, or null. */
export type PhraseReader = (text: string) => string[] | null;

const PHRASE_PIECE = /\{\}|\[[^\]]+\]|\([^)]+\)|\S+/g;
const known = new Set<string>();

/** Lower case without accents, which children often leave off. */
export function folded(text: string): string {
  return text
    .toLowerCase()
    .normalize("NFD")
    .replace(/[\u0300-\u0327]/g, "")
    .normalize("NFC")
    .replaceAll("ß", "ss");
}

/** Notes words that can be part of a problem, so that `isProblemWord` knows them. */
export function problemWords(...lists: string[]): string[] {
  const words = lists.flatMap((list) => folded(list).split(/[^\p{L}]+/u)).filter(Boolean);
  for (const word of words) known.add(word);
  return words;
}

export function isProblemWord(word: string): boolean {
  return known.has(word);
}

/** In a phrase, `{}` is a gap, `[a|b]` a choice of words and `(a|b)` a choice that may be left out. */
export function phrases(...templates: string[]): PhraseReader {
  problemWords(...templates);
  const patterns = templates.map(patternOf);
  return (text) => {
    const closed = `${text} `;
    for (const pattern of patterns) {
      const match = pattern.exec(closed);
      if (match) return match.slice(1);
    }
    return null;
  };
}

function patternOf(template: string): RegExp {
  const pieces = (folded(template).match(PHRASE_PIECE) ?? []).map((piece) => {
    if (piece === "{}") return "(.+?),? ";
    if (piece.startsWith("[")) return `(?:${piece.slice(1, -1)}),? `;
    return piece.startsWith("(") ? `(?:(?:${piece.slice(1, -1)}),? )?` : `${piece},? `;
  });
  return new RegExp(`^${pieces.join("")}$`);
}

/** A list written with commas between its phrases, all of whose words can be part of a problem. */
export function phraseList(list: string): string[] {
  problemWords(list);
  return list.split(/,\s+/);
}

/** Matches any of the phrases as whole words, longest first. */
export function anyOf(list: string[]): string {
  const longestFirst = list.map(folded).sort((a, b) => b.length - a.length);
  return `(?<![a-z])(?:${longestFirst.join("|")})(?![a-z])`;
}
