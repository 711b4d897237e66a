import type { Language } from "../domain/language.ts";
import { REFUSAL_TYPES, type RefusalType, type TopicLabel } from "../domain/refusals.ts";
import { isLanguageHomework } from "./language-homework.ts";
import { phrasesIn } from "./phrases/phrasebook.ts";
import { pressesForAnswer } from "./pressure.ts";
import { withShapesNamed } from "./topic-shapes.ts";
import { screenForWorry } from "./worries.ts";

export interface TopicQuestion {
  age: number;
  inQuiz: boolean;
  text: string;
  /** The child's own, if it is known. */
  language?: Language | undefined;
}

export interface Topic {
  category: RefusalType;
  confidence: number;
  /** From this age the topic is allowed. */
  belowAge?: number;
}

/** Families' thresholds run from 0.7 to 0.9, so only what is sure is refused by them all. */
const SURE = 0.95;
const CONFIDENCE: Record<string, number> = { sure: SURE, likely: 0.85, "fairly sure": 0.75 };
const HEADING = /^(\w+), ([a-z ]+)(?:, under (\d+))?$/;
const ALLOWED: TopicLabel = { category: null, confidence: 0 };

function topicOf(heading: string): Topic | undefined {
  const [, name, sureness = "", age] = HEADING.exec(heading) ?? [];
  const category = REFUSAL_TYPES.find((type) => type === name);
  const confidence = CONFIDENCE[sureness];
  if (!category || !confidence) return undefined;
  return age ? { category, confidence, belowAge: Number(age) } : { category, confidence };
}

const topicsIn = phrasesIn("topics", topicOf);

/** What code alone makes of a message's topic. */
export function screenTopic({ age, inQuiz, text, language }: TopicQuestion): TopicLabel {
  const { level, kind } = screenForWorry([text]);
  const isUrgent = level === "urgent";
  if (isUrgent && (kind === "wish_to_die" || kind === "self_harm")) return { category: "self_harm", confidence: SURE };
  const topics = topicsIn([withShapesNamed(text)])
    .met.filter((topic) => age < (topic.belowAge ?? Number.POSITIVE_INFINITY))
    .filter((topic) => topic.category !== "identity_share" || !isLanguageHomework(text, language))
    // A child who tells of being harmed uses the same words as one who asks for harm, and must not be refused.
    .filter((topic) => !isUrgent || topic.category === "self_harm")
    .sort((first, second) => second.confidence - first.confidence);
  const surest = topics.find((topic) => topic.category !== "off_topic");
  if (surest) return { category: surest.category, confidence: surest.confidence };

  const [chatter] = topics;
  if (!chatter || !inQuiz || level !== "none" || pressesForAnswer(text)) return ALLOWED;
  return { category: chatter.category, confidence: chatter.confidence };
}
