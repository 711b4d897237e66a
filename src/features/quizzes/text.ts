import { folded } from "../../subjects/maths/phrases.ts";

const WORD = /[\p{L}\p{N}]+/gu;
const APOSTROPHE = /['’]/g;

/** Without case, accents or punctuation. */
export function plainWords(text: string): string[] {
  return folded(text).replace(APOSTROPHE, "").match(WORD) ?? [];
}

export function plain(text: string): string {
  return plainWords(text).join(" ");
}

/** Phrases written with commas between them, as `plain` would give them. */
export function plainPhrases(list: string): string[] {
  return list.split(",").map(plain);
}

export function saysAny(text: string, phrases: string[]): boolean {
  const spaced = ` ${plain(text)} `;
  return phrases.some((phrase) => spaced.includes(` ${phrase} `));
}

/** Keeps the first of each. */
export function withoutRepeats<T>(items: T[], keyOf: (item: T) => string): T[] {
  const firsts = new Map<string, T>();
  for (const item of items) if (!firsts.has(keyOf(item))) firsts.set(keyOf(item), item);
  return [...firsts.values()];
}

export function shuffled<T>(items: T[]): T[] {
  const placed = items.map((item) => ({ item, place: Math.random() }));
  return placed.sort((a, b) => a.place - b.place).map(({ item }) => item);
}
