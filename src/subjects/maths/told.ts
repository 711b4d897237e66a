import { LANGUAGES } from "../../domain/language.ts";
import { type Phrase, type Wording, worded } from "../../domain/words.ts";
import { mentions } from "./replies.ts";
import { phrase } from "./teaching.ts";
import { plainWording } from "./wording.ts";

// For topics whose statement is the story itself.

export interface Sentence {
  text: string;
  plain: string;
}

const SENTENCE_END = /(?<!\b(?:mrs?|ms|dr)\.)(?<=[.?!:])\s+|\s*\n\s*/i;

/** A story's sentences, without the chat before and after it. */
export function sentencesIn(written: string): Sentence[] {
  const texts = written.trim().split(SENTENCE_END);
  const sentences = texts.map((text) => ({ text, plain: plainWording(text.replace(/(?<=\b(?:mrs?|ms|dr))\./gi, "")) }));
  const isStory = ({ plain }: Sentence): boolean =>
    /\d/.test(plain) || (plain !== "" && !mentions(plain, "heard-story-chat"));
  return sentences.slice(sentences.findIndex(isStory), sentences.findLastIndex(isStory) + 1);
}

export function practiceStory(id: string, [a = 0, b = 0, c = 0]: (number | string)[]): Phrase {
  return phrase(`story-practice-${id}`, { a, b, c });
}

/** A child's story stays in their words. One of these that was set for practice can be shown in any language. */
export function statementOf(story: string, practiceIds: string[]): Wording {
  const numbers = story.match(/\d+/g) ?? [];
  const set = practiceIds.map((id) => practiceStory(id, numbers));
  return set.find((each) => LANGUAGES.some((language) => worded(language, each) === story)) ?? story;
}
