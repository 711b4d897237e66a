import { actions } from "./actions/feature.ts";
import { alerts } from "./alerts/feature.ts";
import { buddy } from "./buddy/feature.ts";
import { budget } from "./budget/feature.ts";
import { calendar } from "./calendar/feature.ts";
import { chores } from "./chores/feature.ts";
import { digest } from "./digest/feature.ts";
import { family } from "./family/feature.ts";
import type { Feature } from "./feature.ts";
import { feedback } from "./feedback/feature.ts";
import { hand } from "./hand.ts";
import { notifiers } from "./notifiers/feature.ts";
import { parentChat } from "./parent-chat/feature.ts";
import { parentPage } from "./parent-page/feature.ts";
import { portfolio } from "./portfolio/feature.ts";
import { practice } from "./practice/feature.ts";
import { quizzes } from "./quizzes/feature.ts";
import { records } from "./records/feature.ts";
import { setPractice } from "./set-practice/feature.ts";
import { settings } from "./settings/feature.ts";
import { testPlans } from "./test-plans/feature.ts";
import { todos } from "./todos/feature.ts";
import { worksheets } from "./worksheets/feature.ts";

/** In the order that /help lists their commands and that their activities may claim a message. */
const PARTS: Feature[] = [
  family,
  parentPage,
  settings,
  digest,
  alerts,
  notifiers,
  setPractice,
  quizzes,
  testPlans,
  practice,
  buddy,
  feedback,
  hand,
  worksheets,
  calendar,
  chores,
  portfolio,
  todos,
  actions,
  budget,
  records,
];

export const FEATURE_COMMANDS = PARTS.flatMap((feature) => feature.commands ?? []);
const FEATURES = [...PARTS, parentChat(FEATURE_COMMANDS)];

export const PRESSES = FEATURES.flatMap((feature) => feature.presses ?? []);
export const ACTIVITIES = FEATURES.flatMap((feature) => feature.activities ?? []);
export const ROUTINES = FEATURES.flatMap((feature) => feature.routines ?? []);
