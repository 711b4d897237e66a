import type { Clause, StoryWords } from "./grammar.ts";

// Whether two clauses speak of the same things and the same people.

/** "Boxes" and "box" meet, as do "sold" and "sells". */
export function stemOf(word: string, { forms }: StoryWords): string {
  return (forms.get(word) ?? word)
    .replace(/(?<=..)(?:ies|ied|y|ie)$/, "i")
    .replace(/(?<=..)(?:ed|[es]+)$/, "")
    .replace(/(.)\1$/, "$1");
}

function stemsOf(thing: string, words: StoryWords): string[] {
  return thing
    .split(" ")
    .filter((word) => word !== "of")
    .map((word) => stemOf(word, words));
}

/** The noun that is counted: the bags of "small bags of sweets". */
function headOf(thing: string, words: StoryWords): string | undefined {
  return stemsOf(thing.replace(/^of /, "").split(" of ")[0] ?? "", words).at(-1);
}

/** One that goes unnamed is taken to be the other. */
export function areSameKind(a: string | undefined, b: string | undefined, words: StoryWords): boolean {
  return !a || !b || headOf(a, words) === headOf(b, words);
}

/** "Red apples" are among "apples", but not the other way round. */
export function isAmong(thing: string | undefined, asked: string | undefined, words: StoryWords): boolean {
  if (!thing || !asked) return true;
  return stemsOf(asked, words).every((stem) => stemsOf(thing, words).includes(stem));
}

export function isMoney({ n = "" }: Pick<Clause, "n">): boolean {
  return /[^\d.,/]/.test(n);
}

/** A name, where "he" and a clause with no subject have none. */
export function nameIn(who: string | undefined, { pronouns }: StoryWords): string | null {
  return who && !pronouns.includes(who) ? (who.split(" ").at(-1) ?? null) : null;
}

export function isSamePlace(a: string | undefined, b: string | undefined): boolean {
  return !a || !b || a.split(" ").at(-1) === b.split(" ").at(-1);
}
