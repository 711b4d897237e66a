import { filingOf } from "./filing.ts";
import { type Choice, NUMBER, type Term } from "./parse.ts";
import type { Word } from "./read.ts";

const NEAR_GAP = 4;
const FAR_GAP = 16;
const LONGEST_RUN = 8;
const MOST_FILLERS = 3;
const RECENT_POSITIONS = 128;
const LOOK_BACK = 6;
const NOWHERE: readonly number[] = [];

/** Finds where phrases end in one row of words. No term reaches far, so the work at each word is bounded. */
export class Matcher {
  readonly #words: Word[];
  /** Many phrases share a class, so its results at the latest positions are kept. */
  readonly #recent = new Map<Choice, { at: number; ends: readonly number[] }[]>();

  constructor(words: Word[]) {
    this.#words = words;
  }

  /** Every position at which `term` can end when it starts at `at`. */
  ends(term: Term, at: number): readonly number[] {
    const word = this.#words[at];
    switch (term.type) {
      case "word":
        return word?.text === term.word ? [at + 1] : NOWHERE;
      case "any":
        return word ? [at + 1] : NOWHERE;
      case "number":
        return word?.isNumber ? [at + 1] : NOWHERE;
      case "start":
        return word?.opensClause ? [at] : NOWHERE;
      case "end":
        return word?.clause !== this.#words[at - 1]?.clause ? [at] : NOWHERE;
      case "near":
        return this.#gap(at, NEAR_GAP, false);
      case "far":
        return this.#gap(at, FAR_GAP, true);
      case "notNext":
        return this.#comesNext(term.term, at) ? NOWHERE : [at];
      case "notAfter":
        return this.#cameBefore(term.term, at) ? NOWHERE : [at];
      case "run":
        return this.#run(term.term, at);
      case "sequence":
        return this.#sequence(term.terms, at);
      case "choice":
        return this.#choice(term, at);
    }
  }

  #gap(at: number, longest: number, crossesStops: boolean): number[] {
    const ends: number[] = [];
    for (let end = at; end <= Math.min(at + longest, this.#words.length); end++) {
      if (!crossesStops && this.#words[end]?.after === "stop") break;
      ends.push(end);
    }
    return ends;
  }

  #run(term: Term, at: number): readonly number[] {
    let ends: readonly number[] = [at];
    let latest = ends;
    for (let count = 0; count < LONGEST_RUN && latest.length > 0; count++) {
      latest = this.#step(term, latest, true).filter((end) => !ends.includes(end));
      ends = union(ends, latest);
    }
    return ends;
  }

  /** A new message may finish the sentence ("my hair pink"), but one word of it is too little to show that. */
  #comesNext(term: Term, at: number): boolean {
    const word = this.#words[at];
    if (word?.after === "comma" || word?.after === "stop") return false;
    const isNewMessage = word?.after === "message" && word.opensClause;
    return this.#step(term, [at], true).some((end) => !isNewMessage || end > at + 1);
  }

  /** Only within the clause: an earlier message that ends in "not" must not cancel this one. */
  #cameBefore(term: Term, at: number): boolean {
    const clause = this.#words[at]?.clause;
    for (let start = at - 1; start >= Math.max(0, at - LOOK_BACK) && this.#words[start]?.clause === clause; start--) {
      if (this.ends(term, start).includes(at)) return true;
    }
    return false;
  }

  #sequence(terms: Term[], at: number): readonly number[] {
    let positions: readonly number[] = [at];
    for (const term of terms) {
      const hasBegun = positions.length > 1 || positions[0] !== at;
      positions = this.#step(term, positions, hasBegun && term.type !== "notNext" && term.type !== "notAfter");
      if (positions.length === 0) break;
    }
    return positions;
  }

  #step(term: Term, starts: readonly number[], skipsFillers: boolean): readonly number[] {
    let ends = NOWHERE;
    for (const start of starts) {
      for (let at = start; at <= start + MOST_FILLERS; at++) {
        ends = union(ends, this.ends(term, at));
        if (!skipsFillers || !this.#words[at]?.isFiller) break;
      }
    }
    return ends;
  }

  #choice(choice: Choice, at: number): readonly number[] {
    const word = this.#words[at];
    const { byFirstWord, unfiled } = filingOf(choice);
    const filed = word && byFirstWord.get(word.text);
    const numbered = word?.isNumber ? byFirstWord.get(NUMBER) : undefined;
    if (!filed && !numbered && unfiled.length === 0) return NOWHERE;
    const recent = this.#recent.get(choice) ?? [];
    const known = recent[at % RECENT_POSITIONS];
    if (known?.at === at) return known.ends;
    let ends = NOWHERE;
    for (const options of [filed, numbered, unfiled]) {
      if (options) for (const option of options) ends = union(ends, this.ends(option, at));
    }
    if (recent.length === 0) this.#recent.set(choice, recent);
    recent[at % RECENT_POSITIONS] = { at, ends };
    return ends;
  }
}

function union(first: readonly number[], second: readonly number[]): readonly number[] {
  if (second.length === 0) return first;
  return first.length === 0 ? second : first.concat(second.filter((position) => !first.includes(position)));
}
