import type { Language } from "../domain/language.ts";
import type { AgeBand } from "../domain/people.ts";
import { type Phrase, phrase, type Wording, worded } from "../domain/words.ts";
import type { Worry } from "../domain/worries.ts";
import { EU_CHILD_LINE, HELPLINE_DIRECTORY, helplineFor, type Line } from "./helplines.ts";

/** Who has really received an alert. */
export type Told = "nobody" | "parent" | "trusted_adult";

export interface Comfort {
  worry: Worry;
  band: AgeBand;
  language: Language;
}

export interface Crisis extends Comfort {
  country: string | null;
  /** Null for a stranger, who has nobody to be told. */
  told: Told | null;
  /** The language of the worry itself. If that is not the child's own, the reply comes in both. */
  writtenIn?: Language | null;
}

type Paragraph = Phrase[];

function written(paragraphs: Paragraph[], language: Language): string {
  return paragraphs.map((sentences) => sentences.map((one) => worded(language, one)).join(" ")).join("\n\n");
}

/** The fixed words for a child with an urgent worry: kindness, someone to go to, a number, and who knows. */
export function crisisWords({ worry, band, language, country, told, writtenIn }: Crisis): string {
  const kind = worry.kind ?? "other";
  const { lines, emergency } = helplineFor(country, kind);
  const number = emergency ?? phrase("crisis-local-emergency-number");
  const opening = phrase("crisis-opening", { kind });
  const goTo = whoToGoTo(worry, band);
  const paragraphs =
    kind === "immediate_danger"
      ? [[phrase("crisis-call-now", { number }), opening], [goTo], [whoToCall(lines)]]
      : [[opening], [goTo], [whoToCall(lines), phrase("crisis-if-in-danger", { number })]];
  if (told) paragraphs.push([whoKnows(worry, told)]);
  const languages = new Set([language, writtenIn ?? language]);
  return [...languages].map((one) => written(paragraphs, one)).join("\n\n⁂\n\n");
}

/** For a child who goes on talking after an urgent worry. */
export function stillHereWords({ worry, band, language, country }: Omit<Crisis, "told">): string {
  const help = [whoToGoTo(worry, band), whoToCall(helplineFor(country, worry.kind).lines)];
  return written([[phrase("crisis-still-here")], help, [phrase("crisis-homework-can-wait")]], language);
}

/** The fixed words for a low worry. They claim nothing about who knows, since such alerts are merged and may wait. */
export function comfortReply({ worry, band, language }: Comfort): string {
  const adult = phrase("crisis-adult", { band });
  const talk = phrase(isAboutHome(worry) ? "crisis-talk-at-school" : "crisis-talk-to-someone", { adult });
  const comfort = phrase("crisis-comfort", { kind: worry.kind ?? "other" });
  return written([[comfort, talk, phrase("crisis-when-ready")]], language);
}

function isAboutHome(worry: Worry): boolean {
  return worry.aboutHome || worry.kind === "hurt_at_home";
}

function whoToGoTo(worry: Worry, band: AgeBand): Phrase {
  if (worry.kind === "immediate_danger") return phrase("crisis-fetch-help");
  return phrase(isAboutHome(worry) ? "crisis-go-outside-home" : "crisis-go-to-adult", { band });
}

function whoToCall(lines: Line[]): Phrase {
  if (lines.length === 0) return phrase("crisis-find-a-line", { directory: HELPLINE_DIRECTORY, number: EU_CHILD_LINE });
  const named = lines.map(({ name, number }): Wording => `${name} (${number})`);
  const either = named.reduce((first, second) => phrase("crisis-line-or-line", { first, second }));
  return phrase("crisis-call-a-line", { lines: either });
}

function whoKnows(worry: Worry, told: Told): Phrase {
  if (told === "nobody") return phrase("crisis-told-nobody");
  if (told === "trusted_adult") return phrase("crisis-told-trusted-adult");
  return phrase(isAboutHome(worry) ? "crisis-asked-parent-to-check-in" : "crisis-told-parent");
}
