import { isUsedAsName, isUsedAsPossessive } from "./name-or-word.ts";
import { isPlainlyName } from "./name-reading.ts";
import {
  isLatin,
  joinedWordsIn,
  partsOf,
  soundsOfName,
  soundsOfWord,
  spellingsOf,
  unspacedSpellingsOf,
} from "./name-spellings.ts";
import { isRoyal, wordsAboutOthers } from "./namesakes.ts";
import type { Introduction } from "./people.ts";
import {
  after,
  before,
  between,
  type Found,
  fold,
  type Reading,
  runOfWords,
  spanOf,
  UNSPACED_SCRIPT,
  type Word,
} from "./text.ts";
import type { Kind, Tokens } from "./tokens.ts";
import { isEverydayWord, isSmallWord } from "./words/everyday.ts";
import { GIVEN_NAMES, NAMES_THAT_ARE_WORDS, NOT_POSSESSIVES, PARTICLES } from "./words/names.ts";

/** Someone outside the family whom a message named. `isSure` is false when only its place made the word a name. */
export interface Acquaintance {
  kind: Kind;
  name: string;
  isSure: boolean;
}

interface Known {
  kind: Kind;
  token: string;
}

const MOST_WORDS_IN_A_PART = 3;

/** The family's names and those learnt along the way, and where a text uses them. */
export class KnownNames {
  readonly #tokens: Tokens;
  readonly #byKey = new Map<string, Known>();
  /** The family's names, as they sound in other scripts. */
  readonly #bySound = new Map<string, Known>();
  readonly #unspaced = new Map<string, Known>();
  /** Words that were introduced as names, and so are names there whatever else they can mean. */
  readonly #introduced = new WeakSet<Word>();
  readonly #ofFamily: ReadonlySet<string>;
  readonly #hasOtherScripts: boolean;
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
    for (const key of people.flatMap(({ parts }) => parts.map(fold))) {
      const known = this.#byKey.get(key);
      for (const sound of soundsOfName(key)) if (known && !this.#bySound.has(sound)) this.#bySound.set(sound, known);
    }
    this.#ofFamily = new Set(this.#byKey.keys());
    this.#hasOtherScripts = people.some(({ name }) => !isLatin(name));
  }

  /** The name if it has more than one identifying part; otherwise nothing. */
  fullName(name: string): string {
    return partsOf(name).length > 1 ? name : "";
  }

  has(word: Word): boolean {
    return this.#byKey.has(word.key);
  }

  /** Gives back the names that are worth knowing in a later turn. */
  learn({ kind, words }: Introduction): Acquaintance[] {
    const met: Acquaintance[] = [];
    for (const [index, word] of words.entries()) {
      if (PARTICLES.has(word.key) && index < words.length - 1) continue;
      const asWritten =
        word.text === word.text.toLowerCase() ? word.text.replace(/^./u, (c) => c.toUpperCase()) : word.text;
      if (!this.#byKey.has(word.key.replace(/s$/, ""))) this.#addOther(index === 0 ? kind : "SURNAME", asWritten);
      this.#introduced.add(word);
      // An everyday word that was taken for a name must not stay hidden from the model that looks for worries.
      const couldBeKept = !isEverydayWord(word.key) || NAMES_THAT_ARE_WORDS.has(word.key);
      const known = this.#byKey.get(word.key);
      if (known && !this.#ofFamily.has(word.key) && couldBeKept)
        met.push({ kind: known.kind, name: asWritten, isSure: isPlainlyName(word) });
    }
    return met;
  }

  recall({ kind, name }: Pick<Acquaintance, "kind" | "name">): void {
    this.#addOther(kind, name);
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
    return this.#findInOtherScript(word);
  }

  #findInOtherScript(word: Word): Found | undefined {
    const { key, start, end } = word;
    const mayBeSounded = !isLatin(key) || (this.#hasOtherScripts && !isAlsoWord(key));
    for (const joined of [0, ...joinedWordsIn(key)]) {
      const name = key.slice(joined);
      const sounds = mayBeSounded ? soundsOfWord(name, isPlainlyName(word)) : [];
      const known = this.#byKey.get(name) ?? sounds.map((sound) => this.#bySound.get(sound)).find(Boolean);
      if (known) return { ...known, start: start + joined, end };
    }
    return undefined;
  }

  #isName(reading: Reading, word: Word): boolean {
    if (this.#introduced.has(word)) return true;
    const later = after(reading, word.end);
    if (isRoyal(reading, word)) return false;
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
      for (const name of unspacedSpellingsOf(part)) if (!this.#unspaced.has(name)) this.#unspaced.set(name, known);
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
