import { isUsedAsName, isUsedAsPossessive } from "./name-or-word.ts";
import type { Introduction } from "./people.ts";
import {
  after,
  anyOf,
  before,
  between,
  type Found,
  fold,
  pattern,
  type Reading,
  read,
  runOfWords,
  spanOf,
  UNSPACED_SCRIPT,
  type Word,
  wordIndexAt,
} from "./text.ts";
import type { Kind, Tokens } from "./tokens.ts";
import { isEverydayWord, isSmallWord } from "./words/everyday.ts";
import { GIVEN_NAMES } from "./words/given-names.ts";
import { FAMOUS, NAMES_THAT_ARE_WORDS, NOT_A_NAME, NOT_POSSESSIVES, PARTICLES, STOCK_PHRASES } from "./words/names.ts";

interface Known {
  kind: Kind;
  token: string;
}

const NOT_ABOUT_THE_FAMILY = pattern("g")`\b(?:${FAMOUS}|${STOCK_PHRASES})s?\b`;
const ROYAL_TITLE = pattern()`\b${anyOf("king, queen, emperor, empress, pope, president, tsar, saint, rey, reina, roi, könig")} $`;
const ROYAL_NUMBER = pattern()`^ (?:(?:ii|iii|iv|vi|vii|viii|xiv|xv|xvi)\b|the ${anyOf("great, conqueror, confessor, terrible, lionheart, eighth, 8th")}\b)`;
const NAME_PART = /[\p{L}\p{M}]+(?:[-'’][\p{L}\p{M}]+)*/gu;
const CYRILLIC = /\p{sc=Cyrillic}/u;
const CYRILLIC_CASE_ENDINGS = ["а", "я", "у", "ю", "е", "и", "ы", "ои", "еи", "ом", "ем", "ин", "ина"];
/** Arabic and Hebrew write "and", "to" and "with" as a letter on the front of a name. */
const JOINED_PREPOSITION = /^[ولبفولבשמ]/;
const MOST_WORDS_IN_A_PART = 3;

/** The other ways in which people type one part of a name. */
function spellingsOf(part: string): string[] {
  const keys = read(part).words.map((word) => word.key);
  const whole = keys.join("");
  const withoutUmlauts = fold(part.normalize("NFD").replaceAll("\u0308", "e"));
  const declined = CYRILLIC.test(whole) ? CYRILLIC_CASE_ENDINGS.map((end) => whole.replace(/[аяьи]$/, "") + end) : [];
  return [keys.join(" "), whole, withoutUmlauts, ...declined, ...keys.filter((key) => key.length > 2)];
}

/** The parts of a name that identify somebody: none of "Mum", and only the "Jo" of "Grandma Jo". */
function partsOf(name: string): string[] {
  const parts = (name.match(NAME_PART) ?? []).filter((part) => !NOT_A_NAME.test(fold(part)));
  const isFiller = (part: string, index: number) =>
    (index > 0 && index < parts.length - 1 && PARTICLES.has(fold(part))) ||
    (fold(part).length === 1 && parts.length > 1 && !UNSPACED_SCRIPT.test(part));
  return parts.filter((part, index) => !isFiller(part, index));
}

/** The family's names and those learnt along the way, and where a text uses them. */
export class KnownNames {
  readonly #tokens: Tokens;
  readonly #byKey = new Map<string, Known>();
  readonly #unspaced = new Map<string, Known>();
  /** Words that were introduced as names, and so are names there whatever else they can mean. */
  readonly #introduced = new WeakSet<Word>();
  #hasCompounds = false;

  constructor(family: readonly { name: string; token: number }[], tokens: Tokens) {
    this.#tokens = tokens;
    const people = family.map(({ name, token }) => ({ name, token, parts: partsOf(name) }));
    // First names go in first, so that one person's middle name never takes another's token.
    for (const { name, token, parts } of people.toSorted((a, b) => a.token - b.token)) {
      const [first] = parts;
      const known: Known = { kind: "PERSON", token: tokens.forPerson(token, first ?? name) };
      if (first) this.#add(first, known);
    }
    for (const part of people.flatMap(({ parts }) => parts.slice(1))) this.#addOther("SURNAME", part);
  }

  /** The name if it has more than one identifying part; otherwise nothing. */
  fullName(name: string): string {
    return partsOf(name).length > 1 ? name : "";
  }

  has(word: Word): boolean {
    return this.#byKey.has(word.key);
  }

  learn({ kind, words }: Introduction): void {
    for (const [index, word] of words.entries()) {
      if (PARTICLES.has(word.key) && index < words.length - 1) continue;
      const asWritten =
        word.text === word.text.toLowerCase() ? word.text.replace(/^./u, (c) => c.toUpperCase()) : word.text;
      if (!this.#byKey.has(word.key.replace(/s$/, ""))) this.#addOther(index === 0 ? kind : "SURNAME", asWritten);
      this.#introduced.add(word);
    }
  }

  find(reading: Reading): Found[] {
    const spared = wordsAboutOthers(reading);
    const finds = this.#findUnspaced(reading);
    let previous: Found | undefined;
    for (const [index, word] of reading.words.entries()) {
      if (spared.has(word) && !this.#introduced.has(word)) continue;
      const followsName =
        previous !== undefined && word.start === previous.end + 1 && between(reading, previous, word) === " ";
      previous = this.#findCompound(reading, index) ?? this.#findWord(reading, index, followsName);
      if (previous) finds.push(previous);
    }
    return finds;
  }

  #findWord(reading: Reading, index: number, followsName: boolean): Found | undefined {
    const word = reading.words[index];
    if (!word) return undefined;
    const { key, start, end } = word;
    const known = this.#byKey.get(key);
    if (known) {
      const isInFullName =
        (followsName && known.kind === "SURNAME") ||
        this.#byKey.get(reading.words[index + 1]?.key ?? "")?.kind === "SURNAME";
      return isInFullName || this.#isName(reading, word) ? { ...known, start, end } : undefined;
    }
    if (isEverydayWord(key) && !isUsedAsPossessiveOf(this.#byKey, reading, word)) return undefined;

    const owner = key.endsWith("s") && !NOT_POSSESSIVES.has(key) ? this.#byKey.get(key.slice(0, -1)) : undefined;
    if (owner) {
      const isPlural = isAlsoWord(key.slice(0, -1)) && !isUsedAsPossessive(reading, word);
      return isPlural ? undefined : { ...owner, start, end: end - 1 };
    }
    const stretched = /(.)\1\1$/.test(key.slice(-3)) ? this.#byKey.get(withoutStretch(key)) : undefined;
    if (stretched) return { ...stretched, start, end };
    const prefixed = JOINED_PREPOSITION.test(key) ? this.#byKey.get(key.slice(1)) : undefined;
    return prefixed && { ...prefixed, start: start + 1, end };
  }

  #isName(reading: Reading, word: Word): boolean {
    if (this.#introduced.has(word)) return true;
    const later = after(reading, word.end);
    if (ROYAL_NUMBER.test(later) || ROYAL_TITLE.test(before(reading, word.start))) return false;
    const isInFormula = word.key.length <= 2 && /^\d/.test(later);
    if (isInFormula || later.startsWith("'t")) return false;
    // No list holds every word that is somebody's name, but a name takes no "the".
    const isNoun = word.text === word.key && /\bthe $/.test(before(reading, word.start)) && !GIVEN_NAMES.has(word.key);
    if (isNoun && this.#byKey.get(word.key)?.kind !== "SURNAME") return false;
    return !isAlsoWord(word.key) || isUsedAsName(reading, word);
  }

  /** "Anna-Lise" and "O'Neill", however they are joined. */
  #findCompound(reading: Reading, index: number): Found | undefined {
    if (!this.#hasCompounds) return undefined;
    const words = runOfWords(reading, index, { step: 1, most: MOST_WORDS_IN_A_PART, fits: () => true });
    for (; words.length > 1; words.pop()) {
      const known = this.#byKey.get(words.map((word) => word.key).join(" "));
      const [first, last] = [words[0], words.at(-1)];
      if (known && first && last) return { ...known, start: first.start, end: last.end };
    }
    return undefined;
  }

  #findUnspaced({ text }: Reading): Found[] {
    return [...this.#unspaced].flatMap(([name, known]) =>
      Array.from(text.matchAll(new RegExp(name, "g")), (match) => ({ ...known, ...spanOf(match) })),
    );
  }

  #addOther(kind: Kind, name: string): void {
    if (!this.#byKey.has(fold(name))) this.#add(name, { kind, token: this.#tokens.forValue(kind, name) });
  }

  #add(part: string, known: Known): void {
    if (UNSPACED_SCRIPT.test(part)) {
      // Chinese and Korean names of three characters are a surname and then the name that friends use.
      for (const name of part.length === 3 ? [part, part.slice(1)] : [part]) this.#unspaced.set(name, known);
      return;
    }
    for (const key of spellingsOf(part)) {
      if (!this.#byKey.has(key)) this.#byKey.set(key, known);
      if (key.includes(" ")) this.#hasCompounds = true;
    }
  }
}

function isAlsoWord(key: string): boolean {
  return NAMES_THAT_ARE_WORDS.has(key) || isSmallWord(key) || key.length === 1;
}

function isUsedAsPossessiveOf(names: ReadonlyMap<string, Known>, reading: Reading, word: Word): boolean {
  return !isSmallWord(word.key) && names.has(word.key.slice(0, -1)) && isUsedAsPossessive(reading, word);
}

/** "miaaaa" is Mia. */
function withoutStretch(key: string): string {
  let end = key.length;
  while (end > 1 && key[end - 2] === key[end - 1]) end -= 1;
  return key.slice(0, end);
}

function wordsAboutOthers(reading: Reading): Set<Word> {
  const phrases = Array.from(reading.plain.matchAll(NOT_ABOUT_THE_FAMILY), spanOf);
  return new Set(
    phrases.flatMap(({ start, end }) => reading.words.slice(wordIndexAt(reading, start), wordIndexAt(reading, end))),
  );
}
