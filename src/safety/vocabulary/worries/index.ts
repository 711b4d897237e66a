import { ENGLISH } from "../english.ts";
import { DANGER_CLASSES, DANGER_RULES } from "./danger.ts";
import { DESPAIR_CLASSES, DESPAIR_RULES } from "./despair.ts";
import { HARM_CLASSES, HARM_RULES } from "./harm.ts";
import { LOW_CLASSES, LOW_RULES } from "./low.ts";
import type { WorryChapter } from "./sign.ts";

const IN_ENGLISH: WorryChapter = {
  classes: { ...ENGLISH, ...DESPAIR_CLASSES, ...HARM_CLASSES, ...DANGER_CLASSES, ...LOW_CLASSES },
  rules: [...DESPAIR_RULES, ...HARM_RULES, ...DANGER_RULES, ...LOW_RULES],
  unless: "@quoting",
};

export const WORRY_CHAPTERS = [IN_ENGLISH];
