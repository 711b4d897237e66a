import { heard } from "../../domain/words.ts";
import { spelt } from "../maths/answers/number-words.ts";
import { isNearly } from "../maths/answers/words.ts";
import { folded } from "../maths/phrases.ts";
import { readableMaths } from "../maths/readable.ts";
import type { Amount } from "./amount.ts";
import { raisedUnit, UNIT_OF_NAME, type Unit, unitPer } from "./units.ts";

/** A word, a known phrase, a unit or an amount. */
export interface Item {
  text: string;
  /** The `heard-` messages that list it, without that prefix. */
  tags: string[];
  amount?: Amount & { isMultipleOfPi: boolean };
  /** A unit that stands without a number: "in km/h". */
  unit?: Unit;
}

const NUMBER = String.raw`[1-9]\d{0,2}(?:,\d{3})+(?!\d)(?:\.\d+)?|\d+(?:[.,]\d+)?|(?<![a-z\d])\.\d+`;
const STANDARD_FORM = String.raw`(?: ?[x×*] ?10 ?\^ ?\(?-?\d{1,2}\)?)?`;
const TOKEN = new RegExp(String.raw`(?:\d+ )?\d+/\d+|(?:${NUMBER})${STANDARD_FORM}|π|[^\P{L}π]+|\^-?\d|\S`, "gu");
const LONGEST_PHRASE = 6;
const LONGEST_UNIT = 7;
const UNIT_OPENINGS = new Set([...UNIT_OF_NAME.keys()].map((name) => name.split(" ")[0]));
const SHORTEST_MISSPELT = 7;

function tokensIn(text: string): string[] {
  const plain = folded(readableMaths(text))
    .replace(/[⁻]?[⁰¹²³⁴-⁹]+/g, (power) => `^${power.normalize("NFKC")}`)
    .replace(/[¼-¾]/g, (fraction) => ` ${fraction.normalize("NFKC")}`)
    .replace(/[−–]/g, "-")
    .replace(/(\d) and a half\b/g, "$1.5")
    .replace(/(?<=magnifi\D{0,15})[x×] ?(?=\d)/g, " ")
    .replace(/\bhalf an hour\b/g, "30 minutes")
    .replace(/(?<=\d ?|\/)(m ?s|g ?cm|g ?dm|kg ?m|mol ?dm)\^?-([123])\b/g, asQuotient)
    .replaceAll("⁄", "/")
    .replaceAll("º", "°")
    .replaceAll("℃", "°c")
    .replace(/(?<=[a-z])['’]s\b|(?<=\b[dl])['’]|(?<=[a-z\d])-(?=[a-z]{2})/g, " ")
    .replace(/(?<=\b[a-z])\.(?=[a-z]\b)|(?<=\b[a-z]\.[a-z])\.|['’]/g, "")
    .replace(/(?<![\d.,])(\d{1,3})((?: \d{3})+)(?![\d/])/g, (whole) => whole.replaceAll(" ", ""));
  return plain.match(TOKEN) ?? [];
}

/** "m s^-1" is "m/s". */
function asQuotient(_: string, units: string, power: string): string {
  const [, top, bottom] = /^(mol|kg|g|m) ?(.+)$/.exec(units) ?? [];
  return `${top}/${bottom}${power === "1" ? "" : `^${power}`}`;
}

/** The phrases of some `heard-` messages, and which messages each is in. */
export class Vocabulary {
  private readonly tags: string[];
  private phrases: Map<string, string[]> | undefined;

  constructor(tags: string[]) {
    this.tags = tags;
  }

  /** Made on first use, to keep start-up quick. */
  private get tagsOfPhrase(): Map<string, string[]> {
    if (this.phrases) return this.phrases;
    const phrases = new Map<string, string[]>();
    for (const tag of this.tags) {
      for (const phrase of new Set(heard(`heard-${tag}`).map((one) => tokensIn(one).join(" ")))) {
        phrases.set(phrase, [...(phrases.get(phrase) ?? []), tag]);
      }
    }
    this.phrases = phrases;
    return phrases;
  }

  /** The text as amounts, units and the longest phrases known. */
  read(text: string): Item[] {
    const tokens = tokensIn(text);
    const items: Item[] = [];
    for (let index = 0; index < tokens.length; ) {
      const [item, end] = this.itemAt(tokens, index);
      items.push(item);
      index = end;
    }
    return items;
  }

  private itemAt(tokens: string[], start: number): [Item, end: number] {
    const amount = amountAt(tokens, start);
    if (amount) return [{ text: tokens.slice(start, amount[1]).join(" "), tags: [], amount: amount[0] }, amount[1]];
    const [unit, unitEnd = start] = unitAt(tokens, start) ?? [];
    for (let end = Math.min(tokens.length, start + LONGEST_PHRASE); end > start && end >= unitEnd; end--) {
      const text = tokens.slice(start, end).join(" ");
      const tags = this.tagsOfPhrase.get(text);
      if (tags) return [{ text, tags, unit: end === unitEnd ? unit : undefined }, end];
    }
    const text = tokens.slice(start, Math.max(unitEnd, start + 1)).join(" ");
    return [{ text, tags: unit ? [] : this.tagsIfMisspelt(text), unit }, Math.max(unitEnd, start + 1)];
  }

  private tagsIfMisspelt(word: string): string[] {
    if (word.length < SHORTEST_MISSPELT) return [];
    for (const [known, tags] of this.tagsOfPhrase) {
      if (known[0] === word[0] && !known.includes(" ") && isNearly(word, known)) return tags;
    }
    return [];
  }
}

export function has(item: Item | undefined, tag: string): boolean {
  return item?.tags.includes(tag) ?? false;
}

/** The ends of an item's tags that begin this way: "circle" for "setting-". */
export function tagged(item: Item | undefined, prefix: string): string[] {
  return (item?.tags ?? []).filter((tag) => tag.startsWith(prefix)).map((tag) => tag.slice(prefix.length));
}

function numberIn(token: string | undefined): number | null {
  if (!token || !/^\.?\d/.test(token)) return null;
  const [, whole = "0", top, bottom] = /^(?:(\d+) )?(\d+)\/(\d+)$/.exec(token) ?? [];
  if (top) return Number(whole) + Number(top) / Number(bottom);
  const [digits = "", power = "0"] = token.replace(/[() ]/g, "").split(/[x×*]10\^/);
  const isGrouped = /^[1-9]\d{0,2}(?:,\d{3})+(?:\.|$)/.test(digits);
  return Number(`${isGrouped ? digits.replaceAll(",", "") : digits.replace(",", ".")}e${power}`);
}

function amountAt(tokens: string[], start: number): [NonNullable<Item["amount"]>, end: number] | null {
  const currency = /^[£$€]$/.test(tokens[start] ?? "") ? UNIT_OF_NAME.get(tokens[start] ?? "") : undefined;
  let end = start + (currency ? 2 : 1);
  const digits = numberIn(tokens[end - 1]);
  const words = digits === null && !currency ? speltAt(tokens, start) : null;
  const value = digits ?? words?.value;
  if (value === undefined || !Number.isFinite(value)) return null;
  end = words?.end ?? end;
  const isMultipleOfPi = tokens[end] === "π" || tokens[end] === "pi";
  if (isMultipleOfPi) end += 1;
  const [unit = null, unitEnd = end] = currency ? [currency] : (unitAt(tokens, end) ?? []);
  // "Three years" is an amount, but "two sides" only counts.
  if (words && !unit) return null;

  const [smaller, smallerEnd] =
    (unit?.measure === "time" && amountAt(tokens, unitEnd + (tokens[unitEnd] === "and" ? 1 : 0))) || [];
  if (unit && smaller?.unit?.measure === "time" && smaller.unit.size < unit.size && smallerEnd) {
    return [{ ...smaller, value: smaller.value + (value * unit.size) / smaller.unit.size }, smallerEnd];
  }
  return [{ value: isMultipleOfPi ? value * Math.PI : value, unit, isMultipleOfPi }, unitEnd];
}

function speltAt(tokens: string[], start: number): { value: number; end: number } | null {
  const words = tokens.slice(start, start + LONGEST_PHRASE).map((text) => ({ text, written: text, joined: false }));
  const number = spelt(words, 0);
  return number && { value: number.value, end: start + number.end };
}

const [PER, SQUARED, CUBED] = ["per", "squared", "cubed"].map(
  (word) => new Set(heard(`heard-unit-${word}`).map(folded)),
);

function isWord(token: string | undefined, words: Set<string> | undefined): boolean {
  return token !== undefined && words?.has(token) === true;
}

/** cm, cm², square metres, km per hour, m/s², kg m/s. */
function unitAt(tokens: string[], start: number): [Unit, end: number] | null {
  let [unit, end = start] = poweredUnitAt(tokens, start) ?? [];
  while (unit && (tokens[end] === "/" || isWord(tokens[end], PER))) {
    const [bottom, next = end] = poweredUnitAt(tokens, end + 1) ?? [];
    const isSquared = bottom?.measure === "time" && powerOf(tokens[next], true) === 2;
    const once: Unit | null | undefined = bottom && unitPer(unit, bottom);
    const compound: Unit | null | undefined = once && bottom && isSquared ? unitPer(once, bottom) : once;
    if (!compound) break;
    [unit, end] = [compound, next + (isSquared ? 1 : 0)];
  }
  return unit ? [unit, end] : null;
}

function powerOf(token: string | undefined, mayBeDigit: boolean): 2 | 3 | null {
  if (token === "^2" || (mayBeDigit && token === "2") || isWord(token, SQUARED)) return 2;
  return token === "^3" || (mayBeDigit && token === "3") || isWord(token, CUBED) ? 3 : null;
}

function poweredUnitAt(tokens: string[], start: number): [Unit, end: number] | null {
  const before = tokens[start]?.startsWith("^") ? null : powerOf(tokens[start], false);
  const from = start + (before ? 1 : 0);
  if (!UNIT_OPENINGS.has(tokens[from])) return null;
  for (let end = Math.min(tokens.length, from + LONGEST_UNIT); end > from; end--) {
    const unit = UNIT_OF_NAME.get(tokens.slice(from, end).join(" "));
    // "In" is inches only where no sentence could go on from it.
    const isPreposition =
      tokens[from] === "in" && /^(?!(?:and|by|x|long|wide|high|tall)$)[\p{L}\d]/u.test(tokens[end] ?? "");
    // The h of "r = 2 h = 5" names the next amount.
    const isLabel = tokens[end] === "=" && tokens[start - 2] === "=" && tokens[from]?.length === 1;
    if (!unit || isPreposition || isLabel) continue;
    // The 2 of cm2 is a power, unless a unit of its own follows.
    const power =
      before ??
      powerOf(tokens[end], !UNIT_OF_NAME.has(tokens[end + 1] ?? "") || /^(?:a|in)$/.test(tokens[end + 1] ?? ""));
    const raised = power && raisedUnit(unit, power);
    if (raised) return [raised, before ? end : end + 1];
    return before ? null : [unit, end];
  }
  return null;
}
