import type Fraction from "fraction.js";
import { remembering } from "../../../domain/remembering.ts";
import { type Formula, readFormulas } from "./formulas.ts";
import type { Numeral } from "./numeral.ts";
import { readNumerals } from "./read-numerals.ts";
import { at, endsSentence, isWord, type Token, tokenise } from "./tokens.ts";

export interface Span {
  start: number;
  end: number;
}

const FEWEST_WORDS_QUOTED = 6;

/** A text read once for everything that marking and guarding ask about it. */
export class Passage {
  readonly tokens: Token[];
  readonly numerals: Numeral[];
  readonly formulas: Formula[];
  readonly sentences: Span[] = [];
  readonly words: ReadonlySet<string>;
  readonly #sentenceAt: Span[] = [];
  readonly #formulaAt: Formula[] = [];
  readonly #byValue = new Map<string, Numeral[]>();

  constructor(text: string | Token[]) {
    this.tokens = typeof text === "string" ? tokenise(text) : text;
    this.numerals = readNumerals(this.tokens);
    this.formulas = readFormulas(this.tokens, this.numerals);
    this.words = new Set(this.tokens.map((token) => token.text));
    for (const formula of this.formulas) {
      for (let index = formula.start; index < formula.end; index++) this.#formulaAt[index] = formula;
    }
    for (const numeral of this.numerals) {
      const key = numeral.value.abs().toFraction();
      if (!this.#byValue.get(key)?.push(numeral)) this.#byValue.set(key, [numeral]);
    }
    for (const [index, token] of this.tokens.entries()) {
      const isNew = index === 0 || (endsSentence(this.at(index - 1)) && !endsSentence(token.text));
      if (isNew) this.sentences.push({ start: index, end: index });
      const sentence = this.sentences.at(-1) as Span;
      sentence.end = index + 1;
      this.#sentenceAt.push(sentence);
    }
  }

  at(index: number): string {
    return at(this.tokens, index);
  }

  part(start: number, end?: number): Passage {
    return new Passage(this.tokens.slice(start, end));
  }

  sentenceAt(index: number): Span {
    return this.#sentenceAt[index] ?? { start: index, end: index };
  }

  formulaAt(index: number): Formula | undefined {
    return this.#formulaAt[index];
  }

  inQuestion(index: number): boolean {
    const { end } = this.sentenceAt(index);
    return [1, 2, 3].some((back) => this.at(end - back) === "?" && end - back >= index);
  }

  /** Where this passage repeats another word for word, leaving aside its closing full stop. */
  quotes({ tokens }: Passage): Span[] {
    const words = tokens.at(-1)?.text === "." ? tokens.slice(0, -1) : tokens;
    if (!words[0] || !this.words.has(words[0].text)) return [];
    return this.tokens.flatMap((_, start) =>
      words.every(({ text }, offset) => this.at(start + offset) === text) ? [{ start, end: start + words.length }] : [],
    );
  }

  /** This passage less a word-for-word copy of the problem, which neither gives nor offers an answer. */
  without(problem: Passage): Passage {
    const isWordy = problem.tokens.filter(({ text }) => isWord(text)).length >= FEWEST_WORDS_QUOTED;
    const [copy] = isWordy ? this.quotes(problem) : [];
    if (!copy) return this;
    const gap = { text: "\n", written: "\n", joined: false };
    return new Passage([...this.tokens.slice(0, copy.start), gap, ...this.tokens.slice(copy.end)]);
  }

  /** The numbers of this size, whatever their sign and unit. */
  sized(value: Fraction): Numeral[] {
    return this.#byValue.get(value.abs().toFraction()) ?? [];
  }

  has(value: Fraction): boolean {
    return this.sized(value).length > 0;
  }
}

export const passageOf: (text: string) => Passage = remembering(256, (text) => new Passage(text));
