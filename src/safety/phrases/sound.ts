/** Each spelling of a sound, and the one that stands for them all. They apply in this order. */
const SOUNDS: [spelling: RegExp, sound: string][] = [
  [/^kn/, "n"],
  [/^wr/, "r"],
  [/^wh/, "w"],
  [/ph/g, "f"],
  [/t?ch/g, "C"],
  [/c(?=[eiy])|z/g, "s"],
  [/qu/g, "Q"],
  [/ck|c|q/g, "k"],
  [/igh/g, "i"],
  [/mb$/, "m"],
  [/(?<=[aeiou])w/g, ""],
  [/(.)\1+/g, "$1"],
  [/(?<![aeiou])[eiuo]r/g, "ur"],
  [/(?<=..)e(?=[ds]?$)/, ""],
];

/** Children hear the stressed first vowel, and guess the rest. */
const FIRST_VOWEL = /^([^aeiouy]*[aeiouy])[aeiouy]*(.*)$/;
const VOWELS = /[aeiouy]+/g;

/** A key shared by a word and its spellings by ear: "purpus", "scrach", "wurrying". "Cooked" and "kicked" differ. */
export function soundOf(word: string): string {
  const spoken = SOUNDS.reduce((text, [spelling, sound]) => text.replace(spelling, sound), word);
  const [, start = spoken, rest = ""] = FIRST_VOWEL.exec(spoken) ?? [];
  return start + rest.replace(VOWELS, "a");
}
