import { ENGLISH_WORRIES } from "./english/index.ts";
import { FRENCH_WORRIES } from "./french.ts";
import { GERMAN_WORRIES } from "./german.ts";
import { PLAIN_WORRIES } from "./plain.ts";
import { SPANISH_WORRIES } from "./spanish.ts";

export const WORRY_CHAPTERS = [ENGLISH_WORRIES, SPANISH_WORRIES, FRENCH_WORRIES, GERMAN_WORRIES, ...PLAIN_WORRIES];
