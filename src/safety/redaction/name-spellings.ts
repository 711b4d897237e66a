import { CYRILLIC_OR_GREEK, romanised } from "../romanise.ts";
import { fold, read, UNSPACED_SCRIPT } from "./text.ts";
import { NOT_A_NAME, PARTICLES } from "./words/names.ts";

const NAME_PART = /[\p{L}\p{M}]+(?:[-'’][\p{L}\p{M}]+)*/gu;
const CYRILLIC = /\p{sc=Cyrillic}/u;
const GREEK = /\p{sc=Greek}/u;
const ARABIC = /\p{sc=Arabic}/u;
const CYRILLIC_ENDINGS = "а я у ю е и і ы о ои еи ою ею ом ем ин ина ові еві".split(" ");
const GREEK_ENDINGS = "οσ ο ου ε ασ α ησ η".split(" ");
/** The same endings, as `romanised` spells them. */
const SOUNDED_ENDINGS = "a u e i o iu oi ei om em os as is s".split(" ");
/** Arabic and Hebrew write "and", "to" and "with" as letters on the front of a name. */
const JOINED_WORDS = /^(?:[وف]?[لبك]|[وف]|يا|ו?[לבשמ]|ו)/;
const ARABIC_SOUNDS = new Map(
  "بb تt ثt جg حh خh دd ذd رr زz سs شsh صs ضd طt ظz غg فf قk كk کk لl مm نn هh پb"
    .split(" ")
    .map((pair) => [pair.charAt(0), pair.slice(1)]),
);
const KATAKANA_OFFSET = 0x60;
const SHORTEST_SOUND = 3;

/** The parts of a name that identify somebody: none of "Mum", and only the "Jo" of "Grandma Jo". */
export function partsOf(name: string): string[] {
  const parts = (name.match(NAME_PART) ?? []).filter((part) => !NOT_A_NAME.test(fold(part)));
  const isFiller = (part: string, index: number) =>
    (index > 0 && index < parts.length - 1 && PARTICLES.has(fold(part))) ||
    (fold(part).length === 1 && parts.length > 1 && !UNSPACED_SCRIPT.test(part));
  return parts.filter((part, index) => !isFiller(part, index));
}

/** The other ways in which people type one part of a name, in its own script. */
export function spellingsOf(part: string): string[] {
  const keys = read(part).words.map((word) => word.key);
  const whole = keys.join("");
  const withoutUmlauts = fold(part.normalize("NFD").replaceAll("\u0308", "e"));
  return [keys.join(" "), whole, withoutUmlauts, ...casesOf(whole), ...keys.filter((key) => key.length > 2)];
}

function casesOf(key: string): string[] {
  if (CYRILLIC.test(key)) return CYRILLIC_ENDINGS.map((ending) => key.replace(/[аяьио]$/, "") + ending);
  if (GREEK.test(key)) return GREEK_ENDINGS.map((ending) => key.replace(/[οαη]σ?$/, "") + ending);
  // Some Arabic letters are typed for one another at the end of a word.
  return ARABIC.test(key) ? [key.replace(/ة$/, "ه"), key.replace(/ى$/, "ي"), key.replace(/ي$/, "ى")] : [];
}

/** The ways to write a name in a script without spaces, where a surname runs into the name that friends use. */
export function unspacedSpellingsOf(part: string): string[] {
  const name = part.normalize("NFKC");
  const isKana = /^[ぁ-ヿ]+$/.test(name);
  const shift = (from: RegExp, by: number): string =>
    name.replace(from, (kana) => String.fromCharCode(kana.charCodeAt(0) + by));
  if (isKana) return [part, shift(/[ぁ-ゖ]/g, KATAKANA_OFFSET), shift(/[ァ-ヶ]/g, -KATAKANA_OFFSET)];
  if (!/^[\p{sc=Han}\p{sc=Hangul}]{2}/u.test(name) || name.length < 3) return [part];
  return name.length === 3 ? [part, name.slice(1), name.slice(0, 2)] : [part, name.slice(2), name.slice(0, 2)];
}

/** How many letters on the front of a word are "and", "to" or "with". */
export function joinedWordsIn(key: string): number[] {
  const longest = JOINED_WORDS.exec(key)?.[0].length ?? 0;
  return longest > 1 ? [1, longest] : longest ? [1] : [];
}

export function isLatin(key: string): boolean {
  return !CYRILLIC_OR_GREEK.test(key) && !ARABIC.test(key);
}

/** What a name has in common with itself in another script. A word that shares one of these may be that name. */
export function soundsOfName(key: string): string[] {
  if (ARABIC.test(key)) return [`latin ${outlineOf(key)}`];
  const sound = romanised(key);
  const stem = sound.replace(/[aeiou]s?$/, "");
  const declined = stem.length < 2 ? [] : SOUNDED_ENDINGS.map((ending) => romanised(stem + ending));
  const sounds = [sound, ...(isLatin(key) && stem.length > 2 ? declined : [])].filter(
    ({ length }) => length >= SHORTEST_SOUND,
  );
  return [...sounds.map((each) => `${isLatin(key) ? "other" : "any"} ${each}`), `arabic ${outlineOf(sound)}`];
}

/** The sounds under which a word is looked up among those of `soundsOfName`. An outline alone fits too many words. */
export function soundsOfWord(key: string, looksLikeName: boolean): string[] {
  if (ARABIC.test(key)) return [`arabic ${outlineOf(key)}`];
  const sound = romanised(key);
  if (!isLatin(key)) return [`any ${sound}`, `other ${sound}`];
  return looksLikeName ? [`any ${sound}`, `latin ${outlineOf(sound)}`] : [`any ${sound}`];
}

/** Arabic leaves most vowels out, so only the consonants are compared, and whether a vowel opens and closes the name. */
function outlineOf(word: string): string {
  const latin = Array.from(
    word.replace(/^[يو]/, "i"),
    (letter) => ARABIC_SOUNDS.get(letter) ?? (ARABIC.test(letter) ? "a" : letter),
  );
  const text = latin.join("").replace(/ah$/, "a");
  return text
    .replace(/^[aeiou]+|[aeiou]+$/g, "_")
    .replace(/[aeiou]/g, "")
    .replace(/(.)\1/g, "$1");
}
