import { ORDINALS } from "./number-words.ts";
import type { Passage } from "./passage.ts";
import { phrasesHeard, wordsHeard } from "./phrases.ts";
import { isWord, textOf } from "./tokens.ts";

export interface Choice {
  letter: string;
  text: Passage;
}

const LETTERS = "abcdefgh";
const ITEMS = wordsHeard("heard-marking-an-option");
const FROM_THE_END = phrasesHeard("heard-marking-last-but-one");
const EITHER_LEAD = wordsHeard("heard-marking-article");

/** The lettered options of a multiple-choice question: "A) 21 B) 27", "(a) shark (b) frog". */
export function choicesIn(problem: Passage): Choice[] {
  const marks: number[] = [];
  for (const [index, { text }] of problem.tokens.entries()) {
    const isMarked = [")", ".", ":", "]"].includes(problem.at(index + 1)) && problem.tokens[index + 1]?.joined;
    if (text === LETTERS[marks.length] && isMarked) marks.push(index);
  }
  if (marks.length < 2) return [];
  return marks.map((mark, position) => {
    let end = marks[position + 1] ?? problem.tokens.length;
    while (end > mark + 3 && ["(", "[", ",", ";", ".", "?", "\n", "or"].includes(problem.at(end - 1))) end--;
    return { letter: problem.at(mark), text: problem.part(mark + 2, end) };
  });
}

/** The option that an answer names, by its letter ("C", "C) 29") or by its text. */
export function choiceNamed(answer: Passage, choices: readonly Choice[]): Choice | undefined {
  const bare = (passage: Passage): string => textOf(passage.tokens).replace(/[\s.()]/g, "");
  const byText = choices.find((choice) => bare(choice.text) === bare(answer));
  const letter = /^(?:option |answer )?\(?([a-h])(?:$|[).:]| [-(])/.exec(textOf(answer.tokens))?.[1];
  return byText ?? choices.find((choice) => choice.letter === letter);
}

/** The words on each side of "or": "a fish or a mammal". */
export function alternativesIn(problem: Passage): string[] {
  const or = problem.tokens.findLastIndex((token) => token.text === "or");
  if (or < 0) return [];
  const isOption = (word: string): boolean => isWord(word) && !EITHER_LEAD.has(word);
  const words = (from: number, to: number): string[] =>
    problem.tokens
      .slice(Math.max(from, 0), to)
      .map((token) => token.text)
      .filter(isOption);
  const isList = [or - 2, or - 3].some((index) => problem.at(index) === ",");
  return [...words(or - (isList ? 7 : 2), or), ...words(or + 1, or + 4)];
}

/** The places in a list of `length` that the text points at, from 0: "the third one", "your last guess". */
export function placesPointedAt(passage: Passage, length: number): { place: number; start: number; end: number }[] {
  const named = new Map([
    ["last", length],
    ["final", length],
    ["latter", length],
    ["former", 1],
    ["middle", (length + 1) / 2],
  ]);
  return passage.tokens.flatMap(({ text }, start) => {
    const fromEnd = FROM_THE_END.from(passage.tokens, start);
    if (fromEnd) return [{ place: length - 2, start, end: start + fromEnd }];
    if (FROM_THE_END.before(passage.tokens, start + 1)) return [];
    const isShort = /^(?:st|nd|rd|th)$/.test(passage.at(start + 1));
    const place = isShort ? Number(text) : (named.get(text) ?? ORDINALS.get(text));
    const next = start + (isShort ? 2 : 1);
    const standsAlone =
      ["the", "your"].includes(passage.at(start - 1)) &&
      (!isWord(passage.at(next)) || ["is", "was"].includes(passage.at(next)));
    const isItem = ITEMS.has(passage.at(next));
    return place && place <= length && (isItem || standsAlone)
      ? [{ place: place - 1, start, end: next + Number(isItem) }]
      : [];
  });
}
