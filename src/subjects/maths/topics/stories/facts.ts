import type { Clause } from "./clauses.ts";
import { ASKS, type Ask, type Cue, type Lexicon, type Link, type Verb } from "./lexicon.ts";
import type { Phrase } from "./phrases.ts";
import type { Term } from "./terms.ts";

/** Someone or something that a story speaks of. */
export interface Party {
  /** A name, or the role of a pronoun. */
  who: string | null;
  labels: string[];
}

/** A noun that an amount may be for one of: the box of "a box holds 6" or "boxes of 6". */
export interface Holder {
  thing: string;
  article: Phrase["article"];
  isPlural: boolean;
  link: Link | null;
}

/** What a clause says of one amount. The question is a fact too, whose amount is not known. */
export interface Fact extends Party {
  kind: "number" | "share" | "some" | "rest" | "article" | Ask;
  term: Term;
  /** A noun's stem, a unit's symbol or MONEY. */
  thing: string | null;
  /** The sweets of "3 bags of sweets", or the role of "of the rest". */
  contents: string | null;
  verb: Verb | null;
  /** The verb's own stem. */
  action: string | null;
  cues: Set<Cue>;
  /** The word before it: "for" in "for 90p". */
  link: Link | null;
  /** It comes before its verb, as the subject: "5 are red". */
  leads: boolean;
  /** It is a further item of a list. */
  isListed: boolean;
  /** It is an amount for each of something, which may go unnamed. */
  each: { thing: string | null; isFirst: boolean } | null;
  holders: Holder[];
  than: Party | null;
  /** The clause has "him" or "her" as its object. */
  isToHim: boolean;
  /** It comes out of what has been spoken of: "5 of them", "5 from him". */
  isFromThem: boolean;
  /** When it happens: "Monday", "last week". */
  times: string[];
  clause: Clause;
  qualities: string[];
  /** What sets it apart from other amounts of its thing: "red", "of flour". */
  sorts: string[];
  /** Further things that a question counts: the dogs of "how many cats and dogs". */
  others: string[];
  isThingGuessed: boolean;
  isPart?: boolean;
  isShare?: boolean;
  isRest?: boolean;
  isDerived?: boolean;
  /** The "3 more" of "3 more than twice as many". */
  offset?: { sign: "add" | "subtract"; term: Term };
}

export const MONEY = "¤";
export function isQuestion({ kind }: Fact): boolean {
  return ASKS.some((ask) => ask === kind);
}

export function isInPast({ clause }: Fact, { past }: Lexicon): boolean {
  return clause.words.some(({ written }) => past.has(written ?? ""));
}

export function isNamed(who: string | null): who is string {
  return who !== null && !["they", "there", "he", "him"].includes(who);
}
