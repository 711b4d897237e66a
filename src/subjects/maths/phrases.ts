import { heard } from "../../domain/words.ts";

/** Gives what stood in each `{}` of the first phrase that is the whole text, or null. */
export type PhraseReader = (text: string) => string[] | null;

interface Template {
  pattern: RegExp;
  /** Text with none of these words cannot match, which spares most patterns from being run. */
  keys: string[];
  /** Where each gap's text is found. */
  order: number[];
}

interface Words {
  text: string;
  words: Set<string>;
  /** The lists of phrases that have one of these words as a key. */
  wanted: Set<Template[]>;
}

const keyedBy = new Map<string, Set<Template[]>>();
/** Every topic is asked about the same text in turn. */
let latest: Words | null = null;

const GAP = /^\{\d?\}$/;
const PHRASE_PIECE = /\{\d?\}|\[[^\]]+\]|\([^)]+\)|\S+/g;
const PATTERN_SIGN = /[\\^$.*+?()[\]{}|]/g;
const known = new Set<string>();

/** Lower case without accents, which children often leave off. */
export function folded(text: string): string {
  if (!/\P{ASCII}/u.test(text)) return text.toLowerCase();
  return text
    .toLowerCase()
    .normalize("NFD")
    .replace(/[\u0300-\u0327]/g, "")
    .normalize("NFC")
    .replaceAll("ß", "ss");
}

/** Notes words that can be part of a problem, so that `isProblemWord` knows them. */
export function problemWords(...lists: string[]): string[] {
  const words = lists.flatMap((list) => folded(list).split(/[^\p{L}]+/u)).filter(Boolean);
  for (const word of words) known.add(word);
  return words;
}

export function isProblemWord(word: string): boolean {
  return known.has(word);
}

/** Every word that can be part of a problem. */
export function allProblemWords(): ReadonlySet<string> {
  return known;
}

/**
 * The gaps of every phrase that is the whole text. In a phrase, `{}` is a gap, `[a|b]` a choice of words and `(a|b)` a
 * choice that may be left out. Gaps come back from left to right, unless they are numbered: "take {2} from {1}".
 */
function readerOf(written: string[]): (text: string) => string[][] {
  problemWords(...written);
  const templates = written.map(templateOf);
  const isKeyed = templates.every(({ keys }) => keys.length > 0);
  for (const key of templates.flatMap(({ keys }) => keys))
    keyedBy.set(key, (keyedBy.get(key) ?? new Set()).add(templates));
  latest = null;
  return (text) => {
    const { words, wanted } = wordsIn(text);
    if (isKeyed && !wanted.has(templates)) return [];
    return templates.flatMap(({ pattern, keys, order }) => {
      const mayMatch = keys.length === 0 || keys.some((key) => words.has(key));
      const match = mayMatch && pattern.exec(`${text} `);
      return match ? [order.map((gap) => match[gap + 1] ?? "")] : [];
    });
  };
}

/** The phrases of a `heard-` message. Fluent keeps braces and square brackets, so there a gap is `_` and a choice `<a|b>`. */
export function heardPhrases(id: string): PhraseReader {
  const read = heardReadings(id);
  return (text) => read(text)[0] ?? null;
}

/** The gaps of each phrase that fits. Languages share words, so the one that accounts for most of the text is first. */
export function heardReadings(id: string): (text: string) => string[][] {
  const inBraces = (entry: string): string => entry.replace(/_(\d?)/g, "{$1}").replace(/<([^<>]+)>/g, "[$1]");
  const read = readerOf(heard(id).map(inBraces));
  return (text) => read(text).sort((a, b) => a.join("").length - b.join("").length);
}

/** The entries of a `heard-` message as they stand in plain wording. */
export function heardWords(id: string): string[] {
  problemWords(...heard(id));
  return heard(id).map(folded);
}

/** A pattern for any one entry of these `heard-` messages, with or without its accents, longest first. */
export function oneHeard(...ids: string[]): string {
  const spellings = new Set(ids.flatMap(heard).flatMap((entry) => [entry, folded(entry)]));
  const longestFirst = [...spellings].sort((a, b) => b.length - a.length);
  return `(?:${longestFirst.map((entry) => entry.replace(PATTERN_SIGN, "\\$&")).join("|")})`;
}

function templateOf(written: string): Template {
  const pieces = folded(written).match(PHRASE_PIECE) ?? [];
  const gaps = pieces.filter((piece) => GAP.test(piece));
  const patterns = pieces.map((piece) => {
    if (GAP.test(piece)) return "(.+?),? ";
    // Longest first, or the gap after "(these|these numbers)" would start with "numbers".
    const choices = piece
      .slice(1, -1)
      .split("|")
      .sort((a, b) => b.length - a.length)
      .join("|");
    if (piece.startsWith("[")) return `(?:${choices}),? `;
    return piece.startsWith("(") ? `(?:(?:${choices}),? )?` : `${piece},? `;
  });
  return {
    pattern: new RegExp(`^${patterns.join("")}$`),
    keys: keysOf(pieces),
    order: gaps.map((gap, index) => (gap === "{}" ? index : gaps.indexOf(`{${index + 1}}`))),
  };
}

/** Of the pieces that cannot be left out, the one whose shortest choice has the longest word is the rarest. */
function keysOf(pieces: string[]): string[] {
  const longestWord = (choice: string): string => choice.split(" ").sort((a, b) => b.length - a.length)[0] ?? "";
  const shortest = (keys: string[]): number => Math.min(...keys.map(({ length }) => length));
  const candidates = pieces
    .filter((piece) => /^\[?[a-z |]+\]?$/.test(piece))
    .map((piece) => piece.replace(/[[\]]/g, "").split("|").map(longestWord));
  return candidates.sort((a, b) => shortest(b) - shortest(a))[0] ?? [];
}

function wordsIn(text: string): Words {
  if (latest?.text === text) return latest;
  const words = new Set(text.match(/[a-z]+/g));
  latest = { text, words, wanted: new Set([...words].flatMap((word) => [...(keyedBy.get(word) ?? [])])) };
  return latest;
}

/** Matches any of the phrases as whole words, longest first. */
export function anyOf(list: string[]): string {
  const longestFirst = list.map(folded).sort((a, b) => b.length - a.length);
  return `(?<![a-z])(?:${longestFirst.join("|")})(?![a-z])`;
}
