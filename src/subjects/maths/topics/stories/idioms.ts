import { ASKS, isOneOf, type Role, VERBS } from "./lexicon.ts";
import type { Word } from "./words.ts";

// Roundabout phrases that have the story's own words inside them, so that no listed rewording can cover them.

const AMONG: Word = { role: "among", stem: "among" };

export function inPlainTerms(words: Word[]): Word[] {
  return withOwnShare(withSharer(withDealing(withEvenFilling(withSizes(withSizeAfter(words))))));
}

/** The words of a sentence up to this place. */
export function sentenceAt(words: Word[], at: number): Word[] {
  const before = words.slice(0, at);
  return before.slice(before.findLastIndex(({ role }) => role === "stop") + 1);
}

function hasRoles(words: Word[], from: number, ...row: Role[][]): boolean {
  return row.every((roles, place) => isOneOf(roles, words[from + place]?.role));
}

/** "How many 2 cup servings" asks for servings of 2 cups. */
function withSizeAfter(words: Word[]): Word[] {
  const at = words.findIndex((_, from) =>
    hasRoles(words, from, ["how-many"], ["number"], ["noun"], ["noun", ...VERBS]),
  );
  const [size, measure, things] = at < 0 ? [] : words.slice(at + 1);
  // "Servings" has the stem of a verb.
  const areThings = things?.isPlural && (things.role === "noun" || things.written?.endsWith("ings"));
  if (!size || size.unit || !measure || measure.isPlural || !things || !areThings) return words;
  return words.toSpliced(at + 1, 3, { ...things, role: "noun" }, { role: "of", stem: "of" }, size, {
    ...measure,
    isPlural: true,
  });
}

/** "Pieces that are 5 cm long" are pieces of 5 cm. */
function withSizes(words: Word[]): Word[] {
  const at = words.findIndex(
    ({ isPlural }, from) =>
      isPlural &&
      hasRoles(words, from, ["noun"], ["the", "he"], ["is"], ["number"]) &&
      words[from + 3]?.unit &&
      /^(?:that|which)$/.test(words[from + 1]?.written ?? ""),
  );
  return at < 0 ? words : words.toSpliced(at + 1, 2, { role: "of", stem: "of" });
}

/** "With the same number of beads on each" only says "equally". */
function withEvenFilling(words: Word[]): Word[] {
  const at = words.findIndex((_, from) =>
    hasRoles(words, from, ["with"], ["the"], ["equally"], ["noun"], ["in"], ["each"], ["stop"]),
  );
  return at < 0 ? words : words.toSpliced(at, 6, { role: "equally", stem: "equally" });
}

/** To give the same number to each of 8 is to share between 8. */
function withDealing(words: Word[]): Word[] {
  const at = words.findIndex((_, from) => hasRoles(words, from, ["to", "in"], ["each"], ["of"], ["number", "the"]));
  const sentence = at < 0 ? [] : sentenceAt(words, at);
  if (!sentence.some(({ role }) => role === "equally") || sentence.some(({ value }) => value)) return words;
  const isDealing = (word: Word): boolean => sentence.includes(word) && isOneOf(["gives", "packs"], word.role);
  return words.toSpliced(at, 3, AMONG).map((word) => (isDealing(word) ? { ...word, role: "shares" } : word));
}

/** "He shares them with 3 friends, so all 4 get the same" says that he is one of those who share. */
function withSharer(words: Word[]): Word[] {
  const verb = words.findIndex(({ role }) => role === "shares");
  const link = words.findIndex(({ role }, at) => verb >= 0 && at > verb && role === "with");
  const ask = words.findIndex(({ role }, at) => at > link && isOneOf(ASKS, role));
  const [others, all, third] = link < 0 || ask < 0 ? [] : words.slice(link, ask).filter(({ value }) => value);
  if (!all || third || !others?.value?.add(1).equals(all.value ?? 0) || others.unit || all.unit) return words;
  const sharers = words.slice(words.indexOf(others) + 1).slice(0, 1);
  const isAside = words[words.indexOf(all) + 1]?.role !== "noun";
  return isAside ? words.toSpliced(link, ask - link, AMONG, all, ...sharers) : words;
}

/** "Between her and 3 friends" makes four shares. */
function withOwnShare(words: Word[]): Word[] {
  const link = words.findIndex(({ role }) => role === "among");
  const count = words.findIndex(({ value }, at) => link >= 0 && at > link && value !== undefined);
  const [sharer, and, ...rest] = count < 0 ? [] : words.slice(link + 1, count);
  const others = words[count];
  if (!others?.value || others.unit || sharer?.isPlural || and?.role !== "and" || rest.length > 1) return words;
  const all = { ...others, value: others.value.add(1) };
  return words.toSpliced(link + 1, count - link, all);
}
