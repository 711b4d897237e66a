import { isAmount, isVerb } from "./clauses.ts";
import { CUES, type Cue, isOneOf, LINKS, type Link, PRONOUNS } from "./lexicon.ts";
import type { Word } from "./words.ts";

/** A few words that hang together: "in each box", "3 more red apples", "her brother". */
export interface Phrase {
  link: Link | null;
  article: "a" | "the" | "each" | null;
  amount: Word | null;
  pronoun: Word | null;
  nouns: Word[];
  qualities: string[];
  cues: Cue[];
  /** The verbs that stand just before it. */
  verbs: Word[];
  /** It follows an "and" inside the clause. */
  isAdded: boolean;
  /** It has a preposition after its "than": "than on Monday". */
  isPlace?: boolean;
  time?: string;
}

function blank(): Phrase {
  const unset = { link: null, article: null, amount: null, pronoun: null };
  return { ...unset, nouns: [], qualities: [], cues: [], verbs: [], isAdded: false };
}

export function isFilled({ amount, pronoun, nouns }: Phrase): boolean {
  return amount !== null || pronoun !== null || nouns.length > 0;
}

export function phrasesOf(words: Word[]): Phrase[] {
  let phrase = blank();
  const phrases = [phrase];
  for (const word of words) {
    if (isEndedBy(phrase, word)) {
      phrase = blank();
      phrases.push(phrase);
    }
    const { role } = word;
    if (isVerb(word)) phrase.verbs.push(word);
    else if (isOneOf(LINKS, role))
      Object.assign(phrase, phrase.link === "than" ? { isPlace: true } : { link: role, article: null });
    else if (isOneOf(["a", "the", "each"], role)) phrase.article = role;
    else if (isOneOf(CUES, role)) phrase.cues.push(role);
    else if (isOneOf([...PRONOUNS, "there"], role)) phrase.pronoun = word;
    else if (isAmount(word)) phrase.amount = word;
    else if (role === "when") Object.assign(phrase, asTime(phrase, word));
    else if (role === "quality") phrase.qualities.push(word.stem);
    else if (role === "and") phrase.isAdded = true;
    else if (role !== "helper") phrase.nouns.push(word);
  }
  return phrases;
}

/** "Last week" is read as "on Monday" is, so it is never taken for a name. */
function asTime({ link }: Phrase, word: Word): Partial<Phrase> {
  return { link: link ?? "in", isPlace: link === "than", time: word.stem, nouns: [{ ...word, role: "noun" }] };
}

function isEndedBy(phrase: Phrase, word: Word): boolean {
  const isTaken = isFilled(phrase) || phrase.article === "each";
  if (isOneOf(CUES, word.role)) return false;
  if (phrase.time) return true;
  if (isVerb(word)) return isTaken || phrase.link !== null || phrase.qualities.length > 0;
  if (isOneOf(LINKS, word.role)) return isTaken || phrase.qualities.length > 0;
  if (isOneOf(["noun", "quality", "money"], word.role)) return phrase.pronoun !== null;
  return isTaken;
}

/** The noun that is counted: the "stickers" of "football stickers", and the "children" of "children chose dogs". */
export function headOf({ nouns, amount }: Phrase, isHeadFirst: boolean): Word | undefined {
  if (isHeadFirst || nouns[0]?.unit) return nouns[0];
  return nouns.find(({ isPlural }) => isPlural) ?? nouns.at(amount?.value?.gt(1) ? 0 : -1);
}

export function labelsOf({ nouns, qualities }: Phrase): string[] {
  return [...nouns.filter(({ role }) => role === "noun").map(({ stem }) => stem), ...qualities];
}
