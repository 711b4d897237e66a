import type { Feature } from "../feature.ts";
import { addAdult, addChild, addParent, pair } from "./invitations.ts";
import { askingForLanguage, chooseLanguage, languageChosen } from "./language.ts";
import { level } from "./level.ts";
import { askForTime, giveTime } from "./more-time.ts";

export const family: Feature = {
  commands: [addChild, level, addParent, addAdult, pair, chooseLanguage],
  presses: [askForTime, giveTime, languageChosen],
  activities: [askingForLanguage],
};
