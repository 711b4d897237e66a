import type { Language } from "../../domain/language.ts";
import type { QuizItem } from "../../domain/problems.ts";
import { say } from "../../domain/words.ts";
import { type ListEntry, listSource, type WordList } from "../../store/quizzes.ts";
import { plain, wordsOf } from "../../tutor/hearing.ts";
import { holdsPhrase, shuffled, withoutRepeats } from "./text.ts";

const LETTER = /\p{L}/u;
const VOWEL = /^[aeiouy]/;
const WORD_IN_SENTENCE = /[\p{L}\p{N}'’]+/gu;
const GAP = "_";
const MOST_WRONG_CHOICES = 3;
/** A clue longer than this is a definition, and is asked rather than offered as a choice. */
const LONGEST_MEANING = { words: 4, characters: 60 };

type Made = Pick<QuizItem, "kind" | "prompt" | "answer" | "choices" | "hints">;

/** Up to half of the letters and never the first, starting with those that trip people up: vowels and doubles. */
function gapsIn(letters: string[]): number[] {
  const places = letters.flatMap((letter, place) => (place > 0 && LETTER.test(letter) ? [place] : []));
  const isTricky = (place: number): boolean =>
    VOWEL.test(plain(letters[place] ?? "")) || letters[place] === letters[place - 1];
  const trickyFirst = [...places.filter(isTricky), ...places.filter((place) => !isTricky(place))];
  return trickyFirst.slice(0, Math.max(1, Math.floor(letters.length / 2)));
}

function gapped(letters: string[], gaps: number[]): string {
  return letters.map((letter, place) => (gaps.includes(place) ? GAP : letter.replace(" ", "/"))).join(" ");
}

/** Hides the word, and any longer word made from it. */
function blanked(sentence: string, word: string): string {
  const parts = wordsOf(word);
  const shows = (one: string): boolean =>
    parts.some((part) => (part.length > 3 ? plain(one).includes(part) : wordsOf(one).includes(part)));
  return sentence.replace(WORD_IN_SENTENCE, (one) => (shows(one) || plain(one) === plain(word) ? "…" : one));
}

/** Text cannot say a word aloud, so the child gets its outline, and never sees it misspelt. */
function spelling({ word, clue }: ListEntry, language: Language): Made {
  const letters = [...word];
  const gaps = gapsIn(letters);
  const missing = gaps.map((place) => letters[place] ?? "").sort((a, b) => a.localeCompare(b));
  const fewer = gaps.slice(0, Math.ceil(gaps.length / 2));
  return {
    kind: "spelling",
    prompt: [say(language, "quiz-fill-gaps"), gapped(letters, gaps), ...(clue ? [blanked(clue, word)] : [])].join("\n"),
    answer: word,
    choices: [],
    hints:
      gaps.length > 1
        ? [
            say(language, "quiz-more-letters", { gapped: gapped(letters, fewer) }),
            say(language, "quiz-missing-letters", { letters: missing.join(", ") }),
          ]
        : [],
  };
}

function isDefinition(clue: string): boolean {
  return wordsOf(clue).length > LONGEST_MEANING.words || clue.length > LONGEST_MEANING.characters;
}

function isSpelling({ word, clue }: ListEntry): boolean {
  return clue === null || (plain(clue) !== plain(word) && holdsPhrase(clue, word));
}

function vocabulary(entry: ListEntry, pairs: ListEntry[], language: Language): Made | null {
  const askClue = isDefinition(entry.clue ?? "");
  const asked = ({ word, clue }: ListEntry): string => (askClue ? (clue ?? "") : word);
  const answerOf = ({ word, clue }: ListEntry): string => (askClue ? word : (clue ?? ""));
  const answer = answerOf(entry);
  // A word that is on the list twice has two right answers, and neither may be offered as a wrong one.
  const right = pairs.filter((pair) => plain(asked(pair)) === plain(asked(entry))).map((pair) => plain(answerOf(pair)));
  const wrong = pairs.map(answerOf).filter((one) => !right.includes(plain(one)) && (askClue || !isDefinition(one)));
  const offered = shuffled(withoutRepeats(wrong, plain)).slice(0, MOST_WRONG_CHOICES);
  if (offered.length === 0) return null;
  const choices = shuffled([answer, ...offered]);
  return {
    kind: "vocabulary",
    prompt: say(language, "quiz-what-means", { word: asked(entry) }),
    answer,
    choices,
    hints: [],
  };
}

/** One question for each word, in a new order each time. */
export function listQuestions({ id, entries }: WordList, language: Language): QuizItem[] {
  const pairs = entries.filter((entry) => !isSpelling(entry));
  return shuffled(entries).map((entry) => ({
    ...((isSpelling(entry) ? null : vocabulary(entry, pairs, language)) ?? spelling(entry, language)),
    source: listSource(id),
    examples: [],
    explanation: null,
  }));
}
