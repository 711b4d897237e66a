import { Matcher } from "./match.ts";
import { firstWordsOf, type Glossary, NUMBER, parsePhrases, type Term } from "./parse.ts";
import { readWords, type Word } from "./read.ts";
import { respell, Speller } from "./spelling.ts";

/** Named phrases, which other phrases use as `@name`. */
export type Classes = Record<string, string>;

/** All three texts are in the phrase language that parse.ts describes. */
export interface Rule<Meaning> {
  means: Meaning;
  phrases: string;
  /** Counts only when each of these has a match close by, in any clause. */
  needs?: string[];
  /** Does not count with one of these in the same clause. */
  unless?: string;
}

/** One language's rules. Its classes are its own, so each language can have its `@family`. */
export interface Chapter<Meaning> {
  classes: Classes;
  rules: Rule<Meaning>[];
  /** An exception to every rule of the chapter. */
  unless?: string;
}

interface ReadyRule<Meaning> {
  order: number;
  means: Meaning;
  phrases: Term;
  needs: Term[];
  exceptions: Term[];
}

interface Index<Meaning> {
  byFirstWord: Map<string, ReadyRule<Meaning>[]>;
  speller: Speller;
}

const NEEDS_REACH = 30;
const EXCEPTION_REACH = 12;

export class Phrasebook<Meaning> {
  readonly #chapters: Chapter<Meaning>[];
  #index: Index<Meaning> | undefined;

  /** The phrases are parsed on first use, so importing a phrasebook costs nothing. */
  constructor(chapters: Chapter<Meaning>[]) {
    this.#chapters = chapters;
  }

  /** The meaning of each rule that the messages match, in the order in which the rules are written. */
  find(messages: string[]): Meaning[] {
    this.#index ??= indexOf(this.#chapters);
    const words = readWords(messages, this.#index.speller);
    const matcher = new Matcher(words);
    const found = new Set<ReadyRule<Meaning>>();
    for (const [at, word] of words.entries()) {
      const rules = this.#index.byFirstWord.get(word.text) ?? [];
      for (const rule of word.isNumber ? rules.concat(this.#index.byFirstWord.get(NUMBER) ?? []) : rules) {
        if (!found.has(rule) && holdsAt(rule, at, words, matcher)) found.add(rule);
      }
    }
    return [...found].sort((first, second) => first.order - second.order).map((rule) => rule.means);
  }
}

function holdsAt(rule: ReadyRule<unknown>, start: number, words: Word[], matcher: Matcher): boolean {
  const ends = matcher.ends(rule.phrases, start);
  if (ends.length === 0) return false;
  const end = Math.min(...ends);
  if (!rule.needs.every((need) => isCloseBy(need, start, end, words, matcher))) return false;
  return !rule.exceptions.some((exception) => isInClause(exception, start, end, words, matcher));
}

function isCloseBy(term: Term, start: number, end: number, words: Word[], matcher: Matcher): boolean {
  for (let at = Math.max(0, start - NEEDS_REACH); at < Math.min(words.length, end + NEEDS_REACH); at++) {
    if (matcher.ends(term, at).length > 0) return true;
  }
  return false;
}

function isInClause(term: Term, start: number, end: number, words: Word[], matcher: Matcher): boolean {
  const clauseAt = (at: number): number => words[at]?.clause ?? Number.POSITIVE_INFINITY;
  const reachesClause = (termEnd: number): boolean => clauseAt(termEnd - 1) >= clauseAt(start);
  for (let at = Math.max(0, start - EXCEPTION_REACH); at < end + EXCEPTION_REACH; at++) {
    if (clauseAt(at) > clauseAt(end - 1)) break;
    if (matcher.ends(term, at).some(reachesClause)) return true;
  }
  return false;
}

function indexOf<Meaning>(chapters: Chapter<Meaning>[]): Index<Meaning> {
  const vocabulary = new Set<string>();
  const byFirstWord = new Map<string, ReadyRule<Meaning>[]>();
  let order = 0;
  for (const chapter of chapters) {
    const glossary = glossaryOf(chapter.classes, vocabulary);
    const parseAny = (source?: string): Term[] => (source ? [parsePhrases(source, glossary)] : []);
    const sharedExceptions = parseAny(chapter.unless);
    for (const rule of chapter.rules) {
      const phrases = parsePhrases(rule.phrases, glossary);
      const exceptions = [...parseAny(rule.unless), ...sharedExceptions];
      const ready = {
        order: order++,
        means: rule.means,
        phrases,
        needs: (rule.needs ?? []).flatMap(parseAny),
        exceptions,
      };
      const firstWords = firstWordsOf([phrases]);
      if (!firstWords) throw new Error(`Each phrase must begin with a word or a number: ${rule.phrases}`);
      for (const word of new Set(firstWords)) {
        const filed = byFirstWord.get(word);
        if (filed) filed.push(ready);
        else byFirstWord.set(word, [ready]);
      }
    }
  }
  return { byFirstWord, speller: new Speller(vocabulary) };
}

function glossaryOf(classes: Classes, vocabulary: Set<string>): Glossary {
  const parsed = new Map<string, Term>();
  const glossary: Glossary = {
    named(name) {
      const source = classes[name];
      if (source === undefined) throw new Error(`No class of phrases is called @${name}.`);
      const term = parsed.get(name) ?? parsePhrases(source, glossary);
      parsed.set(name, term);
      return term;
    },
    respell(written) {
      const words = respell(written);
      for (const word of words) vocabulary.add(word);
      return words;
    },
  };
  return glossary;
}
