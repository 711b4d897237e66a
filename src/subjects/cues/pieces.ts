import { catalogueText } from "../../domain/words.ts";
import { denominatorOf, ORDINALS } from "../maths/answers/number-words.ts";
import { folded, oneHeard } from "../maths/phrases.ts";
import { readableMaths } from "../maths/readable.ts";
import { inDigits } from "../maths/wording.ts";
import type { Amount } from "../quantities/amount.ts";
import { type Item, Vocabulary } from "../quantities/sentence.ts";
import { UNIT_OF_NAME, type Unit } from "../quantities/units.ts";
import { stretchesOf } from "./notation.ts";

// A question as a row of values and words. What the words mean is in the catalogue, in three strengths:
// a `heard-cue-` changes what is asked, a `heard-clue-` may be only part of a story, and a `heard-link-` joins things.

export type ValueKind = "amount" | "point" | "ratio" | "clock" | "ordinal" | "notation";

export interface Piece extends Amount {
  kind: ValueKind | "unit" | "cue" | "clue" | "link" | "word" | "stop";
  /** As a book would print it. */
  text: string;
  /** What a word can mean: its messages' names, less the `heard-cue-`. */
  senses: string[];
  /** The numbers of a point or a ratio. */
  parts: number[];
}

const MEANING = /^heard-((?:cue|clue|link|shape)-[\w-]+) = \S/gm;
const MEANINGS = [...catalogueText("en").matchAll(MEANING)].map(([, id = ""]) => id);
const STRENGTH = /^(?:cue|clue|link)-/;
export const SENSES: ReadonlySet<string> = new Set([...MEANINGS.map((id) => id.replace(STRENGTH, "")), "letter"]);

const PLACES = ["first", "second", "third"];
const VOCABULARY = new Vocabulary(MEANINGS);
const LARGEST = 1e12;

const NUMBER = String.raw`\d+(?:,\d{3}(?!\d)| 000)*(?:\.\d+)?`;
const RATIO_PART = String.raw`(?:[£$€]?${NUMBER}(?: ?(?:[ckm]?m|k?g|m?l|p)\b)?|\b[a-z]\b)`;
/** One that is a letter is not a number among the point's `parts`. */
const COORDINATE = String.raw`(?:-?\d+(?:\.\d+)?|[a-z])`;
const SHAPES_OF_VALUE: [ValueKind, string][] = [
  ["point", String.raw`\( ?${COORDINATE} ?[,;] ?${COORDINATE} ?\)`],
  [
    "clock",
    String.raw`\b\d\d?(?:[:.]\d\d)? ?(?:[ap]\.m\.|[ap]m\b|o ?clock\b)|(?:half|quarter|\b\d\d?) past \d\d?\b|quarter to \d\d?\b`,
  ],
  ["ratio", `${RATIO_PART}(?:(?::| : )${RATIO_PART})+`],
  ["ordinal", String.raw`\b\d+(?:st|nd|rd|th)\b`],
];
const VALUE = new RegExp(SHAPES_OF_VALUE.map(([, shape]) => `(${shape})`).join("|"), "g");

/** Words that look like numbers and are not: "the other one", "once", and quarters among dimes. */
const NO_NUMBER = new RegExp(
  String.raw`(?<!(?:ty|and)[ -])\bone\b(?![ -](?:hundred|thousand|million|half|third|quarter|[a-z]+th\b))|\b${oneHeard("heard-number-but-english")}\b`,
  "g",
);
const AMERICAN_COINS = /\b(?:dimes?|nickels?|penn(?:y|ies)|cents|dollars?)\b/;
const MINUS = /(?<![\w)°%])-(?=[£$€]?\d)|(?<!\d |\d° ?c? |degrees )\b(?:minus|negative) (?=\d)/g;
/** "5,9,13,17", and not 1,250,000. */
const UNSPACED_LIST = /(?<![\d,])(?!\d{1,3}(?:,\d{3})+(?![\d,]))\d+(?:,-?\d+){2,}/g;
/** Once its capital is gone, 10N would be algebra. */
const NEWTONS = /(?<=\d)N\b(?! ?[-+=])/g;
const NEGATIVE = "¬";

export function piecesIn(written: string): Piece[] {
  const text = withNumbersInDigits(written);
  const pieces: Piece[] = [];
  let start = 0;
  for (const match of text.matchAll(VALUE)) {
    const [kind = "ratio"] = SHAPES_OF_VALUE[match.slice(1).findIndex(Boolean)] ?? [];
    const parts = match[0]
      .split(kind === "point" ? /[,;]/ : ":")
      .map((part) => Number(part.replace(/[(), ]|st|nd|rd|th/g, "")));
    pieces.push(...between(text.slice(start, match.index)), { ...piece(kind, match[0]), parts, value: parts[0] ?? 0 });
    start = match.index + match[0].length;
  }
  return [...pieces, ...between(text.slice(start))];
}

function withNumbersInDigits(written: string): string {
  const plain = folded(readableMaths(written.replace(NEWTONS, " N")))
    .replace(/[−–—]/g, "-")
    .replace(/(?<=\bratio (?:of |is )?)\d+(?: to \d+)+/g, (ratio) => ratio.replaceAll(" to ", ":"))
    .replace(/(?<=\d) ?° ?c\b/g, "° ")
    .replace(/(?<=\bin )(?:two|three|four|five|ten|hundred)s\b/g, (jumps) => `${inDigits(jumps.slice(0, -1))}s`)
    .replace(/(?<=\.\d+)(?:\.{2,}|…)/g, " recurring ")
    .replace(/(?<=\b[dl])['’]/g, " ")
    .replace(/['’]s\b|['’"“”«»¿¡]/g, "")
    .replace(/\b([xy])-(?=a[xc]|intercept)/g, "$1 ")
    .replace(/\s*\n\s*/g, ", ")
    .replace(/\b(?:one )?hundredth(?= term)/, "100th")
    .replaceAll("…", "...")
    .replace(/(?<=\bpoint )-?\d+, ?-?\d+\b(?!,? ?-?\d)/, "($&)")
    .replace(UNSPACED_LIST, (list) => list.replaceAll(",", ", "))
    .replace(/(?<=\d)-(?=[a-z]{3})/g, " ");
  // Capitals keep a word from being read as a number.
  const hidden = plain.replace(NO_NUMBER, (word) => word.toUpperCase());
  const coins = AMERICAN_COINS.test(plain) ? /\bquarters?\b/g : /(?<=\bhow many )quarters|\bquarter(?= (?:past|to) )/g;
  const inNumbers = inDigits(hidden.replace(coins, (word) => word.toUpperCase())).toLowerCase();
  return inNumbers
    .replace(/\b[a-z]+(?= (?:£\d|\d+p\b))/g, inDigits)
    .replace(/(?<=\d) (?:ten|hundred|thousand)ths?\b/g, (part) => `/${denominatorOf(part.trim())}`);
}

function piece(kind: Piece["kind"], text: string, unit: Unit | null = null): Piece {
  return { kind, text, senses: [], parts: [], value: Number.NaN, unit };
}

function between(text: string): Piece[] {
  const pieces: Piece[] = [];
  let words: string[] = [];
  const isUnit = (word: string): boolean => word !== "a" && word !== "in" && UNIT_OF_NAME.has(word);
  for (const stretch of stretchesOf(text, isUnit)) {
    if (stretch.isNotation) pieces.push(...inWords(words.join(" ")), piece("notation", stretch.text));
    words = stretch.isNotation ? [] : [...words, stretch.text];
  }
  return [...pieces, ...inWords(words.join(" "))];
}

function inWords(text: string): Piece[] {
  const items = VOCABULARY.read(text.replace(MINUS, ` ${NEGATIVE}`).replace(/(?<=\d) (?=an? )/g, " - "));
  return items.flatMap((item, at) => {
    if (item.text === NEGATIVE) return [];
    return item.amount ? amountFrom(item.text, item.amount, items[at - 1]?.text === NEGATIVE) : wordFrom(item);
  });
}

function amountFrom(text: string, { value, unit }: Amount, isNegative: boolean): Piece {
  if (value > LARGEST) return piece("cue", text);
  const printed = text.replace(/(?<=^[£$€]) | (?=[%°^]|p$)/g, "").replace(/^one /, "1 ");
  return { ...piece("amount", isNegative ? `-${printed}` : printed, unit), value: isNegative ? -value : value };
}

function wordFrom({ text, tags, unit }: Item): Piece {
  const isLetter = /^\p{L}$/u.test(text);
  const senses = [
    ...tags.map((tag) => tag.replace(STRENGTH, "")),
    ...(isLetter && !/[aiu]/.test(text) ? ["letter"] : []),
  ];
  const isA = (strength: string): boolean => tags.some((tag) => tag.startsWith(strength));
  const made = (kind: Piece["kind"]): Piece => ({ ...piece(kind, text, unit), senses });
  const place = ORDINALS.get(text) ?? PLACES.findIndex((sense) => senses.includes(sense)) + 1;
  if (place > 1) return { ...made("ordinal"), value: place };
  if (/^[.?!;,:]$/.test(text)) return made("stop");
  if (isA("cue-")) return made("cue");
  if (isA("link-") || isLetter) return made("link");
  if (unit) return made("unit");
  if (senses.length > 0) return made("clue");
  return made(/[\p{L}\p{Extended_Pictographic}]/u.test(text) ? "word" : "cue");
}
