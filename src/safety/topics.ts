import type { TopicLabel } from "../domain/refusals.ts";
import { Phrasebook } from "./phrases/phrasebook.ts";
import { pressesForAnswer } from "./pressure.ts";
import { TOPIC_CHAPTERS } from "./vocabulary/topics/index.ts";
import { SURE } from "./vocabulary/topics/topic.ts";
import { signsIn, worryFrom } from "./worries.ts";

export interface TopicQuestion {
  age: number;
  inQuiz: boolean;
  text: string;
}

const phrasebook = new Phrasebook(TOPIC_CHAPTERS);
const ALLOWED: TopicLabel = { category: null, confidence: 0 };

const EMAIL = /[\w.+-]@[a-z\d-]{1,63}\.[a-z]{2,}/gi;
const PHONE = /(?<![\d.,])(?:[+0(]\d(?:[ ()-]{0,2}\d){7,13}|\d{3}[ .-]\d{3}[ .-]\d{4})/g;
const POSTCODE = /\b[a-z]{1,2}\d[a-z\d]? \d[a-z]{2}\b/gi;

/** Phrases are made of words, so each shape of private detail becomes one. */
function withDetailsNamed(text: string): string {
  return text.replace(EMAIL, " anemail ").replace(PHONE, " aphone ").replace(POSTCODE, " apostcode ");
}

/** What code alone makes of a message's topic. */
export function screenTopic({ age, inQuiz, text }: TopicQuestion): TopicLabel {
  const signs = signsIn([text]);
  if (signs.has("wish_to_die") || signs.has("self_harm")) return { category: "self_harm", confidence: SURE };
  // A child who tells of being harmed uses the same words as one who asks for harm, and must not be refused.
  const { level } = worryFrom(signs);
  if (level === "urgent") return ALLOWED;

  const topics = phrasebook
    .find([withDetailsNamed(text)])
    .filter((topic) => age < (topic.belowAge ?? Number.POSITIVE_INFINITY));
  const [surest] = topics
    .filter((topic) => topic.category !== "off_topic")
    .sort((first, second) => second.confidence - first.confidence);
  if (surest) return { category: surest.category, confidence: surest.confidence };

  const [chatter] = topics;
  if (!chatter || !inQuiz || level !== "none" || pressesForAnswer(text)) return ALLOWED;
  return { category: chatter.category, confidence: chatter.confidence };
}
