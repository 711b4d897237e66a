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

/** Every match of a term holds one of these words. */
interface Keywords {
  words: string[];
  commonness: number;
}

/** Picks each phrase's rarest words, so that "i" and "my" wake almost none of the vocabulary. */
export class KeywordPicker {
  readonly #uses: Map<string, number>;
  readonly #picked = new Map<Choice, Keywords | null>();

  /** How often the vocabulary uses a word stands in for how often children do. */
  constructor(uses: Map<string, number>) {
    this.#uses = uses;
  }

  pick(term: Term): Keywords | null {
    if (term.type === "word") return { words: [term.word], commonness: (this.#uses.get(term.word) ?? 1) ** 2 };
    if (term.type === "sequence") return this.#rarestOf(term.terms);
    if (term.type !== "choice") return null;
    if (!this.#picked.has(term)) this.#picked.set(term, this.#everyOf(term.options));
    return this.#picked.get(term) ?? null;
  }

  #rarestOf(terms: Term[]): Keywords | null {
    let rarest: Keywords | null = null;
    for (const term of terms) {
      const keywords = this.pick(term);
      if (keywords && (!rarest || keywords.commonness < rarest.commonness)) rarest = keywords;
    }
    return rarest;
  }

  #everyOf(options: Term[]): Keywords | null {
    const every: Keywords = { words: [], commonness: 0 };
    for (const option of options) {
      const keywords = this.pick(option);
      if (!keywords) return null;
      every.words.push(...keywords.words);
      every.commonness += keywords.commonness;
    }
    return every;
  }
}
