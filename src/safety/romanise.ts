const CYRILLIC =
  "аa бb вv гg ґg дd еe ёe єe жzh зz иi іi їi йi кk лl мm нn оo пp рr сs тt уu фf хh цts чch шsh щsh ъ ыi ь эe юiu яia јj";
const GREEK = "αa βv γg δd εe ζz ηi θt ιi κk λl μm νn ξks οo πp ρr σs ςs τt υi φf χh ψps ωo";
const SOUNDS = new Map(`${CYRILLIC} ${GREEK}`.split(" ").map((pair) => [pair.charAt(0), pair.slice(1)]));

export const CYRILLIC_OR_GREEK = /[\p{sc=Cyrillic}\p{sc=Greek}]/u;

/** The many ways of spelling one sound in Latin letters, brought down to one. */
const RESPELLINGS: [RegExp, string][] = [
  [/ph/g, "f"],
  [/th/g, "t"],
  [/kh|ch(?=r)/g, "h"],
  [/x/g, "ks"],
  [/ck|c(?!h)|q/g, "k"],
  [/ou/g, "u"],
  [/w/g, "v"],
  [/[yj]/g, "i"],
  [/(.)\1+/g, "$1"],
];

/** A rough sound for a lower-case word, the same in Latin, Cyrillic and Greek letters: sophia, софия, σοφια. */
export function romanised(word: string): string {
  const latin = Array.from(word.replaceAll("ου", "u"), (letter) => SOUNDS.get(letter) ?? letter).join("");
  return RESPELLINGS.reduce((sofar, [from, to]) => sofar.replace(from, to), latin);
}
