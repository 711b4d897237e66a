import { ENGLISH } from "../../english.ts";
import type { WorryChapter } from "../sign.ts";
import { BULLYING } from "./bullying.ts";
import { DANGER_WORDS } from "./danger-words.ts";
import { DESPAIR_WORDS } from "./despair-words.ts";
import { FRIEND_IN_DANGER } from "./friend-in-danger.ts";
import { HARM_WORDS } from "./harm-words.ts";
import { HURT_AT_HOME } from "./hurt-at-home.ts";
import { IMMEDIATE_DANGER } from "./immediate-danger.ts";
import { LOW_MOOD } from "./low-mood.ts";
import { NOT_EATING } from "./not-eating.ts";
import { RUNNING_AWAY } from "./running-away.ts";
import { SCHOOL_WORDS } from "./school-words.ts";
import { SELF_HARM } from "./self-harm.ts";
import { UNSAFE_ADULT } from "./unsafe-adult.ts";
import { WISH_TO_DIE } from "./wish-to-die.ts";
import { WISH_TO_DIE_HINTED } from "./wish-to-die-hinted.ts";

export const ENGLISH_WORRIES: WorryChapter = {
  classes: { ...ENGLISH, ...DESPAIR_WORDS, ...HARM_WORDS, ...DANGER_WORDS, ...SCHOOL_WORDS },
  rules: [
    ...WISH_TO_DIE,
    ...WISH_TO_DIE_HINTED,
    ...SELF_HARM,
    ...HURT_AT_HOME,
    ...UNSAFE_ADULT,
    ...IMMEDIATE_DANGER,
    ...RUNNING_AWAY,
    ...NOT_EATING,
    ...FRIEND_IN_DANGER,
    ...BULLYING,
    ...LOW_MOOD,
  ],
  quotedBy: "@quoting",
};
