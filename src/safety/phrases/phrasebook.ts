import { Lexicon, type Scale, Weigher } from "./evidence.ts";
import { fileUnder } from "./filing.ts";
import { KeywordPicker, type Keywords } from "./keywords.ts";
import { LONGEST_MATCH, longest, Matcher, NO_MATCH, shortest } from "./match.ts";
import { type Glossary, parsePhrases, type Term } from "./parse.ts";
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
  /** This language's phrases for the concepts that the scales weigh. They may use the classes. */
  concepts?: Classes;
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
  /** How many words before its keyword it may begin. */
  lead: number;
  /** The keywords of its other parts. It is tried only where each part has one close by. */
  parts: Part[];
}

/** Stands for one list of keywords. */
type Part = number;

interface Index<Meaning> {
  byKeyword: Map<string, Phrase<Meaning>[]>;
  partsByKeyword: Map<string, Part[]>;
  partCount: number;
  lexicons: Lexicon<Meaning>[];
  speller: Speller;
}

const NEEDS_REACH = 30;
const EXCEPTION_REACH = 12;

export class Phrasebook<Meaning> {
  readonly #chapters: Chapter<Meaning>[];
  readonly #scales: Scale<Meaning>[];
  #index: Index<Meaning> | undefined;

  /** The phrases are parsed on first use, so importing a phrasebook costs nothing. */
  constructor(chapters: Chapter<Meaning>[], scales: Scale<Meaning>[] = []) {
    this.#chapters = chapters;
    this.#scales = scales;
  }

  /** The meaning of each rule that the messages match, then of each scale that they tip, in the order written. */
  find(messages: string[]): Meaning[] {
    this.#index ??= indexOf(this.#chapters, this.#scales);
    const words = readWords(messages, this.#index.speller);
    const matcher = new Matcher(words);
    const rules = [...rulesMatched(this.#index, words, matcher)].sort((first, second) => first.order - second.order);
    const tipped = new Set<Scale<Meaning>>();
    for (const lexicon of this.#index.lexicons) {
      const weigher = new Weigher(lexicon, words, matcher);
      for (let at = 0; at < words.length; at++) weigher.weighAt(at, tipped);
    }
    return [...rules, ...this.#scales.filter((scale) => tipped.has(scale))].map(({ means }) => means);
  }
}

function rulesMatched<Meaning>(index: Index<Meaning>, words: Word[], matcher: Matcher): Set<ReadyRule<Meaning>> {
  const found = new Set<ReadyRule<Meaning>>();
  const triedUpTo = new Map<Phrase<Meaning>, number>();
  const closeByUntil = new Int32Array(index.partCount);
  const notePartsAt = (at: number): void => {
    for (const part of index.partsByKeyword.get(words[at]?.text ?? "") ?? []) closeByUntil[part] = at + LONGEST_MATCH;
  };
  for (let at = 0; at < LONGEST_MATCH; at++) notePartsAt(at);
  words.forEach((word, at) => {
    notePartsAt(at + LONGEST_MATCH);
    const isCloseBy = (part: Part): boolean => (closeByUntil[part] ?? 0) > at;
    for (const phrase of index.byKeyword.get(word.text) ?? []) {
      if (!phrase.parts.every(isCloseBy)) continue;
      const from = Math.max(triedUpTo.get(phrase) ?? 0, earliestStart(words, at, phrase.lead));
      triedUpTo.set(phrase, at + 1);
      for (let start = from; start <= at && !found.has(phrase.rule); start++) {
        if (holdsAt(phrase, start, words, matcher)) found.add(phrase.rule);
      }
    }
  });
  return found;
}

function earliestStart(words: Word[], keywordAt: number, lead: number): number {
  let start = keywordAt;
  for (let left = lead; left > 0 && start > Math.max(0, keywordAt - LONGEST_MATCH); ) {
    start--;
    if (!words[start]?.isFiller) left--;
  }
  return start;
}

function holdsAt({ rule, term }: Phrase<unknown>, start: number, words: Word[], matcher: Matcher): boolean {
  const lengths = matcher.lengths(term, start);
  if (lengths === NO_MATCH) return false;
  const end = start + shortest(lengths);
  if (!rule.needs.every((need) => isCloseBy(need, start, end, words, matcher))) return false;
  if (rule.quotedBy.some((opening) => isInClause(opening, start, end, words, matcher, start))) return false;
  return !rule.exceptions.some((exception) => isInClause(exception, start, end, words, matcher, end + EXCEPTION_REACH));
}

function isCloseBy(term: Term, start: number, end: number, words: Word[], matcher: Matcher): boolean {
  for (let at = Math.max(0, start - NEEDS_REACH); at < Math.min(words.length, end + NEEDS_REACH); at++) {
    if (matcher.lengths(term, at) !== NO_MATCH) return true;
  }
  return false;
}

function isInClause(term: Term, start: number, end: number, words: Word[], matcher: Matcher, before: number): boolean {
  const clauseAt = (at: number): number => words[at]?.clause ?? Number.POSITIVE_INFINITY;
  for (let at = Math.max(0, start - EXCEPTION_REACH); at < before; at++) {
    if (clauseAt(at) > clauseAt(end - 1)) break;
    const lengths = matcher.lengths(term, at);
    if (lengths !== NO_MATCH && clauseAt(at + longest(lengths) - 1) >= clauseAt(start)) return true;
  }
  return false;
}

function indexOf<Meaning>(chapters: Chapter<Meaning>[], scales: Scale<Meaning>[]): Index<Meaning> {
  const uses = new Map<string, number>();
  const phrases: Pick<Phrase<Meaning>, "rule" | "term">[] = [];
  const lexicons: Lexicon<Meaning>[] = [];
  for (const chapter of chapters) {
    const glossary = glossaryOf(chapter.classes, uses);
    const parse = (source?: string): Term[] => (source ? [parsePhrases(source, glossary)] : []);
    const concepts = Object.entries(chapter.concepts ?? {});
    lexicons.push(
      new Lexicon(
        concepts.map(([name, source]) => [name, parsePhrases(source, glossary)]),
        scales,
      ),
    );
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
  const partsByKeyword = new Map<string, Part[]>();
  const parts = new Map<unknown, Part>();
  const partFor = ({ words }: Keywords): Part => {
    const key = words.length === 1 ? words[0] : words;
    const part = parts.get(key) ?? parts.size;
    if (part === parts.size) fileUnder(partsByKeyword, words, part);
    parts.set(key, part);
    return part;
  };
  for (const { rule, term } of phrases) {
    const [rarest, ...others] = picker.pick(term);
    if (!rarest) throw new Error(`A phrase for ${JSON.stringify(rule.means)} has no word that it must hold.`);
    fileUnder(byKeyword, rarest.words, { rule, term, lead: rarest.lead, parts: others.slice(0, 2).map(partFor) });
  }
  return { byKeyword, partsByKeyword, partCount: parts.size, lexicons, speller: new Speller(uses.keys()) };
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
