import { capitalised } from "../../domain/capitals.ts";
import { PlainError } from "../../domain/errors.ts";
import type { Person } from "../../domain/family.ts";
import { LANGUAGES, type Language } from "../../domain/language.ts";
import { heard, type Phrase, phrase, type Wording, worded } from "../../domain/words.ts";
import type { Db } from "../../store/db.ts";
import { changeLanguage } from "../../store/families.ts";
import { wordsOf } from "../actions/wording.ts";
import { oneLine } from "../titles.ts";

export interface Choice<Value extends string = string> {
  value: Value;
  label(language: Language): string;
  /** Other ways that people say it. */
  also?: string[];
}

/** What a setting is saved with. `language` is that of the parent who is changing it. */
export interface Saving {
  db: Db;
  now: Date;
  language: Language;
}

/** One thing that a parent can change, about a family or a child. Buttons, typed commands and the page all use it. */
export interface Setting<Owner> {
  /** Names it in a button or a form. */
  key: string;
  label: Phrase;
  /** What else it may be called after /settings. */
  names: string[];
  about?: Phrase;
  choices: Choice[];
  /** Set when values beyond the choices can be typed: one such value. */
  example?: Wording;
  /** As `save` would take it. */
  current(owner: Owner): string;
  /** Takes a choice's value or a person's own words. Throws a `PlainError` when it cannot read them. */
  save(saving: Saving, owner: Owner, text: string): Promise<void>;
}

export function choice<Value extends string>(value: Value, label: Wording = value, also?: string[]): Choice<Value> {
  return { value, label: (language) => capitalised(worded(language, label)), also };
}

/** A setting's key, with its words from the catalogue. */
export function described(key: string): Pick<Setting<unknown>, "key" | "label" | "names" | "about"> {
  return {
    key,
    label: phrase(`setting-${key}`),
    names: heard(`heard-setting-${key}`),
    about: phrase(`setting-${key}-about`),
  };
}

export const OFF = choice("off", phrase("choice-off"), heard("heard-choice-off"));
export const ON_OR_OFF = [choice("on", phrase("choice-on"), heard("heard-choice-on")), OFF];

export const LANGUAGE_CHOICES: Choice<Language>[] = LANGUAGES.map((value) => ({
  value,
  label: (language) => capitalised(new Intl.DisplayNames(language, { type: "language" }).of(value) ?? value),
}));

const FAMILY_LANGUAGE = choice("family", phrase("choice-family"), heard("heard-choice-default"));

/** A child's or a parent's own language, which follows the family's until it is set. */
export function ownLanguage<Owner>(
  personOf: (owner: Owner) => Person,
): Pick<Setting<Owner>, "choices" | "current" | "save"> {
  const choices = [FAMILY_LANGUAGE, ...LANGUAGE_CHOICES];
  return {
    choices,
    current: (owner) => personOf(owner).settings.language ?? FAMILY_LANGUAGE.value,
    save({ db, language }, owner, text) {
      const chosen = choose<Language | "family">(choices, text, language);
      return changeLanguage(db, personOf(owner), chosen === FAMILY_LANGUAGE.value ? null : chosen);
    },
  };
}

/** Someone's words, short enough to quote back. */
export function clipped(text: string): string {
  return oneLine(text, 40);
}

/** Takes any language's name for a choice. Letter case, accents, spaces and punctuation do not count. */
export function choose<Value extends string>(choices: Choice<Value>[], text: string, language: Language): Value {
  const isSaid = (way: string): boolean => wordsOf(way).join("") === wordsOf(text).join("");
  const chosen =
    choices.find(({ value }) => isSaid(value)) ??
    choices.find(({ label, also = [] }) => [...LANGUAGES.map(label), ...also].some(isSaid));
  if (chosen) return chosen.value;
  const labels = choices.map(({ label }) => label(language));
  throw new PlainError(phrase("settings-choose-from", { text: clipped(text), choices: labels.join(", ") }));
}

export function shownValue<Owner>(setting: Setting<Owner>, owner: Owner, language: Language): string {
  const value = setting.current(owner);
  return setting.choices.find((one) => one.value === value)?.label(language) ?? value;
}
