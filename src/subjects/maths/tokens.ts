import { remembering } from "../../domain/remembering.ts";
import { heard } from "../../domain/words.ts";
import { anyOf, folded, problemWords } from "./phrases.ts";

/** A piece of school notation. A fraction is one token, so that 1/2 ÷ 1/4 divides one fraction by another. */
export interface Token {
  kind: "number" | "fraction" | "letter" | "sign";
  text: string;
  spaceBefore: boolean;
}

/** Each is a `heard-sign-NAME` message. */
const SIGN_NAMES = {
  "+": "plus",
  "-": "minus",
  "×": "times",
  "÷": "divide",
  "/": "over",
  "^": "power",
  "^2": "squared",
  "^3": "cubed",
  "√": "square-root",
  "∛": "cube-root",
  "%": "percent",
  "§": "of",
};

const SIGN_OF_WORD = new Map(
  Object.entries(SIGN_NAMES).flatMap(([sign, name]) => heard(`heard-sign-${name}`).map((word) => [folded(word), sign])),
);
const SIGN_WORD = new RegExp(anyOf([...SIGN_OF_WORD.keys()]), "g");
problemWords(...SIGN_OF_WORD.keys());

/** The sign that a word such as "times" stands for. */
export function signNamed(word: string): string | undefined {
  return SIGN_OF_WORD.get(word);
}

const SIGN_SPELLINGS: [RegExp, string][] = [
  [/[−–—‐‑➖]/g, "-"],
  [/➕/g, "+"],
  [/\*\*/g, "^"],
  [/[*·⋅∙•✕✖]/g, "×"],
  [/[:➗]/g, "÷"],
  [/[⁄∕]/g, "/"],
  [/[[{]/g, "("],
  [/[\]}]/g, ")"],
  [/\uFE0F/g, ""],
];
const RAISED_DIGITS = /⁻?[⁰¹²³⁴⁵⁶⁷⁸⁹]+/g;
const FRACTION_CHARACTER = /[¼-¾⅐-⅞]/g;

const THOUSANDS = /[1-9]\d{0,2}(?:(?:,\d{3})+|(?: \d{3})+(?!\/))(?!\d)(?:\.\d+)?/y;
const DECIMAL = /\d+(?:[.,]\d+)?|\.\d+/y;
const WHOLE_OVER_WHOLE = /\d+ ?\/ ?\d+(?!\d|[.,]\d| ?\^)/y;
const LETTERS = /[a-z]+/y;
const SIGN = /[-+×÷/^√∛%§()]/y;

/** Letters that algebra writes side by side. Any other run of letters is a word. */
const LETTER_FAMILIES = ["abcd", "xyz", "mn", "pqr", "st", "uv", "fg", "ax", "ay", "bx", "cx", "kx", "mx", "bh", "lw"];

/** Splits school notation into tokens, or gives null if anything else is in the text. "of" is the sign `§`. */
export function tokensOf(written: string): Token[] | null {
  if (written.includes("§")) return null;
  const text = plainSigns(written);
  const tokens: Token[] = [];
  let position = 0;
  while (position < text.length) {
    const spaceBefore = text[position] === " ";
    if (spaceBefore) position += 1;
    const found = nextToken(text, position, tokens.at(-1));
    if (!found) return null;
    position += found.length;
    const pieces = found.kind === "letter" ? [...found.text] : [found.text];
    tokens.push(
      ...pieces.map((piece, index) => ({ kind: found.kind, text: piece, spaceBefore: spaceBefore && !index })),
    );
  }
  return tokens.map((token, index) => (isTimes(tokens, index) ? { ...token, kind: "sign", text: "×" } : token));
}

export const plainSigns: (written: string) => string = remembering(64, (written) => {
  let text = folded(written)
    .replace(RAISED_DIGITS, (digits) => `^${digits.normalize("NFKC")} `)
    .replace(FRACTION_CHARACTER, (character) => ` ${character.normalize("NFKC")}`)
    .normalize("NFKC")
    .replace(/\s+/g, " ")
    .replace(SIGN_WORD, (word) => ` ${SIGN_OF_WORD.get(word)} `);
  for (const [spelling, sign] of SIGN_SPELLINGS) text = text.replace(spelling, sign);
  return text.replace(/ +/g, " ").trim();
});

function nextToken(
  text: string,
  at: number,
  previous?: Token,
): (Omit<Token, "spaceBefore"> & { length: number }) | null {
  const read = (pattern: RegExp): string | undefined => {
    pattern.lastIndex = at;
    return pattern.exec(text)?.[0];
  };
  const fraction = read(WHOLE_OVER_WHOLE);
  if (fraction && mayStartFraction(fraction, previous)) {
    return { kind: "fraction", text: fraction.replaceAll(" ", ""), length: fraction.length };
  }
  const thousands = read(THOUSANDS);
  if (thousands) return { kind: "number", text: thousands.replace(/[, ]/g, ""), length: thousands.length };
  const decimal = read(DECIMAL);
  if (decimal) return { kind: "number", text: decimal.replace(",", ".").replace(/^\./, "0."), length: decimal.length };
  const letters = read(LETTERS);
  if (letters) return isAlgebra(letters) ? { kind: "letter", text: letters, length: letters.length } : null;
  const sign = read(SIGN);
  return sign ? { kind: "sign", text: sign, length: 1 } : null;
}

/** In 2^3/4, √9/3 and 60/5/2 the first number belongs to the sign before it. */
function mayStartFraction(fraction: string, previous?: Token): boolean {
  if (previous?.text === "/") return previous.spaceBefore && !fraction.includes(" ");
  return !["^", "√", "∛"].includes(previous?.text ?? "");
}

export function isAlgebra(letters: string): boolean {
  if (letters.length <= 1) return true;
  const distinct = [...new Set(letters)];
  if (distinct.length < letters.length) return false;
  return LETTER_FAMILIES.some((family) => distinct.every((letter) => family.includes(letter)));
}

/** Children type x for times: 23x7 and 3 x -4 multiply, while 2x - 3 and 2x(x + 1) are algebra. */
function isTimes(tokens: Token[], index: number): boolean {
  const [before, token, after] = [tokens[index - 1], tokens[index], tokens[index + 1]];
  if (token?.text !== "x" || !before || !after) return false;
  if (before.kind === "sign" && !")%".includes(before.text)) return false;
  const standsAlone = token.spaceBefore && after.spaceBefore;
  if (before.kind === "letter")
    return standsAlone && (after.kind !== "sign" || after.text === "(") && !isTimes(tokens, index - 1);
  if (after.kind === "letter") return standsAlone;
  if (after.kind !== "sign" || "√∛".includes(after.text)) return true;
  const isOnlyLetter = tokens.every((other) => other.kind !== "letter" || other.text === "x");
  if (after.text === "-") return standsAlone && tokens[index + 2]?.spaceBefore === false;
  if (after.text !== "(") return false;
  const close = tokens.findIndex((other, at) => at > index && other.text === ")");
  const inside = tokens.slice(index + 2, close);
  const lastInside = inside.length - 1;
  const holdsAlgebra = inside.some((other, at) => {
    return other.kind === "letter" && (at === 0 || at === lastInside || inside[at + 1]?.kind === "sign");
  });
  return standsAlone || (isOnlyLetter && !holdsAlgebra);
}
