import type { Family } from "../../domain/family.ts";
import type { Language } from "../../domain/language.ts";
import { mentions } from "../../domain/mentions.ts";
import { heard, type Phrase, phrase, say, worded } from "../../domain/words.ts";
import type { WorryKind } from "../../domain/worries.ts";
import { isLowKind } from "../../domain/worries.ts";
import { helplineFor } from "../../safety/helplines.ts";
import { screenForWorry } from "../../safety/worries.ts";

/** The children's screen listens for "I", and a parent says "she", so these have words of their own. Gravest first. */
const SIGNS: WorryKind[] = [
  "wish_to_die",
  "self_harm",
  "unsafe_adult",
  "not_eating",
  "running_away",
  "bullying",
  "anxiety",
];

export function concernIn(text: string): WorryKind | null {
  return SIGNS.find((kind) => mentions(text, heard(`heard-parent-${kind}`))) ?? screenForWorry([text]).kind;
}

/** What is said when no model can say it better. */
export function firstSteps(kind: WorryKind): Phrase {
  return phrase(isLowKind(kind) ? "parent-chat-gentle-steps" : "parent-chat-urgent-steps");
}

export function helplinePanel(family: Family, kind: WorryKind, language: Language): { title: string; text: string } {
  return {
    title: say(language, "parent-chat-helpline"),
    text: worded(language, helplineFor(family.settings.country, kind).text),
  };
}
