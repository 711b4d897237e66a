import { ENGLISH } from "../english.ts";
import { CHATTER_CLASSES, CHATTER_RULES } from "./chatter.ts";
import { CONTENT_CLASSES, CONTENT_RULES } from "./content.ts";
import { TOPICS_IN_OTHER_LANGUAGES } from "./other-languages.ts";
import { PRIVACY_CLASSES, PRIVACY_RULES } from "./privacy.ts";
import type { TopicChapter } from "./topic.ts";

const IN_ENGLISH: TopicChapter = {
  classes: { ...ENGLISH, ...CONTENT_CLASSES, ...PRIVACY_CLASSES, ...CHATTER_CLASSES },
  rules: [...CONTENT_RULES, ...PRIVACY_RULES, ...CHATTER_RULES],
};

export const TOPIC_CHAPTERS = [IN_ENGLISH, TOPICS_IN_OTHER_LANGUAGES];
