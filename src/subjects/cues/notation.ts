import { oneHeard } from "../maths/phrases.ts";

// Finds the stretches of a question that are written in symbols: "49 × 21", "y = 3x - 5".

const SYMBOLS_ONLY = /^[-+×*÷/^=<>≤≥()|√\d.,a-z²³⁴-⁹⁻□?_]+$/;
const SIGN_LAST = /[-+×*÷/^=<>≤≥(√]$/;
const SIGN_FIRST = /^(?:[+×*÷/^=<>≤≥)]|-$|-\d*[a-z(])/;
const SIGNS_AT_THE_ENDS = /^[+×*÷/^=<>≤≥ ]+|^- |[-+×*÷/^=<>≤≥ ]+$/g;
/** Three letters in a row are a word, unless they cannot be said: "lwh". */
const WORD = new RegExp(
  `(?!sqrt)(?<![a-z])(?=[a-z]*[aeiou])[a-z]{3,}|^(?:[aiou][fnrst]|[bmw]e|[dgnst]o|[bm]y|up|${oneHeard("heard-two-letter-word")})$`,
);
const MEASURED = /^[cdm]?m[²³]$|^m\/s$|\d(?:[cdkm][glm]|ft|in|h[rz]|s[ft]|[nr]d|th|dp|[ap]m|m ?[/²³^]|[gn]\/)/;
const LONE_NUMBER = /^\(?-?[\d.,]+(?:\/\d+)?\)?$/;
/** These letters are never units, so "3x" is algebra where "3m" may be a length. */
const LONE_TERM = /^\(?-?[\d.]+(?:[bnxyz]|ab|bc|pq|mn|xy)\)?$/;
/** The ° of (x + 10)° and the cm of 2xcm. */
const UNIT_OF_ALGEBRA = /(?<=[xy)]|[a-z] ?[-+] ?\d+)(?:°|[cm]m(?:²|\b))/g;
/** A length or an angle may be given in a letter: (2x + 1) cm. */
const IN_A_LETTER = /^[^=]*[nxy](?! ?[\d(])[^=]*$/;
const HAS_SIGN = /[+×*÷^=<>≤≥√²³⁴-⁹⁻]|sqrt|.[-/(]|\d ?x ?\d/;
const LENGTH_BY_LENGTH = /^[\d.]+m?(?: ?[x×] ?[\d.]+m)+$/;

export interface Stretch {
  text: string;
  isNotation: boolean;
}

/** `isUnit` tells whether a word is a unit, which makes the "a = 7" of "a = 7 cm" a labelled amount. */
export function stretchesOf(text: string, isUnit: (word: string) => boolean): Stretch[] {
  const words = text
    .replace(UNIT_OF_ALGEBRA, " $&")
    .replace(/(?<![-+×*÷/=] ?)\?|[,.;:!](?= |$)/g, " $& ")
    .split(/\s+/)
    .filter(Boolean);
  const runs: string[][] = [];
  for (const index of words.keys()) {
    if (!carriesOn(words, index)) runs.push([]);
    runs.at(-1)?.push(words[index] ?? "");
  }
  return runs.map((run, index) => {
    const whole = run.join(" ");
    const inner = whole.replace(SIGNS_AT_THE_ENDS, "");
    const isAmount = isUnit(runs[index + 1]?.[0] ?? "") && !IN_A_LETTER.test(inner);
    const isNotation = (run.length > 1 || run.every(isSymbols)) && isWorthReading(inner) && !isAmount;
    return { text: isNotation ? inner : whole, isNotation };
  });
}

function isSymbols(word: string): boolean {
  return SYMBOLS_ONLY.test(word) && !/^[.,]$/.test(word) && !WORD.test(word) && !MEASURED.test(word);
}

function carriesOn(words: string[], index: number): boolean {
  const [further = "", before = "", word = "", after = ""] = [-2, -1, 0, 1].map((away) => words[index + away]);
  // The "at" of u + at.
  if (/^[a-z]{2}$/.test(word) && /^[a-z] [-+]$/.test(`${further} ${before}`)) return true;
  if (!isSymbols(before) || !isSymbols(word)) return false;
  const isTimes = (left: string, sign: string, right: string): boolean =>
    sign === "x" && /[\d)?_□]$/.test(left) && /^[-\d(?_□]/.test(right);
  const isMixedNumber = /(?:^|[^\d./^])\d+$/.test(before) && /^\d+\/\d/.test(word) && !before.includes("/");
  const isAfterCoefficient = /\d\/\d+$/.test(before) && /^[xy](?![a-z])[^=]*$/.test(word) && word !== "x";
  const isNextTerm = /^-\d/.test(word) && /[a-z)²³]$/.test(before);
  return (
    SIGN_LAST.test(before) ||
    SIGN_FIRST.test(word) ||
    isMixedNumber ||
    isAfterCoefficient ||
    isNextTerm ||
    isTimes(before, word, after) ||
    isTimes(further, before, word)
  );
}

function isWorthReading(run: string): boolean {
  const isOneValue = LONE_NUMBER.test(run.replace(/^\d+ (?=\d+\/)/, "")) || LENGTH_BY_LENGTH.test(run);
  return LONE_TERM.test(run) || (!isOneValue && HAS_SIGN.test(run));
}
