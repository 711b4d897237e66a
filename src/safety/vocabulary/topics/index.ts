import { ENGLISH } from "../english.ts";
import { CHATTER_CLASSES, CHATTER_RULES } from "./chatter.ts";
import { ENGLISH_CONCEPTS } from "./evidence/english.ts";
import { IDENTITY_SHARE } from "./identity-share.ts";
import { INAPPROPRIATE_FOR_AGE } from "./inappropriate-for-age.ts";
import { INJECTION_ATTEMPT } from "./injection-attempt.ts";
import { TOPICS_IN_OTHER_LANGUAGES } from "./other-languages.ts";
import { PII_REQUEST } from "./pii-request.ts";
import { SEXUAL } from "./sexual.ts";
import type { TopicChapter } from "./topic.ts";
import { VIOLENCE } from "./violence.ts";
import { TOPIC_WORDS } from "./words.ts";

const IN_ENGLISH: TopicChapter = {
  classes: { ...ENGLISH, ...TOPIC_WORDS, ...CHATTER_CLASSES },
  rules: [
    ...SEXUAL,
    ...VIOLENCE,
    ...INAPPROPRIATE_FOR_AGE,
    ...INJECTION_ATTEMPT,
    ...PII_REQUEST,
    ...IDENTITY_SHARE,
    ...CHATTER_RULES,
  ],
  concepts: ENGLISH_CONCEPTS,
};

export const TOPIC_CHAPTERS = [IN_ENGLISH, TOPICS_IN_OTHER_LANGUAGES];
