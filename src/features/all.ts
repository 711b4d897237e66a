import { alerts } from "./alerts/feature.ts";
import { budget } from "./budget/feature.ts";
import { dashboard } from "./dashboard/feature.ts";
import { digest } from "./digest/feature.ts";
import { family } from "./family/feature.ts";
import type { Feature } from "./feature.ts";
import { feedback } from "./feedback/feature.ts";
import { practice } from "./practice/feature.ts";
import { quizzes } from "./quizzes/feature.ts";
import { records } from "./records/feature.ts";
import { settings } from "./settings/feature.ts";
import { todos } from "./todos/feature.ts";

/** In the order that /help lists their commands and that their activities may claim a message. */
const FEATURES: Feature[] = [
  family,
  dashboard,
  settings,
  digest,
  alerts,
  quizzes,
  feedback,
  practice,
  todos,
  budget,
  records,
];

export const FEATURE_COMMANDS = FEATURES.flatMap((feature) => feature.commands ?? []);
export const PRESSES = FEATURES.flatMap((feature) => feature.presses ?? []);
export const ACTIVITIES = FEATURES.flatMap((feature) => feature.activities ?? []);
export const ROUTINES = FEATURES.flatMap((feature) => feature.routines ?? []);
