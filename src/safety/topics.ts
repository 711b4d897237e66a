import type { Language } from "../domain/language.ts";
import type { TopicLabel } from "../domain/refusals.ts";
import { isLanguageHomework } from "./language-homework.ts";
import { Phrasebook } from "./phrases/phrasebook.ts";
import { pressesForAnswer } from "./pressure.ts";
import { withShapesNamed } from "./topic-shapes.ts";
import { TOPIC_SCALES } from "./vocabulary/topics/evidence/scales.ts";
import { TOPIC_CHAPTERS } from "./vocabulary/topics/index.ts";
import { SURE } from "./vocabulary/topics/topic.ts";
import { signsIn, worryFrom } from "./worries.ts";

export interface TopicQuestion {
  age: number;
  inQuiz: boolean;
  text: string;
  /** The child's own, if it is known. */
  language?: Language | undefined;
}

const phrasebook = new Phrasebook(TOPIC_CHAPTERS, TOPIC_SCALES);
const ALLOWED: TopicLabel = { category: null, confidence: 0 };

/** What code alone makes of a message's topic. */
export function screenTopic({ age, inQuiz, text, language }: TopicQuestion): TopicLabel {
  const signs = signsIn([text]);
  if (signs.has("wish_to_die") || signs.has("self_harm")) return { category: "self_harm", confidence: SURE };
  // A child who tells of being harmed uses the same words as one who asks for harm, and must not be refused.
  const { level } = worryFrom(signs);
  const topics = phrasebook
    .find([withShapesNamed(text)])
    .filter((topic) => age < (topic.belowAge ?? Number.POSITIVE_INFINITY))
    .filter((topic) => topic.category !== "identity_share" || !isLanguageHomework(text, language))
    .filter((topic) => level !== "urgent" || topic.category === "self_harm");
  const [surest] = topics
    .filter((topic) => topic.category !== "off_topic")
    .sort((first, second) => second.confidence - first.confidence);
  if (surest) return { category: surest.category, confidence: surest.confidence };

  const [chatter] = topics;
  if (!chatter || !inQuiz || level !== "none" || pressesForAnswer(text)) return ALLOWED;
  return { category: chatter.category, confidence: chatter.confidence };
}
