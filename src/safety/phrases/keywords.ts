import { FAR_GAP, LONGEST_RUN, NEAR_GAP } from "./match.ts";
import type { Choice, Term } from "./parse.ts";

/** Every match of a term holds one of these words. */
export interface Keywords {
  words: string[];
  commonness: number;
  /** At most this many words of the match come before it, not counting fillers. */
  lead: number;
}

/** Picks each phrase's rarest words, so that "i" and "my" wake almost none of the vocabulary. */
export class KeywordPicker {
  readonly #uses: Map<string, number>;
  readonly #picked = new Map<Choice, Keywords | null>();
  readonly #widths = new Map<Choice, number>();

  /** How often the vocabulary uses a word stands in for how often children do. */
  constructor(uses: Map<string, number>) {
    this.#uses = uses;
  }

  /** The keywords of each part that a match must have, rarest first. */
  pick(term: Term): Keywords[] {
    if (term.type === "word")
      return [{ words: [term.word], commonness: (this.#uses.get(term.word) ?? 1) ** 2, lead: 0 }];
    if (term.type === "sequence") return this.#eachOf(term.terms);
    if (term.type !== "choice") return [];
    if (!this.#picked.has(term)) this.#picked.set(term, this.#anyOf(term.options));
    const keywords = this.#picked.get(term);
    return keywords ? [keywords] : [];
  }

  #eachOf(terms: Term[]): Keywords[] {
    const parts: Keywords[] = [];
    let before = 0;
    for (const term of terms) {
      for (const { words, commonness, lead } of this.pick(term)) parts.push({ words, commonness, lead: before + lead });
      before += this.#widthOf(term);
    }
    return parts.sort((first, second) => first.commonness - second.commonness);
  }

  #anyOf(options: Term[]): Keywords | null {
    const any: Keywords = { words: [], commonness: 0, lead: 0 };
    for (const option of options) {
      const rarest = this.pick(option)[0];
      if (!rarest) return null;
      any.words.push(...rarest.words);
      any.commonness += rarest.commonness;
      any.lead = Math.max(any.lead, rarest.lead);
    }
    return any;
  }

  /** The most words that a term can match, not counting fillers. */
  #widthOf(term: Term): number {
    switch (term.type) {
      case "word":
      case "any":
      case "number":
        return 1;
      case "near":
        return NEAR_GAP;
      case "far":
        return FAR_GAP;
      case "run":
        return LONGEST_RUN * this.#widthOf(term.term);
      case "sequence":
        return term.terms.reduce((sum, part) => sum + this.#widthOf(part), 0);
      case "choice": {
        const width = this.#widths.get(term) ?? Math.max(...term.options.map((option) => this.#widthOf(option)));
        this.#widths.set(term, width);
        return width;
      }
      default:
        return 0;
    }
  }
}
