import type { Phrase } from "../../../domain/words.ts";
import { heardPhrases } from "../phrases.ts";
import { phrase } from "../teaching.ts";

/** Each has two messages: `heard-form-ID` for the ways of asking, and `form-ID` for the statement. */
const FORMS = [
  "remainder",
  "mixed",
  "improper",
  "decimal",
  "percentage",
  "left-over",
  "standard",
  "fraction",
  "simplest",
] as const;
export type Form = (typeof FORMS)[number];

const READERS = FORMS.map((form) => ({ form, read: heardPhrases(`heard-form-${form}`) }));

/** The forms that the text could be asking for, each with what is to be written in it. */
export function formsAsked(text: string): { form: Form; body: string }[] {
  return READERS.flatMap(({ form, read }) => (read(text) ?? []).map((body) => ({ form, body })));
}

export function askingFor(form: Form, sum: string): Phrase {
  return phrase(`form-${form}`, { sum });
}

export function isAboutRemainder(form: Form | null): boolean {
  return form === "remainder" || form === "left-over";
}
