import { LANGUAGES } from "../../domain/language.ts";
import { phraseFile } from "./outline.ts";
import { soundOf } from "./sound.ts";

const LONGEST_WORD = 40;
const REPEATED_LETTER = /(.)\1+/g;
const STRETCHED_LETTER = /(.)\1{2,}/g;
const MISSPELT_ING = /(?<=...)(eing|e?in)$/;
const DISGUISE = /[013457@$]/g;
export const DISGUISED: Record<string, string> = { 0: "o", 1: "i", 3: "e", 4: "a", 5: "s", 7: "t", "@": "a", $: "s" };
const LEADING_DIGIT = /^\d/;
const VOWELS = [..."iaeou"];
const UNSEEN_OR_APOSTROPHE = /[\p{M}\p{Cf}'’‘`´ʼ]/gu;

/** With no capitals, accents, apostrophes or unseen marks. */
export function plainLetters(text: string): string {
  return text
    .replace(UNSEEN_OR_APOSTROPHE, "")
    .normalize("NFKD")
    .toLowerCase()
    .replace(UNSEEN_OR_APOSTROPHE, "")
    .replaceAll("ß", "ss")
    .replaceAll("œ", "oe");
}

const spellingLines = LANGUAGES.flatMap((language) => phraseFile(language, "spelling"));

/** The words under a heading of spelling.txt, in every language. */
export function wordsUnder(heading: string): Set<string> {
  const lines = spellingLines.filter((line) => line.heading?.text === heading);
  return new Set(lines.flatMap(({ items }) => items.map(plainLetters)));
}

const realWords = ["not typos", "fillers", "start a clause"].flatMap((heading) => [...wordsUnder(heading)]);
const oftenMisspelt = [...wordsUnder("often misspelt")];
const respellings = new Map(
  spellingLines.flatMap(({ label, items }) =>
    label ? items.map((variant) => [plainLetters(variant), plainLetters(label).split(" ")] as const) : [],
  ),
);
const pairOpeners = new Set([...respellings.keys()].flatMap((variant) => variant.split(" ").slice(0, -1)));

/** The standard spelling of a word, or of the pair that it makes with the next, and how many words that stands for. */
export function standardSpelling(word: string, next: string | undefined): { words: string[]; used: number } {
  const pair = next !== undefined && pairOpeners.has(word) ? respellings.get(`${word} ${next}`) : undefined;
  return pair ? { words: pair, used: 2 } : { words: respellings.get(word) ?? [word], used: 1 };
}

export function respell(written: string[]): string[] {
  const result: string[] = [];
  for (let at = 0; at < written.length; ) {
    const { words, used } = standardSpelling(written[at] ?? "", written[at + 1]);
    result.push(...words);
    at += used;
  }
  return result;
}

/** Mends typos towards the words that a vocabulary uses, and leaves every other word alone. */
export class Speller {
  readonly #known: Set<string>;
  readonly #bySingleLetters = new Map<string, string>();
  readonly #bySound = new Map<string, string>();

  constructor(vocabulary: Iterable<string>) {
    const variants = [...respellings.keys()].flatMap((variant) => variant.split(" "));
    this.#known = new Set([...vocabulary, ...variants, ...realWords]);
    for (const word of this.#known) {
      const sound = soundOf(word);
      if (!this.#bySound.has(sound)) this.#bySound.set(sound, word);
      const key = singleLetters(word);
      if (word.length < (this.#bySingleLetters.get(key)?.length ?? LONGEST_WORD)) this.#bySingleLetters.set(key, word);
    }
  }

  knows(word: string): boolean {
    return this.#known.has(word);
  }

  /** "diiie", "kil", "cuttin", "wnat", "suicdal", "purpus". */
  mend(word: string): string {
    if (word.length < 3 || this.knows(word)) return word;
    const unstretched = word.replace(STRETCHED_LETTER, "$1$1");
    if (unstretched.length > LONGEST_WORD) return word;
    if (this.knows(unstretched)) return unstretched;
    return (
      this.#bySingleLetters.get(singleLetters(word)) ??
      this.#bySingleLetters.get(singleLetters(word.replace(MISSPELT_ING, "ing"))) ??
      swapsOf(unstretched).find((swapped) => this.knows(swapped)) ??
      oftenMisspelt.find((target) => target[0] === word[0] && isOneSlipFrom(unstretched, target)) ??
      (word.length > 3 ? this.#bySound.get(soundOf(unstretched)) : undefined) ??
      word
    );
  }

  /** "d1e", "k*ll", "$uicide". A leading digit is a quantity ("5kms"), not a disguise. */
  unmask(word: string): string | undefined {
    if (word.length < 3 || word.length > LONGEST_WORD || LEADING_DIGIT.test(word)) return undefined;
    const plain = word.replace(DISGUISE, (sign) => DISGUISED[sign] ?? sign);
    return VOWELS.map((vowel) => plain.replaceAll("*", vowel)).find((guess) => this.knows(guess));
  }
}

function singleLetters(word: string): string {
  return word.replace(REPEATED_LETTER, "$1");
}

function swapsOf(word: string): string[] {
  const swaps: string[] = [];
  for (let at = 1; word.length > 3 && at < word.length - 1; at++) {
    swaps.push(word.slice(0, at) + word[at + 1] + word[at] + word.slice(at + 2));
  }
  return swaps;
}

/** One letter added, dropped or changed. */
export function isOneSlipFrom(word: string, target: string): boolean {
  if (Math.abs(word.length - target.length) > 1 || word === target) return false;
  let at = 0;
  while (word[at] === target[at]) at++;
  const skipInWord = word.length >= target.length ? 1 : 0;
  const skipInTarget = target.length >= word.length ? 1 : 0;
  return word.slice(at + skipInWord) === target.slice(at + skipInTarget);
}
