/** The languages in which code writes to a child. A model may answer in any other. */
export const LANGUAGES = ["en", "es", "fr", "de"] as const;
export type Language = (typeof LANGUAGES)[number];

/** One thing to say, in each language. */
export type Translated<T = string> = Record<Language, T>;
