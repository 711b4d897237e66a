import Fraction from "fraction.js";
import { denominatorOf, scaleOf, spelt } from "../../answers/number-words.ts";
import { plainValueIn } from "../../numbers.ts";
import { oneHeard } from "../../phrases.ts";
import { UNIT_ROWS } from "../../unit-table.ts";
import { areAlike, isMoney, type Unit, unitNamed, valueIn } from "../../units.ts";
import { inPlainTerms, sentenceAt } from "./idioms.ts";
import { ASKS, isOneOf, type Lexicon, LINKS, OCCASIONS, type Role, VERBS, withoutAccents } from "./lexicon.ts";

export interface Word {
  role: Role;
  stem: string;
  written?: string;
  /** All the words of an entry: "sale price". */
  phrase?: string[];
  isPlural?: boolean;
  value?: Fraction;
  /** Of a number, or the unit that a noun names. */
  unit?: Unit | null;
  /** A fraction or a percentage, as it is shown. */
  share?: string;
  /** It is written with a fraction bar. */
  isFraction?: boolean;
}

const NUMBER = String.raw`\d+ \d+/\d+|\d+/\d+|\d{1,3}(?:,\d{3})+(?:\.\d+)?|\d{1,3}(?: 000)+|\d+(?:[.,]\d+)?`;
const PIECE = new RegExp(String.raw`\d+(?:st|nd|rd|th|[a-f])\b|${NUMBER}|[a-z]+|[£$€%.,;:?!\n/&]|[-+×*÷=^<>²³°√]`, "g");
const TITLE_STOP = new RegExp(String.raw`\b(${oneHeard("heard-short-title")})\.`, "g");
const ITEM_NUMBER = /^\s*(?:q(?:uestion)? ?\d{1,2}[a-z]?[.):]?|\(?(?:\d{1,2}[a-z]?|[a-h])[.)])\s/;
const MARKS = /[([]\d(?: \p{L}+)?[)\]]\s*$/u;
const SIGNS: Record<string, Role> = { ",": "comma", "/": "each", "&": "and", "%": "percent" };
const MULTIPLES: Partial<Record<Role, number>> = { twice: 2, thrice: 3 };
const LOOSE_MONEY = UNIT_ROWS.filter(({ measures }) => measures === "money").map(({ symbol, looseNames }) => ({
  unit: unitNamed(symbol),
  names: looseNames,
}));
const BEFORE_A_NOUN = ["number", "a", "the", "each", "quality", "equally", ...ASKS, ...LINKS] as const;

/** Words, numbers and signs, in lower case. The "l'" of "l'école" stands alone, and the "'s" of "Tom's" is dropped. */
export function piecesOf(text: string): string[] {
  const plain = withoutAccents(text.replace(/[½¼¾⅓⅔⅕⅛]/g, (part) => ` ${part.normalize("NFKD").replace("⁄", "/")}`))
    .replace(ITEM_NUMBER, "")
    .replace(MARKS, "")
    .replace(TITLE_STOP, "$1")
    .replaceAll("-t-", " ")
    .replace(/\b([cdjlmnst]|qu)['’](?=[a-z])/g, "$1e ")
    .replace(/['’]s\b|['’]/g, "")
    .replace(/(?<=[a-z\d])-(?=[a-z])|[^\S\n]+| [-–—] (?=[a-z])/g, " ")
    .replace(/(?<=(?:\b|\d)[ckm]?m)[23]\b/g, "²")
    .replace(/(?<=\d):(?=\d)/g, "÷");
  return plain.match(PIECE) ?? [];
}

/** Each word with its role, and each number with its unit. */
export function wordsOf(written: string[], lexicon: Lexicon, isRiddle = false): Word[] {
  const words: Word[] = [];
  const pieces = lexicon.reworded(written);
  const spellings = lexicon.spellingsOf(pieces);
  for (let at = 0; at < pieces.length; ) {
    const piece = pieces[at] ?? "";
    const entry = lexicon.entryAt(spellings, at, isRiddle);
    const number = entry && entry.role !== "a" ? null : numberAt(pieces, at, entry !== null);
    if (number) words.push(number.word);
    else if (entry) words.push(...known(entry.role, pieces.slice(at, at + entry.length), lexicon));
    else words.push(other(piece, lexicon));
    at = number?.end ?? at + (entry?.length ?? 1);
  }
  const named = words.map((word, at) => inContext(word, at, words, lexicon));
  const meaningful = withUnits(named, lexicon).filter(({ role }) => role !== "filler" && role !== "title");
  return inPlainTerms(meaningful);
}

function known(role: Role, pieces: string[], lexicon: Lexicon): Word[] {
  const [written = ""] = pieces;
  const stem = role === "when" ? pieces.join("-") : lexicon.stemOf(written);
  if (role === "half") return [{ role: "number", stem, value: new Fraction(1, 2), share: "1/2" }];
  const multiple = MULTIPLES[role];
  if (!multiple) return [{ role, stem, written, phrase: pieces, isPlural: lexicon.isPlural(written) }];
  return [
    { role: "number", stem, value: new Fraction(multiple) },
    { role: "times", stem },
  ];
}

function other(piece: string, lexicon: Lexicon): Word {
  const unit = unitNamed(lexicon.formOf(piece));
  if (unit || /^\w/.test(piece))
    return { role: "noun", stem: lexicon.stemOf(piece), written: piece, isPlural: lexicon.isPlural(piece), unit };
  return { role: SIGNS[piece] ?? (/[.;:?!\n]/.test(piece) ? "stop" : "doubt"), stem: piece };
}

/** In digits or in words. An article is a number only in "a third" or "a dozen". */
function numberAt(pieces: string[], start: number, isArticle: boolean): { word: Word; end: number } | null {
  const piece = pieces[start] ?? "";
  const tokens = pieces.slice(start, start + 8).map((text) => ({ text, written: text, joined: false }));
  const inDigits = /^\d[^a-z]*$/.test(piece) ? plainValueIn(piece.replaceAll(" 000", "000")) : null;
  const inWords = inDigits || isArticle ? null : spelt(tokens, 0);
  const count = isArticle ? new Fraction(1) : (inDigits ?? (inWords && new Fraction(inWords.value)));
  if (!count) return null;
  const end = start + (inWords?.end ?? 1);
  const next = pieces[end] ?? "";
  const [bottom, scale] = [inDigits ? undefined : denominatorOf(next), unitNamed(next) ? undefined : scaleOf(next)];
  const word: Word = { role: "number", stem: piece, value: count, isFraction: piece.includes("/") };
  if (bottom) return { word: { ...word, value: count.div(bottom), share: `${count}/${bottom}` }, end: end + 1 };
  if (scale) return { word: { ...word, value: count.mul(scale) }, end: end + 1 };
  return isArticle ? null : { word: /^\d+\/\d+$/.test(piece) ? { ...word, share: piece } : word, end };
}

/** "Packs" is a verb in "she packs", and a noun in "3 packs" and "packs cost". */
function isNoun(word: Word, before: Word | undefined, after: Word | undefined, lexicon: Lexicon): boolean {
  if (before?.role === "title") return true;
  if (!isOneOf(VERBS, word.role)) return false;
  // "The swimming club", "3 boiled eggs".
  const isDescribing = isOneOf(["a", "the", "number"], before?.role) && !before?.unit && after?.role === "noun";
  if (isDescribing && lexicon.isInflected(word.written ?? "") && (before?.role !== "number" || after?.isPlural))
    return true;
  if (!lexicon.alsoNouns.has(word.stem)) return false;
  if (before?.role === "each" && word.isPlural) return false;
  if (isOneOf(["number", ...ASKS], before?.role) && !before?.unit)
    return word.isPlural !== before?.value?.equals(1) && (word.isPlural || before?.value?.equals(1) === true);
  return isOneOf(BEFORE_A_NOUN, before?.role) || after?.role === "of" || isOneOf(["costs", "is"], after?.role);
}

/** In "3 more than Sam, who has 5", a pronoun may be either of the two. */
function isAfterComparison(sentence: Word[]): boolean {
  const since = sentence.slice(sentence.findLastIndex(({ role }) => isOneOf(ASKS, role)) + 1);
  return since.length === sentence.length && since.slice(-4).some(({ role }) => role === "than");
}

function inContext(word: Word, at: number, words: Word[], lexicon: Lexicon): Word {
  const [before, after] = [words[at - 1], words[at + 1]];
  // The jumps of "10 star jumps".
  const isCountedHead =
    before?.role === "noun" && !before.isPlural && !before.unit && words[at - 2]?.value?.gt(1) && !words[at - 3]?.unit;
  if (isCountedHead && word.isPlural && lexicon.alsoNouns.has(word.stem) && !after?.value)
    return { ...word, role: "noun" };
  if (isNoun(word, before, after, lexicon)) return { ...word, role: "noun" };
  const isOwning = lexicon.possessives.has(word.written ?? "") && isOneOf(["noun", "quality", "money"], after?.role);
  if (isOwning) return { ...word, role: "the" };
  // "She goes 6 times" compares nothing.
  const isLast = isOneOf(["stop", "a", "each", "and", "then", "when", ...ASKS], after?.role ?? "stop");
  if (word.role === "times" && word.phrase?.length === 1 && before?.value && isLast)
    return { role: "noun", stem: OCCASIONS };
  // The "des" of "il fait des équipes" is an article, and "the first 6 months" are just 6 months.
  const isArticle =
    word.role === "of" &&
    isOneOf(VERBS, before?.role) &&
    !lexicon.alsoNouns.has(before?.stem ?? "") &&
    after?.role === "noun" &&
    after.isPlural;
  if (isArticle || (word.role === "quality" && before?.role === "the" && after?.value && words[at + 2]?.unit))
    return { ...word, role: "filler" };
  // "Before dinner" starts no clause.
  const [noun, end] = words.slice(after?.role === "the" ? at + 2 : at + 1);
  const isTime = noun?.role === "noun" && isOneOf(["stop", "and", "comma", ...ASKS], end?.role ?? "stop");
  if (word.role === "then" && isTime && !noun.unit) return { ...word, role: "in" };
  // "3 out of 12" takes nothing away.
  const isOutOf = word.role === "away" && after?.role === "of" && isOneOf(["number", "stop"], before?.role ?? "stop");
  if (isOutOf && words.slice(at + 2, at + 4).some(({ value }) => value)) return { ...word, role: "filler" };
  // "Another third" is an amount that has lost its number.
  const isLoose = before?.role === "more" || (word.role === "noun" && after?.role !== "noun" && !word.unit);
  if (isLoose && denominatorOf(word.written ?? "")) return { ...word, role: "doubt" };
  if (word.role === "he" && before?.role !== "than" && isAfterComparison(sentenceAt(words, at))) {
    const named = words[at - (before?.role === "comma" ? 2 : 1)];
    return named?.role === "noun" && lexicon.says([word.written ?? ""], "who") ? named : { ...word, role: "doubt" };
  }
  // "To build a tower" says what for, and not what happens.
  const isPurpose =
    before?.role === "to" &&
    isOneOf(VERBS, word.role) &&
    !sentenceAt(words, at).some(({ role }) => isOneOf([...ASKS, "needs"], role));
  if (isPurpose) return { ...word, role: "noun" };
  if (word.value && before?.value?.equals(word.value) && !word.unit) return { ...word, role: "doubt" };
  // Pounds may be a weight.
  const money = word.role === "noun" && LOOSE_MONEY.find(({ names }) => names.includes(word.stem));
  const isAboutMoney = words.some(({ role }) => isOneOf(["spends", "pays", "costs", "change", "money"], role));
  const hasOther = words.some(({ unit }) => unit && isMoney(unit) && money && unit.measures !== money.unit?.measures);
  return money && isAboutMoney && !hasOther && after?.role !== "of" ? { ...word, unit: money.unit } : word;
}

/** Joins a number to its unit or its percent sign, and "2 m 30 cm" into one amount. */
function withUnits(words: Word[], { numbered, sizes }: Lexicon): Word[] {
  const joined: Word[] = [];
  for (const word of words) {
    const [before, last] = [joined.at(-2), joined.at(-1)];
    const isBare = last?.role === "number" && !last.unit;
    if (word.value && last?.role === "noun" && /^[£$€]$/.test(last.stem)) {
      joined.splice(-1, 1, { ...word, unit: last.unit });
    } else if (word.value?.lt(14) && last && numbered.has(last.stem) && !last.isPlural && isName(before)) {
      joined.splice(-1, 1, { role: "noun", stem: `${last.stem}${word.value}` });
    } else if (isSmallChange(word, last, words)) {
      joined.splice(-1, 1, { ...last, role: "number", stem: "", value: last?.value?.add(word.value?.div(100) ?? 0) });
    } else if (word.role === "percent" && isBare) {
      joined.splice(-1, 1, { ...last, value: last.value?.div(100), share: `${last.value}%` });
    } else if (
      word.unit &&
      word.role === "noun" &&
      last?.role === "a" &&
      joined.findLast(isNotOf)?.share?.includes("/")
    ) {
      // "Half an hour", "3/4 of a litre".
      const share = joined.findLastIndex(isNotOf);
      joined.splice(share, 3, { ...joined[share], role: "number", stem: "", unit: word.unit, share: undefined });
    } else if (word.role === "noun" && sizes.has(word.stem) && joined.findLast(isNotOf)?.share && !word.isPlural) {
      // "2/3 cup" and "3/4 of a mile" are amounts, and shares of nothing.
      const share = joined.findLastIndex(isNotOf);
      joined.splice(share, 3, { ...joined[share], role: "number", stem: "", share: undefined }, word);
    } else if (word.role === "noun" && word.unit && isBare && !isSignOfNext(word, words)) {
      const amount: Word = { ...last, unit: word.unit, share: undefined };
      const whole = before && compound(before, amount);
      joined.splice(whole ? -2 : -1, 2, whole ?? amount);
    } else joined.push(word);
  }
  return joined;
}

/** The class of "Class 4". */
export function withoutNumber(stem: string): string {
  return stem.replace(/\d+$/, "");
}

/** The 50 of "2 euros 50". */
function isSmallChange(word: Word, last: Word | undefined, words: Word[]): boolean {
  const isAfterMoney = last?.role === "number" && last.unit && isMoney(last.unit) && last.unit.size > 1;
  const isCounting = isOneOf(["noun", "quality", "percent", ...VERBS], words[words.indexOf(word) + 1]?.role);
  return Boolean(isAfterMoney) && /^\d\d$/.test(word.stem) && !isCounting;
}

function isNotOf({ role }: Word): boolean {
  return role !== "a" && role !== "of";
}

function isName(before: Word | undefined): boolean {
  return !isOneOf(["a", "each", "number", "the"], before?.role);
}

/** The £ of "two £5 notes". */
function isSignOfNext(sign: Word, words: Word[]): boolean {
  return /^[£$]$/.test(sign.stem) && words[words.indexOf(sign) + 1]?.role === "number";
}

function compound({ value, unit }: Word, small: Word): Word | null {
  if (!value || !unit || !small.unit || !areAlike(unit, small.unit) || unit.size <= small.unit.size) return null;
  const isLess = small.value?.lt(unit.size / small.unit.size);
  return isLess ? { ...small, value: small.value?.add(valueIn({ value, unit }, small.unit)) } : null;
}
