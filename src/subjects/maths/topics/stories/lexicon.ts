import type { Language } from "../../../../domain/language.ts";
import { say } from "../../../../domain/words.ts";
import { isNearly } from "../../answers/words.ts";
import { folded } from "../../phrases.ts";

// What a word does in a story. The message `heard-story-ROLE` lists the words of each role. Any other word is a noun.

export const VERBS = [
  ...["is", "has", "does", "gains", "loses", "gives", "remains", "needs", "shares", "packs"],
  ...["buys", "sells", "spends", "pays", "costs"],
] as const;
export const LOSSES = ["loses", "gives", "sells", "spends"] as const;
export const ASKS = ["how-many", "how-much", "how-big", "what"] as const;
export const LINKS = ["of", "with", "at", "for", "from", "to", "in", "among", "than"] as const;
export const CUES = [
  ...["total", "now", "left", "start", "change", "not", "full", "can", "wish", "away", "equally"],
  ...["more", "fewer", "greater", "times", "difference", "fraction", "percentage", "profit"],
] as const;
export const PRONOUNS = ["he", "him", "they", "me"] as const;
const AMOUNTS = ["some", "rest", "half", "twice", "thrice", "percent"] as const;
const OTHERS = [
  "a",
  "the",
  "each",
  "there",
  "and",
  "then",
  "quality",
  "money",
  "when",
  "title",
  "helper",
  "filler",
  "stop",
  "doubt",
] as const;
const STEPS = ["think", "add", "subtract", "multiply", "divide", "halve", "result"] as const;
const ROLES = [...ASKS, ...LINKS, ...CUES, ...PRONOUNS, ...AMOUNTS, ...OTHERS];

export type Verb = (typeof VERBS)[number];
export type Ask = (typeof ASKS)[number];
export type Link = (typeof LINKS)[number];
export type Cue = (typeof CUES)[number];
export type Role = Verb | (typeof ROLES)[number] | (typeof STEPS)[number] | "noun" | "number" | "comma";

export interface Spellings {
  written: string[];
  forms: string[];
  stems: string[];
}

export interface Entry {
  role: Role;
  /** How many words it takes up. */
  length: number;
}

/** Stands for whatever is counted. */
export const ANYTHING = "*";

/** What "6 times" counts. */
export const OCCASIONS = "×";

const SHORTEST_STEM = 3;
const SHORTEST_MENDED = 7;
const lexicons = new Map<Language, Lexicon>();

export function lexiconOf(language: Language): Lexicon {
  const lexicon = lexicons.get(language) ?? new Lexicon(language);
  lexicons.set(language, lexicon);
  return lexicon;
}

/** French needs "à" kept apart from "a". */
export function withoutAccents(text: string): string {
  return folded(text.replace(/(?<!\p{L})à(?!\p{L})/giu, "aa")).replaceAll("œ", "oe");
}

export function isOneOf<Member extends string>(
  roles: readonly Member[],
  role: string | null | undefined,
): role is Member {
  return roles.some((each) => each === role);
}

export class Lexicon {
  /** Nouns that can name anything that is counted: "animals", "things". */
  readonly collectives: Set<string>;
  /** Verbs that are nouns after a number or an article: "3 packs". */
  readonly alsoNouns: Set<string>;
  /** Verbs whose gain is a loss to whoever had the things: "borrow". */
  readonly taking: Set<string>;
  /** Measures that are never converted: "miles". */
  readonly sizes: Set<string>;
  /** Words that put a question in the past: "did". */
  readonly past: Set<string>;
  /** Pronouns that can also say whose something is: "her". */
  readonly possessives: Set<string>;
  /** Nouns that a number only names: "Class 4". */
  readonly numbered: Set<string>;
  /** A noun, then those that it takes in: "children boys girls". */
  readonly kinds: string[][];
  /** Pairs that between them cover everything: "boys girls". */
  readonly opposites: string[][];
  /** What a story need not say: "4 legs dog cat cow". */
  readonly knowledge: string[][];
  /** Whether the first of two nouns is the one counted, as in "cajas grandes". */
  readonly isHeadFirst: boolean;
  /** Whether a noun is a kind of the noun that it ends in, as a Kinokarte is a Karte. */
  readonly hasCompounds: boolean;
  /** What its cents are hundredths of. */
  readonly currency: string;
  readonly language: Language;
  /** What a misspelt word may be, the likeliest first. */
  readonly vocabulary: string[];
  /** Entries of two words, by their spelling with no space. */
  readonly runTogether: Map<string, string[]>;
  private readonly listedWords: Set<string>;
  private readonly phrases = new Map<string, string[][]>();
  private readonly endings: string[];
  private readonly doubling: string[];
  private readonly plurals: string[];
  private readonly rewordings: string[][][];
  private readonly forms: Map<string, string>;
  private readonly words: Map<string, Role>;
  private readonly verbs: Map<string, Role>;
  private readonly steps: Map<string, Role>;
  private readonly longWords: string[];
  /** How many words the longest entry has that starts with each stem. */
  private readonly longest = new Map<string, number>();

  constructor(language: Language) {
    this.language = language;
    this.endings = this.listed("endings").sort((a, b) => b.length - a.length);
    this.doubling = this.listed("doubling-endings");
    this.currency = this.listed("currency").join("");
    this.plurals = this.listed("plurals");
    const forms = this.listed("forms").map((entry) => entry.split(" "));
    this.forms = new Map(forms.flatMap(([usual = "", ...others]) => others.map((other) => [other, usual] as const)));
    const stems = (id: string): string[][] =>
      this.listed(id).map((entry) => entry.split(" ").map((word) => this.stemOf(word)));
    this.collectives = new Set([ANYTHING, ...stems("collectives").flat()]);
    this.alsoNouns = new Set(stems("also-nouns").flat());
    this.taking = new Set(stems("taking").flat());
    this.sizes = new Set(stems("sizes").flat());
    this.past = new Set(this.listed("past"));
    this.possessives = new Set(this.listed("possessives"));
    this.rewordings = this.listed("rewordings")
      .map((entry) => entry.split(" > ").map((side) => side.split(" ")))
      .sort(([a = []], [b = []]) => b.length - a.length);
    this.numbered = new Set(stems("numbered").flat());
    this.kinds = stems("kinds");
    this.opposites = stems("opposites");
    this.knowledge = stems("knowledge");
    this.hasCompounds = this.listed("counted-noun").includes("joined");
    this.isHeadFirst = this.listed("counted-noun").includes("first");
    this.words = new Map(ROLES.flatMap((role) => this.listed(role).map((entry) => [entry, role] as const)));
    this.verbs = new Map(VERBS.flatMap((role) => stems(role).map((entry) => [entry.join(" "), role] as const)));
    this.steps = new Map(STEPS.flatMap((role) => stems(`to-${role}`).map((entry) => [entry.join(" "), role] as const)));
    for (const [first = "", ...rest] of [this.words, this.verbs, this.steps].flatMap((list) =>
      [...list.keys()].map((entry) => entry.split(" ")),
    )) {
      for (const key of [first, this.stemOf(first)])
        this.longest.set(key, Math.max(this.longest.get(key) ?? 1, rest.length + 1));
    }
    this.longWords = [...this.words.keys()].filter((word) => word.length >= SHORTEST_MENDED && !word.includes(" "));
    const wordsIn = (ids: readonly string[]): string[] => ids.flatMap((id) => this.listed(id).join(" ").split(" "));
    const verbs = wordsIn(VERBS);
    const inflected = this.listed("inflections").flatMap((ending) => verbs.map((verb) => this.stemOf(verb) + ending));
    const small = wordsIn(ROLES.filter((role) => role !== "doubt" && role !== "stop"));
    this.vocabulary = [...small, ...verbs, ...forms.flat(), ...inflected, ...wordsIn(["kinds", "spellings"])];
    this.listedWords = new Set([
      ...small,
      ...verbs,
      ...forms.flat(),
      ...wordsIn(["kinds", "spellings", "doubt", "stop"]),
    ]);
    const pairs = [...this.words.keys()].map((entry) => entry.split(" ")).filter(({ length }) => length === 2);
    this.runTogether = new Map(pairs.map((pair) => [pair.join(""), pair]));
  }

  /** The usual form of a word that is irregular or often misspelt. */
  formOf(word: string): string {
    return this.forms.get(word) ?? word;
  }

  /** "Boxes" and "box" meet, as do "sold" and "sells". */
  stemOf(written: string): string {
    const word = this.formOf(written);
    const ending = this.endings.find((each) => word.endsWith(each) && word.length - each.length >= SHORTEST_STEM);
    if (!ending || /(?:ss|bus)$/.test(word)) return word;
    const stem = word.slice(0, -ending.length);
    // The second p of "popped" goes with its ending.
    return this.doubling.includes(ending) ? stem.replace(/([bdgmnpt])\1$/, "$1") : stem;
  }

  isPlural(written: string): boolean {
    return !/(?:ss|bus)$/.test(written) && this.plurals.some((ending) => written.endsWith(ending));
  }

  /** "Swimming" and "traded" may be verbs that no list has. */
  isInflected(written: string): boolean {
    return this.doubling.some((ending) => written.endsWith(ending) && written.length > ending.length + SHORTEST_STEM);
  }

  /** With each idiom put plainly: "daily" is "each day". */
  reworded(pieces: string[]): string[] {
    const plain: string[] = [];
    for (let at = 0; at < pieces.length; ) {
      const found = this.rewordings.find(([idiom = []]) => idiom.every((word, place) => word === pieces[at + place]));
      const [idiom = [""], meaning = pieces.slice(at, at + 1)] = found ?? [];
      plain.push(...meaning);
      at += idiom.length;
    }
    return plain;
  }

  /** The role of one word by itself. Null for a noun. */
  roleOf(word: string): Role | null {
    return this.words.get(word) ?? this.words.get(this.formOf(word)) ?? this.verbs.get(this.stemOf(word)) ?? null;
  }

  isListed(word: string): boolean {
    return this.listedWords.has(word) || this.roleOf(word) !== null;
  }

  /** Whether these words, or their stems, have a phrase of `heard-story-LIST`. */
  says(words: string[], list: string): boolean {
    const phrases =
      this.phrases.get(list) ?? this.listed(list).map((entry) => entry.split(" ").map((word) => this.stemOf(word)));
    this.phrases.set(list, phrases);
    const stems = words.map((word) => this.stemOf(word));
    return words.some((_, at) =>
      phrases.some((phrase) => phrase.every((stem, place) => stem === stems[at + place] || stem === words[at + place])),
    );
  }

  spellingsOf(written: string[]): Spellings {
    return {
      written,
      forms: written.map((word) => this.formOf(word)),
      stems: written.map((word) => this.stemOf(word)),
    };
  }

  /** The longest entry that starts at this word. In a riddle, "add" and "take away" are steps. */
  entryAt({ written, forms, stems }: Spellings, start: number, isRiddle: boolean): Entry | null {
    const longest = this.longest.get(stems[start] ?? "") ?? 1;
    for (let length = Math.min(longest, written.length - start); length > 0; length--) {
      const joined = (words: string[]): string => words.slice(start, start + length).join(" ");
      const step = isRiddle ? this.steps.get(joined(stems)) : undefined;
      const role =
        step ?? this.words.get(joined(written)) ?? this.words.get(joined(forms)) ?? this.verbs.get(joined(stems));
      if (role) return { role, length };
    }
    return this.misspelt(written[start] ?? "");
  }

  private misspelt(word: string): Entry | null {
    if (word.length < SHORTEST_MENDED) return null;
    const meant = this.longWords.find((each) => each[0] === word[0] && isNearly(word, each));
    // "Squares" is no slip for "squared".
    const role = meant && this.isPlural(meant) === this.isPlural(word) && this.words.get(meant);
    return role ? { role, length: 1 } : null;
  }

  private listed(id: string): string[] {
    const entries = say(this.language, `heard-story-${id}`).split(",");
    return entries.map((entry) => withoutAccents(entry.trim()).replace(/\s+/g, " "));
  }
}
