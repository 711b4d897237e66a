import { nameWords } from "../../phrases/vocabulary.ts";
import { anyOf, wordSet } from "../text.ts";

export const FRIENDS = nameWords("friends");
export const TEACHERS = nameWords("teachers");
export const RELATIVES = nameWords("relatives");
export const TITLES = nameWords("titles");

/** Parts of a stored name that identify nobody: "Mum", "Grandma Jo", "Ana de la Cruz". */
export const NOT_A_NAME = new RegExp(
  `^${anyOf(`${RELATIVES}, ${TITLES}, parent, child, guardian, me, my, the, and, of, big, little, baby, step, jr, junior, senior`)}$`,
);
export const PARTICLES = wordSet(nameWords("parts of a surname"));

/** Names that are also words, in any language. These are hidden only where they are used as names. */
export const NAMES_THAT_ARE_WORDS = wordSet(nameWords("names that are words"));

export const MONTH_NAMES = wordSet(nameWords("names that are dates"));

/** Stock phrases in which a name is only a word, whatever its capitals. */
export const STOCK_PHRASES = anyOf(nameWords("stock phrases"));

/** People and places that turn up in homework, and so stay whole even when a child shares a name with one. */
export const FAMOUS = anyOf(nameWords("famous"));

/** Words that are a short name with an s on the end. */
export const NOT_POSSESSIVES = wordSet(nameWords("not possessives"));

/** Common first names. They settle the doubtful places; a rarer name is still found by the words round it. */
export const GIVEN_NAMES = wordSet(nameWords("given names"));
