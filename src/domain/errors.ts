import type { Language } from "./language.ts";
import { type Wording, worded } from "./words.ts";

/**
 * Something a person can mend. It names the cause and the mend, and is shown to them as it is.
 * One for a family is a phrase. One for an operator is English text.
 */
export class PlainError extends Error {
  override readonly name = "PlainError";
  readonly wording: Wording;

  constructor(wording: Wording, options?: ErrorOptions) {
    super(worded("en", wording), options);
    this.wording = wording;
  }

  in(language: Language): string {
    return worded(language, this.wording);
  }
}
