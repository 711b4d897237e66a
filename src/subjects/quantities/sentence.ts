import { heard } from "../../domain/words.ts";
import { isNearly } from "../maths/answers/words.ts";
import { tokensIn } from "./tokens.ts";
import type { Unit } from "./units.ts";
import { amountAt, unitAt, type WrittenAmount } from "./written-amounts.ts";

/** A word, a known phrase, a unit or an amount. */
export interface Item {
  text: string;
  /** The `heard-` messages that list it, without that prefix. */
  tags: string[];
  amount?: WrittenAmount;
  /** A unit that stands without a number: "in km/h". */
  unit?: Unit;
}

const LONGEST_PHRASE = 6;
const SHORTEST_MISSPELT = 7;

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
