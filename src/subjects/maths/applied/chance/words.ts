import { has, tagged, Vocabulary } from "../../../quantities/sentence.ts";
import { speltIn } from "../../answers/number-words.ts";

/** A word or known phrase of a question about chance. */
export interface Word {
  text: string;
  /** The `heard-chance-` messages that list it, without that prefix. */
  senses: string[];
  /** In digits or in words. */
  number?: number;
}

export const KINDS = [
  ..."red blue green yellow black white orange purple pink brown".split(" "),
  ..."heart spade club diamond ace king queen jack picture heads tails vowel consonant".split(" "),
];
export const BARE_TESTS = ["even", "odd", "prime", "square"];
export const COMPARISONS = ["above", "below", "at-least", "at-most", "exactly", "multiple", "factor"];
const SENSES = [
  ..."asks expect frequency given filler doubt not none or and then first second all same different".split(" "),
  ..."total product difference dice coin spinner pack word letter numbered to sided things of-them rest".split(" "),
  ..."times taken another kept replaced exclusive independent faces once twice result biased".split(" "),
];

const VOCABULARY = new Vocabulary([...SENSES, ...KINDS, ...BARE_TESTS, ...COMPARISONS].map((one) => `chance-${one}`));
const PLURAL_FACES = ["ones", "twos", "threes", "fours", "fives", "sixes"];

export function wordsIn(written: string): Word[] {
  // "Two 6s" are no seconds, and "a 1 in 4" no inches.
  const plain = written
    .replace(/(?<=\d)['’]?s\b/g, "")
    .replace(/(\d) in (\d+) chance/, "$1/$2 chance")
    .replace(/(\d+) (?:out of|of) (?:the )?(\d+) (\p{L}+)/u, "$2 $3, $1 of them");
  const items = VOCABULARY.read(plain.replace(/(?<=\d) (?!per ?cent)(?=\p{L})/gu, " ¦ "));
  return items
    .filter(({ text }) => text !== "¦")
    .flatMap((item): Word[] => {
      const { text, amount } = item;
      if (amount?.unit && amount.unit.measure !== "percent") return text.split(" ").flatMap(wordsIn);
      if (amount) return [{ text, senses: [], number: amount.value / (amount.unit ? 100 : 1) }];
      if (has(item, "chance-faces")) return [{ text, senses: [], number: PLURAL_FACES.indexOf(text) + 1 }];
      const times = ["once", "twice"].findIndex((one) => has(item, `chance-${one}`)) + 1;
      if (times > 0)
        return [
          { text, senses: [], number: times },
          { text, senses: ["times"] },
        ];
      const senses = tagged(item, "chance-");
      const number = senses.length === 0 ? speltIn([text])?.value : undefined;
      return [{ text, senses, number }];
    });
}

export function is(word: Word | undefined, ...senses: string[]): boolean {
  return senses.some((sense) => word?.senses.includes(sense));
}

export function says(words: Word[], ...senses: string[]): boolean {
  return words.some((word) => is(word, ...senses));
}

/** Where the question asks: at its first "expect", or else at its last "probability". */
export function askIn(words: Word[]): number {
  const expect = words.findIndex((word) => is(word, "expect"));
  return expect < 0 ? words.findLastIndex((word) => is(word, "asks")) : expect;
}

export function isStop(word: Word | undefined): boolean {
  return /^[.?!;]$/.test(word?.text ?? "");
}

/** What a word sorts things by: a known kind such as "red", or else its own stem. */
export function kindOf({ text, senses }: Word): string {
  return KINDS.find((kind) => senses.includes(kind)) ?? text.replace(/(?<=...)(?:ies|y|ied|es|e|(?<!s)s|ed|ing)$/, "");
}
