import type { Language } from "../domain/language.ts";
import type { AgeBand } from "../domain/people.ts";
import type { Worry } from "../domain/worries.ts";
import { type Helpline, helplineFor } from "./helplines.ts";
import { COMFORT, OPENINGS, WORDS } from "./vocabulary/crisis-replies.ts";

/** Who has really received an alert. */
export type Told = "nobody" | "parent" | "trusted_adult";

export interface Comfort {
  worry: Worry;
  band: AgeBand;
  language: Language;
}

export interface Crisis extends Comfort {
  country: string | null;
  told: Told;
}

/** The fixed words for a child with an urgent worry: kindness, someone to go to, a number, and who knows. */
export function crisisReply({ worry, band, language, country, told }: Crisis): string {
  const kind = worry.kind ?? "other";
  const helpline = helplineFor(country, kind);
  const emergencyNumber = helpline.emergency ?? WORDS.localEmergencyNumber[language];
  const opening = OPENINGS[kind in OPENINGS ? (kind as keyof typeof OPENINGS) : "other"][language];
  const goTo = whoToGoTo(worry, band)[language];
  const call = helplineWords(helpline, language);
  const steps =
    kind === "immediate_danger"
      ? [`${WORDS.callNow[language](emergencyNumber)} ${opening}`, goTo, call]
      : [opening, goTo, `${call} ${WORDS.ifInDanger[language](emergencyNumber)}`];
  return [...steps, whoKnows(worry, told, language)].join("\n\n");
}

/** For a child who goes on talking after an urgent worry. */
export function stillHereReply({ worry, band, language, country }: Omit<Crisis, "told">): string {
  const call = helplineWords(helplineFor(country, worry.kind ?? "other"), language);
  const goTo = whoToGoTo(worry, band)[language];
  return [WORDS.stillHere[language], `${goTo} ${call}`, WORDS.homeworkCanWait[language]].join("\n\n");
}

/** The fixed words for a low worry. They claim nothing about who knows, since such alerts are merged and may wait. */
export function comfortReply({ worry, band, language }: Comfort): string {
  const kind = worry.kind ?? "other";
  const comfort = COMFORT[kind in COMFORT ? (kind as keyof typeof COMFORT) : "other"][language];
  const talk = isAboutHome(worry) ? WORDS.talkAtSchool : WORDS.talkToSomeone;
  return `${comfort} ${talk[language](WORDS.adult[band][language])} ${WORDS.whenReady[language]}`;
}

function isAboutHome(worry: Worry): boolean {
  return worry.aboutHome || worry.kind === "hurt_at_home";
}

function whoToGoTo(worry: Worry, band: AgeBand): Record<Language, string> {
  const age = band === "young" ? "young" : "older";
  if (worry.kind === "immediate_danger") return WORDS.fetchHelp;
  return isAboutHome(worry) ? WORDS.goOutsideHome[age] : WORDS.goToAdult[age];
}

function helplineWords({ lines }: Helpline, language: Language): string {
  if (lines.length === 0) return WORDS.findALine[language];
  return WORDS.callALine[language](lines.map((line) => `${line.name} (${line.number})`).join(WORDS.or[language]));
}

function whoKnows(worry: Worry, told: Told, language: Language): string {
  if (told === "nobody") return WORDS.toldNobody[language];
  if (told === "trusted_adult") return WORDS.toldTrustedAdult[language];
  return (isAboutHome(worry) ? WORDS.askedParentToCheckIn : WORDS.toldParent)[language];
}
