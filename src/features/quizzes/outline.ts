import { heard } from "../../domain/words.ts";

// With no sound, a spelling is asked by its outline: the easy letters, and gaps for the hard ones.

const LETTER = /\p{L}/u;
const VOWEL = /^[aeiouy]/;
const GAP = "_";
/** Any more, and the word could not be told from its outline. */
const MOST_HIDDEN = 0.6;

function isVowel(letter = ""): boolean {
  return VOWEL.test(letter.normalize("NFD"));
}

/** Places in the word, hardest first: letters that are not as they sound, doubles and accents, then vowels. */
function hardPlaces(letters: string[]): number[] {
  const places = letters.flatMap((letter, place) => (LETTER.test(letter) ? [place] : []));
  const marked = ["^", ...letters, "$"];
  const unsounded = heard("heard-hard-letters").flatMap((group) =>
    marked.flatMap((_, start) =>
      marked.slice(start, start + group.length).join("") === group ? [...group].map((_, step) => start + step - 1) : [],
    ),
  );
  const beside = (place: number): (string | undefined)[] => [letters[place - 1], letters[place + 1]];
  const doubled = places.filter((place) => beside(place).includes(letters[place]));
  const accented = places.filter((place) => letters[place] !== letters[place]?.normalize("NFD"));
  const vowels = places.filter((place) => isVowel(letters[place]));
  const teamed = vowels.filter((place) => beside(place).some(isVowel));
  const hard = new Set([...unsounded, ...doubled, ...accented, ...teamed].filter((place) => places.includes(place)));
  const count = Math.min(Math.max(hard.size, letters.length / 2), letters.length * MOST_HIDDEN);
  return [...new Set([...hard, ...vowels, ...places.toReversed()])].slice(0, Math.max(1, Math.floor(count)));
}

/** Hides as much as it can while no other word on the list fits the same outline. */
export function gapsIn(word: string, others: string[]): number[] {
  const letters = [...word.toLowerCase()];
  const rivals = others
    .map((other) => [...other.toLowerCase()])
    .filter((other) => other.length === letters.length && other.join("") !== letters.join(""));
  const gaps = hardPlaces(letters);
  const fits = (rival: string[]): boolean =>
    rival.every((letter, place) => gaps.includes(place) || letter === letters[place]);
  while (gaps.length > 1 && rivals.some(fits)) gaps.pop();
  return gaps;
}

export function outline(word: string, gaps: number[]): string {
  return [...word].map((letter, place) => (gaps.includes(place) ? GAP : letter.replace(" ", "/"))).join(" ");
}
