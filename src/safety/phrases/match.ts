import { filingOf } from "./filing.ts";
import { type Choice, NUMBER, type Term } from "./parse.ts";
import type { Word } from "./read.ts";

/** A set of lengths in words, one bit each: 0b101 is "no words, or two". Matching then allocates nothing. */
export type Lengths = number;

export const NO_MATCH: Lengths = 0;
const NO_WORDS: Lengths = 0b1;
const ONE_WORD: Lengths = 0b10;
export const LONGEST_MATCH = 29;
const ANY_LENGTH: Lengths = 2 ** (LONGEST_MATCH + 1) - 1;

export const NEAR_GAP = 4;
export const FAR_GAP = 16;
export const LONGEST_RUN = 8;
const MOST_FILLERS = 3;
const LOOK_BACK = 6;

export function longest(lengths: Lengths): number {
  return 31 - Math.clz32(lengths);
}

export function shortest(lengths: Lengths): number {
  return longest(lengths & -lengths);
}

/** Matches phrases against one row of words. No term reaches far, so the work at each word is bounded. */
export class Matcher {
  readonly #words: Word[];

  constructor(words: Word[]) {
    this.#words = words;
  }

  /** The length of every match of `term` that starts at `at`. */
  lengths(term: Term, at: number): Lengths {
    const word = this.#wordAt(at);
    switch (term.type) {
      case "word":
        return word?.text === term.word ? ONE_WORD : NO_MATCH;
      case "choice":
        return this.#choice(term, at);
      case "sequence":
        return this.#sequence(term.terms, at);
      case "any":
        return word ? ONE_WORD : NO_MATCH;
      case "number":
        return word?.isNumber ? ONE_WORD : NO_MATCH;
      case "start":
        return word?.opensClause ? NO_WORDS : NO_MATCH;
      case "end":
        return word?.clause !== this.#wordAt(at - 1)?.clause ? NO_WORDS : NO_MATCH;
      case "near":
        return this.#gap(at, NEAR_GAP, false);
      case "far":
        return this.#gap(at, FAR_GAP, true);
      case "notNext":
        return this.#comesNext(term.term, at) ? NO_MATCH : NO_WORDS;
      case "notAfter":
        return this.#cameBefore(term.term, at) ? NO_MATCH : NO_WORDS;
      case "run":
        return this.#run(term.term, at);
    }
  }

  #wordAt(at: number): Word | undefined {
    return at >= 0 && at < this.#words.length ? this.#words[at] : undefined;
  }

  #gap(at: number, widest: number, crossesStops: boolean): Lengths {
    let lengths = NO_MATCH;
    for (let length = 0; length <= widest && at + length <= this.#words.length; length++) {
      if (!crossesStops && this.#wordAt(at + length)?.after === "stop") break;
      lengths |= NO_WORDS << length;
    }
    return lengths;
  }

  #run(term: Term, at: number): Lengths {
    let lengths = NO_WORDS;
    let latest = lengths;
    for (let count = 0; count < LONGEST_RUN && latest !== NO_MATCH; count++) {
      latest = this.#extend(latest, term, at, true) & ~lengths;
      lengths |= latest;
    }
    return lengths;
  }

  /** A new message may finish the sentence ("my hair pink"), but one word of it is too little to show that. */
  #comesNext(term: Term, at: number): boolean {
    const word = this.#wordAt(at);
    if (word?.after === "comma" || word?.after === "stop") return false;
    const isNewMessage = word?.after === "message" && word.opensClause;
    return longest(this.#extend(NO_WORDS, term, at, true)) >= (isNewMessage ? 2 : 0);
  }

  /** Only within the clause: an earlier message that ends in "not" must not cancel this one. */
  #cameBefore(term: Term, at: number): boolean {
    const clause = this.#wordAt(at)?.clause;
    for (let length = 1; length <= Math.min(at, LOOK_BACK) && this.#wordAt(at - length)?.clause === clause; length++) {
      if (this.lengths(term, at - length) & (NO_WORDS << length)) return true;
    }
    return false;
  }

  #sequence(terms: Term[], at: number): Lengths {
    let lengths = NO_WORDS;
    for (const term of terms) {
      const skipsFillers = lengths !== NO_WORDS && term.type !== "notNext" && term.type !== "notAfter";
      lengths = this.#extend(lengths, term, at, skipsFillers);
      if (lengths === NO_MATCH) break;
    }
    return lengths;
  }

  /** Carries each match that began at `at` on through `term`. */
  #extend(soFar: Lengths, term: Term, at: number, skipsFillers: boolean): Lengths {
    let lengths = NO_MATCH;
    for (let left = soFar; left !== NO_MATCH; left &= left - 1) {
      const from = shortest(left);
      for (let length = from; length <= Math.min(from + MOST_FILLERS, LONGEST_MATCH); length++) {
        lengths |= (this.lengths(term, at + length) << length) & ANY_LENGTH;
        if (!skipsFillers || !this.#wordAt(at + length)?.isFiller) break;
      }
    }
    return lengths;
  }

  #choice(choice: Choice, at: number): Lengths {
    const word = this.#wordAt(at);
    const { byFirstWord, unfiled } = filingOf(choice);
    const filed = word?.isKnown ? byFirstWord.get(word.text) : undefined;
    const numbered = word?.isNumber ? byFirstWord.get(NUMBER) : undefined;
    return this.anyOf(filed, at) | this.anyOf(numbered, at) | this.anyOf(unfiled, at);
  }

  anyOf(options: Term[] | undefined, at: number): Lengths {
    let lengths = NO_MATCH;
    if (options) for (const option of options) lengths |= this.lengths(option, at);
    return lengths;
  }
}
