import { fileUnder, firstWordsOf, KeywordPicker } from "./filing.ts";
import { Matcher } from "./match.ts";
import { type Glossary, NUMBER, parsePhrases, type Term } from "./parse.ts";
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
  /** Opens a quotation: a phrase that comes after it, in the same clause, is not the child speaking. */
  quotedBy?: string;
}

interface ReadyRule<Meaning> {
  order: number;
  means: Meaning;
  needs: Term[];
  exceptions: Term[];
  quotedBy: Term[];
}

interface Phrase<Meaning> {
  rule: ReadyRule<Meaning>;
  term: Term;
  /** Filled in the first time the phrase is tried. */
  firstWords?: Set<string>;
}

interface Index<Meaning> {
  byKeyword: Map<string, Phrase<Meaning>[]>;
  speller: Speller;
}

/** How many words before its keyword a phrase may begin. */
const KEYWORD_REACH = 48;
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
    const triedUpTo = new Map<Phrase<Meaning>, number>();
    for (const [at, word] of words.entries()) {
      for (const phrase of this.#index.byKeyword.get(word.text) ?? []) {
        const from = Math.max(triedUpTo.get(phrase) ?? 0, at - KEYWORD_REACH);
        triedUpTo.set(phrase, at + 1);
        for (let start = from; start <= at && !found.has(phrase.rule); start++) {
          if (holdsAt(phrase, start, words, matcher)) found.add(phrase.rule);
        }
      }
    }
    return [...found].sort((first, second) => first.order - second.order).map((rule) => rule.means);
  }
}

function couldBeginWith(phrase: Phrase<unknown>, word: Word | undefined): boolean {
  phrase.firstWords ??= new Set(firstWordsOf([phrase.term]));
  const { firstWords } = phrase;
  if (!word || firstWords.size === 0) return true;
  return firstWords.has(word.text) || (word.isNumber && firstWords.has(NUMBER));
}

function holdsAt(phrase: Phrase<unknown>, start: number, words: Word[], matcher: Matcher): boolean {
  if (!couldBeginWith(phrase, words[start])) return false;
  const { rule, term } = phrase;
  const ends = matcher.ends(term, start);
  if (ends.length === 0) return false;
  const end = Math.min(...ends);
  if (!rule.needs.every((need) => isCloseBy(need, start, end, words, matcher))) return false;
  if (rule.quotedBy.some((opening) => isInClause(opening, start, end, words, matcher, start))) return false;
  return !rule.exceptions.some((exception) => isInClause(exception, start, end, words, matcher, end + EXCEPTION_REACH));
}

function isCloseBy(term: Term, start: number, end: number, words: Word[], matcher: Matcher): boolean {
  for (let at = Math.max(0, start - NEEDS_REACH); at < Math.min(words.length, end + NEEDS_REACH); at++) {
    if (matcher.ends(term, at).length > 0) return true;
  }
  return false;
}

function isInClause(term: Term, start: number, end: number, words: Word[], matcher: Matcher, before: number): boolean {
  const clauseAt = (at: number): number => words[at]?.clause ?? Number.POSITIVE_INFINITY;
  const reachesClause = (termEnd: number): boolean => clauseAt(termEnd - 1) >= clauseAt(start);
  for (let at = Math.max(0, start - EXCEPTION_REACH); at < before; at++) {
    if (clauseAt(at) > clauseAt(end - 1)) break;
    if (matcher.ends(term, at).some(reachesClause)) return true;
  }
  return false;
}

function indexOf<Meaning>(chapters: Chapter<Meaning>[]): Index<Meaning> {
  const uses = new Map<string, number>();
  const phrases: Phrase<Meaning>[] = [];
  for (const chapter of chapters) {
    const glossary = glossaryOf(chapter.classes, uses);
    const parse = (source?: string): Term[] => (source ? [parsePhrases(source, glossary)] : []);
    const sharedExceptions = parse(chapter.unless);
    const quotedBy = parse(chapter.quotedBy);
    for (const { means, phrases: source, needs = [], unless } of chapter.rules) {
      const exceptions = [...parse(unless), ...sharedExceptions];
      const rule = { order: phrases.length, means, needs: needs.flatMap(parse), exceptions, quotedBy };
      const terms = parse(source).flatMap((term) => (term.type === "choice" ? term.options : [term]));
      phrases.push(...terms.map((term) => ({ rule, term })));
    }
  }
  const picker = new KeywordPicker(uses);
  const byKeyword = new Map<string, Phrase<Meaning>[]>();
  for (const phrase of phrases) {
    const keywords = picker.pick(phrase.term);
    if (!keywords) throw new Error(`A phrase for ${JSON.stringify(phrase.rule.means)} has no word that it must hold.`);
    fileUnder(byKeyword, keywords.words, phrase);
  }
  return { byKeyword, speller: new Speller(uses.keys()) };
}

function glossaryOf(classes: Classes, uses: Map<string, number>): Glossary {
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
      for (const word of words) uses.set(word, (uses.get(word) ?? 0) + 1);
      return words;
    },
  };
  return glossary;
}
