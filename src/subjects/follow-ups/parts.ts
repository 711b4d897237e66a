import { remembering } from "../../domain/remembering.ts";
import { heard, idsAfter } from "../../domain/words.ts";
import { means } from "../cues/gist.ts";
import { isNearly, stemOf } from "../maths/answers/words.ts";
import { folded } from "../maths/phrases.ts";
import { tokensIn } from "../quantities/tokens.ts";
import type { Unit } from "../quantities/units.ts";
import { unitAt } from "../quantities/written-amounts.ts";

// A question or a message as a row of parts, any of which can be changed while the rest stay as they were written.

type Shape = "point" | "pair" | "formula" | "fraction" | "ordinal" | "number";

export interface Part {
  /** With the space before it. */
  text: string;
  /** `glue` is a word that says nothing of its own: "what about the". */
  kind: Shape | "word" | "glue" | "sign";
  /** The `heard-` messages that list it, less that prefix. They are the same in every language. */
  senses: string[];
  /** A value without its unit. */
  figure?: string;
  unit?: Unit;
}

const NUMBER = String.raw`\d+(?:,\d{3}(?!\d))*(?:\.\d+)?`;
const MINUS = String.raw`(?:(?<![\d)²³]\s?|\b[a-z]\s?|\d[a-z]\s?)[-−](?=[\d£$€]))?`;
const ELEMENTS = String.raw`(?=\S*[\d₂-₉]|\S+[A-Z])(?:[A-Z][a-z]?[\d₀-₉]*|\([A-Z]\w*[₀-₉]?\)[\d₂-₉])+`;
const SHAPES: [Part["kind"], string][] = [
  ["point", String.raw`\( ?[-−]?[\d.]+ ?[,;] ?[-−]?[\d.]+ ?\)`],
  ["pair", String.raw`\d+(?: ?: ?\d+)+(?: ?[ap]m\b)?|\d+ ?[ap]m\b`],
  ["formula", String.raw`(?:${ELEMENTS}|(?:[a-z]{2,4}\d|[a-w]\d[a-z])[a-z\d]*)(?!\p{L})`],
  ["fraction", String.raw`${MINUS}(?:\d+ )?\d+/\d+`],
  ["ordinal", String.raw`\d+(?:st|nd|rd|th)\b`],
  ["number", String.raw`${MINUS}[£$€]?${NUMBER}(?: ?[×x] ?10(?:\^-?\d+|[⁻⁰¹²³⁴-⁹]+))?`],
  ["word", String.raw`\p{L}+`],
  ["sign", String.raw`\S`],
];
const PART = new RegExp(String.raw`\s*(?:${SHAPES.map(([, shape]) => `(${shape})`).join("|")})`, "gu");
export const SIGN_OF: Record<string, string> = {
  "cue-add": "+",
  "cue-subtract": "−",
  "cue-times": "×",
  "cue-divide": "÷",
  "cue-squared": "²",
  "cue-cubed": "³",
  "cue-square-root": "√",
  "cue-cube-root": "∛",
  "link-is": "=",
};
export const ARITHMETIC = ["cue-add", "cue-subtract", "cue-times", "cue-divide"];
const VOCABULARIES = ["cue-", "clue-", "link-", "shape-", "setting-", "quantity-", "chance-", "follow-"];
/** Lists of words that have nothing in common but that some reader passes over them, or gives up at them. */
const MIXED_BAGS = /-(?:other|another-task|doubt|filler|aside|things|given)$/;
const GLUE = ["heard-follow-glue", "heard-what-about", "heard-filler", "heard-doing", "heard-of-it"];
const LONGEST_PHRASE = 5;
const SHORTEST_MISSPELT = 6;

const wordsIn = (phrase: string): string[] => folded(phrase).match(/\p{L}+/gu) ?? [];

const vocabulary = remembering(1, () => {
  const senses = new Map<string, string[]>();
  const ids = VOCABULARIES.flatMap((prefix) => idsAfter(`heard-${prefix}`).map((id) => prefix + id));
  for (const id of ids.filter((one) => !MIXED_BAGS.test(one))) {
    const phrases = heard(`heard-${id}`).filter((phrase) => !/[_\d]/.test(phrase));
    for (const phrase of new Set(phrases.map((one) => wordsIn(one).join(" "))))
      senses.set(phrase, [...(senses.get(phrase) ?? []), id]);
  }
  return { senses, glue: new Set(GLUE.flatMap(heard).flatMap(wordsIn)) };
});

const sensesOfMisspelt = remembering(512, (word): string[] => {
  const { senses } = vocabulary("");
  const meant = [...senses.keys()].find((known) => known[0] === word[0] && isNearly(word, known));
  return (meant && senses.get(meant)) || [];
});

export function textOf(parts: Part[]): string {
  return parts
    .map(({ text }) => text)
    .join("")
    .trim();
}

export function isValue(part: Part | undefined): boolean {
  return part?.figure !== undefined;
}

export function isLetter(part: Part | undefined): boolean {
  return /^ *[a-z]$/i.test(part?.text ?? "");
}

/** Whether two words name the same thing, in any language or spelling. */
export function areAlike(one: Part | undefined, other: Part | undefined): boolean {
  if (!one || !other) return false;
  const [first = "", second = ""] = [one, other].map(({ text }) => stemOf(folded(text.trim())));
  if (first === second || (one.unit && one.unit.symbol === other.unit?.symbol)) return true;
  if (isLetter(one) && isLetter(other)) return false;
  const isMisspelt = first.length >= SHORTEST_MISSPELT && isNearly(first, second);
  return isMisspelt || one.senses.some((sense) => !sense.startsWith("link-") && means(other, sense));
}

/** The unit that these parts open with, and how many of them it takes. */
function unitIn(parts: Part[]): [Unit, length: number] | null {
  for (let length = Math.min(parts.length, LONGEST_PHRASE); length > 0; length--) {
    const text = textOf(parts.slice(0, length));
    // The 2 of "m/s2" is the only number that a unit can hold.
    const tokens = text === "a" || text === "in" || /\d\d|(?:^|\W)\d/.test(text) ? [] : tokensIn(text);
    const [unit, end] = unitAt(tokens, 0) ?? [];
    if (unit && end === tokens.length) return [unit, length];
  }
  return null;
}

function joined(parts: Part[]): string {
  return parts.map(({ text }) => text).join("");
}

/** A number takes in its unit. */
function valueAt([value, ...rest]: [Part, ...Part[]], hasAlgebra: boolean): [Part, length: number] {
  const isTerm = hasAlgebra && /^[a-oq-z]$/.test(rest[0]?.text ?? "");
  const [unit, length = 0] = (["number", "fraction"].includes(value.kind) && !isTerm ? unitIn(rest) : null) ?? [];
  const [currency] = unitAt([/[£$€]/.exec(value.text)?.[0] ?? ""], 0) ?? [];
  return [{ ...value, text: joined([value, ...rest.slice(0, length)]), unit: currency ?? unit }, length + 1];
}

/** A word takes in the rest of the longest phrase that the catalogue knows. */
function wordAt(parts: Part[]): [Part, length: number] {
  const { senses: known, glue } = vocabulary("");
  const phraseOf = (length: number): string => wordsIn(joined(parts.slice(0, length))).join(" ");
  const isPhrase = (length: number): boolean =>
    parts[length - 1]?.kind === "word" &&
    parts.slice(0, length).every(({ kind, text }) => kind === "word" || text === "-") &&
    known.has(phraseOf(length));
  const longest = Array.from({ length: LONGEST_PHRASE }, (_, at) => at + 1).findLast(isPhrase) ?? 1;
  const [unit, unitLength = 0] = unitIn(parts) ?? [];
  const length = Math.max(longest, unitLength);
  const phrase = phraseOf(length);
  const isStoryVerb = known.get(phrase)?.some((sense) => sense === "follow-gains" || sense === "follow-loses");
  const isGlue = !isStoryVerb && phrase.split(" ").every((word) => glue.has(word));
  const listed = known.get(phrase) ?? (isGlue || phrase.length < SHORTEST_MISSPELT ? [] : sensesOfMisspelt(phrase));
  const senses = [...listed, ...(phrase.startsWith("one ") ? (known.get(phrase.slice("one ".length)) ?? []) : [])];
  const isUnit = unitLength === length && !isGlue;
  const text = joined(parts.slice(0, length));
  return [{ text, kind: isGlue ? "glue" : "word", senses, unit: isUnit ? unit : undefined }, length];
}

function signFrom(sign: Part): Part {
  const printed = sign.text.trim().replace("-", "−").replace("*", "×");
  return { ...sign, senses: Object.keys(SIGN_OF).filter((sense) => SIGN_OF[sense] === printed) };
}

/** The a of "2a" or of "a is 3" is no article. */
function isUnknown(parts: Part[], at: number): boolean {
  const [letter, next, after] = parts.slice(at);
  const isInNotation = (at > 0 && !letter?.text.startsWith(" ")) || (next?.kind === "sign" && next.text !== ",");
  return isLetter(letter) && (isInNotation || (means(next, "link-is") && isValue(after)));
}

export function partsOf(text: string): Part[] {
  const pieces = [...text.matchAll(PART)].map(([whole, ...groups]): Part => {
    const [kind = "sign"] = SHAPES[groups.findIndex(Boolean)] ?? [];
    const figure = kind === "word" || kind === "sign" ? undefined : whole.trim().replace(/[£$€]/, "").replace("−", "-");
    return { text: whole, kind, senses: [], figure };
  });
  const parts: Part[] = [];
  for (let [piece, ...rest] = pieces; piece; ) {
    const [part, length] = isValue(piece)
      ? valueAt([piece, ...rest], /[=+−^]/.test(text))
      : piece.kind === "word"
        ? wordAt([piece, ...rest])
        : [signFrom(piece), 1];
    const before = parts.at(-1);
    // "1 h 50 min" is one length of time.
    const isSmallerUnit =
      isValue(part) &&
      isValue(before) &&
      part.unit &&
      before?.unit?.measure === part.unit.measure &&
      before.unit.size > part.unit.size;
    if (isSmallerUnit) before.text += part.text;
    else parts.push(part);
    [piece, ...rest] = rest.slice(length - 1);
  }
  // "Number 4" is a question's label.
  const isLabel = (at: number): boolean => means(parts[at], "clue-number") && isValue(parts[at + 1]);
  return parts.map((part, at) => (isUnknown(parts, at) || isLabel(at) ? { ...part, kind: "word" } : part));
}
