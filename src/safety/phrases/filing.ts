import { type Choice, type Filing, NUMBER, type Term } from "./parse.ts";

export function fileUnder<Item>(index: Map<string, Item[]>, words: string[], item: Item): void {
  for (const word of words) {
    const filed = index.get(word);
    if (!filed) index.set(word, [item]);
    else if (filed.at(-1) !== item) filed.push(item);
  }
}

export function filingOf(choice: Choice): Filing {
  if (choice.filing) return choice.filing;
  const filing: Filing = { byFirstWord: new Map(), unfiled: [] };
  for (const option of choice.options) {
    const words = firstWordsOf([option]);
    if (words) fileUnder(filing.byFirstWord, words, option);
    else filing.unfiled.push(option);
  }
  choice.filing = filing;
  return filing;
}

/** The words with which a row of terms can begin, or null when that could be any word or none. */
export function firstWordsOf([term, ...rest]: Term[]): string[] | null {
  switch (term?.type) {
    case "word":
      return [term.word];
    case "number":
      return [NUMBER];
    case "start":
    case "notNext":
    case "notAfter":
      return firstWordsOf(rest);
    case "run":
      return allOf([firstWordsOf([term.term]), firstWordsOf(rest)]);
    case "sequence":
      return firstWordsOf([...term.terms, ...rest]);
    case "choice": {
      const { byFirstWord, unfiled } = filingOf(term);
      return allOf([[...byFirstWord.keys()], ...unfiled.map((option) => firstWordsOf([option, ...rest]))]);
    }
    default:
      return null;
  }
}

function allOf(lists: (string[] | null)[]): string[] | null {
  return lists.every((list) => list !== null) ? ([] as string[]).concat(...lists) : null;
}
