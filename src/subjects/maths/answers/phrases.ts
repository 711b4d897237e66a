import { heard } from "../../../domain/words.ts";
import { folded } from "../phrases.ts";
import { at, type Token } from "./tokens.ts";

/** A list of words and phrases, written with commas between them and spelt as tokens are: "its, answer is, x =". */
export class Phrases {
  readonly #byFirst = new Map<string, string[][]>();
  readonly #byLast = new Map<string, string[][]>();

  constructor(list: string) {
    const phrases = list.split(",").map((phrase) => phrase.trim().split(/\s+/));
    for (const words of phrases.sort((a, b) => b.length - a.length)) {
      file(this.#byFirst, words[0] ?? "", words);
      file(this.#byLast, words.at(-1) ?? "", words);
    }
  }

  /** The length of the longest phrase that starts at this token, or 0. */
  from(tokens: readonly Token[], index: number): number {
    return this.#byFirst.get(at(tokens, index))?.find((words) => standsAt(tokens, index, words))?.length ?? 0;
  }

  /** The length of the longest phrase that ends just before this token, or 0. */
  before(tokens: readonly Token[], index: number): number {
    const endings = this.#byLast.get(at(tokens, index - 1));
    return endings?.find((words) => standsAt(tokens, index - words.length, words))?.length ?? 0;
  }

  within(tokens: readonly Token[], from = 0, to = tokens.length): boolean {
    for (let index = Math.max(from, 0); index < to; index++) if (this.from(tokens, index)) return true;
    return false;
  }
}

/** The entries of a `heard-` message, and any signs that mean the same. */
export function phrasesHeard(id: string, ...signs: string[]): Phrases {
  return new Phrases([...signs, ...heard(id).map(asTokensAre)].join(","));
}

/** The entries of a `heard-` message that lists single words. */
export function wordsHeard(id: string, ...signs: string[]): ReadonlySet<string> {
  return new Set([...signs, ...heard(id).map(asTokensAre)]);
}

function asTokensAre(entry: string): string {
  return folded(entry).replaceAll("'", "");
}

/** A set of single words, written with spaces between them. */
export function wordSet(list: string): ReadonlySet<string> {
  return new Set(list.trim().split(/\s+/));
}

function standsAt(tokens: readonly Token[], index: number, words: string[]): boolean {
  return words.every((word, offset) => at(tokens, index + offset) === word);
}

function file(index: Map<string, string[][]>, key: string, words: string[]): void {
  index.set(key, [...(index.get(key) ?? []), words]);
}
