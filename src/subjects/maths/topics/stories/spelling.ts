import { spelt } from "../../answers/number-words.ts";
import { unitNamed } from "../../units.ts";
import { ASKS, CUES, isOneOf, type Lexicon, LINKS, PRONOUNS, type Role, VERBS } from "./lexicon.ts";

// Young children spell by ear: "i hav 8 swets and i get 5 mor". A word is mended to one that sounds the same, and
// only where that word could stand, so that 5 cats never become 5 cuts.

const SOUNDS: [RegExp, string][] = [
  [/^wh|^w(?=r)/, "w"],
  [/ph/g, "f"],
  [/[ao]ugh|aw|oor|our/g, "or"],
  [/igh/g, "i"],
  [/ai(?=.)/g, "A"],
  [/c(?=[eiy])|z/g, "s"],
  [/ck|qu|c(?!h)/g, "k"],
  [/(?<=[aeiou].*[^aeiou])e$/, ""],
  [/(?<!^)y/g, "i"],
  // Only the first vowel and a last one are heard clearly.
  [/(?<=[aeiou].*)[aeiou](?!$)|(?<=[aeiou])[aeiou]$/g, ""],
  [/(.)\1/g, "$1"],
];
const BY_EAR_PAST = /(?<=[kpsfh])t$|(?<=[^aeiou])d$|(?<=[td])id$/;
const SHORTEST_NOUN = 4;
const AFTER_A_NUMBER = [...CUES, ...LINKS, "each", "and", "then"] as const;
const BEFORE_A_VERB = [...PRONOUNS, ...ASKS, ...CUES, "there", "and", "then", "helper", "each"] as const;
const bySound = new Map<Lexicon, Map<string, string>>();

function soundOf(word: string): string {
  return SOUNDS.reduce((sofar, [from, to]) => sofar.replace(from, to), word);
}

function soundsIn(lexicon: Lexicon): Map<string, string> {
  const sounds = bySound.get(lexicon) ?? new Map(lexicon.vocabulary.toReversed().map((word) => [soundOf(word), word]));
  bySound.set(lexicon, sounds);
  return sounds;
}

/** The same pieces, with each misspelt word as the lexicon has it, or else as the story first had it. */
export function mended(written: string[], lexicon: Lexicon): string[] {
  const pieces = rejoined(written, lexicon);
  const done: string[] = [];
  for (const [at, piece] of pieces.entries()) {
    if (!isUnknown(piece, lexicon) || done.includes(piece)) done.push(piece);
    else done.push(listedLike(piece, done, pieces[at + 1] ?? "", lexicon) ?? toldLike(piece, done, lexicon) ?? piece);
  }
  return done;
}

function isNumber(piece: string): boolean {
  return /^\d/.test(piece) || spelt([{ text: piece, written: piece, joined: false }], 0) !== null;
}

function isUnknown(piece: string, lexicon: Lexicon): boolean {
  return /^[a-z]{2,}$/.test(piece) && !lexicon.isListed(piece) && !unitNamed(piece) && !isNumber(piece);
}

/** "To gether" is one word, and "howmany" is two. */
function rejoined(pieces: string[], lexicon: Lexicon): string[] {
  const sounds = soundsIn(lexicon);
  const joined: string[] = [];
  for (const piece of pieces) {
    const last = joined.at(-1) ?? "";
    const isUnlisted = isUnknown(piece, lexicon);
    const whole = isUnlisted && lexicon.roleOf(last) ? sounds.get(soundOf(last + piece)) : undefined;
    const ask = isUnlisted ? lexicon.runTogether.get(piece) : undefined;
    if (whole && isOneOf(CUES, lexicon.roleOf(whole))) joined.splice(-1, 1, whole);
    else joined.push(...(ask ?? [piece]));
  }
  return joined;
}

function listedLike(word: string, before: string[], next: string, lexicon: Lexicon): string | null {
  const sounds = soundsIn(lexicon);
  const meant = sounds.get(soundOf(word)) ?? sounds.get(soundOf(word.replace(BY_EAR_PAST, "ed")));
  if (!meant) return null;
  const last = before.at(-1) ?? "";
  const nextRole = lexicon.roleOf(next) ?? lexicon.roleOf(sounds.get(soundOf(next)) ?? "");
  const role = lexicon.roleOf(meant);
  const isCounted =
    isNumber(last) ||
    (!role && lexicon.says(before.slice(-2), "how-many")) ||
    isOneOf(["a", "the", "each", "title", "quality"], lexicon.roleOf(last));
  if (!role) return isOneOf(VERBS, nextRole) && !isCounted && !lexicon.isPlural(word) ? null : meant;
  if (isCounted) return mayFollowNumber(role, meant, lexicon) ? meant : null;
  const isName = isOneOf(VERBS, nextRole) && !isOneOf(PRONOUNS, lexicon.roleOf(last));
  return isName && !isOneOf(BEFORE_A_VERB, role) ? null : meant;
}

function mayFollowNumber(role: Role, word: string, lexicon: Lexicon): boolean {
  if (isOneOf(VERBS, role)) return !lexicon.isPlural(word) || lexicon.alsoNouns.has(lexicon.stemOf(word));
  return isOneOf([...AFTER_A_NUMBER, ...PRONOUNS, "quality"], role) || word.length > SHORTEST_NOUN;
}

function toldLike(word: string, before: string[], lexicon: Lexicon): string | null {
  if (word.length < SHORTEST_NOUN || before.some((each) => lexicon.stemOf(each) === lexicon.stemOf(word))) return null;
  return (
    before.find(
      (each) => !lexicon.roleOf(each) && Math.abs(each.length - word.length) <= 2 && soundOf(each) === soundOf(word),
    ) ?? null
  );
}
