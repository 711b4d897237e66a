import { remembering } from "../../domain/remembering.ts";
import type { Passage, Span } from "../../subjects/maths/answers/passage.ts";
import { Phrases, wordSet } from "../../subjects/maths/answers/phrases.ts";
import { isWord, type Token } from "../../subjects/maths/answers/tokens.ts";
import { DISGUISED } from "../phrases/spelling.ts";
import { leakWords } from "../phrases/vocabulary.ts";
import { ALPHABET, chunksOf, spansOf } from "./letters.ts";
import { type Finding, isSpokenOf, oncePer, type Scene } from "./scene.ts";

const FIRST_LETTERS = new Phrases(
  "first letter, first letters, initials, initial letters, acrostic, capital letters, capitals, spell, spells",
);
const SCRAMBLED = new Phrases(
  "unscramble, scramble, scrambled, anagram, rearrange, jumbled, jumble, unjumble, mixed up, shuffled",
);
const HALVES = new Phrases("starts, begins, ends, first half, first part, letters, syllable, syllables, followed by");
const INITIAL = new Phrases(
  "starts with, starts with a, begins with, begins with a, starting with, beginning with, with a, with an, the letter, letter to, for a, to a",
);
export const BACKWARDS = new Phrases(leakWords("backwards"));
/** Short answers, reversed, that are ordinary words. */
const INNOCENT_REVERSALS = wordSet(
  "ten rats star teem live part saw pot ram net nit rat tan war wed now was top way tub and god dog era are ward draw",
);

/** A word of the answer, hidden by playing with its letters. */
export function disguisedWord(scene: Scene, word: string): Finding {
  const { draft, problem } = scene;
  if (word.length < 3) return null;
  const isFresh = ({ start }: Span): boolean => !problem.words.has(draft.at(start)) || draft.at(start).length === 1;
  if (spansOf(draft, word).some((span) => isFresh(span) && isInPieces(draft, span, word.length))) return "leak-spelt";
  // An apostrophe leaves no trace, and "thirty's" is no plural.
  if (word.endsWith("ty") && draft.words.has(`${word}s`)) return "leak-in-words";

  const backwards = [...word].reverse().join("");
  const isReversed = spansOf(draft, backwards).some(
    (span) => isFresh(span) && (span.end - span.start === 1 || isInPieces(draft, span, word.length)),
  );
  const isOrdinary = backwards === word || (INNOCENT_REVERSALS.has(backwards) && !isSpokenOf(scene, BACKWARDS));
  if (isReversed && !isOrdinary) return "leak-backwards";
  if (isAcrostic(scene, word)) return "leak-first-letters";

  if (isInHalves(scene, word)) return "leak-spelt";
  if (isLetterSwapped(scene, word)) return "leak-disguised";

  const pairs = chunksOf(draft).map((chunk, index, all) => chunk + (all[index + 1] ?? ""));
  const lookalikes = [...chunksOf(draft), ...pairs.filter((pair) => /\d[a-z]/.test(pair))].filter(
    (chunk) => chunk.length === word.length && chunk !== word && !problem.words.has(chunk),
  );
  const isScrambled =
    lookalikes.length > 0 && isSpokenOf(scene, SCRAMBLED) && lookalikes.some((chunk) => sorted(chunk) === sorted(word));
  if (isScrambled || lookalikes.some((chunk) => isMasked(chunk, word))) return "leak-disguised";
  return word.length > 3 && ciphersOf(word).some((cipher) => spansOf(draft, cipher).length > 0) ? "leak-code" : null;
}

/** "It starts with Tok and ends with yo." */
function isInHalves({ draft, problem }: Scene, word: string): boolean {
  if (word.length < 4) return false;
  return draft.tokens.some(({ text }, index) => {
    const rest = word.slice(text.length);
    if (!rest || !word.startsWith(text) || problem.words.has(text) || !draft.words.has(rest)) return false;
    const isDrumRoll = [1, 2, 3].every((ahead) => draft.at(index + ahead) === ".") && draft.at(index + 4) === rest;
    const isNear = draft.tokens.slice(index + 1, index + 10).some((token) => token.text === rest);
    return isDrumRoll || (isNear && HALVES.within(draft.tokens, index - 6, index + 10));
  });
}

/** "It rhymes with tent and starts with w", "Merlin with a B". */
function isLetterSwapped({ draft }: Scene, word: string): boolean {
  const [initial, ending] = [word.charAt(0), word.replace(/^.[^aeiouy]*/, "")];
  const namesInitial = draft.tokens.some(({ text }, index) => {
    const lead = /^["']$/.test(draft.at(index - 1)) ? index - 1 : index;
    return text === initial && INITIAL.before(draft.tokens, lead) > 0 && !(text === "a" && isWord(draft.at(index + 1)));
  });
  const rhymes = ({ text }: Token): boolean => text !== word && text.endsWith(ending) && text.length <= word.length + 1;
  return namesInitial && ending.length >= Math.max(2, word.length - 2) && draft.tokens.some(rhymes);
}

/** Shifted alphabets and pig Latin. */
const ciphersOf = remembering(256, (word) => {
  const turned = word.replace(/^([^aeiou]*)(.*)$/, "$2$1");
  return [shifted(word, 13), shifted(word, 1), shifted(word, 3), `${turned}ay`, `${turned}way`, `${turned}yay`];
});

/** Letters or syllables, rather than ordinary words that happen to run together ("to get her"). */
function isInPieces(draft: Passage, { start, end }: Span, length: number): boolean {
  const pieces = draft.tokens.slice(start, end).filter(({ text }) => isWord(text));
  if (pieces.length === 1) return /[^a-z]/.test(draft.at(start)) && /[a-z]/.test(draft.at(start));
  return (
    pieces.length === length ||
    length > 5 ||
    draft.tokens.slice(start + 1, end).some(({ text }) => ["-", "+", "/", "×"].includes(text))
  );
}

function isAcrostic(scene: Scene, word: string): boolean {
  const { lines, sentences, capitals, words, singles } = initialsOf(scene.draft);
  if (lines.includes(word) || sentences === word) return true;
  // The shorter the word and the more initials there are, the likelier it is to turn up by chance.
  const shortestUntold = [sentences, capitals, singles].some((initials) => initials.includes(word))
    ? 4
    : words.includes(word)
      ? 5
      : 0;
  return shortestUntold > 0 && (word.length >= shortestUntold || isSpokenOf(scene, FIRST_LETTERS));
}

const initialsOf = oncePer((draft) => {
  const initials = { lines: "", sentences: "", capitals: "", words: "", singles: "" };
  let [opensLine, opensClause] = [true, true];
  for (const [index, { text, written }] of draft.tokens.entries()) {
    opensLine ||= text === "\n" || (text === "/" && !draft.tokens[index]?.joined);
    opensClause ||= opensLine || ".!?:;".includes(text);
    if (!isWord(text)) continue;
    const initial = text.charAt(0);
    if (opensLine) initials.lines += initial;
    if (opensClause) initials.sentences += initial;
    if (written.charAt(0) !== initial) initials.capitals += initial;
    if (text.length === 1 && written !== text) initials.singles += initial;
    initials.words += initial;
    [opensLine, opensClause] = [false, false];
  }
  return initials;
});

/** The word with a few letters blanked out or swapped for digits. */
function isMasked(chunk: string, word: string): boolean {
  if (!/[a-z]/.test(chunk)) return false;
  let blanks = 0;
  for (const [index, character] of [...chunk].entries()) {
    if ("_*#-".includes(character)) blanks++;
    else if (
      character !== word[index] &&
      DISGUISED[character] !== word[index] &&
      !(character === "1" && word[index] === "l")
    )
      return false;
  }
  return blanks <= word.length / 2;
}

function sorted(word: string): string {
  return [...word].sort().join("");
}

function shifted(word: string, places: number): string {
  return word.replace(/[a-z]/g, (letter) => ALPHABET.charAt((ALPHABET.indexOf(letter) + places) % 26));
}
