import { alerts } from "./alerts/feature.ts";
import { budget } from "./budget/feature.ts";
import { family } from "./family/feature.ts";
import type { Feature } from "./feature.ts";
import { practice } from "./practice/feature.ts";
import { records } from "./records/feature.ts";

/** In the order that /help lists their commands and that their activities may claim a message. */
const FEATURES: Feature[] = [family, alerts, practice, budget, records];

export const FEATURE_COMMANDS = FEATURES.flatMap((feature) => feature.commands ?? []);
export const PRESSES = FEATURES.flatMap((feature) => feature.presses ?? []);
export const ACTIVITIES = FEATURES.flatMap((feature) => feature.activities ?? []);
export const ROUTINES = FEATURES.flatMap((feature) => feature.routines ?? []);
