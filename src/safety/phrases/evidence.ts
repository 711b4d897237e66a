import { fileUnder, filingOf } from "./filing.ts";
import { longest, type Matcher, NO_MATCH } from "./match.ts";
import { NUMBER, type Term } from "./parse.ts";
import type { Word } from "./read.ts";

/** Points for each concept. A concept counts once, however many of its words are there. */
export type Points<Concept extends string> = Partial<Record<Concept, number>>;

/**
 * Weighs the evidence round one word, in whatever order it comes, and so catches what no phrase foresaw.
 * The scale tips at ten points. It names concepts, not words, so one scale serves every language.
 */
export interface Scale<Meaning, Concept extends string = string> {
  means: Meaning;
  /** The weighing starts at each of these, with its points. */
  cues: Points<Concept>;
  /** Nothing counts unless one of these is nearby. */
  needs?: Concept[];
  /** Who it is about: only the last of these before the cue counts, or `unsaid` when the sentence has none. */
  subject?: Points<Concept | "unsaid">;
  /** In the cue's own clause. */
  clause?: Points<Concept>;
  /** Anywhere close by. Points are taken away only within the cue's own thought. */
  nearby?: Points<Concept>;
  /** Anywhere close by, but only the weightiest counts: these are ways of saying the same thing. */
  oneOf?: Points<Concept>;
}

const ENOUGH = 10;
const NEARBY = 22;
const SUBJECT_REACH = 9;

interface Mention {
  concept: string;
  start: number;
  end: number;
}

/** A concept's phrases that begin with one word. */
interface Entry {
  concept: string;
  options: Term[];
}

/** One language's words for each concept, and the scales that weigh them. */
export class Lexicon<Meaning> {
  readonly concepts = new Map<string, Entry[]>();
  /** The concepts at which some scale starts. */
  readonly cues = new Map<string, Entry[]>();
  readonly scalesByCue = new Map<string, Scale<Meaning>[]>();

  constructor(terms: [concept: string, term: Term][], scales: Scale<Meaning>[]) {
    for (const scale of scales) fileUnder(this.scalesByCue, Object.keys(scale.cues), scale);
    for (const [concept, term] of terms) {
      const { byFirstWord, unfiled } = filingOf(
        term.type === "choice" ? term : { type: "choice", options: [term], filing: undefined },
      );
      if (unfiled.length > 0) throw new Error(`Every phrase for the concept ${concept} must begin with a word.`);
      for (const [word, options] of byFirstWord) {
        const entry = { concept, options };
        fileUnder(this.concepts, [word], entry);
        if (this.scalesByCue.has(concept)) fileUnder(this.cues, [word], entry);
      }
    }
  }
}

/** Weighs one row of words in one language, from left to right. Only the words round a cue are ever looked at. */
export class Weigher<Meaning> {
  readonly #lexicon: Lexicon<Meaning>;
  readonly #words: Word[];
  readonly #matcher: Matcher;
  /** Every mention close to the latest cue, in order. */
  readonly #around: Mention[] = [];
  #readUpTo = 0;

  constructor(lexicon: Lexicon<Meaning>, words: Word[], matcher: Matcher) {
    this.#lexicon = lexicon;
    this.#words = words;
    this.#matcher = matcher;
  }

  /** Adds to `tipped` each scale that a cue at this word tips. */
  weighAt(at: number, tipped: Set<Scale<Meaning>>): void {
    const cues: Mention[] = [];
    this.#addMentions(cues, this.#lexicon.cues, at);
    for (const cue of cues) {
      for (const scale of this.#lexicon.scalesByCue.get(cue.concept) ?? []) {
        if (tipped.has(scale)) continue;
        this.#moveTo(at);
        if (this.#points(scale, cue) >= ENOUGH) tipped.add(scale);
      }
    }
  }

  #points({ cues, needs, subject, clause, nearby, oneOf }: Scale<Meaning>, cue: Mention): number {
    if (needs && !this.#around.some(({ concept }) => needs.includes(concept))) return 0;
    const who = subject ? this.#subjectOf(cue, subject) : "unsaid";
    const counted = new Map<string, number>();
    let weightiest = 0;
    for (const mention of this.#around) {
      const { concept } = mention;
      weightiest = Math.max(weightiest, oneOf?.[concept] ?? 0);
      const inClause = clause?.[concept];
      const closeBy = nearby?.[concept];
      if (inClause !== undefined && this.#sharesClause(mention, cue)) counted.set(concept, inClause);
      else if (closeBy === undefined || concept === who || counted.has(concept)) continue;
      else if (closeBy > 0 ? !repeats(mention, cue) : this.#sharesThought(mention, cue)) counted.set(concept, closeBy);
    }
    let total = (cues[cue.concept] ?? 0) + (subject?.[who] ?? 0) + weightiest;
    for (const points of counted.values()) total += points;
    return total;
  }

  /** Of two that end at the same word, the one that the scale names first wins. */
  #subjectOf(cue: Mention, subjects: Points<string>): string {
    let earliest = cue.start;
    while (earliest > Math.max(0, cue.start - SUBJECT_REACH) && this.#words[earliest]?.after !== "stop") earliest--;
    const before = this.#around.filter(({ concept, end }) => end > earliest && end <= cue.start && concept in subjects);
    const latest = Math.max(...before.map(({ end }) => end));
    const isLatest = (who: string): boolean => before.some(({ concept, end }) => concept === who && end === latest);
    return Object.keys(subjects).find(isLatest) ?? "unsaid";
  }

  #sharesClause(first: Mention, second: Mention): boolean {
    const clauseAt = (at: number): number => this.#words[at]?.clause ?? 0;
    return clauseAt(first.start) <= clauseAt(second.end - 1) && clauseAt(second.start) <= clauseAt(first.end - 1);
  }

  #sharesThought(first: Mention, second: Mention): boolean {
    return this.#words[first.start]?.thought === this.#words[second.start]?.thought;
  }

  #moveTo(cueAt: number): void {
    const from = Math.max(0, cueAt - NEARBY);
    const upTo = Math.min(this.#words.length, cueAt + NEARBY);
    while ((this.#around[0]?.start ?? from) < from) this.#around.shift();
    for (let at = Math.max(from, this.#readUpTo); at < upTo; at++) {
      this.#addMentions(this.#around, this.#lexicon.concepts, at);
    }
    this.#readUpTo = upTo;
  }

  #addMentions(mentions: Mention[], index: Map<string, Entry[]>, start: number): void {
    const word = this.#words[start];
    if (word?.isKnown) this.#addMatches(mentions, index.get(word.text), start);
    if (word?.isNumber) this.#addMatches(mentions, index.get(NUMBER), start);
  }

  #addMatches(mentions: Mention[], entries: Entry[] | undefined, start: number): void {
    if (!entries) return;
    for (const { concept, options } of entries) {
      const lengths = this.#matcher.anyOf(options, start);
      if (lengths !== NO_MATCH) mentions.push({ concept, start, end: start + longest(lengths) });
    }
  }
}

/** The cue's own words are not evidence a second time, though a part of them may be: "drank bleach". */
function repeats(mention: Mention, cue: Mention): boolean {
  if (mention.concept === cue.concept) return mention.start < cue.end && cue.start < mention.end;
  return mention.start === cue.start && mention.end === cue.end;
}
