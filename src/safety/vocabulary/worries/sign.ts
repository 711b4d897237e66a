import type { WorryKind } from "../../../domain/worries.ts";
import type { Chapter, Rule } from "../../phrases/phrasebook.ts";

/**
 * A kind of worry, or one of two lesser signs. `home` is no worry by itself, but says that someone in the family may be
 * the cause of one. `harm_at_home` may be a squabble or may be abuse, so the child is asked.
 */
export type Sign = WorryKind | "home" | "harm_at_home";
export type WorryRule = Rule<Sign[]>;
export type WorryChapter = Chapter<Sign[]>;
