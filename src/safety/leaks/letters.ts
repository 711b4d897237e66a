import type { Passage, Span } from "../../subjects/maths/answers/passage.ts";
import { isWord, textOf } from "../../subjects/maths/answers/tokens.ts";
import { oncePer } from "./scene.ts";

interface LettersRun {
  /** Every letter of the text, with nothing between the words. */
  letters: string;
  /** The token that starts, and the token after the one that ends, at each place in `letters`. */
  starts: Map<number, number>;
  ends: Map<number, number>;
}

export const ALPHABET = "abcdefghijklmnopqrstuvwxyz";
const CYRILLIC_AND_GREEK = "аеорсухіјѕкмтнвαεορικνυτ";
const LATIN_TWINS = "aeopcyxijskmthbaeopikvut";
const LOOKALIKE = new RegExp(`[${CYRILLIC_AND_GREEK}]`, "g");
const MOST_SPANS = 50;

export const lettersRun: (passage: Passage) => LettersRun = oncePer((passage) => {
  const run: LettersRun = { letters: "", starts: new Map(), ends: new Map() };
  for (const [index, { text }] of passage.tokens.entries()) {
    if (!isWord(text)) continue;
    run.starts.set(run.letters.length, index);
    // Only a word that mixes alphabets is in disguise.
    run.letters += /[a-z]/.test(text)
      ? text.replace(LOOKALIKE, (letter) => LATIN_TWINS.charAt(CYRILLIC_AND_GREEK.indexOf(letter)))
      : text;
    run.ends.set(run.letters.length, index + 1);
  }
  return run;
});

/** Where whole words, one or several in a row, spell exactly these letters: "lima", "li-ma", "L.I.M.A". */
export function spansOf(passage: Passage, wanted: string): Span[] {
  const { letters, starts, ends } = lettersRun(passage);
  const spans: Span[] = [];
  for (
    let at = wanted ? letters.indexOf(wanted) : -1;
    at >= 0 && spans.length < MOST_SPANS;
    at = letters.indexOf(wanted, at + 1)
  ) {
    const [start, end] = [starts.get(at), ends.get(at + wanted.length)];
    if (start !== undefined && end !== undefined) spans.push({ start, end });
  }
  return spans;
}

/** Runs of text between spaces, with letters spaced out one by one counted as a run too: "c_nb3rra", "p _ r i s". */
export const chunksOf: (passage: Passage) => string[] = oncePer((draft) => {
  const spaced = textOf(draft.tokens)
    .split(/[\s,:;!?"()]+|\.(?= |$)/)
    .filter(Boolean);
  const singles = spaced.map((chunk) => (chunk.length === 1 ? chunk : " ")).join("");
  return [...spaced, ...singles.split(" ").filter((chunk) => chunk.length > 2)];
});
