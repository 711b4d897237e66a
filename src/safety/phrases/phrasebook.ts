import { LANGUAGES } from "../../domain/language.ts";
import { type Chart, Matcher } from "./match.ts";
import { type List, listsIn, type Part, type Rule, rulesIn } from "./notation.ts";
import { phraseFile } from "./outline.ts";
import { readWords, type Word } from "./read.ts";
import { Speller } from "./spelling.ts";

/** In words, on each side of a match. */
const CLOSE_BY = 25;
const CLAUSE_REACH = 12;

interface Span {
  start: number;
  end: number;
}

export interface Findings<Meaning> {
  met: Meaning[];
  /** Met somewhere but for an `unless nearby`. */
  doubted: Meaning[];
}

/** Rules, and what each of their headings means. */
export class Phrasebook<Meaning> {
  readonly #rules: Map<Part, { rule: Rule; meaning: Meaning }>;
  readonly #matcher: Matcher;
  readonly #speller: Speller;

  /** `meaningOf` gives undefined for a heading that it does not know. */
  constructor(rules: Rule[], meaningOf: (heading: string) => Meaning | undefined) {
    const lists = listsIn(rules);
    const parts = [...lists].flatMap(({ phrases }) => phrases.flat()).map(({ part }) => part);
    this.#matcher = new Matcher(lists);
    this.#speller = new Speller(parts.filter((part) => typeof part === "string"));
    this.#rules = new Map(
      rules.map((rule) => {
        const meaning = meaningOf(rule.heading.text);
        if (meaning === undefined) throw new Error(`${rule.heading.place}: "${rule.heading.text}" is no known heading`);
        return [rule.phrases, { rule, meaning }];
      }),
    );
  }

  /** The meaning of each rule that the messages meet, read as one thought. */
  find(messages: string[]): Findings<Meaning> {
    const words = readWords(messages, this.#speller);
    const chart = this.#matcher.chart(words);
    const met = new Map<Rule, Meaning>();
    const doubted = new Map<Rule, Meaning>();
    for (const [start, matches] of chart.entries()) {
      for (const [part, ends] of matches) {
        const entry = this.#rules.get(part);
        if (!entry || met.has(entry.rule)) continue;
        const { rule, meaning } = entry;
        for (const span of ends.map((end) => ({ start, end }))) {
          if (!holds(rule, span, words, chart)) continue;
          (isDoubted(rule, span, words, chart) ? doubted : met).set(rule, meaning);
        }
      }
    }
    return { met: [...met.values()], doubted: [...doubted.values()] };
  }
}

function holds(rule: Rule, span: Span, words: Word[], chart: Chart): boolean {
  const [first, last] = endsOf(span, words);
  const isCloseBy = (list: List): boolean => spansAround(list, span, CLOSE_BY, chart).length > 0;

  function takesItBack(exception: Span): boolean {
    const [from, to] = endsOf(exception, words);
    // "Live there" is no part of "I don't want to live, there is no point".
    const runsPastAPause = words.slice(span.end - 1, exception.end - 1).some(({ after }) => after !== "none");
    const spansSentences = words.slice(exception.start + 1, exception.end - 1).some(({ after }) => after === "stop");
    const isOneThought = from.message === to.message && !spansSentences && !runsPastAPause;
    return isOneThought && from.clause <= last.clause && to.clause >= first.clause;
  }

  const isExcepted = (list: List): boolean => spansAround(list, span, CLAUSE_REACH, chart).some(takesItBack);
  return rule.with.every(isCloseBy) && !rule.unless.some(isExcepted);
}

/** Only by the same message: a question about Macbeth says nothing of what is sent next. */
function isDoubted(rule: Rule, span: Span, words: Word[], chart: Chart): boolean {
  const [first, last] = endsOf(span, words);
  return rule.unlessNearby
    .flatMap((list) => spansAround(list, span, CLOSE_BY, chart))
    .map((other) => endsOf(other, words))
    .some(([from, to]) => from.message <= last.message && to.message >= first.message);
}

function spansAround(list: List, span: Span, reach: number, chart: Chart): Span[] {
  const spans: Span[] = [];
  for (let start = Math.max(0, span.start - reach); start < span.end + reach; start++) {
    for (const end of chart[start]?.get(list) ?? []) spans.push({ start, end });
  }
  return spans;
}

/** The first word and the last. A break belongs to the clause that it opens, which a match that ends with it never enters. */
function endsOf({ start, end }: Span, words: Word[]): [Word, Word] {
  const last = words[end - 1]?.isBreak ? Math.max(start, end - 2) : end - 1;
  return [words[start] as Word, words[last] as Word];
}

/** The file of that name in every language, each with its own lists. They are read on first use. */
export function phrasesIn<Meaning>(
  name: string,
  meaningOf: (heading: string) => Meaning | undefined,
): (messages: string[]) => Findings<Meaning> {
  let phrasebook: Phrasebook<Meaning> | undefined;
  return (messages) => {
    phrasebook ??= new Phrasebook(
      LANGUAGES.flatMap((language) => rulesIn([...phraseFile(language, "lists"), ...phraseFile(language, name)])),
      meaningOf,
    );
    return phrasebook.find(messages);
  };
}
