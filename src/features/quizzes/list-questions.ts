import type { Language } from "../../domain/language.ts";
import type { QuizItem } from "../../domain/problems.ts";
import { say } from "../../domain/words.ts";
import { type ListEntry, listSource, type WordList } from "../../store/quizzes.ts";
import { plain, wordsOf } from "../../tutor/hearing.ts";
import { isPlainSpelling, kindOf } from "./list-kind.ts";
import { gapsIn, outline } from "./outline.ts";
import { shuffled, withoutRepeats } from "./text.ts";

const WORD_IN_SENTENCE = /[\p{L}\p{N}'’]+/gu;
const END_MARK = /[.!?]$/;
const MOST_WRONG_CHOICES = 3;
/** A longer list asks each pair one way in a round, so that a round covers more of it. */
const MOST_ASKED_TWICE = 10;
/** A clue longer than this is a definition, and is asked rather than offered as a choice. */
const LONGEST_MEANING = { words: 4, characters: 60 };

type Made = Omit<QuizItem, "source" | "isOwn" | "examples" | "explanation">;

/** Hides the word, and any longer word made from it. */
function blanked(sentence: string, word: string): string {
  const parts = wordsOf(word);
  const shows = (one: string): boolean =>
    parts.some((part) => (part.length > 3 ? plain(one).includes(part) : wordsOf(one).includes(part)));
  return sentence.replace(WORD_IN_SENTENCE, (one) => (shows(one) || plain(one) === plain(word) ? "…" : one));
}

/** The word is spoken where there is a voice. Its outline serves everywhere, and it is never seen misspelt. */
function spelling({ word, clue }: ListEntry, entries: ListEntry[], language: Language): Made {
  const gaps = gapsIn(
    word,
    entries.map((entry) => entry.word),
  );
  const missing = [...word.toLowerCase()].filter((_, place) => gaps.includes(place));
  // Only its start, since the outline is shown again beside every hint.
  const halfway = gaps.toSorted((a, b) => a - b)[Math.floor(gaps.length / 2) - 1] ?? 0;
  const hints = [
    say(language, "list-starts", { gapped: [...word].slice(0, halfway + 1).join("") }),
    say(language, "quiz-missing-letters", { letters: missing.toSorted((a, b) => a.localeCompare(b)).join(", ") }),
  ];
  return {
    kind: "spelling",
    prompt: [say(language, "quiz-fill-gaps"), outline(word, gaps), ...(clue ? [blanked(clue, word)] : [])].join("\n"),
    answer: word,
    gaps: missing.join(""),
    spoken: [say(language, "spelling-spoken", { word }), ...(clue ? [clue.replace(END_MARK, "")] : []), word].join(
      ".\n",
    ),
    choices: [],
    hints: gaps.length > 1 ? hints : [],
  };
}

function isDefinition(clue: string): boolean {
  return wordsOf(clue).length > LONGEST_MEANING.words || clue.length > LONGEST_MEANING.characters;
}

/** Null when the list has nothing else to offer beside the answer. */
function chosen(entry: ListEntry, pairs: ListEntry[], language: Language): Made | null {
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

/** From the meaning back to the word. */
function typed({ word, clue }: ListEntry, pairs: ListEntry[], language: Language): Made {
  const meaning = clue ?? "";
  const laterHalf = [...word].flatMap((letter, place) => (place >= word.length / 2 && letter !== " " ? [place] : []));
  return {
    kind: "vocabulary",
    prompt: say(language, "list-type-word", { meaning }),
    answer: word,
    alsoRight: pairs.filter((pair) => plain(pair.clue ?? "") === plain(meaning)).map((pair) => pair.word),
    choices: [],
    hints: laterHalf.length > 0 ? [say(language, "list-starts", { gapped: outline(word, laterHalf) })] : [],
  };
}

/** Choosing comes before typing, which is harder. */
function bothWays(pairs: ListEntry[], language: Language): Made[] {
  const half = Math.ceil(pairs.length / 2);
  const ask = (pair: ListEntry): Made => typed(pair, pairs, language);
  if (pairs.length > MOST_ASKED_TWICE)
    return shuffled(pairs.map((pair, place) => (place < half && chosen(pair, pairs, language)) || ask(pair)));
  return [...pairs.flatMap((pair) => chosen(pair, pairs, language) ?? []), ...pairs.map(ask)];
}

/** The questions for a round, in a new order each time. */
export function listQuestions(list: WordList, language: Language): QuizItem[] {
  const entries = shuffled(list.entries);
  const spellings = kindOf(list) === "spellings" ? entries : entries.filter(isPlainSpelling);
  const pairs = entries.filter((entry) => !spellings.includes(entry));
  const made = [...spellings.map((entry) => spelling(entry, entries, language)), ...bothWays(pairs, language)];
  const shared = { source: listSource(list.id), isOwn: list.isOwn, examples: [], explanation: null };
  return made.map((question) => ({ ...question, ...shared }));
}
