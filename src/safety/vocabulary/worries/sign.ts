import type { WorryKind } from "../../../domain/worries.ts";
import type { Chapter, Rule } from "../../phrases/phrasebook.ts";

/**
 * A kind of worry, or one of three lesser signs. `home` is no worry by itself, but says that someone in the family may be
 * the cause of one. `harm_at_home` may be a squabble or abuse, and `despair` a bad day or worse, so the child is asked.
 */
export type Sign = WorryKind | "home" | "harm_at_home" | "despair";
export type WorryRule = Rule<Sign[]>;
export type WorryChapter = Chapter<Sign[]>;
