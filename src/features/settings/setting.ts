import { PlainError } from "../../domain/errors.ts";
import type { Language } from "../../domain/language.ts";
import type { Db } from "../../store/db.ts";
import { oneLine } from "../actions/lists.ts";
import { wordsOf } from "../actions/wording.ts";

export interface Choice {
  value: string;
  label: string;
  /** Other ways that people say it. */
  also?: string[];
}

/** One thing that a parent can change, about a family or a child. Buttons, typed commands and the page all use it. */
export interface Setting<Owner> {
  /** Names it in a button or a form. */
  key: string;
  /** What it may be called after /settings. */
  names: string[];
  label: string;
  about: string;
  choices: Choice[];
  /** Set when values beyond the choices can be typed: one such value. */
  example?: string;
  /** As `save` would take it. */
  current(owner: Owner): string;
  /** Takes a choice's value or a person's own words. Throws a `PlainError` when it cannot read them. */
  save(db: Db, owner: Owner, text: string): Promise<void>;
}

export const ON_OR_OFF: Choice[] = [
  { value: "on", label: "On", also: ["yes", "true", "allow", "enable"] },
  { value: "off", label: "Off", also: ["no", "false", "none", "disable"] },
];

export const LANGUAGE_CHOICES: (Choice & { value: Language })[] = [
  { value: "en", label: "English" },
  { value: "es", label: "Spanish", also: ["español"] },
  { value: "fr", label: "French", also: ["français"] },
  { value: "de", label: "German", also: ["deutsch"] },
];

export function quoted(text: string): string {
  return `"${oneLine(text, 40)}"`;
}

export function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/** Letter case, accents, spaces and punctuation do not count. */
function findChoice<One extends Choice>(choices: One[], text: string): One | undefined {
  const said = wordsOf(text).join("");
  return choices.find(({ value, label, also = [] }) =>
    [value, label, ...also].some((way) => wordsOf(way).join("") === said),
  );
}

export function choose<One extends Choice>(choices: One[], text: string): One["value"] {
  const choice = findChoice(choices, text);
  if (choice) return choice.value;
  throw new PlainError(`I don't know ${quoted(text)}. Choose from: ${choices.map(({ label }) => label).join(", ")}.`);
}

export function shownValue<Owner>(setting: Setting<Owner>, owner: Owner): string {
  const value = setting.current(owner);
  return setting.choices.find((choice) => choice.value === value)?.label ?? value;
}
